//! What to believe about the deal and about the players, given how they have played.
//!
//! Late in a game, few of the deals that fit explain the players' questions well, and even draws would miss
//! them. So deals are drawn in rounds, each leaning toward the places that the last found likely. A deal's
//! weight makes up for the leaning, so every round estimates the same thing.

use super::belief::{Belief, Weighed, draws_for, total_weight};
use super::tuning::inference::{
    CAUTION, DRAWS_FOR_CHOICES, FIRST_LEANING, MOST_ENVELOPES_FOR_CHOICES, MOST_LEANING, MOST_WORK,
    ROUNDS_OF_DRAWS, STRIDE, WEIGHT_RANGE,
};
use super::tuning::likely::{DRAWS_OF_EXACT_ODDS, LEAST_SHARE_OF_EXACT_ODDS, SHARE_AT_A_CASUAL_TABLE};
use super::tuning::{DEALS_PER_REPORT, seed};
use crate::engine::Census;
use crate::game::{Entry, PlayerSet};
use crate::habits::{Choices, Habits, Impression, Reader, Skill};
use crate::holder::ByHolder;
use crate::random::Random;
use crate::{Budget, Game, Player, Refusal};

/// By card and holder.
type Grid = Vec<ByHolder<f64>>;

#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub belief: Belief,
    /// How many even draws would be as exact as the belief is.
    pub worth_in_draws: f64,
    /// `None` in a game without suggestions.
    pub impressions: Option<Impressions>,
}

/// What their turns say of the players whose hands are not known.
#[derive(Clone, Debug)]
pub(super) struct Impressions {
    pub by_seat: Vec<Impression>,
    /// The mean of their sharpness.
    pub sharpness: f64,
}

impl Impressions {
    /// The chance that none of `rivals` wins on their next turn.
    pub fn chance_of_another_turn(&self, rivals: impl Iterator<Item = Player>) -> f64 {
        rivals.map(|rival| self.by_seat[rival.index()].unfinished[0]).product()
    }
}

/// One round of draws. Its weights add up to 1.
struct Round {
    drawn: Vec<Weighed>,
    worth_in_draws: f64,
    players: Vec<Impression>,
}

impl Inference {
    /// `game` has just what is known, and `census` counts its deals. `None` if there is nothing to read.
    pub fn of(
        game: &Game,
        census: &Census,
        skill: Option<Skill>,
        budget: &Budget,
    ) -> Result<Option<Self>, Refusal> {
        let unknown: PlayerSet = game.players().filter(|&player| game.hand(player).is_none()).collect();
        let has_asked = |(_, entry): (_, &Entry)| entry.asker().is_some_and(|asker| unknown.contains(asker));
        if !game.rules().has_telling_questions() || !game.entries().any(has_asked) {
            return Ok(None);
        }
        let Some(habits) = Habits::new(game, unknown, skill) else {
            return Self::of_choices(game, census, unknown, budget);
        };
        let mut drawing =
            Drawing { game, census, reader: habits.reader(), random: Random::new(seed::BELIEF), budget };
        let mut leaning = first_leaning(game, &habits);
        let mut rounds: Vec<Round> = Vec::new();
        for draws in ROUNDS_OF_DRAWS {
            if let Some(last) = rounds.last() {
                lean_further(game, &mut leaning, last);
            }
            rounds.push(drawing.round(&leaning, draws_for(census, draws))?);
        }
        Ok(Some(Self::merged(rounds, unknown.len())))
    }

    /// Where the questions are counted ones. Their evidence is mild, so even draws serve.
    fn of_choices(
        game: &Game,
        census: &Census,
        unknown: PlayerSet,
        budget: &Budget,
    ) -> Result<Option<Self>, Refusal> {
        if census.envelopes(budget)?.len() > MOST_ENVELOPES_FOR_CHOICES {
            return Ok(None);
        }
        let Some(mut choices) = Choices::new(game, unknown) else { return Ok(None) };
        let draws = draws_for(census, DRAWS_FOR_CHOICES);
        let mut random = Random::new(seed::BELIEF);
        let mut drawn = Vec::with_capacity(draws);
        for draw in 0..draws {
            if draw % DEALS_PER_REPORT == 0 {
                budget.report_step(draw, draws)?;
            }
            let deal = census.sample(&mut random);
            drawn.push(Weighed { weight: choices.likelihood(&deal), deal });
        }
        Ok(Some(Self {
            worth_in_draws: worth_in_draws(&drawn),
            belief: Belief::of(drawn),
            impressions: None,
        }))
    }

