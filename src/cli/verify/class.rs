//! Whose each file is. In a class's folder, a student is a file or a folder of files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::format::ReadError;
use crate::input::{Input, Printed, PrintoutOptions, ReadOptions};
use crate::order::OrderBy;
use crate::prose::printable;

/// A student's folder may hold the program, its boards and a report beside what the program printed.
const NOT_OUTPUT: [&str; 16] =
    ["java", "class", "jar", "py", "pyc", "c", "cpp", "h", "rs", "js", "sh", "md", "pdf", "docx", "zip", "png"];
/// So many levels of folders within a student's are searched. A link could make them endless.
const DEEPEST: usize = 3;

pub struct Student {
    /// `None` if the files were named one by one.
    pub path: Option<PathBuf>,
    pub files: Vec<PathBuf>,
}

impl Student {
    fn at(path: PathBuf) -> Self {
        let files = if path.is_dir() { outputs_in(&path, DEEPEST) } else { vec![path.clone()] };
        Self { path: Some(path), files }
    }

    pub fn of_loose_files(students: Vec<Self>) -> Self {
        Self { path: None, files: students.into_iter().flat_map(|student| student.files).collect() }
    }

    pub fn is_one_file(&self) -> bool {
        self.files.len() == 1 && self.path.as_ref() == self.files.first()
    }

    /// Without the class's folder.
    pub fn name(&self) -> String {
        self.path.as_deref().map(|path| shown(path.file_name().map_or(path, Path::new))).unwrap_or_default()
    }
}

pub fn students(inputs: &[OsString]) -> Vec<Student> {
    inputs.iter().flat_map(|input| itself_or_its_entries(Path::new(input))).map(Student::at).collect()
}

/// The entries of a folder that are not hidden, by name.
pub fn itself_or_its_entries(path: &Path) -> Vec<PathBuf> {
    let entries = path.read_dir().into_iter().flatten().filter_map(Result::ok);
    let is_hidden = |name: &[u8]| name.starts_with(b".") || name.starts_with(b"__");
    let mut paths: Vec<_> =
        entries.filter(|entry| !is_hidden(entry.file_name().as_encoded_bytes())).map(|entry| entry.path()).collect();
    paths.order();
    if paths.is_empty() { vec![path.into()] } else { paths }
}

fn outputs_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in itself_or_its_entries(folder).into_iter().filter(|path| path != folder) {
        let is_output = path.extension().is_none_or(|extension| !NOT_OUTPUT.iter().any(|other| extension == *other));
        if path.is_dir() && depth > 0 {
            files.extend(outputs_in(&path, depth - 1));
        } else if path.is_file() && is_output {
            files.push(path);
        }
    }
    files
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn printout(file: &Path, options: &PrintoutOptions) -> Box<dyn Iterator<Item = Printed>> {
    match Input::open(file.as_os_str(), ReadOptions::default()) {
        Ok(input) => Box::new(input.entries.into_printout(options.clone())),
        Err(error) => {
            let message = error.to_string();
            let cause = message.lines().next().unwrap_or_default().rsplit(": ").next().unwrap_or_default();
            Box::new(std::iter::once(Printed::Broken(ReadError::remark(cause))))
        }
    }
}
