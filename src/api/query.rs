//! Where a suspect stands in the log, and what to ask the table about it.

use super::Asker;
use crate::explain::{Detail, HeaderPart, Suspect};
use crate::words::{Owner, Query, Who};
use crate::{Holder, Player};

impl Asker<'_> {
    pub(super) fn line_of_suspect(&self, suspect: Suspect) -> usize {
        let header = self.log().setup_lines();
        match suspect {
            Suspect::Event(event) => self.line(event),
            Suspect::Header(HeaderPart::Hand(player)) => header.hand(player).unwrap_or_default(),
            Suspect::Header(HeaderPart::FaceUp) => header.face_up.unwrap_or_default(),
            Suspect::Header(HeaderPart::HandSizes | HeaderPart::SeatOrder) => header.players,
        }
    }

    /// Asks about the likeliest of `details`. A pass is asked of all whose passes are in doubt, since a yes
    /// from one of them would seem to clear the turn.
    pub(super) fn query_to_confirm(&self, details: &[Detail]) -> Query {
        match details.first() {
            Some(&Detail::Passed(_, cards)) => {
                let is_in_doubt = |&player: &Player| details.contains(&Detail::Passed(player, cards));
                let players = self.game().players().filter(is_in_doubt).map(|player| self.name(player));
                Query::HadNone { players: players.collect(), cards: self.names(cards) }
            }
            Some(&likeliest) => self.query(likeliest, None),
            None => Query::Everything,
        }
    }

    /// `seats` are those to ask about, if they are not the ones recorded.
    pub(super) fn query(&self, detail: Detail, seats: Option<&[(Player, u32)]>) -> Query {
        let game = self.game();
        let recorded: Vec<(Player, u32)> = game.players().map(|player| (player, game.size(player))).collect();
        let card_name = |card| game.deck().name(card).to_owned();
        let subject = |cards| game.rules().subject_name(cards);
        let who = |holder: Holder| match holder {
            Holder::Player(player) => Who::Player(self.name(player)),
            place => Who::Place(self.name(place)),
        };
        match detail {
            Detail::Passed(player, cards) => {
                Query::HadNone { players: vec![self.name(player)], cards: self.names(cards) }
            }
            // That I have one of the cards is no news, and says nothing of whose answer is wrong.
            Detail::Overlooked(player, _) if game.me() == Some(player) => Query::MineToShow,
            Detail::Overlooked(player, cards) => {
                Query::PassedByMistake { player: self.name(player), cards: self.names(cards) }
            }
            Detail::Showed(player) => Query::Showed { player: self.name(player) },
            Detail::NobodyShowed => Query::NobodyShowed,
            Detail::Asked(player) => Query::Asked { player: self.name(player) },
            Detail::Answered(player) => Query::Answered { player: self.name(player) },
            Detail::Held(holder) => Query::Held { holder: who(holder) },
            Detail::Seen(holder, card) => Query::Seen { holder: who(holder), card: card_name(card) },
            Detail::NotSeen(holder, card) => Query::NotSeen { holder: who(holder), card: card_name(card) },
            Detail::Named(cards) => Query::Named { subject: subject(cards) },
            Detail::Counted(holder, count, cards) => {
                Query::Counted { holder: who(holder), count, subject: subject(cards) }
            }
            Detail::Outcome { accuser, right } => Query::Outcome { player: self.name(accuser), right },
            Detail::Dealt(holder, card) => {
                let (owner, all) = match holder {
                    Holder::Player(player) if game.me() == Some(player) => (Owner::Me, game.hand(player)),
                    Holder::Player(player) => (Owner::Rival(self.name(player)), game.hand(player)),
                    _ => (Owner::Table, Some(game.face_up())),
                };
                Query::Dealt { owner, card: card_name(card), all: self.names(all.unwrap_or_default()) }
            }
            Detail::Sizes => {
                let changed = |seat: &&(Player, u32)| seats.is_none() || !recorded.contains(seat);
                let noted =
                    seats.unwrap_or(&recorded).iter().filter(|seat| game.noted_size(seat.0).is_some());
                Query::Sizes {
                    sizes: noted.filter(changed).map(|&(player, size)| (self.name(player), size)).collect(),
                }
            }
            Detail::Order => {
                let hands_differ = recorded.iter().any(|&(_, size)| size != recorded[0].1);
                let seat = |&(player, size): &(Player, u32)| {
                    (self.name(player), (hands_differ && game.noted_size(player).is_some()).then_some(size))
                };
                Query::Order { players: seats.unwrap_or(&recorded).iter().map(seat).collect() }
            }
            Detail::Everything => Query::Everything,
        }
    }
}
