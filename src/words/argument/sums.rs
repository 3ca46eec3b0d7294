//! The sum of a counting step, written out.

use super::Words;
use crate::explain::{Rule, Step, Tally};
use crate::text::{counted, listed};
use crate::{CardSet, Holder};

impl Words<'_> {
    /// What the step's numbers come to, and how that meets or breaks their limit. `None` where nobody needs
    /// telling, as for the one card that can have been shown.
    pub(super) fn sum(&self, step: &Step) -> Option<String> {
        if step.rule == Rule::Difference {
            return difference(step);
        }
        let tally = step.tally(&self.game.holders())?;
        Some(match step.rule {
            Rule::OnlyCardsLeft | Rule::NoRoomLeft if tally.against <= 1 => return None,
            Rule::OnlyCardsLeft => cards_left(step, &tally),
            Rule::NoRoomLeft | Rule::SpokenFor => self.spoken_for(step, &tally),
            Rule::MakingUp => self.making_up(step, &tally),
            Rule::SharedCards => self.shared_cards(step, &tally),
            _ => self.room(step, &tally),
        })
    }

    fn spoken_for(&self, step: &Step, tally: &Tally) -> String {
        let room = &step.counts[0].claim;
        let is_hand = room.cards == self.game.deck().cards();
        let taken = if is_hand { added(tally, "card") } else { self.added_of(tally, room.cards) };
        let can_have = format!("{} can have", self.who(room.holder));
        match step.claim {
            Some(_) => format!("that accounts for {taken}, which is all that {can_have}"),
            None => format!("that takes {taken}, but {can_have} only {}", tally.against),
        }
    }

    fn making_up(&self, step: &Step, tally: &Tally) -> String {
        let wanted = &step.counts[0].claim;
        let most = self.added_of(tally, wanted.cards);
        let with = if step.among.is_empty() {
            String::new()
        } else {
            format!("with {}, ", self.cards(step.among, "and"))
        };
        let needs = self.does(wanted.holder, "need", "needs");
        let link = if step.claim.is_some() { "and" } else { "but" };
        format!("{with}that allows at most {most}, {link} {needs} {}", tally.against)
    }

    fn shared_cards(&self, step: &Step, tally: &Tally) -> String {
        let mut holders: Vec<Holder> = tally.terms.iter().map(|term| term.holder).collect();
        holders.dedup();
        let need = match holders[..] {
            [holder] => self.does(holder, "need", "needs"),
            _ => format!(
                "between them, {} need",
                listed(holders.iter().map(|&holder| self.who(holder)), "and")
            ),
        };
        let needed = self.added_of(tally, step.among);
        match step.claim {
            Some(_) => format!("{need} {needed}, which is all of them"),
            None => format!("{need} {needed}, but there are only {}", tally.against),
        }
    }

    fn room(&self, step: &Step, tally: &Tally) -> String {
        let cards = format!("the {} {}", counted(step.among.len(), "card"), self.cards(step.among, "and"));
        if tally.terms.is_empty() {
            return format!("that leaves no place for {cards}");
        }
        let rooms =
            tally.terms.iter().map(|term| format!("{} can take {}", self.who(term.holder), term.cards));
        let verdict = if step.claim.is_some() { "so every place is needed" } else { "which is too few" };
        format!("of {cards}, {}: that is {}, {verdict}", listed(rooms, "and"), added(tally, "place"))
    }

    /// "1 + 2 = 3 of the red cards"
    fn added_of(&self, tally: &Tally, cards: CardSet) -> String {
        if cards == self.game.deck().cards() {
            return added(tally, "card");
        }
        format!("{}{} of {}", addition(tally), tally.total(), self.set(cards))
    }
}

fn difference(step: &Step) -> Option<String> {
    let [whole, part] = [step.counts.first()?, step.counts.get(1)?].map(|count| &count.claim.count);
    let rest = &step.claim.as_ref()?.count;
    let is_exact = rest.start() == rest.end();
    is_exact.then(|| format!("that leaves {} − {} = {}", whole.end(), part.start(), rest.end()))
}

fn cards_left(step: &Step, tally: &Tally) -> String {
    let all = step.counts[0].claim.cards.len();
    let left = tally.total();
    let subtraction = if left < all { format!("{all} − {} = ", all - left) } else { String::new() };
    let verdict = if step.claim.is_some() { "just enough" } else { "too few" };
    format!("that leaves {subtraction}{}, which is {verdict}", counted(left, "card"))
}

/// "1 + 2 = 3 cards"
fn added(tally: &Tally, noun: &str) -> String {
    format!("{}{}", addition(tally), counted(tally.total(), noun))
}

/// "1 + 2 = ", or nothing if there is nothing to add.
fn addition(tally: &Tally) -> String {
    if tally.terms.len() < 2 {
        return String::new();
    }
    let terms: Vec<String> = tally.terms.iter().map(|term| term.cards.to_string()).collect();
    format!("{} = ", terms.join(" + "))
}
