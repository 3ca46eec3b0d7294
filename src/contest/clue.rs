//! "Get a Clue!": which cards of the envelope are certain?

use std::ops::RangeInclusive;

use super::judge_error::JudgeError;
use super::rows::{ANY_NUMBER, Row, Rows, letter, span_of};
use crate::engine::{Fact, Position};
use crate::game::first_true;
use crate::words::{ContestCause, ContestItem, EventCause};
use crate::{
    Budget, CardSet, Deck, Event, Game, Holder, Player, Problem, ReadError, Refusal, Reply, Rules, Setup,
};

const LETTERS: RangeInclusive<char> = 'A'..='U';
const KINDS: [Kind; 3] = [
    Kind { name: "Suspect", item: ContestItem::Suspect, letters: 'A'..='F' },
    Kind { name: "Weapon", item: ContestItem::Weapon, letters: 'G'..='L' },
    Kind { name: "Room", item: ContestItem::Room, letters: 'M'..='U' },
];
/// The hands, by seat. The first is the reader's own.
const SIZES: [u32; 4] = [5, 5, 4, 4];
/// How many players can answer a suggestion.
const RIVALS: usize = SIZES.len() - 1;

struct Kind {
    name: &'static str,
    item: ContestItem,
    letters: RangeInclusive<char>,
}

pub(super) struct Case<'a> {
    hand: CardSet,
    suggestions: Vec<Suggestion<'a>>,
}

/// A row with three cards and the answers to them.
struct Suggestion<'a> {
    row: Row<'a>,
    asker: Player,
    cards: CardSet,
    passes: usize,
    /// Who showed after those passes, or `Nobody`.
    ending: Reply,
}

fn me() -> Player {
    Player::at(0)
}

/// Who sits `steps` seats on from `player`.
fn after(player: Player, steps: usize) -> Player {
    Player::at((player.index() + steps) % SIZES.len())
}

pub(super) fn read(text: &str) -> Result<Case<'_>, ReadError> {
    Rows::read(text, read_case)
}

fn read_case<'a>(rows: &mut Rows<'a>) -> Result<Case<'a>, Problem> {
    let first_row = rows.expect(ContestItem::SuggestionCount)?;
    let count = first_row.only_number(ContestItem::SuggestionCount, ANY_NUMBER)?;
    let hand =
        rows.parse(ContestItem::OwnHand, |row| row.cards(row.text(), SIZES[0], &LETTERS, CardSet::EMPTY))?;
    let mut suggestions = Vec::new();
    for turn in 0..count {
        let asker = after(me(), turn);
        suggestions.extend(rows.parse(ContestItem::AllSuggestions, |row| read_suggestion(row, asker))?);
    }
    Ok(Case { hand: hand.unwrap_or_default(), suggestions })
}

fn read_suggestion(row: Row, asker: Player) -> Result<Suggestion, Problem> {
    let mut symbols = Row::symbols(row.text()).peekable();
    let mut cards = CardSet::EMPTY;
    for kind in &KINDS {
        let symbol = symbols.next().ok_or_else(|| row.expected(ContestItem::Suggestion))?;
        cards |= row.card(symbol, kind.item, &kind.letters)?;
    }
    let mut passes = 0;
    while passes < RIVALS && matches!(symbols.peek(), Some(&("-" | "–" | "—"))) {
        symbols.next();
        passes += 1;
    }
    let ending = if passes == RIVALS {
        Reply::Nobody
    } else {
        let symbol = symbols.next().ok_or_else(|| row.expected(ContestItem::AllAnswers))?;
        read_show(row, symbol, after(asker, passes + 1), cards)?
    };
    if let Some(extra) = symbols.next() {
        return Err(row.problem(extra, ContestCause::AnswersGoOn));
    }
    Ok(Suggestion { row, asker, cards, passes, ending })
}

