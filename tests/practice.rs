//! Games against bots, through the messages that a front end sends.

mod common;

use base64::prelude::{BASE64_STANDARD, Engine};
use common::{Dice, example, game, send};
use serde_json::{Value, json};
use whodunit::{Game, Rules};

fn start(game: &str, bots: &str, seed: u64, players: Option<usize>) -> Value {
    send(
        json!({"command": "practice_start", "game": game, "table": {"bots": bots, "seed": seed, "players": players}}),
    )
}

fn play(scene: &Value, chosen: &Value) -> Value {
    send(json!({"command": "practice_move", "sealed": scene["sealed"], "move": chosen}))
}

fn seen(scene: &Value) -> Game {
    game(scene["log"].as_str().unwrap_or_else(|| panic!("{scene}")))
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}

fn cards_of(parts: &Value, dice: &mut Dice) -> Value {
    let mut some = |part: Value| {
        dice.shuffled(list(&part["cards"])).into_iter().take(part["count"].as_u64().unwrap() as usize)
    };
    list(parts).into_iter().flat_map(&mut some).collect()
}

/// One of the moves that the scene offers.
fn any_move(scene: &Value, dice: &mut Dice) -> Value {
    let table = send(json!({"command": "table", "log": scene["log"]}));
    let mut moves = Vec::new();
    for form in list(&scene["asking"])
        .into_iter()
        .filter(|form| form["last"] == false || dice.below(20) == 0)
        .collect::<Vec<_>>()
    {
        let subjects = form["subjects"].as_object().unwrap();
        let cards = if subjects.is_empty() {
            cards_of(&form["parts"], dice)
        } else {
            dice.pick(subjects.values()).clone()
        };
        let rival = dice.pick(list(&table["players"]).into_iter().filter(|seat| seat["name"] != table["me"]));
        let asked = matches!(form["kind"].as_str(), Some("count" | "look")).then(|| rival["name"].clone());
        moves.push(json!({"kind": "ask", "cards": cards, "asked": asked, "last": form["last"]}));
    }
    moves.extend((scene["may_roll"] == true).then(|| json!({"kind": "roll"})));
    moves.extend((scene["may_swap"] == true).then(|| json!({"kind": "swap"})));
    moves.extend(list(&scene["toward"]).first().map(|room| json!({"kind": "walk", "toward": room})));
    let accusation = json!({"kind": "accuse", "cards": cards_of(&table["envelope"], dice)});
    match scene["awaits"].as_str().unwrap() {
        _ if scene["may_accuse"] == true && dice.below(60) == 0 => accusation,
        "accusation" => accusation,
        "watch" => json!({"kind": "watch"}),
        "show" => json!({"kind": "show", "card": dice.pick(list(&scene["show"]["choices"]))}),
        _ => dice.pick(moves),
    }
}

/// Every scene of a game, to its end.
fn played_out(first: Value, seed: u64) -> Vec<Value> {
    let mut dice = Dice::new(seed);
    let mut scenes = vec![first];
    while let Some(scene) = scenes.last().filter(|scene| scene["awaits"] != "nothing") {
        let chosen = any_move(scene, &mut dice);
        let next = play(scene, &chosen);
        assert!(next["error"].is_null(), "{chosen}: {next}\n{scene}");
        scenes.push(next);
    }
    scenes
}

fn turns(scene: &Value) -> u64 {
    send(json!({"command": "table", "log": scene["log"]}))["course"]["turns"].as_u64().unwrap()
}

