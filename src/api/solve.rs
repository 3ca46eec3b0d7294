//! What is certain, and the odds of the rest.

use serde::Serialize;

use super::{Asker, Deals, Named, Outcome};
use crate::text::listed;
use crate::{Holder, OpenFact};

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
    /// What is left of it, for people.
    pub text: String,
}

impl Asker<'_> {
    /// The odds of every card, and the `top` likeliest envelopes.
    pub fn solve(&self, top: usize) -> Outcome<Solved> {
        let odds = match self.view.odds() {
            Ok(Some(odds)) => odds,
            other => return self.outcome(other.map(|_| None)),
        };
        let envelopes = match (top > 0).then(|| odds.envelopes()).transpose() {
            Ok(envelopes) => envelopes,
            Err(refusal) => {
                let mut report = self.refused(refusal, Some(odds.notepad()));
                report.error += " to list its envelopes; with `top` at 0 the odds of single cards fit";
                return Outcome::Refused(Box::new(report));
            }
        };
        let named = |&(cards, deals): &_| Envelope { cards: self.names(cards), deals: Deals(deals) };
        let open = |fact: &OpenFact| OpenLine { line: self.line(fact.event), text: self.open_text(fact) };
        Outcome::Answer(Solved {
            deals: Deals(odds.deals()),
            cards: self.grid(|card, holder| Deals(odds.count(card, holder))),
            solution_count: envelopes.as_ref().map(Vec::len),
            solutions: envelopes.map(|envelopes| envelopes.iter().take(top).map(named).collect()),
            open: odds.notepad().open_facts().iter().map(open).collect(),
        })
    }

    fn open_text(&self, fact: &OpenFact) -> String {
        let who =
            if fact.holder == Holder::Envelope { "The envelope" } else { self.game().name(fact.holder) };
        let (low, high, all) = (*fact.count.start(), *fact.count.end(), fact.cards.len());
        let amount = match (low, high) {
            _ if low == high => format!("exactly {low}"),
            _ if high == all => format!("at least {low}"),
            (0, _) => format!("at most {high}"),
            _ => format!("{low} to {high}"),
        };
        format!("{who} has {amount} of {}", listed(self.game().deck().names(fact.cards), "and"))
    }
}
