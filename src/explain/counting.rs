//! The rules that add counts up. Each compares a sum of bounds with a number: one more is a contradiction,
//! and equality means that every bound is met exactly.

use super::Rule;
use super::board::{Board, Reason, ReasonId, Reasons, Uses};
use crate::engine::{Fact, Marks};
use crate::{CardSet, Holder};

/// The most sets of cards that are tried on one board.
const MOST_SETS: usize = 400;

/// A given fact with something still to say, and what that is.
type Open = (ReasonId, Fact);

/// What a rule found, before its grounds are looked up.
struct Finding {
    rule: Rule,
    among: CardSet,
    counts: Vec<ReasonId>,
    /// The marks relied on.
    cited: Vec<(Holder, CardSet)>,
    /// `None` for a contradiction.
    facts: Option<Vec<Fact>>,
}

impl Reasons {
    /// Applies the counting rules once. The single-step rules must have found no contradiction.
    pub fn apply_counting(&mut self, board: &mut Board) {
        let marks = &board.marks;
        let mut open: Vec<Open> = self
            .given
            .iter()
            .enumerate()
            .filter_map(|(id, fact)| Some((id, marks.remainder(fact)?)))
            .collect();
        open.sort_by_key(|(_, fact)| {
            (fact.holder(), fact.cards().len(), fact.cards().sort_key(), fact.low(), fact.high())
        });
        open.dedup_by_key(|open| open.1);
        let sums = Sums { reasons: self, marks, open: &open };
        let of_one_holder = |count| [sums.spoken_for(count), sums.making_up(count)];
        let mut findings: Vec<Finding> =
            open.iter().take(MOST_SETS).flat_map(of_one_holder).flatten().collect();
        findings.extend(
            sums.sets()
                .into_iter()
                .flat_map(|set| [sums.shared_cards(set), sums.just_enough_room(set)])
                .flatten(),
        );
        let mut reasons = Vec::new();
        for Finding { rule, among, counts, cited, facts } in findings {
            let mut marks = Uses::new();
            cited.into_iter().for_each(|(holder, cards)| self.cite(board, holder, cards, &mut marks));
            let facts = facts.map_or(vec![None], |facts| facts.into_iter().map(Some).collect());
            reasons.extend(
                facts
                    .into_iter()
                    .map(|fact| Reason { among, ..Reason::new(rule, fact, counts.clone(), marks.clone()) }),
            );
        }
        for reason in reasons {
            self.offer(board, reason);
        }
    }
}

struct Sums<'a> {
    reasons: &'a Reasons,
    marks: &'a Marks,
    /// By holder, smallest first.
    open: &'a [Open],
}

