//! No module imports from one that the manual lists after it.

use std::fs;
use std::path::Path;

/// The names in the first column of the manual's table of modules.
fn modules_in_order() -> Vec<&'static str> {
    let manual = include_str!("../../docs/architecture.md");
    let rows =
        manual.lines().skip_while(|line| !line.starts_with("| Module ")).take_while(|line| line.starts_with('|'));
    let first_columns = rows.filter_map(|row| row.split('|').nth(1));
    first_columns.flat_map(|column| column.split('`').skip(1).step_by(2)).collect()
}

/// The lines of a file or a folder, without comments and tests. Tests may use anything as an oracle.
fn code_in(path: &Path) -> Vec<String> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if name.ends_with("tests") || name == "snapshots" {
        return Vec::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).map(String::from).collect()
}

#[test]
fn no_module_imports_from_a_later_one() {
    let order = modules_in_order();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "testing", "snapshots"].contains(&module) {
            continue;
        }
        let rank = order.iter().position(|listed| *listed == module);
        let rank = rank.unwrap_or_else(|| panic!("the manual does not list `{module}`"));
        for line in code_in(&path) {
            let later = order[rank + 1..].iter().find(|later| line.contains(&format!("crate::{later}")));
            assert_eq!(later, None, "`{module}` has `{line}`");
        }
    }
}
