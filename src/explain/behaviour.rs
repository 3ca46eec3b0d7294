//! Weighs the likeliest repairs once more, by how well each explains the way that people asked and showed.
//! A player seldom suggests a card that they hold or have seen.

use super::repairs::Candidate;
use super::tuning::behaviour::{FINALISTS, MOST_WORK, SAMPLES};
use super::{Account, Change, Repair};
use crate::budget::unless_too_large;
use crate::habits::Habits;
use crate::{Game, Refusal};

impl Account {
    pub(super) fn weighed_by_behaviour(
        &self,
        mut candidates: Vec<Candidate>,
    ) -> Result<Vec<Repair>, Refusal> {
        tiny_sort::stable::sort_by(&mut candidates, |one, other| {
            other.repair.weight.total_cmp(&one.repair.weight)
        });
        let mut likelihoods = Vec::new();
        if self.game.rules().has_suggestions() {
            for candidate in candidates.iter().take(FINALISTS) {
                likelihoods.push(self.likelihood_of_play(candidate)?);
            }
        }
        let mut repairs: Vec<Repair> = candidates.into_iter().map(|candidate| candidate.repair).collect();
        // The weighed repairs share out what they had between them, so the rest keep their standing.
        let (mut before, mut after) = (0.0, 0.0);
        for (repair, likelihood) in repairs.iter().zip(&likelihoods) {
            if let Some(likelihood) = likelihood {
                before += repair.weight;
                after += repair.weight * likelihood;
            }
        }
        for (repair, likelihood) in repairs.iter_mut().zip(likelihoods) {
            if let Some(likelihood) = likelihood {
                repair.weight *= likelihood / after * before;
            }
        }
        Ok(repairs)
    }

    /// The mean over the deals that fit once the repair is made; `None` if that cannot be told.
    fn likelihood_of_play(&self, candidate: &Candidate) -> Result<Option<f64>, Refusal> {
        let Some(game) = self.repaired(&candidate.repair) else { return Ok(None) };
        let Some(Some(census)) = unless_too_large(candidate.world.census(&self.budget.at_most(MOST_WORK)))?
        else {
            return Ok(None);
        };
        let mean = Habits::of_everyone(&game).map(|habits| habits.reader().mean_likelihood(&census, SAMPLES));
        Ok(mean.filter(|mean| mean.is_normal()))
    }

    /// The game as far as the repair changes what everyone saw.
    fn repaired(&self, repair: &Repair) -> Option<Game> {
        let mut game = self.game.clone();
        match &repair.change {
            Change::Event(id, _) => drop(game.replace_entry(*id, repair.entry.clone()?).ok()?),
            Change::Hand(..) => {}
            Change::Seats(seats) => game = game.reseated(seats)?,
            Change::FaceUp(_) => return None,
        }
        Some(game)
    }
}
