//! Whether a cell is certain, and why.

use super::{Argument, prover};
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
    ///
    /// # Errors
    /// If the search is past the budget.
    pub fn why(&self, card: Card, holder: Option<Holder>) -> Result<Option<Why>, Refusal> {
        let facts = self.facts();
        let position = self.position_with(&facts);
        let Some(deal) = position.find_deal(&self.budget)? else { return Ok(None) };
        let Some(owner) = deal.holder(card) else { return Ok(None) };
        let holder = holder.unwrap_or(owner);
        let has_it = holder == owner;
        // The cell is open if the opposite of what this deal says fits too.
        let opposite = position.with([Fact::about(holder, card, !has_it)]);
        if self.game.size(holder) > 0
            && let Some(other) = opposite.find_deal(&self.budget)?
        {
            let [with, without] = if has_it { [deal, other] } else { [other, deal] };
            return Ok(Some(Why::Open { holder, with: Box::new(with), without: Box::new(without) }));
        }
        let claim = Fact::about(holder, card, has_it);
        Ok(Some(Why::Certain(prover::prove(self, &facts, Some(claim))?)))
    }
}
