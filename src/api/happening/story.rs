//! The entries of one happening, in words.

use super::from_record::{is_poll, poll_answers, shown_by};
use crate::board::Spot;
use crate::game::{Entry, Happening, Offer, Timeline};
use crate::text::listed;
use crate::words::{Answer, Story, Who};
use crate::{CardSet, Game, Holder, Log, Player, Reply, When};

/// `entries` are those of one happening, so any after the first are more of its answer.
pub(in crate::api) fn story_of(game: &Game, entries: &[&Entry]) -> Option<Story> {
    story_with(game, entries, &|cards| game.rules().subject_name(cards))
}

/// The same for someone who does not know the game: with every pass, and the cards of a question card.
pub(in crate::api) fn story_in_full(game: &Game, happening: &Happening) -> Option<Story> {
    let mut entries: Vec<Entry> =
        happening.events.iter().filter_map(|&event| game.entry(event).cloned()).collect();
    if let Some(Entry::Suggests { asker, replies, .. }) = entries.first_mut() {
        *replies = game.replies_at(happening.events[0], *asker, replies).spelt_out().collect();
    }
    let subject = |cards| match game.deck().group_phrase(cards) {
        Some(group) => format!("the {group} cards"),
        None => listed(game.deck().names(cards), "and"),
    };
    story_with(game, &entries.iter().collect::<Vec<_>>(), &subject)
}

/// All that happened but for the drawing of questions, each with the turn that it is part of or follows.
pub fn turns_in_full(log: &Log) -> Vec<(usize, String)> {
    told_in_full(log.game(), log.timeline())
}

/// The same for a game that has no log.
pub(crate) fn told_in_full(game: &Game, timeline: &Timeline) -> Vec<(usize, String)> {
    let told = |happening: &Happening| {
        let text = match (story_in_full(game, happening)?, happening.when) {
            (Story::Drew { .. }, _) => return None,
            (story, When::On(turn)) => format!("Turn {turn}. {story}"),
            (story, When::After(_)) => story.to_string(),
        };
        Some((happening.when.turn(), text))
    };
    timeline.happenings().iter().filter_map(told).collect()
}

/// `subject` says what a question about some cards is called.
fn story_with(game: &Game, entries: &[&Entry], subject: &dyn Fn(CardSet) -> String) -> Option<Story> {
    let name = |player: Player| game.name(player).to_owned();
    let names = |cards| game.deck().owned_names(cards);
    let who = |holder: Holder| match holder {
        Holder::Player(player) => Who::Player(name(player)),
        place => Who::Place(game.name(place).into()),
    };
    let poll = |asker, cards| Story::Polled {
        player: name(asker),
        subject: subject(cards),
        answers: poll_answers(entries).into_iter().map(|(asked, count)| (name(asked), count)).collect(),
    };
    let (&first, rest) = entries.split_first()?;
    Some(match *first {
        Entry::Suggests { asker, cards, unheard, ref replies } => Story::Suggested {
            player: name(asker),
            cards: names(cards),
            unheard,
            answers: replies.iter().map(|&reply| answer(game, reply, rest)).collect(),
        },
        Entry::Asks { asker, cards, count, .. } if is_poll(count, rest) => poll(asker, cards),
        Entry::Polls { asker, cards, .. } => poll(asker, cards),
        Entry::Looks { asker, asked, cards, shown } => Story::Asked {
            player: name(asker),
            asked: name(asked),
            subject: subject(cards),
            count: game.rules().count_of_look(shown),
            shown: names(shown),
        },
        Entry::Asks { asker, asked, cards, count } => Story::Asked {
            player: name(asker),
            asked: name(asked),
            subject: subject(cards),
            count,
            shown: names(shown_by(asked, rest)),
        },
        Entry::Accuses { accuser, naming, right } => {
            Story::Accused { player: name(accuser), cards: names(naming.cards().unwrap_or_default()), right }
        }
        Entry::Has { holder, cards, count } => Story::Has {
            holder: who(holder),
            set: game.deck().kind_phrase(cards),
            cards: names(cards),
            count,
        },
        Entry::Shows { holder, viewer, cards } => {
            Story::Saw { viewer: name(viewer), holder: who(holder), cards: names(cards) }
        }
        Entry::ShowsUnseen { holder, viewer, count } => {
            Story::SawUnknown { viewer: name(viewer), holder: who(holder), count }
        }
        Entry::Draws { taker, ref offers } => {
            let offered = |offer: &Offer| match *offer {
                Offer::About(cards) => subject(cards),
                Offer::FreeChoice => Offer::FREE_CHOICE.into(),
            };
            Story::Drew { taker: who(taker), subjects: offers.iter().map(offered).collect() }
        }
        Entry::Discards { taker } => Story::Discarded { taker: who(taker) },
        Entry::Resigns { player } => Story::Resigned { player: name(player) },
        Entry::Leaves { player } => Story::Left { player: name(player) },
        Entry::Walks { player, steps, toward } => {
            let toward = toward.and_then(Spot::room).map(|room| game.deck().name(room).into());
            Story::Walked { player: name(player), steps, toward }
        }
        Entry::NobodyHas { cards } => Story::NobodyHas { cards: names(cards) },
    })
}

/// The card may be named on a later line, among `rest`.
fn answer(game: &Game, reply: Reply, rest: &[&Entry]) -> Answer {
    match reply {
        Reply::Shows(shower, card) => Answer::Showed {
            player: game.name(shower).into(),
            card: card.or(shown_by(shower, rest).first()).map(|card| game.deck().name(card).into()),
        },
        Reply::Passes(player) => Answer::Passed { player: game.name(player).into() },
        Reply::Skipped(player) => Answer::Skipped { player: game.name(player).into() },
        Reply::Nobody => Answer::Nobody,
    }
}
