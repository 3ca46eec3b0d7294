//! What an entry may really have been, if it holds one slip.
//!
//! The four kinds of slip are taken to be equally common, and each kind's chance is split over the ways in
//! which it can be made.

use super::tuning::share;
use crate::game::{Asking, Entry, Naming, Poll, Replies, Timeline};
use crate::{Answering, Card, CardSet, Count, EventId, Game, Holder, Player, Reply};

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// Someone passed who could have shown a card.
    FalsePass,
    /// A count, or the outcome of an accusation, is wrong.
    WrongCount,
    /// The wrong player is named.
    WrongPlayer,
    /// A wrong card is named.
    WrongCard,
    /// A hand size is wrong.
    HandSizes,
    /// Two players are listed in each other's seats.
    SeatOrder,
    /// No one slip accounts for the line.
    Other,
}

/// Something that may have happened in place of what was recorded.
pub(super) struct Variant {
    pub entry: Entry,
    pub slip: Slip,
    /// The chance of writing the recorded entry if this one happened.
    pub chance: f64,
}

/// One card named in place of another.
#[derive(Clone, Copy)]
pub(super) struct Swap {
    old: Card,
    new: Card,
}

impl Swap {
    pub fn made_in(self, cards: CardSet) -> CardSet {
        (cards - self.old) | self.new
    }
}

/// Each card, with each card that could be named in its place.
pub(super) fn swaps(game: &Game, cards: CardSet) -> impl Iterator<Item = Swap> + use<> {
    let others = game.deck().cards() - cards;
    cards.iter().flat_map(move |old| others.iter().map(move |new| Swap { old, new }))
}

pub(super) fn variants(game: &Game, id: EventId, recorded: &Entry) -> Vec<Variant> {
    let mut slips = Slips { game, recorded, variants: Vec::new() };
    let polls = game.polls();
    let is_in_poll = polls.iter().any(|poll| poll.answers.len() > 1 && poll.answers.contains(&id));
    match *recorded {
        Entry::Suggests { asker, cards, unheard, ref replies } => {
            slips.of_suggestion(game.replies_at(id, asker, replies), cards, unheard);
        }
        Entry::Polls { asker, cards, ref answers } => slips.of_poll(asker, cards, answers),
        Entry::Looks { asker, asked, cards, shown } => slips.of_look(asker, asked, cards, shown),
        Entry::NobodyHas { cards } => slips.of_nobody_having(cards),
        Entry::Asks { asker, asked, cards, count } if is_in_poll => {
            slips.of_poll_answer(asker, asked, cards, count);
        }
        Entry::Asks { asker, asked, cards, count } => {
            slips.of_question(asker, asked, cards, count);
            for poll in polls_beside(game, &polls, id) {
                slips.of_stray_answer(poll, asker, asked, cards, count);
            }
        }
        Entry::Has { holder, cards, count } => slips.of_holding(holder, cards, count),
        Entry::Shows { holder, viewer, cards } => slips.of_glimpse(holder, viewer, cards),
        Entry::Accuses { accuser, naming, right } => slips.of_accusation(accuser, naming, right),
        // These say nothing of the deal, so they are never to blame.
        Entry::ShowsUnseen { .. }
        | Entry::Draws { .. }
        | Entry::Discards { .. }
        | Entry::Resigns { .. }
        | Entry::Leaves { .. }
        | Entry::Walks { .. } => {}
    }
    for variant in &mut slips.variants {
        variant.chance *= usualness(game, &variant.entry) / usualness(game, recorded);
    }
    slips.variants
}

/// The questions to everyone on the turns just before and after that of `event`.
fn polls_beside<'a>(game: &Game, polls: &'a [Poll], event: EventId) -> Vec<&'a Poll> {
    if polls.is_empty() {
        return Vec::new();
    }
    let turn = Timeline::of(game).when(event).turn();
    polls.iter().filter(|poll| poll.turn.abs_diff(turn) == 1).collect()
}

