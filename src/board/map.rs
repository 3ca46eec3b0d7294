//! A board as it is drawn: a mark for each square. It knows its rooms and suspects by number alone, so one
//! map serves every edition that has the same floor.

use super::Square;

/// The rooms that have a letter. The next letter, `v`, is an arrow.
const MOST_ROOMS: u8 = 21;

/// What one square is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    /// No pawn can stand here.
    Wall,
    Corridor,
    /// A corridor square on which the suspect with this number starts.
    Start(usize),
    /// A corridor square with a door, so many rows down and columns across.
    Door((i8, i8)),
    Room(usize),
}

impl Tile {
    fn marked(mark: char) -> Option<Self> {
        Some(match mark {
            '-' => Self::Wall,
            '.' => Self::Corridor,
            '^' => Self::Door((-1, 0)),
            'v' => Self::Door((1, 0)),
            '<' => Self::Door((0, -1)),
            '>' => Self::Door((0, 1)),
            '0' => Self::Start(9),
            '1'..='9' => Self::Start(mark as usize - '1' as usize),
            _ => Self::Room(Map::room_lettered(mark)?),
        })
    }

    pub fn is_corridor(self) -> bool {
        matches!(self, Self::Corridor | Self::Start(_) | Self::Door(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    /// From the top, in lower case. Every mark is a tile's, and a short row ends in wall.
    rows: Vec<String>,
    /// The numbers of the two rooms that each joins.
    pub passages: Vec<(usize, usize)>,
}

/// Why a map is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MapError {
    TooLarge,
    UnknownMark(Square, char),
    /// The arrow on this square points at no room.
    DoorToNowhere(Square),
    /// This is the second start of one suspect.
    StartTwice(Square),
    /// The map's rooms are not the deck's.
    Rooms {
        drawn: usize,
    },
    /// No corridor leads from the first room to the one with this number.
    RoomCutOff(usize),
    /// No corridor leads from the rooms to this square.
    SquareCutOff(Square),
}

impl Map {
    /// The most rows, and the most squares in one.
    pub const MOST_SQUARES: usize = 60;

    /// The board of Clue since 1949.
    pub fn classic() -> Self {
        let rows = include_str!("classic.txt").lines().map(String::from).collect();
        Self { rows, passages: vec![(0, 8), (2, 6)] }
    }

    /// A map with no passages. Letter case and spaces do not count.
    pub fn new<'a>(typed_rows: impl Iterator<Item = &'a str>) -> Result<Self, MapError> {
        let mut rows = Vec::new();
        for (row, typed) in typed_rows.enumerate() {
            let marks = typed.replace(char::is_whitespace, "").to_ascii_lowercase();
            if row >= Self::MOST_SQUARES || marks.chars().count() > Self::MOST_SQUARES {
                return Err(MapError::TooLarge);
            }
            for (column, mark) in marks.chars().enumerate() {
                let square = Square { row: row as u8, column: column as u8 };
                Tile::marked(mark).ok_or(MapError::UnknownMark(square, mark))?;
            }
            rows.push(marks);
        }
        let map = Self { rows, passages: Vec::new() };
        map.check_doors_and_starts()?;
        Ok(map)
    }

    fn check_doors_and_starts(&self) -> Result<(), MapError> {
        for (square, tile) in self.tiles() {
            match tile {
                Tile::Door(_) if self.room_behind(square).is_none() => {
                    return Err(MapError::DoorToNowhere(square));
                }
                Tile::Start(suspect) if self.start(suspect) != Some(square) => {
                    return Err(MapError::StartTwice(square));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The number of the room with this letter, from 0 for `a`.
    pub fn room_lettered(letter: char) -> Option<usize> {
        let room = (letter as usize).checked_sub('a' as usize)?;
        (room < MOST_ROOMS.into()).then_some(room)
    }

    pub fn letter_of(room: usize) -> char {
        char::from(b'a' + room as u8)
    }

    pub fn rows(&self) -> &[String] {
        &self.rows
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(String::len).max().unwrap_or(0)
    }

    /// Anything off the map is wall.
    pub fn tile(&self, square: Square) -> Tile {
        let row = self.rows.get(usize::from(square.row));
        let mark = row.and_then(|row| row.as_bytes().get(usize::from(square.column)));
        mark.and_then(|&mark| Tile::marked(mark.into())).unwrap_or(Tile::Wall)
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> {
        let rows = (0..).zip(&self.rows);
        let squares =
            rows.flat_map(|(row, marks)| (0..marks.len() as u8).map(move |column| Square { row, column }));
        squares.map(|square| (square, self.tile(square)))
    }

    /// The room into which a door on `square` leads.
    pub fn room_behind(&self, square: Square) -> Option<usize> {
        let Tile::Door(step) = self.tile(square) else { return None };
        let Tile::Room(room) = self.tile(square.moved(step)) else { return None };
        Some(room)
    }

    pub fn start(&self, suspect: usize) -> Option<Square> {
        self.tiles().find(|&(_, tile)| tile == Tile::Start(suspect)).map(|(square, _)| square)
    }

    /// One more than the highest number of a room.
    pub fn room_count(&self) -> usize {
        let count = |(_, tile)| if let Tile::Room(room) = tile { room + 1 } else { 0 };
        self.tiles().map(count).max().unwrap_or(0)
    }
}
