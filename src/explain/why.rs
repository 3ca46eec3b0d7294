//! Whether a cell is certain, and why.

use super::{Argument, Claim, prover};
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
        /// The holder asked about; if none was, one that may have the card: the envelope, if it may.
        holder: Holder,
        /// A deal that fits, in which the holder has the card.
        with: Box<Deal>,
        /// One in which it does not.
        without: Box<Deal>,
    },
}

/// Several things that are certain, and one argument for them all.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Certainties {
    /// Each is a tick or a cross. There may be none.
    pub claims: Vec<Claim>,
    /// Each claim is, or is part of, that of a step with nothing supposed.
    pub argument: Argument,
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
        let mut found = None;
        if holder.is_none() {
            found = position.with([Fact::about(Holder::Envelope, card, true)]).find_deal(&self.budget)?;
        }
        if found.is_none() {
            found = position.find_deal(&self.budget)?;
        }
        let Some(deal) = found else { return Ok(None) };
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

    /// The cards that are certainly in the envelope, and why; `None` if no deal fits.
    ///
    /// # Errors
    /// If the search is past the budget.
    pub fn why_envelope(&self) -> Result<Option<Certainties>, Refusal> {
        let Some(deal) = self.find_deal()? else { return Ok(None) };
        let ticks = deal.hand(Holder::Envelope).iter().map(|card| (Holder::Envelope, card, true));
        self.certainties(ticks).map(Some)
    }

    /// The holders that certainly lack `card`, and why; `None` if no deal fits. That a card does not lie
    /// face up goes without saying.
    ///
    /// # Errors
    /// If the search is past the budget.
    pub fn why_ruled_out(&self, card: Card) -> Result<Option<Certainties>, Refusal> {
        let Some(owner) = self.find_deal()?.and_then(|deal| deal.holder(card)) else { return Ok(None) };
        let mut holders = self.game.holders();
        holders.retain(|&holder| holder != owner && holder != Holder::Table && self.game.size(holder) > 0);
        self.certainties(holders.into_iter().map(|holder| (holder, card, false))).map(Some)
    }

    /// Those of `cells` that are certain. Each says whether a holder has a card, as some deal has it.
    fn certainties(&self, cells: impl Iterator<Item = (Holder, Card, bool)>) -> Result<Certainties, Refusal> {
        let facts = self.facts();
        let position = self.position_with(&facts);
        let mut certainties = Certainties { claims: Vec::new(), argument: Argument { steps: Vec::new() } };
        for (holder, card, has) in cells {
            if position.with([Fact::about(holder, card, !has)]).find_deal(&self.budget)?.is_none() {
                let claim = Fact::about(holder, card, has);
                certainties.argument.join(prover::prove(self, &facts, Some(claim))?);
                certainties.claims.push(claim.into());
            }
        }
        Ok(certainties)
    }
}
