//! "Get a Clue!": which cards of the envelope are certain?

use std::ops::RangeInclusive;

use super::JudgeError;
use super::rows::{Row, Rows, letter, span_of};
use crate::engine::{Fact, Puzzle};
use crate::game::first_true;
use crate::{Budget, CardSet, Deck, Event, Game, Holder, Player, Problem, ReadError, Reply, Rules, Setup};

const LETTERS: RangeInclusive<char> = 'A'..='U';
const KINDS: [(&str, &str, RangeInclusive<char>); 3] =
    [("Suspect", "a suspect", 'A'..='F'), ("Weapon", "a weapon", 'G'..='L'), ("Room", "a room", 'M'..='U')];
const SIZES: [u32; 4] = [5, 5, 4, 4];

pub(super) struct Case<'a> {
    hand: CardSet,
    turns: Vec<Turn<'a>>,
}

struct Turn<'a> {
    row: Row<'a>,
    asker: usize,
    cards: CardSet,
    passes: usize,
    /// Who showed after those passes, or `Nobody`.
    ending: Reply,
}

fn seat(asker: usize, steps: usize) -> Player {
    Player::at((asker + steps) % SIZES.len())
}

pub(super) fn read(text: &str) -> Result<Case<'_>, ReadError> {
    Rows::read(text, |rows| {
        let what = "the number of suggestions";
        let count = rows.expect(what)?.only_number(what, 0..=usize::MAX)?;
        let hand = rows.parse("your five cards", |row| {
            row.cards(row.text().trim(), SIZES[0], &LETTERS, CardSet::EMPTY)
        })?;
        let turns = (0..count)
            .filter_map(|turn| rows.parse("all of its suggestions", |row| read_turn(row, turn)).transpose());
        Ok(Case { hand: hand.unwrap_or_default(), turns: turns.collect::<Result<_, _>>()? })
    })
}

fn read_turn(row: Row, asker: usize) -> Result<Turn, Problem> {
    let mut symbols = Row::symbols(row.text()).peekable();
    let mut cards = CardSet::EMPTY;
    for (_, what, letters) in &KINDS {
        cards |= row.card(
            symbols.next().ok_or_else(|| row.expected("a suspect, a weapon, a room and the answers"))?,
            what,
            letters,
        )?;
    }
    let passes =
        (0..3).take_while(|_| symbols.next_if(|&symbol| matches!(symbol, "-" | "–" | "—")).is_some()).count();
    let ending = match (passes < 3).then(|| symbols.next()) {
        None => Reply::Nobody,
        Some(None) => return Err(row.expected("answers up to a `*`, a letter or a third `-`")),
        Some(Some("*")) => Reply::Shows(seat(asker, passes + 1), None),
        Some(Some(symbol)) => match row.card(symbol, "`-`, `*` or a card", &LETTERS)? {
            card if cards.contains(card) => Reply::Shows(seat(asker, passes + 1), Some(card)),
            card => return Err(row.problem(symbol, format!("{} was not suggested", letter(card)))),
        },
    };
    match symbols.next() {
        Some(extra) => Err(row.problem(extra, "the answers end at the first card shown, or the third `-`")),
        None => Ok(Turn { row, asker, cards, passes, ending }),
    }
}

impl Turn<'_> {
    fn facts(&self) -> impl Iterator<Item = Fact> {
        let shown = match self.ending {
            Reply::Shows(player, card) => Some(Fact::some_of(player, card.map_or(self.cards, CardSet::from))),
            _ => None,
        };
        (1..=self.passes).map(|steps| Fact::none_of(seat(self.asker, steps), self.cards)).chain(shown)
    }
}

impl Case<'_> {
    fn puzzle(&self, turns: usize) -> Puzzle {
        let sizes = (0..)
            .zip(SIZES)
            .map(|(steps, size)| (seat(0, steps).into(), size))
            .chain([(Holder::Envelope, 3)]);
        let one_of_each = KINDS.iter().map(|kind| Fact::exactly(Holder::Envelope, 1, span_of(&kind.2)));
        let said = self.turns[..turns].iter().flat_map(Turn::facts);
        Puzzle::new(span_of(&LETTERS), sizes)
            .with(one_of_each.chain([Fact::all_of(seat(0, 0), self.hand)]).chain(said))
    }

    pub fn answer(&self) -> Result<String, JudgeError> {
        let (puzzle, budget) = (self.puzzle(self.turns.len()), Budget::default());
        let Some(deal) = puzzle.find_deal(&budget)? else {
            let turns = first_true(1..self.turns.len(), |turns| {
                Ok(self.puzzle(turns).find_deal(&budget)?.is_none())
            })?;
            let row = self.turns[..turns.unwrap_or(self.turns.len())].last().map(|turn| turn.row);
            let message = "no deal fits the answers up to here";
            return Err(JudgeError::Untrue(
                row.map_or_else(|| Problem::new(message), |row| row.problem(row.text().trim(), message)),
            ));
        };
        let (mut answer, mut agreed) = (String::new(), deal.hand(Holder::Envelope));
        for card in deal.hand(Holder::Envelope) {
            if agreed.contains(card)
                && let Some(other) =
                    puzzle.with([Fact::none_of(Holder::Envelope, card.into())]).find_deal(&budget)?
            {
                agreed &= other.hand(Holder::Envelope);
            }
            answer.push(if agreed.contains(card) { letter(card) } else { '?' });
        }
        Ok(answer + "\n")
    }

    pub fn game(&self) -> Option<Game> {
        let mut deck = Deck::default();
        for (kind, _, letters) in KINDS {
            deck.add_kind(kind, letters.map(String::from)).ok()?;
        }
        let seated = (1..).zip(SIZES).fold(Setup::new(Rules::new(deck)), |setup, (name, size)| {
            setup.player_with(format!("{name}"), size)
        });
        let mut game = seated.start().ok()?;
        game.set_me(seat(0, 0)).and(game.set_hand(seat(0, 0), self.hand)).ok()?;
        for turn in &self.turns {
            game.push(Event::Suggests {
                asker: seat(turn.asker, 0),
                cards: turn.cards,
                replies: vec![turn.ending],
            })
            .ok()?;
        }
        Some(game)
    }
}
