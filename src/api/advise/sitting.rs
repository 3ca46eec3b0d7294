//! One request for advice: what there is to choose from, and what the adviser makes of it.

use crate::advice::{Adviser, TurnPlan};
use crate::api::{Advice, AdviseError, AdvisedAccusation, AdvisedVerdict, Asker, Named, Outcome};
use crate::course::Course;
use crate::game::Form;
use crate::text::listed;
use crate::words::Message;
use crate::{CardSet, Player, Question, Refusal, Viewpoint};

const ROOMS_LISTED: usize = 3;

impl Asker<'_> {
    /// Advice with the `top` best questions, of those that are legal on the player's next turn. Unless they
    /// are empty, `rooms` keeps it to the rooms in reach, and `among` says what is on offer in the log's stead.
    ///
    /// # Errors
    /// If there is no player to advise, or `rooms` or `among` are no such things.
    pub fn advise(
        &self,
        top: usize,
        rooms: CardSet,
        among: &[CardSet],
    ) -> Result<Outcome<Advice>, AdviseError> {
        let Some(player) = self.advised_player() else {
            let fits = self.view().find_deal().map_or(true, |deal| deal.is_some());
            return if fits { Err(AdviseError::NoPlayer) } else { Ok(self.outcome(Ok(None))) };
        };
        let viewpoint = Viewpoint::Player(player);
        let sitting = Sitting { asker: self, player, course: Course::of(self.game()), top, rooms, among };
        let questions = sitting.questions()?;
        let view = self.view().seen_from(viewpoint);
        let advice = match view.adviser(player) {
            Ok(Some(adviser)) => sitting.advice(&adviser, &questions).map(Some),
            Ok(None) => Ok(None),
            Err(refusal) => Err(refusal),
        };
        Ok(match advice {
            Ok(Some(advice)) => Outcome::Answer(advice),
            unanswered => self.narrowed_to(viewpoint).outcome(unanswered),
        })
    }

    fn advised_player(&self) -> Option<Player> {
        match self.viewpoint {
            Viewpoint::Player(player) => Some(player),
            Viewpoint::Everything => self.game().me().filter(|&me| self.game().hand(me).is_some()),
            Viewpoint::Public => None,
        }
    }
}

/// One request for advice.
pub(super) struct Sitting<'a> {
    pub asker: &'a Asker<'a>,
    pub player: Player,
    pub course: Course,
    pub top: usize,
    pub rooms: CardSet,
    pub among: &'a [CardSet],
}

/// What to choose from.
impl Sitting<'_> {
    fn questions(&self) -> Result<Vec<Question>, AdviseError> {
        let deck = self.asker.game().deck();
        let mut questions =
            if self.among.is_empty() { self.course.questions(self.player) } else { self.told()? };
        if let Some(card) = (self.rooms - deck.rooms()).first()
            && !deck.rooms().is_empty()
        {
            return Err(AdviseError::NotARoom(deck.name(card).into()));
        }
        if !self.course.will_ask_again(self.player) {
            return Ok(Vec::new());
        }
        if !self.rooms.is_empty() {
            questions
                .retain(|question| question.form == Form::Suggestion && question.cards.meets(self.rooms));
            if questions.is_empty() {
                return Err(AdviseError::NoSuchRoom);
            }
        }
        Ok(questions)
    }

    /// The questions that the user says are on offer. Spent ones are left out, unless they insist on those.
    fn told(&self) -> Result<Vec<Question>, AdviseError> {
        let game = self.asker.game();
        let mut questions: Vec<Question> = Vec::new();
        for &cards in self.among {
            if questions.iter().any(|question| question.cards == cards) {
                continue;
            }
            let about_these = game.seating().questions_about(self.player, cards);
            if about_these.is_empty() {
                return Err(AdviseError::NoSuchQuestion(listed(game.deck().names(cards), "and")));
            }
            questions.extend(about_these);
        }
        let is_live = |question: &Question| !self.course.spent().contains(&question.cards);
        if questions.iter().any(is_live) {
            questions.retain(is_live);
        }
        Ok(questions)
    }
}

/// What to do.
impl Sitting<'_> {
    fn advice(&self, adviser: &Adviser, questions: &[Question]) -> Result<Advice, Refusal> {
        let asker = self.asker;
        let game = asker.game();
        let ranked = adviser.try_rank(questions)?;
        let mut best = Vec::new();
        for &question in ranked.iter().take(self.top) {
            best.push((question, adviser.worth(question)?));
        }
        let accusation = adviser.accusation()?;
        let plan = match ranked.first() {
            Some(&first) if self.among.is_empty() => adviser.plan(first)?,
            _ => TurnPlan::Ask,
        };
        let last_question = match plan {
            TurnPlan::LastQuestion { question, .. } => Some(self.advised(question, adviser.worth(question)?)),
            TurnPlan::Ask | TurnPlan::Discard => None,
        };
        let because = best.first().filter(|_| !accusation.certain);
        let because = because.map(|&(question, worth)| Message::of(&self.reason(question, worth)));
        let doubt = self.doubt(adviser, accusation, questions)?;
        let verdict = self.verdict(accusation, plan, doubt.warning.is_some());
        let rivals = adviser.rivals()?;
        let rivals = Named::new(rivals.iter().map(|rival| (game.name(rival.player), rival)));
        Ok(Advice {
            player: asker.name(self.player),
            playing: self.course.takes_turns(self.player),
            turns: self.course.turns(),
            next: self.course.next_player().map(|next| asker.name(next)),
            winner: self.course.winner().map(|winner| asker.name(winner)),
            verdict: AdvisedVerdict { title: verdict.title().into(), message: Message::of(&verdict) },
            remarks: self.remarks(adviser, accusation).iter().map(Message::of).collect(),
            questions: best.iter().map(|&(question, worth)| self.advised(question, worth)).collect(),
            reason: because.as_ref().map(|because| because.text.clone()),
            because,
            last_question,
            rooms: self.rooms_to_head_for(&ranked),
            accuse: AdvisedAccusation {
                cards: asker.names(accusation.cards),
                chance: accusation.chance,
                certain: accusation.certain,
                now: accusation.now,
                doubt,
            },
            rivals: rivals.map(|rival| rival.certain),
            rivals_error: rivals.map(|rival| rival.error),
            seen: rivals.map(|rival| asker.names(rival.has_seen)),
            show: adviser.card_to_show().map(|card| game.deck().name(card).into()),
        })
    }

    fn rooms_to_head_for(&self, ranked: &[Question]) -> Vec<String> {
        let deck = self.asker.game().deck();
        // Where any cards can be named, it does not matter where a pawn stands.
        let needs_room = self.rooms.is_empty() && self.asker.game().rules().turns.suggests_any.is_none();
        let mut unlisted = if needs_room { deck.rooms() } else { CardSet::EMPTY };
        let mut rooms = Vec::new();
        for question in ranked {
            if let Some(room) = (question.cards & unlisted).first()
                && rooms.len() < ROOMS_LISTED
            {
                unlisted -= room;
                rooms.push(deck.name(room).into());
            }
        }
        rooms
    }
}
