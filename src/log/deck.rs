//! Reads the `cards`, `titles`, `group` and `rooms` lines of a header, on top of a built-in deck.

use std::collections::BTreeSet;

use compact_str::CompactString;

use super::card_list::CardReader;
use super::header::{Header, HeaderLine, Key};
use super::source::split;
use crate::text::{OrReport, Problem, Token, key_of, nearest, tidy, tokenize};
use crate::words::{Fix, HeaderCause};
use crate::{Card, CardSet, Deck, DeckError};

/// How deep groups may nest when each is named before its own line.
const GROUP_ROUNDS: usize = 4;
/// The most titles of one kind.
const MOST_TITLES: usize = 100;
const MOST_TITLE_WORDS: usize = 4;
/// A `cards` line is given up once it has more bad names than this.
const MOST_BAD_NAMES: usize = 10;

type InManner = for<'a> fn(CardReader<'a>) -> CardReader<'a>;

/// `None` if the cards are not clear enough to read the rest of the log with.
pub(super) fn read(header: &Header, base: &Deck, problems: &mut Vec<Problem>) -> Option<Deck> {
    let mut deck = Deck::default();
    let problems_before = problems.len();
    add_base_kinds(&mut deck, header, base, problems);
    add_new_kinds(&mut deck, header, base, problems);
    if problems.len() > problems_before {
        return None;
    }
    for kind in 0..base.kinds().len() {
        deck.set_titles(kind, base.titles(kind).to_vec());
    }
    for titles_line in header.all(Key::Titles) {
        set_titles(&mut deck, titles_line).or_report(problems);
    }
    deck.room_kind = header.read(Key::Rooms, problems, |line| kind_named(&deck, line, line.value()));
    add_base_groups(&mut deck, header, base, problems);
    add_new_groups(&mut deck, header, problems);
    Some(deck)
}

/// The kinds of `base` keep their order. A `cards` line with the name of one replaces its cards.
fn add_base_kinds(deck: &mut Deck, header: &Header, base: &Deck, problems: &mut Vec<Problem>) {
    let own_names = own_names(header);
    for (index, kind) in base.kinds().iter().enumerate() {
        if let Some(cards_line) = replacement(header, base, index) {
            add_kind(deck, kind.name(), cards_line, problems);
        } else if let Err(error) = copy_kind(deck, base, index, &own_names) {
            problems.push(clash(header, error));
        }
    }
}

fn replacement<'h>(header: &'h Header, base: &Deck, kind: usize) -> Option<&'h HeaderLine<'h>> {
    header.all(Key::Cards).find(|line| base.kind_named(line.typed_subject()) == Some(kind))
}

fn add_new_kinds(deck: &mut Deck, header: &Header, base: &Deck, problems: &mut Vec<Problem>) {
    for cards_line in header.all(Key::Cards) {
        let name = cards_line.typed_subject();
        if base.kind_named(name).is_some() {
            continue;
        }
        // `cards Rooms:` was surely meant to replace the rooms, and not to add a fourth kind.
        if let Some(kind) = near_kind(base, cards_line.subject()) {
            let typed = cards_line.line.excerpt(cards_line.subject());
            let problem = cards_line.key_problem(HeaderCause::AlmostAKind { typed, kind: kind.into() });
            problems.push(problem.help(Fix::ReplaceOrRenameKind { kind: kind.into() }));
        } else {
            add_kind(deck, name, cards_line, problems);
        }
    }
}

/// A group of `base` keeps those of its cards that are still in the deck, unless the header replaces it.
fn add_base_groups(deck: &mut Deck, header: &Header, base: &Deck, problems: &mut Vec<Problem>) {
    for group in base.groups() {
        let cards: CardSet = group.cards().iter().filter_map(|card| deck.card(base.name(card))).collect();
        let key = key_of(&tokenize(group.name()));
        let is_replaced = header.all(Key::Group).any(|group_line| key_of(group_line.subject()) == key);
        if cards.is_empty() || is_replaced {
            continue;
        }
        if let Err(error) = deck.add_group(group.name(), cards) {
            problems.push(clash(header, error));
        }
    }
}

/// A group's name could also be a kind's, or a word of a card's. So all that can be read plainly comes first.
fn add_new_groups(deck: &mut Deck, header: &Header, problems: &mut Vec<Problem>) {
    let mut waiting: Vec<&HeaderLine> = header.all(Key::Group).collect();
    add_groups(deck, &mut waiting, |reader| reader.plain());
    problems.extend(add_groups(deck, &mut waiting, |reader| reader));
}

/// Header lines come in any order, so a group that names a later one is tried again. Those that fail stay
/// `waiting`, and their problems are returned.
fn add_groups(deck: &mut Deck, waiting: &mut Vec<&HeaderLine>, manner: InManner) -> Vec<Problem> {
    let mut failures = Vec::new();
    for _ in 0..GROUP_ROUNDS {
        let tried = waiting.len();
        failures.clear();
        waiting.retain(|group_line| add_group(deck, group_line, manner).or_report(&mut failures).is_none());
        if waiting.len() == tried {
            break;
        }
    }
    failures
}

