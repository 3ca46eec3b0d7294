//! Finds a short argument for a goal, by choosing which events and which means a deduction may use.

use super::argument::{Argument, Case, Ground, Rule, Source, Step, sorted};
use super::cases::failing_cases;
use super::core::{keeping, minimal_conflict};
use super::deduction::{Deduction, MOST_TRIALS, Mark};
use super::extract::extract;
use super::reason::{Given, effort};
use super::worksheet::{Reasons, Worksheet};
use crate::engine::Fact;
use crate::{CardSet, EventId, Holder, Refusal, View};

/// The most steps that an argument with suppositions may have. Nobody would read a longer one.
const MOST_STEPS: usize = 1000;

/// `goal` is about one card and must be forced; with none, no deal must fit.
///
/// # Panics
///
/// If `goal` is about no card.
pub(super) fn prove(view: &View, facts: &[(EventId, Fact)], goal: Option<Fact>) -> Result<Argument, Refusal> {
    let prover = Prover { view, goal: goal.map(Mark::of) };
    match prover.directly(facts)? {
        Some(argument) => Ok(argument),
        None => prover.indirectly(facts, &prover.cores(facts)?),
    }
}

/// Why no deal fits the events of `conflict`, of which none can be left out.
pub(super) fn prove_conflict(
    view: &View,
    facts: &[(EventId, Fact)],
    conflict: &[EventId],
) -> Result<Argument, Refusal> {
    let prover = Prover { view, goal: None };
    let facts = keeping(facts, |id| conflict.contains(id));
    match prover.argue(&facts, Means::Direct)? {
        Some(argument) => Ok(argument),
        None => prover.indirectly(&facts, &[conflict.to_vec()]),
    }
}

impl View<'_> {
    /// An argument that the envelope has `cards`, with no work spent on making it short. `None` if there is none
    /// by the means allowed.
    pub(crate) fn sketch(&self, cards: CardSet, may_suppose: bool) -> Result<Option<Argument>, Refusal> {
        let facts = self.facts();
        let means = [Means::Direct, Means::Differences, Means::SuppositionsAndDifferences];
        'means: for means in means.into_iter().filter(|means| may_suppose || !means.has_suppositions()) {
            let prover = Prover { view: self, goal: None };
            let (mut reasons, mut sheet) = prover.start(&facts, means)?;
            let mut argument = Argument { steps: Vec::new() };
            for card in cards {
                let goal = Mark { holder: Holder::Envelope, card, has: true };
                let Some(end) = prover.deduction(&mut reasons, means).reach(&mut sheet, Some(goal))? else {
                    continue 'means;
                };
                argument.join(extract(&reasons, end, Some(goal.fact())));
            }
            return Ok(Some(argument));
        }
        Ok(None)
    }
}

/// What an argument may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    Direct,
    Differences,
    Suppositions,
    /// Differences can spare many suppositions, but can also crowd out simpler counts.
    SuppositionsAndDifferences,
}

impl Means {
    fn has_suppositions(self) -> bool {
        matches!(self, Self::Suppositions | Self::SuppositionsAndDifferences)
    }

    fn has_differences(self) -> bool {
        matches!(self, Self::Differences | Self::SuppositionsAndDifferences)
    }
}

struct Prover<'a> {
    view: &'a View<'a>,
    /// `None` to show that no deal fits.
    goal: Option<Mark>,
}

