//! Chooses what to say about the risk of a slip.

use super::sitting::Sitting;
use crate::advice::{Accusation, Adviser};
use crate::api::{AdvisedDoubt, DoubtedLine};
use crate::explain::{Doubt, Suspect, WeakPoint};
use crate::words::{Message, Remark};
use crate::{Question, Refusal};

/// Below this risk, nobody is asked to confirm anything.
const WORTH_A_WARNING: f64 = 0.05;
/// A warning names no entry that has less than this share of the risk, but for the first.
const WORTH_CONFIRMING: f64 = 0.1;
const MOST_TO_CONFIRM: usize = 3;

impl Sitting<'_> {
    /// `questions` are those that the player can put next.
    pub fn doubt(
        &self,
        adviser: &Adviser,
        accusation: Accusation,
        questions: &[Question],
    ) -> Result<AdvisedDoubt, Refusal> {
        let doubt = adviser.doubt(accusation.cards)?;
        let is_at_hand = (accusation.certain || accusation.now) && self.course.can_win(self.player);
        let warns = is_at_hand && self.course.winner().is_none() && doubt.chance >= WORTH_A_WARNING;
        let mut question = None;
        // A look at the cards or the seats costs no turn.
        let is_of_setup =
            doubt.check.first().is_some_and(|point| matches!(point.suspect, Suspect::Header(_)));
        if warns
            && !is_of_setup
            && let Some(confirming) = adviser.confirming_question(accusation.cards, &doubt, questions)?
        {
            question = Some(self.advised(confirming, adviser.worth(confirming)?));
        }
        Ok(AdvisedDoubt {
            chance: doubt.chance,
            partial: doubt.partial,
            check: doubt.check.iter().map(|point| self.doubted_line(point)).collect(),
            warning: warns.then(|| Message::of(&Remark::SlipMayMislead { chance: doubt.chance })),
            to_confirm: if warns { worth_confirming(&doubt) } else { 0 },
            question,
        })
    }

    fn doubted_line(&self, point: &WeakPoint) -> DoubtedLine {
        let asker = self.asker;
        let line = asker.line_of_suspect(point.suspect);
        let when = asker.log().when(line);
        let card = point.card.map(|card| asker.game().deck().name(card));
        DoubtedLine {
            line,
            turn: when.map(|when| when.turn()),
            text: asker.query_to_confirm(&point.details).as_check(when, card),
            card: card.map(String::from),
            chance: point.chance,
        }
    }
}

fn worth_confirming(doubt: &Doubt) -> usize {
    let weighty = doubt.check.iter().filter(|point| point.chance >= WORTH_CONFIRMING * doubt.chance);
    weighty.count().clamp(1, MOST_TO_CONFIRM)
}
