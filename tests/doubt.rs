//! The risk that a slip which contradicts nothing has hidden the true envelope.

mod common;

use common::program::run;
use common::{CLUE, game, send, simulated};
use serde_json::json;
use whodunit::explain::{Doubt, Suspect};
use whodunit::{Event, Game, Holder, Reply, Viewpoint};

fn doubt(game: &Game) -> Doubt {
    let accused = game.odds().unwrap().unwrap().notepad().has(Holder::Envelope);
    let view = game.view(Viewpoint::Everything).unwrap();
    view.adviser(game.me().unwrap()).unwrap().unwrap().doubt(accused).unwrap()
}

const UNANSWERED: &str = "Ann suggests Plum, Pipe, Hall: nobody shows\n";

#[test]
fn a_certainty_that_rests_on_one_turn_names_it_and_asking_again_settles_it() {
    let once = game(&format!("{CLUE}{UNANSWERED}"));
    let risky = doubt(&once);
    assert_eq!(risky.check[0].suspect, Suspect::Event(once.events().next().unwrap().0));
    assert!(risky.check.iter().map(|point| point.chance).sum::<f64>() <= risky.chance + 1e-9);
    assert!(risky.chance > 0.1 && !risky.partial, "{risky:?}");
    assert!(doubt(&game(&format!("{CLUE}{UNANSWERED}{UNANSWERED}"))).chance < risky.chance / 5.0);
}

#[test]
fn a_warning_comes_only_where_the_risk_is_worth_it_and_the_odds_stay_exact() {
    let [once, twice] = [1, 2].map(|times| format!("{CLUE}{}", UNANSWERED.repeat(times)));
    let [risky, safe] = [&once, &twice].map(|log| send(json!({"command": "advise", "log": log})));
    assert!(risky["accuse"]["doubt"]["warning"].is_object() && safe["accuse"]["doubt"]["warning"].is_null());
    assert_eq!(risky["accuse"]["doubt"]["check"][0]["line"], 5);
    assert_eq!((&risky["accuse"]["certain"], &risky["accuse"]["chance"]), (&json!(true), &json!(1.0)));

    let weakest = risky["accuse"]["doubt"]["check"][0]["text"].as_str().unwrap();
    let said = |log| run("advise -", log).out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said(&once).contains(weakest) && !said(&twice).contains("rests on"), "{}", said(&once));
}

#[test]
fn a_missed_show_that_misleads_is_among_the_first_to_check() {
    let (mut misled, mut named) = (0, 0);
    for seed in 0..30 {
        let played = simulated("clue", 4, seed);
        let truthful = played.record.seen_by(played.record.players().next().unwrap());
        for (id, event) in truthful.events() {
            let Event::Suggests { asker, cards, .. } = *event else { continue };
            let mut game = truthful.clone();
            game.replace(id, Event::Suggests { asker, cards, replies: vec![Reply::Nobody] }).unwrap();
            while game.events().last().unwrap().0 != id {
                game.pop();
            }
            let Some(odds) = game.odds().unwrap() else { continue };
            let accused = odds.notepad().has(Holder::Envelope);
            if accused.len() < 3 || accused == played.deal.hand(Holder::Envelope) {
                continue;
            }
            misled += 1;
            let doubt = doubt(&game);
            named += usize::from(doubt.check.iter().take(3).any(|point| point.suspect == Suspect::Event(id)));
        }
    }
    assert!(misled >= 20 && named * 10 >= misled * 8, "{named} of {misled}");
}

#[test]
fn a_check_of_a_turn_asks_everyone_whose_pass_it_rests_on() {
    let advice = send(json!({"command": "advise", "log": format!("{CLUE}{UNANSWERED}")}));
    let asked = advice["accuse"]["doubt"]["check"][0]["text"].as_str().unwrap();
    assert!(asked.starts_with("Did Bob and Cy really have none of"), "{asked}");
}
