//! Expectation and maximisation. Each step shares every player out among the tempers and manners, and then
//! moves each weight by how often its cards were named, over how often the model expected that.

use std::array::from_fn;

use super::evidence::{Career, Chance, Choice, Evidence};
use crate::habits::history::Cues;
use crate::habits::model::{ByManner, MANNERS, Model, Situation, Standing, TEMPERS};
use crate::random::Random;

const STEPS: usize = 160;
/// Several weights of one card move at once, so each takes only this power of its step.
const STRIDE: f32 = 0.55;
/// Made-up cases that pull each weight toward 1, so that nothing is ever ruled out.
const CAUTION: f32 = 1.0;
const SEED: u64 = 1;

/// How often each weight's case came up, and how often the model expected it.
struct Tally {
    seen: Model,
    expected: Model,
    bits: f64,
}

pub(super) fn fit(evidence: &Evidence, mut tell: impl FnMut(f64)) -> Model {
    let mut model = first_model();
    let choices: usize =
        evidence.careers.iter().flat_map(|career| &career.kinds).map(|(_, all)| all.len()).sum();
    for _ in 0..STEPS {
        let mut tally = Tally { seen: filled(0.0), expected: filled(0.0), bits: 0.0 };
        for career in &evidence.careers {
            tally.add_career(&model, career);
        }
        tally.add_shows(&model, evidence);
        tell(tally.bits / choices as f64);
        tally.improve(&mut model);
    }
    model
}

fn filled(value: f32) -> Model {
    let by_manner = [value; MANNERS];
    let by_temper = [value; TEMPERS];
    Model {
        tempers: by_temper,
        manners: from_fn(|_| from_fn(|_| by_manner)),
        standing: from_fn(|_| from_fn(|_| by_manner)),
        recency: from_fn(|_| from_fn(|_| by_manner)),
        contested: from_fn(|_| by_manner),
        reach: from_fn(|_| by_manner),
        winning: from_fn(|_| from_fn(|_| by_temper)),
        winning_by_own_notes: from_fn(|_| by_temper),
        winning_on_board: from_fn(|_| by_temper),
        showing: [[value; 2]; 2],
    }
}

/// Every weight that multiplies with others.
fn weights(model: &mut Model) -> impl Iterator<Item = &mut f32> {
    let by_manner = [
        model.standing.as_flattened_mut(),
        model.recency.as_flattened_mut(),
        &mut model.contested,
        &mut model.reach,
    ];
    let by_temper =
        [model.winning.as_flattened_mut(), &mut model.winning_by_own_notes, &mut model.winning_on_board];
    let by_manner = by_manner.into_iter().flatten().flatten();
    by_manner.chain(by_temper.into_iter().flatten().flatten()).chain(model.showing.as_flattened_mut())
}

/// The weights that each manner starts with: for a card of the player's own, one seen, and one ruled out.
const FIRST_MANNERS: [[f32; 3]; MANNERS] = [
    [0.001, 0.001, 0.001],
    [0.001, 0.001, 1.0],
    [0.05, 0.01, 0.01],
    [0.3, 0.01, 0.01],
    [0.3, 0.01, 1.0],
    [1.0, 0.01, 0.01],
    [3.0, 0.01, 0.01],
    [0.5, 0.3, 1.0],
    [0.1, 0.8, 1.0],
    [1.0, 0.05, 0.5],
    [1.0, 0.5, 1.0],
    [0.01, 0.01, 0.1],
];

/// Each temper leans to a manner of its own.
fn first_model() -> Model {
    let mut random = Random::new(SEED);
    let mut model = filled(1.0);
    for situation in [Situation::Unsolved, Situation::Deduced] {
        let standings = &mut model.standing[situation as usize];
        for own in [Standing::Own, Standing::SecondOwn, Standing::ThirdOwn] {
            standings[own as usize] = FIRST_MANNERS.map(|[own, ..]| own);
        }
        standings[Standing::Seen as usize] = FIRST_MANNERS.map(|[_, seen, _]| seen);
        standings[Standing::RuledOut as usize] = FIRST_MANNERS.map(|[.., ruled_out]| ruled_out);
    }
    for (temper, by_role) in model.manners.iter_mut().enumerate() {
        let leaning: ByManner =
            from_fn(|manner| if manner == temper { 10.0 } else { 1.0 + random.below(10) as f32 / 10.0 });
        *by_role = from_fn(|_| shares(leaning));
    }
    model.tempers = shares(model.tempers);
    model
}

fn shares<const N: usize>(counts: [f32; N]) -> [f32; N] {
    let total: f32 = counts.iter().sum();
    counts.map(|count| count / total)
}

/// The weights that one card's weight is the product of, by manner. A card that is not open has one fewer.
macro_rules! factors {
    ($($borrow:ident)? & $model:expr, $situation:expr, $standing:expr, $cues:expr) => {
        [
            &$($borrow)? $model.standing[$situation as usize][$standing as usize],
            &$($borrow)? $model.recency[usize::from($standing.is_own())][$cues.recency as usize],
            &$($borrow)? $model.reach[$cues.reach as usize],
            &$($borrow)? $model.contested[$cues.contesting],
        ]
        .into_iter()
        .take(if $standing == Standing::Open { 4 } else { 3 })
    };
}

