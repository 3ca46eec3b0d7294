//! Chooses the two teams, which decides the work and never the answer.

use super::automaton::Automaton;
use super::hands::Hands;
use super::team::Team;
use super::walk::Route;
use crate::Refusal;

/// A row takes a while to start, so long rows are worth a larger team to build.
const COLUMNS_PER_ROW: f32 = 6.0;
/// The least that counting takes for each cell.
const LEAST_BYTES_PER_CELL: usize = size_of::<u32>();

#[derive(Clone, Copy)]
pub(super) enum Split {
    /// Each team has about the square root of the graph's states.
    InHalves,
    /// The columns have every hand, so there is one row, and each of its cells can be reached.
    Not,
}

#[derive(Clone, Debug)]
pub(super) struct Teams {
    pub rows: Team,
    pub columns: Team,
}

impl Teams {
    /// `spent` is the memory already in use.
    pub fn new(route: Route, split: Split, spent: usize) -> Result<Self, Refusal> {
        let columns = match split {
            Split::InHalves => larger_half(route.automata),
            Split::Not => Hands::first_n(route.automata.len()),
        };
        let rows = route.team(Hands::first_n(route.automata.len()).without(columns), spent)?;
        let columns = route.team(columns, spent + rows.bytes)?;
        let teams = Self { rows, columns };
        let least_bytes = teams.cells(route).saturating_mul(LEAST_BYTES_PER_CELL);
        route.budget.afford(least_bytes.saturating_add(spent + teams.bytes()))?;
        Ok(teams)
    }

    pub fn bytes(&self) -> usize {
        self.rows.bytes + self.columns.bytes
    }

    /// For each number of cards that the rows have left, from 0 up, how many rows and columns go together.
    /// `cards` is the number of undecided cards.
    pub fn block_sizes(&self, depth: usize, cards: usize) -> impl Iterator<Item = (usize, usize)> {
        let rows = &self.rows.layers[depth];
        let columns = &self.columns.layers[depth];
        let lefts = 0..rows.groups().min(cards - depth + 1);
        lefts.map(move |left| (rows.group(left).len(), columns.group(cards - depth - left).len()))
    }

    fn cells(&self, route: Route) -> usize {
        let blocks = (0..=route.walked).flat_map(|depth| self.block_sizes(depth, route.cards));
        blocks.map(|(height, width)| height.saturating_mul(width)).fold(0, usize::saturating_add)
    }
}

/// The widest hands, which together have somewhat more states than the rest.
fn larger_half(automata: &[Automaton]) -> Hands {
    let width = |hand: usize| automata[hand].mean_width();
    let states = |hands: Hands| hands.map(width).product::<f32>();
    let mut rest = Hands::first_n(automata.len());
    let mut half = Hands::default();
    while let Some(widest) = rest.max_by(|&one, &other| width(one).total_cmp(&width(other))) {
        let others = rest.without(Hands::default().with(widest));
        if states(half) > COLUMNS_PER_ROW * states(others) {
            break;
        }
        half = half.with(widest);
        rest = others;
    }
    half
}
