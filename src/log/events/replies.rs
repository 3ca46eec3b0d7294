//! Reads the replies to a suggestion.

use super::clause::Clause;
use super::reader::Reader;
use super::reply_words::Saying;
use crate::holder::MAX_PLAYERS;
use crate::log::source::{Tokens, after_phrase, ambiguous, split, without_opening};
use crate::text::Problem;
use crate::words::{EventCause, Fix};
use crate::{Card, CardSet, EventError, Player, Reply};

/// The most times that `and` is tried as the end of a reply. A name or a card may have the word in it.
const MOST_ANDS: usize = 8;
/// Other ways to say `nobody shows`.
const ALL_PASS: [&str; 4] = ["everyone passes", "everyone passed", "everybody passes", "all pass"];

/// One reply, before its card is read.
#[derive(Clone, Copy)]
pub(super) struct Said<'t> {
    /// `None` for `nobody`.
    player: Option<Player>,
    saying: Saying<'t>,
    words: Tokens<'t>,
    /// Whether `and` ties it to the next.
    is_tied: bool,
}

impl Said<'_> {
    pub fn is_name_alone(&self) -> bool {
        matches!(self.saying, Saying::Nothing)
    }
}

impl Reader<'_> {
    /// Cuts `answer` into replies. A comma parts two, and so does an `and` that follows a whole one.
    pub fn split_replies<'t>(&self, answer: Tokens<'t>) -> Result<Vec<Said<'t>>, Problem> {
        let mut replies: Vec<Said> = Vec::new();
        for mut rest in split(answer, ",") {
            // With more than this, somebody answers twice, and the check says who.
            while !rest.is_empty() && replies.len() <= MAX_PLAYERS {
                if let Some(last) = replies.last_mut()
                    && rest[0].is("and")
                    && rest.len() > 1
                {
                    last.is_tied = true;
                    rest = &rest[1..];
                }
                let said = self.first_reply(rest).ok_or_else(|| self.unknown_reply(rest))?;
                rest = &rest[said.words.len()..];
                replies.push(said);
            }
        }
        Ok(replies)
    }

    /// The first reply among words that have no comma.
    fn first_reply<'t>(&self, words: Tokens<'t>) -> Option<Said<'t>> {
        let is_whole = |phrase: &&str| after_phrase(words, phrase).is_some_and(<[_]>::is_empty);
        if ALL_PASS.iter().any(is_whole) && self.names.opening_player(words).is_none() {
            return Some(Said { player: None, saying: Saying::Shows, words, is_tied: false });
        }
        let (player, after_name) =
            match (1..=words.len().min(2)).find(|&end| self.names.is_nobody(&words[..end])) {
                // A player may be called `Nobody Else`.
                Some(end) if self.names.opening_player(words).is_none() => (None, &words[end..]),
                _ => self.names.opening_player(words).map(|(player, rest)| (Some(player), rest))?,
            };
        let name_words = words.len() - after_name.len();
        let ends_reply = |&at: &usize| self.opens_reply(&after_name[at + 1..], at == 0);
        let mut ands = (0..after_name.len()).filter(|&at| after_name[at].is("and")).take(MOST_ANDS);
        let end = ands.find(ends_reply).unwrap_or(after_name.len());
        let saying = Saying::of(&after_name[..end])?;
        Some(Said { player, saying, words: &words[..name_words + end], is_tied: false })
    }

    /// Whether the words after an `and` are another reply, and not the rest of a card's name.
    fn opens_reply(&self, words: Tokens, follows_name: bool) -> bool {
        let says_something = |(_, rest): (Player, Tokens)| !rest.is_empty();
        follows_name
            || Clause::of(words).is_some()
            || self.names.opening_player(words).is_some_and(says_something)
    }

    /// Blames the name, if the rest is a reply.
    fn unknown_reply(&self, words: Tokens) -> Problem {
        if matches!(words, [verdict] if verdict.is_any(&["wrong", "right", "correct"])) {
            return self.no_reply(words).help(Fix::WriteAccuses);
        }
        let name = match Clause::of(words) {
            Some(clause) => clause.subject,
            None => words.split(|word| word.is("(") || word.is("skipped")).next().unwrap_or(words),
        };
        let is_name_wrong =
            self.names.opening_player(words).is_none() && (name.len() < words.len() || name.len() == 1);
        match self.names.player(name) {
            Err(problem)
                if is_name_wrong && !self.names.is_nobody(name) && !self.cards.opens_with_name(words) =>
            {
                problem
            }
            _ => self.no_reply(words),
        }
    }

    fn no_reply(&self, words: Tokens) -> Problem {
        let cause = EventCause::UnknownReply { typed: self.line.excerpt(words) };
        self.line.problem(words, cause).help(Fix::WriteReply)
    }
}

