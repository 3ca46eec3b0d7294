//! Plays a small game from a planted deal, with everything in it that can happen at a table. It tells each event
//! as a log's text, and works out by itself who learns what from it.

use whodunit::{Card, CardSet, Game, Holder, Player, Viewpoint};

use crate::checker::Bound;
use crate::common::{Dice, game};

const DECK: &str = "cards Who: Ada, Bix, Cleo\ncards Room: Den, East Wing, Foyer, Gym, Hut, Inn\n";
const NAMES: [&str; 4] = ["Ann", "Bob", "Mary Lou", "Dee"];

/// Something that is learnt: by everyone, or only by these two.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub bound: Bound,
    pub only: Option<[Player; 2]>,
}

impl Lesson {
    pub fn reaches(&self, viewpoint: Viewpoint) -> bool {
        match (self.only, viewpoint) {
            (Some(two), Viewpoint::Player(player)) => two.contains(&player),
            (Some(_), Viewpoint::Public) => false,
            _ => true,
        }
    }
}

pub struct Told {
    /// One line, or a suggestion and the lines of its replies.
    pub text: String,
    pub lessons: Vec<Lesson>,
}

pub struct Narrator {
    dice: Dice,
    /// With no hands and no events.
    pub table: Game,
    pub header: String,
    /// By seat.
    pub hands: Vec<CardSet>,
    /// By seat: the fewest and the most cards that the header allows.
    pub sizes: Vec<(u32, u32)>,
    answering: &'static str,
    suggests_any: Option<usize>,
    has_suggestions: bool,
    present: Vec<Player>,
}

fn public(holder: impl Into<Holder>, cards: CardSet, low: u32, high: u32) -> Lesson {
    Lesson { bound: (holder.into(), cards, low, high), only: None }
}

fn private(shower: Player, viewer: Player, cards: CardSet) -> Lesson {
    Lesson { bound: (shower.into(), cards, cards.len(), cards.len()), only: Some([shower, viewer]) }
}

impl Narrator {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let seats = 3 + dice.below(2);
        let even = 7 / seats as u32;
        let dealt = dice.shuffled((0..seats).map(|seat| even + u32::from(seat < 7 % seats)));
        let is_noted: Vec<bool> = (0..seats).map(|_| dice.below(3) == 0).collect();
        let unnoted: Vec<u32> = (0..seats).filter(|&seat| !is_noted[seat]).map(|seat| dealt[seat]).collect();
        let range = |seat: usize| match is_noted[seat] {
            true => (dealt[seat], dealt[seat]),
            false => (*unnoted.iter().min().unwrap(), *unnoted.iter().max().unwrap()),
        };
        let seat = |seat: usize| {
            format!("{} ({})", NAMES[seat], if is_noted[seat] { dealt[seat].to_string() } else { "?".into() })
        };
        let answering = dice.pick(["first", "everyone", "both sides"]);
        let suggests_any = dice.pick([None, None, Some(2), Some(3)]);
        let has_suggestions = dice.below(4) > 0;
        let mut header = format!("{DECK}answering: {answering}\n");
        header.extend(suggests_any.map(|count| format!("suggestions: any {count} cards\n")));
        header.extend((!has_suggestions).then_some("questions: any 2 cards\n"));
        header += &format!("players: {}\n", (0..seats).map(seat).collect::<Vec<_>>().join(", "));

