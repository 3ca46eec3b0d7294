//! Reads the `me:` and `hand:` lines, which need the players to be seated.

use super::card_list::CardReader;
use super::header::{Header, HeaderLine, Key};
use super::names::NameReader;
use crate::text::{OrReport, Problem};
use crate::words::{Fix, HeaderCause};
use crate::{Game, Player, SetupError};

/// Unless `sizes_known`, the game is a stand-in, so the hands are read but not given to it.
pub(super) fn read(header: &Header, game: &mut Game, sizes_known: bool, problems: &mut Vec<Problem>) {
    if let Some(me_line) = header.get(Key::Me) {
        read_me(me_line, game).or_report(problems);
    }
    for hand_line in header.all(Key::Hand) {
        read_hand(header, hand_line, game, sizes_known).or_report(problems);
    }
}

fn read_me(me_line: &HeaderLine, game: &mut Game) -> Result<(), Problem> {
    let me = NameReader { game, line: me_line.line }.player(me_line.value())?;
    game.set_me(me).map_err(|error| me_line.problem(error))
}

fn read_hand(
    header: &Header,
    hand_line: &HeaderLine,
    game: &mut Game,
    sizes_known: bool,
) -> Result<(), Problem> {
    let line = hand_line.line;
    let reader = CardReader::new(game.deck(), line);
    let player = match (hand_line.subject(), game.me()) {
        ([], Some(me)) => me,
        // The `me:` line has its own problem.
        ([], None) if header.has(Key::Me) => {
            reader.read_or_none(hand_line.value(), |_| true)?;
            return Ok(());
        }
        ([], None) => {
            return Err(hand_line.key_problem(HeaderCause::HandWithoutOwner).help(Fix::AddMeForHand));
        }
        (name, _) => NameReader { game, line }.player(name)?,
    };
    let cards =
        reader.read_or_none(hand_line.value(), |cards| game.size_range(player).contains(&cards.len()))?;
    if game.hand(player).is_some() {
        let cause = HeaderCause::HandTwice { player: game.name(player).into() };
        return Err(hand_line.key_problem(cause).help(Fix::KeepOne));
    }
    if sizes_known && let Err(error) = game.set_hand(player, cards) {
        let fix = hand_fix(game, player, &error);
        return Err(hand_line.problem(error).help(fix));
    }
    Ok(())
}

fn hand_fix(game: &Game, player: Player, error: &SetupError) -> Fix {
    match *error {
        SetupError::HandSize { found, .. } if game.seating().sizes_assumed => {
            Fix::StateHandSize { player: game.name(player).into(), size: found }
        }
        SetupError::HandSize { .. } | SetupError::HandSizeAmong { .. } => Fix::ListWholeHand,
        _ => Fix::CheckHands,
    }
}
