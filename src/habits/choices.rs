//! What the choice of a question about a few cards gives away. Few people put one that cannot tell them
//! whether a card is hidden. So the asker neither holds nor has placed all of its cards.

use std::collections::HashMap;

use crate::course::Course;
use crate::engine::{Fact, Marks};
use crate::game::{Entry, Form, PlayerSet};
use crate::{CardSet, Deal, Game, Holder, Player, Question, Viewpoint};

/// The share of players who ask with no regard to their notes.
const HEEDLESS_PLAYERS: f64 = 0.1;
/// How often the others do.
const HEEDLESS_QUESTIONS: f64 = 0.03;
/// Of more questions on offer, so many stand for the rest.
const MOST_ON_OFFER: usize = 24;
/// Only the first questions of a very long game are read.
const MOST_CHOICES: usize = 80;

/// One game's choices, ready to weigh deals by.
pub(crate) struct Choices {
    deck: CardSet,
    holders: Vec<Holder>,
    askers: Vec<Player>,
    choices: Vec<Choice>,
    /// By a fingerprint of the seat and the hand.
    known: HashMap<u64, f64>,
}

struct Choice {
    asker: Player,
    put: Question,
    on_offer: Vec<Question>,
    /// What everyone knew as the turn began: the marks, and the facts that those left open.
    marks: Marks,
    facts: Vec<Fact>,
}

impl Choices {
    /// Those of the `weighed` players. `None` if they have made none.
    pub fn new(game: &Game, weighed: PlayerSet) -> Option<Self> {
        let mut public = game.opening(Viewpoint::Public);
        let mut course = Course::at_the_start(game);
        let mut choices = Vec::new();
        for (id, entry) in game.entries() {
            if let Entry::Asks { asker, asked, cards, .. } = *entry
                && weighed.contains(asker)
                && choices.len() < MOST_CHOICES
            {
                let marks = public.easy_marks()?;
                let facts = public.facts().iter().filter_map(|fact| marks.remainder(fact)).collect();
                let questions = course.questions(asker);
                let stride = questions.len().div_ceil(MOST_ON_OFFER).max(1);
                let on_offer = questions.into_iter().step_by(stride).collect();
                let put = Question { form: Form::Count(asked), cards };
                choices.push(Choice { asker, put, on_offer, marks, facts });
            }
            course.follow(entry);
            game.facts_of(id, entry, Viewpoint::Public, |fact| public.add(fact));
        }
        (!choices.is_empty()).then(|| Self {
            deck: game.deck().cards(),
            holders: game.holders(),
            askers: game.players().filter(|&player| weighed.contains(player)).collect(),
            choices,
            known: HashMap::new(),
        })
    }

    /// In proportion to the chance of those choices, if the cards lie so.
    pub fn likelihood(&mut self, deal: &Deal) -> f64 {
        let mut likelihood = 1.0;
        for &asker in &self.askers {
            let hand = deal.hand(asker);
            let own = self.choices.iter().filter(|choice| choice.asker == asker);
            let with_care = || -> f64 {
                let lift =
                    |choice: &Choice| Some(choice.lift(&choice.notes(hand, self.deck, &self.holders)?));
                own.filter_map(lift).product()
            };
            let key = CardSet::fingerprint(asker.index() as u64, std::iter::once(hand));
            let with_care = *self.known.entry(key).or_insert_with(with_care);
            likelihood *= HEEDLESS_PLAYERS + (1.0 - HEEDLESS_PLAYERS) * with_care;
        }
        likelihood
    }
}

impl Choice {
    /// The asker's, filled by single steps.
    fn notes(&self, hand: CardSet, deck: CardSet, holders: &[Holder]) -> Option<Marks> {
        let mut marks = self.marks.clone();
        marks.may[self.asker.into()] = hand;
        marks.has[self.asker.into()] = hand;
        marks.propagated(deck, holders, &self.facts)
    }

    /// How much likelier a player with these `notes` is to put the question than one who picks blindly.
    fn lift(&self, notes: &Marks) -> f64 {
        let telling = self.on_offer.iter().filter(|question| question.may_tell(notes)).count();
        if telling == 0 {
            return 1.0;
        }
        let with_care =
            if self.put.may_tell(notes) { self.on_offer.len() as f64 / telling as f64 } else { 0.0 };
        HEEDLESS_QUESTIONS + (1.0 - HEEDLESS_QUESTIONS) * with_care
    }
}
