//! A turn as briefly as it can be typed: `dad green rope library sam`, with any name cut short.
//!
//! No log holds this form. What a few letters mean depends on who plays, so it is written out at once.

use super::card_list::CardReader;
use super::events;
use super::names::NameReader;
use super::source::{Source, Tokens, UNHEARD, after_phrase, ambiguous, comment_start};
use crate::course::Course;
use crate::game::Entry;
use crate::text::{Line, Lookup, Problem, Token, key_of, tokenize};
use crate::words::{Cause, EventCause, Fix};
use crate::{Card, CardSet, Game, NamedSet, Player, ReadError, Reply};

/// A longer line is not brief.
const MOST_WORDS: usize = 24;
/// The most words that are tried as one name.
const MOST_NAME_WORDS: usize = 4;
/// The search stops after so many steps. Only first letters in a huge suggestion come near it.
const MOST_STEPS: usize = 2000;
/// The most names of one card that can be cut short.
const MOST_NAMES_TRIED: usize = 4;
const NOBODY: [&str; 5] = ["nobody", "noone", "none", "no one", "-"];

/// What a line that was typed at a prompt says, as a line of a log. That is the line itself if a log can have
/// it. If it `goes_last`, a brief turn can leave out whose it is, or be just the answer to the last one.
///
/// # Errors
/// If it cannot be read either way, or could mean two things.
pub fn in_full(game: &Game, typed: &str, goes_last: bool) -> Result<String, ReadError> {
    let line = Line { number: 0, text: typed };
    let Some(source) = Source::new(line) else {
        return match typed.trim() {
            // A log would take it for a bullet.
            "-" => in_full(game, "nobody", goes_last),
            remark if remark.starts_with('#') => Ok(typed.into()),
            _ => Err(Problem::new(EventCause::EmptyLine).into()),
        };
    };
    let problem = match events::read(game, &source) {
        Err(problem) if !events::is_reply_line(game, &source) => problem,
        _ => return Ok(typed.into()),
    };
    if let Some(line) = with_colon(game, &source) {
        return Ok(line);
    }
    let words: Vec<Token> = source.tokens.iter().filter(|token| token.is_word()).cloned().collect();
    if words.len() > MOST_WORDS {
        return Err(problem.into());
    }
    let mut search = Search { game, line, steps: 0, found: Vec::new(), fewest_unread: words.len() };
    search.run(&words, goes_last);
    let remark = &typed[comment_start(typed)..];
    match search.found.as_slice() {
        [one, other, ..] => Err(ambiguous(line, &source.tokens, one, other).into()),
        [only] if search.steps <= MOST_STEPS => Ok(format!("{only}  {remark}").trim_end().into()),
        _ if is_verbless(&problem) => Err(search.stuck(&words).unwrap_or(problem).into()),
        _ => Err(problem.into()),
    }
}

/// `dad accuses wrong`, which lacks only the colon before its last word.
fn with_colon(game: &Game, source: &Source) -> Option<String> {
    let [.., verb, last] = source.tokens.as_slice() else { return None };
    let is_verdict = last.is_any(&["wrong", "right"]) && verb.is_word();
    let line = format!("{}:{}", &source.line.text[..verb.span.end], &source.line.text[verb.span.end..]);
    (is_verdict && game.parse_entry(&line).is_ok()).then_some(line)
}

/// Whether the line has nothing like a verb, so that it may have been meant as brief.
fn is_verbless(problem: &Problem) -> bool {
    let lacks_verb =
        matches!(problem.cause(), Cause::Event(EventCause::NotAnEvent | EventCause::UnknownVerb { .. }));
    lacks_verb && !matches!(problem.help_given(), Some(Fix::DidYouMean { .. } | Fix::MoveIntoHeader))
}

/// A suggestion, as far as it has been read.
#[derive(Clone)]
struct Partial {
    asker: Player,
    cards: CardSet,
    unheard: u32,
    replies: Vec<Reply>,
    /// If the log has the suggestion already, how many of the replies it has.
    logged_replies: Option<usize>,
}

struct Search<'a> {
    game: &'a Game,
    line: Line<'a>,
    steps: usize,
    /// The lines that the words can mean. Two are enough to refuse them.
    found: Vec<String>,
    /// How many words were left where a reading got furthest.
    fewest_unread: usize,
}

