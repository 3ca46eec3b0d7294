//! A set's counts add up across the holders. So what the others need of a set, and what they have room for, bounds
//! each holder's share of it.
//!
//! Invariant: every fact that is added holds in each deal that fits the ones before.

use super::fact::Fact;
use super::marks::Marks;
use super::pace::Pace;
use crate::holder::ByHolder;
use crate::{CardSet, Holder, Refusal};

/// The most sets that are added up. Each takes a pass over the facts.
const MOST_SETS: usize = 200;
/// The most facts of which each is taken from each other.
const MOST_SUBTRACTED: usize = 200;

/// How many cards of some set one holder has.
#[derive(Clone, Copy, Default)]
struct Share {
    fewest: u32,
    most: u32,
}

/// Adds to `facts`, which are about the cards that `marks` leave open, what follows from the counts of the sets
/// that are `named`. Says whether those counts can add up.
pub(super) fn add_implied(
    holders: &[Holder],
    marks: &Marks,
    facts: &mut Vec<Fact>,
    named: impl Iterator<Item = CardSet>,
    pace: &mut Pace,
) -> Result<bool, Refusal> {
    add_differences(facts);
    let undecided = marks.undecided(holders);
    let mut sets: Vec<CardSet> = Vec::new();
    for set in named.map(|set| set & undecided).filter(|set| set.has_several()) {
        if sets.len() < MOST_SETS && !sets.contains(&set) {
            sets.push(set);
        }
    }
    for set in sets {
        pace.work(facts.len())?;
        let shares = shares_of(set, holders, marks, facts);
        let needed: u32 = shares.values().map(|share| share.fewest).sum();
        let room: u32 = shares.values().map(|share| share.most).sum();
        if needed > set.len() || room < set.len() {
            return Ok(false);
        }
        // Looser bounds follow too, but slow each guess by more than they help.
        let share_of: fn(Share) -> u32 = match set.len() {
            cards if cards == needed => |share| share.fewest,
            cards if cards == room => |share| share.most,
            _ => continue,
        };
        for &holder in holders.iter().filter(|&&holder| shares[holder].fewest < shares[holder].most) {
            facts.push(Fact::exactly(holder, share_of(shares[holder]), set & marks.open(holder)));
        }
    }
    Ok(true)
}

/// From "5 in all" and "2 red" follows "3 not red".
fn add_differences(facts: &mut Vec<Fact>) {
    let given = facts.len().min(MOST_SUBTRACTED);
    for whole in 0..given {
        for part in (0..given).filter(|&part| part != whole) {
            facts.extend(facts[whole].minus(&facts[part]));
        }
    }
}

/// What each holder's own facts say of its share of `set`.
fn shares_of(set: CardSet, holders: &[Holder], marks: &Marks, facts: &[Fact]) -> ByHolder<Share> {
    let mut shares = ByHolder::<Share>::default();
    for &holder in holders {
        shares[holder].most = (set & marks.open(holder)).len();
    }
    for fact in facts {
        let share = &mut shares[fact.holder()];
        let outside = (fact.cards() - set).len();
        let unmentioned = ((set & marks.open(fact.holder())) - fact.cards()).len();
        share.fewest = share.fewest.max(fact.low().saturating_sub(outside));
        share.most = share.most.min(fact.high() + unmentioned);
    }
    shares
}
