//! Reads the `cards`, `titles` and `group` lines of a header, on top of a built-in deck.

use super::card_list::CardReader;
use super::header::{Entry, Header, Key};
use super::source::split;
use crate::text::{Problem, Token, key_of, nearest, tidy, tokenize};
use crate::{CardSet, Deck, DeckError};

/// How deep groups may nest when each is named before its own line.
const GROUP_ROUNDS: usize = 4;

/// `None` if the cards are not clear enough to read the rest of the log with.
pub(super) fn read(header: &Header, base: &Deck, problems: &mut Vec<Problem>) -> Option<Deck> {
    let mut deck = Deck::default();
    let before = problems.len();
    let replaces = |entry: &Entry| base.kind_named(entry.line.typed(entry.subject()));
    for (index, kind) in base.kinds().iter().enumerate() {
        match header.all(Key::Cards).find(|entry| replaces(entry) == Some(index)) {
            Some(entry) => add_kind(&mut deck, kind.name(), entry, problems),
            None => {
                problems.extend(copy_kind(&mut deck, base, index).err().map(|error| clash(header, &error)))
            }
        }
    }
    for entry in header.all(Key::Cards).filter(|entry| replaces(entry).is_none()) {
        match near_kind(base, entry) {
            Some(kind) => problems.push(
                entry
                    .key_problem(format!(
                        "{} is almost the name of this game's `{kind}`",
                        entry.line.quoted(entry.subject())
                    ))
                    .help(format!(
                        "write `cards {kind}:` to replace it, or give a new kind a clearly different name"
                    )),
            ),
            None => add_kind(&mut deck, entry.line.typed(entry.subject()), entry, problems),
        }
    }
    if problems.len() > before {
        return None;
    }
    (0..base.kinds().len()).for_each(|kind| deck.set_titles(kind, base.titles(kind).to_vec()));
    header.all(Key::Titles).for_each(|entry| problems.extend(set_titles(&mut deck, entry).err()));
    for group in base.groups() {
        let cards: CardSet = group.cards().iter().filter_map(|card| deck.card(base.name(card))).collect();
        let key = key_of(&tokenize(group.name()));
        if !cards.is_empty() && !header.all(Key::Group).any(|entry| key_of(entry.subject()) == key) {
            problems.extend(deck.add_group(group.name(), cards).err().map(|error| clash(header, &error)));
        }
    }
    add_groups(&mut deck, header, problems);
    Some(deck)
}

/// Header lines come in any order, so a group that names a later one is tried again.
fn add_groups(deck: &mut Deck, header: &Header, problems: &mut Vec<Problem>) {
    let mut waiting: Vec<&Entry> = header.all(Key::Group).collect();
    for round in 1.. {
        let failed: Vec<(&Entry, Problem)> =
            waiting.iter().filter_map(|&entry| Some((entry, add_group(deck, entry).err()?))).collect();
        if failed.len() == waiting.len() || round == GROUP_ROUNDS {
            return problems.extend(failed.into_iter().map(|(_, problem)| problem));
        }
        waiting = failed.into_iter().map(|(entry, _)| entry).collect();
    }
}

fn near_kind<'d>(base: &'d Deck, entry: &Entry) -> Option<&'d str> {
    let keys: Vec<String> = base.kinds().iter().map(|kind| key_of(&tokenize(kind.name()))).collect();
    nearest(
        &key_of(entry.subject()),
        keys.iter().zip(base.kinds()).map(|(key, kind)| (key.as_str(), kind.name())),
    )
}

fn copy_kind(deck: &mut Deck, base: &Deck, kind: usize) -> Result<(), DeckError> {
    deck.open_kind(base.kinds()[kind].name())?;
    for old in base.kinds()[kind].cards() {
        let card = deck.add_card(base.name(old))?;
        base.all_names(old)[1..].iter().try_for_each(|name| deck.add_other_name(card, name))?;
    }
    Ok(())
}

/// The built-in part of the deck cannot be added after the log's own cards.
fn clash(header: &Header, error: &DeckError) -> Problem {
    let problem = header.get(Key::Cards).map_or_else(|| Problem::new(error), |entry| entry.problem(error));
    problem.limit_if(error.is_limit()).help("the rest of the built-in game counts too")
}

fn problem(entry: &Entry, tokens: &[Token], error: &DeckError) -> Problem {
    entry.line.problem(tokens, error).limit_if(error.is_limit())
}

fn add_kind(deck: &mut Deck, name: &str, entry: &Entry, problems: &mut Vec<Problem>) {
    if let Err(error) = deck.open_kind(name) {
        return problems.push(problem(entry, entry.subject(), &error));
    }
    let before = (deck.cards(), problems.len());
    for names in split(entry.value(), ",") {
        let mut card = None;
        for tokens in split(names, "/") {
            let name = entry.line.typed(tokens);
            let added = match card {
                None => deck.add_card(name).map(|added| card = Some(added)),
                Some(card) => deck.add_other_name(card, name),
            };
            if let Err(error) = added {
                problems.push(problem(entry, tokens, &error));
                if error.is_limit() || problems.len() > before.1 + 10 {
                    return;
                }
            }
        }
    }
    if before == (deck.cards(), problems.len()) {
        problems.push(entry.problem("this kind has no cards").help("list them, with commas between"));
    }
}

fn set_titles(deck: &mut Deck, entry: &Entry) -> Result<(), Problem> {
    let kind = deck.kind_named(entry.line.typed(entry.subject())).ok_or_else(|| {
        let fix = near_kind(deck, entry).map(|kind| format!("did you mean {kind}?"));
        entry.key_problem(format!("there is no kind {}", entry.line.quoted(entry.subject()))).maybe_help(fix)
    })?;
    let titles = split(entry.value(), ",").enumerate().map(|(index, title)| match title {
        _ if index == 100 => Err(entry.line.problem(title, "this is past the limit of 100 titles").limit()),
        [word] if word.is_word() && !word.key.contains('#') => Ok(tidy(entry.line.typed(title))),
        _ => Err(entry.line.problem(title, "a title is one word").help("put commas between titles")),
    });
    deck.set_titles(kind, titles.collect::<Result<_, _>>()?);
    Ok(())
}

fn add_group(deck: &mut Deck, entry: &Entry) -> Result<(), Problem> {
    let cards = CardReader { deck, line: entry.line }.read(entry.value(), |_| true)?;
    deck.add_group(entry.line.typed(entry.subject()), cards)
        .map_err(|error| problem(entry, entry.subject(), &error))
}
