//! Asks for the set-up of a new game. Each answer is checked by reading the header so far.

use whodunit::unstable::check_owner;
use whodunit::{Game, Holder, Log, OddCards, Player, Rules, printable};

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
    let game_named = |name: &str| games::built_in(if name.is_empty() { "clue" } else { name });
    let Some(rules) = prompt.until("Which game? [clue] ", game_named)? else { return Ok(None) };
    let cards = rules.deck().names(rules.deck().cards());
    let Some(log) = table(prompt, &rules, &cards)? else { return Ok(None) };
    let game = log.game();
    prompt.offer(game.players().map(|player| game.name(player)));
    let who = |typed: &str| {
        let me = (!typed.is_empty()).then(|| game.parse_player(typed)).transpose().map_err(Failure::typed)?;
        check_owner(game, me).map_err(Failure::typed)?;
        Ok(me)
    };
    let Some(me) = prompt.until("Who are you? [a spectator] ", who)? else { return Ok(None) };
    let Some(me) = me else { return Ok(Some(game.to_string())) };
    prompt.offer(cards);
    let hold = |typed: &str| read(&format!("{game}me: {}\nhand: {}", game.name(me), printable(typed)));
    let sizes: Vec<String> = game.size_range(me).map(|size| size.to_string()).collect();
    Ok(prompt.until(&format!("Your {} cards: ", sizes.join(" or ")), hold)?.map(|log| log.game().to_string()))
}

/// Asks who plays, with how many cards, and what becomes of the rest.
fn table(prompt: &mut Prompt, rules: &Rules, cards: &[&str]) -> Result<Option<Log>, Failure> {
    let header = |players: &str| format!("game: {}\nplayers: {players}\n", rules.name().unwrap_or_default());
    // Until the face-up cards are known, a pile stands in for them.
    let face_up = rules.odd_cards() == OddCards::FaceUp;
    let seat = |players: &str| {
        // This refuses a `#` in a name, which the header would take as a remark.
        rules.template(players).map_err(Failure::typed)?;
        read(&(header(&printable(players)) + if face_up { "odd cards: face down" } else { "" }))
    };
    prompt.offer([""; 0]);
    let Some(mut log) = prompt.until("Players, in the order of play, with commas: ", seat)? else {
        return Ok(None);
    };
    // Two players often put some cards aside.
    if !log.notes().is_empty() || log.game().players().len() == 2 {
        let game = log.game();
        let dealt: Vec<String> = sizes(game).into_iter().map(size_word).collect();
        let question = format!("How many cards has each? Type ? if nobody noted it. [{}] ", dealt.join(" "));
        let resize = |typed: &str| {
            let sizes = if typed.is_empty() { sizes(game) } else { typed_sizes(game, typed)? };
            read(&format!("{}face down: {}", header(&players(game, &sizes)), undealt(game, &sizes)?))
        };
        let Some(resized) = prompt.until(&question, resize)? else { return Ok(None) };
        log = resized;
    }
    let game = log.game();
    let left = game.size(Holder::Pile);
    if left == 0 {
        return Ok(Some(log));
    }
    let players = players(game, &sizes(game));
    let lay = |typed: &str| {
        if typed.is_empty() && !face_up {
            return Ok(log.clone());
        }
        match rules.deck().parse_cards(typed).map_err(Failure::typed)?.len() {
            count if count == left => read(&format!("{}face up: {typed}", header(&players))),
            count => Err(Failure::bad(format!("that is {count}, not {left}"))),
        }
    };
    prompt.offer(cards.iter().copied());
    let usual = if face_up { "" } else { "[they are face down] " };
    prompt.until(&format!("The face-up cards ({left}): {usual}"), lay)
}

/// A hand's size, if it was noted.
type Size = Option<u32>;

fn size_word(size: Size) -> String {
    size.map_or("?".into(), |size| size.to_string())
}

fn sizes(game: &Game) -> Vec<Size> {
    game.players().map(|player| (game.size_range(player).count() == 1).then(|| game.size(player))).collect()
}

/// A single `?` goes for all.
fn typed_sizes(game: &Game, typed: &str) -> Result<Vec<Size>, Failure> {
    let count = game.players().len();
    if typed == "?" {
        return Ok(vec![None; count]);
    }
    let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
    let size = |word: &str| {
        if word == "?" { Some(None) } else { word.parse::<u8>().ok().map(|size| Some(size.into())) }
    };
    let sizes = words.map(size).collect::<Option<Vec<Size>>>().filter(|sizes| sizes.len() == count);
    sizes.ok_or_else(|| {
        Failure::bad(format!("expected {count} numbers or question marks, one for each player"))
    })
}

fn undealt(game: &Game, sizes: &[Size]) -> Result<u32, Failure> {
    let most = game.deck().cards().len() - game.size(Holder::Envelope);
    let left = most.checked_sub(sizes.iter().flatten().sum());
    let left = left.ok_or_else(|| Failure::bad(format!("there are only {most} cards to deal")))?;
    Ok(if sizes.contains(&None) { game.size(Holder::Pile).min(left) } else { left })
}

/// The value of a `players:` line with these hand sizes.
fn players(game: &Game, sizes: &[Size]) -> String {
    let seat = |(player, &size): (Player, &Size)| format!("{} ({})", game.name(player), size_word(size));
    game.players().zip(sizes).map(seat).collect::<Vec<_>>().join(", ")
}
