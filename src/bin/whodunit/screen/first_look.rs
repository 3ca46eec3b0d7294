//! What `play` shows while the odds or the repairs are worked out.

use whodunit::Log;
use whodunit::api::FirstLook;

use super::style::{FAINT, painted_lines};
use super::{gems, mistakes, notepad};

/// A conflict's turns are listed only if they fit in `rows`.
pub fn first_look(log: &Log, look: &FirstLook, rows: usize) -> String {
    let game = log.game();
    if let Some(marks) = &look.marks {
        let grid = gems::of_marks(game, marks).unwrap_or_else(|| notepad::marks_side_by_side(game, marks));
        return grid + &painted_lines(FAINT, "", "These marks are certain. The odds may add a few.");
    }
    let headline = mistakes::headline(&look.summary);
    let whole = headline.clone() + &mistakes::conflict(log, &look.conflict);
    if whole.lines().count() < rows { whole } else { headline }
}
