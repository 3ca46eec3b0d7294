//! The turns on which another question would have told a player far more.

use super::Adviser;
use super::tuning::hindsight::{LEAST_FACTOR, LEAST_GAIN, MOST_TURNS, MOST_WORK, NEARLY_BEST};
use crate::budget::unless_too_large;
use crate::game::{Entry, Form, Timeline};
use crate::{CardSet, EventId, Holder, Player, Question, Refusal, View};

/// A question that was put, beside a far better one. Both are judged by what the asker knew at the time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BetterQuestion {
    pub event: EventId,
    /// What the question that was put could be expected to tell.
    pub bits_asked: f64,
    pub better: Question,
    pub bits: f64,
}

impl BetterQuestion {
    fn gain(&self) -> f64 {
        self.bits - self.bits_asked
    }
}

impl View<'_> {
    /// The few turns on which `player` lost most, in the order of the game. Turns whose deals are dear to
    /// count are passed over.
    pub(crate) fn better_questions(&self, player: Player) -> Result<Vec<BetterQuestion>, Refusal> {
        let budget = self.budget.at_most(MOST_WORK);
        let mut found = Vec::new();
        for happening in Timeline::of(self.game).happenings() {
            let event = happening.events[0];
            let Some(asked) = self.question_put(player, event) else { continue };
            let game = self.game.before(event);
            let view = View { game: &game, viewpoint: self.viewpoint, budget: budget.clone() };
            let Some(Some(adviser)) = unless_too_large(view.adviser(player))? else { continue };
            found.extend(unless_too_large(adviser.better_than(asked, event))?.flatten());
        }
        while found.len() > MOST_TURNS {
            let least = (0..found.len()).min_by(|&a, &b| found[a].gain().total_cmp(&found[b].gain()));
            found.remove(least.unwrap_or_default());
        }
        Ok(found)
    }

    /// The question that `player` put at `event`, if it is one that the rules list.
    fn question_put(&self, player: Player, event: EventId) -> Option<Question> {
        let entry = self.game.entry(event).filter(|entry| entry.actor() == Some(player))?;
        let (cards, asked) = match *entry {
            Entry::Suggests { cards, unheard: 0, .. } | Entry::Polls { cards, .. } => (cards, None),
            Entry::Asks { cards, asked, .. } | Entry::Looks { cards, asked, .. } => (cards, Some(asked)),
            _ => return None,
        };
        let questions = self.game.seating().questions_about(player, cards);
        // A question to everyone may be written as one line for each answer.
        let to_everyone = questions.iter().find(|question| question.form == Form::Poll);
        questions.iter().find(|question| question.asked() == asked).or(to_everyone).copied()
    }
}

impl Adviser {
    fn better_than(&self, asked: Question, event: EventId) -> Result<Option<BetterQuestion>, Refusal> {
        if self.marks.open(Holder::Envelope).is_empty() {
            return Ok(None);
        }
        let questions = self.questions_instead_of(asked);
        let ranked = self.try_rank(&questions)?;
        let Some(&better) = ranked.first() else { return Ok(None) };
        let nearly_best = NEARLY_BEST.min(ranked.len().div_ceil(2));
        if ranked[..nearly_best].contains(&asked) {
            return Ok(None);
        }
        let bits_asked = self.figures(asked)?.bits;
        let bits = self.figures(better)?.bits;
        let is_far_better = bits >= bits_asked + LEAST_GAIN && bits >= bits_asked * LEAST_FACTOR;
        Ok(is_far_better.then_some(BetterQuestion { event, bits_asked, better, bits }))
    }

    /// The questions that the record shows to have been in reach.
    fn questions_instead_of(&self, asked: Question) -> Vec<Question> {
        let is_offer_unknown =
            self.course.missing_offers(self.me).is_some() && self.course.open_to(self.me).next().is_none();
        let needs_room = asked.form == Form::Suggestion && self.game.rules().turns.suggests_any.is_none();
        let room = if needs_room { asked.cards & self.game.deck().rooms() } else { CardSet::EMPTY };
        let mut questions = self.questions();
        questions.retain(|question| room.is_subset(question.cards));
        questions.retain(|question| !is_offer_unknown || question.cards == asked.cards);
        questions
    }
}
