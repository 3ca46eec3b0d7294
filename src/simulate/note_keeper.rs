//! How a player with a notepad asks and guesses.

use crate::engine::Marks;
use crate::game::Form;
use crate::random::Random;
use crate::{CardSet, Game, Holder, Question};

/// A bluffer names a card of their own one time in this many.
const BLUFF_ODDS: usize = 5;

pub(super) struct NoteKeeper<'a> {
    pub game: &'a Game,
    pub marks: &'a Marks,
    pub bluffs: bool,
    pub random: &'a mut Random,
}

impl NoteKeeper<'_> {
    /// One of `questions` about cards that may be hidden, if there is one.
    pub fn question(&mut self, questions: &[Question]) -> Option<Question> {
        if questions.iter().all(|question| question.form == Form::Suggestion) {
            let cards = self.suggestion(questions.iter().map(Question::cards).collect());
            return questions.iter().copied().find(|question| question.cards == cards);
        }
        let telling: Vec<Question> =
            questions.iter().copied().filter(|question| question.may_tell(self.marks)).collect();
        self.random.pick(&telling)
    }

    /// The rooms that may be hidden, and once just one may, the player's own too.
    pub fn rooms(&self) -> CardSet {
        let rooms = self.game.deck().rooms();
        let open = rooms & self.marks.may[Holder::Envelope];
        if open.has_several() { open } else { open | (rooms & self.own()) }
    }

    fn own(&self) -> CardSet {
        self.game.me().and_then(|me| self.game.hand(me)).unwrap_or_default()
    }

    fn suggestion(&mut self, in_reach: CardSet) -> CardSet {
        let mut cards = CardSet::EMPTY;
        for (part, count) in self.game.rules().envelope_parts() {
            for _ in 0..count {
                let choices = self.wished_for((part & in_reach) - cards);
                if !choices.is_empty()
                    && let Some(card) = self.random.card(choices)
                {
                    cards |= card;
                }
            }
        }
        cards
    }

    /// Those of `among` that may be hidden; for a solved part or a bluff, the player's own.
    fn wished_for(&mut self, among: CardSet) -> CardSet {
        let own = self.own();
        let is_bluff = self.bluffs && self.random.below(BLUFF_ODDS) == 0;
        let bluff = if is_bluff { own } else { CardSet::EMPTY };
        let wishes = [bluff, self.marks.open(Holder::Envelope), own, self.marks.has[Holder::Envelope]];
        wishes.into_iter().map(|wish| wish & among).find(|choices| !choices.is_empty()).unwrap_or(among)
    }

    /// The cards known to be hidden, filled up at random from those that may be.
    pub fn guess(&mut self) -> CardSet {
        let mut guess = self.marks.has[Holder::Envelope];
        for (part, count) in self.game.rules().envelope_parts() {
            let mut open = part & self.marks.open(Holder::Envelope);
            let missing = count - (part & guess).len();
            guess |= self.random.draw(&mut open, missing);
        }
        guess
    }
}
