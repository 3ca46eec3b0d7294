//! Writes a game as a log that reads back the same.

use std::fmt::{self, Display};

use super::definition::{ANSWERER_ASKS_NEXT, ANSWERING, ASKING, ODD_CARDS};
use crate::game::Asking;
use crate::{CardSet, Count, Deck, Event, Game, Hidden, Holder, Player, Reply, Rules};

/// The reader drops one full stop from the end of a line, so a name that ends in one needs another.
fn closed(line: String) -> String {
    if line.ends_with('.') { line + "." } else { line }
}

fn list(deck: &Deck, cards: CardSet) -> String {
    if cards.is_empty() { "none".into() } else { deck.names(cards).join(", ") }
}

fn choice<T: PartialEq>(choices: &[(&str, T)], value: &T) -> String {
    choices.iter().find(|choice| choice.1 == *value).map_or("", |choice| choice.0).to_owned()
}

fn deck_lines(deck: &Deck) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, kind) in deck.kinds().iter().enumerate() {
        let cards: Vec<String> = kind.cards().iter().map(|card| deck.all_names(card).join(" / ")).collect();
        lines.push(format!("cards {}: {}", kind.name(), cards.join(", ")));
        if !deck.titles(index).is_empty() {
            lines.push(format!("titles {}: {}", kind.name(), deck.titles(index).join(", ")));
        }
    }
    lines.extend(
        deck.groups().iter().map(|group| format!("group {}: {}", group.name(), list(deck, group.cards()))),
    );
    lines
}

/// Every header line about the rules other than the deck, in a fixed order.
fn setting_lines(rules: &Rules) -> [String; 10] {
    let turns = &rules.turns;
    let asking = turns.asking.iter().map(|form| match form {
        Asking::AnyCards(count) => format!("any {count} cards"),
        form => choice(&ASKING, form),
    });
    let question_cards: Vec<String> =
        turns.question_cards.iter().map(|&cards| list(&rules.deck, cards)).collect();
    let limit = |limit: Option<u32>| limit.map_or("none".into(), |count| count.to_string());
    [
        format!("about: {}", rules.about),
        format!("seats: {} to {}", rules.seats.start(), rules.seats.end()),
        match rules.hidden {
            Hidden::OneOfEach => "hidden: one of each".into(),
            Hidden::Any(count) => format!("hidden: {count}"),
        },
        format!("answering: {}", choice(&ANSWERING, &rules.answering)),
        format!("odd cards: {}", choice(&ODD_CARDS, &rules.odd_cards)),
        format!("questions: {}", asking.collect::<Vec<_>>().join(", ")),
        format!("question cards: {}", question_cards.join(" / ")),
        format!("on offer: {}", limit(turns.on_offer)),
        format!("next to ask: {}", choice(&ANSWERER_ASKS_NEXT, &turns.answerer_asks_next)),
        format!("chips: {}", limit(turns.chips)),
    ]
}

impl Rules {
    pub(crate) fn header_lines(&self) -> Vec<String> {
        let (mut lines, base) = match self.name.and_then(|name| Some((name, Self::built_in(name)?))) {
            Some((name, base)) => (vec![format!("game: {name}")], base),
            None => (deck_lines(&self.deck), Self::new(Deck::default())),
        };
        lines.extend(
            setting_lines(self)
                .into_iter()
                .zip(setting_lines(&base))
                .filter(|(own, base)| own != base)
                .map(|pair| pair.0),
        );
        lines.into_iter().map(closed).collect()
    }
}

impl Game {
    /// The event as a line of a log.
    pub fn event_line(&self, event: &Event) -> String {
        let plain = |cards| list(self.deck(), cards);
        let grouped = |cards| self.deck().group_phrase(cards).unwrap_or_else(|| plain(cards));
        let reversed = |cards| self.deck().names(cards).into_iter().rev().collect::<Vec<_>>().join(", ");
        // In an odd deck the neatest form can mean something else too, so try each against the reader.
        let forms: [(&dyn Fn(CardSet) -> String, &str); 4] =
            [(&grouped, ""), (&plain, ""), (&plain, "all of "), (&reversed, "")];
        let mut lines =
            forms.into_iter().map(|(cards, all_of)| closed(self.event_form(event, cards, all_of)));
        let reads_back = |line: &String| self.parse_event(line).is_ok_and(|read| read == *event);
        let neatest = lines.next().unwrap_or_default();
        if reads_back(&neatest) {
            return neatest;
        }
        // A bullet keeps a name such as `1. Ann` from being taken for numbering.
        lines.chain([format!("- {neatest}")]).find(reads_back).unwrap_or(neatest)
    }

