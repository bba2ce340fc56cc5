//! Builds the game for browsers, as a folder that any web server can serve.

use std::fs;
use std::hash::Hasher;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use brotli::BrotliCompress;
use brotli::enc::BrotliEncoderParams;
use clap::Parser;
use flate2::Compression;
use flate2::read::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// In each of these, `__VERSION__` and `__BYTES__` are filled in.
const PAGES: [&str; 4] = ["index.html", "loader.js", "manifest.webmanifest", "service-worker.js"];

/// Builds the static site
#[derive(Parser)]
#[command(name = "cargo site")]
struct Arguments {
    #[arg(default_value = "target/site")]
    folder: PathBuf,
    /// Also build what the browser tests load, into the folder's name with -tests after it
    #[arg(long)]
    with_tests: bool,
}

fn main() -> Result<()> {
    let Arguments { folder, with_tests } = Arguments::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    bind(&compile(&root, &[])?.join("minofall_web.wasm"), "minofall", &folder)?;
    if with_tests {
        let module = compile(&root, &["--example", "contract"])?.join("examples/contract.wasm");
        bind(&module, "contract", format!("{}-tests", folder.display()).as_ref())?;
    }

    let game = fs::read(folder.join("minofall_bg.wasm"))?;
    let pages =
        PAGES.iter().map(|name| fs::read_to_string(root.join("crates/web/site").join(name)));
    let pages = pages.collect::<Result<Vec<_>, _>>()?;
    // Browsers keep each file under its version, so a new build never meets an old one's parts.
    let mut version = fnv::FnvHasher::default();
    version.write(&game);
    version.write(pages.concat().as_bytes());
    for (name, page) in PAGES.iter().zip(pages) {
        let page = page.replace("__VERSION__", &format!("{:016x}", version.finish()));
        fs::write(folder.join(name), page.replace("__BYTES__", &game.len().to_string()))?;
    }
    fs::copy(root.join("crates/window/assets/icon.png"), folder.join("icon.png"))?;
    let licence = fs::read_to_string(root.join("LICENSE"))?;
    let notices = minofall_notices::notices("minofall-web", TARGET)?;
    // The byte-order mark tells a browser that the text is UTF-8, whatever server sends it.
    fs::write(folder.join("licences.txt"), format!("\u{feff}{licence}\n{notices}"))?;
    for name in PAGES.iter().chain(&["licences.txt", "minofall.js", "minofall_bg.wasm"]) {
        compress(&folder.join(name))?;
    }
    println!("The site is in {0}. To try it: minofall serve --site {0}", folder.display());
    Ok(())
}

/// Writes a file's compressed forms beside it. Browsers take Brotli only over HTTPS.
fn compress(file: &Path) -> Result<()> {
    let plain = fs::read(file)?;
    let (mut gzip, mut brotli) = (Vec::new(), Vec::new());
    GzEncoder::new(&plain[..], Compression::best()).read_to_end(&mut gzip)?;
    let options = BrotliEncoderParams { lgwin: 24, ..BrotliEncoderParams::default() };
    BrotliCompress(&mut &plain[..], &mut brotli, &options)?;
    fs::write(file.with_added_extension("gz"), gzip)?;
    Ok(fs::write(file.with_added_extension("br"), brotli)?)
}

/// Writes a module with the JavaScript that loads it.
fn bind(module: &Path, name: &str, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

/// Returns the folder that the module is in.
fn compile(root: &Path, options: &[&str]) -> Result<PathBuf> {
    let built = std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let built = std::path::absolute(built)?;
    let status = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--package", "minofall-web", "--profile", "web"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&built)
        .args(options)
        .current_dir(root)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the build failed. It needs `rustup target add {TARGET}`");
    Ok(built.join(TARGET).join("web"))
}
