//! Looks for leads that make a puzzle of one level.
//!
//! Each try drops a lead, adds random ones until one envelope is left, and takes out all that can be spared. It
//! stands if it is no further from the level than the last. Work is counted in tries and never timed, so a seed gives
//! the same puzzle however fast the machine is.

use super::Level;
use super::plot::{Lead, Plot, SOLVER};
use crate::budget::unless_too_large;
use crate::engine::{Fact, Position};
use crate::explain::{Argument, Rule};
use crate::random::Random;
use crate::state::Layout;
use crate::{Budget, CardSet, Deal, EventId, Game, Holder, Refusal, View, Viewpoint};

const FEWEST_QUESTIONS: usize = 3;
const MOST_DEALS: usize = 70;
/// After so many, a puzzle that can be guessed will do, since a small deck may have no other.
const CHOOSY_DEALS: usize = 30;
const TRIES_PER_DEAL: usize = 50;
/// The puzzles that are tried with extra turns, and the leads that are drawn for each of those turns.
const MOST_PADDINGS: usize = 30;
const DRAWS_PER_EXTRA: usize = 20;
/// The leads that one try may add, for each card of the deck.
const MOST_LEADS_PER_CARD: usize = 6;
/// A position that takes more memory than this is no puzzle for people.
const MOST_MEMORY: usize = 4 << 20;
/// Nobody can follow a step that adds up more.
const MOST_COUNTS_IN_A_STEP: usize = 4;
/// How far from its level a puzzle is that takes the wrong kind of reasoning.
const WRONG_KIND: usize = 1000;

/// A puzzle.
pub(crate) struct Made {
    /// As the solver saw it.
    pub game: Game,
    pub answer: CardSet,
    pub argument: Argument,
    /// The questions that it can be solved without.
    pub extras: Vec<EventId>,
}

/// A puzzle with `extras` questions that are not needed. `None` if none was found.
pub(crate) fn make(
    layout: &Layout,
    level: Level,
    extras: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Made>, Refusal> {
    // Or else one seed would have the same answer at every level.
    let mut seeds = Random::new(seed);
    let mut random = std::iter::repeat_with(|| seeds.fork()).nth(level as usize).unwrap_or(seeds);
    let budget = budget.at_most(MOST_MEMORY);
    let mut paddings_left = MOST_PADDINGS;
    for deal in 0..MOST_DEALS {
        let plot = Plot::new(layout, &mut random);
        let bars_guessing = level != Level::FewSteps && deal < CHOOSY_DEALS;
        let mut search = Search {
            plot: &plot,
            level,
            bars_guessing,
            random: &mut random,
            budget: &budget,
            other_solutions: Vec::new(),
            paddings_left: &mut paddings_left,
        };
        if let Some(made) = unless_too_large(search.run(extras))?.flatten() {
            return Ok(Some(made));
        }
    }
    Ok(None)
}

struct Search<'a> {
    plot: &'a Plot,
    level: Level,
    bars_guessing: bool,
    random: &'a mut Random,
    budget: &'a Budget,
    other_solutions: Vec<Deal>,
    paddings_left: &'a mut usize,
}

