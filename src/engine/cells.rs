//! The parts of a layer's grid, and the edges between two layers.

use std::ops::Range;

use crate::Refusal;

/// How many cells of a pass take as long as one unit of a pace's work.
const CELLS_PER_UNIT: usize = 32;

/// The cells of a layer in which each team has so many cards left, row after row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    /// The place of its first cell in the layer.
    pub first: usize,
    /// How many cards the rows' team has left.
    pub left: usize,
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
    pub left: usize,
    pub row: u32,
    pub column: u32,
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

/// The edges out of one block on which one hand takes the card. Each row leads to a row, and each column to a
/// column, unless it is `DEAD`.
#[derive(Clone, Copy)]
pub(super) struct Crossing<'a> {
    pub hand: usize,
    pub from: Block,
    pub to: Block,
    pub rows: &'a [u32],
    pub columns: &'a [u32],
}

impl Crossing<'_> {
    /// What a pass over it takes, in a pace's units.
    pub fn work(&self) -> usize {
        1 + self.rows.len() * self.columns.len() / CELLS_PER_UNIT
    }

    /// Calls `visit` with the places at which each edge starts and ends, until it fails.
    #[inline(always)]
    pub fn visit_edges(
        self,
        mut visit: impl FnMut(usize, usize) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        for (row, &target) in self.rows.iter().enumerate() {
            let Some(targets) = self.to.row(target) else { continue };
            for (source, &column) in self.from.cells_of(row).zip(self.columns) {
                if let Some(target) = targets.clone().nth(column as usize) {
                    visit(source, target)?;
                }
            }
        }
        Ok(())
    }
}