impl Sums<'_> {
    fn of(&self, holder: Holder) -> &[Open] {
        let start = self.open.partition_point(|open| open.1.holder() < holder);
        &self.open[start..self.open.partition_point(|open| open.1.holder() <= holder)]
    }

    /// The sets of undecided cards that are worth counting: those that facts name, and small unions.
    fn sets(&self) -> Vec<CardSet> {
        let undecided: CardSet = self.reasons.holders.iter().map(|&holder| self.marks.open(holder)).collect();
        let named = self.open.iter().flat_map(|&(id, fact)| {
            [fact.cards(), self.reasons.given[id].cards() & undecided, undecided - fact.cards()]
        });
        let small: Vec<CardSet> =
            self.open.iter().map(|open| open.1.cards()).filter(|cards| cards.len() <= 3).take(40).collect();
        let unions =
            small.iter().flat_map(|&a| small.iter().filter(move |&&b| a.meets(b)).map(move |&b| a | b));
        let mut sets: Vec<CardSet> = named.chain(unions).filter(|set| set.len() > 1).collect();
        sets.sort_by_key(|set| (set.len(), set.sort_key()));
        sets.dedup();
        sets.truncate(MOST_SETS);
        sets
    }

    /// Facts about one holder that share none of `set`, and the fewest of `set` that they make it take.
    fn needs(&self, holder: Holder, set: CardSet, except: Option<ReasonId>) -> (Vec<Open>, u32) {
        let need = |fact: &Fact| fact.low().saturating_sub((fact.cards() - set).len());
        let needy = || self.of(holder).iter().filter(|open| Some(open.0) != except && need(&open.1) > 0);
        let (mut apart, mut covered, mut sum) = (Vec::new(), CardSet::EMPTY, 0);
        for &(id, fact) in needy() {
            let cards = self.reasons.given[id].cards() & set;
            if !covered.meets(cards) {
                (covered, sum) = (covered | cards, sum + need(&fact));
                apart.push((id, fact));
            }
        }
        match needy().max_by_key(|open| need(&open.1)) {
            Some(&neediest) if need(&neediest.1) > sum => (vec![neediest], need(&neediest.1)),
            _ => (apart, sum),
        }
    }

    /// The finding when `needs` take up all the room in `set`, or more.
    fn filled(
        &self,
        rule: Rule,
        set: CardSet,
        needs: &[Open],
        holders: &[Holder],
        overfull: bool,
    ) -> Option<Finding> {
        let mut facts = Vec::new();
        for &holder in holders {
            let own = || needs.iter().filter(|need| need.1.holder() == holder);
            let named: CardSet = own().map(|need| self.reasons.given[need.0].cards()).collect();
            facts.push(Fact::none_of(holder, (set & self.marks.open(holder)) - named));
            facts.push(Fact::all_of(holder, own().map(|need| need.1.cards() - set).collect()));
        }
        facts.retain(|fact| !fact.cards().is_empty());
        let lacked = |&(id, fact): &Open| {
            (fact.holder(), self.reasons.given[id].cards() - set - self.marks.may[fact.holder()])
        };
        let (counts, cited) = (needs.iter().map(|need| need.0).collect(), needs.iter().map(lacked).collect());
        (overfull || !facts.is_empty()).then(|| Finding {
            rule,
            among: set,
            counts,
            cited,
            facts: (!overfull).then_some(facts),
        })
    }

    fn spoken_for(&self, &(id, room): &Open) -> Option<Finding> {
        let (holder, set) = (room.holder(), room.cards());
        let (needs, sum) = self.needs(holder, set, Some(id));
        if sum < room.high() {
            return None;
        }
        let mut finding = self.filled(Rule::SpokenFor, set, &needs, &[holder], sum > room.high())?;
        finding.counts.insert(0, id);
        finding.cited.push((holder, self.reasons.given[id].cards() & self.marks.has[holder]));
        Some(finding)
    }

    /// The mirror of `spoken_for`: other counts cap parts of a set, so the rest must make up the number.
    fn making_up(&self, &(id, wanted): &Open) -> Option<Finding> {
        let (holder, given) = (wanted.holder(), &self.reasons.given);
        let (mut counts, mut uncapped, mut most) = (vec![id], given[id].cards(), wanted.cards().len());
        // A cap's cards that add nothing: outside the set, or under an earlier cap.
        let mut wasted = CardSet::EMPTY;
        loop {
            let saving = |cap: &&Open| (cap.1.cards() & uncapped).len().saturating_sub(cap.1.high());
            let caps = self
                .of(holder)
                .iter()
                .take(MOST_SETS)
                .filter(|cap| saving(cap) > 0 && !wanted.cards().is_subset(cap.1.cards()));
            let tightness = |cap: &&Open| 1000 * saving(cap) / cap.1.high().max(1);
            let Some(cap) = caps.max_by_key(tightness) else { break };
            most -= saving(&cap);
            counts.push(cap.0);
            wasted |= given[cap.0].cards() - uncapped;
            uncapped -= given[cap.0].cards();
        }
        let open = self.marks.open(holder);
        let mut facts = vec![Fact::all_of(holder, uncapped & open), Fact::none_of(holder, wasted & open)];
        facts.retain(|fact| !fact.cards().is_empty());
        let cited = vec![(holder, (uncapped - self.marks.may[holder]) | (wasted & self.marks.has[holder]))];
        let short = most < wanted.low();
        (short || (most == wanted.low() && !facts.is_empty())).then(|| Finding {
            rule: Rule::MakingUp,
            among: uncapped & self.marks.may[holder],
            counts,
            cited,
            facts: (!short).then_some(facts),
        })
    }

    fn shared_cards(&self, set: CardSet) -> Option<Finding> {
        let (mut needs, mut sum) = (Vec::new(), 0);
        for (own, need) in self.reasons.holders.iter().map(|&holder| self.needs(holder, set, None)) {
            needs.extend(own);
            sum += need;
        }
        (sum >= set.len())
            .then(|| self.filled(Rule::SharedCards, set, &needs, &self.reasons.holders, sum > set.len()))?
    }

    fn just_enough_room(&self, set: CardSet) -> Option<Finding> {
        // A holder's room is bounded by one of its facts, or just by its crosses.
        let room = |holder: Holder| {
            let possible = set & self.marks.may[holder];
            let bounded = self
                .of(holder)
                .iter()
                .map(|open| (open.1.high() + (possible - open.1.cards()).len(), Some(open)));
            [(possible.len(), None)].into_iter().chain(bounded).min_by_key(|room| room.0).unwrap_or_default()
        };
        let sum: u32 = self.reasons.holders.iter().map(|&holder| room(holder).0).sum();
        if sum > set.len() {
            return None;
        }
        let (mut counts, mut cited, mut facts) = (Vec::new(), Vec::new(), Vec::new());
        for &holder in &self.reasons.holders {
            let bound = room(holder).1.map(|open| open.0);
            let named = bound.map_or(CardSet::EMPTY, |id| self.reasons.given[id].cards());
            counts.extend(bound);
            cited.push((holder, (set - named - self.marks.may[holder]) | (named & self.marks.has[holder])));
            facts.push(Fact::all_of(holder, (set & self.marks.may[holder]) - named));
            facts.push(Fact::none_of(holder, (named & self.marks.open(holder)) - set));
        }
        facts.retain(|fact| !fact.cards().is_empty());
        let short = sum < set.len();
        (short || !facts.is_empty()).then(|| Finding {
            rule: Rule::JustEnoughRoom,
            among: set,
            counts,
            cited,
            facts: (!short).then_some(facts),
        })
    }
}
