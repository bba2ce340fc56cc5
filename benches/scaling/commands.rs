//! The time and memory of each command, through the real binary.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use minofall_engine::{BuiltIn, Game, Input, Micros, Mode, Setup};
use minofall_formats::Replay;
use minofall_host::{Home, write_replay};
use minofall_search::{MoveChooser, MoveRequest, Skill};

use crate::SCALES;
use crate::samples::{busy_game, fill};

/// Each at the usual size and, unless the files alone differ, at ten times that.
const COMMANDS: [&[&str]; 14] = [
    &["simulate --mode zen long.txt"],
    &["verify long.minofall"],
    &["review bot.minofall"],
    &["history"],
    &["history --json"],
    &["history --csv"],
    &["export 1 out.minofall"],
    &["import keys.ttc"],
    &["solve *p4,*p3,TIOL", "solve *p4,*p3,[TIOLJ],[SZ],OL"],
    &["solve --all --board wall.txt TI,*p5", "solve --all --board wall.txt [TILJS],[IO],*p5"],
    &["arena --games 2 builtin:6 builtin:5", "arena --games 20 builtin:6 builtin:5"],
    &["rules modern"],
    &["man"],
    &["completions bash"],
];

pub fn run() -> Result<()> {
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (folder, scale) in folders.iter().zip(SCALES) {
        write_inputs(folder.path(), scale)?;
    }

    println!("\n{:40}{:>22}{:>22}", "command", "usual", "ten times");
    for sizes in COMMANDS {
        print!("{:40}", sizes[0]);
        for (folder, arguments) in folders.iter().zip(sizes.iter().cycle()) {
            let runs = (0..3).map(|_| measure(folder.path(), arguments));
            let (time, kibibytes) = runs.collect::<Result<Vec<_>>>()?.into_iter().min().unwrap();
            print!("{time:>12.1?}{:>6} MiB", kibibytes / 1024);
        }
        println!();
    }
    Ok(())
}

fn measure(folder: &Path, arguments: &str) -> Result<(Duration, u64)> {
    let mut command = Command::new("time");
    command.args(["-f", "%M", env!("CARGO_BIN_EXE_minofall")]).args(arguments.split(' '));
    command.current_dir(folder).env("MINOFALL_HOME", folder).stdout(Stdio::null());
    let began = Instant::now();
    let output = command.output()?;
    let (time, said) = (began.elapsed(), String::from_utf8(output.stderr)?);
    ensure!(output.status.success(), "{arguments}: {said}");
    Ok((time, said.lines().last().unwrap_or_default().parse()?))
}

fn write_inputs(folder: &Path, scale: u32) -> Result<()> {
    // Ten hours of such keys would be over the limit of a script.
    let long = busy_game(BuiltIn::Modern, Micros::from_secs(1_800) * scale.into());
    let lines = long.script.inputs.iter().filter_map(|input| match input.what {
        Input::Press(action) => Some(format!("{} press {action}\n", input.at)),
        Input::Release(action) => Some(format!("{} release {action}\n", input.at)),
        _ => None,
    });
    fs::write(folder.join("long.txt"), String::from_iter(lines))?;
    write_replay(&folder.join("long.minofall"), &long.into())?;
    write_replay(&folder.join("bot.minofall"), &bot_game(100 * scale)?.into())?;

    fs::write(folder.join("wall.txt"), "XXX.......\nXXXX......\nXXXXX.....\nXXXX......")?;

    let padding = "0,".repeat(10_000 * scale as usize);
    fs::write(folder.join("keys.ttc"), format!(r#"{{"handling":{{"das":6}},"x":[{padding}0]}}"#))?;
    fill(&Home::at(folder), 10_000 * scale);
    Ok(())
}

/// By a player who makes a few mistakes.
fn bot_game(pieces: u32) -> Result<Replay> {
    let setup = Setup { seed: 31_337, ..Setup::new(BuiltIn::Modern.rules(), Mode::Zen) };
    let (mut game, mut inputs) = (Game::new(setup.clone())?, Vec::new());
    while game.progress().pieces < pieces {
        let (ticket, chooser) = (game.now().0, MoveChooser::Skilled(Skill::new(5)));
        let plan = MoveRequest {
            ticket,
            game,
            opponent: None,
            chooser,
            duration: Micros::from_millis(500),
        }
        .run();
        inputs.extend(plan.inputs);
        game = plan.game;
    }
    Ok(Replay::new(Mode::Zen, "modern".to_owned(), setup, inputs, &game))
}
