//! Gathers the readings of one entry, and weighs what all kinds of entry have in common.

use super::usualness::Expectation;
use super::{Detail, Mixup, Reading, Slip, Suspect, Suspicion};
use crate::engine::Fact;
use crate::explain::tuning::share;
use crate::explain::{Account, Change};
use crate::game::{Entry, Naming};
use crate::{Card, CardSet, Count, Deal, EventId, Game, Holder, Player};

impl Account {
    /// Every single slip that the entry `id` may hold.
    pub(in crate::explain) fn suspicion_of(&self, id: EventId, recorded: &Entry) -> Suspicion {
        let mut slips = Slips::new(self, id, recorded);
        slips.gather();
        Suspicion {
            suspect: Suspect::Event(id),
            rest: self.position_without(&[id]),
            readings: slips.readings,
        }
    }

    /// For an entry that no one slip accounts for: as much of it as is true of `deal`.
    pub(in crate::explain) fn reading_true_of(
        &self,
        id: EventId,
        recorded: &Entry,
        deal: &Deal,
    ) -> Option<Reading> {
        let slips = Slips::new(self, id, recorded);
        let entry = slips.without_false_replies(deal).or_else(|| {
            let broken = slips.said.iter().find(|fact| !fact.holds_in(deal))?;
            let count = Count::Exactly((deal.hand(broken.holder()) & broken.cards()).len());
            Some(Entry::Has { holder: broken.holder(), cards: broken.cards(), count })
        })?;
        let mixup = Slip::Other.of(Detail::Everything, Detail::Everything);
        let facts = self.facts_of(id, &entry);
        Some(slips.reading(entry, mixup, share::SEVERAL_SLIPS, facts))
    }
}

/// One card named in place of another.
#[derive(Clone, Copy)]
pub(super) struct Swap {
    pub old: Card,
    pub new: Card,
}

impl Swap {
    pub fn made_in(self, cards: CardSet) -> CardSet {
        (cards - self.old) | self.new
    }

    pub fn of_named_card(self) -> Mixup {
        Mixup::of_cards(self.old.into(), self.new.into())
    }

    pub fn of_card_seen_with(self, holder: Holder) -> Mixup {
        Slip::WrongCard.of(Detail::Seen(holder, self.old), Detail::Seen(holder, self.new))
    }
}

/// Each card, with each card that could be named in its place.
pub(super) fn swaps(game: &Game, cards: CardSet) -> impl Iterator<Item = Swap> + use<> {
    let others = game.deck().cards() - cards;
    cards.iter().flat_map(move |old| others.iter().map(move |new| Swap { old, new }))
}

/// The readings of one entry, so far.
pub(super) struct Slips<'a> {
    pub account: &'a Account,
    pub game: &'a Game,
    pub id: EventId,
    pub recorded: &'a Entry,
    pub said: Vec<Fact>,
    /// What somebody saw with their own eyes.
    seen: Vec<Fact>,
    expectation: Expectation<'a>,
    readings: Vec<Reading>,
}

impl<'a> Slips<'a> {
    fn new(account: &'a Account, id: EventId, recorded: &'a Entry) -> Self {
        let said = account.facts_of(id, recorded);
        let seen = account.private_facts_of(id, recorded);
        let expectation = Expectation::of(account, id);
        Self { account, game: &account.game, id, recorded, said, seen, expectation, readings: Vec::new() }
    }

