//! The odds by how people play, as plain data.

use serde::Serialize;

use super::{Asker, Named};
use crate::CardSet;
use crate::advice::{Likely, Sign, Tell};
use crate::words::{Message, Reading, Shift};

/// The sharpness from which a table is called sharp, and below which casual.
const SHARP: f64 = 0.75;
const CASUAL: f64 = 0.3;

/// Estimates that also weigh how the players asked and showed. A chance is 0 or 1 only where it is so in
/// every deal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LikelyOdds {
    /// By card and holder: the chance that it is there.
    pub cards: Named<Named<f64>>,
    /// The likeliest envelopes.
    pub solutions: Vec<LikelyEnvelope>,
    /// Two standard errors of the sampling, for the chance in which they are largest.
    pub error: f64,
    /// Null where there is nothing to read, so that these are the exact odds.
    pub reading: Option<PlayReading>,
}

/// One possible envelope.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LikelyEnvelope {
    /// Its cards.
    pub cards: Vec<String>,
    /// The chance that it is the one.
    pub chance: f64,
}

/// What was read in the way that people played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayReading {
    /// The card whose chance it moves most, and why.
    pub tell: Message,
    /// How well they seem to keep notes. Only suggestions show that, so without them it is null and the next
    /// two are empty.
    pub skill: Option<Message>,
    /// By player whose hand is not known: the chance that they make use of the others' turns.
    pub sharpness: Named<f64>,
    /// Likewise: the chance that they win on their next turn, if they get it.
    pub wins_next: Named<f64>,
}

impl Asker<'_> {
    pub(super) fn likely_odds(&self, likely: &Likely, top: usize) -> LikelyOdds {
        let named = |&(cards, chance): &(CardSet, f64)| LikelyEnvelope { cards: self.names(cards), chance };
        LikelyOdds {
            cards: self.grid(|card, holder| likely.chance(card, holder)),
            solutions: likely.envelopes().iter().take(top).map(named).collect(),
            error: likely.error(),
            reading: self.play_reading(likely),
        }
    }

    pub(super) fn play_reading(&self, likely: &Likely) -> Option<PlayReading> {
        let reading = likely.reading.as_ref()?;
        let skill = |sharpness| match sharpness {
            SHARP.. => Reading::SeemSharp,
            ..CASUAL => Reading::SeemCasual,
            _ => Reading::SkillUnclear,
        };
        let players = Named::new(reading.players.iter().map(|one| (self.game().name(one.player), one)));
        Some(PlayReading {
            tell: Message::of(&reading.tell.as_ref().map_or(Reading::NoTell, |tell| self.told(tell))),
            skill: reading.sharpness.map(|sharpness| Message::of(&skill(sharpness))),
            sharpness: players.map(|one| one.sharpness),
            wins_next: players.map(|one| one.wins_next),
        })
    }

    fn told(&self, tell: &Tell) -> Reading {
        let shift = Shift {
            players: tell.players.iter().map(|&player| self.name(player)).collect(),
            card: self.game().deck().name(tell.card).into(),
            exact: tell.exact,
            likely: tell.likely,
        };
        match tell.sign {
            Sign::KeepsAsking => Reading::KeepsAsking(shift),
            Sign::HasAsked => Reading::HasAsked(shift),
            Sign::HasDropped => Reading::HasDropped(shift),
        }
    }
}
