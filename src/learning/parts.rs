//! The parts of an observation, and their shapes.
//!
//! A trained policy depends on all of this. So a change here, or in what is written, needs a new version in the
//! names of the Python environments.

use super::ArenaOptions;
use crate::simulate::Table;
use crate::state::Travel;

/// What a seat can be asked to decide, in the order of [`Part::Decision`].
#[derive(Clone, Copy)]
pub(super) enum Decision {
    Turn,
    AfterRoll,
    Show,
    MayAccuse,
    MustAccuse,
}

const DECISIONS: usize = Decision::MustAccuse as usize + 1;

/// docs/environments.md says what each holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Has,
    Lacks,
    Clues,
    Asked,
    Shown,
    Suggestion,
    Suggester,
    Actor,
    Decision,
    Seat,
    Out,
    Turns,
    Pawns,
    Steps,
    MayStay,
    Roll,
    Offers,
    Spent,
    Chips,
    History,
    Odds,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    List(usize),
    Grid { rows: usize, columns: usize },
}

impl Shape {
    pub fn size(self) -> usize {
        match self {
            Self::List(length) => length,
            Self::Grid { rows, columns } => rows * columns,
        }
    }

    pub fn lengths(self) -> Vec<usize> {
        match self {
            Self::List(length) => vec![length],
            Self::Grid { rows, columns } => vec![rows, columns],
        }
    }
}

impl Part {
    /// Those of a table at which so many `places` other than the players have cards.
    pub fn of(table: &Table, places: usize, options: ArenaOptions) -> Vec<(Self, Shape)> {
        let layout = &table.layout;
        let rules = layout.rules();
        let players = layout.players();
        let cards = rules.deck().cards().len() as usize;
        let grid = |rows, columns| Shape::Grid { rows, columns };
        let by_holder = grid(players + places, cards);
        let by_player = grid(players, cards);
        let on_board = table.travel == Travel::OnBoard;
        let suggests = rules.has_suggestions();
        let offers = layout.different_offers().len();
        let takers = if rules.turns.offer_in_hand { players } else { 1 };
        let has_chips = rules.turns.chips.is_some();
        let parts = [
            (true, Self::Has, by_holder),
            (true, Self::Lacks, by_holder),
            (true, Self::Clues, by_holder),
            (true, Self::Asked, by_player),
            (true, Self::Shown, by_player),
            (suggests, Self::Suggestion, Shape::List(cards)),
            (suggests, Self::Suggester, Shape::List(players)),
            (true, Self::Actor, Shape::List(players)),
            (true, Self::Decision, Shape::List(DECISIONS)),
            (true, Self::Seat, Shape::List(players)),
            (true, Self::Out, Shape::List(players)),
            (true, Self::Turns, Shape::List(1)),
            (on_board, Self::Pawns, by_player),
            (on_board, Self::Steps, grid(players, layout.rooms().len() as usize)),
            (on_board, Self::MayStay, Shape::List(players)),
            (on_board, Self::Roll, Shape::List(1)),
            (offers > 0, Self::Offers, grid(takers, offers)),
            (offers > 0 && has_chips, Self::Spent, Shape::List(offers)),
            (has_chips, Self::Chips, Shape::List(1)),
            (options.history > 0, Self::History, grid(options.history, cards + 3 * players)),
            (options.odds, Self::Odds, by_holder),
        ];
        parts.into_iter().filter_map(|(is_used, part, shape)| is_used.then_some((part, shape))).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Has => "has",
            Self::Lacks => "lacks",
            Self::Clues => "clues",
            Self::Asked => "asked",
            Self::Shown => "shown",
            Self::Suggestion => "suggestion",
            Self::Suggester => "suggester",
            Self::Actor => "actor",
            Self::Decision => "decision",
            Self::Seat => "seat",
            Self::Out => "out",
            Self::Turns => "turns",
            Self::Pawns => "pawns",
            Self::Steps => "steps",
            Self::MayStay => "may_stay",
            Self::Roll => "roll",
            Self::Offers => "offers",
            Self::Spent => "spent",
            Self::Chips => "chips",
            Self::History => "history",
            Self::Odds => "odds",
        }
    }
}
