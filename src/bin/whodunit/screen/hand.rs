//! What is known of one player's hand.

use whodunit::api::{Deals, Named, Solved};
use whodunit::{Log, Player};

use super::style::{STRONG, paint, percent, wrapped};

pub fn hand(log: &Log, report: &Solved, player: Player) -> String {
    let game = log.game();
    let name = game.name(player);
    let Deals(all) = report.deals;
    let count = |row: &Named<Deals>| row.get(name).map_or(0, |deals| deals.0);
    let mut cards: Vec<(&str, u128)> = report.cards.iter().map(|(card, row)| (card, count(row))).collect();
    cards.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    let with_chance = |&(card, count): &(&str, u128)| format!("{card} {}", percent(count, all));
    let just = |wanted| {
        cards.iter().filter(|&&(_, count)| count == wanted).map(|&(card, _)| card.to_owned()).collect()
    };
    let open = cards.iter().filter(|&&(_, count)| (1..all).contains(&count)).map(with_chance).collect();
    let lists: [(&str, Vec<String>); 3] =
        [("  has       ", just(all)), ("  may have  ", open), ("  lacks     ", just(0))];

    let is_possible = |size: &u32| {
        let by_size = report.sizes.as_ref().and_then(|sizes| sizes.get(name));
        by_size.is_none_or(|by_size| by_size.get(&size.to_string()) != Some(&Deals(0)))
    };
    let sizes: Vec<String> =
        game.size_range(player).filter(is_possible).map(|size| size.to_string()).collect();
    let mut text = paint(STRONG, &format!("{name}'s hand of {}", sizes.join(" or "))) + "\n";
    text.extend(
        lists.iter().filter(|(_, list)| !list.is_empty()).map(|(lead, list)| wrapped(lead, &list.join(", "))),
    );
    text.extend(
        report.open.iter().filter(|fact| fact.holder() == name).map(|fact| wrapped("  ", &fact.text)),
    );
    text
}
