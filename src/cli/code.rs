//! `mazestep code`.

use std::io::Write;

use mazestep_view::job::built_in;
use mazestep_view::listing::Language;

use crate::console;
use crate::console::{CommandResult, Status};
use crate::flags::{FileArgument, ReadFlags, RecursionFlag, SearchFlags, choice};
use crate::source::{Source, loading};

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep code classic --language python > solve.py && python3 solve.py
  mazestep code classic --language java --recursive > Solve.java && java Solve.java
  mazestep code missing-undo > solve.py      the source of an example program

The program of a maze or a puzzle prints the same steps as `mazestep events`.")]
pub(super) struct Args {
    #[command(flatten)]
    file: FileArgument,
    /// The program's language
    #[arg(long, value_name = "NAME", default_value = "python", value_parser = choice(&[Language::Python, Language::Java], Into::into), help_heading = None)]
    language: Language,
    #[command(flatten)]
    recursion: RecursionFlag,
    #[command(flatten)]
    searching: SearchFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

pub(super) fn run(args: &Args) -> CommandResult {
    if let Source::BuiltIn(example) = args.file.source()
        && let Some(source) = built_in::program(example.name)
    {
        console::print(|out| out.write_all(source.as_bytes()))?;
        return Ok(Status::Done);
    }
    let job =
        loading::load_fitting(&args.file.source(), &args.searching.setup(&args.reading, None)?)?;
    args.recursion.check_fit(&job)?;
    let program =
        job.program(args.language, args.recursion.notation(args.language).recursive.is_some())?;
    console::print(|out| out.write_all(program.as_bytes()))?;
    Ok(Status::Done)
}
