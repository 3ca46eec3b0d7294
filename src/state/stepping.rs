//! What each action does to a game in progress. Most functions here give the next stage.

use std::sync::Arc;

use super::stage::{Shower, Stage, Suggestion};
use super::{Action, IllegalAction, Layout, Moving, State, Travel};
use crate::course::{Course, Phase};
use crate::game::{Accusing, Entry, Form, Naming, Offer, Responders, Response};
use crate::holder::OfPlayers;
use crate::random::Random;
use crate::{Card, CardSet, Deal, Game, Holder, Player, Question, Reply};

/// After this many turns of asking, everyone has to guess, so that every game ends.
pub(crate) const MOST_TURNS: u32 = 500;

impl State {
    pub(crate) fn deal(layout: Arc<Layout>, travel: Travel, random: &mut Random) -> Self {
        let (record, deal) = layout.deal(travel, random);
        Self::dealt(layout, travel, record, deal)
    }

    /// `record` is of the layout's game, with the hands of `deal` and no events.
    pub(crate) fn dealt(layout: Arc<Layout>, travel: Travel, record: Game, deal: Deal) -> Self {
        let course = Course::of(&record);
        let turns_of = record.players().map(|_| 0).collect();
        let mut state = Self { layout, record, deal, course, stage: Stage::Over, travel, turns_of };
        state.stage = state.next_turn();
        state
    }

    /// Takes one step.
    ///
    /// # Errors
    /// If the action is not legal now. Nothing is changed then.
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalAction> {
        if !self.is_legal(action) {
            return Err(IllegalAction);
        }
        self.stage = match (self.stage.clone(), action) {
            (Stage::Drawing { taker, drawn }, Action::Draw(offer)) => self.draw(taker, drawn, offer),
            (Stage::Reaching { player, rooms }, Action::Reach(room)) => self.reach(player, rooms | room),
            (Stage::Choosing { player, moving, .. }, _) => self.take_turn(player, moving, action),
            (Stage::Rolling { player, total, dice_left }, Action::Die(pips)) => {
                self.roll(player, total + pips, dice_left - 1)
            }
            (Stage::Showing(suggestion), Action::Show(card)) => self.show(suggestion, card),
            (Stage::Showing(suggestion), Action::Resign) => {
                // Their cards go on answering.
                self.announce(Entry::Resigns { player: suggestion.showers[0].player });
                Stage::Showing(suggestion)
            }
            (Stage::Peeking { viewer }, Action::Peek(card)) => {
                self.announce(Entry::Shows { holder: Holder::Pile, viewer, cards: card.into() });
                self.after_answer(viewer)
            }
            (Stage::Accusing { accusers, last_chance }, _) => {
                self.accuse_or_resign(accusers[0], action);
                self.ask_accusers(accusers.into_iter().skip(1), last_chance)
            }
            _ => return Err(IllegalAction),
        };
        Ok(())
    }

    pub(super) fn announce(&mut self, entry: Entry) {
        self.course.follow(&entry);
        self.record.enter(entry).expect("a legal action makes sense");
    }

    fn next_turn(&self) -> Stage {
        let Some(player) = self.course.next_player() else { return Stage::Over };
        let may_go_on = self.turns_of.iter().sum::<u32>() < MOST_TURNS && self.course.will_ask_again(player);
        if may_go_on && let Some(taker) = self.next_to_draw() {
            return Stage::Drawing { taker, drawn: Vec::new() };
        }
        if !may_go_on || !self.course.has_question(player) {
            return self.ask_accusers(self.record.seating().starting_at(player), true);
        }
        match self.travel {
            Travel::Anywhere => Stage::Choosing { player, out_of_reach: CardSet::EMPTY, moving: None },
            Travel::RandomRooms(_) => Stage::Reaching { player, rooms: CardSet::EMPTY },
            Travel::OnBoard => self.before_roll(player),
        }
    }

    fn is_short_of_offers(&self, taker: Holder, drawn: &[Offer]) -> bool {
        let full = self.record.rules().turns.on_offer.unwrap_or(0) as usize;
        self.course.offers(taker).len() + drawn.len() < full && !self.stock(drawn).is_empty()
    }

    fn next_to_draw(&self) -> Option<Holder> {
        let takers = if self.record.rules().turns.offer_in_hand {
            let playing = self.record.players().filter(|&player| self.course.takes_turns(player));
            playing.map(Holder::from).collect()
        } else {
            vec![Holder::Table]
        };
        takers.into_iter().find(|&taker| self.is_short_of_offers(taker, &[]))
    }

