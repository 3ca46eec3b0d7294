//! Each built-in game's whole definition, and one game of it step by step, against the files in `golden/`.
//!
//! A definition's cards, groups and question cards never change once released. After a change that is meant,
//! `UPDATE_GOLDEN=1 cargo test --test golden` writes the files again.

mod common;

use std::fmt::Write;

use common::Dice;
use whodunit::simulate::Table;
use whodunit::unstable::{Action, Actor, Offer, State, deal};
use whodunit::{CardSet, Holder, Rulebook, Rules};

/// The turn from which the players of a transcript accuse: first wrongly, and then rightly.
const LAST_QUIET_TURN: usize = 8;

fn compare(file: &str, text: &str) {
    let path = format!("{}/tests/golden/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let golden = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
    let difference = golden.lines().zip(text.lines()).find(|(was, is)| was != is);
    assert!(golden == text, "{file} has changed, first at {difference:?}");
}

/// The game as it was read, and not as its file has it: with a line that ends its tie to the built-in game, the
/// writer has to spell out every card, name, title, group and rule.
fn definition(name: &str) -> String {
    let first_card = |rules: &Rules| rules.deck().name(rules.deck().cards().first().unwrap()).to_owned();
    let untied = format!("game: {name}\ngroup untied: {}", first_card(&Rules::built_in(name).unwrap()));
    let template = Rulebook::from_bytes(untied.as_bytes()).unwrap().rules.template("Ann, Bob, Cy").unwrap();
    let header = template.lines().take_while(|line| !line.starts_with("players:"));
    header.filter(|line| !line.starts_with("group untied")).map(|line| format!("{line}\n")).collect()
}

#[test]
fn every_definition_is_as_it_was_released() {
    for name in Rules::built_in_names() {
        compare(&format!("{name}.definition.txt"), &definition(name));
    }
}

fn described(state: &State, action: Action) -> String {
    let game = state.record();
    let list = |cards: CardSet| game.deck().names(cards).join(" ");
    match action {
        Action::Ask(question) => {
            format!(
                "ask {}: {}",
                question.asked().map_or("all", |asked| game.name(asked)),
                list(question.cards())
            )
        }
        Action::Accuse(cards) => format!("accuse {}", list(cards)),
        Action::Draw(Offer::About(cards)) => format!("draw {} cards", cards.len()),
        Action::Show(card) => format!("show {}", list(card.into())),
        Action::Peek(card) => format!("peek {}", list(card.into())),
        other => format!("{other:?}"),
    }
}

/// It owes nothing to the strategies, which may improve.
fn choose(state: &State, legal: &[Action], dice: &mut Dice) -> Action {
    let game = state.record();
    let has_missed = game.players().any(|player| state.course().has_accused_wrongly(player));
    let right = Action::Accuse(state.cards().hand(Holder::Envelope));
    let (accusations, mut others): (Vec<Action>, Vec<Action>) =
        legal.iter().partition(|action| matches!(action, Action::Accuse(_)));
    others.retain(|&action| match action {
        Action::Ask(question) => {
            state.course().is_on_offer(state.course().next_player().unwrap(), question.cards())
        }
        other => other != Action::Resign,
    });
    let turn = state.course().turns();
    let is_time = turn >= LAST_QUIET_TURN + if has_missed { 4 } else { 0 };
    if !accusations.is_empty() && (is_time || others.is_empty()) {
        return if has_missed {
            right
        } else {
            dice.pick(accusations.into_iter().filter(|&action| action != right))
        };
    }
    if turn == 2 && others.contains(&Action::Discard) { Action::Discard } else { dice.pick(others) }
}

fn transcript(name: &str) -> String {
    let rules = Rules::built_in(name).unwrap();
    let players = (*rules.seats().end()).min(4);
    let mut state = deal(&Table::new(rules, players).unwrap(), 1);
    let mut dice = Dice::new(1);
    let mut text = format!(
        "# {} actions. Each step: who acts, how many are legal, and the one taken.\n",
        state.action_count()
    );
    while state.actor() != Actor::Nobody {
        let legal: Vec<Action> = state.legal_actions().collect();
        let action = choose(&state, &legal, &mut dice);
        let actor = if let Actor::Seat(seat) = state.actor() { state.record().name(seat) } else { "chance" };
        let number = state.number(action).unwrap();
        writeln!(text, "# {actor:6} {:4} legal, took {number:4}: {}", legal.len(), described(&state, action))
            .unwrap();
        state.apply(action).unwrap();
    }
    text + &state.record().to_string()
}

#[test]
fn every_game_is_played_as_its_transcript_has_it() {
    for name in Rules::built_in_names() {
        compare(&format!("{name}.transcript.txt"), &transcript(name));
    }
}