fn read_show(row: Row, symbol: &str, player: Player, suggested: CardSet) -> Result<Reply, Problem> {
    if symbol == "*" {
        return Ok(Reply::Shows(player, None));
    }
    let card = row.card(symbol, ContestItem::Answer, &LETTERS)?;
    if !suggested.contains(card) {
        return Err(row.problem(symbol, EventCause::NotSuggested { card: letter(card).into() }));
    }
    Ok(Reply::Shows(player, Some(card)))
}

impl Suggestion<'_> {
    fn facts(&self) -> impl Iterator<Item = Fact> {
        let passed = (1..=self.passes).map(|steps| Fact::none_of(after(self.asker, steps), self.cards));
        let shown = match self.ending {
            Reply::Shows(player, card) => Some(Fact::some_of(player, card.map_or(self.cards, CardSet::from))),
            _ => None,
        };
        passed.chain(shown)
    }
}

impl Case<'_> {
    /// What is known after the first `turns` suggestions.
    fn position(&self, turns: usize) -> Position {
        let hands = SIZES.into_iter().enumerate().map(|(seat, size)| (Player::at(seat).into(), size));
        let sizes = hands.chain([(Holder::Envelope, KINDS.len() as u32)]);
        let one_of_each = KINDS.iter().map(|kind| Fact::exactly(Holder::Envelope, 1, span_of(&kind.letters)));
        let own_hand = Fact::all_of(me(), self.hand);
        let said = self.suggestions[..turns].iter().flat_map(Suggestion::facts);
        Position::new(span_of(&LETTERS), sizes).with(one_of_each.chain([own_hand]).chain(said))
    }

    /// Takes the envelope of any deal that fits. A card of it is certain unless another deal does without it.
    pub fn answer(&self, budget: &Budget) -> Result<String, JudgeError> {
        let position = self.position(self.suggestions.len());
        let Some(deal) = position.find_deal(budget)? else {
            return Err(JudgeError::Untrue(self.first_misfit(budget)?));
        };
        let envelope = deal.hand(Holder::Envelope);
        let mut in_every_deal = envelope;
        let mut answer = String::new();
        for card in envelope {
            // A deal that was found for an earlier card may have settled this one too.
            if in_every_deal.contains(card) {
                let without_it = position.with([Fact::none_of(Holder::Envelope, card.into())]);
                if let Some(other) = without_it.find_deal(budget)? {
                    in_every_deal &= other.hand(Holder::Envelope);
                }
            }
            answer.push(if in_every_deal.contains(card) { letter(card) } else { '?' });
        }
        Ok(answer + "\n")
    }

    /// Points at the first suggestion after which no deal fits, given that none fits them all.
    fn first_misfit(&self, budget: &Budget) -> Result<Problem, Refusal> {
        let all = self.suggestions.len();
        let fits_no_deal = |turns| Ok(self.position(turns).find_deal(budget)?.is_none());
        let turns = first_true(1..all, fits_no_deal)?.unwrap_or(all);
        Ok(match self.suggestions[..turns].last() {
            Some(last) => last.row.problem(last.row.text(), ContestCause::AnswersFitNoDeal),
            None => Problem::new(ContestCause::AnswersFitNoDeal),
        })
    }

    pub fn game(&self) -> Option<Game> {
        let mut deck = Deck::default();
        for kind in KINDS {
            deck.add_kind(kind.name, kind.letters.map(String::from)).ok()?;
        }
        let mut setup = Setup::new(Rules::new(deck));
        for (number, size) in (1..).zip(SIZES) {
            setup = setup.player_with(format!("{number}"), size);
        }
        let mut game = setup.start().ok()?;
        game.set_me(me()).ok()?;
        game.set_hand(me(), self.hand).ok()?;
        for &Suggestion { asker, cards, ending, .. } in &self.suggestions {
            game.push(Event::Suggests { asker, cards, replies: vec![ending] }).ok()?;
        }
        Some(game)
    }
}
