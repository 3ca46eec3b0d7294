//! What sort of players sit at the table, and how near each is to winning.
//!
//! People who play together are much alike, so one player's turns say something of the others too.

use std::array::from_fn;

use super::fitted::FITTED;
use super::model::{ALIKE, Progress, ROUNDS, Skill, TEMPERS};
use crate::Player;

type ByTemper = [f64; TEMPERS];

pub(super) struct Company {
    /// The chance of each temper before anyone has taken a turn.
    first_guess: ByTemper,
    sharpness: ByTemper,
    on_board: bool,
}

/// How one player has played, if the cards lie one way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conduct {
    player: Player,
    /// In proportion to the chance of their turns, by their own temper,
    by_temper: ByTemper,
    /// and by the table's.
    by_table: ByTemper,
    progress: Progress,
}

/// What the turns so far say of one player.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Impression {
    /// The chance that they make use of the others' turns.
    pub sharpness: f64,
    /// The chance that they have not won after one more turn, two and so on.
    pub unfinished: [f64; ROUNDS],
}

impl Impression {
    /// Adds `weight` times `other`, to make a mean.
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.sharpness += weight * other.sharpness;
        self.unfinished = from_fn(|round| self.unfinished[round] + weight * other.unfinished[round]);
    }
}

impl Company {
    pub fn new(skill: Option<Skill>, on_board: bool) -> Self {
        Self {
            first_guess: FITTED.first_guess(skill),
            sharpness: from_fn(|temper| FITTED.sharpness(temper)),
            on_board,
        }
    }

    pub fn conduct(&self, player: Player, by_temper: ByTemper, progress: Progress) -> Conduct {
        let overall: f64 =
            by_temper.iter().zip(self.first_guess).map(|(likelihood, share)| likelihood * share).sum();
        // A long game with a deck of many kinds can take the product out of range.
        let (by_temper, overall) =
            if overall.is_normal() { (by_temper, overall) } else { ([1.0; TEMPERS], 1.0) };
        let by_table = by_temper.map(|likelihood| ALIKE * likelihood + (1.0 - ALIKE) * overall);
        Conduct { player, by_temper, by_table, progress }
    }

    /// In proportion to the chance of all of `conducts`.
    pub fn likelihood(&self, conducts: &[Conduct]) -> f64 {
        self.by_table(conducts).iter().sum()
    }

    fn by_table(&self, conducts: &[Conduct]) -> ByTemper {
        let with = |product: ByTemper, conduct: &Conduct| {
            from_fn(|temper| product[temper] * conduct.by_table[temper])
        };
        conducts.iter().fold(self.first_guess, with)
    }

    /// `sums` are by seat.
    pub fn add_impressions(&self, conducts: &[Conduct], sums: &mut [Impression], weight: f64) {
        let by_table = self.by_table(conducts);
        for conduct in conducts {
            let by_the_others: ByTemper = from_fn(|temper| by_table[temper] / conduct.by_table[temper]);
            let any_table: f64 = by_the_others.iter().sum();
            let chances: ByTemper = from_fn(|temper| {
                let expected =
                    ALIKE * by_the_others[temper] + (1.0 - ALIKE) * any_table * self.first_guess[temper];
                expected * conduct.by_temper[temper]
            });
            let total: f64 = chances.iter().sum();
            let shares =
                if total.is_normal() { chances.map(|chance| chance / total) } else { self.first_guess };
            sums[conduct.player.index()].add(&self.impression(shares, conduct.progress), weight);
        }
    }

    fn impression(&self, tempers: ByTemper, progress: Progress) -> Impression {
        let mut impression = Impression::default();
        for (temper, mut share) in tempers.into_iter().enumerate() {
            impression.sharpness += share * self.sharpness[temper];
            for (round, unfinished) in impression.unfinished.iter_mut().enumerate() {
                share *= 1.0 - FITTED.chance_to_win(temper, round + 1, progress, self.on_board);
                *unfinished += share;
            }
        }
        impression
    }
}
