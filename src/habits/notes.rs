//! A notepad that is filled by single steps, as a careful player's is.
//!
//! It is filled millions of times, so it knows only the rules that suggestions need. Unlike the engine's marks
//! it goes on past a contradiction, since it is also tried on deals that a slip in the record would allow.

use crate::engine::{Marks, Position};
use crate::holder::MAX_HOLDERS;
use crate::{CardSet, Game, Holder};

/// A column for each holder: the players by seat, then any other places, and last the envelope.
#[derive(Clone, Copy, Debug)]
pub(super) struct Notes {
    has: [CardSet; MAX_HOLDERS],
    may: [CardSet; MAX_HOLDERS],
    envelope: usize,
}

/// What everyone knows at one moment.
#[derive(Clone, Debug)]
pub(crate) struct CommonNotes {
    notes: Notes,
    /// Columns, and cards of which each has at least one.
    shows: Vec<(usize, CardSet)>,
}

/// What holds throughout a game.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    holders: Vec<Holder>,
    /// By column but for the envelope: the fewest and the most cards.
    sizes: Vec<(u32, u32)>,
    /// The sets that the envelope is drawn from, each with the number of cards that it gives.
    pub parts: Vec<(CardSet, u32)>,
}

impl Sheet {
    pub fn new(game: &Game) -> Self {
        let places = [Holder::Table, Holder::Pile].into_iter().filter(|&place| game.size(place) > 0);
        let mut holders: Vec<Holder> = game.players().map(Holder::from).chain(places).collect();
        let sizes = holders.iter().map(|&holder| game.size_range(holder).into_inner()).collect();
        holders.push(Holder::Envelope);
        Self { holders, sizes, parts: game.rules().envelope_parts() }
    }

    /// `marks` are those of `known`.
    pub fn common(&self, known: &Position, marks: &Marks) -> CommonNotes {
        let blank = [CardSet::EMPTY; MAX_HOLDERS];
        let mut notes = Notes { has: blank, may: blank, envelope: self.holders.len() - 1 };
        for (column, &holder) in self.holders.iter().enumerate() {
            notes.has[column] = marks.has[holder];
            notes.may[column] = marks.may[holder];
        }
        let mut shows = Vec::new();
        for fact in known.facts().iter().filter_map(|fact| marks.remainder(fact)) {
            if let Holder::Player(player) = fact.holder()
                && fact.low() == 1
                && fact.high() == fact.cards().len()
            {
                shows.push((player.index(), fact.cards()));
            }
        }
        CommonNotes { notes, shows }
    }
}

impl CommonNotes {
    /// The notes of the player in `column`, who has `hand`.
    pub(super) fn with_hand(&self, column: usize, hand: CardSet) -> Notes {
        let mut notes = self.notes;
        notes.has[column] = hand;
        notes.may[column] = hand;
        notes
    }

    /// The cards that the holder in `column` may have.
    pub(super) fn may_have(&self, column: usize) -> CardSet {
        self.notes.may[column]
    }
}

impl Notes {
    pub fn tick(&mut self, column: usize, cards: CardSet) {
        self.has[column] |= cards;
        self.may[column] |= cards;
    }

    pub fn may_be_hidden(&self) -> CardSet {
        self.may[self.envelope]
    }

    /// Takes in what everyone knows by now, and makes every single step.
    pub fn catch_up(&mut self, common: &CommonNotes, sheet: &Sheet) {
        for column in 0..=self.envelope {
            self.has[column] |= common.notes.has[column] & self.may[column];
            self.may[column] &= common.notes.may[column] | self.has[column];
        }
        self.place_each_card_once();
        while self.apply_facts(common, sheet) | self.place_each_card_once() {}
    }

    /// Says whether that changed a mark.
    fn apply_facts(&mut self, common: &CommonNotes, sheet: &Sheet) -> bool {
        let mut changed = false;
        for &(column, cards) in &common.shows {
            let possible = cards & self.may[column];
            if !possible.has_several() && !possible.is_subset(self.has[column]) {
                self.has[column] |= possible;
                changed = true;
            }
        }
        for (column, &(fewest, most)) in sheet.sizes.iter().enumerate() {
            changed |= self.apply_count(column, self.may[column], fewest, most);
        }
        for &(part, count) in &sheet.parts {
            changed |= self.apply_count(self.envelope, part, count, count);
        }
        changed
    }

    #[inline]
    fn apply_count(&mut self, column: usize, cards: CardSet, fewest: u32, most: u32) -> bool {
        let open = cards & (self.may[column] - self.has[column]);
        if open.is_empty() {
            return false;
        }
        if (cards & self.has[column]).len() >= most {
            self.may[column] -= open;
        } else if (cards & self.may[column]).len() <= fewest {
            self.has[column] |= open;
        } else {
            return false;
        }
        true
    }

    fn place_each_card_once(&mut self) -> bool {
        let columns = 0..=self.envelope;
        let mut placed = CardSet::EMPTY;
        let mut possible = CardSet::EMPTY;
        let mut contested = CardSet::EMPTY;
        for column in columns.clone() {
            placed |= self.has[column];
            contested |= possible & self.may[column];
            possible |= self.may[column];
        }
        let mut settled = CardSet::EMPTY;
        for column in columns {
            let open = self.may[column] - self.has[column];
            self.may[column] -= open & placed;
            self.has[column] |= open - contested - placed;
            settled |= open & (placed | (open - contested));
        }
        !settled.is_empty()
    }
}
