//! Looks over a player's own marks, and finds the next step that they could take.
//!
//! A mark is judged by what the player can know, and never by where the cards really are. So a check gives away
//! nothing that a lucky guess has hit on.

use super::{Argument, Claim, Mark, Rule, Source, prover};
use crate::engine::Marks;
use crate::{CardSet, Holder, Notepad, Refusal, View};

/// The arguments that are compared for a hint, where single steps will do and where they will not.
const MOST_EASY_TRIES: usize = 12;
const MOST_HARD_TRIES: usize = 3;

pub(crate) struct Coach<'a> {
    view: View<'a>,
    certain: Notepad,
    /// What the player has: the set-up and their right marks, with the crosses that go without saying beside ticks.
    pad: Marks,
    /// The marks whose opposite is certain.
    pub wrong: Vec<Mark>,
    /// Those that may be true, and need not be.
    pub unproved: Vec<Mark>,
}

/// A step that the player could take next.
pub(crate) struct Nudge {
    /// It rests on the player's own marks where it can.
    pub argument: Argument,
    /// What it adds to those.
    pub marks: Vec<Mark>,
    /// Whether it sets a wrong mark right.
    pub corrects: bool,
}

impl<'a> Coach<'a> {
    /// `None` if no deal fits.
    pub fn new(view: View<'a>, marks: &[Mark]) -> Result<Option<Self>, Refusal> {
        let Some(odds) = view.odds()? else { return Ok(None) };
        let game = view.game;
        let pad = Marks::blank(game.deck().cards(), &game.holders());
        let mut coach = Self { view, certain: odds.notepad(), pad, wrong: Vec::new(), unproved: Vec::new() };
        let hands = game.players().filter_map(|player| Some((player.into(), game.hand(player)?)));
        for (holder, cards) in hands.chain([(Holder::Table, game.face_up())]) {
            for card in game.deck().cards() {
                coach.note(Mark { holder, card, has: cards.contains(card) });
            }
        }
        for &mark in marks {
            if coach.is_certain(mark) {
                coach.note(mark);
            } else if coach.is_certain(mark.opposite()) {
                coach.wrong.push(mark);
            } else {
                coach.unproved.push(mark);
            }
        }
        Ok(Some(coach))
    }

    fn note(&mut self, Mark { holder, card, has }: Mark) {
        if !has {
            self.pad.may[holder] -= card;
            return;
        }
        self.pad.has[holder] |= card;
        for other in self.view.game.holders().into_iter().filter(|&other| other != holder) {
            self.pad.may[other] -= card;
        }
        let hidden = self.pad.has[Holder::Envelope];
        let ruled_out = self.parts_solved_by(hidden) - hidden;
        self.pad.may[Holder::Envelope] -= ruled_out;
    }

    /// The cards of each part of the envelope that `hidden` fills.
    fn parts_solved_by(&self, hidden: CardSet) -> CardSet {
        let parts = self.view.game.rules().envelope_parts().into_iter();
        parts.filter(|&(part, count)| (part & hidden).len() == count).map(|(part, _)| part).collect()
    }

    fn is_certain(&self, Mark { holder, card, has }: Mark) -> bool {
        if has {
            self.certain.has(holder).contains(card)
        } else {
            !self.certain.may_have(holder).contains(card)
        }
    }

    /// Whether the player has ticked the whole envelope, and rightly.
    pub fn is_solved(&self) -> bool {
        self.pad.has[Holder::Envelope].len() == self.view.game.size(Holder::Envelope)
    }

    /// What is certain and has no mark. Crosses that go without saying beside a tick are left out.
    pub fn missed(&self) -> Vec<Mark> {
        let game = self.view.game;
        let holders = game.holders();
        let placed: CardSet = holders.iter().map(|&holder| self.certain.has(holder)).collect();
        let solved = self.parts_solved_by(self.certain.has(Holder::Envelope));
        let mut missed = Vec::new();
        for holder in holders {
            let open = self.pad.open(holder);
            let obvious = if holder == Holder::Envelope { placed | solved } else { placed };
            let ticks = (open & self.certain.has(holder)).iter().map(|card| Mark { holder, card, has: true });
            let crosses = (open - self.certain.may_have(holder) - obvious).iter();
            missed.extend(ticks.chain(crosses.map(|card| Mark { holder, card, has: false })));
        }
        missed.retain(|mark| !self.wrong.contains(&mark.opposite()));
        missed
    }

