//! Asks for the set-up of a new game. Each answer is checked by reading the header so far.

use whodunit::{Game, Holder, Log, OddCards, Rules, printable};

use super::prompt::Prompt;
use crate::failure::Failure;
use crate::{games, screen};

fn read(header: &str) -> Result<Log, Failure> {
    Log::parse(header).map_err(Failure::typed)
}

/// The header of the new log; `None` if the user leaves.
pub fn ask(prompt: &mut Prompt) -> Result<Option<String>, Failure> {
    screen::print_plain(&format!("A new game. Tab completes names.\n\n{}\n", games::list()))?;
    prompt.offer(Rules::built_in_names());
    let Some(rules) = prompt
        .until("Which game? [clue] ", |name| games::rules(if name.is_empty() { "clue" } else { name }))?
    else {
        return Ok(None);
    };
    let game_line = format!("game: {}\n", rules.name().unwrap_or_default());
    // Until the face-up cards are known, a pile stands in for them.
    let face_up = rules.odd_cards() == OddCards::FaceUp;
    let seat = |players: &str| {
        read(&format!(
            "{game_line}players: {}\n{}",
            printable(players),
            if face_up { "odd cards: face down" } else { "" }
        ))
    };
    prompt.offer([""; 0]);
    let Some(mut log) = prompt.until("Players, in the order of play, with commas: ", seat)? else {
        return Ok(None);
    };
    if !log.notes().is_empty() {
        let sizes: Vec<String> =
            log.game().players().map(|player| log.game().size(player).to_string()).collect();
        let question = format!("How many cards has each? [{}] ", sizes.join(" "));
        let resize = |typed: &str| {
            seat(&with_sizes(log.game(), if typed.is_empty() { sizes.join(" ") } else { typed.into() })?)
        };
        let Some(resized) = prompt.until(&question, resize)? else { return Ok(None) };
        log = resized;
    }
    let cards = rules.deck().names(rules.deck().cards());
    if face_up {
        let (odd, header) = (log.game().size(Holder::Pile), log.text().replace("odd cards: face down", ""));
        prompt.offer(cards.iter().copied());
        let lay = |typed: &str| {
            let count = rules.deck().parse_cards(typed).map_err(Failure::typed)?.len();
            if count == odd {
                read(&format!("{header}face up: {typed}"))
            } else {
                Err(Failure::bad(format!("that is {count}, not {odd}")))
            }
        };
        let laid = if odd == 0 {
            Some(read(&header)?)
        } else {
            prompt.until(&format!("The face-up cards ({odd}): "), lay)?
        };
        let Some(laid) = laid else { return Ok(None) };
        log = laid;
    }
    let game = log.game();
    prompt.offer(game.players().map(|player| game.name(player)));
    let who = |typed: &str| {
        (!typed.is_empty()).then(|| game.parse_player(typed).map_err(Failure::typed)).transpose()
    };
    let Some(me) = prompt.until("Who are you? [a spectator] ", who)? else { return Ok(None) };
    let Some(me) = me else { return Ok(Some(game.to_string())) };
    prompt.offer(cards);
    let hold = |typed: &str| read(&format!("{game}me: {}\nhand: {}", game.name(me), printable(typed)));
    Ok(prompt.until(&format!("Your {} cards: ", game.size(me)), hold)?.map(|log| log.game().to_string()))
}

fn with_sizes(game: &Game, typed: String) -> Result<String, Failure> {
    let sizes: Vec<&str> = typed.split([' ', ',']).filter(|size| !size.is_empty()).collect();
    if sizes.len() != game.players().len() {
        return Err(Failure::bad(format!("expected {} numbers, one for each player", game.players().len())));
    }
    Ok(game
        .players()
        .zip(sizes)
        .map(|(player, size)| format!("{} ({size})", game.name(player)))
        .collect::<Vec<_>>()
        .join(", "))
}
