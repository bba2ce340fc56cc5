//! Gathers the licence notices of every crate that is linked into a package, for the desktop's
//! archives and for the site.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use walkdir::WalkDir;

const PREFACE: &str = "\
Minofall includes the crates below. Each is unchanged, and its source is on crates.io under the
name and version given, which is how to obtain the source of those under the MPL 2.0. Where a crate
offers a choice of licences and brings no text of its own, it is used under the Apache License 2.0.

It also includes the Rust standard library (The Rust Project Developers, MIT OR Apache-2.0). The
desktop game includes SQLite, which is in the public domain.

A text that several crates share is printed once, and referred to by its number.
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    /// Our own crates have none.
    source: Option<String>,
    license: Option<String>,
    repository: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

pub fn notices(package: &str, target: &str) -> Result<String> {
    let tree = "tree --edges normal,no-proc-macro --prefix none --format {p}";
    let linked = cargo(&format!("{tree} --package {package} --target {target}"))?;
    let linked = Vec::from_iter(linked.lines().map(|line| line.trim_end_matches(" (*)")));
    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {target}"))?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|it| {
        it.source.is_some() && linked.contains(&&*format!("{} v{}", it.name, it.version))
    });

    let (mut out, mut printed) = (PREFACE.to_owned(), Vec::new());
    for Package { name, version, license, repository, authors, manifest_path, .. } in packages {
        writeln!(out, "\n======== {name} {version}")?;
        let authors = Some(authors.join(", ")).filter(|it| !it.is_empty());
        for (label, value) in [("Licence", license), ("Source", repository), ("Authors", authors)] {
            value.iter().try_for_each(|value| writeln!(out, "{label}: {value}"))?;
        }
        for (file, text) in
            licence_texts(manifest_path.parent().context("a manifest has a folder")?)?
        {
            if let Some(index) = printed.iter().position(|earlier| *earlier == text) {
                writeln!(out, "{file}: see text {}", index + 1)?;
            } else {
                writeln!(
                    out,
                    "\n-------- {file} (text {})\n\n{}\n",
                    printed.len() + 1,
                    text.trim_end()
                )?;
                printed.push(text);
            }
        }
    }
    Ok(out)
}

/// Gives the name and the text of each file in a crate that looks like a licence.
fn licence_texts(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut texts = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        let starts = ["licence", "license", "copying", "copyright", "notice"];
        let is_licence = |part: &str| starts.iter().any(|start| part.starts_with(start));
        if path.is_file()
            && !name.ends_with(".rs")
            && name.to_lowercase().split('/').any(is_licence)
        {
            texts.push((name, String::from_utf8_lossy(&fs::read(&path)?).into_owned()));
        }
    }
    Ok(texts)
}

fn cargo(arguments: &str) -> Result<String> {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).arg("--locked").current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = command.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