impl Search<'_> {
    fn run(&mut self, extras: usize) -> Result<Option<Made>, Refusal> {
        let mut nearest = (Vec::new(), usize::MAX);
        for _ in 0..TRIES_PER_DEAL {
            self.budget.report(0.0)?;
            if *self.paddings_left == 0 {
                break;
            }
            let mut leads = nearest.0.clone();
            if !leads.is_empty() {
                leads.remove(self.random.below(leads.len()));
            }
            if !self.complete(&mut leads)? {
                continue;
            }
            self.minimise(&mut leads)?;
            let mut distance = self.distance(&leads)?;
            if distance == 0 {
                if let Some(made) = self.finish(&leads, extras)? {
                    return Ok(Some(made));
                }
                distance = 1;
            }
            if distance <= nearest.1 {
                nearest = (leads, distance);
            }
        }
        Ok(None)
    }

    /// Adds leads until the puzzle is solved, and says whether it is.
    fn complete(&mut self, leads: &mut Vec<Lead>) -> Result<bool, Refusal> {
        for _ in 0..MOST_LEADS_PER_CARD * self.plot.game.deck().cards().len() as usize {
            let position = self.plot.position(&*leads);
            let lead = if self.level.is_of_single_steps() {
                let marks = position.easy_marks().expect("the deal fits");
                if marks.has[Holder::Envelope] == self.plot.envelope() {
                    return Ok(true);
                }
                let is_news = |lead: &Lead| lead.facts.iter().any(|fact| marks.remainder(fact).is_some());
                self.plot.draw(leads, self.random, is_news)
            } else {
                let Some(other) = self.other_solution(&position)? else { return Ok(true) };
                let plot = self.plot;
                let tells_them_apart = |lead: &Lead| {
                    lead.facts.iter().any(|fact| !fact.holds_in(&other))
                        && !is_solved_by_single_steps(plot, &position.with(lead.facts.iter().copied()))
                };
                plot.draw(leads, self.random, tells_them_apart)
            };
            let Some(lead) = lead else { break };
            leads.push(lead);
        }
        Ok(false)
    }

    /// Takes out every lead that the level's reasoning can do without. The newest go first, so that a try stays
    /// near the one before.
    fn minimise(&mut self, leads: &mut Vec<Lead>) -> Result<(), Refusal> {
        for place in (0..leads.len()).rev() {
            let position = self.position_without(leads, place);
            let can_be_spared = if self.level.is_of_single_steps() {
                is_solved_by_single_steps(self.plot, &position)
            } else {
                self.other_solution(&position)?.is_none()
            };
            if can_be_spared {
                leads.remove(place);
            }
        }
        Ok(())
    }

    fn position_without(&self, leads: &[Lead], place: usize) -> Position {
        self.plot.position(leads[..place].iter().chain(&leads[place + 1..]))
    }

    /// A deal that fits, with another envelope. Tries differ little, so one that was found before often does.
    fn other_solution(&mut self, position: &Position) -> Result<Option<Deal>, Refusal> {
        let fits = |deal: &&Deal| position.facts().iter().rev().all(|fact| fact.holds_in(deal));
        if let Some(known) = self.other_solutions.iter().rev().find(fits) {
            return Ok(Some(known.clone()));
        }
        let found = position
            .with([Fact::not_all_of(Holder::Envelope, self.plot.envelope())])
            .find_deal(self.budget)?;
        self.other_solutions.extend(found.clone());
        Ok(found)
    }

    /// 0 if the leads look like a puzzle of the level. It goes by a sketch of the argument, which is quick to find.
    fn distance(&self, leads: &[Lead]) -> Result<usize, Refusal> {
        let too_few = FEWEST_QUESTIONS.saturating_sub(leads.len());
        let game = self.game_of(leads).0;
        let sketch = self.view(&game).sketch(self.plot.envelope(), self.level == Level::Supposing)?;
        let too_plain = if self.bars_guessing { self.plot.distance_to_a_decoy(leads) } else { 0 };
        Ok(too_few + too_plain + sketch.map_or(WRONG_KIND, |sketch| self.distance_of(&sketch)))
    }

    fn distance_of(&self, argument: &Argument) -> usize {
        let supposes = argument.steps.iter().any(|step| step.depth > 0);
        let tries_every_deal = argument.steps.iter().any(|step| step.rule == Rule::Cases);
        if supposes != (self.level == Level::Supposing) || tries_every_deal {
            return WRONG_KIND;
        }
        let (fewest, most) = self.level.steps(self.plot.envelope().len()).into_inner();
        let overload: usize =
            argument.steps.iter().map(|step| step.counts.len().saturating_sub(MOST_COUNTS_IN_A_STEP)).sum();
        overload + argument.steps.len().abs_diff(argument.steps.len().clamp(fewest, most))
    }

    /// The puzzle, if the leads make one by exact reasoning and by the argument that `why` gives.
    fn finish(&mut self, leads: &[Lead], extras: usize) -> Result<Option<Made>, Refusal> {
        if self.level.is_of_single_steps() {
            for place in 0..leads.len() {
                if self.other_solution(&self.position_without(leads, place))?.is_none() {
                    return Ok(None);
                }
            }
        }
        let bare = self.told(leads.to_vec())?;
        if bare.is_none() || extras == 0 {
            return Ok(bare);
        }
        *self.paddings_left -= 1;
        match self.padded(leads.to_vec(), extras)? {
            Some(leads) => self.told(leads),
            None => Ok(None),
        }
    }

    /// With more leads, none of which makes it a puzzle of another level.
    fn padded(&mut self, mut leads: Vec<Lead>, extras: usize) -> Result<Option<Vec<Lead>>, Refusal> {
        let wanted = leads.len() + extras;
        for _ in 0..extras * DRAWS_PER_EXTRA {
            let Some(lead) = self.plot.draw(&leads, self.random, |_| true) else { break };
            let place = self.random.below(leads.len() + 1);
            leads.insert(place, Lead { is_extra: true, ..lead });
            let is_too_easy = !self.level.is_of_single_steps()
                && is_solved_by_single_steps(self.plot, &self.plot.position(&leads));
            if is_too_easy || self.distance(&leads)? > 0 {
                leads.remove(place);
            } else if leads.len() == wanted {
                return Ok(Some(leads));
            }
        }
        Ok(None)
    }

    /// `None` if the argument is not of the level.
    fn told(&self, leads: Vec<Lead>) -> Result<Option<Made>, Refusal> {
        let (game, extras) = self.game_of(&self.plot.in_order_of_play(leads));
        let argument = self.view(&game).why_envelope()?.expect("the deal fits").argument;
        // Two like questions in a row can read as one question to everyone.
        let has_broken_poll = game.polls().iter().any(|poll| poll.answers.len() > 1);
        Ok((self.distance_of(&argument) == 0 && !has_broken_poll).then_some(Made {
            game,
            answer: self.plot.envelope(),
            argument,
            extras,
        }))
    }

    /// The solver's game, and its questions that are extra.
    fn game_of(&self, leads: &[Lead]) -> (Game, Vec<EventId>) {
        let mut game = self.plot.game.clone();
        let mut extras = Vec::new();
        for lead in leads {
            let id = game.enter(lead.entry.clone()).expect("a question of the rules makes sense");
            extras.extend(lead.is_extra.then_some(id));
        }
        (game.seen_by(SOLVER), extras)
    }

    fn view<'a>(&self, game: &'a Game) -> View<'a> {
        View { game, viewpoint: Viewpoint::Everything, budget: self.budget.clone() }
    }
}

fn is_solved_by_single_steps(plot: &Plot, position: &Position) -> bool {
    position.easy_marks().is_some_and(|marks| marks.has[Holder::Envelope] == plot.envelope())
}
