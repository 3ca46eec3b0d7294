//! A number for every action of a table, which stays the same in every game there and at every step.
//!
//! The numbers run in blocks, one for each kind of action. A block is counted and never listed, so a deck
//! with more suggestions than could be stored is numbered like any other.
//!
//! A saved game against bots stores its actions by these numbers. So a new kind of action gets a block at the end.

use std::ops::Range;

use super::Action;
use crate::board::FACES;
use crate::game::{Asking, Offer, Seating, Subjects};
use crate::{Card, Player, Question};

/// The actions that name nothing.
const PLAIN: [Action; 4] = [Action::Wait, Action::Resign, Action::Discard, Action::Draw(Offer::FreeChoice)];

/// A run of numbers.
#[derive(Debug)]
pub(super) enum Block {
    Plain,
    Shows,
    Reaches,
    Peeks,
    /// By subject, and then by the player asked if there is one.
    Questions(Asking, Subjects),
    Accusations(Subjects),
    Draws(Subjects),
    /// The roll, and then each face.
    Dice,
    Walks,
}

#[derive(Debug)]
pub(super) struct Numbering {
    /// Each with its numbers.
    blocks: Vec<(Block, Range<u128>)>,
    cards: u128,
    players: u128,
}

impl Numbering {
    pub fn new(seating: &Seating) -> Self {
        let rules = &seating.rules;
        let mut blocks = vec![Block::Plain, Block::Shows, Block::Reaches, Block::Peeks];
        for &asking in &rules.turns.asking {
            blocks.push(Block::Questions(asking, rules.subjects(asking)));
        }
        blocks.push(Block::Accusations(rules.envelopes()));
        if rules.turns.on_offer.is_some() {
            blocks.extend(rules.turns.asking.iter().map(|&asking| Block::Draws(rules.subjects(asking))));
        }
        if rules.board().is_some() {
            blocks.extend([Block::Dice, Block::Walks]);
        }
        let cards = rules.deck().cards().len().into();
        let mut numbering = Self { blocks: Vec::new(), cards, players: seating.names.len() as u128 };
        for block in blocks {
            let numbers = numbering.count()..numbering.count() + numbering.size(&block);
            numbering.blocks.push((block, numbers));
        }
        numbering
    }

    /// One more than the highest number.
    pub fn count(&self) -> u128 {
        self.blocks.last().map_or(0, |(_, numbers)| numbers.end)
    }

    /// `None` for an action that no game at this table has.
    pub fn number(&self, action: Action) -> Option<u128> {
        self.blocks.iter().find_map(|(block, numbers)| Some(numbers.start + self.place_in(block, action)?))
    }

    /// `None` past the end. Where two forms of question share a subject, its later number is unused too.
    pub fn action(&self, number: u128) -> Option<Action> {
        let (block, numbers) = self.blocks.iter().find(|(_, numbers)| numbers.contains(&number))?;
        let action = self.action_in(block, number - numbers.start);
        (self.number(action) == Some(number)).then_some(action)
    }

    /// The actions of the blocks that `is_wanted` picks, in the order of their numbers.
    pub fn actions(&self, is_wanted: impl Fn(&Block) -> bool) -> impl Iterator<Item = Action> {
        let wanted = self.blocks.iter().filter(move |(block, _)| is_wanted(block));
        wanted.flat_map(|(_, numbers)| numbers.clone()).filter_map(|number| self.action(number))
    }

    /// In how many ways one subject can be put.
    fn ways_to_put(&self, asking: Asking) -> u128 {
        if asking.goes_to_one_player() { self.players } else { 1 }
    }

    fn size(&self, block: &Block) -> u128 {
        match block {
            Block::Plain => PLAIN.len() as u128,
            Block::Shows | Block::Reaches | Block::Peeks | Block::Walks => self.cards,
            Block::Dice => u128::from(FACES) + 1,
            Block::Questions(asking, subjects) => subjects.count() * self.ways_to_put(*asking),
            Block::Accusations(subjects) | Block::Draws(subjects) => subjects.count(),
        }
    }

    fn place_in(&self, block: &Block, action: Action) -> Option<u128> {
        match (block, action) {
            (Block::Plain, _) => PLAIN.iter().position(|&plain| plain == action).map(|place| place as u128),
            (Block::Shows, Action::Show(card))
            | (Block::Reaches, Action::Reach(card))
            | (Block::Walks, Action::Walk(card))
            | (Block::Peeks, Action::Peek(card)) => Some(card.index() as u128).filter(|&at| at < self.cards),
            (Block::Dice, Action::Roll) => Some(0),
            (Block::Dice, Action::Die(pips @ 1..=FACES)) => Some(pips.into()),
            (Block::Questions(asking, subjects), Action::Ask(question)) => {
                let asked = question.asked().unwrap_or(Player::at(0));
                let seat = asked.index() as u128;
                if asking.put_to(asked) != question.form || seat >= self.players {
                    return None;
                }
                Some(subjects.number_of(question.cards)? * self.ways_to_put(*asking) + seat)
            }
            (Block::Accusations(subjects), Action::Accuse(cards))
            | (Block::Draws(subjects), Action::Draw(Offer::About(cards))) => subjects.number_of(cards),
            _ => None,
        }
    }

    fn action_in(&self, block: &Block, place: u128) -> Action {
        match block {
            Block::Plain => PLAIN[place as usize],
            Block::Shows => Action::Show(Card::at(place as usize)),
            Block::Reaches => Action::Reach(Card::at(place as usize)),
            Block::Peeks => Action::Peek(Card::at(place as usize)),
            Block::Walks => Action::Walk(Card::at(place as usize)),
            Block::Dice if place == 0 => Action::Roll,
            Block::Dice => Action::Die(place as u32),
            Block::Questions(asking, subjects) => {
                let ways = self.ways_to_put(*asking);
                let form = asking.put_to(Player::at((place % ways) as usize));
                Action::Ask(Question { form, cards: subjects.numbered(place / ways) })
            }
            Block::Accusations(subjects) => Action::Accuse(subjects.numbered(place)),
            Block::Draws(subjects) => Action::Draw(Offer::About(subjects.numbered(place))),
        }
    }
}
