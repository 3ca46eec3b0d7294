//! The strategies that come with the program.

use super::agent::{Agent, Halt};
use super::note_keeper::NoteKeeper;
use super::walker::{Step, Walker};
use super::{Forfeit, Strategy};
use crate::advice::{Adviser, Move, TurnPlan, least_telling};
use crate::budget::unless_too_large;
use crate::engine::Marks;
use crate::game::{Accusing, Entry};
use crate::random::Random;
use crate::state::{Action, Choice, Moving};
use crate::{Budget, Card, CardSet, Game, Holder, Question, Refusal, Viewpoint};

/// The chance at which a gambler accuses.
const EVEN_ODDS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Asks anything, and keeps a notepad.
    Random,
    /// A notepad player who notes only their own turns.
    Forgetful,
    /// Applies every single-step rule, and asks among the cards that may be hidden.
    Notepad,
    /// A notepad player who now and then names a card of their own.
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

const STYLES: [(&str, Style); 8] = [
    ("random", Style::Random),
    ("forgetful", Style::Forgetful),
    ("notepad", Style::Notepad),
    ("bluffer", Style::Bluffer),
    ("exact", Style::Exact),
    ("greedy", Style::Greedy),
    ("gambler", Style::Gambler),
    ("best", Style::Best),
];

/// The names that [`built_in`] knows, weakest first.
pub fn built_in_names() -> impl Iterator<Item = &'static str> + Clone {
    STYLES.iter().map(|&(name, _)| name)
}

/// What makes a built-in strategy, given a seed for its random choices.
pub fn built_in(name: &str) -> Option<impl Fn(u64) -> Box<dyn Strategy> + Copy + Send + Sync + use<>> {
    let style = Style::named(name)?;
    Some(move |seed| Box::new(Bot::new(style, Random::new(seed))) as Box<dyn Strategy>)
}

impl Style {
    pub fn named(name: &str) -> Option<Self> {
        STYLES.iter().find(|&&(known, _)| known == name).map(|&(_, style)| style)
    }

    /// What a bot of this style does about `choice`. It is made anew from what its seat has `seen`, so there is
    /// nothing of it to save.
    pub fn decide(
        self,
        seen: &Game,
        choice: &Choice,
        random: Random,
        budget: &Budget,
    ) -> Result<Action, Refusal> {
        match Bot::new(self, random).act(seen, choice, budget) {
            Ok(action) => Ok(action),
            Err(Halt::Forfeit(_)) => Ok(Action::Resign),
            Err(Halt::Refused(refusal)) => Err(refusal),
        }
    }
}

pub(crate) struct Bot {
    style: Style,
    random: Random,
    /// The dice tell nothing of the deal, so what was worked out before a roll serves after it.
    before_roll: Option<Adviser>,
}

/// What a bot has worked out from what it has seen.
struct Notes<'a> {
    game: &'a Game,
    marks: Marks,
    /// `None` for a bot that goes by single steps, as any does that is short of memory.
    adviser: Option<Adviser>,
}

impl Notes<'_> {
    fn solution(&self) -> Option<CardSet> {
        let hidden = self.marks.has[Holder::Envelope];
        (hidden.len() == self.game.size(Holder::Envelope)).then_some(hidden)
    }

    /// What the adviser says, if there is one and it has the memory.
    fn consult<T>(&self, ask: impl FnOnce(&Adviser) -> Result<T, Refusal>) -> Result<Option<T>, Refusal> {
        self.adviser.as_ref().map_or(Ok(None), |adviser| unless_too_large(ask(adviser)))
    }
}

impl Bot {
    pub fn new(style: Style, random: Random) -> Self {
        Self { style, random, before_roll: None }
    }

