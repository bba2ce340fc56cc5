//! Times other games' replays, and counts the boards that reproduce:
//! `cargo bench --bench imports -- FOLDER...`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use minofall_app::{App, Launch};
use minofall_engine::Micros;
use minofall_storage::{FileKind, ReplayFile};

fn main() -> Result<()> {
    let folders = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with("--")));
    if folders.is_empty() {
        println!("imports: give it folders of TETR.IO or Jstris replays");
    }
    for folder in folders {
        println!("{folder}");
        let files = replays_under(Path::new(&folder))?;
        read_all(&files);
        let (path, bytes) = files.iter().max_by_key(|it| it.1.len()).context("it has no replay")?;
        let opening = (0..5).map(|_| time(|| open(path))).collect::<Result<Vec<_>>>()?;
        let size = bytes.len() as f64 / 1e6;
        println!("  opening the largest, of {size:.2} MB: {:.1?}", median(opening));
        println!("  `minofall import`: {:.2?}", time(|| import(&folder))?);
    }
    Ok(())
}

fn replays_under(folder: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        let bytes = if path.is_file() { fs::read(&path)? } else { continue };
        if matches!(FileKind::of(&bytes, ""), FileKind::OtherReplay(_)) {
            files.push((path, bytes));
        }
    }
    Ok(files)
}

/// From bytes in memory to checked replays, on one core.
fn read_all(files: &[(PathBuf, Vec<u8>)]) {
    let (began, mut boards, mut refused) = (Instant::now(), 0, 0);
    for (path, bytes) in files {
        match ReplayFile::read(path, bytes).map(ReplayFile::into_recording) {
            Ok(recording) => {
                boards += recording.boards().count();
                refused += recording.refusals().len();
            }
            Err(error) => println!("  {error}"),
        }
    }
    let (count, time) = (files.len(), began.elapsed());
    println!(
        "  reading {count} files: {time:.2?}; {} of {boards} boards reproduce",
        boards - refused
    );
}

/// From the file to the viewer's first picture, short of its pixels.
fn open(path: &Path) -> Result<()> {
    let replay = Some(minofall_host::read_verified_replay(path)?);
    App::new(Launch { replay, ..Launch::default() }, Micros::ZERO).view();
    Ok(())
}

fn import(folder: &str) -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
    command.args(["import", folder]).env("MINOFALL_HOME", home.path());
    command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    Ok(())
}

fn time(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let began = Instant::now();
    work().map(|()| began.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
