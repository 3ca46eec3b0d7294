//! One episode after another, for a learner against rivals or for learners in every seat.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::episode::style_named;
use super::moves::Moves;
use super::{Accusations, Arena, Episode, Reported};
use crate::random::Random;
use crate::simulate::bots::Style;
use crate::state::{Action, Actor, Stage};
use crate::words::{Cue, Misstep};
use crate::{Budget, Player, Refusal};

/// Who learns, and on what terms.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Terms {
    /// In the order in which they sit after the learner. Each is the name of a built-in strategy, or `None` if the
    /// caller makes its moves. With no list, every seat learns.
    pub rivals: Option<Vec<Option<String>>>,
    /// The learner's. With none, it goes by each episode's seed.
    pub seat: Option<i64>,
    /// Which accusations a learner is offered.
    pub accusations: Accusations,
    /// After so many turns in all, an episode is cut off.
    pub max_turns: Option<u32>,
}

/// How an episode stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The game is over, or the learner can no longer win it.
    Decided,
    /// A learner gave it up, by an action that was not offered.
    Forfeited,
    /// It has had its most turns.
    CutOff,
}

/// Episodes in one arena.
#[derive(Clone, Debug)]
pub struct Environment {
    terms: Terms,
    /// In the order of the terms' rivals.
    styles: Vec<Option<Style>>,
    episode: Episode,
    standing: Standing,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Standing {
    /// The episode's.
    seed: u64,
    /// The learner's seat. Where every seat learns, the one that is to act or acted last.
    seat: usize,
    /// An episode that is over before the learner has had a choice still takes one step.
    has_stepped: bool,
    has_forfeited: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    terms: Terms,
    episode: String,
    standing: Standing,
}

impl Environment {
    /// An environment that has to be [`reset`](Self::reset) before it is stepped.
    ///
    /// # Errors
    /// If the rivals do not fill the other seats, or a strategy or the seat is unknown.
    pub fn new(arena: Arc<Arena>, terms: Terms) -> Reported<Self> {
        let players = arena.layout().players();
        if let Some(rivals) = terms.rivals.as_ref().filter(|rivals| rivals.len() + 1 != players) {
            return Err(Misstep::WrongRivalCount { rivals: rivals.len(), players }.into());
        }
        terms.seat.map(|seat| arena.seat(seat)).transpose()?;
        let mut styles = Vec::new();
        for rival in terms.rivals.iter().flatten() {
            styles.push(rival.as_deref().map(style_named).transpose()?);
        }
        let standing = Standing { seed: 0, seat: 0, has_stepped: false, has_forfeited: false };
        Ok(Self { terms, styles, episode: Episode::new(arena, 0, false), standing })
    }

    /// A new environment like this one, which another thread can play without slowing this one's.
    #[must_use]
    pub fn unshared(&self) -> Self {
        Self::new(self.episode.arena.unshared(), self.terms.clone()).expect("the terms were accepted before")
    }

    /// Deals the episode for `seed`, or with none the one that follows from the last.
    ///
    /// # Errors
    /// If the budget stops a rival.
    pub fn reset(&mut self, seed: Option<u64>, budget: &Budget) -> Reported<()> {
        let seed = seed.unwrap_or_else(|| Random::new(!self.standing.seed).seed());
        let players = self.episode.arena.layout().players();
        let seat = self.terms.seat.map_or(seed % players as u64, |seat| seat as u64);
        self.standing = Standing { seed, seat: seat as usize, has_stepped: false, has_forfeited: false };
        self.episode.deal_again(seed);
        self.play_on(budget)
    }

    /// Makes the move of the learner, or of the [rival](Self::awaited_rival) who is to act, and plays on.
    ///
    /// # Errors
    /// If the episode has ended or the action is not offered, which changes nothing. Or if the budget stops a rival.
    pub fn step(&mut self, number: i64, budget: &Budget) -> Reported<()> {
        if self.awaited_rival().is_some() {
            self.episode.apply(number, Accusations::Any)?;
            return self.play_on(budget);
        }
        self.take(self.learners_action(number)?, budget)
    }

    /// The same for a learner, who [forfeits](Self::forfeit) by no action, or one that is not offered.
    ///
    /// # Errors
    /// If the budget stops a rival.
    pub fn step_or_forfeit(&mut self, number: Option<i64>, budget: &Budget) -> Reported<()> {
        let Some(Ok(action)) = number.map(|number| self.learners_action(number)) else {
            self.forfeit();
            return Ok(());
        };
        self.take(action, budget)
    }

    fn take(&mut self, action: Option<Action>, budget: &Budget) -> Reported<()> {
        if let Some(action) = action {
            self.episode.take(action);
        }
        self.standing.has_stepped = true;
        self.play_on(budget)
    }

    /// Finds out whether the learner can take this step, without taking it.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check(&self, number: i64) -> Reported<()> {
        self.learners_action(number).map(|_| ())
    }

    /// `None` for the step that ends an episode which had already stopped, whatever its action.
    fn learners_action(&self, number: i64) -> Reported<Option<Action>> {
        if !self.has_stopped() {
            return self.episode.offered_action(number, self.terms.accusations).map(Some);
        }
        if self.standing.has_stepped {
            return Err(Misstep::GameIsOver.into());
        }
        self.episode.arena.action(number, self.seat())?;
        Ok(None)
    }

