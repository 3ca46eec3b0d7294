//! What the player is told of a game against bots: the table, their choices, and the end.

use whodunit::api::{Awaited, QuestionForm, Scene};
use whodunit::unstable::Course;
use whodunit::{Game, Player};

use crate::screen::style::{STRONG, painted_lines, wrapped};

/// More subjects than this are not listed.
const MOST_LISTED: usize = 16;

pub fn table(game: &Game) -> String {
    let me = game.me();
    let seat = |player: Player| {
        let you = if Some(player) == me { "you, " } else { "" };
        format!("{} ({you}{} cards)", game.name(player), game.size(player))
    };
    let hand = me.and_then(|me| game.hand(me)).unwrap_or_default();
    let mut text = wrapped("Players: ", &game.players().map(seat).collect::<Vec<_>>().join(", "));
    text += &wrapped("You hold: ", &game.deck().names(hand).join(", "));
    if !game.face_up().is_empty() {
        text += &wrapped("Face up: ", &game.deck().names(game.face_up()).join(", "));
    }
    text
}

/// What can be typed now.
pub fn choices(game: &Game, scene: &Scene) -> String {
    let course = Course::of(game);
    let heading = |text: &str| painted_lines(STRONG, "", text);
    if let Some(show) = &scene.show {
        let asked = heading(&format!("{} suggests {}.", show.asker, show.cards.join(", ")));
        return asked
            + &match show.choices.as_slice() {
                [card] => wrapped("", &format!("Press Enter to show {card}.")),
                cards => wrapped("", &format!("Type the card to show: {}.", cards.join(" or "))),
            };
    }
    match scene.awaits {
        Awaited::Turn => heading(&turn_heading(game, scene)) + &turn_choices(scene),
        Awaited::Accusation => heading("You can ask no more, so it is time to guess.") + "  accuse CARDS\n",
        _ => {
            let next = course.next_player().filter(|&next| Some(next) != game.me());
            let whose = next.map_or("your".into(), |next| format!("{}'s", game.name(next)));
            let other = match game.me() {
                _ if scene.may_accuse => ", or `accuse`",
                Some(me) if !course.can_win(me) => ", or `give up` to see the hands, since you cannot win",
                _ => "",
            };
            wrapped("", &format!("Press Enter for {whose} turn{other}."))
        }
    }
}

fn turn_heading(game: &Game, scene: &Scene) -> String {
    let room =
        game.me().and_then(|me| scene.pawns.get(game.name(me))).filter(|at| game.deck().card(at).is_some());
    match (scene.roll, room) {
        (Some(roll), _) => format!("You rolled {roll}."),
        (None, Some(room)) => format!("It is your turn. Your pawn is in the {room}."),
        (None, None) => "It is your turn.".into(),
    }
}

fn turn_choices(scene: &Scene) -> String {
    let line = |command: &str, detail: &str| {
        wrapped(&format!("  {command:<20} "), detail).trim_end().to_owned() + "\n"
    };
    let mut text = String::new();
    if scene.may_roll {
        text += &line("roll", &format!("steps to go: {}", distances(scene, |_| true)));
    }
    for form in scene.asking.iter().filter(|form| !form.last) {
        let command = match form.kind.as_str() {
            "suggest" => "suggest CARDS",
            "poll" => "ask everyone about",
            _ => "ask PLAYER about",
        };
        text += &line(command, &subjects(form, scene));
    }
    if !scene.toward.is_empty() {
        text +=
            &line("walk ROOM", &distances(scene, |room| scene.toward.iter().any(|toward| toward == room)));
    }
    if scene.may_swap {
        text += &line("swap", "all your questions, in place of asking");
    }
    if scene.asking.iter().any(|form| form.last) {
        text += &line("last PLAYER about", "anything at all, and then accuse");
    }
    if scene.may_accuse {
        text += &line("accuse CARDS", "");
    }
    text
}

/// The nearest room first.
fn distances(scene: &Scene, is_wanted: impl Fn(&str) -> bool) -> String {
    let mut rooms: Vec<(&str, &u32)> = scene.steps.iter().filter(|(room, _)| is_wanted(room)).collect();
    rooms.sort_by_key(|&(_, steps)| steps);
    rooms.iter().map(|(room, steps)| format!("{room} {steps}")).collect::<Vec<_>>().join(", ")
}

fn subjects(form: &QuestionForm, scene: &Scene) -> String {
    let names: Vec<&str> = form.subjects.iter().map(|(name, _)| name).collect();
    match names.len() {
        0 if !scene.rooms.is_empty() => format!("in the {}", scene.rooms.join(" or ")),
        0 => {
            let parts = form.parts.iter().map(|part| format!("{} {}", part.count, part.name.to_lowercase()));
            parts.collect::<Vec<_>>().join(", ")
        }
        count if count > MOST_LISTED => format!("{}, and so on", names[..MOST_LISTED].join(" / ")),
        _ => names.join(" / "),
    }
}

/// Who won, and every hand.
pub fn ending(game: &Game, envelope: &[String]) -> String {
    let course = Course::of(game);
    let result = match course.winner() {
        winner if winner == game.me() => "You win!".into(),
        Some(winner) => format!("{} wins.", game.name(winner)),
        None if game.me().is_some_and(|me| course.has_accused_wrongly(me)) => "You guessed wrong.".into(),
        None if course.next_player().is_some() => "You gave up.".into(),
        None => "Nobody wins.".into(),
    };
    let hand = |player| {
        let cards = game.deck().names(game.hand(player).unwrap_or_default());
        wrapped(&format!("  {}: ", game.name(player)), &cards.join(", "))
    };
    let result = painted_lines(STRONG, "", &format!("{result} The envelope had {}.", envelope.join(", ")));
    format!("\n{result}{}\n", game.players().map(hand).collect::<String>())
}
