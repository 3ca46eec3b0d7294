//! The card trick in which a volunteer points at their card's row in each of a few layouts.
//!
//! ```
//! use whodunit::trick::Trick;
//!
//! let trick = Trick::design(21, 3)?;
//! assert_eq!(trick.rounds(), 3);
//! assert_eq!(trick.check().works.len(), 21);
//! # Ok::<(), whodunit::trick::DesignError>(())
//! ```

mod design;
mod layouts;
mod read;

pub use design::DesignError;
pub use layouts::{Trick, Verdict};
