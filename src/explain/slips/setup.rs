//! The slips that the set-up can hold.

use super::seats::{OtherTable, other_tables};
use super::{Detail, HeaderPart, Reading, Slip, Suspect, Suspicion};
use crate::engine::Fact;
use crate::explain::tuning::share;
use crate::explain::{Account, Change};
use crate::{Card, CardSet, Holder, View};

impl Account {
    /// Each card that is given as dealt, and then each other table that is at least so likely, likeliest first.
    pub(in crate::explain) fn setup_suspicions(&self, least_chance: f64) -> impl Iterator<Item = Suspicion> {
        let game = &self.game;
        let hands = game.players().filter_map(|player| Some((player.into(), game.hand(player)?)));
        let given: Vec<(Holder, CardSet)> = hands.chain([(Holder::Table, game.face_up())]).collect();
        let unplaced = game.deck().cards() - given.iter().map(|&(_, cards)| cards).collect::<CardSet>();
        let cards = given.into_iter().flat_map(move |(holder, cards)| {
            cards.iter().map(move |card| self.suspicion_of_card(holder, cards, card, unplaced))
        });
        let tables = other_tables(game).into_iter().take_while(move |table| table.chance >= least_chance);
        cards.chain(tables.filter_map(|table| self.suspicion_of_table(table)))
    }

    /// One of `unplaced` was dealt to `holder`, and not `old`.
    fn suspicion_of_card(&self, holder: Holder, cards: CardSet, old: Card, unplaced: CardSet) -> Suspicion {
        let opening = self.game.opening_apart_from(self.view().viewpoint, old.into());
        let rest =
            opening.with(self.facts.iter().map(|&(_, fact)| fact).chain([Fact::none_of(holder, old.into())]));
        let (part, change): (_, &dyn Fn(CardSet) -> Change) = match holder {
            Holder::Player(player) => (HeaderPart::Hand(player), &move |cards| Change::Hand(player, cards)),
            _ => (HeaderPart::FaceUp, &Change::FaceUp),
        };
        let reading = |new: Card| Reading {
            change: change((cards - old) | new),
            entry: None,
            mixup: Slip::WrongCard.of(Detail::Dealt(holder, old), Detail::Dealt(holder, new)),
            chance: share::DEALT_CARD / f64::from(unplaced.len()),
            facts: vec![Fact::all_of(holder, new.into())],
        };
        Suspicion { suspect: Suspect::Header(part), rest, readings: unplaced.iter().map(reading).collect() }
    }

    fn suspicion_of_table(&self, OtherTable { seats, part, chance }: OtherTable) -> Option<Suspicion> {
        let game = self.game.reseated(&seats)?;
        let mixup = match part {
            HeaderPart::HandSizes => Slip::HandSizes.of(Detail::Sizes, Detail::Sizes),
            _ => Slip::SeatOrder.of(Detail::Order, Detail::Order),
        };
        Some(Suspicion {
            suspect: Suspect::Header(part),
            rest: View { game: &game, ..self.view() }.position(),
            readings: vec![Reading {
                change: Change::Seats(seats),
                entry: None,
                mixup,
                chance,
                facts: Vec::new(),
            }],
        })
    }
}
