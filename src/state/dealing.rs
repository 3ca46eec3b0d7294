//! What every game at one table shares, and the deal that sets each apart.

use std::collections::BTreeSet;

use super::numbering::Numbering;
use super::{Action, Travel};
use crate::game::{Offer, random_combination};
use crate::holder::MAX_PLAYERS;
use crate::random::Random;
use crate::{CardSet, Deal, Game, Holder, OddCards, Rules, Setup, SetupError};

/// The last few are for decks whose cards have some of the others.
const NAMES: [&str; 16] = [
    "Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lou", "Max", "Ned", "Oz",
    "Pat",
];

/// A game and a number of players, before any card is dealt.
#[derive(Debug)]
pub(crate) struct Layout {
    rules: Rules,
    /// With no events, and a pile in place of any face-up cards.
    undealt: Game,
    pub(super) numbering: Numbering,
    /// Kept, since the rules look them up by the name of their kind.
    pawns: CardSet,
    /// The cards that questions are drawn from: each subject once, and the free choices.
    pub(super) question_stock: Vec<Offer>,
}

impl Layout {
    pub fn new(rules: Rules, players: usize) -> Result<Self, SetupError> {
        let odd_cards = match rules.odd_cards {
            OddCards::FaceUp => OddCards::FaceDown,
            other => other,
        };
        let mut names = NAMES;
        tiny_sort::stable::sort_by_key(&mut names, |name| rules.deck().card(name).is_some());
        let names = names[..MAX_PLAYERS].get(..players).ok_or(SetupError::TooManyPlayers)?;
        let setup = Setup::new(rules.clone().with_odd_cards(odd_cards));
        let undealt = setup.players(names.iter().copied()).start()?.with_sizes_given();
        let numbering = Numbering::new(undealt.seating());
        Ok(Self { question_stock: question_stock(&undealt), pawns: rules.pawns(), rules, undealt, numbering })
    }

    /// Shuffles and deals. The game has every hand.
    pub fn deal(&self, travel: Travel, random: &mut Random) -> (Game, Deal) {
        let mut deal = Deal::default();
        deal.give(Holder::Envelope, random_combination(&self.rules.envelope_parts(), random));
        let mut stock = self.rules.deck().cards() - deal.hand(Holder::Envelope);
        for player in self.undealt.players() {
            deal.give(player.into(), random.draw(&mut stock, self.undealt.size(player)));
        }
        let place = if self.rules.odd_cards == OddCards::FaceUp { Holder::Table } else { Holder::Pile };
        deal.give(place, stock);
        let pawn_count = if travel == Travel::OnBoard { self.players() as u32 } else { 0 };
        let pawns = random.draw(&mut self.pawns.clone(), pawn_count);
        let table = self.undealt.laid_with(&self.rules, deal.hand(Holder::Table), pawns);
        (table.dealt_anew(&deal), deal)
    }

    /// The players and the sizes of their hands. Any face-up cards are still a pile.
    pub fn undealt(&self) -> &Game {
        &self.undealt
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many numbers its actions take.
    pub fn action_count(&self) -> u128 {
        self.numbering.count()
    }

    /// Every action of any game here, in the order of their numbers.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.numbering.actions(|_| true)
    }

    pub fn players(&self) -> usize {
        self.undealt.players().len()
    }

    /// The stock of questions, with its free choices as one.
    pub fn different_offers(&self) -> &[Offer] {
        let first_free = self.question_stock.iter().position(|&offer| offer == Offer::FreeChoice);
        first_free.map_or(&self.question_stock, |place| &self.question_stock[..=place])
    }

    /// Whether there is a board, with a pawn for each player.
    pub fn has_board(&self) -> bool {
        self.pawns.len() as usize >= self.players()
    }

    /// The cards that a pawn can walk to. In a deck with no rooms, its last kind stands in for them.
    pub fn rooms(&self) -> CardSet {
        let deck = self.rules.deck();
        let last_kind = deck.kinds().last().map_or(CardSet::EMPTY, |kind| kind.cards());
        if deck.rooms().is_empty() { last_kind } else { deck.rooms() }
    }
}

fn question_stock(game: &Game) -> Vec<Offer> {
    let rules = game.rules();
    if rules.turns.on_offer.is_none() {
        return Vec::new();
    }
    let mut stock = Vec::new();
    let mut seen = BTreeSet::new();
    for &asking in &rules.turns.asking {
        for cards in rules.subjects(asking).listing() {
            if seen.insert(cards.sort_key()) {
                stock.push(Offer::About(cards));
            }
        }
    }
    if game.check_offer(Offer::FreeChoice).is_ok() {
        stock.extend(std::iter::repeat_n(Offer::FreeChoice, rules.turns.free_choices as usize));
    }
    stock
}
