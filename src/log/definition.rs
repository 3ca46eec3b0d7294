//! Reads the header lines that define a game, or change a built-in one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::card_list::CardReader;
use super::header::{Entry, Header, Key};
use super::source::split;
use crate::game::{Asking, Turns};
use crate::holder::MAX_PLAYERS;
use crate::text::{Problem, key_of, listed, nearest, tidy};
use crate::{Answering, CardSet, Deck, Hidden, OddCards, Rules};

pub(super) const ANSWERING: [(&str, Answering); 2] =
    [("first", Answering::First), ("everyone", Answering::Everyone)];
pub(super) const ODD_CARDS: [(&str, OddCards); 3] =
    [("dealt", OddCards::Dealt), ("face up", OddCards::FaceUp), ("face down", OddCards::FaceDown)];
pub(super) const ANSWERER_ASKS_NEXT: [(&str, bool); 2] = [("the next player", false), ("the answerer", true)];
pub(super) const ASKING: [(&str, Asking); 5] = [
    ("suggestions", Asking::Suggestions),
    ("question cards", Asking::QuestionCards),
    ("one group", Asking::OneGroup),
    ("two groups", Asking::TwoGroups),
    ("everyone about a group", Asking::EveryoneAboutGroup),
];

/// `None` if the deck is not known.
pub(super) fn read(header: &Header, problems: &mut Vec<Problem>) -> Option<Rules> {
    let mut rules = match header.get(Key::Game) {
        Some(_) => header.read(Key::Game, problems, built_in)?,
        None if header.get(Key::Cards).is_some() => Rules::new(Deck::default()),
        None => {
            let fix = "start with a line such as `game: clue`, or list a deck with `cards KIND: a, b, c`";
            problems.push(Problem::new("the log does not say which game it is").help(fix));
            return None;
        }
    };
    if [Key::Cards, Key::Titles, Key::Group].iter().any(|&key| header.get(key).is_some()) {
        let deck = super::deck::read(header, &rules.deck, problems)?;
        let renamed = |set: &CardSet| {
            set.iter().map(|card| deck.card(rules.deck.name(card))).collect::<Option<CardSet>>()
        };
        rules.turns.question_cards = rules.turns.question_cards.iter().filter_map(renamed).collect();
        // The box's range of players goes with the box's cards.
        let seats = if header.get(Key::Cards).is_some() { 1..=MAX_PLAYERS } else { rules.seats };
        rules = Rules { name: None, deck: Arc::new(deck), seats, ..rules };
    }
    let turns = read_turns(header, &rules, problems);
    Some(Rules {
        about: header.get(Key::About).map_or(rules.about, |entry| tidy(entry.line.typed(entry.value()))),
        seats: header.read(Key::Seats, problems, seats).unwrap_or(rules.seats),
        hidden: header.read(Key::Hidden, problems, hidden).unwrap_or(rules.hidden),
        answering: header
            .read(Key::Answering, problems, |entry| entry.choice(&ANSWERING))
            .unwrap_or(rules.answering),
        odd_cards: header
            .read(Key::OddCards, problems, |entry| entry.choice(&ODD_CARDS))
            .unwrap_or(rules.odd_cards),
        turns,
        ..rules
    })
}

fn read_turns(header: &Header, rules: &Rules, problems: &mut Vec<Problem>) -> Turns {
    let base = &rules.turns;
    let question_cards = |entry: &Entry| {
        let reader = CardReader { deck: &rules.deck, line: entry.line };
        split(entry.value(), "/").map(|question| reader.read(question, |_| true)).collect()
    };
    // `none` lifts a built-in game's limit.
    let limit = |entry: &Entry| {
        if key_of(entry.value()) == "none" {
            Ok(None)
        } else {
            entry.number().map(|n| Some(n).filter(|&n| n > 0))
        }
    };
    Turns {
        asking: header.read(Key::Questions, problems, asking).unwrap_or_else(|| base.asking.clone()),
        question_cards: header
            .read(Key::QuestionCards, problems, question_cards)
            .unwrap_or_else(|| base.question_cards.clone()),
        on_offer: header.read(Key::OnOffer, problems, limit).unwrap_or(base.on_offer),
        answerer_asks_next: header
            .read(Key::NextToAsk, problems, |entry| entry.choice(&ANSWERER_ASKS_NEXT))
            .unwrap_or(base.answerer_asks_next),
        chips: header.read(Key::Chips, problems, limit).unwrap_or(base.chips),
    }
}

fn built_in(entry: &Entry) -> Result<Rules, Problem> {
    Rules::built_in(entry.line.typed(entry.value())).ok_or_else(|| {
        let near = nearest(&key_of(entry.value()), Rules::built_in_names().map(|name| (name, name)));
        let fix = if entry.value().iter().any(|token| token.is("/") || token.is("txt")) {
            "a log never names another file: copy that game's lines into this header".into()
        } else {
            near.map_or_else(
                || format!("the games are {}", listed(Rules::built_in_names(), "and")),
                |name| format!("did you mean {name}?"),
            )
        };
        entry.problem(format!("unknown game {}", entry.line.quoted(entry.value()))).help(fix)
    })
}

fn seats(entry: &Entry) -> Result<RangeInclusive<usize>, Problem> {
    let numbers: Option<Vec<u32>> =
        entry.value().iter().filter(|token| !token.is("to")).map(|token| token.number()).collect();
    match numbers.as_deref() {
        Some(&[only]) => Some(only as usize..=only as usize),
        Some(&[fewest, most]) => Some(fewest as usize..=most as usize),
        _ => None,
    }
    .filter(|seats| !seats.is_empty() && *seats.start() > 0 && *seats.end() <= MAX_PLAYERS)
    .ok_or_else(|| {
        entry
            .problem(format!("expected a range of players from 1 to {MAX_PLAYERS}"))
            .help("as in `seats: 3 to 6`")
    })
}

fn hidden(entry: &Entry) -> Result<Hidden, Problem> {
    if matches!(key_of(entry.value()).as_str(), "one of each" | "1 of each") {
        return Ok(Hidden::OneOfEach);
    }
    entry
        .number()
        .map(Hidden::Any)
        .map_err(|problem| problem.help("write `one of each`, or a number in digits"))
}

fn asking(entry: &Entry) -> Result<Vec<Asking>, Problem> {
    let forms = split(entry.value(), ",").map(|form| {
        let any = match form {
            [any, count, cards] if any.is("any") && cards.key.starts_with("card") => {
                count.number().filter(|&n| n > 0)
            }
            _ => None,
        };
        let key = key_of(form);
        any.map(Asking::AnyCards).or_else(|| Some(ASKING.iter().find(|known| known.0 == key)?.1)).ok_or_else(
            || {
                let known =
                    ASKING.iter().map(|known| known.0).chain(["any 3 cards"]).map(|name| format!("`{name}`"));
                entry
                    .line
                    .problem(form, "unknown form of question")
                    .help(format!("write {}", listed(known, "or")))
            },
        )
    });
    forms.collect()
}
