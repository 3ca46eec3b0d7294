//! Reads the header lines that say how turns go.

use super::card_list::CardReader;
use super::header::{Header, HeaderLine, Key, choice_names, named_choice};
use super::source::{Tokens, split};
use crate::game::{Accusing, Asking, TurnRules};
use crate::text::{Problem, key_of};
use crate::words::{Fix, HeaderCause};
use crate::{Card, CardSet, Deck, NamedSet, Rules};

/// The most free choices among a game's questions.
const MOST_FREE_CHOICES: u32 = 1000;
/// Stands for the form `any N cards` in a list of the forms.
const ANY_CARDS_EXAMPLE: &str = "any 3 cards";
/// The most dice that move a pawn.
const MOST_DICE: u32 = 3;

pub(super) const AS_THE_ENVELOPE: &str = "what the envelope could hold";
pub(super) const ANSWERER_ASKS_NEXT: [(&str, bool); 2] = [("the next player", false), ("the answerer", true)];
pub(super) const ASKING: [(&str, Asking); 5] = [
    ("suggestions", Asking::Suggestions),
    ("question cards", Asking::QuestionCards),
    ("one group", Asking::OneGroup),
    ("two groups", Asking::TwoGroups),
    ("everyone about a group", Asking::EveryoneAboutGroup),
];
pub(super) const OFFER_IN_HAND: [(&str, bool); 2] = [("on the table", false), ("in each hand", true)];
pub(super) const ACCUSING: [(&str, Accusing); 3] = [
    ("on your turn", Accusing::OnOwnTurn),
    ("instead of asking", Accusing::InsteadOfAsking),
    ("at any time", Accusing::AnyTime),
];
pub(super) const SILENT_ACCUSATIONS: [(&str, bool); 2] = [("aloud", false), ("silently", true)];
pub(super) const WRONG_ACCUSER_ASKS_ON: [(&str, bool); 2] = [("is out", false), ("goes on asking", true)];
pub(super) const LAST_QUESTION: [(&str, bool); 2] = [("none", false), ("any", true)];

/// The turn rules of `base`, with the header's changes.
pub(super) fn read(header: &Header, base: &Rules, problems: &mut Vec<Problem>) -> TurnRules {
    let mut rules = TurnRules::clone(&base.turns);
    let switches = [
        (Key::NextToAsk, &ANSWERER_ASKS_NEXT, &mut rules.answerer_asks_next),
        (Key::Offer, &OFFER_IN_HAND, &mut rules.offer_in_hand),
        (Key::AccuserNames, &SILENT_ACCUSATIONS, &mut rules.silent_accusations),
        (Key::WrongAccuser, &WRONG_ACCUSER_ASKS_ON, &mut rules.wrong_accuser_asks_on),
        (Key::LastQuestion, &LAST_QUESTION, &mut rules.last_question),
    ];
    for (key, choices, switch) in switches {
        header.update(switch, key, problems, |line| line.choice(choices));
    }
    header.update(&mut rules.stated_accusing, Key::Accusations, problems, |line| {
        line.choice(&ACCUSING).map(Some)
    });
    header.update(&mut rules.question_cards, Key::QuestionCards, problems, |line| {
        question_cards(line, base.deck()).map(Into::into)
    });
    header.update(&mut rules.asking, Key::Questions, problems, asking);
    header.update(&mut rules.suggests_any, Key::Suggestions, problems, |line| suggestions(line, base.deck()));
    header.update(&mut rules.dice, Key::Dice, problems, dice);
    header.update(&mut rules.on_offer, Key::OnOffer, problems, limit);
    header.update(&mut rules.free_choices, Key::FreeChoices, problems, free_choices);
    header.update(&mut rules.chips, Key::Chips, problems, limit);
    rules
}

/// The question cards of `base` whose cards are all in another deck too.
pub(super) fn question_cards_in(deck: &Deck, base: &Rules) -> Vec<NamedSet> {
    let mut kept = Vec::new();
    for question in base.turns.question_cards.iter() {
        let cards: Option<CardSet> =
            question.cards().iter().map(|card| deck.card(base.deck().name(card))).collect();
        if let Some(cards) = cards {
            kept.push(question_card(deck, question.name(), cards));
        }
    }
    kept
}

