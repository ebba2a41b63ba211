//! The command that runs a program under its language's recorder.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::console::Failure;
use crate::recording::CONTAINER_METHODS;

/// What a recorder is told.
pub(super) struct Brief<'b> {
    pub program: &'b Path,
    pub arguments: &'b [OsString],
    pub follow: &'b str,
    pub call: &'b str,
    /// A folder for the recorder's own files, and the file in it for the facts.
    pub scratch: &'b Path,
    pub facts: &'b Path,
}

macro_rules! sources {
    ($folder:literal: $($name:literal),*) => { [$(($name, include_str!(concat!($folder, "/", $name)))),*] };
}

impl Brief<'_> {
    fn unpack(&self, sources: &[(&str, &str)]) -> Result<(), Failure> {
        let write = |(name, text): &(&str, &str)| std::fs::write(self.scratch.join(name), text);
        sources
            .iter()
            .try_for_each(write)
            .map_err(|error| Failure::cannot("write", self.scratch, &error))
    }

    fn methods() -> String {
        CONTAINER_METHODS.concat().join(",")
    }

    pub fn java(&self) -> Result<Command, Failure> {
        Err(Failure::usage("no Java yet"))
    }

    pub fn python(&self) -> Result<Command, Failure> {
        let is_recent = |name: &&str| {
            let mut test = Command::new(name);
            test.args(["-ISc", "import sys; sys.exit(sys.version_info < (3, 9))"]);
            test.stdin(Stdio::null()).output().is_ok_and(|tested| tested.status.success())
        };
        let python = ["python3", "python", "py"].into_iter().find(is_recent).ok_or_else(|| {
            Failure::usage("this needs Python 3.9 or later, and none was found\nhelp: install Python, and check that `python3 --version` or `python --version` works in this terminal")
        })?;
        self.unpack(
            &sources!("python": "mazestep_recorder.py", "mazestep_probes.py", "mazestep_values.py"),
        )?;
        let mut command = Command::new(python);
        command.arg(self.scratch.join("mazestep_recorder.py")).arg(self.facts);
        command
            .args([self.follow, &Self::methods(), self.call])
            .arg(self.program)
            .args(self.arguments);
        Ok(command)
    }
}
