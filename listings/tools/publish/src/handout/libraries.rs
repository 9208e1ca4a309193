//! The outside crates, as one of cargo's local registries: each crate's published
//! archive, untouched, and an index. Unpacked, they would be thousands of files, many
//! of them for other systems. Cargo unpacks only those that a build needs.

use crate::cargo::{self, succeed};
use crate::files;
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Fills `registry` with all that the workspaces in these folders need, on any system.
pub fn collect(workspaces: &[&Path], registry: &Path) -> Result<()> {
    // A crate's index file has a line for each of its versions.
    let mut index = BTreeMap::<String, BTreeMap<String, String>>::new();
    fs::create_dir_all(registry)?;
    for workspace in workspaces {
        // This also drops from the lock file what only the left-out packages need.
        let args = ["metadata", "--all-features", "--format-version", "1"];
        let metadata: Value = serde_json::from_slice(&succeed(
            cargo::in_folder(workspace).args(args),
        )?)?;
        let lock: Value =
            toml::from_str(&files::read(&workspace.join("Cargo.lock"))?)?;
        for locked in list(&lock["package"]) {
            // Our own packages have none.
            let Some(checksum) = locked["checksum"].as_str() else { continue };
            let (name, version) = (text(&locked["name"]), text(&locked["version"]));
            let package = list(&metadata["packages"])
                .find(|it| it["name"] == name && it["version"] == version)
                .with_context(|| {
                    format!("cargo doesn't describe {name} {version}")
                })?;
            let file = format!("{name}-{version}.crate");
            downloads(Path::new(text(&package["manifest_path"])))
                .and_then(|from| {
                    fs::copy(from.join(&file), registry.join(&file)).ok()
                })
                .with_context(|| {
                    format!("cannot copy {file} from cargo's downloads")
                })?;
            let versions = index.entry(index_path(name)).or_default();
            versions
                .insert(version.into(), format!("{}\n", entry(package, checksum)));
        }
    }
    for (name, versions) in index {
        let lines = String::from_iter(versions.into_values());
        files::write(&registry.join("index").join(name), lines)?;
    }
    Ok(())
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// What cargo unpacks into `src/REGISTRY/CRATE` it downloaded to `cache/REGISTRY`.
fn downloads(manifest: &Path) -> Option<PathBuf> {
    let sources = manifest.parent()?.parent()?;
    Some(sources.parent()?.with_file_name("cache").join(sources.file_name()?))
}

fn index_path(name: &str) -> String {
    let name = name.to_lowercase();
    match name.len() {
        length @ ..3 => format!("{length}/{name}"),
        3 => format!("3/{}/{name}", &name[..1]),
        _ => format!("{}/{}/{name}", &name[..2], &name[2..4]),
    }
}

/// A package of `cargo metadata` in the index's words, which differ a little.
fn entry(package: &Value, checksum: &str) -> Value {
    let dependencies = list(&package["dependencies"]).map(|it| {
        json!({
            "name": it["rename"].as_str().unwrap_or(text(&it["name"])),
            "package": it["rename"].as_str().map(|_| &it["name"]),
            "req": it["req"],
            "features": it["features"],
            "optional": it["optional"],
            "default_features": it["uses_default_features"],
            "target": it["target"],
            "kind": it["kind"],
        })
    });
    json!({
        "name": package["name"],
        "vers": package["version"],
        "deps": Vec::from_iter(dependencies),
        "cksum": checksum,
        "features": package["features"],
        "links": package["links"],
        "yanked": false,
    })
}

#[test]
fn the_index_is_laid_out_as_cargo_expects() {
    assert_eq!(
        ["a", "cc", "syn", "clap", "Inflector"].map(index_path),
        ["1/a", "2/cc", "3/s/syn", "cl/ap/clap", "in/fl/inflector"]
    );
}
