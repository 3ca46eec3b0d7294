//! Lists the files of `games/` and of the page, so that adding one takes no code.

use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    list("games", "games.rs", |path| {
        let name =
            path.file_stem().filter(|_| path.extension().is_some_and(|extension| extension == "txt"))?;
        Some(format!("({name:?}, include_str!({path:?}))"))
    })?;
    list("web/src", "page.rs", |path| Some(format!("({:?}, include_bytes!({path:?}))", path.file_name()?)))
}

/// Writes a slice expression with an entry for each file of `folder`, in order of name.
fn list(folder: &str, output: &str, entry: impl Fn(&Path) -> Option<String>) -> Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let files = fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder))?;
    let mut paths: Vec<PathBuf> = files.map(|file| Ok(file?.path())).collect::<Result<_>>()?;
    paths.sort_by_key(|path| path.with_extension(""));
    let entries: Vec<String> = paths.iter().filter_map(|path| entry(path)).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(output), format!("&[{}]", entries.join(",")))?)
}
