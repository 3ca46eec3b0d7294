//! Finds a few events that cannot all be true.

use crate::engine::{Fact, Position};
use crate::game::first_true;
use crate::{Budget, EventId, Refusal};

/// The facts that one event gives. There is at least one.
type EventFacts<'a> = &'a [(EventId, Fact)];

/// Events whose facts fit no deal of `base`, of which none can be left out. All of `facts` together must
/// fit none. Earlier events are preferred.
///
/// The last event of the shortest run that fails is in every conflict within that run. So that event is
/// kept, and the search goes on among those before it, until the kept ones fail by themselves.
pub(super) fn minimal_conflict(
    base: &Position,
    facts: &[(EventId, Fact)],
    budget: &Budget,
) -> Result<Vec<EventId>, Refusal> {
    let mut candidates: Vec<EventFacts> = facts.chunk_by(|(id, _), (next_id, _)| id == next_id).collect();
    let mut kept = base.clone();
    let mut conflict = Vec::new();
    loop {
        candidates.truncate(shortest_failing_run(&kept, &candidates, budget)?);
        let Some(last) = candidates.pop() else { break };
        let (id, _) = last[0];
        conflict.push(id);
        for &(_, fact) in last {
            kept.add(fact);
        }
    }
    conflict.reverse();
    Ok(conflict)
}

/// How many of the first `events` it takes to leave `base` with no deal. All of them together must.
fn shortest_failing_run(base: &Position, events: &[EventFacts], budget: &Budget) -> Result<usize, Refusal> {
    let fails = |count: usize| {
        let facts = events[..count].iter().copied().flatten().map(|&(_, fact)| fact);
        let deal = base.with(facts).find_deal(budget)?;
        Ok(deal.is_none())
    };
    let shorter = first_true(0..events.len(), fails)?;
    Ok(shorter.unwrap_or(events.len()))
}

/// The facts of the events that `keep` accepts.
pub(super) fn keeping(facts: &[(EventId, Fact)], keep: impl Fn(&EventId) -> bool) -> Vec<(EventId, Fact)> {
    facts.iter().filter(|(id, _)| keep(id)).copied().collect()
}
