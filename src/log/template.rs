//! A log that is ready to fill in.

use crate::game::Asking;
use crate::text::{counted, printable};
use crate::{CardSet, Count, Event, Game, Holder, Log, OddCards, ReadError, Reply, Rules};

impl Rules {
    /// The start of a log, with what is still to fill in, and the forms of events, as comments.
    /// `players` is written as on a `players:` line.
    pub fn template(&self, players: &str) -> Result<String, ReadError> {
        // Until the face-up cards are filled in, a pile stands in for them.
        let odd_cards = if self.odd_cards == OddCards::FaceUp { OddCards::FaceDown } else { self.odd_cards };
        let header = self.clone().with_odd_cards(odd_cards).header_lines().join("\n");
        let log = Log::parse(&format!("players: {}\n{header}", printable(players)))?;
        let (game, mut lines) = (log.game(), self.header_lines());
        lines
            .push(game.players_line() + if game.sizes_assumed() { "  # check each hand's size" } else { "" });
        match game.size(Holder::Pile) {
            0 => {}
            odd if odd_cards == self.odd_cards => lines.push(format!("face down: {odd}")),
            odd => lines.push(format!("face up:  # list the {} left over", counted(odd, "card"))),
        }
        lines.push("# For your own notepad, fill in these two lines and take away their #.".into());
        lines.extend(game.players().next().map(|first| format!("# me: {}", game.name(first))));
        lines.extend(["# hand:".into(), String::new()]);
        let kinds = self.deck.kinds().iter().map(|kind| (kind.name(), self.deck.names(kind.cards())));
        let groups = ("Groups", self.deck.groups().iter().map(|group| group.name()).collect::<Vec<_>>());
        let listed = kinds.chain([groups]).filter(|(_, names)| !names.is_empty());
        lines.extend(listed.map(|(kind, names)| format!("# {kind}: {}", names.join(", "))));
        lines.extend(["#".into(), "# One event a line, in the order played:".into()]);
        lines.extend(game.example_lines().iter().map(|line| format!("#   {line}")));
        Ok(lines.join("\n") + "\n\n")
    }
}

impl Game {
    /// A line of each form that this game's turns take, with its own players and cards.
    pub fn example_lines(&self) -> Vec<String> {
        let players: Vec<_> = self.players().collect();
        let [asker, other, last] = [0, 1, players.len() - 1].map(|seat| players[seat % players.len()]);
        let parts = self.rules().envelope_parts();
        let cards: CardSet =
            parts.iter().flat_map(|&(cards, count)| cards.iter().take(count as usize)).collect();
        let groups = || self.deck().groups().iter().map(|group| group.cards());
        let asks = |cards: Option<CardSet>, count| {
            cards.map(|cards| Event::Asks { asker, asked: other, cards, count })
        };
        let mut events = Vec::new();
        for form in &self.rules().turns.asking {
            match *form {
                Asking::Suggestions => events.extend([
                    Event::Suggests { asker, cards, replies: vec![Reply::Shows(last, cards.first())] },
                    Event::Suggests {
                        asker: other,
                        cards,
                        replies: vec![Reply::Shows(if last == other { asker } else { last }, None)],
                    },
                    Event::Suggests { asker: last, cards, replies: vec![Reply::Nobody] },
                ]),
                Asking::QuestionCards => {
                    events.extend(asks(self.rules().turns.question_cards.first().copied(), Count::Exactly(1)))
                }
                Asking::AnyCards(count) => {
                    events.extend(asks(Some(CardSet::first_n(count as usize)), Count::Exactly(1)))
                }
                Asking::OneGroup => events.extend(asks(groups().next(), Count::Exactly(2))),
                Asking::EveryoneAboutGroup => events.extend(asks(groups().next_back(), Count::Some)),
                Asking::TwoGroups => {
                    let both = groups()
                        .flat_map(|a| groups().filter(move |&b| a != b).map(move |b| a & b))
                        .find(|both| !both.is_empty());
                    events.extend(asks(both, Count::Exactly(1)));
                }
            }
        }
        let card = CardSet::first_n(1);
        events.push(Event::Shows { holder: other.into(), viewer: asker, cards: card });
        events.extend([Event::lacks(last, card), Event::Accuses { accuser: other, cards, right: false }]);
        events.iter().filter(|event| self.check(event).is_ok()).map(|event| self.event_line(event)).collect()
    }
}
