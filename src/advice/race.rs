//! Where anyone may accuse at any time, every answer can end the game. This looks one answer ahead on the
//! rivals' notepads, which are taken to be filled by single steps.

use super::Adviser;
use super::belief::Weighed;
use super::outlook::{Outlook, after_answer, envelopes_by_single_steps};
use super::tuning::race::{CAUTION, DEALS};
use super::tuning::seed;
use crate::engine::Position;
use crate::game::Accusing;
use crate::random::Random;
use crate::{Deal, Game, Player, Question, Refusal};

/// One rival in the race. After an answer, the chance to accuse goes round the table from the asker.
struct Runner {
    player: Player,
    now: Outlook,
    /// Before the last answer, if they have had no chance to accuse since.
    at_last_chance: Option<Outlook>,
    /// Whether they get that chance before the player, after the next answer.
    is_ahead: bool,
}

/// How a rival stands in one deal, from the least that it matters to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Behind,
    AboutToWin,
    /// They would have accused by now, so this is not the deal.
    HasKnown,
}

impl Adviser {
    /// Whether the game is such a race. Where there are suggestions, how people play says more.
    pub(super) fn is_a_race(&self) -> bool {
        self.game.rules().turns.accusing() == Accusing::AnyTime && !self.game.rules().has_suggestions()
    }

    /// The chance that a rival accuses rightly before the player can act on the next answer.
    pub(super) fn risk_of_waiting(&self) -> Result<f64, Refusal> {
        let Some(asker) = self.course.next_player() else { return Ok(0.0) };
        let questions = self.course.questions(asker);
        let runners = self.runners(asker);
        let mut random = Random::new(seed::RACE);
        // With no deal left, every rival's notes would have the answer, and it is a toss-up who speaks first.
        let mut lost = if asker == self.me { 0.0 } else { CAUTION / 2.0 };
        let mut possible = CAUTION;
        for (place, Weighed { deal, weight }) in self.belief()?.thinned(DEALS).deals.iter().enumerate() {
            self.budget.report_step(place, DEALS)?;
            let next = random.pick(&questions).map(|question| (asker, question));
            let standing =
                runners.iter().map(|runner| runner.standing(&self.game, deal, next, &mut random)).max();
            if standing != Some(Standing::HasKnown) {
                possible += weight;
            }
            if standing == Some(Standing::AboutToWin) {
                lost += weight;
            }
        }
        Ok(lost / possible)
    }

    fn runners(&self, next_asker: Player) -> Vec<Runner> {
        let game = &self.game;
        let speaks_first = |rival: Player, asker: Player| {
            game.seating()
                .starting_at(asker)
                .take_while(|&player| player != self.me)
                .any(|player| player == rival)
        };
        let last = before_last_question(game);
        let runner = |player: Player| {
            let unheard = last.as_ref().filter(|&&(_, asker)| !speaks_first(player, asker));
            Runner {
                player,
                now: Outlook::new(game, player),
                at_last_chance: unheard.map(|(earlier, _)| Outlook::new(earlier, player)),
                is_ahead: speaks_first(player, next_asker),
            }
        };
        self.contenders().map(runner).collect()
    }
}

impl Runner {
    /// `next` is the next question, and who puts it.
    fn standing(
        &self,
        game: &Game,
        deal: &Deal,
        next: Option<(Player, Question)>,
        random: &mut Random,
    ) -> Standing {
        let is_solved = |known: &Position| envelopes_by_single_steps(game, known) == Some(1.0);
        let known = self.now.knowledge(deal, random);
        if is_solved(&known) {
            let is_news =
                self.at_last_chance.as_ref().is_some_and(|then| !is_solved(&then.knowledge(deal, random)));
            return if is_news { Standing::AboutToWin } else { Standing::HasKnown };
        }
        let solves =
            |(asker, question)| is_solved(&after_answer(game, &known, question, deal, asker == self.player));
        if self.is_ahead && next.is_some_and(solves) { Standing::AboutToWin } else { Standing::Behind }
    }
}

/// The game as it stood then, and who asked.
fn before_last_question(game: &Game) -> Option<(Game, Player)> {
    let (question, asker) = game.entries().rev().find_map(|(id, entry)| Some((id, entry.asker()?)))?;
    Some((game.before(question), asker))
}
