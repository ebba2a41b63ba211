//! What is drawn of a recording, worked out from its steps.

use std::collections::HashSet;

use mazestep_core::search::ContainerKind;

use super::board_finder::Finder;
use super::boards::{Form, ProgramBoard};
use super::follow::Followed;
use super::grid::Grid;
use super::naming::Naming;
use super::trace::Trace;
use super::tree::Discipline;
use super::{pairing, touches};

pub(super) struct Picture {
    pub discipline: Discipline,
    pub grid: Option<Grid>,
    pub boards: Vec<ProgramBoard>,
    pub results: HashSet<usize>,
}

impl Picture {
    /// Also gives each node its cell, its parent and its fate. The memory of `naming` is that of the
    /// search's first step.
    pub fn of(naming: Naming<'_>, followed: &Followed, trace: &mut Trace) -> Self {
        let program = naming.program;
        let memory = naming.writer.memory;
        trace.count_children();
        let touches = touches::find(memory, program, trace);
        let mut grid = Grid::choose(memory, trace, touches, !program.sites.is_empty());
        if let Some(grid) = &mut grid {
            grid.find_mazes(memory, trace);
            let cells = pairing::cells(naming, trace, &grid.touches, grid.size);
            trace.nodes.iter_mut().zip(cells).for_each(|(node, cell)| node.cell = cell);
        }
        let discipline = match *followed {
            Followed::Calls { .. } => {
                Discipline { container: ContainerKind::Stack, holds_route: true }
            }
            Followed::Container { is_used_in_recursion, .. } => {
                trace.link_entries(program, is_used_in_recursion)
            }
        };
        if let Some(grid) = &mut grid {
            grid.find_walls(memory, trace);
        }

        let finder = Finder { naming, followed, trace, grid: grid.as_ref() };
        let boards = finder.find();
        let is_results =
            |&index: &usize| trace.variables[index].changes > 0 && finder.collects_results(index);
        let results: HashSet<usize> = (0..trace.variables.len()).filter(is_results).collect();
        // A table of remembered answers is filled in everywhere, so it does not show a find.
        let lists =
            boards.iter().filter(|board| board.form != Form::Map && board.form != Form::Grid);
        let lists = lists.filter_map(|board| board.variable);
        let lists = lists
            .filter(|index| results.contains(index) && trace.variables[*index].is_resized)
            .collect();
        trace.decide_fates(followed, discipline, &lists);
        Self { discipline, grid, boards, results }
    }
}
