//! The strategies that come with the program.

use super::{Forfeit, Strategy};
use crate::engine::Marks;
use crate::game::Form;
use crate::random::Random;
use crate::{Card, CardSet, Game, Holder, Question, Viewpoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Asks anything, and keeps a notepad.
    Random,
    /// Applies every single-step rule, and asks among the cards that may be hidden.
    Notepad,
    /// A notepad player who names a card of their own one time in five.
    Bluffer,
    /// A notepad player whose notes are complete.
    Exact,
}

const STYLES: [(&str, Style); 4] = [
    ("random", Style::Random),
    ("notepad", Style::Notepad),
    ("bluffer", Style::Bluffer),
    ("exact", Style::Exact),
];

/// The names that [`built_in`] knows, weakest first.
pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    STYLES.iter().map(|style| style.0)
}

/// A built-in strategy, whose random choices follow from `seed`.
pub fn built_in(name: &str, seed: u64) -> Option<Box<dyn Strategy>> {
    let style = STYLES.iter().find(|style| style.0 == name)?.1;
    Some(Box::new(Bot { style, random: Random::new(seed) }))
}

struct Bot {
    style: Style,
    random: Random,
}

fn lost() -> Forfeit {
    Forfeit::new("no deal fits what it has seen")
}

impl Bot {
    fn marks(&self, game: &Game) -> Result<Marks, Forfeit> {
        let view = game.view(Viewpoint::Everything).map_err(Forfeit::new)?;
        let puzzle = view.puzzle_with(&view.facts());
        let is_exact = !matches!(self.style, Style::Random | Style::Notepad | Style::Bluffer);
        let exact = is_exact.then(|| puzzle.census(&view.budget).ok().flatten()).flatten();
        exact.map(|census| census.marks()).or_else(|| puzzle.easy_marks()).ok_or_else(lost)
    }

    /// Part by part, a card that may be hidden; for a solved part or a bluff, one of the player's own.
    fn suggestion(&mut self, game: &Game, marks: &Marks, questions: &[Question]) -> CardSet {
        let own = game.me().and_then(|me| game.hand(me)).unwrap_or_default();
        let in_reach: CardSet = questions.iter().map(Question::cards).collect();
        let mut cards = CardSet::EMPTY;
        for (part, count) in game.rules().envelope_parts() {
            for _ in 0..count {
                let bluff = self.style == Style::Bluffer && self.random.below(5) == 0;
                let wishes = [
                    if bluff { own } else { CardSet::EMPTY },
                    marks.open(Holder::Envelope),
                    own,
                    marks.has[Holder::Envelope],
                    part,
                ];
                let choices = wishes
                    .into_iter()
                    .map(|wish| (wish & part & in_reach) - cards)
                    .find(|choices| !choices.is_empty());
                cards |=
                    choices.and_then(|choices| self.random.card(choices)).into_iter().collect::<CardSet>();
            }
        }
        cards
    }

    fn plain_question(&mut self, game: &Game, questions: &[Question]) -> Result<Option<Question>, Forfeit> {
        let marks = self.marks(game)?;
        if questions.iter().all(|question| question.form == Form::Suggestion) {
            let cards = self.suggestion(game, &marks, questions);
            return Ok(questions.iter().copied().find(|question| question.cards == cards));
        }
        let may_tell = |question: &Question| {
            let open = question.asked().map_or(question.cards, |asked| marks.open(asked.into()));
            (question.cards & open).meets(marks.open(Holder::Envelope))
        };
        Ok(self.random.pick(&questions.iter().copied().filter(may_tell).collect::<Vec<_>>()))
    }
}

impl Strategy for Bot {
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit> {
        let choice = match self.style {
            Style::Random => None,
            Style::Notepad | Style::Bluffer | Style::Exact => self.plain_question(game, questions)?,
        };
        choice.or_else(|| self.random.pick(questions)).ok_or_else(|| Forfeit::new("it had nothing to ask"))
    }

    fn show(&mut self, _game: &Game, cards: CardSet) -> Result<Card, Forfeit> {
        self.random.card(cards).ok_or_else(|| Forfeit::new("it had nothing to show"))
    }

    fn accuse(&mut self, game: &Game, last_chance: bool) -> Result<Option<CardSet>, Forfeit> {
        let marks = self.marks(game)?;
        let known = marks.has[Holder::Envelope];
        let mut guess = |(part, count): (CardSet, u32)| {
            self.random.draw(&mut (part & marks.open(Holder::Envelope)), count - (part & known).len())
        };
        let is_time = last_chance || known.len() == game.size(Holder::Envelope);
        Ok(is_time
            .then(|| known | game.rules().envelope_parts().into_iter().map(&mut guess).collect::<CardSet>()))
    }
}
