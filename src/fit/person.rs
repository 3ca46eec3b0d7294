//! A made-up player, with quirks that are drawn at random for each game.

use crate::advice::least_telling;
use crate::engine::Marks;
use crate::random::Random;
use crate::simulate::agent::{Agent, Halt};
use crate::simulate::walker::{Step, Walker};
use crate::simulate::{Forfeit, Strategy};
use crate::state::{Action, Choice, Moving};
use crate::{Budget, Card, CardSet, Game, Holder, Player, Question, Viewpoint};

/// Each quirk is the chance of doing something, where there is the choice.
pub(super) struct Person {
    /// Taking note of a rival's turn.
    heeds: f64,
    /// Counting the deals, and asking for the most bits.
    is_expert: bool,
    /// Naming a card of their own, for each kind.
    bluffs: [f64; 3],
    /// Naming any card at all, for each kind.
    whims: [f64; 3],
    /// Naming any card but their own, even one that they have seen.
    strays: f64,
    /// Naming a card of their last suggestion again, whatever they have learnt of it.
    sticks: f64,
    /// Naming a card of their last suggestion again, unless it is ruled out.
    repeats: f64,
    /// Turning to an open card that they have not named yet.
    varies: f64,
    /// Staying in their last room, whatever it is to them, where no board stands in the way.
    lingers: f64,
    /// Testing one kind, with cards of their own for the others.
    probes: f64,
    /// Naming the open card that the fewest players may have.
    hunts: f64,
    /// Naming a card of their own for a solved kind, and not the hidden one.
    hides_solved: f64,
    /// Showing the card that tells least.
    shows_with_care: f64,
    /// Otherwise, keeping a room back, since rooms are the hardest to ask about.
    keeps_rooms: f64,
    /// Making an accusation that is due.
    notices: f64,
    /// Not a chance of doing: they accuse once their best guess is this likely.
    gambles_at: f64,
    /// Decides which turns they heeded, the same way whenever they look.
    memory_seed: u64,
    random: Random,
}

/// The broad sorts of player. Within a sort, the quirks vary.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// Notes every turn, and names only what may be hidden.
    Careful,
    /// The same with notes of their own turns alone.
    Forgetful,
    /// A careful player who now and then names a card of their own.
    Bluffer,
    Expert,
    /// Has a method of their own.
    Quirky,
    /// Has few notes and little method.
    Easygoing,
}

impl Sort {
    pub fn draw(random: &mut Random) -> Self {
        let shares = [
            (Self::Careful, 0.16),
            (Self::Forgetful, 0.07),
            (Self::Bluffer, 0.12),
            (Self::Expert, 0.13),
            (Self::Quirky, 0.14),
            (Self::Easygoing, 0.38),
        ];
        random.weighted(shares.into_iter(), 1.0)
    }
}

impl Person {
    pub fn new(sort: Sort, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let plain = Self::plain(seed, random.fork());
        let mut one_of = |values: &[f64]| random.pick(values).unwrap_or(0.0);
        let plain = Self {
            shows_with_care: one_of(&[0.0, 0.0, 0.7]),
            keeps_rooms: one_of(&[0.0, 0.9, 1.0]),
            ..plain
        };
        let plain = Self { lingers: one_of(&[0.0, 0.0, 0.5, 0.8]), ..plain };
        match sort {
            Sort::Careful => plain,
            Sort::Forgetful => Self { heeds: 0.0, ..plain },
            Sort::Bluffer => Self { bluffs: [one_of(&[0.1, 0.2, 0.3]); 3], ..plain },
            Sort::Expert => Self { is_expert: true, gambles_at: one_of(&[1.0, 0.6, 0.45, 0.33]), ..plain },
            Sort::Quirky => {
                let bluffs = one_of(&[0.0, 0.0, 0.1, 0.2, 0.2, 0.3, 0.5]);
                Self {
                    heeds: one_of(&[0.0, 0.3, 0.7, 1.0, 1.0, 1.0, 1.0]),
                    bluffs: [(); 3].map(|()| bluffs * one_of(&[0.3, 1.0, 1.0, 1.0, 1.5])),
                    repeats: one_of(&[0.0, 0.0, 0.0, 0.3, 0.6, 0.9]),
                    varies: one_of(&[0.0, 0.0, 0.5, 0.9]),
                    probes: one_of(&[0.0, 0.0, 0.0, 0.0, 0.3, 0.9]),
                    hunts: one_of(&[0.0, 0.0, 0.0, 0.5, 0.9]),
                    hides_solved: one_of(&[1.0, 1.0, 0.5, 0.0]),
                    gambles_at: one_of(&[1.0, 1.0, 1.0, 1.0, 0.5]),
                    ..plain
                }
            }
            Sort::Easygoing => Self {
                heeds: one_of(&[0.0, 0.0, 0.0, 0.3, 0.7]),
                bluffs: [one_of(&[0.0, 0.05, 0.15]), one_of(&[0.05, 0.1, 0.25]), one_of(&[0.1, 0.3])],
                whims: [one_of(&[0.05, 0.15, 0.4]), one_of(&[0.05, 0.15, 0.4]), one_of(&[0.3, 0.7, 1.0])],
                strays: one_of(&[0.0, 0.0, 0.0, 0.3, 0.9]),
                sticks: one_of(&[0.0, 0.0, 0.15]),
                repeats: one_of(&[0.0, 0.2, 0.5]),
                varies: one_of(&[0.0, 0.5, 0.9]),
                hides_solved: one_of(&[1.0, 0.5, 0.0]),
                notices: one_of(&[1.0, 0.7]),
                ..plain
            },
        }
    }

