//! Changes what the players are called, or who `I` is, and keeps every line's meaning.
//!
//! A player may share a name with a card, so a word that looks like a name need not be one. The reader
//! decides: each way of replacing such words is tried until the line means what it did.

use std::ops::Range;

use super::super::notes::joins_names;
use super::super::source::{Source, at_colon};
use super::draft::Draft;
use crate::game::Entry;
use crate::rejection::Rejection;
use crate::text::{Line, Token, key_of, tokenize};
use crate::words::Failure;
use crate::{Budget, Game, Log, Player};

/// With more mentions than this on a line, it is replaced whole or written anew.
const MOST_MENTIONS_TRIED: usize = 6;

/// Words of a line that may name a player, and what to put in their place.
struct Mention<'a> {
    span: Range<usize>,
    name: &'a str,
}

impl Log {
    /// With these names for the players, in seat order.
    pub(crate) fn with_names(&self, names: &[String], budget: &Budget) -> Result<Self, Rejection> {
        self.retold_as(&self.game().renamed(names)?, budget)
    }

    /// As the notepad of `me`, or of a spectator. Every hand stays with its player.
    pub(crate) fn with_me(&self, me: Option<Player>, budget: &Budget) -> Result<Self, Rejection> {
        self.retold_as(&self.game().rewritten(me, |_| true, |entry| Some(entry.clone())), budget)
    }

    /// `new` is this log's game but for the names and `me`.
    fn retold_as(&self, new: &Game, budget: &Budget) -> Result<Self, Rejection> {
        let mut draft = Draft::of(self);
        let retelling = Retelling { old: self.game(), new };
        self.retell_header(&mut draft, &retelling);
        for (place, (event, entry)) in new.entries().enumerate() {
            budget.report_step(place, new.entries().len())?;
            let lines: Vec<usize> = self.lines_of(event).collect();
            let typed: Vec<&str> = lines.iter().map(|&line| draft.line(line)).collect();
            if let Some(retold) = retelling.event_lines(&typed, entry) {
                lines.iter().zip(retold).for_each(|(&line, retold)| draft.overwrite(line, retold));
            } else {
                draft.reword(lines[0], &new.entry_line(entry));
                lines[1..].iter().for_each(|&replies| draft.erase(replies));
            }
        }
        let log = draft.finish()?;
        if log.game() == new { Ok(log) } else { Err(Failure::Unwritable.into()) }
    }

    fn retell_header(&self, draft: &mut Draft, retelling: &Retelling) {
        let Retelling { old, new } = *retelling;
        let lines = self.setup_lines();
        let players = retelling.header_line(draft.line(lines.players), Side::Value);
        draft.overwrite(lines.players, players);
        // Without its size, a name such as `Mom & Dad` would be queried for good.
        let is_newly_joined =
            |player| old.name(player) != new.name(player) && joins_names(&tokenize(new.name(player)));
        if new.players().any(is_newly_joined) {
            draft.reword(lines.players, &new.players_line());
        }
        for &(owner, line) in &lines.hands {
            let typed = draft.line(line);
            let is_no_longer_mine = old.me() == Some(owner) && new.me() != Some(owner);
            let retold = if is_no_longer_mine {
                with_owner(typed, new.name(owner))
            } else {
                retelling.header_line(typed, Side::Subject)
            };
            draft.overwrite(line, retold);
        }
        if old.me_line() != new.me_line() {
            draft.set_header_line(lines.me, new.me_line());
        }
    }
}

/// The part of a header line that names players.
#[derive(Clone, Copy)]
enum Side {
    Subject,
    Value,
}

struct Retelling<'a> {
    old: &'a Game,
    new: &'a Game,
}

