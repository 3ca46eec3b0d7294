//! Plays the bots' moves and the dice, up to the next thing that the person should see.

use std::sync::Arc;

use serde::Serialize;

use super::Bots;
use crate::game::Entry;
use crate::log::owner::check_owner;
use crate::random::Random;
use crate::rejection::Rejection;
use crate::state::{Action, Actor, Choice, Layout, Seeded, State, Travel};
use crate::words::Failure;
use crate::{Budget, Game, Player, Refusal, Rules};

/// A bot that would need more than this goes by single steps, so that nobody waits long for it.
const BOT_MEMORY: usize = 32 << 20;

/// What a game against bots is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Awaited {
    /// That the person has seen the last turn, and makes the move `watch`.
    Watch,
    /// Their own turn.
    Turn,
    /// The card that they show.
    Show,
    /// Their accusation, since they can ask no more.
    Accusation,
    /// Nothing: it is over.
    Nothing,
}

/// Invariant: it is never chance that is to act.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub(super) game: Seeded,
    pub me: Player,
    pub bots: Bots,
    pub(super) is_given_up: bool,
}

impl Match {
    /// The person gets a random seat, under `name` if there is one.
    pub fn start(
        rules: Rules,
        players: usize,
        wants_board: bool,
        name: Option<&str>,
        bots: Bots,
        seed: u64,
    ) -> Result<Self, Rejection> {
        let layout = Layout::new(rules, players)?;
        if players < 2 {
            return Err(Failure::NoRival.into());
        }
        let travel = if wants_board && layout.has_board() { Travel::OnBoard } else { Travel::Anywhere };
        let mut random = Random::new(seed);
        let (dealt, deal) = layout.deal(travel, &mut random);
        let me = Player::at(random.below(players));
        let mut record = dealt.renamed(&seated_names(&dealt, me, name))?;
        record.set_me(me)?;
        check_owner(&record, Some(me))?;
        let mut game = Seeded::new(State::dealt(Arc::new(layout), travel, record, deal), seed);
        game.leave_to_chance();
        Ok(Self { game, me, bots, is_given_up: false })
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    pub fn is_over(&self) -> bool {
        self.is_given_up || self.state().actor() == Actor::Nobody
    }

    /// The game from the person's seat, or all of it once it is over.
    pub fn log(&self) -> String {
        if !self.is_over() {
            return self.state().record().seen_by(self.me).to_string();
        }
        let mut record = self.state().record().clone();
        // Without this, the log would open as a game that waits for their move.
        if self.is_given_up && self.state().course().takes_turns(self.me) {
            record.enter(Entry::Resigns { player: self.me }).expect("any player can resign");
        }
        record.to_string()
    }

    /// What the person has to decide, if anything.
    pub fn choice(&self) -> Option<Choice> {
        if self.is_over() || self.state().actor() != Actor::Seat(self.me) {
            None
        } else {
            self.state().choice()
        }
    }

    pub fn awaits(&self) -> Awaited {
        match self.choice() {
            _ if self.is_over() => Awaited::Nothing,
            Some(Choice::Turn { .. }) => Awaited::Turn,
            Some(Choice::Show(_)) => Awaited::Show,
            Some(Choice::Accuse { last_chance: true }) => Awaited::Accusation,
            Some(Choice::Accuse { last_chance: false }) | None => Awaited::Watch,
        }
    }

    pub fn not_now(&self) -> Failure {
        Failure::NotNow { awaits: self.awaits() }
    }

    pub fn give_up(&mut self) {
        self.is_given_up |= !self.is_over();
    }

    /// Makes the person's move, and has it answered.
    pub fn act(&mut self, action: Action, budget: &Budget) -> Result<(), Rejection> {
        let turns = self.state().course().turns();
        if self.choice().is_none() {
            return Err(self.not_now().into());
        }
        self.take(action)?;
        Ok(self.play_on(turns, budget)?)
    }

    /// Lets any chance to accuse go by, and plays the next rival's turn.
    pub fn watch(&mut self, budget: &Budget) -> Result<(), Rejection> {
        match self.choice() {
            None if !self.is_over() => Ok(self.play_on(self.state().course().turns(), budget)?),
            _ => self.act(Action::Wait, budget),
        }
    }

    /// Stops where the person has a choice, or before a bot makes a second turn since the first `turns`.
    fn play_on(&mut self, turns: usize, budget: &Budget) -> Result<(), Refusal> {
        while let (Actor::Seat(bot), Some(choice)) = (self.state().actor(), self.state().choice()) {
            let has_news = self.state().course().turns() > turns;
            if bot == self.me || (has_news && matches!(choice, Choice::Turn { .. })) {
                break;
            }
            let seen = self.state().seen_by(bot);
            let action =
                self.bots.style().decide(&seen, &choice, self.game.random(), &budget.at_most(BOT_MEMORY))?;
            if has_news && matches!(action, Action::Accuse(_)) {
                break;
            }
            if self.take(action).is_err() {
                self.take(Action::Resign).expect("a bot that has resigned only shows cards, which it can");
            }
        }
        Ok(())
    }

    fn take(&mut self, action: Action) -> Result<(), Failure> {
        self.game.apply(action).map_err(|_| self.not_now())?;
        self.game.leave_to_chance();
        Ok(())
    }
}

/// The person takes the first of the layout's names, unless they have their own. The bots take the others.
fn seated_names(dealt: &Game, me: Player, name: Option<&str>) -> Vec<String> {
    let given_up = name.and_then(|name| dealt.player(name)).unwrap_or(Player::at(0));
    let rivals = dealt.players().filter(|&player| player != given_up);
    let mut names: Vec<String> = rivals.map(|player| dealt.name(player).into()).collect();
    names.insert(me.index(), name.unwrap_or(dealt.name(given_up)).into());
    names
}