/// A question that is on no question card is rarely what was really asked.
fn usualness(game: &Game, entry: &Entry) -> f64 {
    let printed = &game.rules().turns.question_cards;
    let Entry::Asks { cards, .. } = *entry else { return 1.0 };
    let is_unlisted = !printed.is_empty() && printed.iter().all(|question| question.cards() != cards);
    if is_unlisted { share::UNLISTED_QUESTION } else { 1.0 }
}

/// Gathers the variants of one entry.
struct Slips<'a> {
    game: &'a Game,
    recorded: &'a Entry,
    variants: Vec<Variant>,
}

impl Slips<'_> {
    /// Splits `share` of a slip's chance over those of `entries` that are other, and make sense.
    fn add(&mut self, slip: Slip, share: f64, entries: impl IntoIterator<Item = Entry>) {
        let is_variant = |entry: &Entry| entry != self.recorded && self.game.check(entry).is_ok();
        let entries: Vec<Entry> = entries.into_iter().filter(is_variant).collect();
        // Only a player who had a card can pass falsely, so there is one way to make that slip.
        let ways = if slip == Slip::FalsePass { 1 } else { entries.len() };
        let chance = share / ways as f64;
        self.variants.extend(entries.into_iter().map(|entry| Variant { entry, slip, chance }));
    }

    fn of_suggestion(&mut self, recorded: Replies, cards: CardSet, unheard: u32) {
        let game = self.game;
        let Replies { asker, written: replies, .. } = recorded;
        let answered = |replies: Vec<Reply>| Entry::Suggests { asker, cards, unheard, replies };
        self.add(Slip::FalsePass, 1.0, false_passes(recorded).into_iter().map(answered));

        let by_another = |_, card| game.players().map(|other| Reply::Shows(other, card)).collect();
        let not_at_all = |shower, _| vec![Reply::Passes(shower), Reply::Nobody];
        let other_askers =
            game.players().map(|asker| Entry::Suggests { asker, cards, unheard, replies: replies.to_vec() });
        self.add(
            Slip::WrongPlayer,
            share::OTHER_SHOWER,
            with_a_show_changed(replies, by_another).map(answered),
        );
        self.add(Slip::WrongPlayer, share::NO_SHOWER, with_a_show_changed(replies, not_at_all).map(answered));
        self.add(Slip::WrongPlayer, share::OTHER_SUGGESTER, other_askers);

        let another_card = |shower, card: Option<Card>| match card {
            Some(_) => cards.iter().map(|other| Reply::Shows(shower, Some(other))).collect(),
            None => Vec::new(),
        };
        let swapped = |swap: Swap| {
            let follow = |&reply: &Reply| match reply {
                Reply::Shows(shower, Some(card)) if card == swap.old => Reply::Shows(shower, Some(swap.new)),
                reply => reply,
            };
            Entry::Suggests {
                asker,
                cards: swap.made_in(cards),
                unheard,
                replies: replies.iter().map(follow).collect(),
            }
        };
        self.add(
            Slip::WrongCard,
            share::OTHER_CARD_SHOWN,
            with_a_show_changed(replies, another_card).map(answered),
        );
        self.add(Slip::WrongCard, share::OTHER_CARD_SUGGESTED, swaps(game, cards).map(swapped));
    }

    fn of_question(&mut self, asker: Player, asked: Player, cards: CardSet, count: Count) {
        let game = self.game;
        self.add_counts(count, cards, |count| Entry::Asks { asker, asked, cards, count });
        let of_another = game.after(asker).map(|asked| Entry::Asks { asker, asked, cards, count });
        self.add(Slip::WrongPlayer, share::OTHER_ANSWERER, of_another);
        let other_way_round = Entry::Asks { asker: asked, asked: asker, cards, count };
        self.add(Slip::WrongPlayer, share::ROLES_SWAPPED, [other_way_round]);
        let about = |cards| Entry::Asks { asker, asked, cards, count };
        self.add(Slip::WrongCard, 1.0, other_sets(game, cards).into_iter().map(about));
    }

    /// Any other change to one line would make it a turn of its own.
    fn of_poll_answer(&mut self, asker: Player, asked: Player, cards: CardSet, count: Count) {
        self.add(Slip::WrongCount, 1.0, [Entry::Asks { asker, asked, cards, count: opposite(count) }]);
    }

    fn of_poll(&mut self, asker: Player, cards: CardSet, answers: &[(Player, Count)]) {
        let is_yes_or_no = answers.iter().all(|&(_, count)| count.is_yes_or_no());
        for (index, &(asked, said)) in answers.iter().enumerate() {
            let with_count = |count| {
                let mut answers = answers.to_vec();
                answers[index] = (asked, count);
                Entry::Polls { asker, cards, answers }
            };
            if is_yes_or_no {
                self.add(Slip::WrongCount, 1.0, [with_count(opposite(said))]);
            } else {
                self.add_counts(said, cards, with_count);
            }
        }
        let about = |cards| Entry::Polls { asker, cards, answers: answers.to_vec() };
        self.add(Slip::WrongCard, 1.0, other_sets(self.game, cards).into_iter().map(about));
    }

    fn of_look(&mut self, asker: Player, asked: Player, cards: CardSet, shown: CardSet) {
        let game = self.game;
        let showing = |shown| Entry::Looks { asker, asked, cards, shown };
        let one_more = (cards - shown).iter().map(|card| showing(shown | card));
        let one_fewer = shown.iter().map(|card| showing(shown - card));
        self.add(Slip::WrongCount, share::COUNT_OFF_BY_ONE, one_more.chain(one_fewer));
        let of_another = game.after(asker).map(|asked| Entry::Looks { asker, asked, cards, shown });
        self.add(Slip::WrongPlayer, share::OTHER_ANSWERER, of_another);
        self.add(Slip::WrongCard, 1.0, swaps(game, shown).map(|swap| showing(swap.made_in(shown))));
    }

    fn of_nobody_having(&mut self, cards: CardSet) {
        let game = self.game;
        let held_by = |player: Player| Entry::Has { holder: player.into(), cards, count: Count::Some };
        self.add(Slip::FalsePass, 1.0, game.players().map(held_by));
        self.add(
            Slip::WrongCard,
            1.0,
            other_sets(game, cards).into_iter().map(|cards| Entry::NobodyHas { cards }),
        );
    }

    /// An answer that `poll` lacks, and that a wrong group or a number has made a turn of its own.
    fn of_stray_answer(&mut self, poll: &Poll, asker: Player, asked: Player, cards: CardSet, count: Count) {
        if poll.asker != asker || !poll.unanswered.contains(&asked) {
            return;
        }
        if count.is_yes_or_no() {
            let about_the_poll = Entry::Asks { asker, asked, cards: poll.cards, count };
            self.add(Slip::WrongCard, share::STRAY_ANSWER, [about_the_poll]);
        } else if cards == poll.cards {
            let without_number = Entry::Asks { asker, asked, cards, count: Count::Some };
            self.add(Slip::WrongCount, share::STRAY_ANSWER, [without_number]);
        }
    }

    fn of_holding(&mut self, holder: Holder, cards: CardSet, count: Count) {
        let game = self.game;
        self.add_counts(count, cards, |count| Entry::Has { holder, cards, count });
        let held_by = |holder| Entry::Has { holder, cards, count };
        self.add(Slip::WrongPlayer, 1.0, game.holders().into_iter().map(held_by));
        let about = |cards| Entry::Has { holder, cards, count };
        self.add(Slip::WrongCard, 1.0, other_sets(game, cards).into_iter().map(about));
    }

    fn of_glimpse(&mut self, holder: Holder, viewer: Player, cards: CardSet) {
        let game = self.game;
        let held_by = |holder| Entry::Shows { holder, viewer, cards };
        self.add(Slip::WrongPlayer, 1.0, game.holders().into_iter().map(held_by));
        let swapped = |swap: Swap| Entry::Shows { holder, viewer, cards: swap.made_in(cards) };
        self.add(Slip::WrongCard, 1.0, swaps(game, cards).map(swapped));
    }

    fn of_accusation(&mut self, accuser: Player, naming: Naming, right: bool) {
        let Some(cards) = naming.cards() else { return };
        self.add(Slip::WrongCount, share::OTHER_VERDICT, [Entry::Accuses { accuser, naming, right: !right }]);
        let swapped =
            |swap: Swap| Entry::Accuses { accuser, naming: naming.with_cards(swap.made_in(cards)), right };
        self.add(Slip::WrongCard, 1.0, swaps(self.game, cards).map(swapped));
    }

    fn add_counts(&mut self, said: Count, cards: CardSet, with_count: impl Fn(Count) -> Entry) {
        let (said, bound): (u32, fn(u32) -> Count) = match said {
            Count::Exactly(said) => (said, Count::Exactly),
            Count::AtLeast(said) => (said, Count::AtLeast),
            Count::AtMost(said) => (said, Count::AtMost),
            Count::Some => return self.add(Slip::WrongCount, 1.0, [with_count(Count::Exactly(0))]),
        };
        // A bound that every count meets says nothing, so nobody would have said it.
        let says_something = |count: &Count| count.fewest() > 0 || count.most() < cards.len();
        let (near, far): (Vec<u32>, Vec<u32>) =
            (0..=cards.len()).partition(|count| count.abs_diff(said) == 1);
        for (share, counts) in [(share::COUNT_OFF_BY_ONE, near), (share::COUNT_FURTHER_OFF, far)] {
            self.add(
                Slip::WrongCount,
                share,
                counts.into_iter().map(bound).filter(says_something).map(&with_count),
            );
        }
    }
}

