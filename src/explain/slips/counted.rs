//! The slips that a count can hold.

use super::entry::{Slips, Swap, swaps};
use super::{Detail, Mixup, Slip};
use crate::explain::tuning::share;
use crate::game::{Asking, Entry, Poll, Timeline};
use crate::{CardSet, Count, Game, Holder, Player};

impl Slips<'_> {
    pub(super) fn of_answer(&mut self, asker: Player, asked: Player, cards: CardSet, count: Count) {
        let with_count = |count| Entry::Asks { asker, asked, cards, count };
        let polls = self.game.polls();
        if polls.iter().any(|poll| poll.answers.len() > 1 && poll.answers.contains(&self.id)) {
            // Any other change to one line would make it a turn of its own.
            return self.add_opposite(asked.into(), count, cards, with_count);
        }
        self.add_counts(asked.into(), count, cards, with_count);
        let of_another =
            |other| (Entry::Asks { asker, asked: other, cards, count }, other_answerer(asked, other));
        self.add(share::OTHER_ANSWERER, self.game.after(asker).map(of_another));
        let other_way_round = Entry::Asks { asker: asked, asked: asker, cards, count };
        self.add(share::ROLES_SWAPPED, [(other_way_round, other_answerer(asked, asker))]);
        self.add_subjects(cards, |cards| Entry::Asks { asker, asked, cards, count });
        for poll in self.polls_beside(&polls) {
            self.of_stray_answer(poll, asker, asked, cards, count);
        }
    }

    /// The questions to everyone on the turns just before and after this one.
    fn polls_beside<'p>(&self, polls: &'p [Poll]) -> Vec<&'p Poll> {
        if polls.is_empty() {
            return Vec::new();
        }
        let turn = Timeline::of(self.game).when(self.id).turn();
        polls.iter().filter(|poll| poll.turn.abs_diff(turn) == 1).collect()
    }

    /// An answer that `poll` lacks, and that a wrong group or a number has made a turn of its own.
    fn of_stray_answer(&mut self, poll: &Poll, asker: Player, asked: Player, cards: CardSet, count: Count) {
        if poll.asker != asker || !poll.unanswered.contains(&asked) {
            return;
        }
        if count.is_yes_or_no() {
            let about_the_poll = Entry::Asks { asker, asked, cards: poll.cards, count };
            self.add(share::STRAY_ANSWER, [(about_the_poll, Mixup::of_cards(cards, poll.cards))]);
        } else if cards == poll.cards {
            let without_number = Entry::Asks { asker, asked, cards, count: Count::Some };
            self.add(
                share::STRAY_ANSWER,
                [(without_number, other_count(asked.into(), cards, count, Count::Some))],
            );
        }
    }

    pub(super) fn of_poll(&mut self, asker: Player, cards: CardSet, answers: &[(Player, Count)]) {
        let is_yes_or_no = answers.iter().all(|&(_, count)| count.is_yes_or_no());
        for (index, &(asked, said)) in answers.iter().enumerate() {
            let with_count = |count| {
                let mut answers = answers.to_vec();
                answers[index] = (asked, count);
                Entry::Polls { asker, cards, answers }
            };
            if is_yes_or_no {
                self.add_opposite(asked.into(), said, cards, with_count);
            } else {
                self.add_counts(asked.into(), said, cards, with_count);
            }
        }
        self.add_subjects(cards, |cards| Entry::Polls { asker, cards, answers: answers.to_vec() });
    }

    pub(super) fn of_look(&mut self, asker: Player, asked: Player, cards: CardSet, shown: CardSet) {
        let holder = asked.into();
        let showing = |shown| Entry::Looks { asker, asked, cards, shown };
        let one_more_or_fewer = cards.iter().map(|card| {
            let (seen, unseen) = (Detail::Seen(holder, card), Detail::NotSeen(holder, card));
            if shown.contains(card) {
                (showing(shown - card), Slip::WrongCount.of(seen, unseen))
            } else {
                (showing(shown | card), Slip::WrongCount.of(unseen, seen))
            }
        });
        self.add(share::COUNT_OFF_BY_ONE, one_more_or_fewer);
        let of_another =
            |other| (Entry::Looks { asker, asked: other, cards, shown }, other_answerer(asked, other));
        self.add(share::OTHER_ANSWERER, self.game.after(asker).map(of_another));
        let swapped = |swap: Swap| (showing(swap.made_in(shown)), swap.of_card_seen_with(holder));
        self.add(1.0, swaps(self.game, shown).map(swapped));
    }

    pub(super) fn of_nobody_having(&mut self, cards: CardSet) {
        for player in self.game.players() {
            let entry = Entry::Has { holder: player.into(), cards, count: Count::Some };
            let mixup = Slip::FalsePass.of(Detail::Passed(player, cards), Detail::Overlooked(player, cards));
            self.add(1.0, [(entry, mixup)]);
        }
        self.add_subjects(cards, |cards| Entry::NobodyHas { cards });
    }

    pub(super) fn of_holding(&mut self, holder: Holder, cards: CardSet, count: Count) {
        self.add_counts(holder, count, cards, |count| Entry::Has { holder, cards, count });
        let held_by = |other| {
            (
                Entry::Has { holder: other, cards, count },
                Slip::WrongPlayer.of(Detail::Held(holder), Detail::Held(other)),
            )
        };
        self.add(1.0, self.game.holders().into_iter().map(held_by));
        self.add_subjects(cards, |cards| Entry::Has { holder, cards, count });
    }

    fn add_subjects(&mut self, cards: CardSet, about: impl Fn(CardSet) -> Entry) {
        let others = other_sets(self.game, cards).into_iter();
        self.add(1.0, others.map(|other| (about(other), Mixup::of_cards(cards, other))));
    }

    /// The other answer to a question of yes or no.
    fn add_opposite(
        &mut self,
        holder: Holder,
        said: Count,
        cards: CardSet,
        with_count: impl Fn(Count) -> Entry,
    ) {
        let real = if said == Count::Some { Count::Exactly(0) } else { Count::Some };
        self.add(1.0, [(with_count(real), other_count(holder, cards, said, real))]);
    }

    fn add_counts(
        &mut self,
        holder: Holder,
        said: Count,
        cards: CardSet,
        with_count: impl Fn(Count) -> Entry,
    ) {
        let (number, bound): (u32, fn(u32) -> Count) = match said {
            Count::Exactly(number) => (number, Count::Exactly),
            Count::AtLeast(number) => (number, Count::AtLeast),
            Count::AtMost(number) => (number, Count::AtMost),
            Count::Some => return self.add_opposite(holder, said, cards, with_count),
        };
        // A bound that every count meets says nothing, so nobody would have said it.
        let says_something = |count: &Count| count.fewest() > 0 || count.most() < cards.len();
        let (near, far): (Vec<u32>, Vec<u32>) =
            (0..=cards.len()).partition(|other| other.abs_diff(number) == 1);
        for (share, numbers) in [(share::COUNT_OFF_BY_ONE, near), (share::COUNT_FURTHER_OFF, far)] {
            let counts = numbers.into_iter().map(bound).filter(says_something);
            self.add(share, counts.map(|real| (with_count(real), other_count(holder, cards, said, real))));
        }
    }
}

fn other_answerer(written: Player, real: Player) -> Mixup {
    Slip::WrongPlayer.of(Detail::Answered(written), Detail::Answered(real))
}

fn other_count(holder: Holder, cards: CardSet, written: Count, real: Count) -> Mixup {
    Slip::WrongCount.of(Detail::Counted(holder, written, cards), Detail::Counted(holder, real, cards))
}

/// For a group, or two side by side, the others like it. For a list, those with one other card.
fn other_sets(game: &Game, cards: CardSet) -> Vec<CardSet> {
    let families = [Asking::OneGroup, Asking::TwoGroups].map(|asking| game.rules().subjects(asking));
    match families.iter().find(|family| family.contains(cards)) {
        Some(family) => family.listing(),
        None => swaps(game, cards).map(|swap| swap.made_in(cards)).collect(),
    }
}