#[test]
fn every_game_is_played_to_its_end_a_turn_at_a_time_and_shows_only_what_the_seat_saw() {
    let own =
        [example("own-deck"), example("own-board"), "game: clue\non offer: 3\nanswering: both sides".into()];
    let tables = Rules::built_in_names().map(String::from).chain(own).map(|game| (game, None));
    let tables = tables.chain([("clue".into(), Some(2)), ("sherlock-13".into(), Some(2))]);
    for (seed, (name, players)) in (0..).zip(tables) {
        let bots = ["careful", "clever", "beginner", "expert"][seed as usize % 4];
        let scenes = played_out(start(&name, bots, seed, players), seed);
        let (last, earlier) = scenes.split_last().unwrap();
        let whole = seen(last);
        let envelope = whole.deck().parse_cards(
            &list(&last["envelope"]).iter().flat_map(Value::as_str).collect::<Vec<_>>().join(", "),
        );
        assert!(
            whole
                .players()
                .all(|player| (whole.hand(player).unwrap() & envelope.clone().unwrap()).is_empty())
        );
        assert!(whole.odds().unwrap().is_some());
        let own_view = whole.seen_by(whole.me().unwrap()).to_string();
        for scene in earlier {
            assert!(own_view.starts_with(scene["log"].as_str().unwrap()), "{scene}");
            assert!(scene["envelope"].is_null());
        }
        assert!(scenes.windows(2).all(|pair| turns(&pair[1]) <= turns(&pair[0]) + 1), "{name}");
        assert!(send(json!({"command": "review", "log": last["log"]}))["players"].is_object());
    }
}

fn opened(scene: &Value) -> Value {
    serde_json::from_slice(&BASE64_STANDARD.decode(scene["sealed"].as_str().unwrap()).unwrap()).unwrap()
}

fn with_sealed(contents: &Value) -> Value {
    json!({"sealed": BASE64_STANDARD.encode(contents.to_string())})
}

#[test]
fn a_saved_game_rests_on_its_deal_and_dice_and_not_on_its_seed() {
    for name in ["clue", "sleuth"] {
        for scene in played_out(start(name, "careful", 4, None), 4).iter().step_by(5) {
            assert_eq!(&play(scene, &Value::Null), scene);
            let mut contents = opened(scene);
            contents["seed"] = json!(99);
            contents["bots"] = json!("beginner");
            let reseeded = play(&with_sealed(&contents), &Value::Null);
            for field in ["log", "awaits", "roll", "asking", "pawns", "show"] {
                assert_eq!(reseeded[field], scene[field]);
            }
        }
    }
}

/// The file has a game of each kind, as this format first stored it. It is never made again.
#[test]
fn games_that_were_stored_still_open() {
    let stored: Vec<Value> = serde_json::from_str(include_str!("stored/practice-1.json")).unwrap();
    assert!(stored.len() >= 6);
    for old in stored {
        let scene = play(&old, &Value::Null);
        assert_eq!(seen(&scene), seen(&old));
        assert_eq!((&scene["awaits"], &scene["roll"]), (&old["awaits"], &old["roll"]));
        played_out(scene, 0);
    }
}

#[test]
fn a_bot_cannot_tell_two_deals_apart_that_look_alike_from_its_seat() {
    let mut compared = 0;
    for seed in 0..8 {
        let table = json!({"bots": "expert", "seed": seed, "no_board": true});
        let scene = send(json!({"command": "practice_start", "game": "clue", "table": table}));
        if scene["awaits"] != "watch" {
            continue;
        }
        // A card of the last bot's changes places with the envelope's of its kind.
        let mut contents = opened(&scene);
        let dealt = game(contents["table"].as_str().unwrap());
        let deck = dealt.deck();
        let last = dealt.players().filter(|&player| Some(player) != dealt.me()).last().unwrap();
        let card = dealt.hand(last).unwrap().first().unwrap();
        let kind = deck.kinds().iter().position(|kind| kind.cards().contains(card)).unwrap();
        let hidden = deck.card(contents["envelope"][kind].as_str().unwrap()).unwrap();
        let mut other = dealt.clone();
        other.set_hand(last, (dealt.hand(last).unwrap() - card) | hidden).unwrap();
        contents["table"] = json!(other.to_string());
        contents["envelope"][kind] = json!(deck.name(card));

        let first_action = |scene: &Value| {
            let actions = opened(&play(scene, &json!({"kind": "watch"})))["actions"].clone();
            actions.as_str().unwrap().split(' ').next().unwrap().to_owned()
        };
        assert_eq!(first_action(&scene), first_action(&with_sealed(&contents)));
        compared += 1;
    }
    assert!(compared >= 4);
}

