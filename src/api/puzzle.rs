//! Puzzles: making them, posing a log as one, and grading an answer.

use serde::{Deserialize, Serialize};

use super::happening::turns_in_full;
use super::{Asker, ErrorReport, StepReport};
use crate::engine::Fact;
use crate::puzzle::{Level, Made, Reading, make, read};
use crate::rejection::Rejection;
use crate::state::Layout;
use crate::words::{Brief, Failure, Grade, Message};
use crate::{Budget, CardSet, Holder, Log, Rules, Viewpoint};

/// The most puzzles that one message may ask for.
const MOST_PUZZLES: u64 = 1000;
const MOST_EXTRA_TURNS: usize = 50;

/// Makes seeded puzzles of one game and level.
///
/// ```
/// use whodunit::api::{Asker, Puzzles};
/// use whodunit::{Budget, Log, Rules, Viewpoint};
///
/// let puzzle = Puzzles::new(Rules::built_in("clue").unwrap(), 2, None)?.make(7, &Budget::default())?;
/// println!("{}", puzzle.prompt);
///
/// let log = Log::parse(&puzzle.log)?;
/// let reply = format!("I think that it is {}.", puzzle.answer.join(" and "));
/// assert!(Asker::new(&log, Viewpoint::Everything)?.grade(&reply)?.right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Puzzles {
    layout: Layout,
    level: Level,
    extra: usize,
}

/// A game from one seat that leaves one envelope.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Puzzle {
    /// The game.
    pub log: String,
    /// The rules, the turns and the question, for someone who has never played.
    pub prompt: String,
    /// The cards in the envelope.
    pub answer: Vec<String>,
    /// The argument for them, as `why` gives it.
    pub steps: Vec<StepReport>,
    /// From 1 to 4.
    pub level: u32,
    /// The seed that it was made from.
    pub seed: u64,
    /// The turns that were added as distractions. It can be solved without them.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub extra_turns: Vec<usize>,
}

/// A log, told as a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Posed {
    /// The rules, the turns and the question, for someone who has never played.
    pub prompt: String,
    /// Its paragraphs on how the cards were dealt, and on what an answer means.
    pub how_to_read: Vec<String>,
    /// The cards in the envelope.
    pub answer: Vec<String>,
}

/// How a reply stands to a puzzle's answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Graded {
    /// Whether it gives the answer, and no other card beside it.
    pub right: bool,
    /// Whether it gives one envelope, and does not hedge. If so, it is either right or wrong.
    pub clear: bool,
    /// Whether it has "Answer:" or the like, which makes the reading surer.
    pub marked: bool,
    /// The cards that it was read as giving.
    pub named: Vec<String>,
    /// The cards in the envelope.
    pub answer: Vec<String>,
    /// The same for people, without the answer.
    pub grade: Message,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleRequest {
    /// The name of a built-in game, or header lines that define a game.
    pub game: String,
    players: Option<usize>,
    /// From 1 to 4.
    level: u32,
    #[serde(default)]
    seed: u64,
    /// With this, the response is `puzzles`, for `seed` and the seeds after it.
    pub count: Option<u64>,
    /// How many turns to add that are not needed.
    #[serde(default)]
    extra: usize,
}

impl PuzzleRequest {
    pub fn make(&self, rules: Rules, budget: &Budget) -> Result<Vec<Puzzle>, Rejection> {
        let count = self.count.unwrap_or(1);
        if count > MOST_PUZZLES {
            return Err(Failure::TooManyPuzzles { most: MOST_PUZZLES }.into());
        }
        let puzzles = Puzzles::new(rules, self.level, self.players)?.extra(self.extra)?;
        (0..count).map(|place| Ok(puzzles.make(self.seed.wrapping_add(place), budget)?)).collect()
    }
}

