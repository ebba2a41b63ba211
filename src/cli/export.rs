//! `mazestep export`.

mod args;

use std::ops::RangeInclusive;
use std::path::Path;

pub(super) use args::Args;
use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path};
use mazestep_core::words::{counted, grouped};
use mazestep_export::image::{self, Framing, Medium, Picture};
use mazestep_export::web::{MOST_STEPS, Showing, WebPage};
use mazestep_system::files::stem;
use mazestep_system::save::Guard;
use mazestep_view::job::{Job, Opening, Speed};
use mazestep_view::{View, seek_all};

use crate::console::{self, CommandResult, Progress, Status, save};

const MOST_PICTURES: u64 = 5000;
const USUAL_FRAMES: u64 = 150;
/// Without `--speed`, a long animation speeds up so as to last about this many seconds.
const USUAL_SECONDS: f64 = 15.0;

type Views = Vec<Box<dyn View>>;

pub(crate) fn run(args: &Args) -> CommandResult {
    let medium = args.medium()?;
    let (setup, job) = args.stepping.load(&args.file.source())?;
    args.view.check_fit(&job)?;
    let opening = args.opening(&job);
    let mut views = opening.views(&job, setup.max_steps);
    let first = args.steps.as_ref().map_or(0, |steps| *steps.start());
    let asked = args
        .steps
        .as_ref()
        .map(|steps| *steps.end())
        .or(args.step.filter(|_| medium != Medium::Html));
    let wanted = match medium {
        // Search only one step past the limit, which is enough to refuse the page.
        Medium::Html => asked.unwrap_or(u64::MAX).min(first.saturating_add(MOST_STEPS + 1)),
        Medium::Svg | Medium::Png if args.bare && !args.is_bare_tree() => asked.unwrap_or(0),
        _ => asked.unwrap_or(u64::MAX),
    };
    let progress = Progress::spinner("searching");
    let last = seek_all(&mut views, wanted);
    drop(progress);
    let is_cut_short = last < wanted && views.iter().any(|view| view.run().is_cut_short());
    let has_no_path = job.recording().is_none()
        && views[0].run().has_ended()
        && views[0].outcome().is_some_and(|outcome| !outcome.is_success);
    if first > last {
        return Err(Failure::usage(format!(
            "--steps begins after the end: the search ends at step {last}"
        )));
    }
    match medium {
        Medium::Html => write_web_page(args, &job, opening, views, first..=last)?,
        _ => write_pictures(args, opening, medium, &mut views, first..=last)?,
    }
    if is_cut_short {
        return Err(Failure::step_limit(last));
    } else if asked.is_some_and(|step| step > last) {
        console::note(format_args!("the search ends at step {last}, so that step is drawn"));
    }
    if has_no_path {
        console::say(job.no_answer());
    }
    Ok(Status::of(!has_no_path))
}

/// Writes a program's run as a web page, with as many steps as a page can hold.
pub(crate) fn page_of_recording(
    job: &Job,
    name: &str,
    guard: &Guard,
    path: &Path,
) -> Result<(), Failure> {
    let opening = Opening::default().suited_to(job);
    let (web_page, part) = WebPage::of_run(name, job, &opening).map_err(Failure::File)?;
    save(guard, path, |out| web_page.write(out, name))?;
    part.into_iter().for_each(console::note);
    Ok(())
}

fn write_web_page(
    args: &Args,
    job: &Job,
    opening: Opening,
    views: Views,
    steps: RangeInclusive<u64>,
) -> Result<(), Failure> {
    let name = args.file.source().title();
    let mut web_page = WebPage::default();
    let (first, last) = steps.clone().into_inner();
    let progress = Progress::spinner("recording the steps");
    let showing = Showing {
        name: &name,
        job,
        views,
        clicked: args.step.unwrap_or(opening.step).clamp(first, last)..=last,
        reach: steps,
        opening: &Opening { speed: args.speed.unwrap_or_default(), ..opening },
    };
    let help = if last - first > MOST_STEPS {
        format!("\nhelp: choose a part, as with --steps 0-{MOST_STEPS}")
    } else {
        String::new()
    };
    web_page.add_page("", String::new());
    let part = web_page.show(showing).map_err(|why| Failure::File(why + &help))?;
    drop(progress);
    let title = printable(&name);
    save(&args.guard(), &args.output, |out| web_page.write(out, &title))?;
    if let Some(recording) = job.recording() {
        console::say(format_args!(
            "{} holds {}.",
            printable_path(&args.output),
            recording.contents()
        ));
    }
    part.into_iter().for_each(console::note);
    Ok(())
}

