//! What one seat knows, as numbers from 0 to 1. Players are counted round the table from that seat.

use super::Episode;
use super::parts::{Decision, Part};
use super::rows::{add, mark, raise};
use crate::engine::{Fact, Marks};
use crate::game::{Entry, Offer};
use crate::state::{Actor, MOST_TURNS, Moving, Stage, State};
use crate::{Budget, CardSet, Game, Holder, Player, Refusal, Reply, Viewpoint};

/// The steps or the roll that is written as 1. No two rooms of the classic board are further apart.
const FARTHEST: f32 = 32.0;
/// What each question about a card adds to its place in [`Part::Asked`].
const ONE_ASKING: f32 = 0.25;
/// What each copy of a question adds to its place in [`Part::Offers`].
const ONE_OFFER: f32 = 0.25;

impl Episode {
    /// Writes what `seat` knows into `numbers`, which are all 0 and as many as an observation has.
    ///
    /// # Errors
    /// If it has the exact odds, and counting is past the budget.
    pub fn observe(&self, seat: Player, budget: &Budget, numbers: &mut [f32]) -> Result<(), Refusal> {
        let state = self.state();
        self.with_notes(seat, |known| {
            let observer = Observer {
                episode: self,
                state,
                game: state.record(),
                seat,
                players: state.record().players().len(),
                cards: state.record().deck().cards(),
                deck: state.record().deck().cards().len() as usize,
                unfinished: state.suggestion_so_far(seat),
                marks: known.marks(),
                open_facts: known.open_facts(),
            };
            let mut rest = numbers;
            for &(part, shape) in &self.arena.parts {
                let (own, later) = rest.split_at_mut(shape.size());
                observer.write(part, own, budget)?;
                rest = later;
            }
            Ok(())
        })
    }
}

struct Observer<'a> {
    episode: &'a Episode,
    state: &'a State,
    /// It has every card shown, so only what is public, or the seat's own, may be read.
    game: &'a Game,
    seat: Player,
    players: usize,
    cards: CardSet,
    /// The length of a row that has a place for each card.
    deck: usize,
    /// The suggestion that is being answered.
    unfinished: Option<Entry>,
    marks: &'a Marks,
    open_facts: &'a [Fact],
}

