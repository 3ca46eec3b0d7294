//! What advice is asked for, and for whom.

use super::sitting::Sitting;
use crate::advice::Skill;
use crate::api::{Advice, AdviseError, Asker, Outcome};
use crate::course::Course;
use crate::{CardSet, Player, Viewpoint};

/// What the adviser is told besides the log.
///
/// ```
/// use whodunit::api::{AdviceRequest, AdvisedMove, Asker, Outcome};
/// use whodunit::{Log, Viewpoint};
///
/// let log = Log::parse(
///     "game: clue\nplayers: Ann, Bob, Cy\npawns: Scarlet, Green, Plum
///      me: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study",
/// )?;
/// let mut request = AdviceRequest::top(3);
/// request.roll = Some(8);
/// let Outcome::Answer(advice) = Asker::new(&log, Viewpoint::Everything)?.advise_on(&request)? else { panic!() };
/// assert_eq!(advice.next_move, Some(AdvisedMove::Enter("Lounge".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AdviceRequest {
    /// How many questions to list.
    pub top: usize,
    /// The rooms in reach, unless it is empty.
    pub rooms: CardSet,
    /// The questions on offer in the log's stead, unless it is empty.
    pub among: Vec<CardSet>,
    /// What the dice show, once they are thrown. It is then the player's turn, whatever walks the log lacks.
    pub roll: Option<u32>,
    /// The room, or the square such as `H8`, where the pawn is in the log's stead.
    pub at: Option<String>,
    /// How well the other players keep notes.
    pub rivals: Option<Skill>,
    /// Whether the questions and the best guess go by the exact odds, and not by how people play.
    pub cards_alone: bool,
}

impl AdviceRequest {
    /// For so many questions, by the log alone.
    pub fn top(top: usize) -> Self {
        Self { top, ..Self::default() }
    }
}

impl Asker<'_> {
    /// Advice with the `top` best questions, of those that are legal on the player's next turn. Unless they
    /// are empty, `rooms` keeps it to the rooms in reach, and `among` says what is on offer in the log's stead.
    ///
    /// # Errors
    /// If there is no player to advise, or `rooms` or `among` are no such things.
    pub fn advise(
        &self,
        top: usize,
        rooms: CardSet,
        among: &[CardSet],
    ) -> Result<Outcome<Advice>, AdviseError> {
        self.advise_on(&AdviceRequest { rooms, among: among.to_vec(), ..AdviceRequest::top(top) })
    }

    /// The same, with all that an adviser can be told.
    ///
    /// # Errors
    /// If there is no player to advise, or the request does not fit the game.
    pub fn advise_on(&self, request: &AdviceRequest) -> Result<Outcome<Advice>, AdviseError> {
        let Some(player) = self.advised_player() else {
            let fits = self.view().find_deal().map_or(true, |deal| deal.is_some());
            return if fits { Err(AdviseError::NoPlayer) } else { Ok(self.outcome(Ok(None))) };
        };
        let viewpoint = Viewpoint::Player(player);
        let mut course = Course::of(self.game());
        if request.roll.is_some() {
            course.skip_to(player);
        }
        let sitting = Sitting { asker: self, player, course, request };
        let questions = sitting.questions()?;
        let pawn = sitting.pawn()?;
        let advice = match self.view().seen_from(viewpoint).adviser(player) {
            Ok(Some(mut adviser)) => {
                adviser = adviser.with_pawn(pawn);
                if request.roll.is_some() {
                    adviser = adviser.with_course(sitting.course.clone());
                }
                if let Some(rivals) = request.rivals {
                    adviser = adviser.against(rivals);
                }
                if request.cards_alone {
                    adviser = adviser.by_cards_alone();
                }
                sitting.advice(&adviser, questions).map(Some)
            }
            Ok(None) => Ok(None),
            Err(refusal) => Err(refusal),
        };
        Ok(match advice {
            Ok(Some(advice)) => Outcome::Answer(advice),
            unanswered => self.narrowed_to(viewpoint).outcome(unanswered),
        })
    }

    fn advised_player(&self) -> Option<Player> {
        match self.viewpoint {
            Viewpoint::Player(player) => Some(player),
            Viewpoint::Everything => self.game().me().filter(|&me| self.game().hand(me).is_some()),
            Viewpoint::Public => None,
        }
    }
}