fn question_cards(header_line: &HeaderLine, deck: &Deck) -> Result<Vec<NamedSet>, Problem> {
    let reader = CardReader::new(deck, header_line.line);
    let mut questions = Vec::new();
    for tokens in split(header_line.value(), "/") {
        let cards = reader.read_any(tokens)?;
        questions.push(question_card(deck, &key_of(tokens), cards));
    }
    Ok(questions)
}

/// A question card is called by its letters if it was typed so, and otherwise by the list of its cards.
fn question_card(deck: &Deck, typed: &str, cards: CardSet) -> NamedSet {
    let name = run_of_letters(deck, typed, cards).unwrap_or_else(|| deck.names(cards).join(", "));
    NamedSet::new(name, cards)
}

/// If `typed` is the letters of `cards` run together: those letters in the same order, as the deck has them.
fn run_of_letters(deck: &Deck, typed: &str, cards: CardSet) -> Option<String> {
    let letters: Vec<Card> =
        typed.chars().map(|letter| deck.card(&letter.to_string())).collect::<Option<_>>()?;
    let name: String = letters.iter().map(|&card| deck.name(card)).collect();
    let spelt: CardSet = letters.iter().copied().collect();
    let is_one_letter_each = name.chars().count() == letters.len();
    (spelt == cards && is_one_letter_each).then_some(name)
}

/// `none` or 0 lifts a built-in game's limit.
fn limit(header_line: &HeaderLine) -> Result<Option<u32>, Problem> {
    if key_of(header_line.value()) == "none" {
        return Ok(None);
    }
    let limit = header_line.number()?;
    Ok((limit > 0).then_some(limit))
}

fn free_choices(header_line: &HeaderLine) -> Result<u32, Problem> {
    let count = limit(header_line)?.unwrap_or(0);
    if count > MOST_FREE_CHOICES {
        return Err(header_line.problem(HeaderCause::TooManyFreeChoices { most: MOST_FREE_CHOICES }).limit());
    }
    Ok(count)
}

fn asking(header_line: &HeaderLine) -> Result<Vec<Asking>, Problem> {
    let mut forms = Vec::new();
    for tokens in split(header_line.value(), ",") {
        let Some(form) = form_of_question(tokens) else {
            let mut choices = choice_names(&ASKING);
            choices.push(ANY_CARDS_EXAMPLE);
            let problem = header_line.line.problem(tokens, HeaderCause::UnknownQuestionForm);
            return Err(problem.help(Fix::WriteAChoice { choices }));
        };
        forms.push(form);
    }
    Ok(forms)
}

fn form_of_question(tokens: Tokens) -> Option<Asking> {
    any_cards(tokens).map(Asking::AnyCards).or_else(|| named_choice(&ASKING, tokens))
}

/// The number in `any 3 cards`.
fn any_cards(tokens: Tokens) -> Option<u32> {
    let [any, count, cards] = tokens else { return None };
    count.spoken_number().filter(|&count| count > 0 && any.is("any") && cards.key.starts_with("card"))
}

fn suggestions(header_line: &HeaderLine, deck: &Deck) -> Result<Option<u32>, Problem> {
    let value = header_line.value();
    let most = deck.cards().len();
    match any_cards(value) {
        Some(count) if count <= most => Ok(Some(count)),
        Some(_) => Err(header_line.problem(HeaderCause::SuggestionTooLarge { most })),
        None => header_line.choice(&[("any 2 cards", Some(2)), (AS_THE_ENVELOPE, None)]),
    }
}

fn dice(header_line: &HeaderLine) -> Result<u32, Problem> {
    let count = if let [count] = header_line.value() { count.spoken_number() } else { None };
    let count = count.filter(|count| (1..=MOST_DICE).contains(count));
    count.ok_or_else(|| header_line.problem(HeaderCause::ExpectedDice { most: MOST_DICE }))
}
