//! What a seat can do, numbered from 0 with no gaps.
//!
//! A question to one player is numbered by how far round the table they sit from the asker. So a number means the
//! same in every seat, and one policy can play them all.

use std::ops::Range;
use std::sync::Arc;

use super::Episode;
use crate::game::Form;
use crate::simulate::Table;
use crate::state::{Action, Actor, Stage, State, Travel, is_in_reach};
use crate::{CardSet, Holder, Player, Question};

/// Which accusations a learner is offered. They go by the single steps of its own notepad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accusations {
    /// All that the rules allow.
    #[default]
    Any,
    /// Those with no card that is ruled out.
    Possible,
    /// The one that is proved. Where the rules force a guess, the possible ones. A last question, which commits
    /// its asker to a guess, is not offered.
    Certain,
}

#[derive(Clone, Debug)]
pub(super) struct Moves {
    /// As the first seat makes them: waiting, swapping and moving, then the three ranges.
    actions: Arc<[Action]>,
    shows: Range<usize>,
    questions: Range<usize>,
    accusations: Range<usize>,
    players: usize,
}

impl Moves {
    /// The number of [`Action::Wait`].
    pub const WAIT: usize = 0;

    pub fn of(table: &Table) -> Self {
        let layout = &table.layout;
        let rules = layout.rules();
        let mut actions = vec![Action::Wait];
        if rules.turns.offer_in_hand {
            actions.push(Action::Discard);
        }
        if table.travel == Travel::OnBoard {
            actions.push(Action::Roll);
            actions.extend(layout.rooms().iter().map(Action::Walk));
        }
        let mut add = |is_wanted: &dyn Fn(&Action) -> bool| {
            let start = actions.len();
            actions.extend(layout.actions().filter(is_wanted));
            start..actions.len()
        };
        let shows = add(&|action| matches!(action, Action::Show(_)) && rules.has_suggestions());
        let questions =
            add(&|action| matches!(action, Action::Ask(question) if question.asked() != Some(Player::at(0))));
        let accusations = add(&|action| matches!(action, Action::Accuse(_)));
        Self { actions: actions.into(), shows, questions, accusations, players: layout.players() }
    }

    pub fn count(&self) -> usize {
        self.actions.len()
    }

    /// The number of a question, or at a table with none, of an accusation.
    pub fn first_question(&self) -> usize {
        self.questions.start
    }

    pub fn first(&self, is_wanted: impl Fn(Action) -> bool) -> Option<usize> {
        self.actions.iter().position(|&action| is_wanted(action))
    }

    /// What `seat` does by this number.
    pub fn action(&self, number: usize, seat: Player) -> Option<Action> {
        Some(self.turned(*self.actions.get(number)?, seat.index()))
    }

    pub fn number(&self, action: Action, seat: Player) -> Option<usize> {
        let from_first_seat = self.turned(action, self.players - seat.index());
        self.first(|listed| listed == from_first_seat)
    }

    /// The action, with the player asked so many seats further on.
    fn turned(&self, action: Action, seats: usize) -> Action {
        let Action::Ask(Question { form, cards }) = action else { return action };
        let further = |asked: Player| Player::at((asked.index() + seats) % self.players);
        let form = match form {
            Form::Count(asked) => Form::Count(further(asked)),
            Form::Look(asked) => Form::Look(further(asked)),
            Form::Suggestion | Form::Poll => form,
        };
        Action::Ask(Question { form, cards })
    }

    /// Writes 1 for each action that `seat` can take now, and 0 for the rest.
    pub fn mask(&self, episode: &Episode, seat: Player, offered: Accusations, mask: &mut [i8]) {
        let state = episode.state();
        mask.fill(0);
        if state.actor() != Actor::Seat(seat) {
            return;
        }
        for (place, &action) in mask.iter_mut().zip(&self.actions[..self.shows.start]) {
            *place = state.allows(action).into();
        }
        match *state.stage() {
            Stage::Showing(ref suggestion) => {
                for card in suggestion.showers[0].choices {
                    mask[self.shows.start + card.index()] = 1;
                }
            }
            Stage::Choosing { .. } => {
                self.mark_questions(episode, seat, offered, &mut mask[self.questions.clone()])
            }
            _ => {}
        }
        // The rules allow every accusation or none.
        if state.allows(self.actions[self.accusations.start]) {
            self.mark_accusations(state, offered.among(episode, seat), &mut mask[self.accusations.clone()]);
        }
    }

    fn mark_questions(&self, episode: &Episode, seat: Player, offered: Accusations, mask: &mut [i8]) {
        let state = episode.state();
        let questions = &self.actions[self.questions.clone()];
        match state.allows_questions_but_for().filter(|_| !offered.withholds_last_question(state)) {
            Some(CardSet::EMPTY) => mask.fill(1),
            Some(rooms) => mark(
                mask,
                questions,
                |action| matches!(action, Action::Ask(question) if is_in_reach(question, rooms)),
            ),
            None => mark(mask, questions, |action| {
                let action = self.turned(action, seat.index());
                state.allows(action) && !offered.withholds(episode, seat, action)
            }),
        }
    }

    fn mark_accusations(&self, state: &State, among: CardSet, mask: &mut [i8]) {
        if among == state.record().deck().cards() {
            mask.fill(1);
        } else if among.len() >= state.record().size(Holder::Envelope) {
            let accusations = &self.actions[self.accusations.clone()];
            mark(
                mask,
                accusations,
                |action| matches!(action, Action::Accuse(cards) if cards.is_subset(among)),
            );
        }
    }
}

fn mark(mask: &mut [i8], actions: &[Action], is_legal: impl Fn(Action) -> bool) {
    for (place, &action) in mask.iter_mut().zip(actions) {
        *place = is_legal(action).into();
    }
}

impl Accusations {
    /// Whether `seat` is not offered an action, whatever the rules allow.
    pub(super) fn withholds(self, episode: &Episode, seat: Player, action: Action) -> bool {
        let state = episode.state();
        match action {
            Action::Accuse(cards) => !cards.is_subset(self.among(episode, seat)),
            Action::Ask(question) => {
                self.withholds_last_question(state) && !state.course().is_on_offer(seat, question.cards)
            }
            _ => false,
        }
    }

    fn withholds_last_question(self, state: &State) -> bool {
        self == Self::Certain && state.record().rules().turns.last_question
    }

    /// The cards that `seat` may name.
    fn among(self, episode: &Episode, seat: Player) -> CardSet {
        let state = episode.state();
        if self == Self::Any {
            return state.record().deck().cards();
        }
        let must_guess = matches!(state.stage(), Stage::Accusing { last_chance: true, .. });
        episode.with_notes(seat, |known| {
            let marks = known.marks();
            let cards = if self == Self::Possible || must_guess { &marks.may } else { &marks.has };
            cards[Holder::Envelope]
        })
    }
}
