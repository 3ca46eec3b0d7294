//! The `key: value` lines of a log, sorted by key but not yet understood.

use super::source::{Source, at_colon};
use crate::text::{Line, Problem, Token, key_of, nearest};

const MOST_LINES: usize = 1100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Format,
    Game,
    About,
    Seats,
    Cards,
    Titles,
    Group,
    Hidden,
    Answering,
    OddCards,
    Questions,
    QuestionCards,
    OnOffer,
    NextToAsk,
    Chips,
    Players,
    FaceUp,
    FaceDown,
    Me,
    Hand,
}

const KEYS: [(&str, Key); 20] = [
    ("format", Key::Format),
    ("game", Key::Game),
    ("about", Key::About),
    ("seats", Key::Seats),
    ("cards", Key::Cards),
    ("titles", Key::Titles),
    ("group", Key::Group),
    ("hidden", Key::Hidden),
    ("answering", Key::Answering),
    ("odd cards", Key::OddCards),
    ("questions", Key::Questions),
    ("question cards", Key::QuestionCards),
    ("on offer", Key::OnOffer),
    ("next to ask", Key::NextToAsk),
    ("chips", Key::Chips),
    ("players", Key::Players),
    ("face up", Key::FaceUp),
    ("face down", Key::FaceDown),
    ("me", Key::Me),
    ("hand", Key::Hand),
];

impl Key {
    /// The key that `tokens` open with, and its number of words.
    pub fn opening(tokens: &[Token]) -> Option<(Self, usize)> {
        let first = &*tokens.first()?.key;
        let opens = |name: &str| {
            name.split(' ').enumerate().all(|(at, word)| tokens.get(at).is_some_and(|t| t.is(word)))
        };
        let found = KEYS.iter().find(|(name, _)| name.bytes().next() == first.bytes().next() && opens(name));
        found.map(|&(name, key)| (key, name.split(' ').count()))
    }

    /// Whether a name must follow the key, as in `cards Room:`.
    pub fn needs_subject(self) -> bool {
        matches!(self, Self::Cards | Self::Titles | Self::Group)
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
pub(super) struct Entry<'a> {
    pub key: Key,
    pub line: Line<'a>,
    tokens: Vec<Token<'a>>,
    key_words: usize,
    colon: usize,
    subject_key: String,
}

impl<'a> Entry<'a> {
    /// The name between the key and the colon.
    pub fn subject(&self) -> &[Token<'a>] {
        &self.tokens[self.key_words..self.colon]
    }

    pub fn value(&self) -> &[Token<'a>] {
        &self.tokens[self.colon + 1..]
    }

    /// A problem with the value.
    pub fn problem(&self, message: impl ToString) -> Problem {
        self.line.problem(self.value(), message)
    }

    /// A problem with what stands before the colon.
    pub fn key_problem(&self, message: impl ToString) -> Problem {
        self.line.problem(&self.tokens[..self.colon], message)
    }

    pub fn number(&self) -> Result<u32, Problem> {
        match self.value() {
            [token] => token.number(),
            [token, unit] if unit.is("card") || unit.is("cards") => token.number(),
            _ => None,
        }
        .ok_or_else(|| self.problem("expected a number here").help("write it in digits"))
    }

    /// The choice that the value names.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Problem> {
        let key = key_of(self.value());
        choices.iter().find(|choice| choice.0 == key).map(|choice| choice.1).ok_or_else(|| {
            let names = choices.iter().map(|choice| format!("`{}`", choice.0));
            self.problem(format!("{} is not a choice here", self.line.quoted(self.value())))
                .help(format!("write {}", crate::text::listed(names, "or")))
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Header<'a> {
    entries: Vec<Entry<'a>>,
}

impl<'a> Header<'a> {
    pub fn add(&mut self, source: Source<'a>) -> Result<(), Problem> {
        let Source { line, tokens } = source;
        let (head, value) = at_colon(&tokens);
        let known = Key::opening(head)
            .filter(|&(key, words)| words == head.len() || key.allows_subject() || value.is_none());
        let Some((key, key_words)) = known else {
            let near = |words| nearest(&key_of(words), KEYS.map(|(name, _)| (name, name)));
            let fix =
                near(head).or_else(|| near(head.get(..1)?)).map(|name| format!("did you mean `{name}`?"));
            let fix = fix.unwrap_or_else(|| "to keep it as a remark, start the line with #".into());
            return Err(line.problem(head, format!("unknown key {}", line.quoted(head))).help(fix));
        };
        let colon = head.len();
        if value.is_none() {
            return Err(line
                .problem(&tokens, "this header line has no colon")
                .help("write it as `key: value`"));
        }
        let entry = Entry { key, line, subject_key: key_of(&head[key_words..]), tokens, key_words, colon };
        if key.needs_subject() && entry.subject().is_empty() {
            return Err(entry
                .key_problem("a name is missing before the colon")
                .help("as in `cards Room: Hall, Study`"));
        }
        if self.entries.len() == MOST_LINES {
            return Err(entry
                .key_problem(format!("the header is past the limit of {MOST_LINES} lines"))
                .limit());
        }
        if let Some(first) = self.all(key).find(|first| first.subject_key == entry.subject_key) {
            return Err(entry
                .key_problem(format!("this key is already on line {}", first.line.number))
                .help("keep one of the two"));
        }
        self.entries.push(entry);
        Ok(())
    }

    pub fn remove(&mut self, key: Key) {
        self.entries.retain(|entry| entry.key != key);
    }

    pub fn all(&self, key: Key) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(move |entry| entry.key == key)
    }

    pub fn get(&self, key: Key) -> Option<&Entry<'a>> {
        self.all(key).next()
    }

    /// Reads the entry for `key`, if there is one. A problem goes to `problems`.
    pub fn read<T>(
        &self,
        key: Key,
        problems: &mut Vec<Problem>,
        read: impl FnOnce(&Entry<'a>) -> Result<T, Problem>,
    ) -> Option<T> {
        read(self.get(key)?).map_err(|problem| problems.push(problem)).ok()
    }
}
