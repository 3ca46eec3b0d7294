//! Solving a puzzle in the terminal.

use whodunit::Log;
use whodunit::api::Puzzle;

use super::command::first_word;
use super::pad::{self, Done, Pad};
use super::prompt::Prompt;
use super::vocabulary::{self, Usage};
use crate::args::Limits;
use crate::failure::{Failure, Status};
use crate::screen::style::wrapped;
use crate::{questions, screen};

const COMMANDS: [Usage; 5] = [
    ("answer", "CARDS", "name the envelope"),
    ("notepad", "", "your marks"),
    ("puzzle", "", "the puzzle again"),
    ("give up", "", "see the answer, and why"),
    ("quit", "", "leave"),
];

pub fn puzzle(puzzle: &Puzzle, limits: &Limits) -> Result<Status, Failure> {
    let log = Log::parse(&puzzle.log).map_err(Failure::typed)?;
    let commands = [pad::COMMANDS, COMMANDS].concat();
    let mut prompt = Prompt::new()?;
    prompt.offer(vocabulary::names_and(log.game(), commands.iter().map(|&(name, ..)| name)));
    let mut pad = Pad::default();
    screen::print(&format!(
        "{}\nType `answer` and the cards, or `hint`, or `help`.\n",
        screen::puzzle(puzzle)
    ))?;
    while let Some(line) = prompt.line("> ")? {
        let (word, rest) = first_word(&line);
        let word = word.to_lowercase();
        let said = match (word.as_str(), pad.take(&log, &word, rest, limits)) {
            (_, Err(failure)) => {
                failure.report();
                continue;
            }
            (_, Ok(Some(Done::Said(text)))) => text,
            ("notepad" | "", _) | (_, Ok(Some(Done::Marked))) => screen::of_own_marks(log.game(), &pad.marks),
            ("puzzle" | "history", _) => screen::puzzle(puzzle),
            ("help" | "?", _) => vocabulary::listing(&commands),
            ("quit" | "exit" | "q", _) => break,
            ("give", _) if rest.eq_ignore_ascii_case("up") => {
                return screen::print(&screen::solution(puzzle));
            }
            _ => {
                let graded =
                    questions::asker(&log, None)?.grade(if word == "answer" { rest } else { &line })?;
                let verdict = wrapped("", &graded.grade.text);
                if graded.right {
                    return screen::print(&format!("{verdict}\n{}", screen::steps(&puzzle.steps)));
                }
                let is_an_answer = word == "answer" || graded.clear;
                if is_an_answer { verdict } else { "That is no command; `help` lists them.\n".into() }
            }
        };
        screen::print(&said)?;
    }
    Ok(Status::Answered)
}