/// The kind of `deck` whose name is almost the subject of this line.
fn near_kind<'d>(deck: &'d Deck, name: &[Token]) -> Option<&'d str> {
    let keys: Vec<CompactString> = deck.kinds().iter().map(|kind| key_of(&tokenize(kind.name()))).collect();
    let kinds = keys.iter().zip(deck.kinds()).map(|(key, kind)| (key.as_str(), kind.name()));
    nearest(&key_of(name), kinds)
}

/// The keys of the names that the header gives to cards and groups.
fn own_names(header: &Header) -> BTreeSet<CompactString> {
    let cards = header.all(Key::Cards).flat_map(HeaderLine::card_names);
    cards.chain(header.all(Key::Group).map(HeaderLine::subject)).map(key_of).collect()
}

/// A card's other names give way to the header's own, so that a built-in game can gain some.
fn copy_kind(
    deck: &mut Deck,
    base: &Deck,
    kind: usize,
    own_names: &BTreeSet<CompactString>,
) -> Result<(), DeckError> {
    deck.open_kind(base.kinds()[kind].name())?;
    for old in base.kinds()[kind].cards() {
        let card = deck.add_card(base.name(old))?;
        for other_name in &base.all_names(old)[1..] {
            if !own_names.contains(&key_of(&tokenize(other_name))) {
                deck.add_other_name(card, other_name)?;
            }
        }
    }
    Ok(())
}

/// The built-in part of the deck cannot be added after the log's own cards.
fn clash(header: &Header, error: DeckError) -> Problem {
    let is_limit = error.is_limit();
    let problem = match header.get(Key::Cards) {
        Some(cards_line) => cards_line.problem(error),
        None => Problem::new(error),
    };
    problem.limit_if(is_limit).help(Fix::CountBuiltInCards)
}

fn deck_problem(header_line: &HeaderLine, tokens: &[Token], error: &DeckError) -> Problem {
    header_line.line.problem(tokens, error.clone()).limit_if(error.is_limit())
}

/// Commas part the cards, and slashes the names of one card.
fn add_kind(deck: &mut Deck, name: &str, cards_line: &HeaderLine, problems: &mut Vec<Problem>) {
    if let Err(error) = deck.open_kind(name) {
        problems.push(deck_problem(cards_line, cards_line.subject(), &error));
        return;
    }
    let cards_before = deck.cards();
    let mut bad_names = 0;
    for names in split(cards_line.value(), ",") {
        let mut card = None;
        for tokens in split(names, "/") {
            match add_name(deck, card, cards_line.line.typed(tokens)) {
                Ok(named) => card = Some(named),
                Err(error) => {
                    problems.push(deck_problem(cards_line, tokens, &error));
                    bad_names += 1;
                    if error.is_limit() || bad_names > MOST_BAD_NAMES {
                        return;
                    }
                }
            }
        }
    }
    if deck.cards() == cards_before && bad_names == 0 {
        problems.push(cards_line.problem(HeaderCause::EmptyKind).help(Fix::ListCards));
    }
}

/// Gives the name to `card`, or to a new card if there is none yet.
fn add_name(deck: &mut Deck, card: Option<Card>, name: &str) -> Result<Card, DeckError> {
    let Some(card) = card else { return deck.add_card(name) };
    deck.add_other_name(card, name)?;
    Ok(card)
}

/// The kind that these words of a line name.
fn kind_named(deck: &Deck, header_line: &HeaderLine, name: &[Token]) -> Result<usize, Problem> {
    let line = header_line.line;
    deck.kind_named(line.typed(name)).ok_or_else(|| {
        let fix = near_kind(deck, name).map(|kind| Fix::DidYouMean { name: kind.into() });
        line.problem(name, HeaderCause::UnknownKind { typed: line.excerpt(name) }).maybe_help(fix)
    })
}

fn set_titles(deck: &mut Deck, titles_line: &HeaderLine) -> Result<(), Problem> {
    let line = titles_line.line;
    let kind = kind_named(deck, titles_line, titles_line.subject())?;
    let mut titles = Vec::new();
    for title in split(titles_line.value(), ",") {
        if titles.len() == MOST_TITLES {
            return Err(line.problem(title, HeaderCause::TooManyTitles { most: MOST_TITLES }).limit());
        }
        let is_words = title.iter().all(|word| word.is_word() && !word.key.contains('#'));
        if !is_words || title.len() > MOST_TITLE_WORDS {
            let cause = HeaderCause::NotATitle { most: MOST_TITLE_WORDS };
            return Err(line.problem(title, cause).help(Fix::SeparateTitles));
        }
        titles.push(tidy(line.typed(title)));
    }
    deck.set_titles(kind, titles);
    Ok(())
}

fn add_group(deck: &mut Deck, group_line: &HeaderLine, manner: InManner) -> Result<(), Problem> {
    let cards = manner(CardReader::new(deck, group_line.line)).read_any(group_line.value())?;
    let added = deck.add_group(group_line.typed_subject(), cards);
    added.map_err(|error| deck_problem(group_line, group_line.subject(), &error))
}