        let table = game(&header);
        let envelope: CardSet = table.deck().kinds().iter().map(|kind| dice.pick(kind.cards())).collect();
        let mut cards = dice.shuffled(table.deck().cards() - envelope).into_iter();
        let hands = dealt.iter().map(|&size| cards.by_ref().take(size as usize).collect()).collect();
        let sizes = (0..seats).map(range).collect();
        let present = table.players().collect();
        Self { dice, table, header, hands, sizes, answering, suggests_any, has_suggestions, present }
    }

    pub fn list(&self, cards: CardSet) -> String {
        self.table.deck().names(cards).join(", ")
    }

    pub fn next_event(&mut self) -> Told {
        let players = self.dice.shuffled(self.present.clone());
        let (actor, other) = (players[0], players[1]);
        let (name, others_name) = (NAMES[actor.index()], NAMES[other.index()]);
        let (cards, list) = self.subject();
        let held = self.hands[other.index()] & cards;
        let unheld = cards - self.hands.iter().copied().collect::<CardSet>();
        let told = |text, lessons| Told { text, lessons };
        match self.dice.below(14) {
            0 => {
                let (count, lesson) = self.count(other, cards);
                told(format!("{others_name} has {count} of {list}"), vec![lesson])
            }
            1 => {
                let (count, lesson) = self.count(other, cards);
                told(format!("{name} asks {others_name} about {list}: {count}"), vec![lesson])
            }
            2 => {
                let answer = |&asked: &Player| {
                    let (count, lesson) = self.count(asked, cards);
                    (format!("{} {count}", NAMES[asked.index()]), lesson)
                };
                let (answers, lessons): (Vec<_>, _) = players[1..].iter().map(answer).unzip();
                told(format!("{name} asks everyone about {list}: {}", answers.join(", ")), lessons)
            }
            3 if !held.is_empty() => {
                let shown = if self.has_suggestions { self.dice.some(held, 2) } else { held };
                let most = if self.has_suggestions { cards.len() } else { shown.len() };
                let lessons = vec![public(other, cards, shown.len(), most), private(other, actor, shown)];
                told(format!("{name} asks {others_name} about {list}: {}", self.list(shown)), lessons)
            }
            4 if !unheld.is_empty() => {
                let lessons = self.table.players().map(|player| public(player, unheld, 0, 0)).collect();
                told(format!("nobody has {}", self.list(unheld)), lessons)
            }
            5 if self.present.len() > 2 => {
                self.present.retain(|&player| player != actor);
                told(format!("{name} leaves"), Vec::new())
            }
            6 => told(
                format!("{name} {}", self.dice.pick(["walks", "walks 7 toward Gym", "accuses: wrong"])),
                Vec::new(),
            ),
            7 if !held.is_empty() => {
                let verb = self.dice.pick(["reveals", "shows everyone:"]);
                told(
                    format!("{others_name} {verb} {}", self.list(held)),
                    vec![public(other, held, held.len(), held.len())],
                )
            }
            _ => self.suggestion(actor),
        }
    }

    fn subject(&mut self) -> (CardSet, String) {
        if self.dice.below(4) == 0 {
            return (self.table.deck().kinds()[1].cards(), "rooms".into());
        }
        let cards = self.dice.some(self.table.deck().cards(), 4);
        (cards, self.list(cards))
    }

    /// A true count, as one might say it.
    fn count(&mut self, player: Player, cards: CardSet) -> (String, Lesson) {
        let held = (self.hands[player.index()] & cards).len();
        let slack = self.dice.below(2) as u32;
        let (low, high) = (held.saturating_sub(slack), (held + slack).min(cards.len()));
        match self.dice.below(4) {
            0 => (format!("at least {low}"), public(player, cards, low, cards.len())),
            1 => (format!("at most {high}"), public(player, cards, 0, high)),
            2 if held > 0 => ("some".into(), public(player, cards, 1, cards.len())),
            _ => (held.to_string(), public(player, cards, held, held)),
        }
    }

    fn suggestion(&mut self, asker: Player) -> Told {
        let deck = self.table.deck().clone();
        let named: Vec<Card> = match self.suggests_any {
            Some(count) => self.dice.shuffled(deck.cards())[..count].to_vec(),
            None => deck.kinds().iter().map(|kind| self.dice.pick(kind.cards())).collect(),
        };
        let cards: CardSet = named.iter().copied().collect();
        let heard: CardSet = named.iter().copied().filter(|_| self.dice.below(6) > 0).collect();
        let list: Vec<&str> =
            named.iter().map(|&card| if heard.contains(card) { deck.name(card) } else { "?" }).collect();

        let (mut replies, mut lessons) = (Vec::new(), Vec::new());
        let writes_passes = self.dice.below(4) == 0;
        let mut has_show = false;
        for (player, is_skipped) in self.round(asker, cards) {
            let (name, held) = (NAMES[player.index()], self.hands[player.index()] & cards);
            if is_skipped {
                replies.push(format!("{name} skipped"));
            } else if held.is_empty() {
                replies.extend(writes_passes.then(|| format!("{name} passes")));
                lessons.push(public(player, heard, 0, 0));
            } else {
                has_show = true;
                lessons.extend((heard == cards).then(|| public(player, cards, 1, cards.len())));
                let card = (self.dice.below(2) == 0).then(|| self.dice.pick(held));
                lessons.extend(card.map(|card| private(player, asker, card.into())));
                replies.push(format!("{name} shows {}", card.map_or("a card", |card| deck.name(card))));
            }
        }
        replies.extend((!has_show && !writes_passes).then(|| "nobody shows".into()));
        let (opening, gap) = self.dice.pick([(": ", ", "), ("\n", "\n")]);
        let text =
            format!("{} suggests {}{opening}{}", NAMES[asker.index()], list.join(", "), replies.join(gap));
        Told { text, lessons }
    }

    /// The players whom a suggestion comes to, each with whether they are skipped.
    fn round(&mut self, asker: Player, cards: CardSet) -> Vec<(Player, bool)> {
        let place = self.present.iter().position(|&player| player == asker).unwrap();
        let mut waiting = [&self.present[place + 1..], &self.present[..place]].concat();
        let mut reached = Vec::new();
        let mut shows = 0;
        while !waiting.is_empty() {
            let player = waiting.remove(0);
            let is_skipped = self.dice.below(8) == 0;
            reached.push((player, is_skipped));
            if is_skipped || (self.hands[player.index()] & cards).is_empty() {
                continue;
            }
            shows += 1;
            match (self.answering, shows) {
                ("both sides", 1) => waiting.reverse(),
                ("everyone", _) => {}
                _ => break,
            }
        }
        reached
    }
}
