//! `minofall import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use minofall_app::{ImportReport, Purpose, Settings, SettingsChange};
use minofall_formats::TetrioConfig;
use minofall_history::History;
use minofall_host::{Home, Opened, SqliteStore, import, open_history};
use minofall_storage::SettingsFile;

use crate::history::warn_of_problems;
use crate::output::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// A backup, a replay, a folder of those, a TETR.IO .ttc file, or a skin's picture
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

/// A file that cannot be read does not keep the others out.
pub fn run(Arguments { files }: &Arguments) -> Result<()> {
    let home = Home::find()?;
    let mut history = open_history(&home);
    let mut faults = Vec::new();
    for path in files {
        match import_one(path, &home, &mut history, &mut faults) {
            Ok(lines) => {
                lines.iter().try_for_each(|it| writeln!(io::stdout(), "{}", printable(it)))?
            }
            Err(error) => faults.push(format!("{error:#}")),
        }
        warn_of_problems(&mut history);
    }
    let last = faults.pop();
    faults.iter().for_each(|fault| eprintln!("error: {}", printable(fault)));
    ensure!(last.is_none(), last.unwrap_or_default());
    Ok(())
}

/// Returns the lines to print. `faults` gains those that did not stop it.
fn import_one(
    path: &Path,
    home: &Home,
    history: &mut History<SqliteStore>,
    faults: &mut Vec<String>,
) -> Result<Vec<String>> {
    match import(path, home, history)? {
        Opened::Merged(mut report) => {
            faults.append(&mut report.faults);
            Ok(vec![format!("{}: {}", path.display(), describe(&report))])
        }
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
