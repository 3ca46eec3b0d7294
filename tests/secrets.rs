//! Nothing that a viewpoint did not see reaches any answer.

mod common;

use common::program::run;
use common::{Dice, send, simulated};
use serde_json::json;
use whodunit::{CardSet, Event, Game, Holder, Player, Reply, Rules};

/// The game with other cards wherever `viewer` saw none. They need not be true.
fn with_other_secrets(game: &Game, viewer: Option<Player>, dice: &mut Dice) -> String {
    let is_seen = |one: Player, other: Holder| viewer == Some(one) || viewer.map(Holder::from) == Some(other);
    let mut twin = game.clone();
    for (id, event) in game.events() {
        let mut event = event.clone();
        match &mut event {
            Event::Suggests { asker, cards, replies } => {
                for reply in replies {
                    if let Reply::Shows(shower, card) = reply
                        && !is_seen(*asker, (*shower).into())
                    {
                        *card = (dice.below(4) > 0).then(|| dice.pick(*cards));
                    }
                }
            }
            Event::Shows { holder, viewer, cards } if !is_seen(*viewer, *holder) => {
                *cards = dice.shuffled(game.deck().cards()).into_iter().take(cards.len() as usize).collect();
            }
            _ => continue,
        }
        twin.replace(id, event).unwrap();
    }

    let rivals = || game.players().filter(|&player| Some(player) != viewer);
    let theirs: CardSet = rivals().map(|rival| game.hand(rival).unwrap()).collect();
    let mut stock = dice.shuffled(theirs).into_iter();
    let mut lines: Vec<String> = twin.to_string().lines().map(String::from).collect();
    for rival in rivals() {
        let opening = format!("hand {}: ", game.name(rival));
        let hand: CardSet = stock.by_ref().take(game.hand(rival).unwrap().len() as usize).collect();
        let line = lines.iter_mut().find(|line| line.starts_with(&opening)).unwrap();
        *line = opening + &game.deck().names(hand).join(", ");
    }
    lines.join("\n")
}

#[test]
fn no_answer_changes_with_what_its_viewpoint_did_not_see() {
    let mut without_a_deal = 0;
    for (seed, name) in (0..).zip(Rules::built_in_names().flat_map(|name| [name; 4])) {
        let dice = &mut Dice::new(seed);
        let seats = 4.min(*Rules::built_in(name).unwrap().seats().end());
        let mut game = simulated(name, seats, seed).record;
        while game.events().len() > 14 {
            game.pop();
        }
        let (card, holder) = (dice.pick(game.deck().cards()), dice.pick(game.players()));
        if seed % 4 >= 2 {
            // Everyone hears that one player has a card, and that the envelope does.
            game.push(Event::has(holder, card)).unwrap();
            game.push(Event::has(Holder::Envelope, card)).unwrap();
        }
        let viewer = (seed % 2 == 0).then(|| dice.pick(game.players()));
        let twins = [game.to_string(), with_other_secrets(&game, viewer, dice)];
        assert_ne!(twins[0], twins[1]);

        let viewer = viewer.map_or("public", |viewer| game.name(viewer));
        let (card, holder) = (game.deck().name(card), game.name(holder));
        for mut request in [
            json!({"command": "solve"}),
            json!({"command": "why", "card": card, "holder": holder}),
            json!({"command": "why"}),
            json!({"command": "why", "card": card}),
            json!({"command": "advise", "top": 1}),
        ] {
            request["as"] = viewer.into();
            let [one, other] = twins.clone().map(|log| {
                request["log"] = log.into();
                send(request.clone())
            });
            assert_eq!(one, other, "{request}");
            without_a_deal += usize::from(one["deals"] == "0");
        }
        for command in ["solve", "why", "advise --top 1"] {
            let [one, other] = twins.clone().map(|log| run(&format!("{command} --as {viewer} -"), log));
            assert_eq!((one.code, one.out, one.err), (other.code, other.out, other.err));
        }
    }
    assert!(without_a_deal > 30, "{without_a_deal}");
}

#[test]
fn neither_a_remark_nor_a_way_of_typing_gives_a_card_away() {
    let log = |secret: &str, showing: &str, slip: &str| {
        format!(
            "The night of the {secret}\ngame: clue\nplayers: Ann, Bob, Cy # {secret}\nme: Ann\n\
             hand: Mustard, White, Knife, Pipe, Kitchen, Study\nhand Bob: Plum, Green, Wrench, Revolver, Lounge, Library\n\
             I suggest Scarlet, Rope, Hall # it was #1, {secret}\nCy {showing}\n\
             Cy has none of Scarlet\nAnn silently accuses Peacock, Rope, {secret}: wrong\n{slip}"
        )
    };
    for slip in ["", "Cy has none of Rope, Hall"] {
        let twins = [log("Hall", "shows Hall", slip), log("Ballroom", "showed me the rope", slip)];
        for command in ["why --as public - Scarlet Bob", "why --as Bob - Rope Cy", "solve --as Bob -"] {
            let [one, other] = twins.clone().map(|log| run(command, log));
            assert_eq!(one.code, i32::from(!slip.is_empty()), "{}", one.err);
            assert_eq!((one.out, one.err), (other.out, other.err));
        }
    }
}
