//! Puts questions in order, best first.

use std::collections::BTreeMap;

use super::aims::{Aims, Candidate};
use super::belief::Belief;
use super::tuning::belief::EVEN_SAMPLES;
use super::{Adviser, counted, suggestions};
use crate::game::Form;
use crate::{CardSet, Holder, Question, Refusal};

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
        self.rank_for(Aims::TO_WIN, self.belief()?, questions)
    }

    /// `questions` by their information alone, with every fitting deal counted once.
    pub(crate) fn rank_by_bits(&self, questions: &[Question]) -> Result<Vec<Question>, Refusal> {
        let even = Belief::sampled(&self.census, EVEN_SAMPLES, |_, _| 1.0, &self.budget)?;
        self.rank_for(Aims::BITS_ALONE, &even, questions)
    }

    pub(super) fn rank_for(
        &self,
        aims: Aims,
        belief: &Belief,
        questions: &[Question],
    ) -> Result<Vec<Question>, Refusal> {
        let mut candidates = self.candidates(questions);
        if questions.iter().any(|question| question.form == Form::Suggestion) {
            suggestions::sort(self, belief, &mut candidates, aims)?;
        } else {
            counted::sort(self, belief, &mut candidates, aims.for_counts())?;
        }
        let solved = self.marks.has[Holder::Envelope];
        let mut ranked = Vec::with_capacity(questions.len());
        for Candidate { mut alike, .. } in candidates {
            // Of questions that tell the same, one that names no solved card gives least away.
            tiny_sort::stable::sort_by_key(&mut alike, |question| (question.cards & solved).len());
            ranked.extend(alike);
        }
        Ok(ranked)
    }

    /// Questions that differ only in cards that cannot change the answer are scored once.
    fn candidates(&self, questions: &[Question]) -> Vec<Candidate> {
        let mut alike: BTreeMap<_, Vec<Question>> = BTreeMap::new();
        for &question in questions {
            let key = (question.form, self.telling_cards(question).sort_key());
            alike.entry(key).or_default().push(question);
        }
        alike.into_values().map(|alike| Candidate { alike, score: 0.0 }).collect()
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
