//! Builds the web client in `OUT_DIR`, for the binary to embed. It never writes in the source tree, which
//! `cargo install` forbids.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

const INPUTS: [&str; 8] = [
    "package.json",
    "package-lock.json",
    "index.html",
    "vite.config.ts",
    "svelte.config.js",
    "tsconfig.json",
    "public",
    "src",
];

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let (source, work, client) = (Path::new("../../web"), out.join("web"), out.join("client"));
    remove(&client)?;
    fs::create_dir_all(&client)?;
    if Command::new(NPM).arg("--version").output().is_err() {
        println!(
            "cargo::warning=Node.js was not found, so this build has the command line but no browser table."
        );
        // A path that never exists makes cargo look for Node again at the next build.
        println!("cargo::rerun-if-changed={}", out.join("no-node").display());
        return Ok(());
    }
    fs::create_dir_all(&work)?;
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", source.join(input).display());
        remove(&work.join(input))?;
        copy(&source.join(input), &work.join(input))?;
    }
    let (lock, installed) =
        (fs::read(work.join("package-lock.json"))?, work.join("node_modules/.installed-lock"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        run(
            Command::new(NPM).args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]),
            &work,
        )?;
        fs::write(installed, lock)?;
    }
    run(Command::new(NPM).args(["run", "build", "--", "--outDir", "../client"]), &work)
}

fn run(command: &mut Command, folder: &Path) -> io::Result<()> {
    let output = command.current_dir(folder).output()?;
    if output.status.success() {
        return Ok(());
    }
    eprintln!("{}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    Err(io::Error::other(format!("{command:?} failed; the web client needs Node.js 20.19 or later")))
}

fn remove(path: &Path) -> io::Result<()> {
    match path {
        _ if path.is_dir() => fs::remove_dir_all(path),
        _ if path.exists() => fs::remove_file(path),
        _ => Ok(()),
    }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))
    })
}
