//! The one way to the disk, for games, drafts, records, settings and exports.
//!
//! Whatever fails, and whenever the program is killed, a file keeps all that it had.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

type WriteAll = dyn FnMut(&mut File, &[u8]) -> io::Result<()> + Send;

/// Every byte goes through its function, which writes and syncs, and which a test replaces with one that fails.
pub struct Disk(pub Box<WriteAll>);

impl Default for Disk {
    fn default() -> Self {
        Self(Box::new(|file, content| file.write_all(content).and_then(|()| sync(file))))
    }
}

/// On macOS `sync_all` asks for more than a network or FUSE volume can do, and a plain `fsync` is the most there is.
fn sync(file: &File) -> io::Result<()> {
    let result = file.sync_all();
    #[cfg(unix)]
    if let Err(error) = &result
        && [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY, libc::EINVAL].map(Some).contains(&error.raw_os_error())
    {
        return rustix::fs::fsync(file)
            .or_else(|error| if error == rustix::io::Errno::INVAL { Ok(()) } else { Err(error.into()) });
    }
    result
}

impl Disk {
    /// Gives the file all of this content or none. It keeps its mode, and a link to it stays a link.
    pub fn replace(&mut self, path: &Path, content: &[u8]) -> io::Result<()> {
        let path = behind_links(path);
        refuse_special(&path)?;
        let permissions = fs::metadata(&path).map(|file| file.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let staged = self.stage(&path, content)?;
        if let Some(permissions) = permissions {
            staged.as_file().set_permissions(permissions)?;
        }
        staged.persist(&path)?;
        self.sync_folder_of(&path);
        Ok(())
    }

    /// The same for a new file. It fails with [`ErrorKind::AlreadyExists`] if there is one.
    pub fn create(&mut self, path: &Path, content: &[u8]) -> io::Result<()> {
        let path = behind_links(path);
        refuse_special(&path)?;
        if path.exists() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.stage(&path, content)?.persist_noclobber(&path)?;
        self.sync_folder_of(&path);
        Ok(())
    }

    /// Adds a whole line or nothing, and starts it on a line of its own even if the last one is torn.
    pub fn append_line(&mut self, path: &Path, line: &str) -> io::Result<()> {
        refuse_special(path)?;
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
        // Without locks, two copies still cannot interleave: the line is one write.
        let _ = file.lock();
        let length = file.metadata()?.len();
        let mut last_byte = [b'\n'];
        if length > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last_byte)?;
        }
        let end_of_torn_line = if last_byte == [b'\n'] { "" } else { "\n" };
        let text = format!("{end_of_torn_line}{line}\n");
        let result = (self.0)(&mut file, text.as_bytes());
        if result.is_err() {
            // Windows cannot shorten a file through a handle that appends.
            let _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
        }
        result
    }

    /// Makes a rename outlast a power cut, where the system lets a folder be synced. To write nothing is only to sync.
    fn sync_folder_of(&mut self, path: &Path) {
        let _ = File::open(folder_of(path)).and_then(|mut folder| (self.0)(&mut folder, &[]));
    }

    /// The content, safely on the disk in a file beside `path`.
    fn stage(&mut self, path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
        #[cfg(target_os = "linux")]
        if let Some(mut file) = nameless::create_in(folder_of(path)) {
            (self.0)(&mut file, content)?;
            return tempfile::Builder::new().make_in(folder_of(path), |name| nameless::give_name(&file, name));
        }
        // A file that is opened here gets the usual mode, where a temporary one would be private.
        let mut staged = tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
        (self.0)(staged.as_file_mut(), content)?;
        Ok(staged)
    }
}

/// A file that has no name while it is written, so that a kill in that time leaves nothing behind.
#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    const OPEN_FILES: &str = "/proc/self/fd";
    /// The umask takes from it, as for any new file.
    const READ_AND_WRITE: Mode = Mode::from_raw_mode(0o666);

    /// `None` where the file system has no such files, or they could not be given a name.
    pub fn create_in(folder: &Path) -> Option<File> {
        let file = rustix::fs::open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, READ_AND_WRITE).ok()?;
        Path::new(OPEN_FILES).is_dir().then(|| file.into())
    }

    pub fn give_name(file: &File, name: &Path) -> io::Result<File> {
        rustix::fs::linkat(CWD, format!("{OPEN_FILES}/{}", file.as_raw_fd()), CWD, name, AtFlags::SYMLINK_FOLLOW)?;
        file.try_clone()
    }
}

/// `None` if there is no such file yet.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    refuse_special(path)?;
    match fs::read(path) {
        Err(error) if is_absence(&error) => Ok(None),
        content => content.map(Some),
    }
}

/// A file that is not there counts as removed.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if is_absence(&error) => Ok(()),
        result => result,
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// The `.json` files in a folder, which may not be there yet.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    Ok(paths)
}

/// A name of its own for a file that cannot be used, where nothing will overwrite it. A copy that is there
/// already serves again.
pub fn aside(path: &Path) -> PathBuf {
    let numbered = |number: u32| PathBuf::from(format!("{}.damaged-{number}", path.display()));
    let content = fs::read(path).ok();
    let is_free = |aside: &PathBuf| !aside.exists() || (content.is_some() && fs::read(aside).ok() == content);
    (1..).map(numbered).find(is_free).unwrap_or_default()
}

/// A pipe or a device could block for ever.
pub fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Err(io::Error::other("this is not a regular file")),
        _ => Ok(()),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, it follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}
