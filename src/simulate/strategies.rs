//! The strategies that come with the program.

use super::{Forfeit, Strategy};
use crate::advice::{Adviser, least_telling};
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
    /// Asks the question with the most bits.
    Greedy,
    /// A greedy player who accuses at even odds.
    Gambler,
    /// Does what the adviser says.
    Best,
}

const STYLES: [(&str, Style); 7] = [
    ("random", Style::Random),
    ("notepad", Style::Notepad),
    ("bluffer", Style::Bluffer),
    ("exact", Style::Exact),
    ("greedy", Style::Greedy),
    ("gambler", Style::Gambler),
    ("best", Style::Best),
];

/// The names that [`built_in`] knows, weakest first.
pub fn built_in_names() -> impl Iterator<Item = &'static str> + Clone {
    STYLES.iter().map(|style| style.0)
}

/// What makes a built-in strategy, given a seed for its random choices.
pub fn built_in(name: &str) -> Option<impl Fn(u64) -> Box<dyn Strategy> + Copy + Send + Sync + use<>> {
    let style = STYLES.iter().find(|style| style.0 == name)?.1;
    Some(move |seed| Box::new(Bot { style, random: Random::new(seed) }) as Box<dyn Strategy>)
}

struct Bot {
    style: Style,
    random: Random,
}

fn lost() -> Forfeit {
    Forfeit::new("no deal fits what it has seen")
}

/// `None` past the budget, where a bot plays as a notepad player does.
fn adviser(game: &Game) -> Option<Adviser> {
    game.view(Viewpoint::Everything).ok()?.adviser(game.me()?).ok()?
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
        let advised = match self.style {
            Style::Random => self.random.pick(questions),
            Style::Notepad | Style::Bluffer | Style::Exact => None,
            Style::Greedy | Style::Gambler => {
                adviser(game).and_then(|adviser| adviser.rank_by_bits(questions).first().copied())
            }
            Style::Best => adviser(game).and_then(|adviser| adviser.rank(questions).first().copied()),
        };
        let choice = if advised.is_some() { advised } else { self.plain_question(game, questions)? };
        choice.or_else(|| self.random.pick(questions)).ok_or_else(|| Forfeit::new("it had nothing to ask"))
    }

    fn show(&mut self, game: &Game, cards: CardSet) -> Result<Card, Forfeit> {
        let card =
            if self.style == Style::Best { least_telling(game, cards) } else { self.random.card(cards) };
        card.ok_or_else(|| Forfeit::new("it had nothing to show"))
    }

    fn accuse(&mut self, game: &Game, last_chance: bool) -> Result<Option<CardSet>, Forfeit> {
        let likeliest = || adviser(game)?.likeliest_envelope().ok();
        let advised = match self.style {
            Style::Best => adviser(game)
                .and_then(|adviser| adviser.accusation().ok())
                .map(|advice| (advice.cards, advice.now)),
            Style::Gambler => likeliest().map(|(cards, chance)| (cards, chance >= 0.5)),
            Style::Exact | Style::Greedy if last_chance => likeliest().map(|(cards, _)| (cards, true)),
            _ => None,
        };
        if let Some((cards, now)) = advised {
            return Ok((now || last_chance).then_some(cards));
        }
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
