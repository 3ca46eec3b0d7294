//! A game's set-up as plain data: what `table` reports and `start` takes.

use serde::{Deserialize, Serialize};

use super::house_rules::HouseRules;
use super::values::is_default;
use crate::rejection::Rejection;
use crate::words::Fix;
use crate::{Card, CardSet, Deck, Game, Holder, Player, Problem, ReadError, Rules, Setup, SetupError};

/// Everything that is settled before the first turn.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct SetupData {
    /// The name of a built-in game, or header lines that define a game.
    pub game: String,
    /// In the order of play.
    pub players: Vec<SeatData>,
    /// Whose notepad it is.
    me: Option<String>,
    /// Without this and `face_down`, the rules say what becomes of odd cards.
    pub face_up: Option<Vec<String>>,
    pub face_down: Option<u32>,
    /// In place of what `game` says of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house_rules: Option<HouseRules>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct SeatData {
    name: String,
    /// Without it, a share of the cards that are left, dealt from the first player on.
    pub size: Option<u32>,
    /// Nobody noted the size. All without a `size` then share what is left, and any may have the odd cards.
    #[serde(default, skip_serializing_if = "is_default")]
    pub size_unknown: bool,
    pub hand: Option<Vec<String>>,
    /// For every player, or for none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pawn: Option<String>,
}

pub(super) fn card_named(deck: &Deck, name: &str) -> Result<Card, ReadError> {
    deck.card(name).map_or_else(|| deck.parse_card(name), Ok)
}

/// The cards of a list of names, each of which may also be a group or a question card.
pub(super) fn cards_named(deck: &Deck, names: &[String]) -> Result<CardSet, ReadError> {
    let mut cards = CardSet::EMPTY;
    for name in names {
        cards |= match deck.card(name) {
            Some(card) => card.into(),
            None => deck.parse_cards(name)?,
        };
    }
    Ok(cards)
}

impl SetupData {
    pub fn of(game: &Game) -> Self {
        let rules = game.rules();
        let header = rules.header_lines();
        let pawns = &game.seating().pawns;
        let seat = |player: Player| SeatData {
            name: game.name(player).into(),
            size: game.noted_size(player),
            size_unknown: game.noted_size(player).is_none(),
            pawn: pawns.get(player.index()).map(|&pawn| game.deck().name(pawn).into()),
            hand: game.hand(player).map(|hand| game.deck().owned_names(hand)),
        };
        Self {
            game: rules.name().filter(|_| header.len() == 1).map_or(header.join("\n"), String::from),
            players: game.players().map(seat).collect(),
            me: game.me().map(|me| game.name(me).into()),
            face_up: Some(game.deck().owned_names(game.face_up())),
            face_down: Some(game.size(Holder::Pile)),
            house_rules: None,
        }
    }

    /// The game before its first turn, under `rules` whatever `game` says.
    pub fn start_under(&self, rules: Rules) -> Result<Game, Rejection> {
        let pawns =
            self.players.iter().flat_map(|seat| &seat.pawn).map(|pawn| card_named(rules.deck(), pawn));
        let mut setup = Setup::new(rules.clone()).pawns(pawns.collect::<Result<_, _>>()?);
        let mut hands = Vec::new();
        for seat in &self.players {
            let hand = seat.hand.as_ref().map(|names| cards_named(rules.deck(), names)).transpose()?;
            setup = match seat.size {
                Some(size) => setup.player_with(&seat.name, size),
                None if seat.size_unknown => setup.player_of_unknown_size(&seat.name),
                None => setup.players([&seat.name]),
            };
            hands.push(hand);
        }
        if let Some(names) = &self.face_up {
            setup = setup.face_up(cards_named(rules.deck(), names)?);
        }
        if let Some(count) = self.face_down {
            setup = setup.face_down(count);
        }
        let mut game = setup.start()?;
        if let Some(me) = &self.me {
            game.set_me(game.parse_player(me)?)?;
        }
        for (player, hand) in game.players().zip(hands) {
            if let Some(hand) = hand {
                give_hand(&mut game, player, hand)?;
            }
        }
        Ok(game)
    }
}

fn give_hand(game: &mut Game, player: Player, hand: CardSet) -> Result<(), Rejection> {
    match game.set_hand(player, hand) {
        Err(error @ SetupError::HandSize { .. }) if game.seating().sizes_assumed => {
            Err(ReadError::from(Problem::new(error).help(Fix::GiveSizes)).into())
        }
        given => Ok(given?),
    }
}
