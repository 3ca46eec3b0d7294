//! What to ask, when to accuse and which card to show.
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
mod figures;
mod gamble;
mod habits;
mod hindsight;
mod outlook;
mod plan;
mod ranking;
mod rivals;
mod show;
mod suggestions;
mod tuning;
mod worth;

pub use adviser::Adviser;
pub use gamble::Accusation;
pub(crate) use habits::Habits;
pub(crate) use hindsight::BetterQuestion;
pub(crate) use plan::TurnPlan;
pub use rivals::Rival;
pub(crate) use show::{Secrets, least_telling};
pub use worth::Worth;
