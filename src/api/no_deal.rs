//! What every question answers when no deal fits.

use serde::Serialize;

use super::{Asker, Deals};
use crate::Refusal;

/// A log that cannot all be true.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NoDeal {
    /// Always 0.
    pub deals: Deals,
    /// The first line after which no deal fits.
    pub first_impossible: usize,
}

impl Asker<'_> {
    pub(super) fn no_deal(&self) -> Result<NoDeal, Refusal> {
        Ok(NoDeal {
            deals: Deals(0),
            first_impossible: self.view.first_impossible()?.map_or(0, |event| self.line(event)),
        })
    }
}