/// The ways to cut a name off the front of `words`.
fn cuts<'t>(words: Tokens<'t>) -> impl Iterator<Item = (Tokens<'t>, Tokens<'t>)> {
    (1..=words.len().min(MOST_NAME_WORDS)).map(move |end| words.split_at(end))
}

/// Whether each of the `typed` words starts the word in its place in `name`.
fn starts(typed: Tokens, name: &str) -> bool {
    let name = tokenize(name);
    typed.len() <= name.len()
        && typed.iter().zip(&name).all(|(typed, word)| word.key.starts_with(&*typed.key))
}

impl Search<'_> {
    fn run(&mut self, words: Tokens, goes_last: bool) {
        for (name, rest) in cuts(words) {
            for asker in self.players(name) {
                self.turn_of(asker, rest);
            }
        }
        if !self.found.is_empty() || !goes_last {
            return;
        }
        if let Some((_, &Entry::Suggests { asker, cards, unheard, ref replies })) =
            self.game.entries().next_back()
        {
            self.replies(
                Partial {
                    asker,
                    cards,
                    unheard,
                    replies: replies.clone(),
                    logged_replies: Some(replies.len()),
                },
                words,
            );
        }
        if let Some(asker) = Course::of(self.game).next_player().filter(|_| self.found.is_empty()) {
            self.turn_of(asker, words);
        }
    }

    fn players(&self, name: Tokens) -> Vec<Player> {
        match self.game.parse_player(self.line.typed(name)) {
            Ok(player) => vec![player],
            Err(_) => self.game.players().filter(|&player| starts(name, self.game.name(player))).collect(),
        }
    }

    fn cards(&self, name: Tokens) -> CardSet {
        let deck = self.game.deck();
        match CardReader::new(deck, self.line).in_a_sentence().read_one(name, deck.cards()) {
            Ok(card) => card.into(),
            Err(_) => deck
                .cards()
                .iter()
                .filter(|&card| {
                    deck.all_names(card).iter().take(MOST_NAMES_TRIED).any(|whole| starts(name, whole))
                })
                .collect(),
        }
    }

    /// Points at the word that no reading got past. `None` if none got anywhere.
    fn stuck(&self, words: Tokens) -> Option<Problem> {
        let (read, unread) = words.split_at(words.len() - self.fewest_unread);
        let word = unread.get(..1).unwrap_or_default();
        let cause = match word {
            _ if read.is_empty() && self.cards(word).is_empty() => return None,
            [] => EventCause::BriefTurnUnfinished,
            _ => EventCause::NotInBriefTurn { typed: self.line.excerpt(word) },
        };
        let near = self
            .game
            .deck()
            .lexicon()
            .nearest(&key_of(word))
            .map(|meaning| self.game.deck().meaning_name(meaning));
        let fix = match near.filter(|_| self.cards(word).is_empty() && self.players(word).is_empty()) {
            Some(name) => Fix::DidYouMean { name: name.into() },
            None if self.game.rules().has_suggestions() => Fix::WriteBriefSuggestion,
            None => Fix::WriteBriefQuestion,
        };
        Some(self.line.problem(word, cause).help(fix))
    }

    fn reach(&mut self, unread: Tokens) {
        self.fewest_unread = self.fewest_unread.min(unread.len());
    }

    fn is_over(&mut self) -> bool {
        self.steps += 1;
        self.steps > MOST_STEPS || self.found.len() > 1
    }

    fn keep(&mut self, line: String) {
        if !self.found.contains(&line) {
            self.found.push(line);
        }
    }

    fn turn_of(&mut self, asker: Player, words: Tokens) {
        if self.game.rules().has_suggestions() {
            let nothing = Partial {
                asker,
                cards: CardSet::EMPTY,
                unheard: 0,
                replies: Vec::new(),
                logged_replies: None,
            };
            self.suggestion(nothing, words);
        } else {
            self.question(asker, words);
        }
    }

    fn suggestion(&mut self, so_far: Partial, words: Tokens) {
        let size: u32 = self.game.rules().suggestion_parts().iter().map(|&(_, count)| count).sum();
        let named = so_far.cards.len() + so_far.unheard;
        if self.is_over() || self.game.check_suggested(so_far.cards, size - so_far.cards.len()).is_err() {
            return;
        }
        self.reach(words);
        if named == size {
            return self.replies(so_far, words);
        }
        for (name, rest) in cuts(words) {
            if key_of(name) == UNHEARD {
                self.suggestion(Partial { unheard: so_far.unheard + 1, ..so_far.clone() }, rest);
            }
            for card in self.cards(name) - so_far.cards {
                self.suggestion(
                    Partial { cards: so_far.cards | CardSet::from(card), ..so_far.clone() },
                    rest,
                );
            }
        }
    }

    /// Each who shows, perhaps with the card.
    fn replies(&mut self, so_far: Partial, words: Tokens) {
        let Partial { asker, cards, unheard, ref replies, logged_replies } = so_far;
        let entry = Entry::Suggests { asker, cards, unheard, replies: replies.clone() };
        if self.is_over() || self.game.check(&entry).is_err() {
            return;
        }
        self.reach(words);
        if words.is_empty() {
            let new_replies = logged_replies.map(|logged| self.game.replies_text(&replies[logged..]));
            return self.keep(new_replies.unwrap_or_else(|| self.game.entry_line(&entry)));
        }
        let with = |reply| Partial { replies: [replies, &[reply][..]].concat(), ..so_far.clone() };
        if NOBODY.contains(&key_of(words).as_str()) {
            self.replies(with(Reply::Nobody), &[]);
        }
        for (name, rest) in cuts(words) {
            for player in self.players(name) {
                self.replies(with(Reply::Shows(player, None)), rest);
                if let Some(rest) = after_phrase(rest, "skipped") {
                    self.replies(with(Reply::Skipped(player)), rest);
                }
                for (card, rest) in self.opening_cards(rest) {
                    self.replies(with(Reply::Shows(player, Some(card))), rest);
                }
            }
        }
    }

    fn opening_cards<'t>(&self, words: Tokens<'t>) -> Vec<(Card, Tokens<'t>)> {
        cuts(words).flat_map(|(name, rest)| self.cards(name).iter().map(move |card| (card, rest))).collect()
    }

    /// `bob red pairs 2`: who is asked, about what, and the answer. Or `all pipe bob yes cy no`.
    fn question(&mut self, asker: Player, words: Tokens) {
        for (name, rest) in cuts(words) {
            let is_to_everyone = NameReader { game: self.game, line: self.line }.is_everyone(name);
            let others = self.players(name).into_iter().filter(|&asked| asked != asker);
            let asked: Vec<&str> = if is_to_everyone {
                vec!["everyone"]
            } else {
                others.map(|asked| self.game.name(asked)).collect()
            };
            for asked in asked {
                self.reach(rest);
                for (subject, answer) in (1..rest.len()).map(|answer_start| rest.split_at(answer_start)) {
                    let answer = if is_to_everyone {
                        self.poll_answers(answer)
                    } else {
                        self.line.typed(answer).into()
                    };
                    let asks = format!("{} asks {asked} about", self.game.name(asker));
                    let read = |subject: &str| self.game.parse_entry(&format!("{asks} {subject}: {answer}"));
                    if let Ok(entry) =
                        read(self.line.typed(subject)).or_else(|_| read(&self.groups_in_full(subject)))
                    {
                        self.keep(self.game.entry_line(&entry));
                    }
                }
            }
        }
    }

    /// With the name of a group in place of each word that starts just that one's.
    fn groups_in_full(&self, words: Tokens) -> String {
        let groups = self.game.deck().groups().iter().map(NamedSet::name);
        let in_full = |word| {
            Lookup::among(groups.clone().filter(|group| starts(word, group)))
                .one()
                .unwrap_or(self.line.typed(word))
        };
        words.chunks(1).map(in_full).collect::<Vec<_>>().join(" ")
    }

    /// `b yes c no`, as a log has it. What is no such pair stays, and makes the line unreadable.
    fn poll_answers(&self, words: Tokens) -> String {
        let answer = |pair: Tokens| match self.players(&pair[..1]).as_slice() {
            &[player] if pair.len() == 2 => format!("{} {}", self.game.name(player), pair[1].key),
            _ => self.line.typed(pair).into(),
        };
        words.chunks(2).map(answer).collect::<Vec<String>>().join(", ")
    }
}
