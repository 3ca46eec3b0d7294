//! The product of all holders' automata, as a grid for each layer.
//!
//! The hands form two teams. A state of the graph is a cell, whose row is a state of one team and whose column is
//! a state of the other. The cards that the two have yet to take must add up, so a layer is a few blocks of cells.
//! Most cells of a real game are on the path of some deal. So none is ever looked up, and no edge is stored.
//!
//! Invariant: paths from the first layer to the last match, one to one, the ways to deal the walked cards that
//! leave every holder able to finish its hand. A cell may be on no such path.

use std::ops::Range;

use super::automaton::Automaton;
use super::cells::{Block, Cell, Crossing, Edge};
use super::hands::HAND_BITS;
use super::pace::Pace;
use super::plan::Plan;
use super::split::{Split, Teams};
use super::team::{End, Nodes};
use super::walk::Route;
use crate::{Budget, Refusal};

#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// One for each of the plan's hands, so the envelope's is last.
    pub automata: Vec<Automaton>,
    teams: Teams,
    /// How many cards are undecided.
    cards: usize,
    /// Layer by layer, a block for each number of cards that the rows have left, from 0 up.
    blocks: Vec<Block>,
    /// One before each walked card, and one after the last.
    layers: Vec<Grid>,
    /// The memory that this takes.
    pub bytes: usize,
}

#[derive(Clone, Debug)]
struct Grid {
    /// Its part of [`Graph::blocks`].
    blocks: Range<usize>,
    cells: usize,
}

impl Graph {
    /// What `work` makes of the plan's graph, which may have no path. `None` if it is plain that no deal fits.
    ///
    /// Where a few hands have many facts about the same cards, most cells of two teams cannot be reached. So if
    /// those take too much memory, one team may not.
    pub fn work_on<T>(
        plan: &Plan,
        budget: &Budget,
        work: impl Fn(Self) -> Result<Option<T>, Refusal>,
    ) -> Result<Option<T>, Refusal> {
        let attempt = |split| Self::build(plan, split, budget)?.map_or(Ok(None), &work);
        if plan.estimate < budget.tuning.two_teams_from {
            return attempt(Split::Not);
        }
        match attempt(Split::InHalves) {
            Err(Refusal::Memory(_)) => attempt(Split::Not),
            outcome => outcome,
        }
    }

    fn build(plan: &Plan, split: Split, budget: &Budget) -> Result<Option<Self>, Refusal> {
        let Some(automata) = Automaton::of_each(plan, budget)? else { return Ok(None) };
        let spent = automata.iter().map(Automaton::bytes).sum();
        let route = Route { automata: &automata, cards: plan.order.len(), walked: plan.walked, budget };
        let teams = Teams::new(route, split, spent)?;
        let bytes = spent + teams.bytes();
        let mut graph =
            Self { automata, teams, cards: plan.order.len(), blocks: Vec::new(), layers: Vec::new(), bytes };
        graph.lay_out();
        Ok(graph.layers.iter().all(|layer| layer.cells > 0).then_some(graph))
    }

    fn lay_out(&mut self) {
        self.blocks.reserve(self.teams.rows.layers.iter().map(|layer| layer.groups()).sum());
        self.layers.reserve(self.teams.rows.layers.len());
        for depth in 0..self.teams.rows.layers.len() {
            let first_block = self.blocks.len();
            let mut cells = 0;
            for (height, width) in self.teams.block_sizes(depth, self.cards) {
                self.blocks.push(Block {
                    first: cells,
                    left: self.blocks.len() - first_block,
                    height: if width == 0 { 0 } else { height },
                    width,
                });
                cells += height * width;
            }
            self.layers.push(Grid { blocks: first_block..self.blocks.len(), cells });
        }
    }

    /// How many cards the graph walks.
    pub fn walked(&self) -> usize {
        self.layers.len() - 1
    }

    /// How many cells there are before the card at `depth`.
    pub fn cells(&self, depth: usize) -> usize {
        self.layers[depth].cells
    }

    pub fn all_cells(&self) -> usize {
        self.layers.iter().map(|layer| layer.cells).sum()
    }

    /// The cells of the largest layer.
    pub fn most_cells(&self) -> usize {
        self.layers.iter().map(|layer| layer.cells).max().unwrap_or(0)
    }

    /// The place at which the row with the layer's middle cell starts.
    pub fn middle(&self, depth: usize) -> usize {
        let half = self.cells(depth) / 2;
        let block = self.blocks(depth).iter().rfind(|block| block.height > 0 && block.first <= half);
        block.map_or(0, |block| half - (half - block.first) % block.width)
    }

    fn blocks(&self, depth: usize) -> &[Block] {
        &self.blocks[self.layers[depth].blocks.clone()]
    }

