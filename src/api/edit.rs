//! Edits of a log, as plain data.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::happening::HappeningData;
use super::setup::SetupData;
use crate::game::PlayerSet;
use crate::log::owner::check_owner;
use crate::log::{Place, with_line};
use crate::rejection::Rejection;
use crate::words::Failure;
use crate::{Budget, Log, Player};

const MOST_EDITS: usize = 1000;

/// One change. Its turns and lines are counted in the log as the edits before it left it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Edit {
    /// Adds a turn, or another entry, at the end.
    Add {
        entry: HappeningData,
    },
    Insert {
        before: PlaceData,
        entry: HappeningData,
    },
    /// Without `before`, to the end.
    Move {
        from: PlaceData,
        before: Option<PlaceData>,
    },
    Replace {
        at: PlaceData,
        entry: HappeningData,
    },
    Delete {
        at: PlaceData,
    },
    /// Gives new names by the old ones, all at once.
    Rename {
        names: BTreeMap<String, String>,
    },
    /// Turns, sizes and hands stay with their players.
    Reseat {
        order: Vec<String>,
    },
    /// Changes any of the hand sizes, the hands and the undealt cards, all at once. A null size or hand is
    /// unknown.
    Resize(Resizing),
    /// Gives a player's whole hand, or with null takes it out of the log.
    SetHand {
        player: String,
        cards: Option<Vec<String>>,
    },
    /// Says whose notepad it is; with null, a spectator's.
    SetMe {
        player: Option<String>,
    },
    /// Gives each player's pawn in seat order, which switches the board on. None switch it off.
    SetPawns {
        pawns: Vec<String>,
    },
    /// Puts text on one line, such as a repair's. It can mend a log that cannot be read.
    SetLine {
        line: usize,
        text: String,
    },
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct Resizing {
    sizes: BTreeMap<String, Option<u32>>,
    hands: BTreeMap<String, Option<Vec<String>>>,
    face_up: Option<Vec<String>>,
    face_down: Option<u32>,
}

/// A turn by its number, or the turn or other entry that a line is part of.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = r#"expected a place, such as {"turn": 8} or {"line": 14}"#)]
pub(super) enum PlaceData {
    Turn { turn: usize },
    Line { line: usize },
}

impl From<PlaceData> for Place {
    fn from(place: PlaceData) -> Self {
        match place {
            PlaceData::Turn { turn } => Self::Turn(turn),
            PlaceData::Line { line } => Self::Line(line),
        }
    }
}

/// The log after all of `edits`, in order.
pub(super) fn edited(mut text: String, edits: Vec<Value>, budget: &Budget) -> Result<Log, Rejection> {
    let count = edits.len();
    if count > MOST_EDITS {
        return Err(Failure::TooManyEdits { most: MOST_EDITS }.into());
    }
    for (place, edit) in edits.into_iter().enumerate() {
        budget.report_step(place, count)?;
        let applied = Edit::read(edit).and_then(|edit| edit.apply(&text, budget));
        text = applied.map_err(|rejection| Rejection::InEdit(place, Box::new(rejection)))?;
    }
    Ok(Log::parse(&text)?)
}

impl Edit {
    fn read(edit: Value) -> Result<Self, Rejection> {
        serde_json::from_value(edit).map_err(|error| Failure::BadRequest { detail: error.to_string() }.into())
    }

    fn apply(self, text: &str, budget: &Budget) -> Result<String, Rejection> {
        let read = || Log::parse(text);
        let log = match self {
            Self::SetLine { line, text: content } => return Ok(with_line(text, line, &content)?),
            Self::Add { entry } => inserted(&read()?, None, &entry),
            Self::Insert { before, entry } => inserted(&read()?, Some(before.into()), &entry),
            Self::Move { from, before } => read()?.with_moved(from.into(), before.map(Place::from)),
            Self::Replace { at, entry } => replaced(read()?, at.into(), &entry),
            Self::Delete { at } => read()?.with_replaced(at.into(), &[]),
            Self::Rename { names } => {
                let log = read()?;
                let names = names_by_seat(&log, names)?;
                check_owner(&log.game().renamed(&names)?, log.game().me())?;
                log.with_names(&names, budget)
            }
            Self::Reseat { order } => reseated(&read()?, &order),
            Self::Resize(resizing) => resizing.apply(&read()?),
            Self::SetHand { player, cards } => {
                Resizing { hands: [(player, cards)].into(), ..Resizing::default() }.apply(&read()?)
            }
            Self::SetPawns { pawns } => with_pawns(&read()?, &pawns),
            Self::SetMe { player } => {
                let log = read()?;
                let me = player.map(|name| log.game().parse_player(&name)).transpose()?;
                check_owner(log.game(), me)?;
                log.with_me(me, budget)
            }
        };
        Ok(log?.text().to_owned())
    }
}

fn inserted(log: &Log, before: Option<Place>, happening: &HappeningData) -> Result<Log, Rejection> {
    log.with_inserted(before, &happening.entries(log.game())?)
}

fn replaced(log: Log, at: Place, happening: &HappeningData) -> Result<Log, Rejection> {
    let game = log.game();
    let entries = happening.entries(game)?;
    // A turn can be typed on more lines than its data would be written on.
    if let Some(present) = HappeningData::of(game, &log.entries_at(at)?)
        && present.entries(game)? == entries
    {
        return Ok(log);
    }
    log.with_replaced(at, &entries)
}

fn names_by_seat(log: &Log, new_by_old: BTreeMap<String, String>) -> Result<Vec<String>, Rejection> {
    let game = log.game();
    let mut names: Vec<String> = game.players().map(|player| game.name(player).into()).collect();
    for (old, new) in new_by_old {
        names[game.parse_player(&old)?.index()] = new;
    }
    Ok(names)
}

fn reseated(log: &Log, order: &[String]) -> Result<Log, Rejection> {
    let game = log.game();
    let order: Vec<Player> = order.iter().map(|name| game.parse_player(name)).collect::<Result<_, _>>()?;
    let named: PlayerSet = order.iter().copied().collect();
    if order.len() != game.players().len() || named.len() != order.len() {
        let players = game.players().map(|player| game.name(player).into()).collect();
        return Err(Failure::NotEveryPlayer { players }.into());
    }
    let mut setup = SetupData::of(game);
    setup.players = order.iter().map(|player| setup.players[player.index()].clone()).collect();
    log.with_setup(&setup.start_under(game.rules().clone())?)
}

fn with_pawns(log: &Log, pawns: &[String]) -> Result<Log, Rejection> {
    let mut setup = SetupData::of(log.game());
    if pawns.len() > setup.players.len() {
        return Err(Failure::BadRequest { detail: "there are more pawns than players".into() }.into());
    }
    for (place, seat) in setup.players.iter_mut().enumerate() {
        seat.pawn = pawns.get(place).cloned();
    }
    log.with_setup(&setup.start_under(log.game().rules().clone())?)
}

impl Resizing {
    fn apply(self, log: &Log) -> Result<Log, Rejection> {
        let game = log.game();
        let mut setup = SetupData::of(game);
        for (name, size) in self.sizes {
            let seat = &mut setup.players[game.parse_player(&name)?.index()];
            seat.size = size;
            seat.size_unknown = size.is_none();
        }
        for (name, hand) in self.hands {
            setup.players[game.parse_player(&name)?.index()].hand = hand;
        }
        setup.face_up = self.face_up.or(setup.face_up);
        setup.face_down = self.face_down.or(setup.face_down);
        log.with_setup(&setup.start_under(game.rules().clone())?)
    }
}
