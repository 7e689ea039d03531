//! Locking, syncing and telling files apart.

use std::{
    fs::{self, File, Metadata, OpenOptions, TryLockError},
    io,
    path::Path,
    time::SystemTime,
};

use same_file::Handle;

/// Opens a file to read and write, keeping out other writers but no reader.
/// If another has it, the error's kind is `WouldBlock`.
pub(crate) fn open_locked(path: &Path) -> io::Result<File> {
    let file = open_for_one_writer(File::options().read(true).write(true), path)?;
    lock(&file)?;
    // A lock stays with the file and not the name, which its last holder may have given to another.
    if !is_named(&file, path)? {
        return Err(io::ErrorKind::WouldBlock.into());
    }
    Ok(file)
}

/// The same, for a file that must not exist yet.
pub(crate) fn create_locked(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    let file = open_for_one_writer(&mut options, path)?;
    lock(&file).inspect_err(|_| drop(fs::remove_file(path)))?;
    Ok(file)
}

/// On Windows this lock would stop readers too, and the way the file is opened does its work.
fn lock(file: &File) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    file.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => io::ErrorKind::WouldBlock.into(),
        TryLockError::Error(error) => io::Error::other(format!("it cannot be locked: {error}")),
    })
}

#[cfg(not(windows))]
fn open_for_one_writer(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    options.open(path)
}

#[cfg(windows)]
fn open_for_one_writer(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let options = options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE);
    options
        .open(path)
        .map_err(|error| match error.raw_os_error() {
            Some(ERROR_SHARING_VIOLATION) => io::ErrorKind::WouldBlock.into(),
            _ => error,
        })
}

/// Whether `path` leads to this open file. Both are asked afresh each time: on FAT and exFAT under
/// macOS a file's number changes when it is first written.
pub(crate) fn is_named(file: &File, path: &Path) -> io::Result<bool> {
    Ok(Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?)
}

/// Waits until what was written is on the disk.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| sync_plainly(file, error))
}

/// On macOS `sync_data` is `F_FULLFSYNC`, which a network share may not offer. Any other failure
/// stands, since a second sync can succeed though the bytes are lost.
#[cfg(unix)]
fn sync_plainly(file: &File, error: io::Error) -> io::Result<()> {
    use rustix::io::Errno;
    const NOT_OFFERED: [Errno; 4] = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL];

    match Errno::from_io_error(&error) {
        Some(errno) if NOT_OFFERED.contains(&errno) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    }
}

#[cfg(not(unix))]
fn sync_plainly(_: &File, error: io::Error) -> io::Result<()> {
    Err(error)
}

/// Makes a new name outlive a power cut, on the systems that can sync a folder.
pub(crate) fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = sync(&folder);
    }
}

/// Gives a file the permissions and owners of another, as far as we and the disk are able to.
pub(crate) fn copy_access(from: &File, to: &File) -> io::Result<()> {
    let metadata = from.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(to, None, Some(metadata.gid()));
        let _ = fchown(to, Some(metadata.uid()), None);
    }
    let _ = to.set_permissions(metadata.permissions());
    Ok(())
}

/// Moves the locked file `new` from `draft` to `target`, where the locked file `old` is.
pub(crate) fn rename_over(
    new: &mut File,
    draft: &Path,
    old: &mut File,
    target: &Path,
) -> io::Result<()> {
    if !cfg!(windows) {
        return fs::rename(draft, target);
    }
    // On FAT and on shares, Windows replaces no file that is open, and a file that is renamed while
    // open may lose its identity. So both are closed for the move, and the lock is taken again.
    *new = File::open("NUL")?;
    *old = File::open("NUL")?;
    let renamed = fs::rename(draft, target);
    let holder = if renamed.is_ok() { new } else { old };
    *holder = open_locked(target)?;
    renamed
}

/// What the system shows of a file's last change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Revision {
    modified: Option<SystemTime>,
    /// This moves even if a program puts the other time back.
    #[cfg(unix)]
    changed: (i64, i64),
}

impl Revision {
    pub(crate) fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            changed: (metadata.ctime(), metadata.ctime_nsec()),
        }
    }

    /// For a file just written. Linux dates writes by a coarse clock, so the file is given the
    /// exact time, from which another program's write in the same tick will differ.
    pub(crate) fn mark(file: &File) -> io::Result<Self> {
        if cfg!(target_os = "linux") {
            let _ = file.set_modified(SystemTime::now());
        }
        Ok(Self::of(&file.metadata()?))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    #[test]
    fn only_a_sync_that_is_not_offered_is_tried_another_way() {
        let file = tempfile::tempfile().unwrap();
        let recovers = |errno: Errno| super::sync_plainly(&file, errno.into()).is_ok();
        let errors = [Errno::NOTSUP, Errno::IO, Errno::NOSPC];
        assert_eq!(errors.map(recovers), [true, false, false]);
    }
}