impl Observer<'_> {
    /// `numbers` are all 0 so far.
    fn write(&self, part: Part, numbers: &mut [f32], budget: &Budget) -> Result<(), Refusal> {
        let course = self.state.course();
        match part {
            Part::Has => self.by_holder(numbers, |holder, row| mark(row, self.marks.has[holder])),
            Part::Lacks => {
                self.by_holder(numbers, |holder, row| mark(row, self.cards - self.marks.may[holder]))
            }
            Part::Clues => self.clues(numbers),
            Part::Asked => self.asked(numbers),
            Part::Shown => self.shown(numbers),
            Part::Suggestion => {
                mark(numbers, self.state.suggestion().map_or(CardSet::EMPTY, |(_, cards)| cards))
            }
            Part::Suggester => {
                self.flag(numbers, |player| self.state.suggestion().is_some_and(|(asker, _)| asker == player))
            }
            Part::Actor => self.flag(numbers, |player| self.state.actor() == Actor::Seat(player)),
            Part::Decision => self.decision(numbers),
            Part::Seat => numbers[self.seat.index()] = 1.0,
            Part::Out => {
                self.flag(numbers, |player| course.has_accused_wrongly(player) || course.has_resigned(player))
            }
            Part::Turns => numbers[0] = self.state.turns_of().iter().sum::<u32>() as f32 / MOST_TURNS as f32,
            Part::Pawns => self.by_player(numbers, |player, row| {
                mark(row, self.game.seating().pawns[player.index()].into())
            }),
            Part::Steps => self.by_player(numbers, |player, row| self.steps(player, row)),
            Part::MayStay => {
                self.flag(numbers, |player| course.pawn(player).is_some_and(|pawn| pawn.may_stay))
            }
            Part::Roll => self.roll(numbers),
            Part::Offers => self.offers(numbers),
            Part::Spent => self.spent(numbers),
            Part::Chips => self.chips(numbers),
            Part::History => self.history(numbers),
            Part::Odds => self.odds(numbers, budget)?,
        }
        Ok(())
    }

    /// How many seats on from the observer `player` sits.
    fn place_of(&self, player: Player) -> usize {
        let seats_on = player.index() + self.players - self.seat.index();
        if seats_on < self.players { seats_on } else { seats_on - self.players }
    }

    fn row_of<'n>(&self, numbers: &'n mut [f32], holder: Holder) -> &'n mut [f32] {
        let row = match holder {
            Holder::Player(player) => self.place_of(player),
            place => self.episode.arena.holders.iter().take_while(|&&other| other != place).count(),
        };
        &mut numbers[row * self.deck..][..self.deck]
    }

    fn flag(&self, numbers: &mut [f32], holds: impl Fn(Player) -> bool) {
        for player in self.game.players() {
            numbers[self.place_of(player)] = holds(player).into();
        }
    }

    fn by_player(&self, numbers: &mut [f32], write: impl Fn(Player, &mut [f32])) {
        let columns = numbers.len() / self.players;
        for player in self.game.players() {
            write(player, &mut numbers[self.place_of(player) * columns..][..columns]);
        }
    }

    fn by_holder(&self, numbers: &mut [f32], write: impl Fn(Holder, &mut [f32])) {
        for &holder in &self.episode.arena.holders {
            write(holder, self.row_of(numbers, holder));
        }
    }

    fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.game.entries().map(|(_, entry)| entry).chain(&self.unfinished)
    }

    fn clues(&self, numbers: &mut [f32]) {
        for open in self.open_facts {
            let share = open.low() as f32 / open.cards().len() as f32;
            raise(self.row_of(numbers, open.holder()), open.cards(), share);
        }
    }

    fn asked(&self, numbers: &mut [f32]) {
        let mut last = None;
        for entry in self.entries() {
            let question = entry.asker().zip(entry.cards());
            // Each answer to a question to everyone is an entry.
            if let Some((asker, cards)) = question.filter(|_| question != last) {
                let row = self.row_of(numbers, asker.into());
                for card in cards {
                    add(&mut row[card.index()], ONE_ASKING);
                }
            }
            last = question;
        }
    }

    fn shown(&self, numbers: &mut [f32]) {
        for entry in self.entries() {
            match *entry {
                Entry::Suggests { asker, ref replies, .. } => {
                    for reply in replies {
                        if let Reply::Shows(shower, Some(card)) = *reply
                            && shower == self.seat
                        {
                            mark(self.row_of(numbers, asker.into()), card.into());
                        }
                    }
                }
                Entry::Shows { holder, viewer, cards } if holder == self.seat.into() => {
                    mark(self.row_of(numbers, viewer.into()), cards);
                }
                _ => {}
            }
        }
    }

    fn decision(&self, numbers: &mut [f32]) {
        let decision = match self.state.stage() {
            Stage::Choosing { moving: Some(Moving::Rolled(_)), .. } => Decision::AfterRoll,
            Stage::Choosing { .. } => Decision::Turn,
            Stage::Showing(_) => Decision::Show,
            Stage::Accusing { last_chance: false, .. } => Decision::MayAccuse,
            Stage::Accusing { last_chance: true, .. } => Decision::MustAccuse,
            Stage::Drawing { .. }
            | Stage::Reaching { .. }
            | Stage::Rolling { .. }
            | Stage::Peeking { .. }
            | Stage::Over => return,
        };
        numbers[decision as usize] = 1.0;
    }

    fn steps(&self, player: Player, row: &mut [f32]) {
        let spot = self.state.course().pawn(player).and_then(|pawn| pawn.spot);
        let Some((board, spot)) = self.game.seating().board().zip(spot) else { return };
        for (number, room) in row.iter_mut().zip(board.rooms()) {
            add(number, board.steps(spot, room) as f32 / FARTHEST);
        }
    }

    fn roll(&self, numbers: &mut [f32]) {
        if let Stage::Choosing { moving: Some(Moving::Rolled(roll)), .. } = *self.state.stage() {
            add(&mut numbers[0], roll as f32 / FARTHEST);
        }
    }

    fn offers(&self, numbers: &mut [f32]) {
        let stock = self.episode.arena.layout().different_offers();
        let write = |taker: Holder, row: &mut [f32]| {
            for offer in self.state.course().offers(taker) {
                if let Some(place) = stock.iter().position(|listed| listed == offer) {
                    add(&mut row[place], ONE_OFFER);
                }
            }
        };
        if self.game.rules().turns.offer_in_hand {
            self.by_player(numbers, |player, row| write(player.into(), row));
        } else {
            write(Holder::Table, numbers);
        }
    }

    fn spent(&self, numbers: &mut [f32]) {
        for (number, offer) in numbers.iter_mut().zip(self.episode.arena.layout().different_offers()) {
            *number =
                matches!(offer, Offer::About(cards) if self.state.course().spent().contains(cards)).into();
        }
    }

    fn chips(&self, numbers: &mut [f32]) {
        let all = self.game.rules().turns.chips.unwrap_or(0).max(1);
        numbers[0] = self.state.course().chips_left().unwrap_or(0) as f32 / all as f32;
    }

    /// A row has the cards, the asker, and for each player the share of the cards that they are known to have by
    /// the answer, and the share that they are known to lack.
    fn history(&self, numbers: &mut [f32]) {
        let deck = self.deck;
        let questions = self
            .game
            .entries()
            .rev()
            .filter_map(|(id, entry)| Some((id, entry, entry.asker()?, entry.cards()?)));
        for (row, (id, entry, asker, cards)) in
            numbers.chunks_exact_mut(deck + 3 * self.players).zip(questions)
        {
            mark(row, cards);
            row[deck + self.place_of(asker)] = 1.0;
            let share = |count: u32| count as f32 / cards.len() as f32;
            self.game.facts_of(id, entry, Viewpoint::Public, |fact| {
                let Holder::Player(player) = fact.holder() else { return };
                let column = deck + self.players + self.place_of(player);
                row[column] = share(fact.low());
                row[column + self.players] = share(cards.len().saturating_sub(fact.high()));
            });
        }
    }

    fn odds(&self, numbers: &mut [f32], budget: &Budget) -> Result<(), Refusal> {
        let census = self.state.position_of(self.seat).census(budget)?.expect("the true deal fits");
        self.by_holder(numbers, |holder, row| {
            for card in self.cards {
                row[card.index()] = (census.count(card, holder) as f64 / census.deals() as f64) as f32;
            }
        });
        Ok(())
    }
}