    /// The action that a learner, or the awaited rival, means by `reply`. Once play has stopped, any will do.
    ///
    /// # Errors
    /// If it is no action of this game.
    pub fn read_action(&self, reply: &str) -> Reported<usize> {
        let (seat, offered) = match self.awaited_rival() {
            Some((_, rival)) => (rival, Accusations::Any),
            None if self.has_stopped() => return Ok(Moves::WAIT),
            None => (self.seat(), self.terms.accusations),
        };
        self.episode.arena.read_among(reply, seat, || self.episode.choices(offered))
    }

    /// Ends the episode with no reward.
    pub fn forfeit(&mut self) {
        self.standing.has_stepped = true;
        self.standing.has_forfeited = true;
    }

    /// Plays the built-in rivals, and a lone learner's moves that leave no choice.
    fn play_on(&mut self, budget: &Budget) -> Reported<()> {
        while let Actor::Seat(seat) = self.episode.state().actor()
            && !self.has_stopped()
        {
            if !self.has_rivals() {
                self.standing.seat = seat.index();
                break;
            }
            match self.rival_in(seat).map(|rival| self.styles[rival]) {
                Some(Some(style)) => self.episode.leave_to(style, seat, budget)?,
                Some(None) => break,
                None => match self.episode.actions_of(seat, self.terms.accusations)[..] {
                    [only] => self.episode.apply(only as i64, self.terms.accusations)?,
                    _ => break,
                },
            }
            budget.report(0.0)?;
        }
        Ok(())
    }

    /// Which of the terms' rivals has this seat.
    fn rival_in(&self, seat: Player) -> Option<usize> {
        let players = self.terms.rivals.as_ref()?.len() + 1;
        ((seat.index() + players - self.standing.seat) % players).checked_sub(1)
    }

    /// The rival whose move the caller has to make, by their place in the terms, and their seat.
    pub fn awaited_rival(&self) -> Option<(usize, Player)> {
        let Actor::Seat(seat) = self.episode.state().actor() else { return None };
        Some((self.rival_in(seat).filter(|_| !self.has_stopped())?, seat))
    }

    fn has_stopped(&self) -> bool {
        self.reason_to_stop().is_some()
    }

    fn reason_to_stop(&self) -> Option<Ending> {
        let state = self.episode.state();
        let is_learner_out = self.has_rivals() && !state.course().can_win(self.seat());
        if self.standing.has_forfeited {
            Some(Ending::Forfeited)
        } else if state.actor() == Actor::Nobody || is_learner_out {
            Some(Ending::Decided)
        } else {
            let is_turn_next = matches!(state.stage(), Stage::Choosing { .. });
            let is_late = self.terms.max_turns.is_some_and(|most| state.course().turns() >= most as usize);
            (is_turn_next && is_late).then_some(Ending::CutOff)
        }
    }

    /// `None` while the episode goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.reason_to_stop().filter(|_| self.standing.has_stepped)
    }

    /// Who has won, once the episode has ended. They get a reward of 1, and the others 0.
    pub fn winner(&self) -> Option<Player> {
        self.episode.state().course().winner().filter(|_| self.ending() == Some(Ending::Decided))
    }

    /// The learner's seat. Where every seat learns, the one that is to act, or acted last.
    pub fn seat(&self) -> Player {
        Player::at(self.standing.seat)
    }

    /// The game itself.
    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// Whether there is one learner, and not one in every seat. Only then can a step take long.
    pub fn has_rivals(&self) -> bool {
        self.terms.rivals.is_some()
    }

    /// The episode in words, as a learner in `seat` knows it.
    ///
    /// # Errors
    /// If it has the exact odds, and counting is past the budget.
    pub fn tell(&self, seat: Player, budget: &Budget) -> Result<String, Refusal> {
        let ending = match self.reason_to_stop() {
            Some(Ending::Forfeited) => Cue::Forfeited,
            Some(Ending::CutOff) => Cue::CutOff,
            Some(Ending::Decided) if self.episode.state().actor() != Actor::Nobody => Cue::Out,
            Some(Ending::Decided) | None => return self.episode.tell(seat, self.terms.accusations, budget),
        };
        self.episode.tell_ending_on(&[ending], seat, budget)
    }

    /// Writes 1 for each action that `seat` is offered. Once play has stopped, that is a wait, so that a policy
    /// always has something to pick.
    pub fn mask(&self, seat: Player, mask: &mut [i8]) {
        if self.has_stopped() {
            mask.fill(0);
            mask[Moves::WAIT] = 1;
        } else {
            self.episode.mask(seat, self.terms.accusations, mask);
        }
    }

    /// Text that [`restored`](Self::restored) reads.
    pub fn stored(&self) -> String {
        let stored =
            Stored { terms: self.terms.clone(), episode: self.episode.stored(), standing: self.standing };
        serde_json::to_string(&stored).expect("it is plain data")
    }

    /// An environment of this arena again, in the middle of its episode.
    ///
    /// # Errors
    /// If the text is damaged, or is of another arena.
    pub fn restored(arena: Arc<Arena>, text: &str) -> Reported<Self> {
        let Stored { terms, episode, standing } =
            serde_json::from_str(text).map_err(|_| Misstep::DamagedState)?;
        arena.seat(standing.seat as i64)?;
        let episode = Episode::restored(arena.clone(), &episode)?;
        Ok(Self { episode, standing, ..Self::new(arena, terms)? })
    }
}
