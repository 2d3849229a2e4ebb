//! The manual's links lead somewhere, and its examples run.

use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([root.join("README.md")])
}

#[test]
fn every_link_to_a_file_of_the_project_has_its_file() {
    for page in pages() {
        for after in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = after.split([')', '#']).next().unwrap();
            let exists = target.contains("://") || page.parent().unwrap().join(target).exists();
            assert!(exists, "{} links to {target}", page.display());
        }
    }
}

/// A `sh` block must succeed. A `console` block has its commands after a `$`, and must print each of its other lines.
#[cfg(all(unix, feature = "app"))]
#[test]
fn every_shell_example_runs() {
    /// A command that opens the app has done all that it can here once it asks for a terminal.
    const PRELUDE: &str = r#"sudcell() { "$SUDCELL" "$@" 2> errors || grep -q 'needs a terminal' errors || { cat errors >&2; false; }; }"#;
    /// These need another program, or the network.
    const NOT_RUN: [&str; 4] = ["cargo ", "java -cp", "| dot ", "--fetch"];

    let mut blocks_run = 0;
    for page in pages() {
        let folder = tempfile::TempDir::new().unwrap();
        let text = fs::read_to_string(&page).unwrap();
        for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            let (commands, expected): (Vec<&str>, Vec<&str>) = match language {
                _ if NOT_RUN.iter().any(|words| block.contains(words)) => continue,
                "sh" => (block.lines().collect(), Vec::new()),
                "console" => block.lines().partition(|line| line.starts_with("$ ")),
                _ => continue,
            };
            let script: Vec<&str> = commands.iter().map(|line| line.trim_start_matches("$ ")).collect();
            let output = std::process::Command::new("sh")
                .args([if language == "sh" { "-ec" } else { "-c" }, &format!("{PRELUDE}\n{}", script.join("\n"))])
                .env("SUDCELL", env!("CARGO_BIN_EXE_sudcell"))
                .env("SUDCELL_HOME", folder.path())
                .current_dir(&folder)
                .output()
                .unwrap();
            let [printed, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
            assert!(
                errors.is_empty() && (language != "sh" || output.status.success()),
                "{}:\n{block}{errors}",
                page.display()
            );
            for line in expected {
                assert!(printed.lines().any(|own| own == line), "{}: no `{line}` in\n{printed}", page.display());
            }
            blocks_run += 1;
        }
    }
    assert!(blocks_run > 10);
}