    /// Calls `visit` with every crossing of the layer at `depth`, until it fails.
    #[inline(always)]
    pub fn visit_crossings(
        &self,
        depth: usize,
        mut visit: impl FnMut(Crossing) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        for (left, block) in self.blocks(depth).iter().enumerate() {
            if block.height > 0
                && let Some(refusal) = self.find_crossing(depth, left, |crossing| visit(crossing).err())
            {
                return Err(refusal);
            }
        }
        Ok(())
    }

    /// The first answer that `look` gives, as it is shown each crossing out of one block.
    #[inline(always)]
    fn find_crossing<T>(
        &self,
        depth: usize,
        left: usize,
        mut look: impl FnMut(Crossing) -> Option<T>,
    ) -> Option<T> {
        let from = self.blocks(depth)[left];
        let next = self.blocks(depth + 1);
        let rows = self.teams.rows.layers[depth].moves(left);
        let columns = self.teams.columns.layers[depth].moves(self.cards - depth - left);
        if let Some(&to) = next.get(left).filter(|to| to.height > 0) {
            for (hand, targets) in columns.takes() {
                if let Some(found) = look(Crossing { hand, from, to, rows: rows.skips, columns: targets }) {
                    return Some(found);
                }
            }
        }
        let &to = next.get(left.checked_sub(1)?).filter(|to| to.height > 0)?;
        for (hand, targets) in rows.takes() {
            if let Some(found) = look(Crossing { hand, from, to, rows: targets, columns: columns.skips }) {
                return Some(found);
            }
        }
        None
    }

    /// Every cell before the card at `depth`, in the order of their places.
    pub fn each_cell(&self, depth: usize) -> impl Iterator<Item = Cell> {
        self.blocks(depth).iter().enumerate().flat_map(|(left, &block)| {
            (0..block.height).flat_map(move |row| {
                let places = (0..).zip(block.cells_of(row));
                places.map(move |(column, place)| Cell { left, row: row as u32, column, place })
            })
        })
    }

    /// The first answer that `look` gives, as it is shown each edge out of `cell`.
    #[inline(always)]
    pub fn find_edge<T>(
        &self,
        depth: usize,
        cell: Cell,
        mut look: impl FnMut(Edge) -> Option<T>,
    ) -> Option<T> {
        self.find_crossing(depth, cell.left, |crossing| {
            let row = crossing.rows[cell.row as usize];
            let column = crossing.columns[cell.column as usize];
            let place = crossing.to.row(row)?.nth(column as usize)?;
            look(Edge { hand: crossing.hand, target: Cell { left: crossing.to.left, row, column, place } })
        })
    }

    /// Follows a path down, always into the first cell that `enters` accepts at its depth, and gives the last
    /// cell. `takes` is told each depth with the hand that takes its card. `None` if the path ends early.
    #[inline(always)]
    pub fn descend(
        &self,
        mut enters: impl FnMut(usize, Cell) -> bool,
        mut takes: impl FnMut(usize, usize),
    ) -> Option<Cell> {
        let mut cell = self.each_cell(0).find(|&root| enters(0, root))?;
        for depth in 0..self.walked() {
            let edge = self.find_edge(depth, cell, |edge| enters(depth + 1, edge.target).then_some(edge))?;
            takes(depth, edge.hand);
            cell = edge.target;
        }
        Some(cell)
    }

    /// The node of each hand in a cell of the first or the last layer.
    pub fn nodes(&self, end: End, cell: Cell) -> Nodes {
        let depth = match end {
            End::First => 0,
            End::Last => self.walked(),
        };
        let Teams { rows, columns } = &self.teams;
        let row = rows.layers[depth].group(cell.left).start + cell.row as usize;
        let column = columns.layers[depth].group(self.cards - depth - cell.left).start + cell.column as usize;
        let mut nodes = [0; HAND_BITS];
        rows.write_nodes(end, row, &mut nodes);
        columns.write_nodes(end, column, &mut nodes);
        nodes
    }

    /// Calls `visit` with the place and the nodes of each cell of the last layer, in order.
    #[inline(always)]
    pub fn visit_last_cells(
        &self,
        pace: &mut Pace,
        mut visit: impl FnMut(usize, &Nodes),
    ) -> Result<(), Refusal> {
        let depth = self.walked();
        let Teams { rows, columns } = &self.teams;
        let mut nodes = [0; HAND_BITS];
        let mut place = 0;
        for left in 0..self.blocks(depth).len() {
            let with_rows = columns.layers[depth].group(self.cards - depth - left);
            for row in rows.layers[depth].group(left) {
                rows.write_nodes(End::Last, row, &mut nodes);
                for column in with_rows.clone() {
                    pace.work(1)?;
                    columns.write_nodes(End::Last, column, &mut nodes);
                    visit(place, &nodes);
                    place += 1;
                }
            }
        }
        Ok(())
    }

    /// The envelope's place among the hands, which is also the number of other hands.
    pub fn envelope_hand(&self) -> usize {
        self.automata.len() - 1
    }

    pub fn envelope(&self) -> &Automaton {
        &self.automata[self.envelope_hand()]
    }
}
