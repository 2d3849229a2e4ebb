//! A module imports only from those that come before it in the manual's table.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The names in the first column of the table of modules.
fn modules_in_order() -> Vec<&'static str> {
    let manual = include_str!("../docs/architecture.md");
    let rows =
        manual.lines().skip_while(|line| !line.starts_with("| Module ")).take_while(|line| line.starts_with('|'));
    let first_columns = rows.filter_map(|row| row.split('|').nth(1));
    first_columns.flat_map(|column| column.split('`').skip(1).step_by(2)).collect()
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_none() => vec![path.with_extension("rs")],
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn no_module_imports_from_a_later_one() {
    let modules = modules_in_order();
    assert!(modules.contains(&"board") && modules.contains(&"cli"), "{modules:?}");
    for (index, module) in modules.iter().enumerate() {
        for file in files_under(&Path::new(ROOT).join("src").join(module)) {
            // Tests may use anything as an oracle.
            if file.to_string_lossy().ends_with("tests.rs")
                || file.strip_prefix(ROOT).unwrap().iter().any(|folder| folder == "tests")
            {
                continue;
            }
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for path in code.split("crate::").skip(1) {
                let imported = path.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
                assert!(!modules[index + 1..].contains(&imported), "{} imports `{imported}`", file.display());
            }
        }
    }
}
