//! A notepad in which every mark knows its cheapest reason.
//!
//! A supposition works on a copy of the [`Worksheet`]. All copies point into one list of [`Reasons`], so
//! that a refutation can cite what was found on its copy.

use super::reason::{Citation, Given, Reason, ReasonId};
use crate::engine::{Fact, Marks, Pace};
use crate::{Budget, Card, CardSet, Holder, Refusal};

/// The most exact counts whose differences are taken. Every pair of them is tried.
const MOST_EXACT_COUNTS: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Worksheet {
    pub marks: Marks,
    /// By card and place among the holders. A cross may have another holder's tick as its reason.
    cells: Vec<Option<ReasonId>>,
    pub contradiction: Option<ReasonId>,
    /// How many suppositions are in force.
    pub depth: usize,
}

/// What is given, and everything derived so far on any worksheet.
pub(super) struct Reasons {
    pub all: Vec<Reason>,
    pub deck: CardSet,
    pub holders: Vec<Holder>,
    /// The given facts and any differences between them, which are the first reasons.
    pub given: Vec<Fact>,
}

impl Reasons {
    pub fn new(deck: CardSet, holders: Vec<Holder>, givens: &[Given]) -> Self {
        let all = givens.iter().copied().map(Reason::stated).collect();
        let given = givens.iter().map(|given| given.fact).collect();
        Self { all, deck, holders, given }
    }

    /// A worksheet with those of the given facts that are plain ticks and crosses.
    pub fn first_worksheet(&self) -> Worksheet {
        let mut sheet = Worksheet {
            marks: Marks::blank(self.deck, &self.holders),
            cells: vec![None; self.deck.len() as usize * self.holders.len()],
            contradiction: None,
            depth: 0,
        };
        for (id, fact) in self.given.iter().enumerate() {
            if fact.high() == 0 || fact.low() == fact.cards().len() {
                self.write(&mut sheet, id);
            }
        }
        sheet
    }

    /// Adds what is left of each exact count when one within it is taken away. Nothing may be derived yet.
    pub fn add_differences(&mut self, budget: &Budget) -> Result<(), Refusal> {
        let mut pace = Pace::new(budget, 0.0);
        let exact: Vec<ReasonId> = (0..self.given.len())
            .filter(|&id| is_exact_count(&self.given[id]))
            .take(MOST_EXACT_COUNTS)
            .collect();
        for &whole in &exact {
            for &part in &exact {
                let Some(rest) = self.given[whole].minus(&self.given[part]) else { continue };
                pace.work(self.given.len())?;
                if is_exact_count(&rest) && !self.given.contains(&rest) {
                    self.all.push(Reason::difference(rest, whole, part));
                    self.given.push(rest);
                }
            }
        }
        Ok(())
    }

    /// Where the cell of `card` and the holder at `place` is in a worksheet.
    fn cell(&self, card: Card, place: usize) -> usize {
        card.index() * self.holders.len() + place
    }

    fn place_of(&self, holder: Holder) -> Option<usize> {
        self.holders.iter().position(|&other| other == holder)
    }

    /// The reason for `holder`'s tick or cross on `card`, if there is one.
    ///
    /// # Panics
    ///
    /// If `card` is not in the deck.
    pub fn reason_for(&self, sheet: &Worksheet, holder: Holder, card: Card) -> Option<ReasonId> {
        let place = self.place_of(holder)?;
        sheet.cells[self.cell(card, place)]
    }

    /// Adds the reasons for `holder`'s marks on `cards` to `citations`.
    pub fn cite(&self, sheet: &Worksheet, holder: Holder, cards: CardSet, citations: &mut Vec<Citation>) {
        let Some(place) = self.place_of(holder) else { return };
        for card in cards {
            let Some(reason) = sheet.cells[self.cell(card, place)] else { continue };
            match citations.iter_mut().find(|citation| citation.reason == reason) {
                Some(citation) => citation.cards |= card,
                None => citations.push(Citation { reason, cards: card.into() }),
            }
        }
    }

    /// Prices a reason, and keeps it if it improves the worksheet. Says whether it did.
    pub fn offer(&mut self, sheet: &mut Worksheet, mut reason: Reason) -> bool {
        reason.cost = reason.price(&self.all);
        reason.depth = sheet.depth;
        let id = self.all.len();
        self.all.push(reason);
        let is_kept = self.write(sheet, id);
        if !is_kept {
            self.all.pop();
        }
        is_kept
    }

    /// Puts a reason's marks on the worksheet, where they are new or cheaper and clash with nothing.
    /// Says whether any was.
    fn write(&self, sheet: &mut Worksheet, id: ReasonId) -> bool {
        match self.all[id].fact {
            None => self.keep_cheaper(&mut sheet.contradiction, id),
            Some(fact) if fact.high() == 0 => self.write_crosses(sheet, &fact, id),
            Some(fact) => self.write_ticks(sheet, &fact, id),
        }
    }

    fn write_crosses(&self, sheet: &mut Worksheet, fact: &Fact, id: ReasonId) -> bool {
        let holder = fact.holder();
        let Some(place) = self.place_of(holder) else { return false };
        let cards = fact.cards() & (self.deck - sheet.marks.has[holder]);
        sheet.marks.may[holder] -= cards;
        self.write_cells(sheet, cards, place, id)
    }

    /// A tick for one holder is a cross for all others, with the same reason.
    fn write_ticks(&self, sheet: &mut Worksheet, fact: &Fact, id: ReasonId) -> bool {
        let cards = fact.cards() & sheet.marks.may[fact.holder()];
        let mut changed = false;
        for (place, &holder) in self.holders.iter().enumerate() {
            if holder == fact.holder() {
                sheet.marks.has[holder] |= cards;
            } else {
                sheet.marks.may[holder] -= cards;
            }
            changed |= self.write_cells(sheet, cards, place, id);
        }
        changed
    }

    fn write_cells(&self, sheet: &mut Worksheet, cards: CardSet, place: usize, id: ReasonId) -> bool {
        let mut changed = false;
        for card in cards {
            changed |= self.keep_cheaper(&mut sheet.cells[self.cell(card, place)], id);
        }
        changed
    }

    /// Puts `id` in `slot` if that is empty or has a dearer reason, and says whether it did.
    fn keep_cheaper(&self, slot: &mut Option<ReasonId>, id: ReasonId) -> bool {
        let is_better = slot.is_none_or(|old| self.all[id].is_cheaper_than(&self.all[old]));
        if is_better {
            *slot = Some(id);
        }
        is_better
    }
}

/// Whether the fact gives one number, and is more than plain ticks or crosses.
fn is_exact_count(fact: &Fact) -> bool {
    fact.low() == fact.high() && (1..fact.cards().len()).contains(&fact.low())
}
