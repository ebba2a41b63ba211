//! The flags that `check` and `probe` share.

use std::time::Duration;

use clap::builder::NonEmptyStringValueParser;
use mazestep_grade::{Demands, Runner};
use mazestep_system::command::Program;

use crate::flags::seconds;

#[derive(clap::Args)]
pub(crate) struct RunFlags {
    /// Run this program, with no shell and no sandbox; {} is the maze's path, and without it the maze is its input
    #[arg(long, value_name = "COMMAND")]
    pub run: Option<Program>,
    /// Stop it after so long [default: 10]
    #[arg(long, value_name = "SECONDS", requires = "run", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl RunFlags {
    pub fn runner(&self, build: Option<Program>) -> Option<Runner> {
        Some(Runner { program: self.run.clone()?, build, timeout: self.timeout })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "What is right")]
pub(crate) struct DemandFlags {
    /// Accept any legal path
    #[arg(long, conflicts_with_all = ["shortest", "algorithm"])]
    any_path: bool,
    /// Accept only a shortest path
    #[arg(long, conflicts_with = "algorithm")]
    shortest: bool,
    /// Demand every route that visits no cell twice, each once
    #[arg(long, conflicts_with_all = ["any_path", "shortest"])]
    every_route: bool,
    /// Accept a search that keeps the rules, in any order of neighbours or choices
    #[arg(long)]
    any_order: bool,
    /// Accept cells that are counted from 1, as x,y, or by rooms
    #[arg(long)]
    any_coordinates: bool,
    /// Read only what follows this text in the output
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    after: Option<String>,
}

impl DemandFlags {
    pub fn demands(&self) -> Demands {
        Demands {
            any_path: self.any_path,
            shortest: self.shortest,
            every_route: self.every_route,
            any_order: self.any_order,
            any_coordinates: self.any_coordinates,
            after: self.after.clone(),
        }
    }
}
