//! The `key: value` lines of a log, sorted by key but not yet understood.

use compact_str::CompactString;

use super::source::{Source, Tokens, after_phrase, at_colon, comment_start};
use crate::text::{Line, OrReport, Problem, Token, key_of, nearest};
use crate::words::{Cause, Fix, HeaderCause};

/// Room for a line for each of a deck's 1,000 names, and for all the other keys.
const MOST_LINES: usize = 1100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Format,
    Game,
    About,
    Seats,
    TwoPlayers,
    Cards,
    Titles,
    Group,
    Hidden,
    Answering,
    OddCards,
    Questions,
    Suggestions,
    QuestionCards,
    OnOffer,
    NextToAsk,
    Chips,
    Offer,
    FreeChoices,
    Accusations,
    AccuserNames,
    WrongAccuser,
    LastQuestion,
    Dice,
    Rooms,
    Board,
    Map,
    Passages,
    Players,
    Pawns,
    FaceUp,
    FaceDown,
    Me,
    Hand,
}

const KEYS: [(&str, Key); 34] = [
    ("format", Key::Format),
    ("game", Key::Game),
    ("about", Key::About),
    ("seats", Key::Seats),
    ("two players", Key::TwoPlayers),
    ("cards", Key::Cards),
    ("titles", Key::Titles),
    ("group", Key::Group),
    ("hidden", Key::Hidden),
    ("answering", Key::Answering),
    ("odd cards", Key::OddCards),
    ("questions", Key::Questions),
    ("suggestions", Key::Suggestions),
    ("question cards", Key::QuestionCards),
    ("on offer", Key::OnOffer),
    ("next to ask", Key::NextToAsk),
    ("chips", Key::Chips),
    ("offer", Key::Offer),
    ("free choices", Key::FreeChoices),
    ("accusations", Key::Accusations),
    ("accuser names", Key::AccuserNames),
    ("wrong accuser", Key::WrongAccuser),
    ("last question", Key::LastQuestion),
    ("dice", Key::Dice),
    ("rooms", Key::Rooms),
    ("board", Key::Board),
    ("map", Key::Map),
    ("passages", Key::Passages),
    ("players", Key::Players),
    ("pawns", Key::Pawns),
    ("face up", Key::FaceUp),
    ("face down", Key::FaceDown),
    ("me", Key::Me),
    ("hand", Key::Hand),
];

/// The key at the start of a line.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub key: Key,
    pub words: usize,
}

impl Key {
    /// The key that `tokens` open with.
    pub fn opening(tokens: Tokens) -> Option<Opening> {
        // This runs for every line, and the first byte rules out most keys.
        let first_byte = tokens.first()?.key.bytes().next();
        for &(name, key) in &KEYS {
            if name.bytes().next() == first_byte && after_phrase(tokens, name).is_some() {
                return Some(Opening { key, words: name.split(' ').count() });
            }
        }
        None
    }

    /// The key that the first word or two are a slip for, and its name.
    pub fn nearly_opening(tokens: Tokens) -> Option<(&'static str, Opening)> {
        (1..=tokens.len().min(2)).rev().find_map(|words| {
            let (name, key) = nearest(&key_of(&tokens[..words]), KEYS.map(|named| (named.0, named)))?;
            Some((name, Opening { key, words }))
        })
    }

    /// Whether stored logs can have a title that reads as such a line. It gets a note, and is never refused.
    pub fn may_open_title(self) -> bool {
        matches!(
            self,
            Self::TwoPlayers
                | Self::Offer
                | Self::FreeChoices
                | Self::Accusations
                | Self::AccuserNames
                | Self::WrongAccuser
                | Self::LastQuestion
                | Self::Suggestions
                | Self::Dice
                | Self::Rooms
                | Self::Board
                | Self::Map
                | Self::Passages
                | Self::Pawns
        )
    }

    /// Whether a name must follow the key, as in `cards Room:`.
    pub fn needs_subject(self) -> bool {
        matches!(self, Self::Cards | Self::Titles | Self::Group | Self::Map)
    }

    /// Whether the line cannot be read until the players are known.
    pub fn needs_players(self) -> bool {
        matches!(self, Self::Me | Self::Hand)
    }

    pub fn allows_subject(self) -> bool {
        self.needs_subject() || self == Self::Hand
    }
}

#[derive(Clone, Debug)]
pub(super) struct HeaderLine<'a> {
    pub key: Key,
    pub line: Line<'a>,
    tokens: Vec<Token>,
    /// How many of the tokens are the key.
    key_words: usize,
    /// Which token is the colon.
    colon: usize,
    subject_key: CompactString,
}

impl<'a> HeaderLine<'a> {
    fn new(source: Source<'a>) -> Result<Self, Problem> {
        let Source { line, tokens } = source;
        let (head, value) = at_colon(&tokens);
        let Some(Opening { key, words }) = Key::opening(head) else { return Err(unknown_key(line, head)) };
        if value.is_none() {
            return Err(line.problem(&tokens, HeaderCause::ColonMissing).help(Fix::WriteKeyAndValue));
        }
        let subject = &head[words..];
        if !subject.is_empty() && !key.allows_subject() {
            return Err(unknown_key(line, head));
        }
        if subject.is_empty() && key.needs_subject() {
            let fix = if key == Key::Map { Fix::DrawBoard } else { Fix::NameTheKind };
            return Err(line.problem(head, HeaderCause::KeyNeedsName).help(fix));
        }
        Ok(Self { key, line, key_words: words, colon: head.len(), subject_key: key_of(subject), tokens })
    }