fn weight(model: &Model, situation: Situation, (standing, cues): (Standing, Cues)) -> ByManner {
    factors!(&model, situation, standing, cues)
        .fold([1.0; MANNERS], |product, factor| from_fn(|manner| product[manner] * factor[manner]))
}

fn count(counts: &mut Model, situation: Situation, (standing, cues): (Standing, Cues), amounts: ByManner) {
    for factor in factors!(mut &counts, situation, standing, cues) {
        *factor = from_fn(|manner| factor[manner] + amounts[manner]);
    }
}

/// The chance of each card of `choice`, by manner.
fn chances(model: &Model, choice: &Choice) -> Vec<ByManner> {
    let weights: Vec<ByManner> =
        choice.cards.iter().map(|&card| weight(model, choice.situation, card)).collect();
    let total: ByManner = from_fn(|manner| weights.iter().map(|weight| weight[manner]).sum());
    weights.iter().map(|weight| from_fn(|manner| weight[manner] / total[manner])).collect()
}

impl Tally {
    fn add_career(&mut self, model: &Model, career: &Career) {
        let mut by_temper = model.tempers.map(f64::from);
        for chance in career.chances.iter().filter(|chance| chance.horizon == 0) {
            for (temper, likelihood) in by_temper.iter_mut().enumerate() {
                let wins = model.chance_to_win(temper, 0, chance.progress, career.on_board);
                *likelihood *= if chance.won { wins } else { 1.0 - wins };
            }
        }
        let mut kinds = Vec::new();
        for (role, choices) in &career.kinds {
            let chances: Vec<Vec<ByManner>> = choices.iter().map(|choice| chances(model, choice)).collect();
            let lift = |manner: usize| {
                chances.iter().map(|cards| f64::from(cards[0][manner]) * cards.len() as f64).product()
            };
            let lifts: [f64; MANNERS] = from_fn(lift);
            let joint: [[f64; MANNERS]; TEMPERS] = from_fn(|temper| {
                from_fn(|manner| f64::from(model.manners[temper][*role as usize][manner]) * lifts[manner])
            });
            by_temper = from_fn(|temper| by_temper[temper] * joint[temper].iter().sum::<f64>());
            kinds.push((chances, joint));
        }
        let likelihood: f64 = by_temper.iter().sum();
        self.bits += likelihood.log2();
        let tempers = by_temper.map(|chance| (chance / likelihood) as f32);
        self.seen.tempers = from_fn(|temper| self.seen.tempers[temper] + tempers[temper]);
        for ((role, choices), (chances, joint)) in career.kinds.iter().zip(kinds) {
            let mut manners = [0.0; MANNERS];
            for (temper, joint) in joint.iter().enumerate() {
                let total: f64 = joint.iter().sum();
                for manner in 0..MANNERS {
                    let share = tempers[temper] * (joint[manner] / total) as f32;
                    self.seen.manners[temper][*role as usize][manner] += share;
                    manners[manner] += share;
                }
            }
            for (choice, chances) in choices.iter().zip(chances) {
                self.add_choice(choice, &chances, manners);
            }
        }
        for chance in &career.chances {
            self.add_chance(model, chance, career.on_board, tempers);
        }
    }

    fn add_choice(&mut self, choice: &Choice, chances: &[ByManner], manners: ByManner) {
        count(&mut self.seen, choice.situation, choice.cards[0], manners);
        for (&card, chance) in choice.cards.iter().zip(chances) {
            count(
                &mut self.expected,
                choice.situation,
                card,
                from_fn(|manner| manners[manner] * chance[manner]),
            );
        }
    }

    fn add_chance(&mut self, model: &Model, chance: &Chance, on_board: bool, tempers: [f32; TEMPERS]) {
        let Chance { horizon, progress, won } = *chance;
        for (temper, share) in tempers.into_iter().enumerate() {
            let wins = model.chance_to_win(temper, horizon, progress, on_board) as f32;
            for (counts, amount) in [(&mut self.seen, f32::from(u8::from(won))), (&mut self.expected, wins)] {
                counts.winning[horizon][progress.full_notes][temper] += share * amount;
                counts.winning_by_own_notes[progress.own_notes][temper] += share * amount;
                counts.winning_on_board[usize::from(on_board)][temper] += share * amount;
            }
        }
    }

    fn add_shows(&mut self, model: &Model, evidence: &Evidence) {
        for &(choices, [is_seen, is_room]) in &evidence.shows {
            let weights: [f32; 4] =
                from_fn(|sort| choices.as_flattened()[sort] * model.showing.as_flattened()[sort]);
            self.seen.showing[is_seen][is_room] += 1.0;
            for (expected, share) in self.expected.showing.as_flattened_mut().iter_mut().zip(shares(weights))
            {
                *expected += share;
            }
        }
    }

    fn improve(mut self, model: &mut Model) {
        model.tempers = shares(self.seen.tempers);
        model.manners = self
            .seen
            .manners
            .map(|by_role| by_role.map(|counts| shares(counts.map(|count| count + CAUTION))));
        for ((weight, seen), expected) in
            weights(model).zip(weights(&mut self.seen)).zip(weights(&mut self.expected))
        {
            let pull = 2.0 * *weight / (1.0 + *weight);
            *weight *= ((*seen + CAUTION) / (*expected + CAUTION * pull)).powf(STRIDE);
        }
    }
}
