//! Puts an argument into plain words.

mod grounds;
mod naming;
mod sums;

use crate::explain::{Argument, Case, Rule, Source, Step};
use crate::game::Timeline;
use crate::text::listed;
use crate::{EventId, Game};

impl Argument {
    /// A sentence or three for each step. They cite other steps counted from 1, and events as the lines
    /// that `line_of` gives. The wording may improve from one version to the next.
    pub fn in_words(&self, game: &Game, line_of: impl Fn(EventId) -> usize) -> Vec<String> {
        Words { game, citing: Citing::Lines(&line_of) }.steps(self)
    }

    /// The same, citing events by their turns, as people at a table do.
    pub fn by_turns(&self, game: &Game) -> Vec<String> {
        Words { game, citing: Citing::Turns(Timeline::of(game)) }.steps(self)
    }
}

/// Up to this many marks each get a sentence of their own.
const MOST_SEPARATE_MARKS: usize = 2;

enum Citing<'a> {
    Lines(&'a dyn Fn(EventId) -> usize),
    Turns(Timeline),
}

struct Words<'a> {
    game: &'a Game,
    citing: Citing<'a>,
}

impl Words<'_> {
    fn steps(&self, argument: &Argument) -> Vec<String> {
        let steps = &argument.steps;
        let in_words =
            |(place, step)| self.as_before(step, &steps[..place]).unwrap_or_else(|| self.step(step));
        steps.iter().enumerate().map(in_words).collect()
    }

    /// For a step that would repeat the many grounds of an earlier one, as when a full hand rules out card
    /// after card.
    fn as_before(&self, step: &Step, earlier: &[Step]) -> Option<String> {
        let claim = step.claim.as_ref().filter(|_| step.marks.len() > MOST_SEPARATE_MARKS)?;
        let is_alike = |other: &Step| {
            (other.depth, other.rule, &other.counts, &other.marks)
                == (0, step.rule, &step.counts, &step.marks)
        };
        let place = earlier.iter().position(is_alike)?;
        Some(format!(
            "For the same reason as in {}, {}.",
            self.source(Source::Step(place)),
            self.claim(claim)
        ))
    }

    fn step(&self, step: &Step) -> String {
        let claim = step.claim.as_ref().map(|claim| self.claim(claim));
        let clauses = match (step.rule, &claim) {
            (Rule::Suppose, Some(claim)) => vec![format!("suppose that {claim}")],
            (Rule::Refuted, Some(claim)) => {
                let supposition = self.source(step.counts[0].source);
                vec![format!("so the supposition of {supposition} is false, and {claim}")]
            }
            _ => {
                let counts = step.counts.iter().map(|count| self.count(count));
                counts.chain(self.marks(step)).chain(self.conclusion(step, claim)).collect()
            }
        };
        clauses.iter().map(|clause| self.sentence(clause)).collect::<Vec<_>>().join(" ")
    }

    fn conclusion(&self, step: &Step, claim: Option<String>) -> Vec<String> {
        let sum = self.sum(step);
        match (step.rule, claim) {
            (Rule::Stated, _) => Vec::new(),
            (Rule::Cases, claim) => self.cases(step, claim),
            (_, Some(claim)) => sum.into_iter().chain([format!("so {claim}")]).collect(),
            (_, None) => vec![sum.unwrap_or_else(|| contradiction(step).into())],
        }
    }

    fn cases(&self, step: &Step, claim: Option<String>) -> Vec<String> {
        let mut clauses =
            vec!["no short argument settles this, so every way to deal the cards was tried".into()];
        let is_of_claim =
            |case: &Case| step.claim.as_ref().is_some_and(|claim| claim.cards == case.claim.cards);
        if let Some(denied) = step.claim.as_ref().filter(|_| !step.cases.iter().all(is_of_claim)) {
            let has = self.does(denied.holder, "have", "has");
            clauses.push(format!("suppose that {has} {}", self.cards(denied.cards, "and")));
        }
        clauses.extend(step.cases.iter().map(|case| self.case(case)));
        clauses.push(claim.map_or("so no deal fits".into(), |claim| format!("no case is left, so {claim}")));
        clauses
    }

    fn case(&self, case: &Case) -> String {
        let mut sources: Vec<String> =
            case.against.iter().map(|&id| self.source(Source::Event(id))).collect();
        sources.dedup();
        let unmet = if sources.is_empty() { "the hand sizes".into() } else { listed(sources, "and") };
        format!("if {}, no deal agrees with {unmet}", self.claim(&case.claim))
    }

    /// With a capital, unless it opens with a name, and a full stop.
    fn sentence(&self, clause: &str) -> String {
        let opens_with = |name: &str| clause.strip_prefix(name).is_some_and(|rest| rest.starts_with(' '));
        let opens_with_name = self.game.players().any(|player| opens_with(self.game.name(player)));
        let mut sentence = format!("{clause}.");
        if !opens_with_name && let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        sentence
    }
}

fn contradiction(step: &Step) -> &'static str {
    match step.rule {
        Rule::OthersRuledOut => "but it must be somewhere",
        _ if step.counts.iter().all(|count| count.claim.is_mark()) => "these cannot both be true",
        Rule::NoRoomLeft => "that is too many",
        _ => "that leaves too few",
    }
}
