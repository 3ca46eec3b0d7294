//! Where to take the pawn.
//!
//! Each room is worth its best suggestion. A move is worth the room that it enters, if any, and a share of the
//! best that the next turns can then bring, over every roll. A room is worth less the second time.

use super::Adviser;
use super::adviser::once;
use super::aims::Aims;
use super::figures::surprise;
use super::ranking::Rated;
use super::tuning::aims::FINISHING;
use super::tuning::route::{LATER_TURN, ROOM_BITS, SECOND_VISIT, TURNS};
use crate::board::{Board, Dice, Spot};
use crate::course::Pawn;
use crate::{Card, CardSet, Holder, Question, Refusal};

/// What to do with the pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Suggest in the room into which a rival's suggestion brought it.
    Stay(Card),
    /// Take the secret passage to this room, and suggest there.
    Passage(Card),
    /// Throw the dice.
    Roll,
    /// Go into this room, which the roll reaches, and suggest there.
    Enter(Card),
    /// Go as far as the roll allows toward this room, which is out of reach.
    Walk(Card),
}

impl Move {
    /// How `pawn` gets into one of the rooms that need no roll.
    pub(crate) fn without_roll(pawn: Pawn, room: Card) -> Self {
        if pawn.room() == Some(room) { Self::Stay(room) } else { Self::Passage(room) }
    }

    /// The room in which the player then suggests.
    pub(crate) fn room_entered(self) -> Option<Card> {
        match self {
            Self::Stay(room) | Self::Passage(room) | Self::Enter(room) => Some(room),
            Self::Roll | Self::Walk(_) => None,
        }
    }
}

impl Adviser {
    /// The move for the player's next turn: before they roll, or with their `roll`. `None` without a board, or
    /// if the game does not say where the pawn is that has to move by `roll`.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn next_move(&self, roll: Option<u32>) -> Result<Option<Move>, Refusal> {
        let (Some(planner), Some(pawn)) = (self.planner()?, self.pawn) else { return Ok(None) };
        Ok(match roll {
            None => Some(planner.before_roll(pawn)),
            Some(roll) => pawn.spot.map(|spot| planner.after_rolls(spot).best(roll).0),
        })
    }

    /// The best of `rooms` to enter, wherever the pawn is. `None` without a board.
    pub(crate) fn best_room(&self, rooms: CardSet) -> Result<Option<Card>, Refusal> {
        Ok(self.rooms_by_worth(rooms)?.first().copied())
    }

    /// `rooms`, with the one that is most worth getting to first. Empty without a board.
    pub(crate) fn rooms_by_worth(&self, rooms: CardSet) -> Result<Vec<Card>, Refusal> {
        let Some(planner) = self.planner()? else { return Ok(Vec::new()) };
        let mut worths: Vec<(Card, f64)> =
            rooms.iter().map(|room| (room, planner.by_entering(room, CardSet::EMPTY, TURNS))).collect();
        tiny_sort::stable::sort_by(&mut worths, |(_, one), (_, other)| other.total_cmp(one));
        Ok(worths.into_iter().map(|(room, _)| room).collect())
    }

    /// As [`rate`](Self::rate). If `questions` are all that the player has, the work is shared with the plan.
    pub(crate) fn rate_next(&self, questions: &[Question]) -> Result<Vec<Rated>, Refusal> {
        if questions == self.questions() { Ok(self.survey()?.to_vec()) } else { self.rate(questions) }
    }

    /// Every question of the player's next turn, wherever the pawn is. The best in each room is rated with care.
    fn survey(&self) -> Result<&[Rated], Refusal> {
        let rooms = self.game.seating().board().map_or(CardSet::EMPTY, Board::rooms);
        let rate = || self.rate_for(Aims::TO_WIN, self.belief()?, &self.questions(), rooms);
        Ok(once(&self.kept.survey, rate)?)
    }

    fn planner(&self) -> Result<Option<Planner<'_>>, Refusal> {
        let Some(board) = self.game.seating().board() else { return Ok(None) };
        let survey = self.survey()?;
        let likely = self.likely()?;
        let now = likely.best_guess().chance;
        let worth = |room| {
            let hidden = likely.chance(room, Holder::Envelope);
            let doubt_about_room = surprise(hidden) + surprise(1.0 - hidden);
            let best_there = survey.iter().find(|rated| rated.question.cards.contains(room));
            best_there.map_or(0.0, |rated| rated.score - FINISHING * now + ROOM_BITS * doubt_about_room)
        };
        let dice = Dice::new(self.game.rules().turns.dice);
        Ok(Some(Planner { board, dice, worths: board.rooms().iter().map(worth).collect() }))
    }
}