    fn event_form(&self, event: &Event, counted: &dyn Fn(CardSet) -> String, all_of: &str) -> String {
        let plain = |cards| list(self.deck(), cards);
        let count_word = |count: Count, zero: &str| match count {
            Count::Some => "some".into(),
            Count::Exactly(0) => zero.into(),
            Count::Exactly(count) => count.to_string(),
        };
        match *event {
            Event::Suggests { asker, cards, ref replies } => {
                let replies: Vec<String> = replies.iter().map(|&reply| self.reply_form(reply)).collect();
                let colon = if replies.is_empty() { "" } else { ": " };
                format!("{} suggests {}{colon}{}", self.name(asker), plain(cards), replies.join(", "))
            }
            Event::Asks { asker, asked, cards, count } => {
                format!(
                    "{} asks {} about {}: {}",
                    self.name(asker),
                    self.name(asked),
                    counted(cards),
                    count_word(count, "0")
                )
            }
            Event::Accuses { accuser, cards, right } => {
                format!(
                    "{} accuses {}: {}",
                    self.name(accuser),
                    plain(cards),
                    if right { "right" } else { "wrong" }
                )
            }
            Event::Has { holder, cards, count } if count == Count::Exactly(cards.len()) => {
                format!("{} has {all_of}{}", self.name(holder), plain(cards))
            }
            Event::Has { holder, cards, count } => {
                format!("{} has {} of {}", self.name(holder), count_word(count, "none"), counted(cards))
            }
            Event::Shows { holder, viewer, cards } => {
                format!("{} shows {}: {}", self.name(holder), self.name(viewer), plain(cards))
            }
            Event::ShowsUnseen { holder, viewer, count } => {
                format!(
                    "{} shows {}: {}",
                    self.name(holder),
                    self.name(viewer),
                    crate::text::counted(count, "card")
                )
            }
        }
    }

    fn reply_form(&self, reply: Reply) -> String {
        match reply {
            Reply::Shows(player, Some(card)) => {
                format!("{} shows {}", self.name(player), self.deck().name(card))
            }
            Reply::Shows(player, None) => format!("{} shows", self.name(player)),
            Reply::Passes(player) => format!("{} passes", self.name(player)),
            Reply::Nobody => "nobody shows".into(),
        }
    }

    /// Unequal sizes are always written out: read wrongly, they can rule out the real envelope.
    pub(crate) fn players_line(&self) -> String {
        self.players_line_of(&self.players().map(|player| (player, self.size(player))).collect::<Vec<_>>())
    }

    pub(crate) fn players_line_of(&self, seats: &[(Player, u32)]) -> String {
        let equal = seats.iter().all(|seat| seat.1 == seats[0].1);
        let seat = |&(player, size): &(Player, u32)| {
            if equal { self.name(player).into() } else { format!("{} ({size})", self.name(player)) }
        };
        closed(format!("players: {}", seats.iter().map(seat).collect::<Vec<String>>().join(", ")))
    }

    pub(crate) fn hand_line(&self, player: Player, cards: CardSet) -> String {
        let whose = if self.me() == Some(player) { String::new() } else { format!(" {}", self.name(player)) };
        closed(format!("hand{whose}: {}", list(self.deck(), cards)))
    }
}

/// The game as a log.
impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.rules().header_lines();
        lines.push(self.players_line());
        if !self.face_up().is_empty() {
            lines.push(closed(format!("face up: {}", list(self.deck(), self.face_up()))));
        }
        if self.size(Holder::Pile) > 0 {
            lines.push(format!("face down: {}", self.size(Holder::Pile)));
        }
        lines.extend(self.me().map(|me| closed(format!("me: {}", self.name(me)))));
        lines.extend(self.players().filter_map(|player| Some(self.hand_line(player, self.hand(player)?))));
        lines.push(String::new());
        lines.extend(self.events().map(|(_, event)| self.event_line(event)));
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
