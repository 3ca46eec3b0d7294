//! Writes a game as a log that reads back the same.

use std::fmt::{self, Display};

use super::board;
use super::definition::{ANSWERING, ODD_CARDS};
use super::notes::joins_names;
use super::turn_rules::{
    ACCUSING, ANSWERER_ASKS_NEXT, AS_THE_ENVELOPE, ASKING, LAST_QUESTION, OFFER_IN_HAND, SILENT_ACCUSATIONS,
    WRONG_ACCUSER_ASKS_ON,
};
use super::write_entry::{closed, list};
use crate::game::{Asking, TurnRules};
use crate::text::{counted, tokenize};
use crate::{CardSet, Deck, Game, Hidden, Holder, Player, Rules};

/// The words for `value` on a header line.
fn choice<'a, T: PartialEq>(choices: &[(&'a str, T)], value: T) -> &'a str {
    choices.iter().find(|(_, choice)| *choice == value).map_or("", |&(words, _)| words)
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
    for group in deck.groups() {
        lines.push(format!("group {}: {}", group.name(), list(deck, group.cards())));
    }
    lines.extend(deck.room_kind.map(|kind| format!("rooms: {}", deck.kinds()[kind].name())));
    lines
}

/// Every header line about the rules other than the deck, in a fixed order.
fn setting_lines(rules: &Rules) -> Vec<String> {
    let hidden = match rules.hidden {
        Hidden::OneOfEach => "one of each".into(),
        Hidden::Any(count) => count.to_string(),
    };
    let two_players = rules.pile_for_two.map_or("no".into(), |pile| format!("{pile} face down"));
    let mut lines = vec![
        format!("about: {}", rules.about),
        format!("seats: {} to {}", rules.seats.start(), rules.seats.end()),
        format!("two players: {two_players}"),
        format!("hidden: {hidden}"),
        format!("answering: {}", choice(&ANSWERING, rules.answering)),
        format!("odd cards: {}", choice(&ODD_CARDS, rules.odd_cards)),
    ];
    lines.extend(turn_lines(&rules.turns));
    lines
}

fn turn_lines(turns: &TurnRules) -> [String; 13] {
    let form = |&asking: &Asking| match asking {
        Asking::AnyCards(count) => format!("any {count} cards"),
        other => choice(&ASKING, other).to_owned(),
    };
    let forms: Vec<String> = turns.asking.iter().map(form).collect();
    let question_cards: Vec<&str> = turns.question_cards.iter().map(|question| question.name()).collect();
    let limit = |limit: Option<u32>| limit.map_or("none".into(), |count| count.to_string());
    let accusing = turns.stated_accusing.map_or("", |accusing| choice(&ACCUSING, accusing));
    let suggestions =
        turns.suggests_any.map_or(AS_THE_ENVELOPE.into(), |count| format!("any {}", counted(count, "card")));
    [
        format!("questions: {}", forms.join(", ")),
        format!("suggestions: {suggestions}"),
        format!("question cards: {}", question_cards.join(" / ")),
        format!("on offer: {}", limit(turns.on_offer)),
        format!("offer: {}", choice(&OFFER_IN_HAND, turns.offer_in_hand)),
        format!("free choices: {}", turns.free_choices),
        format!("next to ask: {}", choice(&ANSWERER_ASKS_NEXT, turns.answerer_asks_next)),
        format!("chips: {}", limit(turns.chips)),
        format!("accusations: {accusing}"),
        format!("accuser names: {}", choice(&SILENT_ACCUSATIONS, turns.silent_accusations)),
        format!("wrong accuser: {}", choice(&WRONG_ACCUSER_ASKS_ON, turns.wrong_accuser_asks_on)),
        format!("last question: {}", choice(&LAST_QUESTION, turns.last_question)),
        format!("dice: {}", turns.dice),
    ]
}

impl Rules {
    /// The built-in game or the deck, and then each setting that differs from what that implies.
    pub(crate) fn header_lines(&self) -> Vec<String> {
        let built_in = self.name.and_then(Self::built_in);
        let mut lines = match self.name {
            Some(name) if built_in.is_some() => vec![format!("game: {name}")],
            _ => deck_lines(&self.deck),
        };
        let base = built_in.unwrap_or_else(|| Self::new(Deck::default()));
        let implied = setting_lines(&base);
        lines.extend(setting_lines(self).into_iter().filter(|line| !implied.contains(line)));
        let mut lines: Vec<String> = lines.into_iter().map(closed).collect();
        if self.board != base.board {
            lines.extend(board::lines(self));
        }
        lines
    }
}

impl Game {
    /// Unequal sizes are always written out: read wrongly, they can rule out the real envelope.
    pub(crate) fn players_line(&self) -> String {
        self.players_line_of(&self.players().map(|player| (player, self.size(player))).collect::<Vec<_>>())
    }

    pub(crate) fn players_line_of(&self, seats: &[(Player, u32)]) -> String {
        let are_equal =
            self.seating().unnoted.is_empty() && seats.iter().is_sorted_by(|(_, one), (_, next)| one == next);
        let seat = |&(player, size): &(Player, u32)| {
            let name = self.name(player);
            if self.noted_size(player).is_none() {
                return format!("{name} (?)");
            }
            // A size also tells the reader that `Mom & Dad` is one player.
            if are_equal && !joins_names(&tokenize(name)) { name.into() } else { format!("{name} ({size})") }
        };
        closed(format!("players: {}", seats.iter().map(seat).collect::<Vec<String>>().join(", ")))
    }

    pub(super) fn pawns_line(&self) -> Option<String> {
        let pawns: Vec<&str> = self.seating().pawns.iter().map(|&pawn| self.deck().name(pawn)).collect();
        (!pawns.is_empty()).then(|| closed(format!("pawns: {}", pawns.join(", "))))
    }

    pub(super) fn face_up_line(&self) -> Option<String> {
        let cards = self.face_up();
        (!cards.is_empty()).then(|| self.face_up_line_of(cards))
    }

    pub(crate) fn face_up_line_of(&self, cards: CardSet) -> String {
        closed(format!("face up: {}", list(self.deck(), cards)))
    }

    pub(super) fn face_down_line(&self) -> Option<String> {
        let pile = self.size(Holder::Pile);
        // Without the line, such a table would get the rules' own pile.
        let has_usual_pile = self.rules().pile_for(self.players().len()).is_some();
        (pile > 0 || has_usual_pile).then(|| format!("face down: {pile}"))
    }

    pub(super) fn me_line(&self) -> Option<String> {
        self.me().map(|me| closed(format!("me: {}", self.name(me))))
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
        lines.extend(self.pawns_line());
        lines.extend(self.face_up_line());
        lines.extend(self.face_down_line());
        lines.extend(self.me_line());
        lines.extend(self.players().filter_map(|player| Some(self.hand_line(player, self.hand(player)?))));
        lines.push(String::new());
        lines.extend(self.entries().map(|(_, entry)| self.entry_line(entry)));
        writeln!(f, "{}", lines.join("\n"))
    }
}
