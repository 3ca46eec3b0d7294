//! Tells leads as turns, as near to the order of play as what they say allows.

use super::plot::{Lead, Plot, SOLVER};
use crate::game::Entry;
use crate::{CardSet, Player, Reply};

impl Plot {
    pub fn in_order_of_play(&self, mut leads: Vec<Lead>) -> Vec<Lead> {
        let mut told = Vec::new();
        let mut due = SOLVER;
        while let Some((asker, place, lead)) = self.next_turn(due, &leads) {
            leads.remove(place);
            let asked = lead.question.asked().filter(|_| self.game.rules().turns.answerer_asks_next);
            due = asked.or(self.game.after(asker).next()).unwrap_or(asker);
            told.push(lead);
        }
        told
    }

    /// The first player from `due` on who can put one of `leads`, its place, and the lead as they put it.
    fn next_turn(&self, due: Player, leads: &[Lead]) -> Option<(Player, usize, Lead)> {
        let is_asked_again = |lead: &Lead| {
            leads.iter().any(|other| other.question.cards == lead.question.cards && !self.takes_chips(other))
        };
        self.game.seating().starting_at(due).find_map(|asker| {
            let mut ready = leads
                .iter()
                .enumerate()
                .filter(|(_, lead)| !(self.takes_chips(lead) && is_asked_again(lead)));
            ready.find_map(|(place, lead)| Some((asker, place, self.put_by(asker, lead)?)))
        })
    }

    /// `None` if the solver would then learn something else.
    fn put_by(&self, asker: Player, lead: &Lead) -> Option<Lead> {
        let shown = shown_in(&lead.entry);
        let again = self.lead(asker, lead.question, |choices| (choices & shown).first().or(choices.first()));
        let is_alike = again.facts == lead.facts && lead.question.asked() != Some(asker);
        is_alike.then_some(Lead { is_extra: lead.is_extra, ..again })
    }
}

fn shown_in(entry: &Entry) -> CardSet {
    let Entry::Suggests { replies, .. } = entry else { return CardSet::EMPTY };
    replies.iter().filter_map(|&reply| if let Reply::Shows(_, card) = reply { card } else { None }).collect()
}
