//! A square of a board, and its name.

use std::fmt::{self, Display};

const LETTERS: u8 = 26;

/// A square, counted from 0 at the top left. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    /// The square with a name such as `H8` or `ab12`, as in a spreadsheet.
    pub fn named(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let mut column: u8 = 0;
        for letter in letters.to_ascii_lowercase().bytes() {
            let place = letter.is_ascii_lowercase().then(|| letter - b'a' + 1)?;
            column = column.checked_mul(LETTERS)?.checked_add(place)?;
        }
        Some(Self { row: digits.parse::<u8>().ok()?.checked_sub(1)?, column: column.checked_sub(1)? })
    }

    /// The square so many rows down and columns across. One past the top or the left is far off any board.
    pub(super) fn moved(self, (down, across): (i8, i8)) -> Self {
        Self { row: self.row.wrapping_add_signed(down), column: self.column.wrapping_add_signed(across) }
    }

    pub(super) fn neighbours(self) -> [Self; 4] {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|step| self.moved(step))
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |place: u8| char::from(b'A' + place);
        if self.column >= LETTERS {
            write!(f, "{}", letter(self.column / LETTERS - 1))?;
        }
        write!(f, "{}{}", letter(self.column % LETTERS), u32::from(self.row) + 1)
    }
}
