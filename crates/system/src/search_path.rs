//! Where the user's own commands are found.

use std::env;
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// `uvx` puts the folder that holds mazestep at the front of `PATH`. That folder also has a private
/// Python without the user's packages, so it is moved to the end.
fn users_path() -> Option<OsString> {
    if env::var_os("UV").is_none() || env::var_os("VIRTUAL_ENV").is_some() {
        return None;
    }
    let own = env::current_exe().ok()?.parent()?.canonicalize().ok()?;
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    folders.sort_by_key(|folder| folder.canonicalize().is_ok_and(|folder| folder == own));
    env::join_paths(folders).ok()
}

/// The program that this name would start in the user's terminal.
pub fn users_command(name: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(name);
    command.envs(users_path().map(|path| ("PATH", path)));
    command
}
