//! Finds an argument, with the simplest reasoning that reaches the goal: single steps, then counting,
//! then suppositions, then suppositions within suppositions.

use super::board::{Board, Reason, ReasonId, Reasons, effort};
use super::core::{keeping, minimal_conflict};
use super::extract::extract;
use super::{Argument, Ground, Rule, Source, Step};
use crate::engine::Fact;
use crate::{Card, CardSet, EventId, Holder, Refusal, View};

/// The most suppositions that are tried, and the most steps that are written out.
const MOST_TRIALS: usize = 6000;
const MOST_STEPS: usize = 1000;

/// `goal` is about one card and must be forced; with none, no deal must fit.
pub(super) fn prove(view: &View, facts: &[(EventId, Fact)], goal: Option<Fact>) -> Result<Argument, Refusal> {
    if let Some(argument) = Prover::run(view, facts, goal, Means::Direct) {
        return Ok(leaner(view, facts, goal, argument));
    }
    // Suppositions are dear to find and to read, so they get only lines that are needed.
    let denial =
        goal.and_then(|goal| Some(Fact::about(goal.holder(), goal.cards().first()?, goal.high() == 0)));
    let base = view.game.opening(view.viewpoint).with(denial);
    let latest_first: Vec<_> = facts.iter().rev().copied().collect();
    let mut cores = Vec::new();
    for order in [facts, &latest_first] {
        let core = super::argument::sorted(minimal_conflict(&base, order, &view.budget)?);
        if !cores.contains(&core) {
            cores.push(core);
        }
    }
    let argue = |core: &Vec<EventId>| {
        let needed = keeping(facts, |id| core.contains(id));
        [Means::Suppositions, Means::SuppositionsAndDifferences]
            .map(|means| Prover::run(view, &needed, goal, means))
    };
    let best = cores
        .iter()
        .flat_map(argue)
        .flatten()
        .filter(|argument| argument.steps.len() <= MOST_STEPS)
        .min_by_key(|argument| (argument.steps.iter().any(|step| step.depth > 0), argument.steps.len()));
    Ok(best.unwrap_or_else(|| {
        let needed = keeping(facts, |id| cores[0].contains(id));
        let counts = needed
            .into_iter()
            .map(|(id, fact)| Ground { claim: fact.into(), source: Source::Event(id) })
            .collect();
        let claim = goal.map(Into::into);
        Argument {
            steps: vec![Step {
                rule: Rule::Cases,
                counts,
                marks: Vec::new(),
                among: CardSet::EMPTY,
                claim,
                depth: 0,
            }],
        }
    }))
}

/// Tries the argument without each line that it cites, since costs that add up miss shared grounds.
fn leaner(view: &View, facts: &[(EventId, Fact)], goal: Option<Fact>, mut best: Argument) -> Argument {
    let weight =
        |argument: &Argument| argument.steps.iter().map(|step| effort(step.rule, step.among)).sum::<f64>();
    for dropped in best.events().into_iter().rev() {
        let cited = best.events();
        let other = cited.contains(&dropped).then(|| {
            Prover::run(view, &keeping(facts, |id| *id != dropped && cited.contains(id)), goal, Means::Direct)
        });

        best = other.flatten().filter(|other| weight(other) <= weight(&best)).unwrap_or(best);
    }
    best
}

/// What an argument may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    Direct,
    Suppositions,
    /// Differences can spare many suppositions, but can also crowd out simpler counts.
    SuppositionsAndDifferences,
}

struct Prover {
    reasons: Reasons,
    trials_left: usize,
}

impl Prover {
    fn run(view: &View, facts: &[(EventId, Fact)], goal: Option<Fact>, means: Means) -> Option<Argument> {
        let opening = view.game.opening(view.viewpoint);
        // Nobody needs a step to see what is not in a hand that lies before them.
        let deck = view.game.deck().cards();
        let in_sight = opening
            .facts()
            .iter()
            .filter(|fact| fact.holder() != Holder::Envelope && fact.low() == fact.cards().len());
        let absent = in_sight.map(|hand| Fact::none_of(hand.holder(), deck - hand.cards()));
        let given = opening
            .facts()
            .iter()
            .copied()
            .chain(absent)
            .map(|fact| (Source::Setup, fact))
            .chain(facts.iter().map(|&(id, fact)| (Source::Event(id), fact)));
        let (mut reasons, mut board) =
            Reasons::new(view.game.deck().cards(), view.game.holders(), given.collect());
        if means == Means::SuppositionsAndDifferences {
            reasons.add_differences();
        }
        let mut prover = Self { reasons, trials_left: if means == Means::Direct { 0 } else { MOST_TRIALS } };
        let cell = goal.and_then(|goal| Some((goal.holder(), goal.cards().first()?)));
        if let Some((holder, _)) = cell.filter(|cell| view.game.size(cell.0) == 0) {
            let empty = Ground {
                claim: Fact::none_of(holder, view.game.deck().cards()).into(),
                source: Source::Setup,
            };
            let step = Step {
                rule: Rule::NoRoomLeft,
                counts: vec![empty],
                marks: Vec::new(),
                among: CardSet::EMPTY,
                claim: goal.map(Into::into),
                depth: 0,
            };
            return Some(Argument { steps: vec![step] });
        }
        let end = prover.reach(&mut board, goal)?;
        Some(extract(&prover.reasons, end, goal))
    }

