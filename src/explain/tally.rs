//! The arithmetic of a counting step, worked out from what the step cites.

use super::argument::{Claim, Rule, Step};
use crate::{CardSet, Holder};

/// Numbers of cards that are added up, and the number that they are held against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// None is 0.
    pub terms: Vec<Term>,
    pub against: u32,
}

/// How many cards one holder needs, or has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub holder: Holder,
    pub cards: u32,
}

impl Tally {
    pub fn total(&self) -> u32 {
        self.terms.iter().map(|term| term.cards).sum()
    }
}

impl Step {
    /// The sum of a rule that counts cards. It meets its number exactly, or the step is a contradiction.
    pub(crate) fn tally(&self, holders: &[Holder]) -> Option<Tally> {
        let counts: Vec<&Claim> = self.counts.iter().map(|count| &count.claim).collect();
        let (mut terms, against) = match (self.rule, counts.as_slice()) {
            (Rule::SpokenFor, [room, needs @ ..]) => (self.spoken_for(room, needs), *room.count.end()),
            (Rule::MakingUp, [wanted, caps @ ..]) => (self.making_up(wanted, caps), *wanted.count.start()),
            (Rule::OnlyCardsLeft, [wanted]) => (self.making_up(wanted, &[]), *wanted.count.start()),
            (Rule::NoRoomLeft, [room]) => (self.spoken_for(room, &[]), *room.count.end()),
            (Rule::SharedCards, needs) => {
                (needs.iter().map(|need| self.need(need)).collect(), self.among.len())
            }
            (Rule::JustEnoughRoom, bounds) => {
                (holders.iter().map(|&holder| self.room(holder, bounds)).collect(), self.among.len())
            }
            _ => return None,
        };
        terms.retain(|term| term.cards > 0);
        Some(Tally { terms, against })
    }

    fn spoken_for(&self, room: &Claim, needs: &[&Claim]) -> Vec<Term> {
        let named: CardSet = needs.iter().map(|need| need.cards & self.among).collect();
        let held = (room.cards & self.ticks(room.holder)) - named;
        let mut terms: Vec<Term> = needs.iter().map(|need| self.need(need)).collect();
        terms.push(Term { holder: room.holder, cards: held.len() });
        terms
    }

    fn making_up(&self, wanted: &Claim, caps: &[&Claim]) -> Vec<Term> {
        let holder = wanted.holder;
        let mut uncapped = wanted.cards;
        let mut terms = Vec::new();
        for cap in caps {
            let used_elsewhere = (cap.cards - uncapped) & self.ticks(holder);
            terms.push(Term { holder, cards: cap.count.end().saturating_sub(used_elsewhere.len()) });
            uncapped -= cap.cards;
        }
        terms.push(Term { holder, cards: (uncapped - self.crosses(holder)).len() });
        terms
    }

    /// The fewest of the step's cards that `count` makes its holder take.
    fn need(&self, count: &Claim) -> Term {
        let elsewhere = count.cards - self.among - self.crosses(count.holder);
        Term { holder: count.holder, cards: count.count.start().saturating_sub(elsewhere.len()) }
    }

    /// The most of the step's cards that `holder` can take.
    fn room(&self, holder: Holder, bounds: &[&Claim]) -> Term {
        let bound = bounds.iter().find(|bound| bound.holder == holder);
        let (bounded, most) = bound.map_or((CardSet::EMPTY, 0), |bound| (bound.cards, *bound.count.end()));
        let unbounded = self.among - bounded - self.crosses(holder);
        let used_elsewhere = (bounded - self.among) & self.ticks(holder);
        Term { holder, cards: (most + unbounded.len()).saturating_sub(used_elsewhere.len()) }
    }

    fn ticks(&self, holder: Holder) -> CardSet {
        let marks = self.marks.iter().map(|mark| &mark.claim);
        marks.filter(|mark| mark.holder == holder && !mark.is_cross()).map(|mark| mark.cards).collect()
    }

    /// The holder's own crosses, and everyone else's ticks.
    fn crosses(&self, holder: Holder) -> CardSet {
        let marks = self.marks.iter().map(|mark| &mark.claim);
        marks.filter(|mark| (mark.holder == holder) == mark.is_cross()).map(|mark| mark.cards).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::explain::Rule;
    use crate::simulate::{Table, built_in};
    use crate::{Rules, Viewpoint};

    #[test]
    fn the_sum_of_a_counting_step_meets_its_number_or_in_a_contradiction_breaks_it() {
        let mut sums = 0;
        for (seed, name) in (0..).zip(["clue", "black-vienna", "sleuth"].repeat(3)) {
            let table = Table::new(Rules::built_in(name).unwrap(), 4).unwrap();
            let record = table.play(seed, |_, seed| built_in("notepad").unwrap()(seed)).record;
            let mut game = record.seen_by(record.players().next().unwrap());
            game.pop();
            let view = game.view(Viewpoint::Everything).unwrap();
            let arguments = game.deck().cards().iter().map(|card| view.why_ruled_out(card).unwrap().unwrap());
            for step in arguments.flat_map(|certain| certain.argument.steps) {
                let Some(tally) = step.tally(&game.holders()) else { continue };
                let is_of_needs = matches!(step.rule, Rule::SpokenFor | Rule::NoRoomLeft | Rule::SharedCards);
                let is_sound = match step.claim {
                    Some(_) => tally.total() == tally.against,
                    None if is_of_needs => tally.total() > tally.against,
                    None => tally.total() < tally.against,
                };
                assert!(is_sound, "{tally:?} in {step:#?}");
                sums += 1;
            }
        }
        assert!(sums > 500, "{sums}");
    }
}
