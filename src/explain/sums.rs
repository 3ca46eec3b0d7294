//! The rules that add counts up. Each compares a sum of bounds with a number: one more is a contradiction,
//! and equality means that every bound is met exactly.

use super::argument::Rule;
use super::reason::ReasonId;
use crate::engine::{Fact, Marks};
use crate::holder::ByHolder;
use crate::{CardSet, Holder};

/// The most counts of one holder that are tried as caps.
const MOST_CAPS: usize = 400;
/// A cap's tightness is a ratio, compared as a whole number of parts in this many.
const TIGHTNESS_SCALE: u32 = 1000;

/// A given fact with something still to say.
#[derive(Clone, Copy)]
pub(super) struct OpenCount {
    pub id: ReasonId,
    /// What it says about the holder's open cards.
    pub rest: Fact,
}

impl OpenCount {
    /// The fewest of `set` that this makes its holder take.
    fn need_within(&self, set: CardSet) -> u32 {
        if self.rest.low() == 0 || !self.rest.cards().meets(set) {
            return 0;
        }
        let outside = self.rest.cards() - set;
        self.rest.low().saturating_sub(outside.len())
    }

    /// How many of `set` this keeps its holder from taking.
    fn saving_within(&self, set: CardSet) -> u32 {
        let inside = self.rest.cards() & set;
        inside.len().saturating_sub(self.rest.high())
    }
}

/// Some of one holder's cells on the worksheet.
pub(super) struct Cells {
    pub holder: Holder,
    pub cards: CardSet,
}

/// What a rule found, before its grounds are looked up.
pub(super) struct Finding {
    pub rule: Rule,
    pub among: CardSet,
    pub counts: Vec<ReasonId>,
    /// The marks relied on.
    pub cited: Vec<Cells>,
    pub conclusion: Conclusion,
}

pub(super) enum Conclusion {
    Contradiction,
    /// Ticks and crosses.
    Marks(Vec<Fact>),
}

impl Conclusion {
    /// The `marks` that a sum forces when it is met exactly, unless it is broken.
    /// `None` if that comes to nothing.
    fn new(is_broken: bool, mut marks: Vec<Fact>) -> Option<Self> {
        if is_broken {
            return Some(Self::Contradiction);
        }
        marks.retain(|fact| !fact.cards().is_empty());
        if marks.is_empty() { None } else { Some(Self::Marks(marks)) }
    }
}

/// Counts whose needs within some set can be added up.
#[derive(Default)]
struct Needs {
    counts: Vec<OpenCount>,
    /// The fewest of the set that they take together.
    total: u32,
}

/// The most of some set that one holder can have.
struct Room {
    most: u32,
    /// The count that says so; `None` if the holder's crosses are enough.
    bound: Option<ReasonId>,
}

/// What the rules read.
pub(super) struct Sums<'a> {
    pub given: &'a [Fact],
    pub holders: &'a [Holder],
    pub marks: &'a Marks,
    /// Each holder's counts, smallest first.
    pub open: ByHolder<&'a [OpenCount]>,
}

