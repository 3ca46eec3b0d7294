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
use super::draft::DEAD;
use super::hands::HAND_BITS;
use super::pace::Pace;
use super::plan::Plan;
use super::split::{self, Teams};
use super::team::{End, Moves, Nodes};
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

/// The cells of a layer in which each team has so many cards left, row after row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    /// The place of its first cell in the layer.
    first: usize,
    pub height: usize,
    pub width: usize,
}

impl Block {
    /// The places of a row's cells. `None` for `DEAD`, and in a block with no cells.
    #[inline(always)]
    pub fn row(self, row: u32) -> Option<Range<usize>> {
        let row = row as usize;
        (row < self.height).then(|| self.cells_of(row))
    }

    /// The same, for a row that the block has.
    #[inline(always)]
    pub fn cells_of(self, row: usize) -> Range<usize> {
        let start = self.first + row * self.width;
        start..start + self.width
    }
}

/// One state of a layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    /// How many cards the rows' team has left, which says in which block it is.
    left: usize,
    row: u32,
    column: u32,
    /// Its place in the layer.
    pub place: usize,
}

/// One way to deal a layer's card.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The hand that takes it.
    pub hand: usize,
    pub target: Cell,
}

/// The ways from one block into the next layer.
#[derive(Clone, Copy)]
pub(super) struct Crossing<'a> {
    pub from: Block,
    pub rows: Moves<'a>,
    pub columns: Moves<'a>,
    /// The block that they lead to if a hand of the rows takes the card.
    pub by_rows: Block,
    /// The same for a hand of the columns.
    pub by_columns: Block,
}

impl Graph {
    /// `None` if it is plain that no deal fits. Otherwise there may still be none.
    pub fn build(plan: &Plan, budget: &Budget) -> Result<Option<Self>, Refusal> {
        let Some(automata) = Automaton::of_each(&plan.hands, &plan.order, budget)? else { return Ok(None) };
        let spent = automata.iter().map(Automaton::bytes).sum();
        let route = Route { automata: &automata, cards: plan.order.len(), walked: plan.walked, budget };
        let teams = split::choose(route, plan.estimate, spent)?;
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
                self.blocks.push(Block { first: cells, height: if width == 0 { 0 } else { height }, width });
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

    /// The ways out of each block that has cells.
    pub fn crossings(&self, depth: usize) -> impl Iterator<Item = Crossing<'_>> {
        let with_cells = self.blocks(depth).iter().enumerate().filter(|(_, block)| block.height > 0);
        with_cells.map(move |(left, _)| self.crossing(depth, left))
    }

    #[inline(always)]
    fn crossing(&self, depth: usize, left: usize) -> Crossing<'_> {
        let next = self.blocks(depth + 1);
        Crossing {
            from: self.blocks(depth)[left],
            rows: self.teams.rows.layers[depth].moves(left),
            columns: self.teams.columns.layers[depth].moves(self.cards - depth - left),
            by_rows: next.get(left.wrapping_sub(1)).copied().unwrap_or_default(),
            by_columns: next.get(left).copied().unwrap_or_default(),
        }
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
        let crossing = self.crossing(depth, cell.left);
        let row = crossing.rows.skips[cell.row as usize];
        if let Some(places) = crossing.by_columns.row(row) {
            for (hand, targets) in crossing.columns.takes() {
                let column = targets[cell.column as usize];
                if column == DEAD {
                    continue;
                }
                let target = Cell { left: cell.left, row, column, place: places.start + column as usize };
                if let Some(found) = look(Edge { hand, target }) {
                    return Some(found);
                }
            }
        }
        let column = crossing.columns.skips[cell.column as usize];
        if column == DEAD {
            return None;
        }
        for (hand, targets) in crossing.rows.takes() {
            let row = targets[cell.row as usize];
            let Some(places) = crossing.by_rows.row(row) else { continue };
            let target = Cell { left: cell.left - 1, row, column, place: places.start + column as usize };
            if let Some(found) = look(Edge { hand, target }) {
                return Some(found);
            }
        }
        None
    }

    /// Makes `edges` a list of the edges out of `cell`.
    pub fn list_edges(&self, depth: usize, cell: Cell, edges: &mut Vec<Edge>) {
        edges.clear();
        self.find_edge(depth, cell, |edge| {
            edges.push(edge);
            None::<()>
        });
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
