//! What is certain, and the odds of the rest.

use serde::Serialize;

use super::step::ClaimReport;
use super::{Asker, Deals, LikelyOdds, Named, Outcome};
use crate::advice::{Likely, Skill};
use crate::course::{Course, Phase};
use crate::game::Entry;
use crate::words::{Failure, Finding, Message, open_fact};
use crate::{CardSet, Holder, Odds, OpenFact, Player, Refusal};

/// The exact odds of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solved {
    /// How many deals fit.
    pub deals: Deals,
    /// By card and holder: in how many of them it is there.
    pub cards: Named<Named<Deals>>,
    /// How many envelopes are possible. Left out if none were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_count: Option<usize>,
    /// The likeliest envelopes, ties in deck order. Left out if none were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Envelope>>,
    /// The facts that the certain cards do not yet cover.
    pub open: Vec<OpenLine>,
    /// By player and number of cards: in how many deals they have so many. It has just the players whose
    /// hand size nobody noted, and is left out if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sizes: Option<Named<Named<Deals>>>,
    /// Which of them got an odd card, and which did not. Left out until some of that is certain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odd_cards: Option<Message>,
    /// How the game ended. Left out while it goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Message>,
    /// The odds by how people play. Left out unless they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub likely: Option<LikelyOdds>,
}

/// One possible envelope.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Envelope {
    /// Its cards.
    pub cards: Vec<String>,
    /// How many deals have it.
    pub deals: Deals,
}

/// Something like "Cy has one of these two".
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OpenLine {
    /// The line that said it.
    pub line: usize,
    /// The turn that the line is part of or follows.
    pub turn: usize,
    /// What is left of it, for people.
    pub text: String,
    /// The same as data.
    #[serde(flatten)]
    claim: ClaimReport,
}

impl OpenLine {
    /// Whom it is about.
    pub fn holder(&self) -> &str {
        &self.claim.holder
    }
}

impl Asker<'_> {
    /// The odds of every card, and the `top` likeliest envelopes.
    pub fn solve(&self, top: usize) -> Outcome<Solved> {
        self.solve_with(top, &|_| Ok(None))
    }

    /// The same, with the odds by how people play too. `rivals` is what is known of their skill.
    pub fn solve_likely(&self, top: usize, rivals: Option<Skill>) -> Outcome<Solved> {
        self.solve_with(top, &|odds| self.view().likely_of(&odds.census, rivals).map(Some))
    }

    fn solve_with(
        &self,
        top: usize,
        likely: &dyn Fn(&Odds) -> Result<Option<Likely>, Refusal>,
    ) -> Outcome<Solved> {
        let odds = match self.view().odds() {
            Ok(Some(odds)) => odds,
            Ok(None) => return self.outcome(Ok(None)),
            Err(refusal) => return self.outcome(Err(refusal)),
        };
        let envelopes = match (top > 0).then(|| odds.envelopes()).transpose() {
            Ok(envelopes) => envelopes,
            Err(refusal) => return self.unlisted(refusal, &odds),
        };
        let likely = match likely(&odds) {
            Ok(likely) => likely,
            Err(refusal) => return self.refused(refusal.into(), Some(odds.notepad())),
        };
        let named =
            |&(cards, deals): &(CardSet, u128)| Envelope { cards: self.names(cards), deals: Deals(deals) };
        Outcome::Answer(Solved {
            deals: Deals(odds.deals()),
            cards: self.grid(|card, holder| Deals(odds.count(card, holder))),
            solution_count: envelopes.as_ref().map(Vec::len),
            solutions: envelopes.map(|envelopes| envelopes.iter().take(top).map(named).collect()),
            open: odds.notepad().open_facts().iter().map(|fact| self.open_line(fact)).collect(),
            sizes: self.unnoted_sizes(&odds),
            odd_cards: self.odd_cards(&odds).as_ref().map(Message::of),
            ending: self.ending().as_ref().map(Message::of),
            likely: likely.map(|likely| self.likely_odds(&likely, top)),
        })
    }

    fn unnoted_players(&self) -> impl Iterator<Item = Player> {
        self.game().players().filter(|&player| self.game().noted_size(player).is_none())
    }

    fn unnoted_sizes(&self, odds: &Odds) -> Option<Named<Named<Deals>>> {
        let game = self.game();
        let sizes = game.size_range(self.unnoted_players().next()?);
        let labels: Vec<String> = sizes.clone().map(|size| size.to_string()).collect();
        let by_size = |player| {
            let deals = sizes.clone().map(|size| Deals(odds.count_with_size(player, size)));
            Named::new(labels.iter().map(String::as_str).zip(deals))
        };
        Some(Named::new(self.unnoted_players().map(|player| (game.name(player), by_size(player)))))
    }

    fn odd_cards(&self, odds: &Odds) -> Option<Finding> {
        let (fewer, more) = self.game().size_range(self.unnoted_players().next()?).into_inner();
        let sure_to_have = |size| -> Vec<String> {
            let players =
                self.unnoted_players().filter(|&player| odds.count_with_size(player, size) == odds.deals());
            players.map(|player| self.name(player)).collect()
        };
        let with = sure_to_have(more);
        let without = sure_to_have(fewer);
        (with.len() + without.len() > 0).then_some(Finding::OddCardsPlaced { with, without, size: more })
    }

    fn ending(&self) -> Option<Finding> {
        let game = self.game();
        // Most logs have nothing that could end a game, and need no course.
        let could_end = |entry: &Entry| {
            matches!(entry, Entry::Accuses { .. } | Entry::Resigns { .. } | Entry::Leaves { .. })
        };
        if !game.entries().any(|(_, entry)| could_end(entry)) {
            return None;
        }
        let course = Course::of(game);
        match course.winner() {
            Some(winner) => Some(Finding::GameWon { winner: self.name(winner) }),
            None => (course.phase() == Phase::Over).then_some(Finding::GameUnwon),
        }
    }

    /// The deals were counted, and their envelopes could not be listed.
    fn unlisted(&self, refusal: Refusal, odds: &Odds) -> Outcome<Solved> {
        let failure = match refusal.into() {
            Failure::MemoryLimit { megabytes } => Failure::MemoryLimitForEnvelopes { megabytes },
            other => other,
        };
        self.refused(failure, Some(odds.notepad()))
    }

    fn open_line(&self, fact: &OpenFact) -> OpenLine {
        let claim = self.claim(fact.holder, fact.cards, &fact.count);
        let holder = (fact.holder != Holder::Envelope).then_some(claim.holder.as_str());
        let text = open_fact(holder, claim.at_least, claim.at_most, &claim.cards);
        OpenLine { line: self.line(fact.event), turn: self.turn(fact.event), text, claim }
    }
}
