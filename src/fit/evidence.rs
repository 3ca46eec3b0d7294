//! What each player of some games chose, and what they knew when they did.

use crate::habits::history::{Cues, Deed, History, Turn};
use crate::habits::model::ROUNDS;
use crate::habits::model::{Progress, Role, Situation, Standing};
use crate::habits::trail::Trail;
use crate::{CardSet, Game, Player};

#[derive(Default)]
pub(super) struct Evidence {
    pub careers: Vec<Career>,
    /// Each choice of a card to show: by whether the asker had seen it and whether it is a room, how many
    /// cards there were, and which sort was shown.
    pub shows: Vec<([[f32; 2]; 2], [usize; 2])>,
}

/// One player in one game.
pub(super) struct Career {
    /// For each kind of card.
    pub kinds: Vec<(Role, Vec<Choice>)>,
    pub chances: Vec<Chance>,
    pub on_board: bool,
}

/// The naming of one card.
pub(super) struct Choice {
    pub situation: Situation,
    /// The card named comes first.
    pub cards: Vec<(Standing, Cues)>,
}

/// A turn on which the player may have won, as it looked `horizon` turns before.
pub(super) struct Chance {
    pub horizon: usize,
    pub progress: Progress,
    pub won: bool,
}

impl Evidence {
    /// A game that lacks a hand is passed over.
    pub fn add(&mut self, game: &Game) {
        let Some(history) = History::of(game) else { return };
        let Some(hands) = game.players().map(|player| game.hand(player)).collect::<Option<Vec<_>>>() else {
            return;
        };
        for player in game.players() {
            self.careers.push(career(&history, player, hands[player.index()]));
            self.add_shows(&history, player, &hands);
        }
    }

    fn add_shows(&mut self, history: &History, asker: Player, hands: &[CardSet]) {
        let mut seen = CardSet::EMPTY;
        for turn in history.turns.iter().filter(|turn| turn.mover == asker) {
            for show in &turn.shows {
                let Some(shown) = show.card else { continue };
                let sort = |card| [seen.contains(card), history.rooms.contains(card)].map(usize::from);
                let mut choices = [[0.0; 2]; 2];
                for [is_seen, is_room] in (turn.named & hands[show.shower.index()]).iter().map(sort) {
                    choices[is_seen][is_room] += 1.0;
                }
                self.shows.push((choices, sort(shown)));
                seen |= shown;
            }
        }
    }
}

fn career(history: &History, player: Player, hand: CardSet) -> Career {
    let kinds = history.parts.iter().map(|&(_, role)| (role, Vec::new())).collect();
    let mut career = Career { kinds, chances: Vec::new(), on_board: history.on_board };
    let own_turns = own_turns(history, player);
    let mut trail = Trail::new(history, player, hand);
    for (place, turn) in history.turns.iter().enumerate() {
        trail.move_to(place);
        let coming = own_turns.iter().filter(|&&(start, _)| start >= place);
        for (horizon, &(start, won)) in (1..=ROUNDS).zip(coming) {
            career.chances.push(Chance { horizon, progress: trail.progress(), won });
            if start == place {
                career.chances.push(Chance { horizon: 0, progress: trail.progress(), won });
            }
        }
        if turn.mover == player {
            add_choices(&mut career, &trail, turn);
            let mut shown = turn.shows.iter().map(|show| show.card.map_or(CardSet::EMPTY, CardSet::from));
            trail.see_answer(turn, &mut shown);
        }
    }
    career
}

/// Where each of the player's turns begins, and whether it won. An accusation is part of the turn that it ends.
fn own_turns(history: &History, player: Player) -> Vec<(usize, bool)> {
    let mut turns = Vec::new();
    let mut start = 0;
    for run in history
        .turns
        .chunk_by(|one, next| one.mover == next.mover && matches!(next.deed, Deed::Accusation { .. }))
    {
        if run[0].mover == player {
            turns.push((start, run.iter().any(|turn| turn.deed == Deed::Accusation { right: true })));
        }
        start += run.len();
    }
    turns
}

fn add_choices(career: &mut Career, trail: &Trail, turn: &Turn) {
    for pick in trail.picks(turn).filter(|_| !turn.named.is_empty()) {
        let mut cards = Vec::new();
        for (standing, alike) in pick.standings {
            for card in alike {
                let place = if turn.named.contains(card) { 0 } else { cards.len() };
                cards.insert(place, (standing, turn.cues[card.index()]));
            }
        }
        career.kinds[pick.part].1.push(Choice { situation: pick.situation, cards });
    }
}