    /// Each round counts for as much as it is worth. So many players were `read`.
    fn merged(rounds: Vec<Round>, read: usize) -> Self {
        let worth_in_draws: f64 = rounds.iter().map(|round| round.worth_in_draws).sum();
        let mut drawn = Vec::new();
        let mut players = vec![Impression::default(); rounds[0].players.len()];
        for round in rounds {
            let share = round.worth_in_draws / worth_in_draws;
            add_each(&mut players, &round.players, share);
            drawn.extend(round.drawn.into_iter().map(|one| Weighed { weight: one.weight * share, ..one }));
        }
        let sharpness = players.iter().map(|player| player.sharpness).sum::<f64>() / read.max(1) as f64;
        Self {
            belief: Belief::of(drawn),
            worth_in_draws,
            impressions: Some(Impressions { by_seat: players, sharpness }),
        }
    }

    /// The share that the exact odds get beside these, which keeps every deal possible.
    pub fn share_of_exact_odds(&self) -> f64 {
        let for_few_draws = DRAWS_OF_EXACT_ODDS / (DRAWS_OF_EXACT_ODDS + self.worth_in_draws);
        let casualness = self.impressions.as_ref().map_or(0.0, |impressions| 1.0 - impressions.sharpness);
        let for_strangers = LEAST_SHARE_OF_EXACT_ODDS + SHARE_AT_A_CASUAL_TABLE * casualness;
        for_few_draws.max(for_strangers)
    }
}

struct Drawing<'a> {
    game: &'a Game,
    census: &'a Census,
    reader: Reader<'a>,
    random: Random,
    budget: &'a Budget,
}

impl Drawing<'_> {
    fn round(&mut self, leaning: &Grid, draws: usize) -> Result<Round, Refusal> {
        // Leaning takes a pass over the whole graph. Where that is large, the game is young and needs none.
        let can_lean = self.census.bytes() <= MOST_WORK;
        let lean = || self.census.tilted(|card, holder| leaning[card.index()][holder], self.budget);
        let tilted = can_lean.then(lean).transpose()?;
        let mut drawn = Vec::with_capacity(draws);
        let mut sums = vec![Impression::default(); self.game.players().len()];
        for draw in 0..draws {
            if draw % DEALS_PER_REPORT == 0 {
                self.budget.report_step(draw, draws)?;
            }
            let (deal, rarity) = match &tilted {
                Some(tilted) => tilted.sample(&mut self.random),
                None => (self.census.sample(&mut self.random), 1.0),
            };
            let weight = rarity * self.reader.likelihood(&deal, &mut self.random);
            let weight = weight.clamp(WEIGHT_RANGE.recip(), WEIGHT_RANGE);
            self.reader.add_impressions(&mut sums, weight);
            drawn.push(Weighed { deal, weight });
        }
        let total = total_weight(&drawn);
        for one in &mut drawn {
            one.weight /= total;
        }
        let mut players = vec![Impression::default(); sums.len()];
        add_each(&mut players, &sums, total.recip());
        Ok(Round { worth_in_draws: worth_in_draws(&drawn), drawn, players })
    }
}

fn worth_in_draws(drawn: &[Weighed]) -> f64 {
    let total = total_weight(drawn);
    drawn.iter().map(|one| (one.weight / total).powi(2)).sum::<f64>().recip()
}

fn add_each(sums: &mut [Impression], impressions: &[Impression], weight: f64) {
    for (sum, impression) in sums.iter_mut().zip(impressions) {
        sum.add(impression, weight);
    }
}

/// People seldom hold the cards that they name.
fn first_leaning(game: &Game, habits: &Habits) -> Grid {
    let mut leaning = blank_grid(game, 1.0);
    for player in game.players() {
        for card in habits.named_by(player) {
            leaning[card.index()][player.into()] = FIRST_LEANING;
        }
    }
    leaning
}

/// Leans toward each place by how much more of the round's weight it got than of its draws.
fn lean_further(game: &Game, leaning: &mut Grid, round: &Round) {
    let holders = game.holders();
    let mut by_weight = blank_grid(game, CAUTION);
    let mut by_draws = blank_grid(game, CAUTION);
    let one_draw = round.worth_in_draws / round.drawn.len() as f64;
    for Weighed { deal, weight } in &round.drawn {
        for &holder in &holders {
            for card in deal.hand(holder) {
                by_weight[card.index()][holder] += weight * round.worth_in_draws;
                by_draws[card.index()][holder] += one_draw;
            }
        }
    }
    for (card, row) in leaning.iter_mut().enumerate() {
        for &holder in &holders {
            let step = (by_weight[card][holder] / by_draws[card][holder]).powf(STRIDE);
            row[holder] = (row[holder] * step).clamp(MOST_LEANING.recip(), MOST_LEANING);
        }
    }
}

pub(super) fn blank_grid(game: &Game, value: f64) -> Grid {
    let mut row = ByHolder::default();
    for holder in game.holders() {
        row[holder] = value;
    }
    vec![row; game.deck().cards().len() as usize]
}
