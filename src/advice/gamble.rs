//! Whether to accuse now: the chance of being right, against the chance of getting another turn and being
//! right then.

use std::cmp::Reverse;

use super::Adviser;
use super::belief::{Guess, Weighed};
use super::outlook::{Outlook, envelopes_by_single_steps};
use super::tuning::gamble::{
    DEALS, GAIN_OF_A_QUESTION, HOPELESS, LUCK_OF_A_QUESTION, MOST_RIVAL_CHANCE, WINS_BY_A_HEAD_START,
    WINS_FROM_ANOTHER_TURN,
};
use super::tuning::race::GAIN_OF_AN_ANSWER;
use super::tuning::seed;
use crate::budget::unless_too_large;
use crate::course::Phase;
use crate::engine::Position;
use crate::game::{Accusing, Entry};
use crate::habits::Skill;
use crate::random::Random;
use crate::{CardSet, Refusal};

/// The envelope to name, and whether to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Accusation {
    /// The likeliest envelope, given how people play too.
    pub cards: CardSet,
    /// Its exact share of the deals that fit.
    pub chance: f64,
    /// The chance that it is right, given how people play too. The decision rests on this.
    pub likely: f64,
    /// The chance of winning by not accusing now, where a gamble was weighed against that.
    pub waiting: Option<f64>,
    /// Whether every deal has it.
    pub certain: bool,
    /// Whether to accuse now, which is only ever where the rules allow it. A gamble waits for the answer to
    /// the player's own question, unless it has to replace that question or may be made at any time.
    pub now: bool,
}

impl Adviser {
    /// What to name if the player accused now, and whether they should.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn accusation(&self) -> Result<Accusation, Refusal> {
        let Guess { cards, chance: likely } = self.likely()?.best_guess();
        let envelopes = self.census.envelopes(&self.budget)?;
        let deals = envelopes.iter().find(|&&(other, _)| other == cards).map_or(0, |&(_, deals)| deals);
        let certain = envelopes.len() == 1;
        let cannot_wait = matches!(self.course.phase(), Phase::MustAccuse(_) | Phase::LastChance);
        let may_gamble = !certain && likely >= HOPELESS && self.is_time_to_gamble();
        let waiting = may_gamble.then(|| self.chance_by_waiting(likely)).transpose()?;
        let now = (self.course.may_accuse(self.me) && (certain || cannot_wait))
            || waiting.is_some_and(|waiting| likely > waiting);
        Ok(Accusation { cards, chance: self.share(deals), likely, waiting, certain, now })
    }

    /// The envelope to gamble on now, if any. Where it is not the time, this costs nothing.
    pub(crate) fn gamble(&self) -> Result<Option<CardSet>, Refusal> {
        if !self.is_time_to_gamble() {
            return Ok(None);
        }
        let accusation = self.accusation()?;
        Ok(accusation.now.then_some(accusation.cards))
    }

    /// The envelope that most deals have.
    pub(crate) fn likeliest_envelope(&self) -> Result<Guess, Refusal> {
        Ok(self.likeliest_of(&self.census.envelopes(&self.budget)?))
    }

    fn likeliest_of(&self, envelopes: &[(CardSet, u128)]) -> Guess {
        let first = envelopes.iter().min_by_key(|&&(cards, deals)| (Reverse(deals), cards.deck_order()));
        first.map_or(Guess::default(), |&(cards, deals)| Guess { cards, chance: self.share(deals) })
    }

    fn share(&self, deals: u128) -> f64 {
        deals as f64 / self.census.deals() as f64
    }

    /// Whether this is the player's last say before another may win.
    fn is_time_to_gamble(&self) -> bool {
        let is_last_say = match self.game.rules().turns.accusing() {
            Accusing::InsteadOfAsking => true,
            Accusing::AnyTime if self.is_a_race() => true,
            Accusing::OnOwnTurn | Accusing::AnyTime => self.course.last_mover() == Some(self.me),
        };
        is_last_say && matches!(self.course.phase(), Phase::Asking(_)) && self.course.may_accuse(self.me)
    }

    /// The chance of winning by not accusing now, for a player who would be right with `chance`. In a race
    /// it counts one more answer alone, which is all there is to gain by the time that a gamble comes near.
    fn chance_by_waiting(&self, chance: f64) -> Result<f64, Refusal> {
        if !self.is_a_race() {
            return self.chance_a_round_later(chance);
        }
        let after_one_more = chance + GAIN_OF_AN_ANSWER.min((1.0 - chance) / 2.0);
        Ok((1.0 - self.risk_of_waiting()?) * after_one_more)
    }

    /// The same for a player who waits for their next turn.
    pub(super) fn chance_a_round_later(&self, chance: f64) -> Result<f64, Refusal> {
        if let Some(impressions) = self.impressions()? {
            let mut another_turn = impressions.chance_of_another_turn(self.contenders());
            // The model of how people play knows only what suggestions show.
            if self.has_a_rival_peeked() {
                another_turn = another_turn.min(self.chance_of_another_turn()?);
            }
            return Ok(another_turn * (WINS_FROM_ANOTHER_TURN + WINS_BY_A_HEAD_START * chance));
        }
        let after_one_more = (GAIN_OF_A_QUESTION * chance + LUCK_OF_A_QUESTION).min(1.0);
        Ok(self.chance_of_another_turn()? * after_one_more)
    }

    fn has_a_rival_peeked(&self) -> bool {
        self.game.entries().any(|(_, entry)| match *entry {
            Entry::Shows { viewer, .. }
            | Entry::ShowsUnseen { viewer, .. }
            | Entry::Looks { asker: viewer, .. } => viewer != self.me,
            _ => false,
        })
    }

    /// A rival who has n envelopes left is taken to win on their next turn one time in n.
    fn chance_of_another_turn(&self) -> Result<f64, Refusal> {
        let outlooks: Vec<Outlook> = self.contenders().map(|rival| Outlook::new(&self.game, rival)).collect();
        let mut random = Random::new(seed::GAMBLE);
        let mut chance = 0.0;
        for (place, Weighed { deal, weight }) in self.belief()?.thinned(DEALS).deals.iter().enumerate() {
            self.budget.report_step(place, DEALS)?;
            let mut all_fail = 1.0;
            for outlook in &outlooks {
                if let Some(envelopes) = self.envelopes_left(&outlook.knowledge(deal, &mut random))? {
                    all_fail *= 1.0 - envelopes.recip().min(MOST_RIVAL_CHANCE);
                }
            }
            chance += weight * all_fail;
        }
        Ok(chance)
    }

    /// How many envelopes a rival who knows this has left.
    ///
    /// Where they ask before they accuse, or need not wait for their turn, single steps are the better guess
    /// at that. Where neither is so, they may well be sitting on the answer, so all that they know counts,
    /// unless they are said to be casual.
    fn envelopes_left(&self, known: &Position) -> Result<Option<f64>, Refusal> {
        if self.game.rules().turns.accusing() == Accusing::InsteadOfAsking
            && self.skill != Some(Skill::Casual)
            && let Some(count) = unless_too_large(known.envelope_count(&self.budget))?
        {
            return Ok((count > 0).then_some(count as f64));
        }
        Ok(envelopes_by_single_steps(&self.game, known))
    }
}
