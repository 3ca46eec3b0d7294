//! Whether an event can be said at all in a game. Whether it can be true is the engine's question.

use super::{Answering, Count, Event, Game, Hidden, Reply};
use crate::text::{counted, listed};
use crate::{CardSet, Holder, Player};

/// Why an event makes no sense in its game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described by their variants")]
pub enum EventError {
    /// A player, a card or an event belongs to another game.
    #[error("this player, card or event is not of this game")]
    Foreign,
    /// It names no cards.
    #[error("this names no cards")]
    NoCards,
    /// It names the table or the pile, and there is none.
    #[error("this game has no cards face {}", if *.0 == Holder::Table { "up" } else { "down" })]
    NoSuchHolder(Holder),
    /// A suggestion or an accusation names cards that the envelope could not hold together.
    #[error("this names {found}, but the envelope holds {expected}")]
    #[non_exhaustive]
    NotAnEnvelope { found: String, expected: String },
    /// The count is more than the cards that it counts.
    #[error("the count cannot be more than the {} in question", counted(*most, "card"))]
    #[non_exhaustive]
    CountTooHigh { most: u32 },
    /// A player answers their own suggestion. `reply` counts from 0.
    #[error("{name} cannot answer their own suggestion")]
    #[non_exhaustive]
    OwnSuggestion { reply: usize, name: String },
    /// A player answers twice.
    #[error("{name} answers twice")]
    #[non_exhaustive]
    AnswersTwice { reply: usize, name: String },
    /// The card shown was not suggested.
    #[error("{card} was not suggested")]
    #[non_exhaustive]
    NotSuggested { reply: usize, card: String },
    /// A second player shows, where the first ends the suggestion.
    #[error("in this game only the first player who can, shows")]
    #[non_exhaustive]
    SecondShow { reply: usize },
    /// Somebody shows, and nobody does.
    #[error("this says both that nobody shows and that somebody does")]
    #[non_exhaustive]
    NobodyAndSomebody { reply: usize },
    /// A player shows cards to themselves.
    #[error("{0} cannot show cards to themselves")]
    ShowsSelf(String),
}

impl Game {
    pub(crate) fn check(&self, event: &Event) -> Result<(), EventError> {
        match event.cards() {
            Some(cards) if cards.is_empty() => return Err(EventError::NoCards),
            Some(cards) if !cards.is_subset(self.deck().cards()) => return Err(EventError::Foreign),
            _ => event.actor().map_or(Ok(()), |actor| self.check_holder(actor.into()))?,
        }
        match *event {
            Event::Suggests { asker, cards, ref replies } => {
                self.check_envelope(cards)?;
                (0..replies.len()).try_for_each(|reply| self.check_reply(asker, cards, replies, reply))
            }
            Event::Accuses { cards, .. } => self.check_envelope(cards),
            Event::Asks { asked, cards, count, .. } => self.check_count(asked.into(), cards, count),
            Event::Has { holder, cards, count } => self.check_count(holder, cards, count),
            Event::Shows { holder, viewer, .. } => self.check_glimpse(holder, viewer),
            Event::ShowsUnseen { count: 0, .. } => Err(EventError::NoCards),
            Event::ShowsUnseen { holder, viewer, count } => {
                self.check_glimpse(holder, viewer)?;
                let most = self.size(holder);
                if count > most { Err(EventError::CountTooHigh { most }) } else { Ok(()) }
            }
        }
    }

    fn check_holder(&self, holder: Holder) -> Result<(), EventError> {
        match holder {
            Holder::Player(player) if player.index() >= self.players().len() => Err(EventError::Foreign),
            Holder::Table | Holder::Pile if self.size(holder) == 0 => Err(EventError::NoSuchHolder(holder)),
            _ => Ok(()),
        }
    }

    fn check_count(&self, holder: Holder, cards: CardSet, count: Count) -> Result<(), EventError> {
        match count {
            Count::Exactly(count) if count > cards.len() => {
                Err(EventError::CountTooHigh { most: cards.len() })
            }
            _ => self.check_holder(holder),
        }
    }

    fn check_glimpse(&self, holder: Holder, viewer: Player) -> Result<(), EventError> {
        self.check_holder(holder).and(self.check_holder(viewer.into()))?;
        if holder == viewer.into() { Err(EventError::ShowsSelf(self.name(viewer).into())) } else { Ok(()) }
    }

    pub(crate) fn check_envelope(&self, cards: CardSet) -> Result<(), EventError> {
        let (found, expected) = match self.rules().hidden {
            Hidden::Any(size) if size == cards.len() => return Ok(()),
            Hidden::Any(size) => (counted(cards.len(), "card"), size.to_string()),
            Hidden::OneOfEach => {
                let wrong =
                    self.deck().kinds().iter().filter_map(|kind| match (kind.cards() & cards).len() {
                        0 => Some(format!("no {}", kind.name().to_lowercase())),
                        1 => None,
                        _ => Some(format!("more than one {}", kind.name().to_lowercase())),
                    });
                match listed(wrong, "and") {
                    found if found.is_empty() => return Ok(()),
                    found => (found, "one of each kind".into()),
                }
            }
        };
        Err(EventError::NotAnEnvelope { found, expected })
    }

    fn check_reply(
        &self,
        asker: Player,
        cards: CardSet,
        replies: &[Reply],
        reply: usize,
    ) -> Result<(), EventError> {
        let (this, earlier) = (replies[reply], &replies[..reply]);
        this.player().map_or(Ok(()), |player| self.check_holder(player.into()))?;
        let name = || this.player().map_or("nobody", |player| self.name(player)).to_owned();
        let shown_before = earlier.iter().any(|reply| reply.is_show());
        Err(match this {
            _ if this.player() == Some(asker) => EventError::OwnSuggestion { reply, name: name() },
            _ if earlier.iter().any(|other| other.player() == this.player()) => {
                EventError::AnswersTwice { reply, name: name() }
            }
            Reply::Shows(_, Some(card)) if !cards.contains(card) => {
                EventError::NotSuggested { reply, card: self.deck().name(card).into() }
            }
            Reply::Nobody if shown_before => EventError::NobodyAndSomebody { reply },
            Reply::Shows(..) if earlier.contains(&Reply::Nobody) => EventError::NobodyAndSomebody { reply },
            Reply::Shows(..) if shown_before && self.rules().answering == Answering::First => {
                EventError::SecondShow { reply }
            }
            _ => return Ok(()),
        })
    }
}
