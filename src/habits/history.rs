//! The turns of a game of suggestions, each with what everyone knew as it began.

use super::model::{MOST_CONTESTING, Reach, Recency, Role};
use super::notes::{CommonNotes, Sheet};
use crate::board::{Board, Dice};
use crate::course::{Course, Pawn};
use crate::game::{Entry, Naming};
use crate::{Card, CardSet, EventId, Game, Player, Reply, Viewpoint};

/// Only the first turns of a very long game are read. Later ones add little, and cost as much.
const MOST_TURNS: usize = 120;

#[derive(Clone, Debug)]
pub(crate) struct History {
    pub(super) sheet: Sheet,
    /// The parts of a suggestion. The rooms come first, since a pawn gets to its room before anything is named.
    pub parts: Vec<(CardSet, Role)>,
    pub rooms: CardSet,
    pub turns: Vec<Turn>,
    /// After the last of them.
    pub(super) now: CommonNotes,
    pub on_board: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub mover: Player,
    pub deed: Deed,
    /// Empty for a walk.
    pub named: CardSet,
    /// By card.
    pub cues: Vec<Cues>,
    pub shows: Vec<Show>,
    /// The cards named, if every other player passed.
    pub(super) unanswered: CardSet,
    pub(super) before: CommonNotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Suggestion,
    Walk,
    Accusation { right: bool },
}

/// What everyone could see of a card as a turn began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cues {
    pub recency: Recency,
    /// How many other players may have it.
    pub contesting: usize,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Show {
    pub shower: Player,
    /// If the record has it.
    pub card: Option<Card>,
}

impl History {
    /// `None` if what is public contradicts itself from the start.
    pub fn of(game: &Game) -> Option<Self> {
        let sheet = Sheet::new(game);
        let mut public = game.opening(Viewpoint::Public);
        let now = sheet.common(&public, &public.easy_marks()?);
        let on_board = game.seating().board().is_some();
        let rooms = game.deck().rooms();
        let mut history = Self { sheet, parts: parts(game), rooms, turns: Vec::new(), now, on_board };
        let mut course = Course::at_the_start(game);
        for (id, entry) in game.entries() {
            if history.turns.len() == MOST_TURNS {
                break;
            }
            history.turns.extend(history.turn(game, &course, id, entry));
            course.follow(entry);
            let facts_before = public.facts().len();
            game.facts_of(id, entry, Viewpoint::Public, |fact| public.add(fact));
            // Past a contradiction, people go on from what they last knew.
            if public.facts().len() > facts_before
                && let Some(marks) = public.easy_marks()
            {
                history.now = history.sheet.common(&public, &marks);
            }
        }
        Some(history)
    }

    fn turn(&self, game: &Game, course: &Course, id: EventId, entry: &Entry) -> Option<Turn> {
        let mover = entry.actor()?;
        let mut shows = Vec::new();
        let mut unanswered = CardSet::EMPTY;
        let (deed, named) = match *entry {
            Entry::Suggests { cards, ref replies, .. } => {
                let mut passes = 0;
                for reply in game.replies_at(id, mover, replies).spelt_out() {
                    passes += usize::from(reply.is_pass());
                    if let Reply::Shows(shower, card) = reply {
                        shows.push(Show { shower, card });
                    }
                }
                if passes + 1 == game.players().len() {
                    unanswered = cards;
                }
                (Deed::Suggestion, cards)
            }
            Entry::Walks { .. } => (Deed::Walk, CardSet::EMPTY),
            Entry::Accuses { naming: Naming::Aloud(cards), right, .. } => (Deed::Accusation { right }, cards),
            _ => return None,
        };
        let pawn = course.pawn(mover).filter(|_| deed == Deed::Suggestion);
        let cues = self.cues(game, mover, pawn.map(Pawn::as_a_rivals));
        Some(Turn { mover, deed, named, cues, shows, unanswered, before: self.now.clone() })
    }

    fn cues(&self, game: &Game, mover: Player, pawn: Option<Pawn>) -> Vec<Cues> {
        let own_turns = self.turns.iter().rev().filter(|turn| turn.mover == mover);
        let named: Vec<CardSet> =
            own_turns.map(|turn| turn.named).filter(|named| !named.is_empty()).collect();
        let dice = Dice::new(game.rules().turns.dice);
        let cues = |card: Card| {
            let may_have = |other: &Player| self.now.may_have(other.index()).contains(card);
            let contesting = game.after(mover).filter(may_have).count().min(MOST_CONTESTING);
            let on_board = game.seating().board().zip(pawn).filter(|_| self.rooms.contains(card));
            let reach = on_board.map_or(Reach::Unknown, |(board, pawn)| reach(board, &dice, pawn, card));
            Cues { recency: recency(&named, card), contesting, reach }
        };
        game.deck().cards().iter().map(cues).collect()
    }
}

fn parts(game: &Game) -> Vec<(CardSet, Role)> {
    let room_role = if game.seating().board().is_some() { Role::RoomOnBoard } else { Role::Room };
    let mut parts = Vec::new();
    for (part, _) in game.rules().suggestion_parts() {
        if part == game.deck().rooms() {
            parts.insert(0, (part, room_role));
        } else {
            parts.push((part, Role::Free));
        }
    }
    parts
}

/// `named` has the player's suggestions, latest first.
fn recency(named: &[CardSet], card: Card) -> Recency {
    match named.iter().take_while(|cards| cards.contains(card)).count() {
        2.. => Recency::Running,
        1 => Recency::LastTime,
        0 if named.iter().any(|cards| cards.contains(card)) => Recency::Earlier,
        0 => Recency::Never,
    }
}

fn reach(board: &Board, dice: &Dice, pawn: Pawn, room: Card) -> Reach {
    let Some(spot) = pawn.spot else { return Reach::Unknown };
    match (pawn.free_rooms(board).contains(room), pawn.room() == Some(room)) {
        (true, true) => Reach::Stay,
        (true, false) => Reach::Passage,
        (false, true) => Reach::Beyond,
        (false, false) => Reach::by_chance(dice.chance_to_cover(board.steps(spot, room))),
    }
}
