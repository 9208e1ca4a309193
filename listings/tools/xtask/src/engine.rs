//! Builds the engine for the page, as one classic script: `fetch` fails over `file://`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::{Result, cargo};

/// mdBook copies it as it is, and no page loads it until it is needed.
pub const SCRIPT: &str = "book/src/engine-module.js";
const TARGET: &str = "wasm32-unknown-unknown";
const PACK: &str = "--package=finding-the-way-pack";

pub fn build(root: &Path, to: &Path) -> Result<()> {
    let engine = compile(root, "--package=finding-the-way-pages", "pages")?;
    let unpacker = compile(root, PACK, "unpack")?;
    let packed = Command::new(cargo())
        .args(["run", "--quiet", "--release", PACK])
        .arg(&engine)
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if !packed.status.success() {
        return Err("the engine was not packed".into());
    }
    let script = format!(
        "// Made by `cargo xtask engine` from listings/tools/engine. Don't edit it.\n\
         var ENGINE_MODULE = {{ size: {}, unpacker: \"{}\", packed: \"{}\" }};\n",
        read(&engine)?.len(),
        base64(&read(&unpacker)?),
        base64(&packed.stdout)
    );
    fs::write(to, script)
        .map_err(|error| format!("cannot write {}: {error}", to.display()))
}

/// Compiles a package's library to WebAssembly, and says where that is.
fn compile(root: &Path, package: &str, library: &str) -> Result<PathBuf> {
    let status = Command::new(cargo())
        .args(["rustc", package, "--lib", "--crate-type=cdylib"])
        .args(["--profile=engine", "--target-dir=target", "--target", TARGET])
        // Otherwise the linker pads every address to five bytes.
        .args(["--", "-Clink-arg=--compress-relocations"])
        .env("CARGO_ENCODED_RUSTFLAGS", remappings(root).join("\x1f"))
        .current_dir(root)
        .status();
    if !status.map_err(|error| format!("cannot run cargo: {error}"))?.success() {
        return Err(format!(
            "the engine was not built. It needs: rustup target add {TARGET}"
        ));
    }
    Ok(root.join("target").join(TARGET).join(format!("engine/{library}.wasm")))
}

/// A panic's place would name the builder's own folders. The last match counts.
fn remappings(root: &Path) -> Vec<String> {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".cargo")));
    let registries = fs::read_dir(home.unwrap_or_default().join("registry/src"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|registry| registry.path());
    let folders =
        env::home_dir().into_iter().chain([root.into()]).chain(registries);
    folders
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .collect()
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file)
        .map_err(|error| format!("cannot read {}: {error}", file.display()))
}

/// Without padding, which a browser doesn't need.
fn base64(bytes: &[u8]) -> String {
    const LETTERS: &[u8] =
        b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let letters = bytes.chunks(3).flat_map(|three| {
        let bits = (0..3).fold(0, |bits, at| {
            bits << 8 | usize::from(*three.get(at).unwrap_or(&0))
        });
        (0..=three.len())
            .map(move |at| char::from(LETTERS[bits >> (18 - 6 * at) & 63]))
    });
    letters.collect()
}
