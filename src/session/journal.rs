//! The session file itself: locked, appended to, and synced before anything is acknowledged.

use std::{
    fs::{
        File, TryLockError, {self},
    },
    io::{Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use same_file::Handle;

use super::history::Whole;
use crate::{limits, text::file};

pub(crate) struct Journal {
    path: PathBuf,
    file: Handle,
    /// The length of the good lines.
    saved: u64,
    /// The length that we last left the file at; more than `saved` after a torn or failed write.
    on_disk: u64,
    unsaved: Vec<u8>,
    needs_line_end: bool,
}

impl Journal {
    pub(crate) fn open(path: &Path) -> Result<(Self, Vec<u8>)> {
        ensure!(fs::metadata(path)?.is_file(), "it is not a file");
        let mut journal = Self::locked(path, File::options().read(true).write(true).open(path)?)?;
        let length = journal.file.as_file().metadata()?.len();
        file::within_limit(length, limits::SESSION_BYTES)?;
        let mut bytes = Vec::new();
        journal.file.as_file().read_to_end(&mut bytes)?;
        journal.on_disk = bytes.len() as u64;
        Ok((journal, bytes))
    }

    pub(crate) fn create(path: &Path, contents: &[u8]) -> Result<Self> {
        let file = file::create_new(path)?;
        let write = || {
            let mut journal = Self::locked(path, file)?;
            journal.queue(contents);
            journal.flush()?;
            // The name must outlive a power cut too. Not every system can sync a folder.
            let _ = File::open(journal.path.parent().unwrap_or(path))
                .and_then(|folder| folder.sync_all());
            anyhow::Ok(journal)
        };
        write()
            .inspect_err(|_| drop(fs::remove_file(path)))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn locked(path: &Path, file: File) -> Result<Self> {
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                anyhow!("it is already open in another tableside; close that one first")
            }
            TryLockError::Error(error) => anyhow!("it cannot be locked: {error}"),
        })?;
        let path = std::path::absolute(path)?;
        Ok(Self {
            path,
            file: Handle::from_file(file)?,
            saved: 0,
            on_disk: 0,
            unsaved: Vec::new(),
            needs_line_end: false,
        })
    }

    /// Anything past the whole lines is cut off by the first write, never by merely opening.
    pub(crate) fn resume_at(&mut self, whole: Whole) {
        (self.saved, self.needs_line_end) = (whole.bytes, !whole.ends_its_line);
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn queue(&mut self, lines: &[u8]) {
        if std::mem::take(&mut self.needs_line_end) {
            self.unsaved.push(b'\n');
        }
        self.unsaved.extend(lines);
    }

    /// Whether the path still names our file, as we left it.
    fn check(&self) -> Result<()> {
        ensure!(self.path.is_file(), "the file has been deleted or moved");
        let ours = Handle::from_path(&self.path)? == self.file
            && self.file.as_file().metadata()?.len() == self.on_disk;
        ensure!(
            ours,
            "the file has been replaced or changed by another program"
        );
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        self.check()?;
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let length = self.saved + self.unsaved.len() as u64;
        ensure!(
            length <= limits::SESSION_BYTES,
            "the file has reached its limit of {} MiB",
            limits::SESSION_BYTES / limits::MIB
        );
        if let Err(error) = self.write() {
            // A line that was never acknowledged must not be found there later.
            let file = self.file.as_file();
            let _ = file.set_len(self.saved);
            self.on_disk = file
                .metadata()
                .map_or(self.saved, |metadata| metadata.len());
            return Err(error.into());
        }
        (self.saved, self.on_disk) = (length, length);
        self.unsaved.clear();
        Ok(())
    }

    fn write(&self) -> std::io::Result<()> {
        let mut file = self.file.as_file();
        if self.on_disk != self.saved {
            file.set_len(self.saved)?;
        }
        file.seek(SeekFrom::Start(self.saved))?;
        file.write_all(&self.unsaved)?;
        file.sync_data()
    }
}
