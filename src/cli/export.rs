//! `mazestep export`.

use std::path::PathBuf;

use super::flags::{Recursion, Searched, Stepping};
use super::stderr::{self, Progress};
use super::{Failure, Outcome, Status};
use crate::lesson::subject::Job;
use crate::listing::Language;
use crate::report::picture::{self, Medium};
use crate::save;
use crate::tui::Speed;
use crate::words::counted;

const USUAL_FRAMES: u64 = 150;
/// Without `--speed`, a long animation speeds up so as to last about this many seconds.
const USUAL_SECONDS: f64 = 15.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep export classic -o final.png
  mazestep export classic --step 13 -o slide.svg
  mazestep export open-room -a bfs -o bfs.gif")]
pub(super) struct Args {
    #[command(flatten)]
    file: Searched,
    /// The file to write: .svg, .png or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The step to draw, or at which a GIF ends [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// The most frames in a GIF; a longer search is sampled [default: 150]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..=100_000))]
    frames: Option<u64>,
    /// Frames per second in a GIF, up to 50
    #[arg(long, value_name = "N")]
    speed: Option<Speed>,
    #[command(flatten)]
    recursion: Recursion,
    #[command(flatten)]
    stepping: Stepping,
}

pub(super) fn run(args: &Args) -> Outcome {
    let medium = Medium::of(&args.output)
        .ok_or_else(|| Failure::usage("the name after -o must end in .svg, .png or .gif"))?;
    if medium != Medium::Gif && (args.frames.is_some() || args.speed.is_some()) {
        return Err(Failure::usage("--frames and --speed apply only to a .gif"));
    }
    let (setup, job) = args.stepping.load(&args.file.source())?;
    let mut view = job.view(setup.max_steps);
    args.recursion.check_fit(&job)?;
    view.set_notation(args.recursion.notation(Language::Pseudo));
    let wanted = args.step.unwrap_or(u64::MAX);
    let progress = Progress::spinner("searching");
    let last = view.run_mut().seek(wanted);
    drop(progress);
    let is_cut_short = last < wanted && view.run().is_cut_short();
    let has_no_path =
        view.run().has_ended() && view.outcome().is_some_and(|outcome| !outcome.is_success);

    let name = args.file.source().title();
    let steps = picture::sample(last, args.frames.unwrap_or(USUAL_FRAMES));
    let usual_speed = Speed::default().per_second().max(steps.len() as f64 / USUAL_SECONDS);
    save::output(&args.output, |out| match medium {
        Medium::Svg => picture::write_svg(out, &name, &*view),
        Medium::Png => picture::write_png(out, &name, &*view),
        Medium::Gif => {
            let progress = Progress::counter("frames", Some(steps.len() as u64));
            picture::write_gif(
                out,
                &name,
                &mut *view,
                &steps,
                args.speed.map_or(usual_speed, Speed::per_second),
                |done| progress.set(done),
            )
        }
    })
    .map_err(|error| Failure::cannot("write", &args.output, &error))?;

    if args.speed.is_some_and(|speed| speed.per_second() > picture::FASTEST_GIF) {
        stderr::say(format_args!(
            "note: a GIF stops at {} frames a second, so that is its speed; fewer --frames make it shorter",
            picture::FASTEST_GIF
        ));
    }
    if let stride @ 2.. = picture::stride(view.extent().size) {
        stderr::say(format_args!(
            "note: the maze has more cells than the picture has pixels, so one row and column in {stride} is drawn"
        ));
    }
    if medium == Medium::Gif && steps.len() as u64 <= last {
        stderr::say(format_args!(
            "note: {} are sampled to {} frames; --frames changes that",
            counted(last, "step"),
            steps.len()
        ));
    }
    if is_cut_short {
        return Err(Failure::step_limit(last));
    } else if args.step.is_some_and(|step| step > last) {
        stderr::say(format_args!("note: the search ends at step {last}, so that step is drawn"));
    }
    match job {
        _ if !has_no_path => {}
        Job::Maze(document, _) => super::solve::say_no_path(&document),
        Job::Puzzle(..) => super::solutions::say_none(),
    }
    Ok(Status::of(!has_no_path))
}
