//! A checked table: who sits where, with how many cards, and so who answers whom.

use super::{Answering, Reply, Rules};
use crate::holder::{ByHolder, MAX_PLAYERS};
use crate::text::Lexicon;
use crate::{CardSet, Player};

/// What is settled before the first turn, but for the hands.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    pub rules: Rules,
    pub names: Vec<String>,
    pub lexicon: Lexicon<Player>,
    /// The order of answering: by seat, except while a repair is being tried.
    pub order: [Player; MAX_PLAYERS],
    pub sizes: ByHolder<u32>,
    pub face_up: CardSet,
    /// Whether unequal hands were worked out from the seats, and not given.
    pub sizes_assumed: bool,
}

impl Seating {
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
        (0..self.names.len()).map(Player::at)
    }

    /// The other players, in the order in which they answer `asker`.
    pub fn after(&self, asker: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        let seats = self.names.len();
        let order = self.order;
        let start = order.iter().position(|&player| player == asker).unwrap_or(0);
        (1..seats).map(move |step| order[(start + step) % seats])
    }

    /// Every player, going round the table from `first`.
    pub fn starting_at(&self, first: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        std::iter::once(first).chain(self.after(first))
    }

    /// Whether a suggestion goes no further once a card is shown.
    pub fn first_show_ends(&self) -> bool {
        self.rules.answering == Answering::First
    }

    /// The replies to a suggestion in seat order, with every implied pass, and never `Nobody`.
    ///
    /// Passes are implied only where none is written out.
    pub fn spelt_out(&self, asker: Player, replies: &[Reply]) -> impl Iterator<Item = Reply> {
        let only_shows = !replies.is_empty() && replies.iter().all(|reply| reply.is_show());
        let mut implies_passes = only_shows || replies.contains(&Reply::Nobody);
        self.after(asker).filter_map(move |player| {
            let written = replies.iter().copied().find(|reply| reply.player() == Some(player));
            let implied = implies_passes.then_some(Reply::Passes(player));
            let reply = written.or(implied)?;
            if reply.is_show() && self.first_show_ends() {
                implies_passes = false;
            }
            Some(reply)
        })
    }

    /// The players of whom the replies say nothing, even by implication.
    fn silent(&self, asker: Player, replies: &[Reply]) -> Vec<Player> {
        let answered: Vec<Player> = self.spelt_out(asker, replies).filter_map(Reply::player).collect();
        self.after(asker).filter(|player| !answered.contains(player)).collect()
    }

    /// The players to whom a suggestion may still come.
    pub fn yet_to_answer(&self, asker: Player, replies: &[Reply]) -> Vec<Player> {
        let is_over = self.first_show_ends() && replies.iter().any(|reply| reply.is_show());
        if is_over { Vec::new() } else { self.silent(asker, replies) }
    }

    /// The players who should have answered, given those who did, and are not named.
    pub fn skipped(&self, asker: Player, replies: &[Reply]) -> Vec<Player> {
        let mut silent = self.silent(asker, replies);
        if self.first_show_ends() || replies.is_empty() {
            // Those beyond the last to answer were never reached.
            let seats: Vec<Player> = self.after(asker).collect();
            let reached = seats.iter().rposition(|player| !silent.contains(player)).unwrap_or(0);
            silent.retain(|player| seats[..reached].contains(player));
        }
        silent
    }
}

/// Tables are equal however their sizes were come by.
impl PartialEq for Seating {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.names == other.names
            && self.sizes == other.sizes
            && self.face_up == other.face_up
    }
}

impl Eq for Seating {}
