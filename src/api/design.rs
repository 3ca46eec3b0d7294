//! An own deck as plain data, made into the header lines that define its game.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::rules::Cards;
use crate::game::checked_name;
use crate::holder::MAX_PLAYERS;
use crate::rejection::Rejection;
use crate::words::{Failure, NameCause};
use crate::{
    Answering, Card, CardSet, Deck, Hidden, NamedSet, Problem, ReadError, Rulebook, Rules, SetupError,
};

/// New cards for a game, whose other rules stay.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct DeckDesign {
    title: String,
    kinds: Vec<Cards>,
    #[serde(default)]
    groups: Vec<Cards>,
    /// New names by the old ones, so that printed question cards can follow them.
    #[serde(default)]
    renamed: BTreeMap<String, String>,
    /// How many cards the envelope holds; null for one of each kind.
    hidden: Option<u32>,
    #[serde(default)]
    everyone_shows: bool,
}

impl DeckDesign {
    /// The header lines of this deck, played as `base` is.
    pub fn header(&self, base: &Rules) -> Result<String, Rejection> {
        let deck = self.deck()?;
        let mut rules = base.clone();
        Arc::make_mut(&mut rules.turns).question_cards = self.question_cards(base, &deck).into();
        rules.name = None;
        rules.about = checked_name(&self.title).map_err(unreadable)?;
        rules.board = base.board_with(deck.rooms());
        rules.deck = Arc::new(deck);
        rules.hidden = self.hidden.map_or(Hidden::OneOfEach, Hidden::Any);
        rules.answering = self.answering(base);
        // The box's most players goes with the box's cards.
        rules.seats = *base.seats.start()..=MAX_PLAYERS;

        let hidden = rules.envelope_size();
        let cards = rules.deck.cards().len();
        if hidden == 0 || hidden >= cards {
            return Err(SetupError::Hidden { hidden, cards }.into());
        }
        let header = rules.header_lines().join("\n");
        let read_back = Rulebook::parse(&header)?.rules;
        if read_back.deck == rules.deck { Ok(header) } else { Err(Failure::Unwritable.into()) }
    }

    fn answering(&self, base: &Rules) -> Answering {
        if self.everyone_shows {
            Answering::Everyone
        } else if base.answering == Answering::BothSides {
            Answering::BothSides
        } else {
            Answering::First
        }
    }

    fn deck(&self) -> Result<Deck, ReadError> {
        let mut deck = Deck::default();
        let refused = |error: crate::DeckError| {
            let is_limit = error.is_limit();
            ReadError::from(Problem::new(error).limit_if(is_limit))
        };
        for kind in &self.kinds {
            deck.add_kind(&kind.name, &kind.cards).map_err(refused)?;
        }
        for group in &self.groups {
            let card = |name: &String| {
                let unknown = || unreadable(NameCause::UnknownCard { typed: crate::printable(name) });
                deck.card(name).ok_or_else(unknown)
            };
            let cards = group.cards.iter().map(card).collect::<Result<CardSet, _>>()?;
            deck.add_group(&group.name, cards).map_err(refused)?;
        }
        Ok(deck)
    }

    /// Those of `base` whose cards are all still there.
    fn question_cards(&self, base: &Rules, deck: &Deck) -> Vec<NamedSet> {
        let successor = |card: Card| {
            let old_name = base.deck().name(card);
            deck.card(self.renamed.get(old_name).map_or(old_name, String::as_str))
        };
        let mut kept = Vec::new();
        for question in base.turns.question_cards.iter() {
            let Some(cards) = question.cards().iter().map(successor).collect::<Option<CardSet>>() else {
                continue;
            };
            let names = deck.names(cards);
            let is_as_printed = names == base.deck().names(question.cards());
            kept.push(NamedSet::new(
                if is_as_printed { question.name().into() } else { names.join(", ") },
                cards,
            ));
        }
        kept
    }
}

fn unreadable(cause: impl Into<crate::words::Cause>) -> ReadError {
    Problem::new(cause.into()).into()
}