impl Puzzles {
    /// For a `level` from 1 to 4. With no number of `players`, there are four if the game allows it.
    ///
    /// # Errors
    /// If there is no such level, or the game is not for so many.
    pub fn new(rules: Rules, level: u32, players: Option<usize>) -> Result<Self, Box<ErrorReport>> {
        let level = Level::numbered(level).ok_or(Failure::NoSuchLevel { level })?;
        let players = players.unwrap_or(rules.usual_players());
        Ok(Self { layout: Layout::new(rules, players)?, level, extra: 0 })
    }

    /// Adds so many turns that are not needed. The puzzle stays of its level.
    ///
    /// # Errors
    /// If they are more than 50.
    pub fn extra(self, turns: usize) -> Result<Self, Box<ErrorReport>> {
        if turns > MOST_EXTRA_TURNS {
            return Err(Failure::TooManyExtraTurns { most: MOST_EXTRA_TURNS }.into());
        }
        Ok(Self { extra: turns, ..self })
    }

    /// The puzzle for `seed`, which is the same on every run. A later version may make another.
    ///
    /// # Errors
    /// If none is found in a fixed number of tries, or the budget stops the work.
    pub fn make(&self, seed: u64, budget: &Budget) -> Result<Puzzle, Box<ErrorReport>> {
        let level = self.level as u32;
        let none_found = Failure::NoPuzzleFound { level, players: self.layout.players(), extra: self.extra };
        let Made { game, answer, argument, extras } =
            make(&self.layout, self.level, self.extra, seed, budget)?.ok_or(none_found)?;
        // A game that was never taken back numbers its events as its log does.
        let log = Log::parse(&game.to_string())?;
        let asker = Asker::new(&log, Viewpoint::Everything)?.budget(budget.clone());
        let Posed { prompt, answer, .. } = asker.posed(answer);
        let steps = asker.steps(&argument);
        Ok(Puzzle {
            log: log.text().into(),
            prompt,
            answer,
            steps,
            level,
            seed,
            extra_turns: asker.turns(&extras),
        })
    }
}

impl Asker<'_> {
    /// The log as a puzzle.
    ///
    /// # Errors
    /// If it does not leave just one envelope, or the search is past the budget.
    pub fn pose(&self) -> Result<Posed, Box<ErrorReport>> {
        Ok(self.posed(self.only_envelope()?))
    }

    fn posed(&self, answer: CardSet) -> Posed {
        let turns: Vec<String> = turns_in_full(self.log()).into_iter().map(|(_, story)| story).collect();
        let brief = Brief(self.game());
        Posed { prompt: brief.prompt(&turns), how_to_read: brief.rules(), answer: self.names(answer) }
    }

    /// Whether `reply`, which may be any text, gives the envelope that the log leaves.
    ///
    /// # Errors
    /// If the log does not leave just one, or the search is past the budget.
    pub fn grade(&self, reply: &str) -> Result<Graded, Box<ErrorReport>> {
        let answer = self.only_envelope()?;
        let Reading { cards: named, is_doubtful, is_marked } = read(self.game(), crate::text::accept(reply)?);
        let cards = self.names(named);
        let grade = match self.game().check_envelope(named) {
            Err(_) => Grade::Unclear { cards, hidden: answer.len() },
            Ok(()) if is_doubtful => Grade::Hedged { cards },
            Ok(()) if named == answer => Grade::Right { cards },
            Ok(()) => Grade::Wrong { cards },
        };
        Ok(Graded {
            right: matches!(grade, Grade::Right { .. }),
            clear: matches!(grade, Grade::Right { .. } | Grade::Wrong { .. }),
            marked: is_marked,
            named: self.names(named),
            answer: self.names(answer),
            grade: Message::of(&grade),
        })
    }

    fn only_envelope(&self) -> Result<CardSet, Box<ErrorReport>> {
        let position = self.view().position();
        let envelope = position.find_deal(&self.budget)?.ok_or(Failure::NotAPuzzle)?.hand(Holder::Envelope);
        match position.with([Fact::not_all_of(Holder::Envelope, envelope)]).find_deal(&self.budget)? {
            Some(_) => Err(Failure::NotAPuzzle.into()),
            None => Ok(envelope),
        }
    }
}
