//! The command that runs a program under its language's recorder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path};
use mazestep_system::search_path::users_command;

/// The arguments for a recorder.
pub(super) struct Recorder<'b> {
    pub program: &'b Path,
    pub arguments: &'b [OsString],
    pub follow: &'b str,
    pub call: &'b str,
    /// A folder for the recorder's own files, and the file in it for the facts.
    pub scratch: &'b Path,
    pub facts: &'b Path,
    /// The recorder stops the program at these limits, even if mazestep is gone.
    pub most_facts: usize,
    pub most_output: usize,
}

macro_rules! sources {
    ($folder:literal: $($name:literal),*) => { [$(($name, include_str!(concat!($folder, "/", $name)))),*] };
}

impl Recorder<'_> {
    fn unpack(&self, sources: &[(&str, &str)]) -> Result<(), Failure> {
        let write = |(name, text): &(&str, &str)| std::fs::write(self.scratch.join(name), text);
        sources
            .iter()
            .try_for_each(write)
            .map_err(|error| Failure::cannot("write", self.scratch, &error))
    }

    /// Compiles the program, with probes, into the scratch folder.
    pub fn java(&self) -> Result<Command, Failure> {
        // Java runs source code directly only from a single file, with the imports at the top.
        let prober =
            sources!("java": "Prober.java", "Plan.java", "Expressions.java", "Rewriter.java")
                .map(|(_, text)| text)
                .concat();
        let (imports, classes): (Vec<&str>, Vec<&str>) =
            prober.lines().partition(|line| line.starts_with("import "));
        self.unpack(&[("Prober.java", &[imports, classes].concat().join("\n"))])?;
        self.unpack(&sources!("java": "Probe.java", "Call.java", "Watcher.java", "Journal.java", "Values.java"))?;
        let mut compiler = Command::new("java");
        compiler
            .args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss16m"])
            .arg(self.scratch.join("Prober.java"));
        compiler
            .args([self.scratch, self.facts])
            .arg(self.call)
            .arg(self.program)
            .stdin(Stdio::null());
        let compiled = compiler.output();
        let Ok(arguments) = std::fs::read_to_string(self.scratch.join("arguments.txt")) else {
            check_java()?;
            let compiled =
                compiled.map_err(|error| Failure::cannot("run", Path::new("java"), &error))?;
            let message: Vec<String> = String::from_utf8_lossy(&compiled.stderr)
                .lines()
                .map(|line| printable(&line.replace('\t', " ")))
                .collect();
            if compiled.status.code() == Some(2) {
                return Err(Failure::Usage(message.join("\n")));
            }
            return Err(Failure::File(format!(
                "{} cannot be run\n{}",
                printable_path(self.program),
                message.join("\n")
            )));
        };

        let mut scratch = OsString::from("-Dmazestep.scratch=");
        scratch.push(self.scratch);
        let mut command = Command::new("java");
        // Calls with probes use about eight times the stack, and must still go as deep as in 1 MB.
        command.arg("-Xss16m").arg(scratch);
        command.arg(format!("-Dmazestep.process={}", std::process::id()));
        command.arg(format!("-Dmazestep.facts={}", self.most_facts));
        command.arg(format!("-Dmazestep.output={}", self.most_output));
        command.args(arguments.lines()).args(self.arguments);
        Ok(command)
    }

    pub fn python(&self) -> Result<Command, Failure> {
        let mut command = users_command(find_python()?);
        self.unpack(&sources!(
            "python": "mazestep_recorder.py", "mazestep_journal.py", "mazestep_probes.py",
            "mazestep_expressions.py", "mazestep_watcher.py", "mazestep_calls.py",
            "mazestep_values.py", "mazestep_arrays.py"
        ))?;
        command.arg(self.scratch.join("mazestep_recorder.py")).arg(self.scratch);
        command.arg(std::process::id().to_string());
        command.args([self.most_facts.to_string(), self.most_output.to_string()]);
        command.args([self.follow, self.call]).arg(self.program).args(self.arguments);
        Ok(command)
    }
}

/// The Python of the active virtual environment, or else the one that the user would type.
fn find_python() -> Result<PathBuf, Failure> {
    let inner = if cfg!(windows) { "Scripts\\python.exe" } else { "bin/python" };
    let active = std::env::var_os("VIRTUAL_ENV").map(|folder| Path::new(&folder).join(inner));
    // An environment on Windows, such as conda's, has a `python` but no `python3`.
    let names =
        if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
    let candidates = match active.filter(|python| python.is_file()) {
        Some(python) => vec![python],
        None => names.map(PathBuf::from).into(),
    };
    // Each is tested, since on Windows `python` may be a fake that only offers to install it.
    candidates.into_iter().find(|python| is_recent(python)).ok_or_else(|| {
        Failure::usage("this needs Python 3.9 or later, and none was found\nhelp: install Python, and check that `python3 --version`, `python --version` or `py --version` works in this terminal")
    })
}

fn is_recent(python: &Path) -> bool {
    let mut test = users_command(python);
    test.args(["-ISc", "import sys; sys.exit(sys.version_info < (3, 9))"]);
    test.stdin(Stdio::null()).output().is_ok_and(|tested| tested.status.success())
}

/// Returns an error that says what to install, unless this Java can compile a program.
fn check_java() -> Result<(), Failure> {
    let modules = Command::new("java")
        .arg("--list-modules")
        .stdin(Stdio::null())
        .output()
        .map(|listed| listed.stdout);
    let modules = String::from_utf8_lossy(modules.as_deref().unwrap_or_default()).into_owned();
    let version = |module: &str| {
        let (_, rest) = modules.split_once(module)?;
        rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    let lack = match (version("java.base@"), version("jdk.compiler@")) {
        (_, Some(17..)) => None,
        (Some(17..), _) => {
            Some("this Java is a JRE, which runs programs but cannot compile them".to_owned())
        }
        (Some(old), _) => Some(format!("this is Java {old}, which is too old")),
        _ => Some("no recent Java was found".to_owned()),
    };
    if let Some(lack) = lack {
        return Err(Failure::usage(format!(
            "{lack}\nhelp: install a JDK, version 17 or later, such as Temurin 21, or the package openjdk-17-jdk or openjdk-21-jdk; then `javac -version` works in this terminal"
        )));
    }

    Ok(())
}
