//! Why something is certain, which entry is wrong, and who could have known when.
//!
//! ```
//! use whodunit::explain::Why;
//! use whodunit::{Log, Viewpoint};
//!
//! let log = Log::parse(
//!     "game: clue\nplayers: Ann, Bob, Cy\nCy has none of Plum, Rope\nBob suggests Plum, Rope, Hall: Cy shows",
//! )?;
//! let (game, hall) = (log.game(), log.game().deck().parse_card("Hall")?);
//! let Some(Why::Certain(argument)) = game.view(Viewpoint::Public)?.why(hall, None)? else { panic!() };
//! let lines = |event| log.line_of(event).unwrap();
//! assert!(argument.in_words(game, lines)[0].ends_with("So Cy has Hall."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod board;
mod core;
mod counting;
mod extract;
mod mistakes;
mod prover;
mod repairs;
mod review;
mod slips;
mod wording;

pub use argument::{Argument, Claim, Ground, Rule, Source, Step};
pub use mistakes::{HeaderPart, Mistakes};
pub use repairs::{Change, Repair};
pub use review::{Progress, Review};
pub use slips::Slip;

use crate::engine::Fact;
use crate::{Card, Deal, Holder, Refusal, View};

/// Whether a card's place is certain, and how to see it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Why {
    /// It is, by this argument.
    Certain(Argument),
    /// It is not.
    #[non_exhaustive]
    Open {
        /// The holder asked about; if none was, one that may have the card.
        holder: Holder,
        /// A deal that fits, in which the holder has the card.
        with: Box<Deal>,
        /// One in which it does not.
        without: Box<Deal>,
    },
}

impl View<'_> {
    /// Why `card` is where it is; with `holder`, why that holder has or lacks it.
    /// `None` if no deal fits, or the card is of another deck.
    pub fn why(&self, card: Card, holder: Option<Holder>) -> Result<Option<Why>, Refusal> {
        let facts = self.facts();
        let puzzle = self.puzzle_with(&facts);
        let Some(deal) = puzzle.find_deal(&self.budget)? else { return Ok(None) };
        let Some(owner) = deal.holder(card) else { return Ok(None) };
        let holder = holder.unwrap_or(owner);
        let claim = Fact::about(holder, card, holder == owner);
        if self.game.size(holder) > 0
            && let Some(other) =
                puzzle.with([Fact::about(holder, card, holder != owner)]).find_deal(&self.budget)?
        {
            let [with, without] = if holder == owner { [deal, other] } else { [other, deal] }.map(Box::new);
            return Ok(Some(Why::Open { holder, with, without }));
        }
        Ok(Some(Why::Certain(prover::prove(self, &facts, Some(claim))?)))
    }
}
