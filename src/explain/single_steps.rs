//! The rules that look at one count or one card: the steps that any player takes on a notepad.

use super::argument::Rule;
use super::reason::{Reason, ReasonId};
use super::worksheet::{Reasons, Worksheet};
use crate::engine::{Fact, Pace};
use crate::{Budget, Card, CardSet, Holder, Refusal};

/// One end of a count's range, as a limit on the holder's ticks or on its crosses.
struct Limit {
    /// What follows when the limit is reached.
    rule: Rule,
    /// The count's cards that have that mark.
    marked: CardSet,
    /// How many of them may have it.
    most: u32,
}

impl Reasons {
    /// Applies the single-step rules until no mark is new or cheaper, or a round ends in a contradiction.
    pub fn apply_single_steps(&mut self, sheet: &mut Worksheet, budget: &Budget) -> Result<(), Refusal> {
        loop {
            budget.report(0.0)?;
            let mut pace = Pace::new(budget, 0.0);
            let mut changed = false;
            for id in 0..self.given.len() {
                pace.work(1)?;
                changed |= self.apply_count(sheet, id);
            }
            for card in self.deck {
                changed |= self.place_card(sheet, card);
            }
            if !changed || sheet.contradiction.is_some() {
                return Ok(());
            }
        }
    }

    /// Tries a given count at both ends of its range. Says whether the worksheet changed.
    fn apply_count(&mut self, sheet: &mut Worksheet, id: ReasonId) -> bool {
        let fact = self.given[id];
        let cards = fact.cards();
        let held = cards & sheet.marks.has[fact.holder()];
        let lacked = cards - sheet.marks.may[fact.holder()];
        let limits = [
            Limit { rule: Rule::NoRoomLeft, marked: held, most: fact.high() },
            Limit { rule: Rule::OnlyCardsLeft, marked: lacked, most: cards.len() - fact.low() },
        ];
        let mut changed = false;
        for limit in &limits {
            if let Some(reason) = self.reason_at_limit(sheet, id, limit) {
                changed |= self.offer(sheet, reason);
            }
        }
        changed
    }

    /// At the limit, the count's other cards all get the opposite mark. Past it, there is a contradiction.
    fn reason_at_limit(&self, sheet: &Worksheet, id: ReasonId, limit: &Limit) -> Option<Reason> {
        let holder = self.given[id].holder();
        let cards = self.given[id].cards();
        let is_broken = limit.marked.len() > limit.most;
        // A limit of none is on the worksheet from the start, and a limit of all leaves no other cards.
        let is_reached = limit.marked.len() == limit.most && limit.most > 0 && limit.most < cards.len();
        if !is_broken && !is_reached {
            return None;
        }
        // The step cites just the marks that it needs.
        let needed = if is_broken { limit.most + 1 } else { limit.most };
        let used = self.cheapest_marks(sheet, holder, limit.marked, needed);
        let conclusion = if is_broken {
            None
        } else if limit.rule == Rule::NoRoomLeft {
            Some(Fact::none_of(holder, cards - used))
        } else {
            Some(Fact::all_of(holder, cards - used))
        };
        let mut reason = Reason::new(limit.rule, conclusion);
        reason.counts = vec![id];
        self.cite(sheet, holder, used, &mut reason.marks);
        Some(reason)
    }

    /// The `count` of `cards` on which `holder`'s marks have the cheapest reasons.
    fn cheapest_marks(&self, sheet: &Worksheet, holder: Holder, cards: CardSet, count: u32) -> CardSet {
        // Positive floats order as their bits do.
        let cost =
            |&card: &Card| self.reason_for(sheet, holder, card).map_or(0, |id| self.all[id].cost.to_bits());
        let mut chosen = cards;
        while chosen.len() > count
            && let Some(dearest) = chosen.iter().max_by_key(cost)
        {
            chosen -= dearest;
        }
        chosen
    }

    /// A card that only one holder may have is that holder's, and one that none may have is a
    /// contradiction. Says whether the worksheet changed.
    fn place_card(&mut self, sheet: &mut Worksheet, card: Card) -> bool {
        let mut possible =
            self.holders.iter().copied().filter(|&holder| sheet.marks.may[holder].contains(card));
        let owner = possible.next();
        if possible.next().is_some() {
            return false;
        }
        let conclusion = owner.map(|holder| Fact::about(holder, card, true));
        let mut reason = Reason::new(Rule::OthersRuledOut, conclusion);
        reason.among = card.into();
        for &other in &self.holders {
            if Some(other) != owner {
                self.cite(sheet, other, card.into(), &mut reason.marks);
            }
        }
        self.offer(sheet, reason)
    }
}