    /// A wrong mark comes first, and then what leads to the envelope. `None` if nothing is left to find.
    pub fn nudge(&self) -> Result<Option<Nudge>, Refusal> {
        if !self.wrong.is_empty() {
            let truths: Vec<Mark> = self.wrong.iter().map(|mark| mark.opposite()).collect();
            return Ok(self.easiest(truths)?.map(|(truth, argument)| self.correction(truth, argument)));
        }
        let mut goals = if self.is_solved() { Vec::new() } else { self.missed() };
        let urgency = |mark: &Mark| (mark.has, mark.holder == Holder::Envelope);
        let most_urgent = goals.iter().map(urgency).max();
        goals.retain(|goal| Some(urgency(goal)) == most_urgent);
        Ok(self.easiest(goals)?.and_then(|(_, argument)| self.first_step_of(argument)))
    }

    /// Where a tick is wrong because another holder has the card, that one gets the tick.
    fn correction(&self, truth: Mark, argument: Argument) -> Nudge {
        let held_elsewhere = argument.steps.last().filter(|step| step.rule == Rule::HeldElsewhere);
        let ticks =
            held_elsewhere.iter().flat_map(|step| &step.marks).flat_map(|ground| self.news_in(&ground.claim));
        Nudge { marks: std::iter::once(truth).chain(ticks).collect(), argument, corrects: true }
    }

    /// The goal with the shortest argument from the player's marks.
    fn easiest(&self, mut goals: Vec<Mark>) -> Result<Option<(Mark, Argument)>, Refusal> {
        let facts = self.view.facts();
        let easy = self.view.position_with(&facts).easy_marks().unwrap_or_default();
        let is_easy = |goal: &Mark| !easy.open(goal.holder).contains(goal.card);
        if goals.iter().any(is_easy) {
            goals.retain(is_easy);
            goals.truncate(MOST_EASY_TRIES);
        } else {
            goals.truncate(MOST_HARD_TRIES);
        }
        let mut argued = Vec::new();
        for goal in goals {
            argued
                .push((goal, self.resting_on_the_pad(prover::prove(&self.view, &facts, Some(goal.fact()))?)));
        }
        Ok(argued.into_iter().min_by_key(|(_, argument)| argument.steps.len()))
    }

    /// Without the steps whose results the player has.
    fn resting_on_the_pad(&self, mut argument: Argument) -> Argument {
        for ground in argument.steps.iter_mut().flat_map(|step| &mut step.marks) {
            if matches!(ground.source, Source::Step(_)) && self.news_in(&ground.claim).is_empty() {
                ground.source = Source::Noted;
            }
        }
        argument.trimmed()
    }

    fn news_in(&self, claim: &Claim) -> Vec<Mark> {
        let has = !claim.is_cross();
        let known = if has { self.pad.has[claim.holder] } else { claim.cards - self.pad.may[claim.holder] };
        (claim.cards - known).iter().map(|card| Mark { holder: claim.holder, card, has }).collect()
    }

    /// Up to the first step that makes a new mark, with nothing supposed.
    fn first_step_of(&self, mut argument: Argument) -> Option<Nudge> {
        let (place, marks) = argument.steps.iter().enumerate().find_map(|(place, step)| {
            let claim = step.claim.as_ref().filter(|claim| step.depth == 0 && claim.is_mark())?;
            Some((place, self.news_in(claim))).filter(|(_, marks)| !marks.is_empty())
        })?;
        argument.steps.truncate(place + 1);
        Some(Nudge { argument: argument.trimmed(), marks, corrects: false })
    }
}