/// A suggestion that takes replies.
pub(super) struct Suggestion<'a> {
    pub reader: &'a Reader<'a>,
    pub asker: Player,
    pub cards: CardSet,
    pub unheard: u32,
    /// The replies that it has already.
    pub earlier: &'a [Reply],
}

impl Suggestion<'_> {
    /// The earlier replies and these, if they make sense together.
    ///
    /// A name alone shows a card. Before a pass it may instead be the start of a list, as in `Bob, Cy pass`.
    pub fn with(&self, said: &[Said]) -> Result<Vec<Reply>, Problem> {
        let apart = self.checked(said, |one| one.is_tied);
        if !said.iter().any(Said::is_name_alone) {
            return apart;
        }
        match (apart, self.checked(said, |_| true)) {
            (Ok(apart), Ok(listed)) if apart != listed => {
                let written =
                    |replies: &[Reply]| self.reader.game.replies_text(&replies[self.earlier.len()..]);
                let tokens = self.reader.tokens;
                let start = tokens.partition_point(|token| token.span.start < said[0].words[0].span.start);
                Err(ambiguous(self.reader.line, &tokens[start..], &written(&apart), &written(&listed)))
            }
            (Err(_), Ok(listed)) => Ok(listed),
            (apart, _) => apart,
        }
    }

    /// A name alone for which `is_listed` holds shares the pass that comes after it.
    fn checked(&self, said: &[Said], is_listed: impl Fn(&Said) -> bool) -> Result<Vec<Reply>, Problem> {
        let showable = self.reader.game.rules().showable(self.cards, self.unheard);
        let mut replies = self.earlier.to_vec();
        for (place, one) in said.iter().enumerate() {
            let end_of_list = said[place..].iter().find(|later| !later.is_name_alone() || !is_listed(later));
            let shared = end_of_list.filter(|end| matches!(end.saying, Saying::Passes | Saying::Skipped));
            replies.push(self.reply(Said { saying: shared.unwrap_or(one).saying, ..*one })?);
            let checked = self.reader.game.check_reply(self.asker, showable, &replies, replies.len() - 1);
            checked.map_err(|error| self.senseless(one.words, error))?;
        }
        Ok(replies)
    }

    fn reply(&self, said: Said) -> Result<Reply, Problem> {
        let saying = match said.saying {
            Saying::ShowsCard(words) => match self.shown(words)? {
                Shown::Card(card) => {
                    let player = said.player.ok_or_else(|| self.reader.no_reply(said.words))?;
                    return Ok(Reply::Shows(player, Some(card)));
                }
                Shown::Unnamed(saying) => saying,
            },
            saying => saying,
        };
        match (said.player, saying) {
            (Some(player), Saying::Passes) => Ok(Reply::Passes(player)),
            (Some(player), Saying::Skipped) => Ok(Reply::Skipped(player)),
            (Some(player), _) => Ok(Reply::Shows(player, None)),
            (None, Saying::Nothing | Saying::Shows) => Ok(Reply::Nobody),
            (None, _) => Err(self.reader.no_reply(said.words)),
        }
    }

    /// What follows `shows`. A card's plain name comes first, since one may be called `Nothing` or `Ann`.
    fn shown(&self, words: Tokens) -> Result<Shown, Problem> {
        let Reader { cards, names, game, line, .. } = self.reader;
        let showable = game.rules().showable(self.cards, self.unheard);
        let is_showable = |cards: CardSet| cards.len() == 1 && cards.is_subset(showable);
        if let Some(card) = cards
            .plain()
            .read(words, is_showable)
            .ok()
            .filter(|&cards| is_showable(cards))
            .and_then(CardSet::first)
        {
            return Ok(Shown::Card(card));
        }
        let object = match names.opening_player(without_opening(words, &["to"])) {
            Some((viewer, object)) if viewer == self.asker => object,
            _ => without_opening(words, &["him", "her", "them"]),
        };
        let saying = if object.is_empty() { Some(Saying::Shows) } else { Saying::without_a_name(object) };
        if let Some(saying) = saying {
            return Ok(Shown::Unnamed(saying));
        }
        let shown = cards.read(object, is_showable)?;
        let card = shown.first().filter(|_| shown.len() == 1).map(Shown::Card);
        card.ok_or_else(|| line.problem(object, EventCause::SeveralCardsShown).help(Fix::WriteGlimpse))
    }

    fn senseless(&self, words: Tokens, error: EventError) -> Problem {
        let fix = match error {
            EventError::SecondShow { .. } => Fix::AddAnsweringEveryone,
            EventError::NotSuggested { .. } => Fix::NameASuggestedCard,
            _ => Fix::CheckWhoAnswered,
        };
        self.reader.line.problem(words, error).help(fix)
    }
}

enum Shown {
    Card(Card),
    Unnamed(Saying<'static>),
}