    fn reached(&self, board: &Board, goal: Option<Fact>) -> Option<ReasonId> {
        goal.map_or(board.contradiction, |goal| {
            self.reasons.reason_for(board, goal.holder(), goal.cards().first()?)
        })
    }

    /// Applies the direct rules until the goal, or a contradiction, or nothing more.
    fn deduce(&mut self, board: &mut Board, goal: Option<Fact>) -> Option<ReasonId> {
        loop {
            self.reasons.apply_single_steps(board);
            let before = board.marks.clone();
            if self.reached(board, goal).is_some() || board.contradiction.is_some() {
                return self.reached(board, goal);
            }
            self.reasons.apply_counting(board);
            if before == board.marks || board.contradiction.is_some() {
                return self.reached(board, goal);
            }
        }
    }

    /// `None` when the trials run out.
    fn reach(&mut self, board: &mut Board, goal: Option<Fact>) -> Option<ReasonId> {
        loop {
            if let Some(end) = self.deduce(board, goal) {
                return Some(end);
            }
            let denial = goal.and_then(|goal| Some((goal.holder(), goal.cards().first()?, goal.high() == 0)));
            if denial.is_some_and(|denial| self.refute(board, denial, false)) {
                continue;
            }
            self.trials_left = self.trials_left.checked_sub(1)?;
            let (mut after, mut widest, mut any_refuted) = (board.clone(), None, false);
            for supposed in self.suppositions(board) {
                self.trials_left = self.trials_left.checked_sub(1)?;
                match self.suppose(board, supposed, false) {
                    Ok(refutation) => any_refuted |= self.reasons.offer(&mut after, refutation),
                    Err(marks) if supposed.2 => widest = widest.max(Some((marks, supposed))),
                    Err(_) => {}
                }
            }
            if any_refuted {
                *board = after;
            } else {
                // With a goal, its denial is the one thing known to be false. Without, everything is.
                let deeper = denial.or(widest.map(|widest| widest.1))?;
                self.refute(board, deeper, true).then_some(())?;
            }
        }
    }

    /// Each open cell, either way, among the cards that some fact singles out.
    fn suppositions(&self, board: &Board) -> Vec<(Holder, Card, bool)> {
        let singled_out = self
            .reasons
            .given
            .iter()
            .filter(|fact| fact.cards() != self.reasons.deck)
            .filter_map(|fact| board.marks.remainder(fact));
        let mut cells: Vec<(Holder, Card)> =
            singled_out.flat_map(|fact| fact.cards().iter().map(move |card| (fact.holder(), card))).collect();
        if cells.is_empty() {
            cells.extend(
                self.reasons
                    .holders
                    .iter()
                    .flat_map(|&holder| board.marks.open(holder).iter().map(move |card| (holder, card))),
            );
        }
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().flat_map(|(holder, card)| [(holder, card, true), (holder, card, false)]).collect()
    }

    /// Marks the opposite if the supposition fails, and says whether it did.
    fn refute(&mut self, board: &mut Board, supposed: (Holder, Card, bool), nested: bool) -> bool {
        self.trials_left > 0
            && self
                .suppose(board, supposed, nested)
                .is_ok_and(|refutation| self.reasons.offer(board, refutation))
    }

    /// The refutation, or the number of crosses on the board with the supposition.
    fn suppose(
        &mut self,
        board: &Board,
        (holder, card, has): (Holder, Card, bool),
        nested: bool,
    ) -> Result<Reason, u32> {
        let (start, mut inner) = (self.reasons.all.len(), board.clone());
        inner.depth += 1;
        self.reasons.offer(
            &mut inner,
            Reason::new(Rule::Suppose, Some(Fact::about(holder, card, has)), Vec::new(), Vec::new()),
        );
        let Some(contradiction) =
            (if nested { self.reach(&mut inner, None) } else { self.deduce(&mut inner, None) })
        else {
            self.reasons.all.truncate(start);
            return Err(self
                .reasons
                .holders
                .iter()
                .map(|&holder| (self.reasons.deck - inner.marks.may[holder]).len())
                .sum());
        };
        Ok(Reason::new(
            Rule::Refuted,
            Some(Fact::about(holder, card, !has)),
            vec![start, contradiction],
            Vec::new(),
        ))
    }
}
