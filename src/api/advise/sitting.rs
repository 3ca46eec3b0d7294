//! One request for advice: what there is to choose from, and what the adviser makes of it.

use crate::advice::{Adviser, Move, Rated, TurnPlan};
use crate::api::{Advice, AdviceRequest, AdviseError, AdvisedAccusation, AdvisedVerdict, Asker, Named};
use crate::course::Course;
use crate::game::Form;
use crate::text::listed;
use crate::words::Message;
use crate::{Card, Player, Question, Refusal};

const ROOMS_LISTED: usize = 3;

/// One request for advice.
pub(super) struct Sitting<'a> {
    pub asker: &'a Asker<'a>,
    pub player: Player,
    pub course: Course,
    pub request: &'a AdviceRequest,
}

/// What to choose from.
impl Sitting<'_> {
    pub fn questions(&self) -> Result<Vec<Question>, AdviseError> {
        let deck = self.asker.game().deck();
        let mut questions =
            if self.request.among.is_empty() { self.course.questions(self.player) } else { self.told()? };
        if let Some(card) = (self.request.rooms - deck.rooms()).first()
            && !deck.rooms().is_empty()
        {
            return Err(AdviseError::NotARoom(deck.name(card).into()));
        }
        if !self.course.will_ask_again(self.player) {
            return Ok(Vec::new());
        }
        if !self.request.rooms.is_empty() {
            questions.retain(|question| {
                question.form == Form::Suggestion && question.cards.meets(self.request.rooms)
            });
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
        for &cards in &self.request.among {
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
    pub fn advice(&self, adviser: &Adviser, mut questions: Vec<Question>) -> Result<Advice, Refusal> {
        let asker = self.asker;
        let game = asker.game();
        let step = self.next_move(adviser)?;
        if let Some(room) = step.and_then(Move::room_entered) {
            questions.retain(|question| question.cards.contains(room));
        }
        let ranked = adviser.rate_next(&questions)?;
        let mut best = Vec::new();
        for rated in ranked.iter().take(self.request.top) {
            best.push((rated, adviser.worth(rated.question)?));
        }
        let rooms = self.rooms_to_head_for(adviser, &ranked)?;
        let accusation = adviser.accusation()?;
        let plan = match ranked.first() {
            Some(first) if self.request.among.is_empty() => adviser.plan(first.question)?,
            _ => TurnPlan::Ask,
        };
        let last_question = match plan {
            TurnPlan::LastQuestion { question, .. } => Some(self.advised(question, adviser.worth(question)?)),
            TurnPlan::Ask | TurnPlan::Discard => None,
        };
        let because = best.first().filter(|_| !accusation.certain);
        let because = because.map(|&(rated, worth)| Message::of(&self.reason(rated, worth, accusation)));
        let doubt = self.doubt(adviser, accusation, &questions)?;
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
            next_move: step.map(|step| self.advised_move(step)),
            route: step.and_then(|step| self.route(adviser, step, &rooms)),
            questions: best.iter().map(|&(rated, worth)| self.advised_with_rating(rated, worth)).collect(),
            reason: because.as_ref().map(|because| because.text.clone()),
            because,
            last_question,
            rooms: rooms.iter().take(ROOMS_LISTED).map(|&room| self.room_name(room)).collect(),
            accuse: AdvisedAccusation {
                cards: asker.names(accusation.cards),
                chance: accusation.chance,
                likely: accusation.likely,
                waiting: accusation.waiting,
                certain: accusation.certain,
                now: accusation.now,
                doubt,
            },
            reading: asker.play_reading(adviser.likely()?),
            rivals: rivals.map(|rival| rival.certain),
            rivals_error: rivals.map(|rival| rival.error),
            seen: rivals.map(|rival| asker.names(rival.has_seen)),
            show: adviser.card_to_show().map(|card| game.deck().name(card).into()),
        })
    }

    /// Best first. There are none if the request says which are in reach.
    fn rooms_to_head_for(&self, adviser: &Adviser, ranked: &[Rated]) -> Result<Vec<Card>, Refusal> {
        let game = self.asker.game();
        // Where any cards can be named, it does not matter where a pawn stands.
        let needs_room = self.request.rooms.is_empty() && game.rules().turns.suggests_any.is_none();
        if !needs_room || ranked.is_empty() {
            return Ok(Vec::new());
        }
        if adviser.pawn().is_some() {
            return adviser.rooms_by_worth(game.deck().rooms());
        }
        let mut unlisted = game.deck().rooms();
        let mut rooms = Vec::new();
        for rated in ranked {
            if let Some(room) = (rated.question.cards & unlisted).first() {
                unlisted -= room;
                rooms.push(room);
            }
        }
        Ok(rooms)
    }
}
