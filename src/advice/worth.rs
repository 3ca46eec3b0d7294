//! What a question is worth, with every fitting deal counted once.
//!
//! The deals are split into cases by who holds which of the question's cards, and each case is counted.
//! Where that is too much work, the figures are sampled and say so.

use std::collections::BTreeMap;

use super::Adviser;
use super::answers::Responders;
use super::ranking::surprise;
use crate::engine::Fact;
use crate::game::Form;
use crate::random::Random;
use crate::{CardSet, Deal, Holder, Player, Question, Refusal};

/// The most that cases times the size of the graph may come to, in bytes, and the most cases.
const MOST_WORK: usize = 24 << 20;
const MOST_CASES: usize = 400;
const SAMPLES: usize = 30_000;

/// The value of a question.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Worth {
    /// The mutual information between the answer and the envelope.
    pub bits: f64,
    /// The chance that the answer leaves one envelope.
    pub solves: f64,
    /// `None` if those are exact. If they are sampled, the rough error of each, from how far each half
    /// of the samples is from the whole.
    pub errors: Option<[f64; 2]>,
}

/// Some deals that all give the same answers.
#[derive(Clone, Default)]
struct Case {
    facts: Vec<Fact>,
    /// Hands that give those answers.
    example: Deal,
}

/// An answer, an envelope and a weight.
type Joint = (u64, CardSet, f64);

impl Adviser {
    /// What `question` is worth.
    pub fn worth(&self, question: Question) -> Result<Worth, Refusal> {
        Ok(match self.exact_figures(question, MOST_WORK)? {
            Some(Figures { bits, solves, .. }) => Worth { bits, solves, errors: None },
            None => self.sampled_worth(question),
        })
    }

    /// `None` if the cases' graphs and lists of envelopes would take more than `most_work` bytes.
    pub(super) fn exact_figures(
        &self,
        question: Question,
        most_work: usize,
    ) -> Result<Option<Figures>, Refusal> {
        let responders = Responders::new(&self.game, self.me);
        let (mut joint, cases) = (Vec::<Joint>::new(), self.cases(&responders, question));
        if cases.len() > MOST_CASES || cases.len().saturating_mul(self.census.bytes()) > most_work {
            return Ok(None);
        }
        for case in cases {
            let Some(census) = self.puzzle.with(case.facts).census(&self.budget)? else { continue };
            let envelopes = census.envelopes(&self.budget)?;
            responders.each_answer(&case.example, question, &mut |answer, chance| {
                joint.extend(envelopes.iter().map(|&(cards, deals)| (answer, cards, chance * deals as f64)));
            });
            if size_of_val(&joint[..]) > most_work {
                return Ok(None);
            }
        }
        Ok(Some(figures(&mut joint)))
    }

    /// More than `MOST_CASES` if there are too many to list.
    fn cases(&self, responders: &Responders, question: Question) -> Vec<Case> {
        let cards = question.cards;
        let players = question.asked().map_or(responders.players.clone(), |asked| vec![asked]);
        let is_over = |case: &Case| {
            question.form == Form::Suggestion
                && !responders.everyone
                && case.facts.iter().any(|fact| fact.low() > 0)
        };
        let holdings = |case: &Case, player: Player| -> Vec<(CardSet, Vec<Fact>)> {
            let (held, size) = (cards & self.marks.has[player.into()], self.game.size(player));
            let open = (cards & self.marks.open(player.into()))
                - players.iter().map(|&other| case.example.hand(other)).collect::<CardSet>();
            match question.form {
                Form::Count(_) => (0..=cards.len().min(size))
                    .map(|n| (cards.iter().take(n as usize).collect(), vec![Fact::exactly(player, n, cards)]))
                    .collect(),
                Form::Poll => vec![
                    (CardSet::EMPTY, vec![Fact::none_of(player, cards)]),
                    (cards, vec![Fact::some_of(player, cards)]),
                ],
                Form::Suggestion | Form::Look(_) => {
                    let hands = (0..=open.len().min(size))
                        .flat_map(|n| open.subsets(n, MOST_CASES + 1))
                        .map(|some| some | held);
                    hands
                        .take(MOST_CASES + 1)
                        .map(|hand| {
                            (hand, vec![Fact::all_of(player, hand), Fact::none_of(player, cards - hand)])
                        })
                        .collect()
                }
            }
        };
        players.iter().fold(vec![Case::default()], |cases, &player| {
            let split = |case: Case| {
                let with = |(hand, facts): (CardSet, Vec<Fact>)| {
                    let mut case = case.clone();
                    case.example.0[player.into()] = hand;
                    case.facts.extend(facts);
                    case
                };
                if is_over(&case) {
                    vec![case]
                } else {
                    holdings(&case, player).into_iter().map(with).collect()
                }
            };
            cases.into_iter().flat_map(split).take(MOST_CASES + 1).collect()
        })
    }

    fn sampled_worth(&self, question: Question) -> Worth {
        let responders = Responders::new(&self.game, self.me);
        let random = &mut Random::new(1);
        let samples = self.samples.get_or_init(|| (0..SAMPLES).map(|_| self.census.sample(random)).collect());
        let mut halves = [Vec::<Joint>::new(), Vec::new()];
        for (sample, deal) in samples.iter().enumerate() {
            responders.each_answer(deal, question, &mut |answer, chance| {
                halves[sample % 2].push((answer, deal.hand(Holder::Envelope), chance))
            });
        }
        let whole = figures(&mut halves.concat());
        let halves = halves.map(|mut half| figures(&mut half));
        let error = |figure: fn(&Figures) -> f64| {
            halves.iter().map(|half| (figure(half) - figure(&whole)).abs()).fold(0.005, f64::max)
        };
        let errors = Some([error(|figures| figures.bits), error(|figures| figures.solves)]);
        Worth { bits: whole.bits, solves: whole.solves, errors }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Figures {
    pub bits: f64,
    pub solves: f64,
    /// The entropy of the answer.
    pub answer_bits: f64,
    /// The chance that the likeliest envelope after the answer is right.
    pub best_guess: f64,
}

fn figures(joint: &mut [Joint]) -> Figures {
    joint.sort_by_key(|entry| (entry.0, entry.1.sort_key()));
    let total: f64 = joint.iter().map(|entry| entry.2).sum();
    let chance = |entries: &[Joint]| entries.iter().map(|entry| entry.2).sum::<f64>() / total;
    let (mut envelopes, mut joint_bits, mut sums) = (BTreeMap::new(), 0.0, Figures::default());
    for answer in joint.chunk_by(|a, b| a.0 == b.0) {
        let mut likeliest = 0.0;
        for pair in answer.chunk_by(|a, b| a.1 == b.1) {
            let both = chance(pair);
            (joint_bits, likeliest) = (joint_bits + surprise(both), both.max(likeliest));
            *envelopes.entry(pair[0].1.sort_key()).or_insert(0.0) += both;
            sums.solves += if pair.len() == answer.len() { both } else { 0.0 };
        }
        sums.answer_bits += surprise(chance(answer));
        sums.best_guess += likeliest;
    }
    let bits = sums.answer_bits + envelopes.into_values().map(surprise).sum::<f64>() - joint_bits;
    Figures { bits: bits.max(0.0), solves: sums.solves.min(1.0), ..sums }
}
