//! The slips that a suggestion can hold.

use super::entry::{Slips, Swap, swaps};
use super::turn_order::TurnOrder;
use super::{Detail, Slip};
use crate::engine::Fact;
use crate::explain::tuning::share;
use crate::game::{Entry, Replies};
use crate::{Answering, Card, CardSet, Deal, Player, Reply};

/// A suggestion as it was recorded. Each change leaves alone what it says of the other players.
#[derive(Clone, Copy)]
struct Suggestion<'a> {
    replies: Replies<'a>,
    cards: CardSet,
    unheard: u32,
}

/// A player who showed, and the card if it is known.
type Show = (Player, Option<Card>);

impl Suggestion<'_> {
    fn shows(self) -> Vec<Show> {
        let show = |reply| if let Reply::Shows(shower, card) = reply { Some((shower, card)) } else { None };
        self.replies.spelt_out().filter_map(show).collect()
    }

    fn passers(self) -> Vec<Player> {
        self.replies.spelt_out().filter(|reply| reply.is_pass()).filter_map(Reply::player).collect()
    }

    /// The replies, where those whom they leave out are skipped in so many words.
    fn outspoken(self) -> Vec<Reply> {
        let left_out = self.replies.left_out().into_iter().map(Reply::Skipped);
        self.replies.written.iter().copied().chain(left_out).collect()
    }

    /// With nothing known of `players`.
    fn skipping(self, players: &[Player]) -> Entry {
        let mut replies = self.outspoken();
        replies.retain(|reply| reply.player().is_none_or(|player| !players.contains(&player)));
        replies.extend(players.iter().copied().map(Reply::Skipped));
        let had_show = self.replies.written.iter().any(|reply| reply.is_show());
        if had_show && !replies.iter().any(|reply| reply.is_show()) {
            // With no card shown, no pass is implied.
            let passers = self.passers().into_iter().filter(|player| !players.contains(player));
            replies.retain(|reply| !reply.is_pass());
            replies.extend(passers.map(Reply::Passes));
        }
        self.answered(replies)
    }

    /// With just these cards shown, and a pass from everyone else whom it then came to.
    fn shown_by(self, shows: &[Show]) -> Entry {
        let mut replies = self.outspoken();
        let is_shower = |player| shows.iter().any(|&(shower, _)| shower == player);
        replies.retain(|&reply| matches!(reply, Reply::Skipped(player) if !is_shower(player)));
        replies.extend(shows.iter().map(|&(shower, card)| Reply::Shows(shower, card)));
        if shows.is_empty() {
            replies.push(Reply::Nobody);
        }
        if self.replies.written.iter().any(|reply| reply.is_pass()) {
            replies = Replies { written: &replies, ..self.replies }.spelt_out().collect();
        }
        self.answered(replies)
    }

    /// With a card from `player` too. The suggestion then never came to some of the others.
    fn also_shown_by(self, player: Player) -> Entry {
        let mut shows = self.shows();
        shows.push((player, None));
        tiny_sort::stable::sort_by_key(&mut shows, |&(shower, _)| self.place(Some(shower)));
        match self.replies.seating.rules.answering {
            Answering::First => shows.truncate(1),
            Answering::BothSides if shows.len() > 2 => drop(shows.remove(1)),
            Answering::BothSides | Answering::Everyone => {}
        }
        self.shown_by(&shows)
    }

    fn answered(self, mut replies: Vec<Reply>) -> Entry {
        tiny_sort::stable::sort_by_key(&mut replies, |reply| self.place(reply.player()));
        Entry::Suggests { asker: self.replies.asker, cards: self.cards, unheard: self.unheard, replies }
    }

    /// Where a player comes in the order of answering. `Nobody` comes last.
    fn place(self, player: Option<Player>) -> usize {
        self.replies
            .seating
            .after(self.replies.asker)
            .position(|other| Some(other) == player)
            .unwrap_or(usize::MAX)
    }

    /// Those who could have answered, and are not down as having shown.
    fn non_showers(self) -> Vec<Player> {
        let Replies { seating, asker, absent, .. } = self.replies;
        let shows = self.shows();
        let has_shown = |player| shows.iter().any(|&(shower, _)| shower == player);
        seating.after(asker).filter(|&player| !absent.contains(player) && !has_shown(player)).collect()
    }
}

