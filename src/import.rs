//! `minofall import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail, ensure};
use futures_lite::future::block_on;
use indicatif::ProgressBar;
use minofall_app::{ImportReport, Purpose, Settings, SettingsChange};
use minofall_formats::{Name, TetrioConfig};
use minofall_host::{DesktopImporter, Home, Opened, count_files, import, open_history};
use minofall_storage::{Importer, SettingsFile};

use crate::history::warn_of_problems;
use crate::output::{printable, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// A backup, a replay of Minofall, TETR.IO or Jstris, a folder of those, a TETR.IO .ttc file, or
    /// a skin's picture
    #[arg(required_unless_present = "name")]
    files: Vec<PathBuf>,
    /// Your name on TETR.IO. It is remembered, and also applies to the games imported before
    #[arg(long)]
    name: Option<Name>,
}

/// A file that cannot be read does not keep the others out.
pub fn run(Arguments { files, name }: &Arguments) -> Result<()> {
    let home = Home::find()?;
    let mut history = open_history(&home);
    if name.is_some() {
        change_settings(&home, |settings| settings.player.tetrio_name.clone_from(name))?;
    }
    let bar = progress_bar(count_files(files) as u64, "Importing", "files")?;
    let (mut faults, mut has_tetrio_games) = (Vec::new(), false);
    for path in files {
        let mut importer = Importer::new(&mut history, home.clone());
        let lines = import_one(path, &home, &mut importer, &bar);
        has_tetrio_games |= !importer.report.tetrio_names().is_empty();
        faults.append(&mut importer.report.faults);
        match lines {
            Ok(lines) => bar.suspend(|| print_lines(&lines))?,
            Err(error) => faults.push(format!("{error:#}")),
        }
        warn_of_problems(&mut history);
    }
    drop(bar);

    if let Some(name) = name {
        let mut importer = Importer::new(&mut history, home.clone());
        let count = block_on(importer.claim_games(Some(name.clone()))).map_err(Error::msg)?;
        print_lines(&[format!("TETR.IO games that count as {name}'s: {count}")])?;
    } else if has_tetrio_games && !knows_tetrio_name(&home) {
        eprintln!(
            "note: to count TETR.IO games as yours, say once who you are: minofall import --name NAME"
        );
    }
    let last = faults.pop();
    faults.iter().for_each(|fault| eprintln!("error: {}", printable(fault)));
    ensure!(last.is_none(), last.unwrap_or_default());
    Ok(())
}

fn print_lines(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))
}

fn knows_tetrio_name(home: &Home) -> bool {
    let settings = SettingsFile::new(home.clone()).load_usable();
    settings.is_some_and(|settings| settings.player.tetrio_name.is_some())
}

/// Returns the lines to print. The importer's report gains the faults that did not stop it.
fn import_one(
    path: &Path,
    home: &Home,
    importer: &mut DesktopImporter<'_>,
    bar: &ProgressBar,
) -> Result<Vec<String>> {
    let opened = match import(path, home, importer, &mut || bar.inc(1)) {
        // A backup that is cut short has still brought something.
        Err(error) if importer.report != ImportReport::default() => {
            importer.note_fault(error);
            Opened::Merged
        }
        opened => opened?,
    };
    match opened {
        Opened::Merged => Ok(vec![format!("{}: {}", path.display(), describe(&importer.report))]),
        Opened::Skin(name) => change_settings(home, |settings| {
            settings.look.skin.clone_from(&name);
            vec![format!("The skin {name} is now in use.")]
        }),
        Opened::TetrioConfig(config) => change_settings(home, |it| take_config(it, &config)),
        Opened::Rules(_) | Opened::Replay(_) => bail!(
            "{}: this is a rule file; play it with --rules, or put it in {}",
            path.display(),
            home.rules().display()
        ),
    }
}

fn describe(report: &ImportReport) -> String {
    let count = |number: u32, thing: &str| {
        format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
    };
    let parts = [
        Some(format!("{} added", count(report.new_games, "game"))),
        (report.known_games > 0).then(|| format!("{} already here", report.known_games)),
        (report.new_puzzles > 0).then(|| format!("{} added", count(report.new_puzzles, "puzzle"))),
        (report.new_files > 0).then(|| format!("{} added", count(report.new_files, "file"))),
        report.has_changed_settings.then(|| "settings merged".to_owned()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn change_settings<T>(home: &Home, change: impl FnOnce(&mut Settings) -> T) -> Result<T> {
    let mut file = SettingsFile::new(home.clone());
    let before = file.load()?;
    let mut after = before.clone();
    let result = change(&mut after);
    file.save(&SettingsChange { before, after })?;
    Ok(result)
}

fn take_config(settings: &mut Settings, config: &TetrioConfig) -> Vec<String> {
    let skipped = settings.import(config);
    if !skipped.is_empty() {
        let skipped = printable(&skipped.join(", "));
        eprintln!("warning: left out controls that mean nothing here: {skipped}");
    }
    let handling = settings.handling;
    let [das, arr, dcd] = [handling.das, handling.arr, handling.dcd].map(|delay| delay.get());
    let speeds = format!("DAS {das} ms, ARR {arr} ms, DCD {dcd} ms, SDF {}", handling.soft_drop);
    let given = Purpose::ALL.into_iter().filter(|it| config.controls.contains_key(it.name()));
    let keys = given.map(|purpose| {
        let controls = settings.keys.controls(purpose).iter().map(ToString::to_string);
        format!("{purpose:6} {}", Vec::from_iter(controls).join(" "))
    });
    [speeds].into_iter().chain(keys).collect()
}
