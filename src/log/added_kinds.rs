//! A `cards` line with a new name adds a kind to a built-in game. It is often meant to replace one.

use super::header::{Header, HeaderLine, Key};
use super::source::split;
use crate::game::Entry;
use crate::text::Problem;
use crate::words::{Cause, EventCause, Fix, NameCause, Note, SetupCause};
use crate::{Deck, Game, NamedSet, Rules};

/// The first line that adds a kind, and the built-in game that it adds to.
pub(super) struct AddedKind<'h> {
    line: &'h HeaderLine<'h>,
    base: Rules,
}

impl<'h> AddedKind<'h> {
    pub fn of(header: &'h Header) -> Option<Self> {
        header.get(Key::Cards)?;
        let game = header.get(Key::Game)?;
        let base = Rules::built_in(game.line.typed(game.value()))?;
        let line =
            header.all(Key::Cards).find(|line| base.deck().kind_named(line.typed_subject()).is_none())?;
        Some(Self { line, base })
    }

    /// `problem`, with the way to replace a kind as its help if the added one may have caused it.
    pub fn explain(&self, problem: Problem) -> Problem {
        let deck = self.base.deck();
        let meant = match problem.cause() {
            Cause::Event(EventCause::NotOneOfEach { kinds }) => {
                let missing = kinds.iter().filter(|wrong| wrong.count == 0);
                missing
                    .filter_map(|wrong| deck.kind_named(&wrong.kind))
                    .map(|kind| &deck.kinds()[kind])
                    .next_back()
            }
            Cause::Name(NameCause::NameTaken { name }) => {
                deck.card(name).and_then(|card| deck.kinds().iter().find(|kind| kind.cards().contains(card)))
            }
            Cause::Setup(SetupCause::SizesDoNotAddUp { .. } | SetupCause::HandOfWrongSize { .. }) => {
                self.likeliest_meant(deck)
            }
            _ => None,
        };
        problem.maybe_help(meant.map(|kind| self.fix(kind)))
    }

    /// Once a turn has named a card of each kind, the new one is surely meant.
    pub fn note(&self, game: &Game) -> Option<Problem> {
        let deck = self.base.deck();
        if game.entries().any(|(_, entry)| matches!(entry, Entry::Suggests { .. } | Entry::Accuses { .. })) {
            return None;
        }
        let kinds = deck.kinds().iter().map(|kind| kind.name().to_owned()).collect();
        let note = Note::KindAdded { kind: self.name(), kinds };
        Some(self.line.key_problem(note).help(self.fix(self.likeliest_meant(deck)?)))
    }

    fn name(&self) -> String {
        self.line.line.excerpt(self.line.subject())
    }

    fn fix(&self, meant: &NamedSet) -> Fix {
        Fix::ReplaceKind { added: self.name(), kind: meant.name().into() }
    }

    /// The kind that is nearest in size.
    fn likeliest_meant<'d>(&self, deck: &'d Deck) -> Option<&'d NamedSet> {
        let size = split(self.line.value(), ",").count();
        deck.kinds().iter().min_by_key(|kind| size.abs_diff(kind.cards().len() as usize))
    }
}