    /// A careful player.
    fn plain(seed: u64, random: Random) -> Self {
        Self {
            heeds: 1.0,
            is_expert: false,
            bluffs: [0.0; 3],
            whims: [0.0; 3],
            strays: 0.0,
            sticks: 0.0,
            repeats: 0.0,
            varies: 0.0,
            lingers: 0.0,
            probes: 0.0,
            hunts: 0.0,
            hides_solved: 1.0,
            shows_with_care: 0.0,
            keeps_rooms: 0.0,
            notices: 1.0,
            gambles_at: 1.0,
            memory_seed: !seed,
            random,
        }
    }

    fn marks(&self, seen: &Game, me: Player) -> Marks {
        let mut memory = Random::new(self.memory_seed);
        let mut known = seen.opening(Viewpoint::Everything);
        for (id, entry) in seen.entries() {
            if memory.happens(self.heeds) || entry.actor() == Some(me) {
                seen.facts_of(id, entry, Viewpoint::Everything, |fact| known.add(fact));
            }
        }
        known.easy_marks().expect("the record is true")
    }

    fn accusation(&mut self, seen: &Game, me: Player, at_least: f64) -> Result<Option<CardSet>, Halt> {
        if self.is_expert {
            let view = seen.view(Viewpoint::Everything).map_err(Forfeit::new)?;
            let guess = view.adviser(me)?.expect("the record is true").likeliest_envelope()?;
            return Ok((guess.chance >= at_least).then_some(guess.cards));
        }
        let open = self.marks(seen, me).may[Holder::Envelope];
        let kinds = seen.deck().kinds().iter().map(|kind| kind.cards() & open);
        let envelopes: u32 = kinds.clone().map(CardSet::len).product();
        let is_due = 1.0 / f64::from(envelopes) >= at_least && self.random.happens(self.notices);
        Ok((is_due || at_least == 0.0).then(|| kinds.filter_map(|cards| self.random.card(cards)).collect()))
    }

    /// The cards of one kind that they would like to name, by what they know and by their quirks.
    fn wishes(&mut self, seen: &Game, me: Player, kind: usize, is_padding: bool) -> CardSet {
        let marks = self.marks(seen, me);
        let cards = seen.deck().kinds()[kind].cards();
        let own = cards & marks.has[me.into()];
        let open = cards & marks.may[Holder::Envelope];
        let asked = seen.entries().filter(|(_, entry)| entry.asker() == Some(me));
        let named: Vec<CardSet> = asked.filter_map(|(_, entry)| entry.cards()).collect();
        let last = cards & named.last().copied().unwrap_or_default();
        let unnamed = open - named.into_iter().collect::<CardSet>();
        let again = (own | open) & last;
        let is_solved = !open.has_several();
        if self.random.happens(self.whims[kind]) {
            cards
        } else if self.random.happens(self.strays) {
            cards - own
        } else if !last.is_empty() && self.random.happens(self.sticks) {
            last
        } else if is_solved {
            if !own.is_empty() && self.random.happens(self.hides_solved) { own } else { open }
        } else if !own.is_empty() && (is_padding || self.random.happens(self.bluffs[kind])) {
            if own.meets(again) && self.random.happens(self.repeats) { again } else { own }
        } else if open.meets(again) && self.random.happens(self.repeats) {
            again
        } else if !unnamed.is_empty() && self.random.happens(self.varies) {
            unnamed
        } else if self.random.happens(self.hunts) {
            let holders =
                |card: Card| seen.after(me).filter(|&other| marks.may[other.into()].contains(card)).count();
            let fewest = open.iter().map(holders).min();
            open.iter().filter(|&card| Some(holders(card)) == fewest).collect()
        } else {
            open
        }
    }

