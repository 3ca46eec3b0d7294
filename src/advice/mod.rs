//! What to ask, when to accuse and which card to show.
//!
//! ```
//! use whodunit::{Log, Viewpoint};
//!
//! let log = Log::parse("game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study")?;
//! let (game, ann) = (log.game(), log.game().me().unwrap());
//! let adviser = game.view(Viewpoint::Everything)?.adviser(ann)?.expect("some deal fits");
//! let best = adviser.rank(&game.questions(ann))[0];
//! assert!(adviser.worth(best)?.bits > 0.5);
//! assert!(!adviser.accusation()?.now);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod belief;
mod counted;
mod gamble;
mod habits;
mod ranking;
mod rivals;
mod show;
mod worth;

use std::sync::OnceLock;

use belief::Belief;
pub use gamble::Accusation;
pub use rivals::Rival;
pub(crate) use show::least_telling;
pub use worth::Worth;

use crate::engine::{Census, Marks, Puzzle};
use crate::{Budget, Card, Deal, Event, Game, Player, Question, Refusal, View, Viewpoint};

/// Advice for one player. It is built from what they have seen and nothing else, and its effort is bounded
/// by work done, so the same game always gets the same advice.
#[derive(Clone, Debug)]
pub struct Adviser {
    /// As `me` has seen it.
    game: Game,
    me: Player,
    puzzle: Puzzle,
    census: Census,
    marks: Marks,
    budget: Budget,
    /// For both the ranking and the gamble.
    belief: OnceLock<Belief>,
    /// For every question whose worth is sampled.
    samples: OnceLock<Vec<Deal>>,
}

impl View<'_> {
    /// An adviser for `player`, whatever this view's own viewpoint; `None` if no deal fits what they saw.
    pub fn adviser(&self, player: Player) -> Result<Option<Adviser>, Refusal> {
        let game = self.game.seen_by(player);
        let view = View { game: &game, viewpoint: Viewpoint::Everything, budget: self.budget.clone() };
        let (puzzle, budget) = (view.puzzle_with(&view.facts()), view.budget);
        let census = puzzle.census(&budget)?.filter(|_| game.me().is_some());
        Ok(census.map(|census| Adviser {
            marks: census.marks(),
            game,
            me: player,
            puzzle,
            census,
            budget,
            belief: OnceLock::new(),
            samples: OnceLock::new(),
        }))
    }
}

impl Adviser {
    /// `questions`, best first, by whatever wins games. The ranking may improve from one version to the next.
    pub fn rank(&self, questions: &[Question]) -> Vec<Question> {
        ranking::rank(self, self.belief(), questions, ranking::TO_WIN)
    }

    fn belief(&self) -> &Belief {
        self.belief.get_or_init(|| Belief::from_habits(self))
    }

    /// `questions` by their information alone, with every fitting deal counted once.
    pub(crate) fn rank_by_bits(&self, questions: &[Question]) -> Vec<Question> {
        ranking::rank(self, &Belief::even(self), questions, ranking::BITS_ALONE)
    }

    /// The card to show, if the game ends on a rival's suggestion that this player has yet to answer.
    pub fn card_to_show(&self) -> Option<Card> {
        let Event::Suggests { asker, cards, ref replies } = *self.game.events().next_back()?.1 else {
            return None;
        };
        let is_over = self.game.spelt_out(asker, replies).any(|reply| {
            reply.player() == Some(self.me)
                || (reply.is_show() && self.game.rules().answering == crate::Answering::First)
        });
        least_telling(&self.game, cards & self.game.hand(self.me)?).filter(|_| asker != self.me && !is_over)
    }
}