impl Sums<'_> {
    /// The holder's other counts use up the room that `room` leaves.
    pub fn spoken_for(&self, room: &OpenCount) -> Option<Finding> {
        let holder = room.rest.holder();
        let set = room.rest.cards();
        let needs = self.needs(holder, set, Some(room.id));
        if needs.total < room.rest.high() {
            return None;
        }
        let is_overfull = needs.total > room.rest.high();
        let mut finding = self.filled(Rule::SpokenFor, set, &needs.counts, &[holder], is_overfull)?;
        finding.counts.insert(0, room.id);
        finding.cited.push(Cells { holder, cards: self.named_by(room.id) & self.marks.has[holder] });
        Some(finding)
    }

    /// The mirror of `spoken_for`: other counts cap parts of a set, so the rest must make up the number.
    pub fn making_up(&self, wanted: &OpenCount) -> Option<Finding> {
        let holder = wanted.rest.holder();
        let mut counts = vec![wanted.id];
        let mut uncapped = self.named_by(wanted.id);
        // The most of the set that the holder can take, under the caps so far.
        let mut most = wanted.rest.cards().len();
        // A cap's cards that add nothing: outside the set, or under an earlier cap.
        let mut wasted = CardSet::EMPTY;
        while let Some(cap) = self.tightest_cap(wanted, uncapped) {
            most -= cap.saving_within(uncapped);
            counts.push(cap.id);
            wasted |= self.named_by(cap.id) - uncapped;
            uncapped -= self.named_by(cap.id);
        }
        if most > wanted.rest.low() {
            return None;
        }
        let open = self.marks.open(holder);
        let forced = vec![Fact::all_of(holder, uncapped & open), Fact::none_of(holder, wasted & open)];
        let conclusion = Conclusion::new(most < wanted.rest.low(), forced)?;
        let crosses = uncapped - self.marks.may[holder];
        let ticks = wasted & self.marks.has[holder];
        let cited = vec![Cells { holder, cards: crosses | ticks }];
        let among = uncapped & self.marks.may[holder];
        Some(Finding { rule: Rule::MakingUp, among, counts, cited, conclusion })
    }

    /// The holders need all of `set` between them.
    pub fn shared_cards(&self, set: CardSet) -> Option<Finding> {
        let mut needs = Needs::default();
        for &holder in self.holders {
            let own = self.needs(holder, set, None);
            needs.counts.extend(own.counts);
            needs.total += own.total;
        }
        if needs.total < set.len() {
            return None;
        }
        let is_overfull = needs.total > set.len();
        self.filled(Rule::SharedCards, set, &needs.counts, self.holders, is_overfull)
    }

    /// The holders have only just enough room for `set`, so each must fill its room from that set.
    pub fn just_enough_room(&self, set: CardSet) -> Option<Finding> {
        let total: u32 = self.holders.iter().map(|&holder| self.room(holder, set).most).sum();
        if total > set.len() {
            return None;
        }
        let mut counts = Vec::new();
        let mut cited = Vec::new();
        let mut forced = Vec::new();
        for &holder in self.holders {
            let bound = self.room(holder, set).bound;
            let bounded = bound.map_or(CardSet::EMPTY, |id| self.named_by(id));
            counts.extend(bound);
            let crosses = set - bounded - self.marks.may[holder];
            let ticks = bounded & self.marks.has[holder];
            cited.push(Cells { holder, cards: crosses | ticks });
            forced.push(Fact::all_of(holder, (set & self.marks.may[holder]) - bounded));
            forced.push(Fact::none_of(holder, (bounded & self.marks.open(holder)) - set));
        }
        let conclusion = Conclusion::new(total < set.len(), forced)?;
        Some(Finding { rule: Rule::JustEnoughRoom, among: set, counts, cited, conclusion })
    }

    fn counts_of(&self, holder: Holder) -> &[OpenCount] {
        self.open[holder]
    }

    /// All the cards of a given fact, settled or not.
    fn named_by(&self, id: ReasonId) -> CardSet {
        self.given[id].cards()
    }

    /// Counts of one holder that share none of `set`, so that their needs within it add up. They are
    /// chosen greedily, smallest first, unless one count alone needs more.
    fn needs(&self, holder: Holder, set: CardSet, except: Option<ReasonId>) -> Needs {
        let mut apart = Needs::default();
        let mut covered = CardSet::EMPTY;
        let mut neediest = None;
        let mut greatest_need = 0;
        for count in self.counts_of(holder) {
            let need = count.need_within(set);
            if need == 0 || Some(count.id) == except {
                continue;
            }
            if need >= greatest_need {
                neediest = Some(count);
                greatest_need = need;
            }
            let cards = self.named_by(count.id) & set;
            if !covered.meets(cards) {
                covered |= cards;
                apart.counts.push(*count);
                apart.total += need;
            }
        }
        match neediest {
            Some(&count) if greatest_need > apart.total => {
                Needs { counts: vec![count], total: greatest_need }
            }
            _ => apart,
        }
    }

    /// The finding when `needs` take up all the room in `set`, or more. Each then gets no more of the set
    /// than it must, so it takes all its cards outside; and nothing is left for cards that none names.
    fn filled(
        &self,
        rule: Rule,
        set: CardSet,
        needs: &[OpenCount],
        holders: &[Holder],
        is_overfull: bool,
    ) -> Option<Finding> {
        let mut forced = Vec::new();
        for &holder in holders {
            let mut named = CardSet::EMPTY;
            let mut outside = CardSet::EMPTY;
            for need in needs.iter().filter(|need| need.rest.holder() == holder) {
                named |= self.named_by(need.id);
                outside |= need.rest.cards() - set;
            }
            forced.push(Fact::none_of(holder, (set & self.marks.open(holder)) - named));
            forced.push(Fact::all_of(holder, outside));
        }
        let conclusion = Conclusion::new(is_overfull, forced)?;
        let mut counts = Vec::new();
        let mut cited = Vec::new();
        for need in needs {
            let holder = need.rest.holder();
            let crosses_outside = self.named_by(need.id) - set - self.marks.may[holder];
            counts.push(need.id);
            cited.push(Cells { holder, cards: crosses_outside });
        }
        Some(Finding { rule, among: set, counts, cited, conclusion })
    }

    /// The count that keeps the holder from the most of `uncapped`, for each card that it allows.
    /// One that covers the whole of `wanted` leaves no rest to make up the number, and is passed over.
    fn tightest_cap(&self, wanted: &OpenCount, uncapped: CardSet) -> Option<&OpenCount> {
        let candidates = self.counts_of(wanted.rest.holder()).iter().take(MOST_CAPS);
        candidates
            .filter(|cap| cap.saving_within(uncapped) > 0)
            .filter(|cap| !wanted.rest.cards().is_subset(cap.rest.cards()))
            .max_by_key(|cap| TIGHTNESS_SCALE * cap.saving_within(uncapped) / cap.rest.high().max(1))
    }

    /// A holder's room in `set` is bounded by one of its counts, or just by its crosses.
    fn room(&self, holder: Holder, set: CardSet) -> Room {
        let possible = set & self.marks.may[holder];
        let mut room = Room { most: possible.len(), bound: None };
        for count in self.counts_of(holder) {
            let most = count.rest.high() + (possible - count.rest.cards()).len();
            if most < room.most {
                room = Room { most, bound: Some(count.id) };
            }
        }
        room
    }
}
