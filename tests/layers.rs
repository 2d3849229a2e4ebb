//! Which files may import which: no module imports from a later one, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A table lists entries that import it in turn. A job's callback is handed the context that started the job.
const MAY_CLOSE_A_CIRCLE: [&str; 4] = ["logic::technique", "rules::kinds", "tui::screens", "tui::jobs"];

/// The code of each module, by its path, without comments and tests. Tests may use anything as an oracle.
fn sources() -> BTreeMap<String, String> {
    let mut sources = BTreeMap::new();
    add_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    sources
}

fn add_sources(folder: &Path, module: &str, sources: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own_module = if matches!(name, "mod" | "lib") { module.into() } else { join(module, name) };
        if name.ends_with("tests") || name == "testing" {
            continue;
        } else if path.is_dir() {
            add_sources(&path, &own_module, sources);
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(own_module, code.join("\n"));
        }
    }
}

fn join(module: &str, name: &str) -> String {
    [module, name].join("::").trim_matches(':').into()
}

fn parent(path: &str) -> &str {
    path.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// What the statements that start with `keyword` name, as paths from the crate's root.
fn named_by(keyword: &str, module: &str, code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in format!("\n{code}").split(&format!("\n{keyword} ")).skip(1) {
        let statement = rest.split(';').next().unwrap();
        let (prefix, names) = statement.split_once('{').unwrap_or(("", statement));
        for name in names.split([',', '}']).map(str::trim).filter(|name| !name.is_empty()) {
            let mut path = module.to_string();
            for part in format!("{prefix}{name}").split("::") {
                path = match part {
                    "crate" => String::new(),
                    "super" => parent(&path).into(),
                    "self" => path,
                    _ => join(&path, part),
                };
            }
            paths.push(path);
        }
    }
    paths
}

/// The module that defines what the path names, behind any re-exports.
fn definer(path: &str, sources: &BTreeMap<String, String>) -> String {
    if sources.contains_key(path) {
        return path.into();
    }
    let module = parent(path);
    let Some(code) = sources.get(module) else { return definer(module, sources) };
    let imports = ["use", "pub use", "pub(crate) use"].map(|keyword| named_by(keyword, module, code)).concat();
    let name = path.rsplit("::").next();
    match imports.iter().find(|import| import.rsplit("::").next() == name && !import.starts_with(path)) {
        Some(import) => definer(import, sources),
        None => module.into(),
    }
}

/// The modules that each module imports from, or calls into as `child::name`.
fn dependencies() -> BTreeMap<String, BTreeSet<String>> {
    let sources = sources();
    let mut dependencies = BTreeMap::new();
    for (module, code) in &sources {
        let mut used: BTreeSet<String> =
            named_by("use", module, code).iter().map(|path| definer(path, &sources)).collect();
        for child in sources.keys().filter(|child| parent(child) == module) {
            let prefix = format!(" {}::", child.rsplit("::").next().unwrap());
            if code.lines().any(|line| line.starts_with(' ') && line.contains(&prefix)) {
                used.insert(child.clone());
            }
        }
        used.remove(module);
        dependencies.insert(module.clone(), used);
    }
    dependencies
}

/// The names in the first column of the manual's table of modules.
fn modules_in_order() -> Vec<&'static str> {
    let manual = include_str!("../docs/architecture.md");
    let rows =
        manual.lines().skip_while(|line| !line.starts_with("| Module ")).take_while(|line| line.starts_with('|'));
    let first_columns = rows.filter_map(|row| row.split('|').nth(1));
    first_columns.flat_map(|column| column.split('`').skip(1).step_by(2)).collect()
}

#[test]
fn no_module_imports_from_a_later_one() {
    let order = modules_in_order();
    let rank = |module: &str| order.iter().position(|listed| module.split("::").next() == Some(listed));
    for (module, used) in dependencies().into_iter().filter(|(module, _)| !["", "main"].contains(&&**module)) {
        assert!(rank(&module).is_some(), "the manual does not list `{module}`");
        for other in used {
            assert!(rank(&other) <= rank(&module), "`{module}` imports `{other}`");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = dependencies();
    assert!(left["search::stepper"].contains("search::partial"), "re-exports are followed");
    left.retain(|module, _| !MAY_CLOSE_A_CIRCLE.contains(&&**module));
    // A module that uses none of those that are left is in no circle.
    while let Some((leaf, _)) = left.iter().find(|(_, used)| used.iter().all(|other| !left.contains_key(other))) {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "these are in a circle, or import from one: {:#?}", left.keys());
}
