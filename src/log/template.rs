//! A log that is ready to fill in.

use crate::text::printable;
use crate::words::{Fix, Hint};
use crate::{Game, Holder, Log, NameError, OddCards, Problem, ReadError, Rules};

impl Rules {
    /// The start of a log, with what is still to fill in, and the forms of events, as comments.
    /// `players` is written as on a `players:` line.
    ///
    /// # Errors
    /// If `players` cannot be read, or the game is not for them.
    pub fn template(&self, players: &str) -> Result<String, ReadError> {
        // On a log's line, the rest would be lost as a remark.
        if let Some(name) = players.split(',').find(|name| name.contains('#')) {
            let error = NameError::Punctuation(printable(name.trim()));
            return Err(Problem::new(error).help(Fix::RenamePlayer).into());
        }
        // Until the face-up cards are filled in, a pile stands in for them.
        let odd_cards = if self.odd_cards == OddCards::FaceUp { OddCards::FaceDown } else { self.odd_cards };
        let header = self.clone().with_odd_cards(odd_cards).header_lines().join("\n");
        let log = Log::parse(&format!("players: {}\n{header}", printable(players)))?;
        let game = log.game();

        let mut lines = self.header_lines();
        lines.extend(seating_lines(game, self.odd_cards));
        lines.extend(notepad_lines(game));
        lines.push(String::new());
        lines.extend(self.deck_comments());
        lines.push("#".into());
        lines.push(format!("# {}", Hint::EventsFollow));
        for example in game.example_lines() {
            lines.push(format!("#   {example}"));
        }
        Ok(lines.join("\n") + "\n\n")
    }

    fn deck_comments(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for kind in self.deck.kinds() {
            let cards = self.deck.names(kind.cards());
            lines.push(format!("# {}", Hint::Kind { kind: kind.name(), cards }));
        }
        let groups: Vec<&str> = self.deck.groups().iter().map(|group| group.name()).collect();
        if !groups.is_empty() {
            lines.push(format!("# {}", Hint::Groups { groups }));
        }
        lines
    }
}

/// The players, and the cards left over. `odd_cards` says where those really go.
fn seating_lines(game: &Game, odd_cards: OddCards) -> Vec<String> {
    let mut players = game.players_line();
    if game.seating().sizes_assumed {
        players += &format!("  # {}", Hint::CheckSizes);
    }
    match game.size(Holder::Pile) {
        0 => vec![players],
        count if odd_cards == OddCards::FaceUp => {
            vec![players, format!("face up:  # {}", Hint::ListFaceUp { count })]
        }
        count => vec![players, format!("face down: {count}")],
    }
}

fn notepad_lines(game: &Game) -> Vec<String> {
    let mut lines = vec![format!("# {}", Hint::FillInOwnHand)];
    if let Some(first) = game.players().next() {
        lines.push(format!("# me: {}", game.name(first)));
    }
    lines.push("# hand:".into());
    lines
}
