//! Lists the files of `games/`, so that adding a game takes one file and no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=games");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("games");
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort_by_key(|path| path.with_extension(""));
    let mut list = String::from("&[");
    for path in paths {
        write!(list, "({:?}, include_str!({path:?})),", path.file_stem().unwrap_or_default())?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("games.rs"), list + "]")?)
}