impl Slips<'_> {
    pub(super) fn of_suggestion(&mut self, asker: Player, cards: CardSet, unheard: u32, written: &[Reply]) {
        let suggestion =
            Suggestion { replies: self.game.replies_at(self.id, asker, written), cards, unheard };
        self.of_passes(suggestion);
        self.of_showers(suggestion);
        self.of_suggester(suggestion);
        self.of_cards(suggestion);
    }

    /// A suggestion with nothing said of the players whose replies are false in `deal`.
    pub(super) fn without_false_replies(&self, deal: &Deal) -> Option<Entry> {
        let Entry::Suggests { asker, cards, unheard, ref replies } = *self.recorded else { return None };
        let suggestion =
            Suggestion { replies: self.game.replies_at(self.id, asker, replies), cards, unheard };
        let is_belied = |&player: &Player| {
            self.said.iter().any(|fact| fact.holder() == player.into() && !fact.holds_in(deal))
        };
        Some(suggestion.skipping(&self.game.players().filter(is_belied).collect::<Vec<_>>()))
    }

    /// The suggestion went on past a false pass, and the later answers were true.
    fn of_passes(&mut self, suggestion: Suggestion) {
        let cards = suggestion.cards;
        let has_named_card = suggestion.shows().iter().any(|(_, card)| card.is_some());
        // The writer knows who showed them what, so only the pass can go.
        let keeps_the_rest = has_named_card || self.is_writer(suggestion.replies.asker);
        for player in suggestion.passers() {
            let entry = if keeps_the_rest {
                suggestion.skipping(&[player])
            } else {
                suggestion.also_shown_by(player)
            };
            let mut facts = self.said.clone();
            facts.retain(|fact| fact.holder() != player.into());
            facts.push(Fact::some_of(player, cards));
            if self.is_variant(&entry) {
                let mixup =
                    Slip::FalsePass.of(Detail::Passed(player, cards), Detail::Overlooked(player, cards));
                // Only a player who had a card can pass falsely, so there is one way to make this slip.
                self.add_knowing(entry, mixup, 1.0, facts);
            }
        }
    }

    fn of_showers(&mut self, suggestion: Suggestion) {
        let asker = suggestion.replies.asker;
        let shows = suggestion.shows();
        let mut by_another = Vec::new();
        let mut by_nobody = Vec::new();
        for (index, &(shower, card)) in shows.iter().enumerate() {
            // The writer knew the card only as the one who showed it.
            let card = card.filter(|_| !self.is_writer(shower));
            let mixup = |real| Slip::WrongPlayer.of(Detail::Showed(shower), real);
            let mut changed = shows.clone();
            for other in suggestion.non_showers() {
                changed[index] = (other, card);
                by_another.push((suggestion.shown_by(&changed), mixup(Detail::Showed(other))));
            }
            changed.remove(index);
            let real = if changed.is_empty() {
                Detail::NobodyShowed
            } else {
                Detail::Passed(shower, suggestion.cards)
            };
            by_nobody.push((suggestion.shown_by(&changed), mixup(real)));
        }
        self.add(share::OTHER_SHOWER, by_another);
        self.add(share::NO_SHOWER, by_nobody);

        if shows.is_empty() {
            let missed = |player| {
                (
                    suggestion.also_shown_by(player),
                    Slip::WrongPlayer.of(Detail::NobodyShowed, Detail::Showed(player)),
                )
            };
            let eyes = if self.is_writer(asker) { share::OWN_EYES } else { 1.0 };
            self.add(share::MISSED_SHOW * eyes, suggestion.passers().into_iter().map(missed));
        }
    }

    /// Another player is believed to have asked only where that fits the order of play at least as well.
    /// Nobody mistakes their own turn for a rival's, unless the order says so.
    fn of_suggester(&mut self, suggestion: Suggestion) {
        let Suggestion { replies: Replies { asker, written, .. }, cards, unheard } = suggestion;
        if self.is_writer(asker) && suggestion.shows().iter().any(|(_, card)| card.is_some()) {
            return;
        }
        let order = TurnOrder::of(self.game);
        let others = self.game.after(asker);
        let chance = share::OTHER_SUGGESTER / others.clone().count() as f64;
        for other in others {
            let entry = Entry::Suggests { asker: other, cards, unheard, replies: written.to_vec() };
            if !self.is_variant(&entry) {
                continue;
            }
            let support = order.support_for_entry(self.id, &entry);
            let concerns_writer = self.is_writer(asker) || self.is_writer(other);
            if support > 1.0 || (support == 1.0 && !concerns_writer) {
                let facts = self.account.facts_of(self.id, &entry);
                let mixup = Slip::WrongPlayer.of(Detail::Asked(asker), Detail::Asked(other));
                self.add_knowing(entry, mixup, chance * support, facts);
            }
        }
    }

    fn of_cards(&mut self, suggestion: Suggestion) {
        let Suggestion { replies: Replies { asker, written, .. }, cards, unheard } = suggestion;
        let with_shown = |swap: Swap, cards| {
            let follow = |&reply: &Reply| match reply {
                Reply::Shows(shower, Some(card)) if card == swap.old => Reply::Shows(shower, Some(swap.new)),
                reply => reply,
            };
            Entry::Suggests { asker, cards, unheard, replies: written.iter().map(follow).collect() }
        };
        let mut other_cards_shown = Vec::new();
        for (shower, card) in suggestion.shows() {
            for swap in
                card.into_iter().flat_map(|old| (cards - old).iter().map(move |new| Swap { old, new }))
            {
                other_cards_shown.push((with_shown(swap, cards), swap.of_card_seen_with(shower.into())));
            }
        }
        self.add(share::OTHER_CARD_SHOWN, other_cards_shown);
        let other_card_named = |swap: Swap| (with_shown(swap, swap.made_in(cards)), swap.of_named_card());
        self.add(share::OTHER_CARD_SUGGESTED, swaps(self.game, cards).map(other_card_named));
    }
}