    /// They stay in a room until it is shown to them, and wander into any other.
    fn room_by_habit(&mut self, seen: &Game, me: Player, marks: &Marks) -> CardSet {
        let rooms = seen.deck().rooms();
        let last = seen.entries().rev().find(|(_, entry)| entry.asker() == Some(me));
        let last = last.and_then(|(_, entry)| entry.cards()).unwrap_or_default();
        let useful = rooms & (marks.has[me.into()] | marks.may[Holder::Envelope]);
        if last.meets(useful) && self.random.happens(self.lingers) { last & rooms } else { useful }
    }

    fn card_to_show(&mut self, seen: &Game, cards: CardSet) -> Option<Card> {
        if self.random.happens(self.shows_with_care) {
            return least_telling(seen, cards);
        }
        let others = cards - seen.deck().rooms();
        let keeps_room = !others.is_empty() && self.random.happens(self.keeps_rooms);
        self.random.card(if keeps_room { others } else { cards })
    }

    fn take_turn(
        &mut self,
        seen: &Game,
        me: Player,
        questions: &[Question],
        moving: Option<Moving>,
    ) -> Result<Action, Halt> {
        let rooms = seen.deck().rooms();
        let marks = self.marks(seen, me);
        let unsolved: Vec<usize> = (0..3)
            .filter(|&kind| seen.deck().kinds()[kind].cards().meets(marks.open(Holder::Envelope)))
            .collect();
        let probed = self.random.pick(&unsolved).filter(|_| self.random.happens(self.probes));
        let mut wishes =
            [0, 1, 2].map(|kind| self.wishes(seen, me, kind, probed.is_some_and(|probed| probed != kind)));
        if let Some(moving) = moving {
            let in_reach = rooms & questions.iter().map(Question::cards).collect::<CardSet>();
            let open = rooms & marks.may[Holder::Envelope];
            let useful = if open.has_several() { open } else { open | (rooms & marks.has[me.into()]) };
            let wanted = if wishes[2].meets(in_reach) { wishes[2] } else { useful };
            wishes[2] = match Walker::of(seen)?.step(moving, in_reach, wanted) {
                Step::Take(action) => return Ok(action),
                Step::Enter(_) if self.is_expert => in_reach,
                Step::Enter(rooms) => rooms,
            };
        }
        if moving.is_none() && self.lingers > 0.0 {
            wishes[2] = self.room_by_habit(seen, me, &marks);
        }
        if self.is_expert {
            let view = seen.view(Viewpoint::Everything).map_err(Forfeit::new)?;
            return Ok(Action::Ask(
                view.adviser(me)?.expect("the record is true").rank_by_bits(questions)?[0],
            ));
        }
        let cards: CardSet = wishes.into_iter().filter_map(|wish| self.random.card(wish)).collect();
        Ok(Action::Ask(seen.seating().questions_about(me, cards)[0]))
    }
}

impl Agent for Person {
    fn act(&mut self, seen: &Game, choice: &Choice, _: &Budget) -> Result<Action, Halt> {
        let me = seen.me().expect("a seat sees its own notepad");
        match *choice {
            Choice::Turn { ref questions, may_accuse, moving, .. } => {
                if may_accuse && let Some(cards) = self.accusation(seen, me, 1.0)? {
                    return Ok(Action::Accuse(cards));
                }
                self.take_turn(seen, me, questions, moving)
            }
            Choice::Show(cards) => Ok(self.card_to_show(seen, cards).map_or(Action::Resign, Action::Show)),
            Choice::Accuse { last_chance } => {
                let at_least = if last_chance { 0.0 } else { self.gambles_at };
                Ok(self.accusation(seen, me, at_least)?.map_or(Action::Wait, Action::Accuse))
            }
        }
    }
}

/// The referee calls it as an agent alone.
impl Strategy for Person {
    fn ask(&mut self, _: &Game, _: &[Question]) -> Result<Question, Forfeit> {
        Err(Forfeit::new("it plays only as an agent"))
    }

    fn show(&mut self, _: &Game, _: CardSet) -> Result<Card, Forfeit> {
        Err(Forfeit::new("it plays only as an agent"))
    }

    fn accuse(&mut self, _: &Game, _: bool) -> Result<Option<CardSet>, Forfeit> {
        Err(Forfeit::new("it plays only as an agent"))
    }

    fn as_agent(&mut self) -> Option<&mut dyn Agent> {
        Some(self)
    }
}