/// The other answer to a question of yes or no.
fn opposite(count: Count) -> Count {
    if count == Count::Some { Count::Exactly(0) } else { Count::Some }
}

/// The replies with one show put as each reply that `instead` gives for its player and card.
fn with_a_show_changed(
    replies: &[Reply],
    instead: impl Fn(Player, Option<Card>) -> Vec<Reply>,
) -> std::vec::IntoIter<Vec<Reply>> {
    let mut all = Vec::new();
    for (index, &reply) in replies.iter().enumerate() {
        let Reply::Shows(shower, card) = reply else { continue };
        for other in instead(shower, card) {
            let mut changed = replies.to_vec();
            changed[index] = other;
            all.push(changed);
        }
    }
    all.into_iter()
}

/// The replies if one of those who passed had shown a card.
fn false_passes(replies: Replies) -> Vec<Vec<Reply>> {
    let spelt_out: Vec<Reply> = replies.spelt_out().collect();
    let passes_are_written = replies.written.iter().any(|reply| reply.is_pass());
    let mut all = Vec::new();
    for (index, &reply) in spelt_out.iter().enumerate() {
        let Reply::Passes(player) = reply else { continue };
        let mut changed = spelt_out.clone();
        changed[index] = Reply::Shows(player, None);
        let mut shows = (0..changed.len()).filter(|&at| changed[at].is_show());
        let (first, last) = (shows.next().unwrap_or(index), shows.next_back());
        match (replies.seating.rules.answering, last) {
            (Answering::First, _) => changed.truncate(index + 1),
            // The suggestion never came to those between the outer two.
            (Answering::BothSides, Some(last)) => drop(changed.drain(first + 1..last)),
            (Answering::BothSides, None) | (Answering::Everyone, _) => {}
        }
        changed.retain(|reply| passes_are_written || !reply.is_pass());
        all.push(changed);
    }
    all
}

/// For a group, or two side by side, the others like it. For a list, those with one other card.
fn other_sets(game: &Game, cards: CardSet) -> Vec<CardSet> {
    let families = [Asking::OneGroup, Asking::TwoGroups].map(|asking| game.rules().subjects(asking));
    match families.iter().find(|family| family.contains(cards)) {
        Some(family) => family.listing(),
        None => swaps(game, cards).map(|swap| swap.made_in(cards)).collect(),
    }
}
