//! Runs the program without a terminal.

use std::path::Path;

pub const MAZESTEP: &str = env!("CARGO_BIN_EXE_mazestep");

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// `arguments` are split as a shell would split them, and `input` is its standard input.
pub fn run_in(folder: &Path, arguments: &str, input: &str) -> Ran {
    let mut command = assert_cmd::Command::new(MAZESTEP);
    let output = command
        .current_dir(folder)
        .args(shlex::split(arguments).unwrap())
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
