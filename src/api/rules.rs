//! What a front end needs to know of a game before there is a log: its cards, and how they are dealt.

use serde::{Deserialize, Serialize};

use super::board::BoardReport;
use super::house_rules::HouseRules;
use crate::holder::MAX_PLAYERS;
use crate::{Answering, CardSet, Deck, Hidden, Holder, NamedSet, OddCards, Rules, Setup, SetupError};

/// A game as it comes in the box.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct RulesReport {
    /// What people call the game. It may be empty.
    title: String,
    /// The fewest and the most players.
    seats: [usize; 2],
    kinds: Vec<Cards>,
    groups: Vec<Cards>,
    /// How many cards the envelope holds; null for one of each kind.
    hidden: Option<u32>,
    /// Whether players ask by suggesting an envelope.
    suggestions: bool,
    /// Whether all who can show a card do, and not just the first.
    everyone_shows: bool,
    /// How suggestions are made and answered, as `start` takes it.
    house_rules: HouseRules,
    board: Option<BoardReport>,
    /// How the cards go round, if the request says how many play.
    deal: Option<DealReport>,
}

/// Some cards that have a name together.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Cards {
    pub name: String,
    pub cards: Vec<String>,
}

/// An envelope or a question has `count` of `cards`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct EnvelopePart {
    /// What one of them is called.
    pub name: String,
    /// Those that it can have.
    pub cards: Vec<String>,
    /// How many.
    pub count: u32,
}

/// How many cards go where.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DealReport {
    /// By seat. Where they differ, who has the larger hands is only a guess.
    sizes: Vec<u32>,
    face_up: u32,
    face_down: u32,
    /// How many cards are over from equal hands.
    odd: u32,
    /// Where those went.
    odd_cards: OddCardsName,
}

/// What becomes of the cards that are over from equal hands.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) enum OddCardsName {
    #[serde(rename = "dealt")]
    Dealt,
    #[serde(rename = "face up")]
    FaceUp,
    #[serde(rename = "face down")]
    FaceDown,
}

/// A table of so many players, and where it departs from the rules.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Dealing {
    players: usize,
    odd_cards: Option<OddCardsName>,
    /// How many cards are put face down before the rest are dealt.
    set_aside: Option<u32>,
}

impl Cards {
    pub fn of_each(deck: &Deck, sets: &[NamedSet]) -> Vec<Self> {
        sets.iter()
            .map(|set| Self { name: set.name().into(), cards: deck.owned_names(set.cards()) })
            .collect()
    }
}

impl EnvelopePart {
    pub(super) fn of_each(deck: &Deck, parts: Vec<(CardSet, u32)>) -> Vec<Self> {
        let part = |(cards, count): (CardSet, u32)| {
            let kind = deck.kinds().iter().find(|kind| cards.is_subset(kind.cards()));
            Self { name: kind.map_or("Card", NamedSet::name).into(), cards: deck.owned_names(cards), count }
        };
        parts.into_iter().map(part).collect()
    }
}

impl From<OddCards> for OddCardsName {
    fn from(odd_cards: OddCards) -> Self {
        match odd_cards {
            OddCards::Dealt => Self::Dealt,
            OddCards::FaceUp => Self::FaceUp,
            OddCards::FaceDown => Self::FaceDown,
        }
    }
}

impl RulesReport {
    pub fn of(rules: &Rules, dealing: Option<Dealing>) -> Result<Self, SetupError> {
        let deck = rules.deck();
        Ok(Self {
            title: rules.title().into(),
            seats: rules.table_sizes().into_inner().into(),
            kinds: Cards::of_each(deck, deck.kinds()),
            groups: Cards::of_each(deck, deck.groups()),
            hidden: match rules.hidden() {
                Hidden::OneOfEach => None,
                Hidden::Any(count) => Some(count),
            },
            suggestions: rules.has_suggestions(),
            everyone_shows: rules.answering() == Answering::Everyone,
            house_rules: HouseRules::of(rules),
            board: BoardReport::of(rules),
            deal: dealing.map(|dealing| dealing.under(rules)).transpose()?,
        })
    }
}

impl Dealing {
    fn under(&self, rules: &Rules) -> Result<DealReport, SetupError> {
        if self.players > MAX_PLAYERS {
            return Err(SetupError::TooManyPlayers);
        }
        // The odd cards are dealt at first, since nobody has yet said which would lie face up.
        let seats = (0..self.players).map(|seat| format!("Player{seat}"));
        let mut setup = Setup::new(rules.clone().with_odd_cards(OddCards::Dealt)).players(seats);
        if let Some(count) = self.set_aside {
            setup = setup.face_down(count);
        }
        let game = setup.start()?;
        let sizes: Vec<u32> = game.players().map(|player| game.size(player)).collect();
        let smallest = sizes.iter().copied().min().unwrap_or(0);
        let odd = sizes.iter().map(|size| size - smallest).sum();
        let odd_cards = self.odd_cards.unwrap_or(rules.odd_cards().into());
        let mut deal = DealReport { sizes, face_up: 0, face_down: game.size(Holder::Pile), odd, odd_cards };
        match odd_cards {
            OddCardsName::Dealt => return Ok(deal),
            OddCardsName::FaceUp => deal.face_up += odd,
            OddCardsName::FaceDown => deal.face_down += odd,
        }
        deal.sizes.fill(smallest);
        Ok(deal)
    }
}
