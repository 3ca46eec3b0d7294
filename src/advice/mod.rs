//! Where to go, what to ask, when to accuse and which card to show.
//!
//! ```
//! use whodunit::{Log, Viewpoint};
//!
//! let log = Log::parse("game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study")?;
//! let game = log.game();
//! let ann = game.me().unwrap();
//! let adviser = game.view(Viewpoint::Everything)?.adviser(ann)?.expect("some deal fits");
//! let best = adviser.try_rank(&adviser.questions())?[0];
//! assert!(adviser.worth(best)?.bits > 0.5);
//! assert!(!adviser.accusation()?.now);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adviser;
mod aims;
mod answers;
mod belief;
mod cases;
mod confirming;
mod counted;
mod drawing;
mod figures;
mod gamble;
mod giveaway;
mod hindsight;
mod inference;
mod likely;
mod outlook;
mod plan;
mod race;
mod ranking;
mod rivals;
mod route;
mod show;
mod suggestions;
mod summons;
mod tell;
mod tuning;
mod worth;

pub use crate::habits::Skill;
pub use adviser::Adviser;
pub use gamble::Accusation;
pub(crate) use hindsight::BetterQuestion;
pub use likely::Likely;
pub(crate) use plan::TurnPlan;
pub(crate) use ranking::Rated;
pub use rivals::Rival;
pub use route::Move;
pub(crate) use show::{Secrets, least_telling};
pub(crate) use tell::{Sign, Tell};
pub use worth::Worth;