impl Prover<'_> {
    /// `None` if it takes a supposition or a difference.
    fn directly(&self, facts: &[(EventId, Fact)]) -> Result<Option<Argument>, Refusal> {
        if let Some(argument) = self.by_empty_hand() {
            return Ok(Some(argument));
        }
        self.argue(facts, Means::Direct)?.map(|argument| self.leaner(facts, argument)).transpose()
    }

    /// Suppositions are dear to find and to read, so they get only the lines of one of the `cores`.
    fn indirectly(&self, facts: &[(EventId, Fact)], cores: &[Vec<EventId>]) -> Result<Argument, Refusal> {
        match self.by_suppositions(facts, cores)? {
            Some(argument) => Ok(argument),
            None => self.by_cases(&keeping(facts, |id| cores[0].contains(id))),
        }
    }

    /// One deduction from the set-up and `facts`. `None` if it does not reach the goal.
    fn argue(&self, facts: &[(EventId, Fact)], means: Means) -> Result<Option<Argument>, Refusal> {
        let (mut reasons, mut sheet) = self.start(facts, means)?;
        let Some(end) = self.deduction(&mut reasons, means).reach(&mut sheet, self.goal)? else {
            return Ok(None);
        };
        Ok(Some(extract(&reasons, end, self.goal.map(Mark::fact))))
    }

    /// What is given, before anything is derived.
    fn start(&self, facts: &[(EventId, Fact)], means: Means) -> Result<(Reasons, Worksheet), Refusal> {
        let game = self.view.game;
        let mut reasons = Reasons::new(game.deck().cards(), game.holders(), &self.givens(facts));
        let sheet = reasons.first_worksheet();
        if means.has_differences() {
            reasons.add_differences(&self.view.budget)?;
        }
        Ok((reasons, sheet))
    }

    fn deduction<'a>(&'a self, reasons: &'a mut Reasons, means: Means) -> Deduction<'a> {
        let trials_left = if means.has_suppositions() { MOST_TRIALS } else { 0 };
        Deduction { reasons, trials_left, budget: &self.view.budget }
    }

    /// The set-up, then `facts`.
    fn givens(&self, facts: &[(EventId, Fact)]) -> Vec<Given> {
        let deck = self.view.game.deck().cards();
        let opening = self.view.game.opening(self.view.viewpoint);
        let mut givens = Vec::new();
        for &fact in opening.facts() {
            givens.push(Given { source: Source::Setup, fact });
        }
        // Nobody needs a step to see what is not in a hand that lies before them.
        for fact in opening.facts() {
            let is_hand_in_sight = fact.holder() != Holder::Envelope && fact.low() == fact.cards().len();
            if is_hand_in_sight {
                let absent = Fact::none_of(fact.holder(), deck - fact.cards());
                givens.push(Given { source: Source::Setup, fact: absent });
            }
        }
        givens.extend(facts.iter().map(|&(id, fact)| Given { source: Source::Event(id), fact }));
        givens
    }

    /// Tries the argument without each line that it cites, since costs that add up miss shared grounds.
    fn leaner(&self, facts: &[(EventId, Fact)], mut best: Argument) -> Result<Argument, Refusal> {
        for dropped in best.events().into_iter().rev() {
            let cited = best.events();
            if !cited.contains(&dropped) {
                continue;
            }
            let fewer = keeping(facts, |id| *id != dropped && cited.contains(id));
            if let Some(other) = self.argue(&fewer, Means::Direct)?
                && total_effort(&other) <= total_effort(&best)
            {
                best = other;
            }
        }
        Ok(best)
    }

    /// One or two sets of events that force the goal with none to spare: one that prefers early events,
    /// and one that prefers late events if that is different.
    fn cores(&self, facts: &[(EventId, Fact)]) -> Result<Vec<Vec<EventId>>, Refusal> {
        let denial = self.goal.map(|goal| goal.opposite().fact());
        let base = self.view.game.opening(self.view.viewpoint).with(denial);
        let latest_first: Vec<_> = facts.iter().rev().copied().collect();
        let early = sorted(minimal_conflict(&base, facts, &self.view.budget)?);
        let late = sorted(minimal_conflict(&base, &latest_first, &self.view.budget)?);
        Ok(if early == late { vec![early] } else { vec![early, late] })
    }

    /// The easiest argument from any one of `cores`: the shortest with no supposition, or else the shortest.
    fn by_suppositions(
        &self,
        facts: &[(EventId, Fact)],
        cores: &[Vec<EventId>],
    ) -> Result<Option<Argument>, Refusal> {
        let mut arguments = Vec::new();
        for core in cores {
            let needed = keeping(facts, |id| core.contains(id));
            for (step, means) in
                [Means::Suppositions, Means::SuppositionsAndDifferences].into_iter().enumerate()
            {
                let view = self.view.clone().budget(self.view.budget.during_step(step, 2));
                arguments.extend(Prover { view: &view, goal: self.goal }.argue(&needed, means)?);
            }
        }
        arguments.retain(|argument| argument.steps.len() <= MOST_STEPS);
        Ok(arguments.into_iter().min_by_key(|argument| (has_supposition(argument), argument.steps.len())))
    }

    /// The last resort: one step that names `facts`, and the cases that they rule out.
    fn by_cases(&self, facts: &[(EventId, Fact)]) -> Result<Argument, Refusal> {
        let counts = facts.iter().map(|&(id, fact)| Ground { claim: fact.into(), source: Source::Event(id) });
        let cases = failing_cases(self.view, facts, self.goal.map(Mark::fact))?;
        Ok(self.in_one_step(Rule::Cases, counts.collect(), cases))
    }

    /// The argument about a holder that has no cards, and so may have no place on a worksheet.
    /// `None` if the goal is about no such holder.
    fn by_empty_hand(&self) -> Option<Argument> {
        let holder = self.goal?.holder;
        if self.view.game.size(holder) > 0 {
            return None;
        }
        let empty = Fact::none_of(holder, self.view.game.deck().cards());
        let ground = Ground { claim: empty.into(), source: Source::Setup };
        Some(self.in_one_step(Rule::NoRoomLeft, vec![ground], Vec::new()))
    }

    fn in_one_step(&self, rule: Rule, counts: Vec<Ground>, cases: Vec<Case>) -> Argument {
        let claim = self.goal.map(|goal| goal.fact().into());
        let step = Step { rule, counts, marks: Vec::new(), among: CardSet::EMPTY, cases, claim, depth: 0 };
        Argument { steps: vec![step] }
    }
}

fn total_effort(argument: &Argument) -> f64 {
    argument.steps.iter().map(|step| effort(step.rule, step.among)).sum()
}

fn has_supposition(argument: &Argument) -> bool {
    argument.steps.iter().any(|step| step.depth > 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Log, Viewpoint};

    #[test]
    fn the_last_resort_shows_each_place_of_a_card_and_the_lines_against_it() {
        let text = "game: clue\nplayers: Ann, Bob, Cy\n\
            Bob has some of Plum, Rope\nBob has some of Plum, Hall\nCy has some of Rope, Hall";
        let log = Log::parse(text).unwrap();
        let game = log.game();
        let view = game.view(Viewpoint::Everything).unwrap();
        let goal = Fact::about(game.parse_holder("Bob").unwrap(), game.deck().card("Plum").unwrap(), true);
        let argument = Prover { view: &view, goal: Some(Mark::of(goal)) }.by_cases(&view.facts()).unwrap();
        let words = argument.in_words(game, |event| log.line_of(event).unwrap()).concat();
        for holder in ["Ann", "Cy", "the envelope"] {
            let case = format!("If {holder} has Plum, no deal agrees with line 3, line 4 and line 5.");
            assert!(words.contains(&case), "{words}");
        }
        assert!(words.ends_with("No case is left, so Bob has Plum."), "{words}");
    }
}
