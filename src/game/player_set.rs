//! A set of players.

use crate::Player;

/// Some of a table's players, a bit for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayerSet(u16);

impl PlayerSet {
    pub fn contains(self, player: Player) -> bool {
        self.0 >> player.index() & 1 == 1
    }

    pub fn insert(&mut self, player: Player) {
        self.0 |= 1 << player.index();
    }

    pub fn remove(&mut self, player: Player) {
        self.0 &= !(1 << player.index());
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Player> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        let mut set = Self::default();
        for player in players {
            set.insert(player);
        }
        set
    }
}