    /// The name between the key and the colon.
    pub fn subject(&self) -> &[Token] {
        &self.tokens[self.key_words..self.colon]
    }

    pub fn typed_subject(&self) -> &'a str {
        self.line.typed(self.subject())
    }

    pub fn value(&self) -> &[Token] {
        &self.tokens[self.colon + 1..]
    }

    /// All that follows the colon, but for a comment. A full stop at its end stays.
    pub fn typed_value(&self) -> &'a str {
        let text = self.line.text;
        &text[self.tokens[self.colon].span.end..comment_start(text)]
    }

    /// Every name on a `cards` line, a card's other names too.
    pub fn card_names(&self) -> impl Iterator<Item = &[Token]> {
        self.value().split(|token| token.is(",") || token.is("/"))
    }

    /// A problem with the value.
    pub fn problem(&self, cause: impl Into<Cause>) -> Problem {
        self.line.problem(self.value(), cause)
    }

    /// A problem with what stands before the colon.
    pub fn key_problem(&self, cause: impl Into<Cause>) -> Problem {
        self.line.problem(&self.tokens[..self.colon], cause)
    }

    /// The value as `3`, or as `3 cards`.
    pub fn number(&self) -> Result<u32, Problem> {
        let number = match self.value() {
            [token] => token.number(),
            [token, unit] if unit.is("card") || unit.is("cards") => token.number(),
            _ => None,
        };
        number.ok_or_else(|| self.problem(HeaderCause::ExpectedNumber).help(Fix::WriteDigits))
    }

    /// The choice that the value names.
    pub fn choice<T: Copy>(&self, choices: &[(&'static str, T)]) -> Result<T, Problem> {
        named_choice(choices, self.value()).ok_or_else(|| {
            let cause = HeaderCause::UnknownChoice { typed: self.line.excerpt(self.value()) };
            self.problem(cause).help(Fix::WriteAChoice { choices: choice_names(choices) })
        })
    }
}

/// The choice that `tokens` name, among pairs of a name and its meaning.
pub(super) fn named_choice<T: Copy>(choices: &[(&str, T)], tokens: Tokens) -> Option<T> {
    let key = key_of(tokens);
    let &(_, meaning) = choices.iter().find(|&&(name, _)| name == key)?;
    Some(meaning)
}

pub(super) fn choice_names<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|&(name, _)| name).collect()
}

fn unknown_key(line: Line, head: Tokens) -> Problem {
    let near = |words| nearest(&key_of(words), KEYS.map(|(name, _)| (name, name)));
    // The first word alone may be a slip for a key that a name follows.
    let fix = match near(head).or_else(|| near(head.get(..1)?)) {
        Some(key) => Fix::DidYouMeanKey { key },
        None => Fix::MakeItARemark,
    };
    line.problem(head, HeaderCause::UnknownKey { typed: line.excerpt(head) }).help(fix)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Header<'a> {
    lines: Vec<HeaderLine<'a>>,
}

impl<'a> Header<'a> {
    pub fn add(&mut self, source: Source<'a>) -> Result<(), Problem> {
        let added = HeaderLine::new(source)?;
        if self.lines.len() == MOST_LINES {
            return Err(added.key_problem(HeaderCause::HeaderTooLong { most: MOST_LINES }).limit());
        }
        if let Some(first) = self.all(added.key).find(|first| first.subject_key == added.subject_key) {
            let cause = HeaderCause::KeyTwice { line: first.line.number };
            return Err(added.key_problem(cause).help(Fix::KeepOne));
        }
        self.lines.push(added);
        Ok(())
    }

    pub fn remove(&mut self, key: Key) {
        self.lines.retain(|header_line| header_line.key != key);
    }

    pub fn all(&self, key: Key) -> impl Iterator<Item = &HeaderLine<'a>> {
        self.lines.iter().filter(move |header_line| header_line.key == key)
    }

    pub fn get(&self, key: Key) -> Option<&HeaderLine<'a>> {
        self.all(key).next()
    }

    pub fn has(&self, key: Key) -> bool {
        self.get(key).is_some()
    }

    /// Reads the line for `key`, if there is one. A problem goes to `problems`.
    pub fn read<T>(
        &self,
        key: Key,
        problems: &mut Vec<Problem>,
        read: impl FnOnce(&HeaderLine<'a>) -> Result<T, Problem>,
    ) -> Option<T> {
        read(self.get(key)?).or_report(problems)
    }

    /// As [`read`](Self::read), into `setting`. That stays as it is if the line is missing or wrong.
    pub fn update<T>(
        &self,
        setting: &mut T,
        key: Key,
        problems: &mut Vec<Problem>,
        read: impl FnOnce(&HeaderLine<'a>) -> Result<T, Problem>,
    ) {
        if let Some(value) = self.read(key, problems, read) {
            *setting = value;
        }
    }
}
