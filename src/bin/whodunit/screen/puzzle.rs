//! A puzzle, its solution, and what is said of a player's own marks.

use whodunit::api::{Checked, OwnMark, Puzzle};
use whodunit::printable;

use super::style::{STRONG, paint, painted_lines, wrapped};
use super::why::steps;

pub fn puzzle(puzzle: &Puzzle) -> String {
    let heading = paint(STRONG, &format!("Level {}, seed {}", puzzle.level, puzzle.seed));
    format!("{heading}\n\n{}", puzzle.prompt.lines().map(told).collect::<String>())
}

/// A turn hangs from its number.
pub fn told(line: &str) -> String {
    let line = printable(line);
    let lead = line.find(". ").filter(|_| line.starts_with("Turn ")).map_or(0, |dot| dot + ". ".len());
    wrapped(&line[..lead], &line[lead..])
}

pub fn solution(puzzle: &Puzzle) -> String {
    painted_lines(STRONG, "Answer: ", &puzzle.answer.join(", ")) + &steps(&puzzle.steps)
}

/// What was missed is a spoiler, so it is listed only on request.
pub fn checked(report: &Checked, lists_missed: bool) -> String {
    let missed = if lists_missed { &report.missed[..] } else { &[] };
    let lists = [("Wrong", &report.wrong[..]), ("Not proved", &report.unproved), ("Missed", missed)];
    let lists = lists.iter().filter(|(_, marks)| !marks.is_empty());
    let lists: String = lists.map(|(title, marks)| format!("{title}:\n{}", self::marks(marks))).collect();
    let more = if missed.len() < report.missed.len() { "`check all` lists what you missed.\n" } else { "" };
    painted_lines(STRONG, "", &report.summary.text) + &lists + more
}

/// Each as the command that makes it.
pub fn marks(marks: &[OwnMark]) -> String {
    let line = |alike: &[OwnMark]| {
        let cards: Vec<&str> = alike.iter().map(|mark| mark.card.as_str()).collect();
        let verb = if alike[0].has { "tick" } else { "cross" };
        wrapped(&format!("  {verb} {} ", alike[0].holder), &cards.join(", "))
    };
    marks.chunk_by(|one, next| (&one.holder, one.has) == (&next.holder, next.has)).map(line).collect()
}