    fn gather(&mut self) {
        match *self.recorded {
            Entry::Suggests { asker, cards, unheard, ref replies } => {
                self.of_suggestion(asker, cards, unheard, replies);
            }
            Entry::Polls { asker, cards, ref answers } => self.of_poll(asker, cards, answers),
            Entry::Looks { asker, asked, cards, shown } => self.of_look(asker, asked, cards, shown),
            Entry::NobodyHas { cards } => self.of_nobody_having(cards),
            Entry::Asks { asker, asked, cards, count } => self.of_answer(asker, asked, cards, count),
            Entry::Has { holder, cards, count } => self.of_holding(holder, cards, count),
            Entry::Shows { holder, viewer, cards } => self.of_glimpse(holder, viewer, cards),
            Entry::Accuses { accuser, naming, right } => self.of_accusation(accuser, naming, right),
            // These say nothing of the deal, so they are never to blame.
            Entry::ShowsUnseen { .. }
            | Entry::Draws { .. }
            | Entry::Discards { .. }
            | Entry::Resigns { .. }
            | Entry::Leaves { .. }
            | Entry::Walks { .. } => {}
        }
    }

    /// Splits `share` of a slip's chance over those of `variants` that are other, and make sense.
    pub fn add(&mut self, share: f64, variants: impl IntoIterator<Item = (Entry, Mixup)>) {
        let variants: Vec<_> = variants.into_iter().filter(|(entry, _)| self.is_variant(entry)).collect();
        let chance = share / variants.len() as f64;
        for (entry, mixup) in variants {
            let facts = self.account.facts_of(self.id, &entry);
            self.add_knowing(entry, mixup, chance, facts);
        }
    }

    /// Adds one reading, under which `facts` hold.
    pub fn add_knowing(&mut self, entry: Entry, mixup: Mixup, chance: f64, facts: Vec<Fact>) {
        let denies_eyes = self.seen.iter().any(|seen| !facts.contains(seen));
        let eyes = if denies_eyes { share::OWN_EYES } else { 1.0 };
        let usualness = self.expectation.usualness(&entry) / self.expectation.usualness(self.recorded);
        self.readings.push(self.reading(entry, mixup, chance * eyes * usualness, facts));
    }

    pub fn is_variant(&self, entry: &Entry) -> bool {
        entry != self.recorded && self.game.check(entry).is_ok()
    }

    pub fn is_writer(&self, player: Player) -> bool {
        self.account.writer == Some(player)
    }

    fn reading(&self, entry: Entry, mixup: Mixup, chance: f64, facts: Vec<Fact>) -> Reading {
        Reading { change: Change::Event(self.id, entry.to_event()), entry: Some(entry), mixup, chance, facts }
    }

    fn of_glimpse(&mut self, holder: Holder, viewer: Player, cards: CardSet) {
        let held_by = |other| {
            let mixup = Slip::WrongPlayer.of(Detail::Held(holder), Detail::Held(other));
            (Entry::Shows { holder: other, viewer, cards }, mixup)
        };
        self.add(1.0, self.game.holders().into_iter().map(held_by));
        let swapped = |swap: Swap| {
            (Entry::Shows { holder, viewer, cards: swap.made_in(cards) }, swap.of_card_seen_with(holder))
        };
        self.add(1.0, swaps(self.game, cards).map(swapped));
    }

    fn of_accusation(&mut self, accuser: Player, naming: Naming, right: bool) {
        let Some(cards) = naming.cards() else { return };
        let is_own = self.is_writer(accuser);
        let eyes = if is_own { share::OWN_EYES } else { 1.0 };
        // A right accusation ends the game, and nobody overlooks that they have won.
        let is_last = self.game.entries().next_back().is_some_and(|(last, _)| last == self.id);
        if right || (is_last && !is_own) {
            let outcome = |right| Detail::Outcome { accuser, right };
            let mixup = Slip::WrongOutcome.of(outcome(right), outcome(!right));
            self.add(
                share::OTHER_OUTCOME * eyes,
                [(Entry::Accuses { accuser, naming, right: !right }, mixup)],
            );
        }
        let swapped = |swap: Swap| {
            let naming = naming.with_cards(swap.made_in(cards));
            (Entry::Accuses { accuser, naming, right }, swap.of_named_card())
        };
        self.add(eyes, swaps(self.game, cards).map(swapped));
    }
}
