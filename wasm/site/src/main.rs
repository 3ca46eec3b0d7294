//! Builds the static site in `target/site`: the page, the engine as WebAssembly, and the list of files to
//! keep offline.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::mangler::{MangleOptions, Mangler};
use oxc::parser::Parser;
use oxc::span::SourceType;
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no project folder")?;
    let site = root.join("target/site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    fs::create_dir_all(&site)?;
    build_engine(root, &site)?;
    copy_page(&root.join("web/src"), &site)?;
    fill_in(
        &site.join("index.html"),
        r#"name="engine" content="server""#,
        r#"name="engine" content="worker""#,
    )?;
    minify_scripts(&site)?;
    list_offline_files(&site)?;
    println!("The site is in {}", site.display());
    Ok(())
}

fn copy_page(page: &Path, site: &Path) -> Result<()> {
    for name in files_under(page)? {
        let copy = site.join(&name);
        fs::create_dir_all(copy.parent().unwrap_or(site))?;
        fs::copy(page.join(&name), copy)?;
    }
    Ok(())
}

/// Each file's address from `folder`, in order.
fn files_under(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for file in WalkDir::new(folder).sort_by_file_name() {
        let file = file?;
        if file.file_type().is_file() {
            names.push(file.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}

fn build_engine(root: &Path, site: &Path) -> Result<()> {
    // Without rustup the target may be there all the same. If it is not, the build says so.
    let _ = Command::new("rustup").args(["-q", "target", "add", TARGET]).status();
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root.join("wasm")).args([
        "build",
        "--release",
        "--package",
        "whodunit-wasm",
        "--target",
        TARGET,
    ]);
    if !cargo.args(["--features", "page", "--target-dir", "target"]).status()?.success() {
        return Err(format!("the engine did not build for {TARGET}").into());
    }
    let module = root.join("wasm/target").join(TARGET).join("release/whodunit_wasm.wasm");
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindings
        .input_path(module)
        .out_name("engine")
        .remove_name_section(true)
        .omit_default_module_path(false)
        .web(true)?
        .generate(site)?)
}

/// The version changes with any file, which is how a browser learns of an update.
fn list_offline_files(site: &Path) -> Result<()> {
    let names = files_under(site)?;
    let mut version = DefaultHasher::new();
    for name in &names {
        fs::read(site.join(name))?.hash(&mut version);
    }
    let worker = site.join("offline.js");
    fill_in(&worker, r#"const FILES = ["index.html"];"#, &format!("const FILES = {names:?};"))?;
    fill_in(
        &worker,
        r#"const VERSION = "unbuilt";"#,
        &format!(r#"const VERSION = "{:016x}";"#, version.finish()),
    )
}

/// Comments, spaces and long names would be a twentieth of the download.
fn minify_scripts(site: &Path) -> Result<()> {
    // That one still has blanks to fill in.
    for name in files_under(site)?.iter().filter(|name| name.ends_with(".js") && *name != "offline.js") {
        let script = fs::read_to_string(site.join(name))?;
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, &script, SourceType::mjs()).parse();
        if let Some(error) = parsed.errors.first() {
            return Err(format!("{name}: {error}").into());
        }
        let renamed = Mangler::new()
            .with_options(MangleOptions { top_level: true, ..MangleOptions::default() })
            .build(&parsed.program);
        let printer =
            Codegen::new().with_options(CodegenOptions::minify()).with_scoping(Some(renamed.scoping));
        fs::write(site.join(name), printer.build(&parsed.program).code)?;
    }
    Ok(())
}

fn fill_in(file: &Path, blank: &str, filled: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    if !text.contains(blank) {
        return Err(format!("{} lacks `{blank}`", file.display()).into());
    }
    Ok(fs::write(file, text.replace(blank, filled))?)
}
