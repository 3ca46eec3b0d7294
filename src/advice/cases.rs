//! Splits the deals into cases, in each of which every player responds to a question in one way.

use super::Adviser;
use super::tuning::worth::MOST_CASES;
use crate::engine::Fact;
use crate::game::{Form, Response, Round};
use crate::{CardSet, Player, Question};

/// The responses of the players that a question reached, in order.
#[derive(Clone, Default)]
pub(super) struct Case(Vec<(Player, Response)>);

impl Case {
    /// What holds in just the deals of this case.
    pub fn facts(&self, question: Question) -> impl Iterator<Item = Fact> {
        self.0.iter().flat_map(move |&(player, response)| response.facts(player, question.cards))
    }

    /// A player whom the question did not reach is never asked for theirs.
    pub fn response_of(&self, player: Player) -> Response {
        let given = self.0.iter().find(|&&(responder, _)| responder == player);
        given.map_or(Response::Pass, |&(_, response)| response)
    }

    /// The cards that these responses put in some hand.
    fn placed(&self) -> CardSet {
        let mut placed = CardSet::EMPTY;
        for &(_, response) in &self.0 {
            if let Response::OneOf(cards) | Response::AllOf(cards) = response {
                placed |= cards;
            }
        }
        placed
    }
}

impl Adviser {
    /// Cases that cover every deal once, though some may have none; `None` if there are too many.
    pub(super) fn cases(&self, question: Question) -> Option<Vec<Case>> {
        let mut cases = Vec::new();
        self.add_cases(question, self.responders.round(&question), Case::default(), &mut cases)?;
        Some(cases)
    }

    /// Adds each way in which the rest of `round` can complete `case`.
    fn add_cases(
        &self,
        question: Question,
        mut round: Round,
        case: Case,
        cases: &mut Vec<Case>,
    ) -> Option<()> {
        let Some(player) = round.next_player() else {
            cases.push(case);
            return (cases.len() <= MOST_CASES).then_some(());
        };
        for hand in self.telling_hands(question, player, case.placed()) {
            let response = question.response(hand);
            let mut rest = round;
            rest.hear(response);
            self.add_cases(question, rest, Case([&case.0[..], &[(player, response)]].concat()), cases)?;
        }
        Some(())
    }

    /// One hand for each response that `player` could give. It stops just past the most cases.
    fn telling_hands(&self, question: Question, player: Player, placed: CardSet) -> Vec<CardSet> {
        let cards = question.cards;
        let size = self.game.size(player);
        match question.form {
            Form::Poll => vec![CardSet::EMPTY, cards],
            Form::Count(_) => {
                (0..=cards.len().min(size)).map(|count| cards.iter().take(count as usize).collect()).collect()
            }
            // Here it matters which cards they have.
            Form::Suggestion | Form::Look(_) => {
                let held = cards & self.marks.has[player.into()];
                let open = (cards & self.marks.open(player.into())) - placed;
                let subsets =
                    (0..=open.len().min(size)).flat_map(|count| open.subsets(count, MOST_CASES + 1));
                subsets.take(MOST_CASES + 1).map(|subset| subset | held).collect()
            }
        }
    }
}
