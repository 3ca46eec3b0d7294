//! A map with a deck's rooms on it: how far it is from one spot to another, and where a walk ends.
//!
//! A step goes up, down, left or right, and going through a door is one. No way leads through a room, and
//! pawns never block one.

use std::collections::VecDeque;

use super::{Map, MapError, Square};
use crate::{Card, CardSet, Deck};

/// The steps to a square that is no corridor.
const NO_WAY: u16 = u16::MAX;

/// Where a pawn can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spot {
    Room(Card),
    /// Of a corridor.
    Square(Square),
}

impl Spot {
    /// The `room` that `name` was read as, or else the square with that name.
    pub fn room_or_square<E>(room: Result<Card, E>, name: &str) -> Result<Self, E> {
        room.map(Self::Room).or_else(|error| Square::named(name.trim()).map(Self::Square).ok_or(error))
    }

    pub fn room(self) -> Option<Card> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }

    pub fn name(self, deck: &Deck) -> String {
        match self {
            Self::Room(room) => deck.name(room).into(),
            Self::Square(square) => square.to_string(),
        }
    }
}

/// Every room and every corridor square of it can be reached from every other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    map: Map,
    width: usize,
    /// In the order of their numbers on the map.
    rooms: CardSet,
    /// By room: the squares before its doors.
    doorsteps: Vec<Vec<Square>>,
    /// By room, then by square in reading order.
    steps_from_room: Vec<Vec<u16>>,
}

impl Board {
    pub fn new(map: Map, rooms: CardSet) -> Result<Self, MapError> {
        let drawn = map.room_count();
        if drawn < 2 || drawn != rooms.len() as usize {
            return Err(MapError::Rooms { drawn });
        }
        let mut doorsteps = vec![Vec::new(); drawn];
        for (square, _) in map.tiles() {
            if let Some(room) = map.room_behind(square) {
                doorsteps[room].push(square);
            }
        }
        let mut board = Self { width: map.width(), map, rooms, doorsteps, steps_from_room: Vec::new() };
        let mut corridors = vec![false; board.width * board.map.rows().len()];
        for (square, tile) in board.map.tiles() {
            corridors[board.cell(square)] = tile.is_corridor();
        }
        let spread = |doors: &Vec<Square>| board.spread_from(doors, corridors.clone());
        board.steps_from_room = board.doorsteps.iter().map(spread).collect();
        board.check_joined()?;
        Ok(board)
    }

    /// The steps to each square from a room with these doors. `unvisited` says by cell which are corridors.
    fn spread_from(&self, doorsteps: &[Square], mut unvisited: Vec<bool>) -> Vec<u16> {
        let mut steps = vec![NO_WAY; unvisited.len()];
        let mut frontier = VecDeque::new();
        let mut visit = |square: Square, taken: u16, frontier: &mut VecDeque<(Square, u16)>| {
            let cell = self.cell(square);
            if usize::from(square.column) < self.width && unvisited.get(cell) == Some(&true) {
                unvisited[cell] = false;
                steps[cell] = taken;
                frontier.push_back((square, taken));
            }
        };
        for &square in doorsteps {
            visit(square, 1, &mut frontier);
        }
        while let Some((square, taken)) = frontier.pop_front() {
            for next in square.neighbours() {
                visit(next, taken + 1, &mut frontier);
            }
        }
        steps
    }

    fn check_joined(&self) -> Result<(), MapError> {
        let is_joined = |square: Square| self.steps_from_room[0][self.cell(square)] != NO_WAY;
        if let Some(room) = self.doorsteps.iter().position(|doors| !doors.iter().any(|&door| is_joined(door)))
        {
            return Err(MapError::RoomCutOff(room));
        }
        for (square, _) in self.map.tiles().filter(|(_, tile)| tile.is_corridor()) {
            if self.steps_from_room.iter().any(|steps| steps[self.cell(square)] == NO_WAY) {
                return Err(MapError::SquareCutOff(square));
            }
        }
        Ok(())
    }

    fn cell(&self, square: Square) -> usize {
        usize::from(square.row) * self.width + usize::from(square.column)
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn rooms(&self) -> CardSet {
        self.rooms
    }

    /// Whether a pawn can stand there.
    pub fn has(&self, spot: Spot) -> bool {
        match spot {
            Spot::Room(room) => self.rooms.contains(room),
            Spot::Square(square) => self.is_corridor(square),
        }
    }

    pub fn is_corridor(&self, square: Square) -> bool {
        self.map.tile(square).is_corridor()
    }

    /// The place of `room` among the rooms, from 0. A kind's cards stand together in the deck.
    pub fn number(&self, room: Card) -> usize {
        room.index() - self.rooms.first().map_or(0, Card::index)
    }

    /// The rooms to which a secret passage leads from `room`.
    pub fn passages(&self, room: Card) -> CardSet {
        let from = self.number(room);
        let is_joined =
            |to: usize| self.map.passages.iter().any(|&ends| ends == (from, to) || ends == (to, from));
        self.rooms.iter().filter(|&other| is_joined(self.number(other))).collect()
    }

    /// The fewest steps from `spot` into `room`, by the corridors.
    pub fn steps(&self, spot: Spot, room: Card) -> u32 {
        let from_room = &self.steps_from_room[self.number(room)];
        match spot {
            Spot::Square(square) => from_room[self.cell(square)].into(),
            Spot::Room(start) if start == room => 0,
            Spot::Room(start) => {
                let doorsteps = self.doorsteps[self.number(start)].iter();
                doorsteps.map(|&door| u32::from(from_room[self.cell(door)]) + 1).min().unwrap_or(0)
            }
        }
    }

    /// The other rooms that `roll` reaches from `spot`.
    pub fn in_reach(&self, spot: Spot, roll: u32) -> CardSet {
        self.rooms.iter().filter(|&room| (1..=roll).contains(&self.steps(spot, room))).collect()
    }

    /// Where a pawn stands after `steps` along a shortest way to `room`: of several squares, the first in
    /// reading order. A walk ends in a corridor, so steps to spare are dropped before the door.
    pub fn walked(&self, spot: Spot, steps: u32, room: Card) -> Spot {
        let whole_way = self.steps(spot, room);
        let mut reached = vec![spot];
        for left in (1..whole_way).rev().take(steps as usize) {
            let mut next: Vec<Spot> = Vec::new();
            for square in reached.iter().flat_map(|&from| self.one_step_from(from)) {
                let onward = Spot::Square(square);
                if self.steps(onward, room) == left && !next.contains(&onward) {
                    next.push(onward);
                }
            }
            reached = next;
        }
        let square = |spot: &Spot| if let Spot::Square(square) = *spot { Some(square) } else { None };
        reached.iter().filter_map(square).min().map_or(spot, Spot::Square)
    }

    fn one_step_from(&self, spot: Spot) -> Vec<Square> {
        match spot {
            Spot::Room(room) => self.doorsteps[self.number(room)].clone(),
            Spot::Square(square) => {
                square.neighbours().into_iter().filter(|&next| self.is_corridor(next)).collect()
            }
        }
    }
}
