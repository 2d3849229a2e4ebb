//! The manual's links lead somewhere.

use std::fs;
use std::path::Path;

#[test]
fn every_link_to_a_file_of_the_project_has_its_file() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in manual.chain([root.join("README.md")]) {
        for after in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = after.split([')', '#']).next().unwrap();
            let exists = target.contains("://") || page.parent().unwrap().join(target).exists();
            assert!(exists, "{} links to {target}", page.display());
        }
    }
}
