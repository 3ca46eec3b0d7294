//! Seeded games between strategies.
//!
//! ```
//! use whodunit::Rules;
//! use whodunit::simulate::{Table, built_in};
//!
//! let table = Table::new(Rules::built_in("clue").unwrap(), 3)?;
//! let played = table.play(7, |_seat, seed| built_in("notepad").unwrap()(seed));
//! println!("{:?} won after {} turns:\n{}", played.winner, played.turns, played.record);
//! # Ok::<(), whodunit::SetupError>(())
//! ```

mod offers;
mod referee;
mod strategies;
mod tally;

use referee::Referee;
pub use strategies::{built_in, built_in_names};
pub use tally::{Entrant, Tally};

use crate::random::Random;
use crate::{Card, CardSet, Deal, Game, Holder, OddCards, Player, Question, Rules, Setup, SetupError};

const NAMES: [&str; 12] = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lou"];

/// A way to play. Each call gets the game as its own seat has seen it, with [`Game::me`] set, and nothing
/// from which the deal could be reached. An error, or an illegal move, forfeits the game.
pub trait Strategy {
    /// Chooses one of `questions`, of which there is at least one.
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit>;

    /// Chooses which of several `cards` to show. The game's last event is the unanswered suggestion.
    fn show(&mut self, game: &Game, cards: CardSet) -> Result<Card, Forfeit>;

    /// Names the envelope, or waits. This follows the player's own question. With `last_chance`, no more
    /// questions will be asked.
    fn accuse(&mut self, game: &Game, last_chance: bool) -> Result<Option<CardSet>, Forfeit>;
}

/// Why a strategy is out of its game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(String);

impl Forfeit {
    /// A forfeit for this reason.
    pub fn new(reason: impl ToString) -> Self {
        Self(crate::printable(&reason.to_string()))
    }
}

/// A game and a number of players, at which any number of games can be played.
#[derive(Clone, Debug)]
pub struct Table {
    /// With no events, and a pile in place of any face-up cards.
    layout: Game,
    rules: Rules,
    rooms_in_reach: Option<u32>,
}

/// A finished game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Everything that happened, with every hand and every card shown.
    pub record: Game,
    /// Where the cards were.
    pub deal: Deal,
    /// Who named the envelope, if anyone did.
    pub winner: Option<Player>,
    /// How many questions were asked in all.
    pub turns: u32,
    /// How many of them each seat asked.
    pub turns_of: Vec<u32>,
    /// Who forfeited, and why.
    pub forfeits: Vec<(Player, Forfeit)>,
}

impl Table {
    /// A table for this many players.
    pub fn new(rules: Rules, players: usize) -> Result<Self, SetupError> {
        let odd_cards =
            if rules.odd_cards == OddCards::FaceUp { OddCards::FaceDown } else { rules.odd_cards };
        let names = NAMES.get(..players).ok_or(SetupError::TooManyPlayers)?;
        let layout =
            Setup::new(rules.clone().with_odd_cards(odd_cards)).players(names.iter().copied()).start()?;
        Ok(Self { layout, rules, rooms_in_reach: None })
    }

    /// Limits each suggestion to so many random rooms, as a board does. Rooms are the deck's last kind.
    #[must_use]
    pub fn rooms_in_reach(self, rooms: u32) -> Self {
        Self { rooms_in_reach: Some(rooms.max(1)), ..self }
    }

    /// Plays one game. `seat` makes each player's strategy, and is given a seed for it. The result depends
    /// on `seed` and the strategies alone, and the deal on `seed` alone.
    pub fn play(&self, seed: u64, mut seat: impl FnMut(Player, u64) -> Box<dyn Strategy>) -> Played {
        let random = &mut Random::new(seed);
        let (record, deal) = self.deal(random);
        let strategies = record.players().map(|player| seat(player, random.rank(1 << 64) as u64)).collect();
        Referee::new(
            record,
            deal,
            strategies,
            offers::Offers::new(&self.rules, self.rooms_in_reach, random.fork()),
            random.fork(),
        )
        .play()
    }

    fn deal(&self, random: &mut Random) -> (Game, Deal) {
        let mut deal = Deal::default();
        deal.0[Holder::Envelope] = self
            .rules
            .envelope_parts()
            .into_iter()
            .map(|(mut cards, count)| random.draw(&mut cards, count))
            .collect();
        let mut stock = self.rules.deck.cards() - deal.hand(Holder::Envelope);
        let mut setup = Setup::new(self.rules.clone());
        for player in self.layout.players() {
            deal.0[player.into()] = random.draw(&mut stock, self.layout.size(player));
            setup = setup.player_with(self.layout.name(player), self.layout.size(player));
        }
        let face_up = self.rules.odd_cards == OddCards::FaceUp;
        deal.0[if face_up { Holder::Table } else { Holder::Pile }] = stock;
        setup = if face_up { setup.face_up(stock) } else { setup.face_down(stock.len()) };
        let mut game = setup.start().expect("the layout has these same sizes");
        game.players()
            .for_each(|player| game.set_hand(player, deal.hand(player)).expect("the hand was dealt to fit"));
        (game, deal)
    }
}