    fn notes<'a>(&mut self, game: &'a Game, budget: &Budget) -> Result<Notes<'a>, Halt> {
        let own_turns =
            |entry: &Entry| entry.actor().is_none_or(|actor| Some(actor) == game.me()).then(|| entry.clone());
        let noted = (self.style == Style::Forgetful).then(|| game.rewritten(game.me(), |_| true, own_turns));
        let view = noted
            .as_ref()
            .unwrap_or(game)
            .view(Viewpoint::Everything)
            .map_err(Forfeit::new)?
            .budget(budget.clone());
        let counts_deals =
            !matches!(self.style, Style::Random | Style::Forgetful | Style::Notepad | Style::Bluffer);
        let adviser = match game.me() {
            _ if self.before_roll.is_some() => self.before_roll.take(),
            Some(me) if counts_deals => unless_too_large(view.adviser(me))?.flatten(),
            _ => None,
        };
        let marks = match &adviser {
            Some(adviser) => adviser.marks().clone(),
            None => {
                view.position().easy_marks().ok_or_else(|| Forfeit::new("no deal fits what it has seen"))?
            }
        };
        Ok(Notes { game, marks, adviser })
    }

    fn note_keeper<'a>(&'a mut self, notes: &'a Notes) -> NoteKeeper<'a> {
        let bluffs = self.style == Style::Bluffer;
        NoteKeeper { game: notes.game, marks: &notes.marks, bluffs, random: &mut self.random }
    }

    fn question(&mut self, notes: &Notes, questions: &[Question]) -> Result<Question, Halt> {
        let ranked = match self.style {
            Style::Greedy | Style::Gambler => notes.consult(|adviser| adviser.rank_by_bits(questions))?,
            Style::Best => notes.consult(|adviser| adviser.try_rank(questions))?,
            Style::Random | Style::Forgetful | Style::Notepad | Style::Bluffer | Style::Exact => None,
        };
        let chosen = match ranked {
            Some(ranked) => ranked.first().copied(),
            None if self.style == Style::Random => None,
            None => self.note_keeper(notes).question(questions),
        };
        let chosen = chosen.or_else(|| self.random.pick(questions));
        Ok(chosen.ok_or_else(|| Forfeit::new("it had nothing to ask"))?)
    }

    fn card(&mut self, game: &Game, cards: CardSet) -> Result<Card, Forfeit> {
        let card = match self.style {
            _ if cards.len() == 1 => cards.first(),
            Style::Best => least_telling(game, cards),
            _ => self.random.card(cards),
        };
        card.ok_or_else(|| Forfeit::new("it had nothing to show"))
    }

    /// What to name, if this is the time.
    fn accusation(&mut self, notes: &Notes, last_chance: bool) -> Result<Option<CardSet>, Refusal> {
        if let Some(solution) = notes.solution() {
            return Ok(Some(solution));
        }
        if last_chance {
            return self.best_guess(notes).map(Some);
        }
        Ok(match self.style {
            Style::Best => notes.consult(Adviser::gamble)?.flatten(),
            Style::Gambler => {
                let likeliest = notes.consult(Adviser::likeliest_envelope)?;
                likeliest.filter(|guess| guess.chance >= EVEN_ODDS).map(|guess| guess.cards)
            }
            _ => None,
        })
    }

    fn best_guess(&mut self, notes: &Notes) -> Result<CardSet, Refusal> {
        let advised = match self.style {
            Style::Best => notes.consult(Adviser::accusation)?.map(|accusation| accusation.cards),
            _ => notes.consult(Adviser::likeliest_envelope)?.map(|guess| guess.cards),
        };
        Ok(advised.unwrap_or_else(|| self.note_keeper(notes).guess()))
    }

    /// `in_reach` are the rooms in which it can suggest now.
    fn step(&mut self, notes: &Notes, moving: Moving, in_reach: CardSet) -> Result<Step, Halt> {
        let roll = if let Moving::Rolled(roll) = moving { Some(roll) } else { None };
        if self.style == Style::Best
            && let Some(Some(advised)) = notes.consult(|adviser| adviser.next_move(roll))?
        {
            return Ok(match advised {
                Move::Stay(room) | Move::Passage(room) | Move::Enter(room) => Step::Enter(room.into()),
                Move::Roll => Step::Take(Action::Roll),
                Move::Walk(room) => Step::Take(Action::Walk(room)),
            });
        }
        let wanted = match self.style {
            // If any room would do, it would go to and fro through one passage for ever.
            Style::Random => self.random.card(notes.game.deck().rooms()).into_iter().collect(),
            _ => self.note_keeper(notes).rooms(),
        };
        Ok(Walker::of(notes.game)?.step(moving, in_reach, wanted))
    }

    fn take_turn(
        &mut self,
        notes: &Notes,
        questions: &[Question],
        may_accuse: bool,
        moving: Option<Moving>,
    ) -> Result<Action, Halt> {
        // A gamble can wait for the answer, unless it has to replace the question.
        let accusation = match notes.game.rules().turns.accusing() {
            _ if !may_accuse => None,
            Accusing::InsteadOfAsking => self.accusation(notes, false)?,
            Accusing::OnOwnTurn | Accusing::AnyTime => notes.solution(),
        };
        if let Some(cards) = accusation {
            return Ok(Action::Accuse(cards));
        }
        let mut questions = questions.to_vec();
        if let Some(moving) = moving {
            let named: CardSet = questions.iter().map(Question::cards).collect();
            match self.step(notes, moving, named & notes.game.deck().rooms())? {
                Step::Take(action) => return Ok(action),
                Step::Enter(rooms) => questions.retain(|question| question.cards.meets(rooms)),
            }
        }
        let question = self.question(notes, &questions)?;
        let plan = match self.style {
            Style::Best => notes.consult(|adviser| adviser.plan(question))?,
            _ => None,
        };
        Ok(match plan {
            Some(TurnPlan::LastQuestion { question, .. }) => Action::Ask(question),
            Some(TurnPlan::Discard) => Action::Discard,
            Some(TurnPlan::Ask) | None => Action::Ask(question),
        })
    }
}

impl Agent for Bot {
    fn act(&mut self, seen: &Game, choice: &Choice, budget: &Budget) -> Result<Action, Halt> {
        match *choice {
            Choice::Turn { ref questions, may_accuse, moving, .. } => {
                let notes = self.notes(seen, budget)?;
                let action = self.take_turn(&notes, questions, may_accuse, moving)?;
                self.before_roll = notes.adviser.filter(|_| action == Action::Roll);
                Ok(action)
            }
            Choice::Show(cards) => Ok(Action::Show(self.card(seen, cards)?)),
            Choice::Accuse { last_chance } => {
                let notes = self.notes(seen, budget)?;
                let cards = self.accusation(&notes, last_chance)?;
                Ok(cards.map_or(Action::Wait, Action::Accuse))
            }
        }
    }
}

/// For programs that call a built-in strategy themselves.
impl Strategy for Bot {
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit> {
        let notes = self.notes(game, &Budget::default()).map_err(Forfeit::new)?;
        self.question(&notes, questions).map_err(Forfeit::new)
    }

    fn show(&mut self, game: &Game, cards: CardSet) -> Result<Card, Forfeit> {
        self.card(game, cards)
    }

    fn accuse(&mut self, game: &Game, last_chance: bool) -> Result<Option<CardSet>, Forfeit> {
        let notes = self.notes(game, &Budget::default()).map_err(Forfeit::new)?;
        self.accusation(&notes, last_chance).map_err(Forfeit::new)
    }

    fn as_agent(&mut self) -> Option<&mut dyn Agent> {
        Some(self)
    }
}
