//! `minofall import`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use minofall_app::Purpose;
use minofall_host::{Home, Imported, SettingsFile, import};

use crate::output::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .ttc file, or a skin's picture
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let home = Home::find()?;
    let mut file = SettingsFile::new(home.settings());
    let mut settings = file.load()?;
    let mut report = Vec::new();
    match import(&arguments.file, &home)? {
        Imported::Replay(_) => bail!("this is a replay; `minofall replay` shows it"),
        Imported::Rules(_) => bail!(
            "this is a rule file; play it with --rules, or put it in {}",
            home.rules().display()
        ),
        Imported::Skin(name) => {
            report.push(format!("The skin {name} is now in use."));
            settings.look.skin = name;
        }
        Imported::TetrioConfig(config) => {
            let skipped = settings.import(&config);
            let (das, arr, dcd) = (
                settings.handling.das.get(),
                settings.handling.arr.get(),
                settings.handling.dcd.get(),
            );
            report.push(format!(
                "DAS {das} ms, ARR {arr} ms, DCD {dcd} ms, SDF {}",
                settings.handling.soft_drop
            ));
            for purpose in Purpose::ALL
                .into_iter()
                .filter(|purpose| config.controls.contains_key(purpose.name()))
            {
                let controls: Vec<_> =
                    settings.keys.controls(purpose).iter().map(ToString::to_string).collect();
                report.push(format!("{purpose:6} {}", controls.join(" ")));
            }
            if !skipped.is_empty() {
                eprintln!(
                    "warning: left out controls that mean nothing here: {}",
                    printable(&skipped.join(", "))
                );
            }
        }
    }
    file.save(&settings)?;
    Ok(report.iter().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?)
}