#[test]
fn a_move_that_cannot_be_made_says_why() {
    let at = |name: &str, is_there: fn(&Value) -> bool| {
        let mut scenes = (0..).flat_map(|seed| played_out(start(name, "careful", seed, None), seed));
        scenes.find(is_there).unwrap()
    };
    let code = |scene: &Value, chosen: Value| play(scene, &chosen)["code"].clone();
    let rolled = at("clue", |scene| scene["roll"].is_u64());
    assert_eq!(
        code(&rolled, json!({"kind": "ask", "cards": ["Plum", "Rope", rolled["toward"][0]]})),
        "out_of_reach"
    );
    assert_eq!(code(&rolled, json!({"kind": "ask", "cards": ["Plum", "Rope"]})), "unreadable");
    for kind in ["roll", "watch", "swap"] {
        assert_eq!(code(&rolled, json!({"kind": kind})), "not_now");
    }
    let showing = at("clue", |scene| scene["awaits"] == "show");
    let other = list(&showing["show"]["cards"])
        .into_iter()
        .find(|card| !list(&showing["show"]["choices"]).contains(card));
    assert_eq!(code(&showing, json!({"kind": "show", "card": other})), "cannot_show");

    let asking = at("sleuth", |scene| scene["awaits"] == "turn");
    let last = list(&asking["asking"]).pop().unwrap();
    let cards = last["subjects"].as_object().unwrap().values().next().unwrap();
    assert_eq!(code(&asking, json!({"kind": "ask", "cards": cards, "asked": "Bob"})), "not_on_offer");
    assert_eq!(
        code(&asking, json!({"kind": "ask", "cards": cards, "asked": "Ann", "last": true})),
        "wrong_askee"
    );
    assert_eq!(
        play(&asking, &json!({"kind": "ask", "cards": cards, "asked": "Bob", "last": true}))["awaits"],
        "accusation"
    );

    let given_up = play(&asking, &json!({"kind": "give_up"}));
    assert_eq!((&given_up["awaits"], list(&given_up["envelope"]).len()), (&json!("nothing"), 1));
    assert_eq!(code(&given_up, json!({"kind": "watch"})), "not_now");
}

#[test]
fn a_damaged_game_is_refused() {
    let scene = start("clue", "careful", 1, None);
    let table = opened(&scene)["table"].as_str().unwrap().to_owned();
    let damages = [
        ("actions", json!("1 2 3 999999999999999999999999999999999999999999")),
        ("actions", json!("4")),
        ("envelope", json!(["Plum", "Green", "Hall"])),
        ("envelope", json!([])),
        ("table", json!(table.replace("me: Ann\n", "").replace("hand:", "hand Ann:"))),
        (
            "table",
            json!(table.lines().filter(|line| !line.starts_with("hand Bob")).collect::<Vec<_>>().join("\n")),
        ),
        ("bots", json!(7)),
    ];
    for (field, value) in damages {
        let mut contents = opened(&scene);
        contents[field] = value;
        assert_eq!(play(&with_sealed(&contents), &Value::Null)["code"], "bad_saved_game", "{contents}");
    }
    assert_eq!(play(&json!({"sealed": "?"}), &Value::Null)["code"], "bad_saved_game");
    assert_eq!(play(&with_sealed(&json!({"format": 2})), &Value::Null)["code"], "newer_saved_game");
}

#[test]
fn no_bot_is_named_like_a_card() {
    let game =
        seen(&start("cards Who: Bob, Dee, Flo, Sam\ncards What: Egg, Fig, Gum, Ham", "careful", 1, Some(3)));
    assert!(game.players().all(|player| game.deck().card(game.name(player)).is_none()));
}

#[test]
fn the_player_may_take_any_name_even_a_bot_s() {
    for name in ["Zoë", "bob"] {
        let scene = send(
            json!({"command": "practice_start", "game": "clue", "table": {"bots": "careful", "seed": 1, "name": name}}),
        );
        let game = seen(&scene);
        assert_eq!((game.name(game.me().unwrap()), game.players().len()), (name, 4));
    }
}