fn write_pictures(
    args: &Args,
    opening: Opening,
    medium: Medium,
    views: &mut Views,
    steps: RangeInclusive<u64>,
) -> Result<(), Failure> {
    let size = views[0].extent().size;
    let framing = Framing {
        name: args.file.source().title(),
        panes: opening.panes,
        overlay: opening.overlay,
        is_bare: args.bare,
        width: args.width,
    };
    let still = |picture: Picture, path: &Path| {
        save(&args.guard(), path, |out| {
            if medium == Medium::Svg { picture.write_svg(out) } else { picture.write_png(out) }
        })
    };
    if medium == Medium::Gif {
        write_gif(args, &framing, views, steps)?;
    } else if args.steps.is_none() {
        still(Picture::at(&framing, views, *steps.end()), &args.output)?;
    } else if steps.end() - steps.start() > MOST_PICTURES {
        return Err(Failure::File(format!(
            "--steps may span at most {} steps, since each is a file",
            grouped(MOST_PICTURES)
        )));
    } else {
        let digits = steps.end().to_string().len().max(2);
        let extension = args.output.extension().unwrap_or_default().to_string_lossy();
        let path = |step: u64| {
            args.output
                .with_file_name(format!("{}-{step:0digits$}.{extension}", stem(&args.output)))
        };
        let all = Vec::from_iter(steps.clone());
        let first = *steps.start();
        let progress = Progress::counter("pictures", Some(all.len() as u64));
        for (picture, step) in Picture::series(&framing, views, &all).zip(steps.clone()) {
            still(picture, &path(step))?;
            progress.set(step - first + 1);
        }
        drop(progress);
        console::say_to_person(format_args!(
            "wrote {} to {}",
            printable_path(&path(first)),
            printable_path(&path(*steps.end()))
        ));
    }
    if args.is_bare_tree() {
        if !views.iter().all(|view| view.has_whole_tree(image::WHOLE_TREE)) {
            console::note(format_args!(
                "only part of the tree is drawn, since a whole one may have at most {} leaves and 8,000 steps; --step chooses an earlier one",
                image::WHOLE_TREE.height
            ));
        }
    } else if let stride @ 2.. = image::stride(size) {
        console::note(format_args!(
            "the maze has more cells than the picture has pixels, so one row and column in {stride} is drawn"
        ));
    } else if framing.overlay.is_some() && !image::has_room_for_numbers(size) {
        console::note("the cells are too small for numbers");
    }
    Ok(())
}

fn write_gif(
    args: &Args,
    framing: &Framing,
    views: &mut Views,
    steps: RangeInclusive<u64>,
) -> Result<(), Failure> {
    let first = *steps.start();
    let span = steps.end() - steps.start();
    let frames: Vec<u64> = image::sample(span, args.frames.unwrap_or(USUAL_FRAMES))
        .into_iter()
        .map(|step| first + step)
        .collect();
    let usual_speed = Speed::default().per_second().max(frames.len() as f64 / USUAL_SECONDS);
    let progress = Progress::counter("frames", Some(frames.len() as u64));
    let speed = args.speed.map_or(usual_speed, Speed::per_second);
    save(&args.guard(), &args.output, |out| {
        image::write_gif(out, Picture::series(framing, views, &frames), speed, |done| {
            progress.set(done)
        })
    })?;
    drop(progress);
    if args.speed.is_some() && speed > image::FASTEST_GIF {
        console::note(format_args!(
            "a GIF stops at {} frames a second, so that is its speed; fewer --frames make it shorter",
            image::FASTEST_GIF
        ));
    }
    if frames.len() as u64 <= span {
        console::note(format_args!(
            "{} are sampled to {} frames; --frames changes that",
            counted(span, "step"),
            frames.len()
        ));
    }
    Ok(())
}
