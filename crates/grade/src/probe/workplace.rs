//! A scratch copy of the current folder, in which the user's maze file can be replaced.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{fs, io};

use mazestep_system::files;
use mazestep_system::interrupt::Scratch;

/// The current folder may be a whole home folder, so only its nearest files are copied.
const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 64 << 20;

pub(super) struct Workplace {
    pub folder: Scratch,
    /// Where the copy of the user's file is.
    pub maze: PathBuf,
}

impl Workplace {
    pub fn with(maze: &Path) -> io::Result<Self> {
        let folder = Scratch::new()?;
        let here = Path::new(".").canonicalize()?;
        let name = maze.file_name().unwrap_or_default();
        let home_of_maze = std::path::absolute(maze)?.with_file_name("").canonicalize()?;
        copy_nearest(&here, folder.path())?;
        let inner = home_of_maze.strip_prefix(&here).unwrap_or(Path::new(""));
        let maze = folder.path().join(inner).join(name);
        fs::create_dir_all(maze.with_file_name(""))?;
        // The copy may be read-only, as the original is.
        fs::remove_file(&maze).ok();
        Ok(Self { folder, maze })
    }
}

fn copy_nearest(from: &Path, to: &Path) -> io::Result<()> {
    let mut waiting = VecDeque::from(files::entries(from)?);
    let mut room = MOST_BYTES;
    for _ in 0..MOST_FILES {
        let Some(path) = waiting.pop_front() else { break };
        let copy = to.join(path.strip_prefix(from).unwrap_or(&path));
        let length = path.metadata().map_or(0, |file| file.len());
        // The copy itself may be below the current folder, and an environment cannot be moved.
        if path.is_dir() && !path.is_symlink() && path != to && !path.join("pyvenv.cfg").exists() {
            fs::create_dir(copy)?;
            waiting.extend(files::entries(&path).unwrap_or_default());
        } else if path.is_file() && length <= room && fs::copy(&path, copy).is_ok() {
            room -= length;
        }
    }
    Ok(())
}
