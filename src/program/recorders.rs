//! The command that runs a program under its language's recorder.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::console::Failure;
use crate::console::Progress;
use crate::printable::{printable, printable_path};
use crate::recording::CONTAINER_METHODS;

/// The arguments for a recorder.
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

    /// Compiles the program, with probes, into the scratch folder.
    pub fn java(&self) -> Result<Command, Failure> {
        // Java runs source code directly only from a single file, with the imports at the top.
        let prober = sources!("java": "Prober.java", "Plan.java", "Rewriter.java")
            .map(|(_, text)| text)
            .concat();
        let (imports, classes): (Vec<&str>, Vec<&str>) =
            prober.lines().partition(|line| line.starts_with("import "));
        self.unpack(&[("Prober.java", &[imports, classes].concat().join("\n"))])?;
        self.unpack(&sources!("java": "Probe.java", "Values.java"))?;
        let mut compiler = Command::new("java");
        compiler
            .args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss16m"])
            .arg(self.scratch.join("Prober.java"));
        compiler
            .args([self.scratch, self.facts])
            .args([self.follow, &Self::methods()])
            .arg(self.program)
            .stdin(Stdio::null());
        let progress = Progress::spinner("compiling");
        let compiled = compiler.output();
        drop(progress);
        let Ok(arguments) = std::fs::read_to_string(self.scratch.join("arguments.txt")) else {
            check_java()?;
            let compiled =
                compiled.map_err(|error| Failure::cannot("run", Path::new("java"), &error))?;
            let message: Vec<String> = String::from_utf8_lossy(&compiled.stderr)
                .lines()
                .map(|line| printable(&line.replace('\t', " ")))
                .collect();
            return Err(Failure::File(format!(
                "{} cannot be run\n{}",
                printable_path(self.program),
                message.join("\n")
            )));
        };

        let (mut command, mut facts) = (Command::new("java"), OsString::from("-Dmazestep.facts="));
        facts.push(self.facts);
        // Calls with probes use more stack, and the program must still recurse as deeply.
        command.arg("-Xss4m").arg(facts).args(arguments.lines()).args(self.arguments);
        Ok(command)
    }

    pub fn python(&self) -> Result<Command, Failure> {
        // Test each name, since on Windows `python` may be a fake that only offers to install it.
        let is_recent = |name: &&str| {
            let mut test = Command::new(name);
            test.args(["-ISc", "import sys; sys.exit(sys.version_info < (3, 9))"]);
            test.stdin(Stdio::null()).output().is_ok_and(|tested| tested.status.success())
        };
        let python = ["python3", "python", "py"].into_iter().find(is_recent).ok_or_else(|| {
            Failure::usage("this needs Python 3.9 or later, and none was found\nhelp: install Python, and check that `python3 --version`, `python --version` or `py --version` works in this terminal")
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
            "{lack}\nhelp: install a JDK, version 17 or later, such as Temurin or the package default-jdk; then `javac -version` works in this terminal"
        )));
    }

    Ok(())
}