    fn draw(&mut self, taker: Holder, mut drawn: Vec<Offer>, offer: Offer) -> Stage {
        drawn.push(offer);
        if self.is_short_of_offers(taker, &drawn) {
            return Stage::Drawing { taker, drawn };
        }
        self.announce(Entry::Draws { taker, offers: drawn });
        self.next_turn()
    }

    fn reach(&self, player: Player, rooms: CardSet) -> Stage {
        let out_of_reach = self.layout.rooms() - rooms;
        if self.travel != Travel::RandomRooms(rooms.len()) && !out_of_reach.is_empty() {
            return Stage::Reaching { player, rooms };
        }
        // A few suggestions on offer may all be for other rooms, and a turn needs a question.
        let has_question = !self.questions(player, out_of_reach).is_empty();
        let out_of_reach = if has_question { out_of_reach } else { CardSet::EMPTY };
        Stage::Choosing { player, out_of_reach, moving: None }
    }

    fn take_turn(&mut self, player: Player, moving: Option<Moving>, action: Action) -> Stage {
        match (action, moving) {
            (Action::Roll, _) => return self.roll(player, 0, self.record.rules().turns.dice),
            (Action::Walk(room), Some(Moving::Rolled(steps))) => {
                self.turns_of[player.index()] += 1;
                return self.walk(player, steps, room);
            }
            (Action::Ask(question), _) => {
                self.turns_of[player.index()] += 1;
                return self.ask(player, question);
            }
            (Action::Discard, _) => {
                self.turns_of[player.index()] += 1;
                self.announce(Entry::Discards { taker: player.into() });
            }
            _ => self.accuse_or_resign(player, action),
        }
        self.next_turn()
    }

    fn ask(&mut self, asker: Player, question: Question) -> Stage {
        let cards = question.cards;
        let responders = Responders::new(self.record.seating(), asker, self.course.absent());
        let mut showers = OfPlayers::new();
        for (player, response) in responders.responses(question, &self.deal) {
            if let Response::OneOf(choices) = response {
                showers.push(Shower { player, choices });
            }
            for entry in response.entries(asker, player, cards) {
                self.announce(entry);
            }
        }
        if !showers.is_empty() {
            return Stage::Showing(Suggestion { asker, cards, replies: Vec::new(), showers });
        }
        if question.form == Form::Suggestion {
            self.announce(Entry::suggests(asker, cards, vec![Reply::Nobody]));
        }
        self.after_question(asker)
    }

    fn show(&mut self, mut suggestion: Suggestion, card: Card) -> Stage {
        let shower = suggestion.showers.remove(0);
        suggestion.replies.push(Reply::Shows(shower.player, Some(card)));
        if !suggestion.showers.is_empty() {
            return Stage::Showing(suggestion);
        }
        let Suggestion { asker, cards, replies, .. } = suggestion;
        self.announce(Entry::suggests(asker, cards, replies));
        self.after_question(asker)
    }

    /// No question tells the pile from the envelope, so each turn brings a look at one of its cards.
    fn after_question(&self, asker: Player) -> Stage {
        if self.record.size(Holder::Pile) > 0 {
            Stage::Peeking { viewer: asker }
        } else {
            self.after_answer(asker)
        }
    }

    pub(super) fn after_answer(&self, asker: Player) -> Stage {
        if self.course.phase() == Phase::MustAccuse(asker) {
            return self.ask_accusers([asker], true);
        }
        match self.record.rules().turns.accusing() {
            Accusing::AnyTime => self.ask_accusers(self.record.seating().starting_at(asker), false),
            Accusing::OnOwnTurn => self.ask_accusers([asker], false),
            Accusing::InsteadOfAsking => self.next_turn(),
        }
    }

    /// Asks those of `players` who can still win. With none, play goes on.
    fn ask_accusers(&self, players: impl IntoIterator<Item = Player>, last_chance: bool) -> Stage {
        let accusers: OfPlayers<Player> =
            players.into_iter().filter(|&player| self.course.can_win(player)).collect();
        if accusers.is_empty() { self.next_turn() } else { Stage::Accusing { accusers, last_chance } }
    }

    /// Any other action is a wait, and leaves no trace.
    fn accuse_or_resign(&mut self, player: Player, action: Action) {
        if let Action::Accuse(cards) = action {
            let right = cards == self.deal.hand(Holder::Envelope);
            // The winner turns the envelope up for all to see.
            let is_silent = self.record.rules().turns.silent_accusations && !right;
            let naming = if is_silent { Naming::Silently(cards) } else { Naming::Aloud(cards) };
            self.announce(Entry::Accuses { accuser: player, naming, right });
        } else if action == Action::Resign {
            self.announce(Entry::Resigns { player });
        }
    }
}
