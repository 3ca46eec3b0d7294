//! One conformance suite for every built-in game, at every size of table.

mod common;

use common::{game, log, play_out, seated};
use whodunit::{Game, Holder, OddCards, Rules, Viewpoint};

fn tables() -> impl Iterator<Item = (String, Game)> {
    Rules::built_in_names().flat_map(|name| {
        let rules = Rules::built_in(name).unwrap_or_else(|| panic!("games/{name}.txt cannot be read"));
        rules.seats().map(move |seats| (format!("{name} for {seats}"), seated(&rules, seats)))
    })
}

#[test]
fn every_card_is_dealt_and_hands_are_as_even_as_the_rules_say() {
    for (table, game) in tables() {
        let dealt: u32 = game.holders().into_iter().map(|holder| game.size(holder)).sum();
        assert_eq!(dealt, game.deck().cards().len(), "{table}");
        let sizes: Vec<u32> = game.players().map(|player| game.size(player)).collect();
        let most_uneven = u32::from(game.rules().odd_cards() == OddCards::Dealt);
        assert!(
            sizes.is_sorted_by(|a, b| a >= b) && sizes[0] - sizes[sizes.len() - 1] <= most_uneven,
            "{table}"
        );
    }
}

#[test]
fn play_never_rules_out_the_planted_deal_and_proves_only_what_is_true() {
    for (seed, (table, game)) in (0..).zip(tables()) {
        let (mut game, deal) = play_out(game, 10, seed);
        let mut later = 0;
        while game.events().len() > 0 {
            let odds = game.odds().unwrap().unwrap_or_else(|| panic!("no deal fits {table}:\n{game}"));
            let notepad = odds.notepad();
            for holder in game.holders() {
                let hand = deal.hand(holder);
                assert!(
                    notepad.has(holder).is_subset(hand) && hand.is_subset(notepad.may_have(holder)),
                    "{game}"
                );
            }
            assert!(odds.deals() >= later, "an event added deals in {table}");
            later = odds.deals();
            (0..5).for_each(|_| drop(game.pop()));
        }
    }
}

#[test]
fn a_whole_game_reads_back_and_ends_with_the_planted_envelope() {
    for (seed, (table, start)) in (100..).zip(tables()) {
        let (played, deal) = play_out(start, 400, seed);
        assert_eq!(game(&played.to_string()), played, "{table}");
        let found = played.view(Viewpoint::Everything).unwrap().find_deal().unwrap().unwrap();
        assert_eq!(found.hand(Holder::Envelope), deal.hand(Holder::Envelope), "{table}");
    }
}

#[test]
fn a_template_reads_once_it_is_filled_in_and_so_do_its_example_lines() {
    for (table, start) in tables() {
        let names: Vec<&str> = start.players().map(|player| start.name(player)).collect();
        let template = start.rules().template(&names.join(", ")).unwrap();
        let face_up = format!("face up: {}", start.deck().names(start.face_up()).join(", "));
        let filled = template.replace("face up:", &face_up);
        assert_eq!(game(&filled), start, "{table}");
        assert!(log(&filled).notes().is_empty(), "{table} leaves hand sizes to be assumed");
        let examples = start.example_lines();
        assert!(examples.len() >= 4 && examples.iter().all(|line| template.contains(line)), "{table}");
        assert_eq!(game(&(filled + &examples.join("\n"))).events().len(), examples.len(), "{table}");
    }
}

#[test]
fn a_copied_definition_is_the_same_game() {
    for (seed, (table, start)) in (0..).zip(tables()) {
        let (name, played) = (start.rules().name().unwrap().to_owned(), play_out(start, 4, seed).0);
        let definition = Rules::built_in_definition(&name).unwrap();
        let copy = game(&played.to_string().replace(&format!("game: {name}\n"), definition));
        assert_eq!(copy.deck(), played.deck(), "{table}");
        assert_eq!(copy.odds().unwrap().unwrap().deals(), played.odds().unwrap().unwrap().deals(), "{table}");
    }
}

/// A released game never changes its meaning.
#[test]
fn the_boxes_hold_what_they_were_released_with() {
    let boxes: [(&str, &[u32], u32, _); 12] = [
        ("black-vienna", &[27], 3, 3..=6),
        ("black-vienna-18", &[18], 3, 3..=3),
        ("clue", &[6, 6, 9], 3, 2..=6),
        ("clue-orchid", &[6, 6, 9], 3, 2..=6),
        ("cluedo", &[6, 6, 9], 3, 2..=6),
        ("cluedo-de", &[6, 6, 9], 3, 2..=6),
        ("cluedo-es", &[6, 6, 9], 3, 2..=6),
        ("cluedo-fr", &[6, 6, 9], 3, 2..=6),
        ("discover-the-secrets", &[6, 9, 9], 3, 2..=6),
        ("master-detective", &[10, 8, 12], 3, 3..=10),
        ("sherlock-13", &[13], 1, 3..=4),
        ("sleuth", &[36], 1, 3..=7),
    ];
    for (name, kinds, hidden, seats) in boxes {
        let game = seated(&Rules::built_in(name).unwrap(), 3);
        let sizes: Vec<u32> = game.deck().kinds().iter().map(|kind| kind.cards().len()).collect();
        assert_eq!(
            (&sizes[..], game.size(Holder::Envelope), game.rules().seats()),
            (kinds, hidden, seats),
            "{name}"
        );
    }
}
