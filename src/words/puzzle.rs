//! A puzzle, told to someone who has never played.

use crate::game::{Asking, Entry};
use crate::text::{counted, listed};
use crate::{Answering, CardSet, Game, Hidden, Holder, Player};

/// The words about one game.
pub(crate) struct Brief<'a>(pub &'a Game);

impl Brief<'_> {
    /// The rules, the turns and the question.
    pub fn prompt(&self, turns: &[String]) -> String {
        let turns = format!("What happened:\n{}", turns.join("\n"));
        let cards = format!("This is a logic puzzle about a card game. {}", self.cards());
        [cards, self.deal(), self.questions(), self.own_cards(), turns, self.question()].join("\n\n")
    }

    /// The paragraphs that a solver needs who has the cards and the turns before them.
    pub fn rules(&self) -> Vec<String> {
        vec![self.deal(), self.questions()]
    }

    fn all(&self, cards: CardSet) -> String {
        listed(self.0.deck().names(cards), "and")
    }

    pub fn cards(&self) -> String {
        let deck = self.0.deck();
        let mut lines = vec![format!("There are {}, all different.", counted(deck.cards().len(), "card"))];
        lines.extend(
            deck.kinds()
                .iter()
                .map(|kind| format!("{} cards: {}.", kind.name(), deck.names(kind.cards()).join(", "))),
        );
        let is_told_by_names = |name: &str, cards: CardSet| {
            let has_it = |card| deck.name(card).split([' ', '-']).any(|word| word == name);
            deck.cards().iter().all(|card| has_it(card) == cards.contains(card))
        };
        let groups = deck.groups();
        if let Some(first) = groups.first()
            && groups.iter().all(|group| is_told_by_names(group.name(), group.cards()))
        {
            let names = listed(groups.iter().map(|group| group.name()), "and");
            let example = first.name();
            lines.push(format!(
                "The cards fall into groups: {names}. “The {example} cards” are all those with “{example}” in \
                 their name, and so on."
            ));
        } else {
            lines.extend(
                groups
                    .iter()
                    .map(|group| format!("“The {} cards” are {}.", group.name(), self.all(group.cards()))),
            );
        }
        lines.join("\n")
    }

    pub(super) fn deal(&self) -> String {
        let game = self.0;
        let hidden = match game.rules().hidden {
            Hidden::Any(1) => "One card is".into(),
            Hidden::Any(count) => format!("{count} cards are"),
            Hidden::OneOfEach if game.size(Holder::Envelope) == 1 => "One card is".into(),
            Hidden::OneOfEach => {
                format!("{} cards, {}, are", game.size(Holder::Envelope), self.one_of_each())
            }
        };
        let mut sentences = vec![format!("{hidden} hidden in an envelope.")];
        for (place, how) in [(Holder::Table, "face up on the table"), (Holder::Pile, "face down in a pile")] {
            match game.size(place) {
                0 => {}
                1 => sentences.push(format!("One lies {how}.")),
                count => sentences.push(format!("{count} lie {how}.")),
            }
        }
        let holds = |player: Player| {
            let (fewest, most) = game.size_range(player).into_inner();
            let or_fewer = if fewest < most { format!("{fewest} or ") } else { String::new() };
            format!("{} holds {or_fewer}{most}", game.name(player))
        };
        sentences.push(format!(
            "The rest are dealt to the players: {}.",
            listed(game.players().map(holds), "and")
        ));
        sentences.push("Cards never change hands, and everyone tells the truth.".into());
        sentences.join(" ")
    }

    /// What an accusation names.
    pub fn envelope(&self) -> String {
        match self.0.rules().hidden {
            Hidden::Any(count) => format!("any {}", counted(count, "card")),
            Hidden::OneOfEach => self.one_of_each(),
        }
    }

    /// What a suggestion names.
    pub fn suggestion(&self) -> String {
        let any = self.0.rules().turns.suggests_any;
        any.map_or_else(|| self.envelope(), |count| format!("any {}", counted(count, "card")))
    }

    fn one_of_each(&self) -> String {
        listed(self.0.deck().kinds().iter().map(|kind| format!("one {}", kind.name().to_lowercase())), "and")
    }

    /// Only the forms of question that come up.
    fn questions(&self) -> String {
        let game = self.0;
        let has = |is_it: fn(&Entry) -> bool| game.entries().any(|(_, entry)| is_it(entry));
        let mut sentences = Vec::new();
        if has(|entry| matches!(entry, Entry::Suggests { .. })) {
            sentences
                .push("To suggest is to name some cards, which may be anywhere, even in one's own hand.");
            sentences.push(match game.rules().answering {
                Answering::First => "The other players are asked in turn, until one of them shows a card.",
                Answering::Everyone => "Every other player answers.",
                Answering::BothSides => {
                    "The players on each side are asked in turn, until one on that side shows a card."
                }
            });
            sentences.push(
                "A player who “had none”, or passed, holds none of the named cards. One who “showed” holds at \
                 least one of them, and showed one that they hold to the suggester alone. The suggester does not \
                 answer, and nothing is learned about a player who is not mentioned.",
            );
        }
        if has(|entry| matches!(entry, Entry::Asks { .. } | Entry::Looks { .. } | Entry::Polls { .. })) {
            sentences.push(
                "A player who is asked about some cards says how many of those they hold. A number is exact, unless \
                 it says otherwise, and “some” means at least one. The asker does not answer.",
            );
            if game.rules().turns.allows(Asking::TwoGroups) {
                sentences.push(
                    "Two groups named together mean the cards that are in both. Those that the player holds are \
                     also shown, to the asker alone.",
                );
            }
        }
        sentences.push("Not every turn of the game is told, and what a player chose to ask is no evidence.");
        sentences.join(" ")
    }

    pub fn own_cards(&self) -> String {
        let game = self.0;
        let mut sentences: Vec<String> =
            game.me().map(|me| format!("You are {}.", game.name(me))).into_iter().collect();
        for player in game.players() {
            let Some(hand) = game.hand(player).filter(|hand| !hand.is_empty()) else { continue };
            let holds = if game.me() == Some(player) {
                "You hold".into()
            } else {
                format!("{} holds", game.name(player))
            };
            sentences.push(format!("{holds} {}.", self.all(hand)));
        }
        if !game.face_up().is_empty() {
            sentences.push(format!("Face up on the table: {}.", self.all(game.face_up())));
        }
        sentences.push("Where a card that was shown is not named, you did not see it.".into());
        sentences.join(" ")
    }

    fn question(&self) -> String {
        let (which, them) = match self.0.size(Holder::Envelope) {
            1 => ("Which card is".into(), "its name"),
            count => (format!("Which {count} cards are"), "their names, with commas between them"),
        };
        format!(
            "{which} in the envelope? Just one answer fits. End your reply with a line that has “Answer:” and {them}."
        )
    }
}
