//! Writes one entry as a line that reads back the same.

use super::source::UNHEARD;
use crate::board::Spot;
use crate::game::{Entry, Naming, Offer};
use crate::text::counted;
use crate::{CardSet, Count, Deck, Event, Game, Player, Reply};

/// The reader drops one full stop from the end of a line, so a name that ends in one needs another.
pub(super) fn closed(line: String) -> String {
    if line.ends_with('.') { line + "." } else { line }
}

pub(super) fn list(deck: &Deck, cards: CardSet) -> String {
    if cards.is_empty() { "none".into() } else { deck.names(cards).join(", ") }
}

/// Ways to write the cards that a line counts, neatest first. In an odd deck the neatest can mean something
/// else too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// As a question card or by groups, where that can be done.
    Named,
    Listed,
    /// With `has all of` or `shows` in front, so that the first card cannot be taken for a count.
    Announced,
    Reversed,
}

impl Game {
    /// The event as a line of a log.
    pub fn event_line(&self, event: &Event) -> String {
        self.entry_line(&event.clone().into_entry())
    }

    pub(crate) fn entry_line(&self, entry: &Entry) -> String {
        let in_manner = |manner| closed(LineWriter { game: self, manner }.line(entry));
        let reads_back = |line: &String| self.reads_as(line, entry);
        let neatest = in_manner(Manner::Named);
        if reads_back(&neatest) {
            return neatest;
        }
        let others = [Manner::Listed, Manner::Announced, Manner::Reversed].map(in_manner);
        // A bullet keeps a name such as `1. Ann` from being taken for numbering.
        let bulleted = format!("- {neatest}");
        others.into_iter().chain([bulleted]).find(reads_back).unwrap_or(neatest)
    }

    pub(super) fn replies_text(&self, replies: &[Reply]) -> String {
        replies.iter().map(|&reply| self.reply_text(reply)).collect::<Vec<_>>().join(", ")
    }

    fn reply_text(&self, reply: Reply) -> String {
        match reply {
            Reply::Shows(player, Some(card)) => {
                format!("{} shows {}", self.name(player), self.deck().name(card))
            }
            Reply::Shows(player, None) => format!("{} shows", self.name(player)),
            Reply::Passes(player) => format!("{} passes", self.name(player)),
            Reply::Skipped(player) => format!("{} skipped", self.name(player)),
            Reply::Nobody => "nobody shows".into(),
        }
    }

    pub(super) fn reads_as(&self, line: &str, entry: &Entry) -> bool {
        self.parse_entry(line).is_ok_and(|read| read == *entry)
    }
}

struct LineWriter<'a> {
    game: &'a Game,
    manner: Manner,
}

impl LineWriter<'_> {
    fn line(&self, entry: &Entry) -> String {
        let game = self.game;
        match *entry {
            Entry::Suggests { asker, cards, unheard, ref replies } => {
                let suggestion = format!("{} suggests {}", game.name(asker), self.suggested(cards, unheard));
                if replies.is_empty() {
                    suggestion
                } else {
                    format!("{suggestion}: {}", game.replies_text(replies))
                }
            }
            Entry::Asks { asker, asked, cards, count } => {
                self.question(asker, game.name(asked), cards, &count_word(count, "0"))
            }
            Entry::Polls { asker, cards, ref answers } => {
                let answer = |&(asked, count)| format!("{} {}", game.name(asked), count_word(count, "none"));
                let answers: Vec<String> =
                    answers.iter().map(|said: &(Player, Count)| answer(said)).collect();
                self.question(asker, "everyone", cards, &answers.join(", "))
            }
            Entry::Looks { asker, asked, cards, shown } => {
                let shows = if self.manner == Manner::Announced { "shows " } else { "" };
                self.question(asker, game.name(asked), cards, &format!("{shows}{}", self.list(shown)))
            }
            Entry::Accuses { accuser, naming, right } => {
                let verdict = if right { "right" } else { "wrong" };
                format!("{} {}: {verdict}", game.name(accuser), self.accusing(naming))
            }
            Entry::Has { holder, cards, count } if count == Count::Exactly(cards.len()) => {
                let all_of = if self.manner == Manner::Announced { "all of " } else { "" };
                format!("{} has {all_of}{}", game.name(holder), self.list(cards))
            }
            Entry::Has { holder, cards, count } => {
                format!("{} has {} of {}", game.name(holder), count_word(count, "none"), self.subject(cards))
            }
            Entry::Shows { holder, viewer, cards } => {
                format!("{} shows {}: {}", game.name(holder), game.name(viewer), self.list(cards))
            }
            Entry::ShowsUnseen { holder, viewer, count } => {
                format!("{} shows {}: {}", game.name(holder), game.name(viewer), counted(count, "card"))
            }
            Entry::Draws { taker, ref offers } => {
                let offers: Vec<String> = offers.iter().map(|&offer| self.offer(offer)).collect();
                format!("{} draws {}", game.name(taker), offers.join(" / "))
            }
            Entry::Discards { taker } => format!("{} discards", game.name(taker)),
            Entry::Resigns { player } => format!("{} resigns", game.name(player)),
            Entry::Leaves { player } => format!("{} leaves", game.name(player)),
            Entry::Walks { player, steps, toward } => {
                let steps = steps.map_or(String::new(), |steps| format!(" {steps}"));
                let toward = match toward {
                    Some(Spot::Room(room)) => format!(" toward {}", game.deck().name(room)),
                    Some(Spot::Square(square)) => format!(" to {square}"),
                    None => String::new(),
                };
                format!("{} walks{steps}{toward}", game.name(player))
            }
            Entry::NobodyHas { cards } => format!("nobody has {}", self.subject(cards)),
        }
    }

    fn question(&self, asker: Player, asked: &str, cards: CardSet, answer: &str) -> String {
        format!("{} asks {asked} about {}: {answer}", self.game.name(asker), self.subject(cards))
    }

    /// A card that was not heard stands where one of its kind would.
    fn suggested(&self, cards: CardSet, unheard: u32) -> String {
        if unheard == 0 {
            return self.list(cards);
        }
        let mut names = Vec::new();
        for (part, count) in self.game.rules().suggestion_parts() {
            let heard = cards & part;
            names.extend(self.game.deck().names(heard));
            names.extend((heard.len()..count).map(|_| UNHEARD));
        }
        names.join(", ")
    }

    fn list(&self, cards: CardSet) -> String {
        list(self.game.deck(), cards)
    }

    fn subject(&self, cards: CardSet) -> String {
        match self.manner {
            Manner::Named => self.game.rules().subject_name(cards),
            Manner::Listed | Manner::Announced => self.list(cards),
            Manner::Reversed => {
                self.game.deck().names(cards).into_iter().rev().collect::<Vec<_>>().join(", ")
            }
        }
    }

    fn offer(&self, offer: Offer) -> String {
        match offer {
            Offer::About(cards) => self.subject(cards),
            Offer::FreeChoice => Offer::FREE_CHOICE.into(),
        }
    }

    fn accusing(&self, naming: Naming) -> String {
        match naming {
            Naming::Aloud(cards) => format!("accuses {}", self.list(cards)),
            Naming::Silently(cards) => format!("silently accuses {}", self.list(cards)),
            Naming::Unheard => "accuses".into(),
        }
    }
}

fn count_word(count: Count, zero: &str) -> String {
    match count {
        Count::Some => "some".into(),
        Count::Exactly(0) => zero.into(),
        Count::Exactly(count) => count.to_string(),
        Count::AtLeast(count) => format!("at least {count}"),
        Count::AtMost(count) => format!("at most {count}"),
    }
}
