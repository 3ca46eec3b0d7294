//! "Black Vienna": after which turn can some player first name the gang?

use std::ops::RangeInclusive;

use super::judge_error::JudgeError;
use super::rows::{ANY_NUMBER, Row, Rows, span_of};
use crate::engine::{Fact, Position};
use crate::game::first_true;
use crate::words::{ContestCause, ContestItem};
use crate::{Budget, CardSet, Count, Deal, Event, Game, Holder, Player, Problem, ReadError, Rules, Setup};

const LETTERS: RangeInclusive<char> = 'A'..='R';
const PLAYERS: usize = 3;
const HAND_SIZE: u32 = 5;
const GANG_SIZE: u32 = 3;
/// The cards that each interrogation is about.
const CARDS_ASKED: u32 = 3;

pub(super) struct Case<'a> {
    deal: Deal,
    interrogations: Vec<Interrogation<'a>>,
}

/// A row that says how many of some cards a player holds.
struct Interrogation<'a> {
    row: Row<'a>,
    asked: Player,
    cards: CardSet,
    count: u32,
}

fn players() -> [Player; PLAYERS] {
    std::array::from_fn(Player::at)
}

/// The holders in the order of a deal's row, each with its number of cards.
fn sizes() -> impl Iterator<Item = (Holder, u32)> {
    let hands = players().into_iter().map(|player| (player.into(), HAND_SIZE));
    hands.chain([(Holder::Envelope, GANG_SIZE)])
}

pub(super) fn read(text: &str) -> Result<Vec<Case<'_>>, ReadError> {
    Rows::read(text, read_cases)
}

/// The cases end at a count of 0, or with the file.
fn read_cases<'a>(rows: &mut Rows<'a>) -> Result<Vec<Case<'a>>, Problem> {
    let mut cases = Vec::new();
    let mut next = Some(rows.expect(ContestItem::TurnCount)?);
    while let Some(row) = next {
        let count = row.only_number(ContestItem::TurnCount, ANY_NUMBER)?;
        if count == 0 {
            break;
        }
        let deal = rows.parse(ContestItem::Hands, read_deal)?.unwrap_or_default();
        let mut interrogations = Vec::new();
        for _ in 0..count {
            interrogations.extend(rows.parse(ContestItem::AllTurns, read_interrogation)?);
        }
        cases.push(Case { deal, interrogations });
        next = rows.next();
    }
    Ok(cases)
}

fn read_deal(row: Row) -> Result<Deal, Problem> {
    let fields = row.exactly::<{ PLAYERS + 1 }>(ContestItem::HandsAndGang)?;
    let mut deal = Deal::default();
    let mut used = CardSet::EMPTY;
    for (field, (holder, size)) in fields.into_iter().zip(sizes()) {
        let hand = row.cards(field, size, &LETTERS, used)?;
        deal.give(holder, hand);
        used |= hand;
    }
    Ok(deal)
}

/// The letters are all that stands between the first field and the last, so they may have gaps.
fn read_interrogation(row: Row) -> Result<Interrogation, Problem> {
    let malformed = || row.expected(ContestItem::Interrogation);
    let mut fields = row.fields();
    let player = fields.next().ok_or_else(malformed)?;
    let count = fields.next_back().ok_or_else(malformed)?;
    if fields.next().is_none() {
        return Err(malformed());
    }
    Ok(Interrogation {
        row,
        asked: Player::at(row.number(player, ContestItem::Player, 1..=PLAYERS)? - 1),
        cards: row.cards(row.between(player, count), CARDS_ASKED, &LETTERS, CardSet::EMPTY)?,
        count: row.number(count, ContestItem::Count, 0..=CARDS_ASKED as usize)? as u32,
    })
}

impl Interrogation<'_> {
    fn fact(&self) -> Fact {
        Fact::exactly(self.asked, self.count, self.cards)
    }

    fn check_against(&self, deal: &Deal) -> Result<(), Problem> {
        let held = (deal.hand(self.asked) & self.cards).len();
        if held == self.count {
            return Ok(());
        }
        let cause = ContestCause::UntrueCount { player: self.asked.index() + 1, held };
        Err(self.row.problem(self.row.text(), cause))
    }
}

impl Case<'_> {
    /// A player knows the gang once no deal with another gang fits their hand and the answers.
    pub fn answer(&self, budget: &Budget) -> Result<String, JudgeError> {
        for interrogation in &self.interrogations {
            interrogation.check_against(&self.deal).map_err(JudgeError::Untrue)?;
        }
        let mut other_gang = Position::new(span_of(&LETTERS), sizes());
        other_gang.add(Fact::not_all_of(Holder::Envelope, self.deal.hand(Holder::Envelope)));
        let mut first = None;
        for player in players() {
            let is_certain = |turns: usize| {
                let answers = self.interrogations[..turns].iter().map(Interrogation::fact);
                let own_hand = Fact::all_of(player, self.deal.hand(player));
                Ok(other_gang.with(answers.chain([own_hand])).find_deal(budget)?.is_none())
            };
            // Most players do not beat the best so far, and one question shows that.
            let latest = first.map_or(self.interrogations.len(), |turn| turn - 1);
            if latest > 0 && is_certain(latest)? {
                first = first_true(1..latest, is_certain)?.or(Some(latest));
            }
        }
        Ok(first.map_or("?\n".into(), |turn| format!("{turn}\n")))
    }

    pub fn game(&self) -> Option<Game> {
        let rules = Rules::built_in("black-vienna-18")?;
        let mut game = Setup::new(rules).players(["1", "2", "3"]).start().ok()?;
        for player in players() {
            game.set_hand(player, self.deal.hand(player)).ok()?;
        }
        let askers = players().into_iter().cycle();
        for (asker, &Interrogation { asked, cards, count, .. }) in askers.zip(&self.interrogations) {
            game.push(Event::Asks { asker, asked, cards, count: Count::Exactly(count) }).ok()?;
        }
        Some(game)
    }
}
