//! The course of play, as plain data.

use serde::Serialize;

use super::Named;
use crate::course::{Course, Phase};
use crate::game::Offer;
use crate::{CardSet, Game, Holder, Player};

/// Where play stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct CourseReport {
    /// How many turns have been played.
    turns: usize,
    phase: PhaseName,
    /// Whose turn comes next; null once the game is over.
    next: Option<String>,
    winner: Option<String>,
    /// Who may accuse now.
    may_accuse: Vec<String>,
    /// Who has accused wrongly.
    accused: Vec<String>,
    /// Who takes no more turns, while the game goes on.
    out: Vec<String>,
    /// What the table and each player have drawn and not used, where that is anything.
    offers: Named<Vec<OfferReport>>,
    /// Who is next to draw, if the log lacks a question on offer.
    to_draw: Option<Drawer>,
    /// The questions that took chips.
    spent: Vec<OfferReport>,
    /// The questions that took none, once they can be asked again.
    reusable: Vec<OfferReport>,
    /// The chips that are left, in a game that has them.
    chips: Option<u32>,
}

/// What play is waiting for.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum PhaseName {
    Asking,
    Answering,
    MustAccuse,
    LastChance,
    Over,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct OfferReport {
    /// As it is printed.
    name: String,
    /// Null for a free choice.
    cards: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Drawer {
    /// A player, or `table`.
    holder: String,
    count: usize,
}

impl CourseReport {
    pub fn of(game: &Game, course: &Course) -> Self {
        let name = |player: Player| game.name(player).to_owned();
        let those = |holds: &dyn Fn(Player) -> bool| {
            game.players().filter(|&player| holds(player)).map(name).collect()
        };
        let about = |&cards: &CardSet| OfferReport::of(game, Offer::About(cards));
        let offers = |taker| course.offers(taker).iter().map(|&offer| OfferReport::of(game, offer)).collect();
        let takers = game.players().map(Holder::from).chain([Holder::Table]);
        let takers = takers.filter(|&taker| !course.offers(taker).is_empty());
        let is_over = course.phase() == Phase::Over;
        Self {
            turns: course.turns(),
            phase: match course.phase() {
                Phase::Asking(_) => PhaseName::Asking,
                Phase::Answering(_) => PhaseName::Answering,
                Phase::MustAccuse(_) => PhaseName::MustAccuse,
                Phase::LastChance => PhaseName::LastChance,
                Phase::Over => PhaseName::Over,
            },
            next: course.next_player().map(name),
            winner: course.winner().map(name),
            may_accuse: those(&|player| course.may_accuse(player)),
            accused: those(&|player| course.has_accused_wrongly(player)),
            out: those(&|player| !is_over && !course.takes_turns(player)),
            offers: Named::new(takers.map(|taker| (game.name(taker), offers(taker)))),
            to_draw: Drawer::of(game, course),
            spent: course.spent().iter().map(about).collect(),
            reusable: course.reusable().iter().map(about).collect(),
            chips: course.chips_left(),
        }
    }
}

impl OfferReport {
    fn of(game: &Game, offer: Offer) -> Self {
        match offer {
            Offer::About(cards) => {
                Self { name: game.rules().subject_name(cards), cards: Some(game.deck().owned_names(cards)) }
            }
            Offer::FreeChoice => Self { name: Offer::FREE_CHOICE.into(), cards: None },
        }
    }
}

impl Drawer {
    /// Of the players' own offers, only the notepad's owner's matter to it.
    fn of(game: &Game, course: &Course) -> Option<Self> {
        let asker = game.me().or(course.next_player()).filter(|&asker| course.will_ask_again(asker))?;
        let count = course.missing_offers(asker).filter(|&missing| missing > 0)?;
        let taker = if game.rules().turns.offer_in_hand { asker.into() } else { Holder::Table };
        Some(Self { holder: game.name(taker).into(), count })
    }
}
