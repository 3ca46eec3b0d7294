//! Puts questions in order, best first.

use std::collections::BTreeMap;

use super::aims::{Aims, Candidate};
use super::belief::Belief;
use super::figures::Figures;
use super::{Adviser, counted, suggestions};
use crate::game::Form;
use crate::{CardSet, Holder, Question, Refusal};

/// A question, and what its place in the order rests on. The figures are sampled from the adviser's belief.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rated {
    pub question: Question,
    pub score: f64,
    /// What the answer tells about the envelope.
    pub bits: f64,
    /// The chance that the best guess after the answer is right.
    pub best_guess: f64,
    /// The part of the score that comes from moving a rival's pawn, or from what the answer tells them.
    pub on_rivals: f64,
    /// Whether it was rated with care. Those come first, and the figures of the others are rough.
    pub is_finalist: bool,
}

impl Adviser {
    /// The questions that the player can put on their next turn, given what is on offer and what is spent.
    /// There are none once they take no more turns.
    pub fn questions(&self) -> Vec<Question> {
        self.course.questions(self.me)
    }

    /// `questions`, best first, by whatever wins games. The ranking may improve from one version to the next.
    ///
    /// If the budget stops the work, they come back in the order given. [`try_rank`](Self::try_rank) says so.
    pub fn rank(&self, questions: &[Question]) -> Vec<Question> {
        self.try_rank(questions).unwrap_or_else(|_| questions.to_vec())
    }

    /// `questions`, best first.
    ///
    /// # Errors
    /// If the budget's time runs out, or its watcher cancels.
    pub fn try_rank(&self, questions: &[Question]) -> Result<Vec<Question>, Refusal> {
        Ok(self.rate(questions)?.iter().map(|rated| rated.question).collect())
    }

    /// The same, with what the order rests on.
    pub(crate) fn rate(&self, questions: &[Question]) -> Result<Vec<Rated>, Refusal> {
        self.rate_for(Aims::TO_WIN, self.belief()?, questions, CardSet::EMPTY)
    }

    /// `questions` by their information alone, with every fitting deal counted once.
    pub(crate) fn rank_by_bits(&self, questions: &[Question]) -> Result<Vec<Question>, Refusal> {
        let rated = self.rate_for(Aims::BITS_ALONE, self.even_belief()?, questions, CardSet::EMPTY)?;
        Ok(rated.iter().map(|rated| rated.question).collect())
    }

    /// The best suggestion in each of `rooms` is rated with care, however poor it is.
    pub(super) fn rate_for(
        &self,
        aims: Aims,
        belief: &Belief,
        questions: &[Question],
        rooms: CardSet,
    ) -> Result<Vec<Rated>, Refusal> {
        let mut candidates = self.candidates(questions);
        let are_suggestions = questions.iter().any(|question| question.form == Form::Suggestion);
        let finalists = if are_suggestions {
            suggestions::sort(self, belief, &mut candidates, aims, rooms)?
        } else {
            counted::sort(self, belief, &mut candidates, aims.for_counts())?
        };
        let summons = if aims.minds_rivals { self.summons()? } else { None };
        let mut giveaways = Vec::new();
        if aims.minds_rivals && !are_suggestions && self.is_a_race() {
            let questions: Vec<Question> =
                candidates[..finalists].iter().map(|finalist| finalist.alike[0]).collect();
            giveaways = self.giveaways(&questions)?;
        }
        let solved = self.marks.has[Holder::Envelope];
        let mut rated = Vec::with_capacity(questions.len());
        for (place, Candidate { mut alike, score, figures }) in candidates.into_iter().enumerate() {
            // Of questions that tell the same, one that names no solved card gives least away.
            tiny_sort::stable::sort_by_key(&mut alike, |question| (question.cards & solved).len());
            for question in alike {
                let summoning = summons.as_ref().map_or(0.0, |summons| summons.worth(question.cards));
                let on_rivals = summoning - giveaways.get(place).unwrap_or(&0.0);
                let Figures { bits, best_guess, .. } = figures;
                let is_finalist = place < finalists;
                rated.push(Rated {
                    question,
                    score: score + on_rivals,
                    bits,
                    best_guess,
                    on_rivals,
                    is_finalist,
                });
            }
        }
        let finalists = rated.partition_point(|rated| rated.is_finalist);
        tiny_sort::stable::sort_by(&mut rated[..finalists], |one, other| other.score.total_cmp(&one.score));
        Ok(rated)
    }

    /// Questions that differ only in cards that cannot change the answer are scored once.
    fn candidates(&self, questions: &[Question]) -> Vec<Candidate> {
        let mut alike: BTreeMap<_, Vec<Question>> = BTreeMap::new();
        for &question in questions {
            let key = (question.form, self.telling_cards(question).sort_key());
            alike.entry(key).or_default().push(question);
        }
        alike
            .into_values()
            .map(|alike| Candidate { alike, score: 0.0, figures: Figures::default() })
            .collect()
    }

    fn telling_cards(&self, question: Question) -> CardSet {
        let telling: CardSet = match question.asked() {
            Some(asked) => self.marks.open(asked.into()),
            // A card known to be in a hand still decides where a suggestion stops.
            None => self.game.after(self.me).map(|player| self.marks.may[player.into()]).collect(),
        };
        question.cards & telling
    }
}