struct Planner<'a> {
    board: &'a Board,
    dice: Dice,
    /// By room: what its best suggestion gains.
    worths: Vec<f64>,
}

/// The moves that a roll may open from one spot.
struct AfterRolls<'a> {
    planner: &'a Planner<'a>,
    spot: Spot,
    /// The other rooms, each with its steps and the worth of entering it.
    rooms: Vec<(Card, u32, f64)>,
}

impl AfterRolls<'_> {
    fn best(&self, roll: u32) -> (Move, f64) {
        let planner = self.planner;
        let option = |&(room, steps, worth): &(Card, u32, f64)| {
            if steps <= roll {
                return (Move::Enter(room), worth);
            }
            let end = Pawn::at(Some(planner.board.walked(self.spot, roll, room)));
            (Move::Walk(room), LATER_TURN * planner.of_a_later_turn(end, CardSet::EMPTY, TURNS - 1))
        };
        best(self.rooms.iter().map(option)).unwrap_or((Move::Roll, 0.0))
    }
}

impl Planner<'_> {
    fn before_roll(&self, pawn: Pawn) -> Move {
        let free = pawn.free_rooms(self.board);
        let Some(spot) = pawn.spot.filter(|_| !free.is_empty()) else { return Move::Roll };
        let choices = self.after_rolls(spot);
        let by_rolling = self.dice.rolls().map(|(roll, chance)| chance * choices.best(roll).1).sum();
        let without_roll =
            |room| (Move::without_roll(pawn, room), self.by_entering(room, CardSet::EMPTY, TURNS));
        best(free.iter().map(without_roll).chain([(Move::Roll, by_rolling)]))
            .map_or(Move::Roll, |(step, _)| step)
    }

    fn after_rolls(&self, spot: Spot) -> AfterRolls<'_> {
        let mut rooms = self.other_rooms(spot, CardSet::EMPTY, TURNS);
        // Where the ways to two rooms begin alike, the walk is named after the nearer.
        tiny_sort::stable::sort_by_key(&mut rooms, |&(_, steps, _)| steps);
        AfterRolls { planner: self, spot, rooms }
    }

    fn other_rooms(&self, spot: Spot, visited: CardSet, turns: u32) -> Vec<(Card, u32, f64)> {
        let others = self.board.rooms().iter().filter(|&room| spot != Spot::Room(room));
        others
            .map(|room| (room, self.board.steps(spot, room), self.by_entering(room, visited, turns)))
            .collect()
    }

    /// The worth of so many `turns`, of which the first enters `room`.
    fn by_entering(&self, room: Card, visited: CardSet, turns: u32) -> f64 {
        let worth =
            self.worths[self.board.number(room)] * if visited.contains(room) { SECOND_VISIT } else { 1.0 };
        let there = Pawn::at(Some(Spot::Room(room)));
        worth + LATER_TURN * self.of_a_later_turn(there, visited | room, turns - 1)
    }

    /// The worth of so many `turns` from `pawn`. A walk here is judged by the one room that it heads for.
    fn of_a_later_turn(&self, pawn: Pawn, visited: CardSet, turns: u32) -> f64 {
        let Some(spot) = pawn.spot.filter(|_| turns > 0) else { return 0.0 };
        let rooms = self.other_rooms(spot, visited, turns);
        let mut by_rolling = 0.0;
        for (roll, chance) in self.dice.rolls() {
            let option = |&(room, steps, worth): &(Card, u32, f64)| match steps.saturating_sub(roll) {
                0 => worth,
                left => LATER_TURN * self.dice.chance_to_cover(left) * self.worths[self.board.number(room)],
            };
            by_rolling += chance * rooms.iter().map(option).fold(0.0, f64::max);
        }
        let free = pawn.free_rooms(self.board);
        rooms
            .iter()
            .filter(|(room, ..)| free.contains(*room))
            .map(|&(.., worth)| worth)
            .fold(by_rolling, f64::max)
    }
}

/// The first of those that are worth most.
fn best<T>(options: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    options.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