impl Retelling<'_> {
    fn header_line(&self, line: &str, side: Side) -> String {
        let tokens = tokens_of(line);
        let (head, value) = at_colon(&tokens);
        let names = match side {
            Side::Subject => head.get(1..).unwrap_or_default(),
            Side::Value => value.unwrap_or_default(),
        };
        let mut mentions = Vec::new();
        for item in names.split(|token| token.is(",")) {
            // A hand size in brackets may follow.
            let name = item.split(|token| token.is("(")).next().unwrap_or_default();
            mentions.extend(
                self.old
                    .seating()
                    .lexicon
                    .get(&key_of(name))
                    .one()
                    .and_then(|player| self.mention(name, player)),
            );
        }
        replaced(line, mentions.iter())
    }

    /// An event's lines with just the names changed that have to be; `None` if no such change keeps their meaning.
    fn event_lines(&self, lines: &[&str], entry: &Entry) -> Option<Vec<String>> {
        let mentions: Vec<Vec<Mention>> = lines.iter().map(|line| self.mentions(&tokens_of(line))).collect();
        let count: usize = mentions.iter().map(Vec::len).sum();
        // A bit for each mention that is left as it is, so all are replaced first.
        let ways = if count <= MOST_MENTIONS_TRIED { 1_u32 << count } else { 1 };
        let mut tries = (0..ways).map(|mut left| {
            let mut is_replaced = |_: &&Mention| {
                let bit = left & 1;
                left >>= 1;
                bit == 0
            };
            let retold = lines.iter().zip(&mentions);
            retold
                .map(|(line, mentions)| replaced(line, mentions.iter().filter(&mut is_replaced)))
                .collect::<Vec<_>>()
        });
        tries.find(|retold| self.new.parse_lines(retold).as_ref() == Some(entry))
    }

    fn mentions(&self, tokens: &[Token]) -> Vec<Mention<'_>> {
        let mut mentions = Vec::new();
        let mut rest = tokens;
        while !rest.is_empty() {
            let Some((player, words)) = self.opening_name(rest) else {
                rest = &rest[1..];
                continue;
            };
            mentions.extend(self.mention(&rest[..words], player));
            rest = &rest[words..];
        }
        mentions
    }

    /// The player whose name `tokens` open with, the longest first, and its number of words.
    fn opening_name(&self, tokens: &[Token]) -> Option<(Player, usize)> {
        let lexicon = &self.old.seating().lexicon;
        let mut longest = None;
        for words in 1..=tokens.len() {
            let key = key_of(&tokens[..words]);
            if lexicon.starting_with(&key).next().is_none() {
                break;
            }
            longest = lexicon.get(&key).one().map(|player| (player, words)).or(longest);
        }
        let is_first_person = tokens[0].is("i") || tokens[0].is("me");
        let former_me = self.old.me().filter(|_| is_first_person && self.old.me() != self.new.me());
        longest.or(former_me.map(|me| (me, 1)))
    }

    /// `None` if `words` still name `player`.
    fn mention(&self, words: &[Token], player: Player) -> Option<Mention<'_>> {
        let name = self.new.name(player);
        let is_by_name = self.old.seating().lexicon.get(&key_of(words)).one() == Some(player);
        if is_by_name && name == self.old.name(player) {
            return None;
        }
        Some(Mention { span: words.first()?.span.start..words.last()?.span.end, name })
    }
}

fn tokens_of(line: &str) -> Vec<Token> {
    Source::new(Line { number: 0, text: line }).map_or(Vec::new(), |source| source.tokens)
}

/// A `hand` line with `owner` before its colon, in place of whatever name is there.
fn with_owner(line: &str, owner: &str) -> String {
    let tokens = tokens_of(line);
    let (head, _) = at_colon(&tokens);
    let (Some(key), Some(last)) = (head.first(), head.last()) else { return line.to_owned() };
    format!("{} {owner}{}", &line[..key.span.end], &line[last.span.end..])
}

/// `mentions` are in order.
fn replaced<'m>(line: &str, mentions: impl Iterator<Item = &'m Mention<'m>>) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for mention in mentions {
        text += &line[copied..mention.span.start];
        text += mention.name;
        copied = mention.span.end;
        // The reader drops one full stop from the end of a line.
        let rest = line[copied..].trim_start();
        if mention.name.ends_with('.') && (rest.is_empty() || rest.starts_with('#')) {
            text.push('.');
        }
    }
    text + &line[copied..]
}
