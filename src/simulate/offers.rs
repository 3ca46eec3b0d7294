//! Which questions a player may choose from on one turn.

use crate::random::Random;
use crate::{CardSet, Count, Event, Question, Rules};

pub(super) struct Offers {
    random: Random,
    /// All the rooms, and how many are in reach.
    rooms: Option<(CardSet, u32)>,
    on_offer: Option<u32>,
    chips: Option<u32>,
    /// The most chips that one answer can take.
    dearest_answer: u32,
    /// Question cards with chips on them, which are not asked again.
    spent: Vec<CardSet>,
    /// Question cards that got 0, which anyone may ask again.
    free: Vec<CardSet>,
}

impl Offers {
    pub fn new(rules: &Rules, rooms_in_reach: Option<u32>, random: Random) -> Self {
        let turns = &rules.turns;
        let rooms = rules.deck.kinds().last().map(|kind| kind.cards()).zip(rooms_in_reach);
        let dearest_answer = turns.question_cards.iter().map(|cards| cards.len()).max().unwrap_or(0);
        Self {
            random,
            rooms,
            on_offer: turns.on_offer,
            chips: turns.chips,
            dearest_answer,
            spent: Vec::new(),
            free: Vec::new(),
        }
    }

    /// Some of `all`; none when the game allows no more questions.
    pub fn choose(&mut self, all: &[Question]) -> Vec<Question> {
        if self.chips.is_some_and(|chips| chips <= self.dearest_answer) {
            return Vec::new();
        }
        let mut questions: Vec<Question> =
            all.iter().filter(|question| !self.spent.contains(&question.cards)).copied().collect();
        if let Some((mut out_of_reach, count)) = self.rooms {
            self.random.draw(&mut out_of_reach, count);
            questions.retain(|question| question.asked().is_some() || !question.cards.meets(out_of_reach));
        }
        if let Some(count) = self.on_offer {
            let mut stock: Vec<CardSet> =
                questions.iter().map(Question::cards).filter(|cards| !self.free.contains(cards)).collect();
            stock.dedup();
            let drawn: Vec<CardSet> = (0..stock.len().min(count as usize))
                .map(|_| stock.swap_remove(self.random.below(stock.len())))
                .collect();
            questions
                .retain(|question| drawn.contains(&question.cards) || self.free.contains(&question.cards));
        }
        questions
    }

    pub fn note(&mut self, event: &Event) {
        if let (Some(chips), &Event::Asks { cards, count: Count::Exactly(count), .. }) =
            (&mut self.chips, event)
        {
            *chips = chips.saturating_sub(count);
            if count == 0 { self.free.push(cards) } else { self.spent.push(cards) }
        }
    }
}
