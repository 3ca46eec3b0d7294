//! Lists the files of `games/` and of the page, so that adding one takes no code.

use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    list("games", "games.rs", |path| {
        let name =
            path.file_stem().filter(|_| path.extension().is_some_and(|extension| extension == "txt"))?;
        Some(format!("({name:?}, include_str!({path:?}))"))
    })?;
    let page = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("web/src");
    list("web/src", "page.rs", |path| {
        let address = path.strip_prefix(&page).ok()?.to_str()?.replace('\\', "/");
        Some(format!("({address:?}, include_bytes!({path:?}))"))
    })
}

/// Writes a slice expression with an entry for each file under `folder`, in order of name.
fn list(folder: &str, output: &str, entry: impl Fn(&Path) -> Option<String>) -> Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths: Vec<PathBuf> = Vec::new();
    for file in WalkDir::new(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder)) {
        paths.push(file?.into_path());
    }
    paths.retain(|path| path.is_file());
    paths.sort_by_key(|path| path.with_extension(""));
    let entries: Vec<String> = paths.iter().filter_map(|path| entry(path)).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(output), format!("&[{}]", entries.join(",")))?)
}
