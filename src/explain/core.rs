//! Finds a few events that cannot all be true.

use crate::engine::{Fact, Puzzle};
use crate::game::first_true;
use crate::{Budget, EventId, Refusal};

/// Events whose facts fit no deal of `base`, of which none can be left out. All of `facts` together must
/// fit none. Earlier events are preferred.
pub(super) fn minimal_conflict(
    base: &Puzzle,
    facts: &[(EventId, Fact)],
    budget: &Budget,
) -> Result<Vec<EventId>, Refusal> {
    let mut events: Vec<&[(EventId, Fact)]> = facts.chunk_by(|a, b| a.0 == b.0).collect();
    let (mut kept, mut conflict) = (base.clone(), Vec::new());
    loop {
        let with_first =
            |count: usize| kept.with(events[..count].iter().copied().flatten().map(|fact| fact.1));
        let needed = first_true(0..events.len(), |count| Ok(with_first(count).find_deal(budget)?.is_none()))?;
        // The last event of the shortest run that fails is in every conflict within that run.
        events.truncate(needed.unwrap_or(events.len()));
        let Some(last) = events.pop() else {
            conflict.reverse();
            return Ok(conflict);
        };
        conflict.push(last[0].0);
        last.iter().for_each(|fact| kept.add(fact.1));
    }
}

pub(super) fn keeping(facts: &[(EventId, Fact)], keep: impl Fn(&EventId) -> bool) -> Vec<(EventId, Fact)> {
    facts.iter().filter(|fact| keep(&fact.0)).copied().collect()
}
