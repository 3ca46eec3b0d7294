//! "Black Vienna": after which turn can some player first name the gang?

use std::ops::RangeInclusive;

use super::JudgeError;
use super::rows::{Row, Rows, span_of};
use crate::engine::{Fact, Puzzle};
use crate::game::first_true;
use crate::{Budget, CardSet, Count, Deal, Event, Game, Holder, Player, Problem, ReadError, Rules, Setup};

const LETTERS: RangeInclusive<char> = 'A'..='R';

pub(super) struct Case<'a> {
    deal: Deal,
    turns: Vec<Turn<'a>>,
}

struct Turn<'a> {
    row: Row<'a>,
    asked: Player,
    cards: CardSet,
    count: u32,
}

fn players() -> [Player; 3] {
    [0, 1, 2].map(Player::at)
}

fn sizes() -> impl Iterator<Item = (Holder, u32)> {
    players().into_iter().map(|player| (player.into(), 5)).chain([(Holder::Envelope, 3)])
}

pub(super) fn read(text: &str) -> Result<Vec<Case<'_>>, ReadError> {
    Rows::read(text, |rows| {
        let (mut cases, what) = (Vec::new(), "the number of turns");
        let mut next = Some(rows.expect(what)?);
        while let Some(count @ 1..) = next.map(|row| row.only_number(what, 0..=usize::MAX)).transpose()? {
            let deal = rows.parse("the hands", read_deal)?.unwrap_or_default();
            let turns =
                (0..count).filter_map(|_| rows.parse("all of its game's turns", read_turn).transpose());
            cases.push(Case { deal, turns: turns.collect::<Result<_, _>>()? });
            next = rows.next();
        }
        Ok(cases)
    })
}

fn read_deal(row: Row) -> Result<Deal, Problem> {
    let (mut deal, mut used) = (Deal::default(), CardSet::EMPTY);
    for (field, (holder, size)) in
        row.exactly::<4>("three hands of five letters, and the gang of three")?.into_iter().zip(sizes())
    {
        deal.0[holder] = row.cards(field, size, &LETTERS, used)?;
        used |= deal.hand(holder);
    }
    Ok(deal)
}

fn read_turn(row: Row) -> Result<Turn, Problem> {
    let mut fields = row.fields();
    let (Some(player), Some(count), Some(_)) = (fields.next(), fields.next_back(), fields.next()) else {
        return Err(row.expected("a player, three letters and a count, as in `2 BJK 0`"));
    };
    Ok(Turn {
        row,
        asked: Player::at(row.number(player, "a player", 1..=3)? - 1),
        cards: row.cards(row.between(player, count), 3, &LETTERS, CardSet::EMPTY)?,
        count: row.number(count, "a count", 0..=3)? as u32,
    })
}

impl Turn<'_> {
    fn fact(&self) -> Fact {
        Fact::exactly(self.asked, self.count, self.cards)
    }
}

impl Case<'_> {
    pub fn answer(&self) -> Result<String, JudgeError> {
        if let Some(lie) = self.turns.iter().find(|turn| !turn.fact().holds_in(&self.deal)) {
            let (player, held) = (lie.asked.index() + 1, (self.deal.hand(lie.asked) & lie.cards).len());
            let message = format!("this answer cannot be true: player {player} holds {held} of these cards");
            return Err(JudgeError::Untrue(lie.row.problem(lie.row.text().trim(), message)));
        }
        let mut other_gang = Puzzle::new(span_of(&LETTERS), sizes());
        other_gang.add(Fact::not_all_of(Holder::Envelope, self.deal.hand(Holder::Envelope)));
        let mut first = None;
        for player in players() {
            let is_certain = |turns: usize| {
                let facts = self.turns[..turns]
                    .iter()
                    .map(Turn::fact)
                    .chain([Fact::all_of(player, self.deal.hand(player))]);
                Ok(other_gang.with(facts).find_deal(&Budget::default())?.is_none())
            };
            // Most players do not beat the best so far, and one question shows that.
            let latest = first.map_or(self.turns.len(), |turn| turn - 1);
            if latest > 0 && is_certain(latest)? {
                first = first_true(1..latest, is_certain)?.or(Some(latest));
            }
        }
        Ok(first.map_or("?\n".into(), |turn| format!("{turn}\n")))
    }

    pub fn game(&self) -> Option<Game> {
        let mut game =
            Setup::new(Rules::built_in("black-vienna-18")?).players(["1", "2", "3"]).start().ok()?;
        players().into_iter().try_for_each(|player| game.set_hand(player, self.deal.hand(player))).ok()?;
        for (asker, turn) in players().into_iter().cycle().zip(&self.turns) {
            game.push(Event::Asks {
                asker,
                asked: turn.asked,
                cards: turn.cards,
                count: Count::Exactly(turn.count),
            })
            .ok()?;
        }
        Some(game)
    }
}
