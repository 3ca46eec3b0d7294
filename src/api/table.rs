//! Everything about a game that a front end needs in order to offer its turns, so that it holds no rules.

use serde::Serialize;

use super::Asker;
use crate::game::Asking;
use crate::{Answering, CardSet, Game, Hidden, Holder, NamedSet, OddCards, Player, Viewpoint};

/// A log's game, players and events.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct TableReport {
    /// A line about the game, for people. It may be empty.
    about: String,
    /// The header lines that define the game.
    rules: String,
    kinds: Vec<Cards>,
    /// What the envelope is drawn from, and so what a suggestion or an accusation names.
    envelope: Vec<EnvelopePart>,
    /// The cards that a pawn can walk to.
    rooms: Vec<String>,
    players: Vec<Seat>,
    /// Every holder that has cards.
    holders: Vec<String>,
    me: Option<String>,
    /// Who asks next, if play keeps to its order.
    next: Option<String>,
    /// Who has just asked, and so may accuse before that.
    accuser: Option<String>,
    /// Who has made a right accusation.
    winner: Option<String>,
    face_up: Vec<String>,
    face_down: u32,
    /// How many of the players' cards are over from equal hands.
    odd: u32,
    /// What the rules do with those: `dealt`, `face up` or `face down`.
    odd_cards: &'static str,
    turns: TurnForms,
    events: Vec<EventLine>,
    /// The log without any hand, or any card that was shown in private.
    public_log: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Cards {
    name: String,
    cards: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct EnvelopePart {
    name: String,
    cards: Vec<String>,
    count: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Seat {
    name: String,
    size: u32,
    hand: Option<Vec<String>>,
}

/// The forms that a turn can take.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TurnForms {
    suggestions: bool,
    /// Whether all who can show a card do, and not just the first.
    everyone_shows: bool,
    /// The question cards, or the groups, that one player counts.
    counted: Vec<Cards>,
    /// The pairs of groups that one player counts, and shows to the asker.
    shown: Vec<Cards>,
    /// The groups that all other players say yes or no to.
    polled: Vec<Cards>,
    /// If any cards can be asked about, how many.
    any_cards: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct EventLine {
    line: usize,
    /// As the program would write it.
    text: String,
    /// Whether it begins a turn. If not, it follows from the one before.
    opens_turn: bool,
}

impl Asker<'_> {
    /// `game` is the log's, perhaps under other names.
    pub(super) fn table(&self, game: &Game) -> TableReport {
        let deck = game.deck();
        let name = |player: Player| game.name(player).to_owned();
        let kind = |kind: &NamedSet| Cards { name: kind.name().into(), cards: self.names(kind.cards()) };
        let part = |(index, (cards, count)): (usize, (CardSet, u32))| {
            let is_kind = game.rules().hidden == Hidden::OneOfEach || deck.kinds().len() == 1;
            EnvelopePart {
                name: if is_kind { deck.kinds()[index].name() } else { "Card" }.into(),
                cards: self.names(cards),
                count,
            }
        };
        let seat = |player| Seat {
            name: name(player),
            size: game.size(player),
            hand: game.hand(player).map(|hand| self.names(hand)),
        };
        let event = |(id, event): (_, &crate::Event)| EventLine {
            line: self.line(id),
            text: game.event_line(event),
            opens_turn: event.actor().is_some(),
        };
        TableReport {
            about: game.rules().about().into(),
            rules: game.rules().header_lines().join("\n"),
            kinds: deck.kinds().iter().map(kind).collect(),
            envelope: game.rules().envelope_parts().into_iter().enumerate().map(part).collect(),
            rooms: self.names(deck.rooms()),
            players: game.players().map(seat).collect(),
            holders: game.holders().into_iter().map(|holder| game.name(holder).into()).collect(),
            me: game.me().map(name),
            next: game.next_asker().map(name),
            accuser: game.last_turn().map(|turn| turn.0).filter(|&asker| game.is_playing(asker)).map(name),
            winner: game.winner().map(name),
            face_up: self.names(game.face_up()),
            face_down: game.size(Holder::Pile),
            odd: game.players().map(|player| game.size(player)).sum::<u32>() % game.players().len() as u32,
            odd_cards: match game.rules().odd_cards {
                OddCards::Dealt => "dealt",
                OddCards::FaceUp => "face up",
                OddCards::FaceDown => "face down",
            },
            turns: self.turn_forms(),
            events: game.events().map(event).collect(),
            public_log: game.seen_from(Viewpoint::Public).to_string(),
        }
    }

    fn turn_forms(&self) -> TurnForms {
        let (rules, deck) = (self.game().rules(), self.game().deck());
        let mut forms =
            TurnForms { everyone_shows: rules.answering == Answering::Everyone, ..TurnForms::default() };
        let named = |cards| Cards {
            name: deck.group_phrase(cards).unwrap_or_else(|| deck.names(cards).join(", ")),
            cards: self.names(cards),
        };
        for &asking in &rules.turns.asking {
            let subjects = || rules.subjects(asking).into_iter().map(named);
            match asking {
                Asking::Suggestions => forms.suggestions = true,
                Asking::QuestionCards | Asking::OneGroup => forms.counted.extend(subjects()),
                Asking::TwoGroups => forms.shown.extend(subjects()),
                Asking::EveryoneAboutGroup => forms.polled.extend(subjects()),
                Asking::AnyCards(count) => forms.any_cards = Some(count),
            }
        }
        forms
    }
}
