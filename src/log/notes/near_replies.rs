//! Events that sound like the answer to a suggestion, and say something else.

use crate::game::Entry;
use crate::log::source::Source;
use crate::text::Problem;
use crate::words::{Fix, Note};
use crate::{CardSet, Count, EventId, Game, Holder, Player, Reply};

/// `above` is the event before `event`.
pub(super) fn on_event(
    game: &Game,
    source: &Source,
    event: EventId,
    above: Option<EventId>,
) -> Option<Problem> {
    let suggestion = match above.and_then(|above| game.entry(above)) {
        Some(&Entry::Suggests { asker, cards, ref replies, .. }) => Some((asker, cards, replies.as_slice())),
        _ => None,
    };
    let as_reply = |reply| Fix::WriteAsReply { reply: game.replies_text(&[reply]) };
    let unanswered = |shower: Player, shown: CardSet| {
        let (asker, cards, replies) = suggestion?;
        let could_be_it = asker != shower && shown.len() == 1 && shown.is_subset(cards);
        let reply = as_reply(Reply::Shows(shower, shown.first()));
        (replies.is_empty() && could_be_it).then(|| source.problem(Note::NotTakenAsReply).help(reply))
    };
    let includes = |players: Vec<Player>| {
        source.problem(Note::NobodyIncludes {
            players: players.into_iter().map(|player| game.name(player).into()).collect(),
        })
    };
    match *game.entry(event)? {
        Entry::Shows { holder: Holder::Player(shower), viewer, cards } if viewer == suggestion?.0 => {
            unanswered(shower, cards)
        }
        Entry::Has { holder: Holder::Player(shower), cards, count: Count::Exactly(1) } => {
            unanswered(shower, cards)
        }
        Entry::NobodyHas { cards } => match suggestion {
            Some((asker, suggested, _)) if cards.is_subset(suggested) => {
                Some(includes(vec![asker]).help(as_reply(Reply::Nobody)))
            }
            _ => {
                let absent: Vec<Player> =
                    game.players().filter(|&player| game.absent_at(event).contains(player)).collect();
                (!absent.is_empty()).then(|| includes(absent).help(Fix::NameWhoLacks))
            }
        },
        _ => None,
    }
}
