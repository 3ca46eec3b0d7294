//! Checks an argument step by step. It shares no code with the explainer: it reads the game's events
//! itself, and each rule is a few lines of arithmetic on what a step cites.
#![allow(dead_code, reason = "each test file uses its own part")]

use whodunit::explain::{Argument, Claim, Ground, Rule, Source, Step};
use whodunit::{Answering, CardSet, Count, Event, EventId, Game, Hidden, Holder, Reply};

/// `holder` has from `low` to `high` of `cards`.
pub type Bound = (Holder, CardSet, u32, u32);

fn bound(claim: &Claim) -> Bound {
    (claim.holder, claim.cards, *claim.count.start(), *claim.count.end())
}

pub fn all(holder: impl Into<Holder>, cards: CardSet) -> Bound {
    (holder.into(), cards, cards.len(), cards.len())
}

fn implies(known: Bound, (holder, cards, low, high): Bound) -> bool {
    known.0 == holder
        && cards.is_subset(known.1)
        && low <= known.2.saturating_sub((known.1 - cards).len())
        && high >= known.3.min(cards.len())
}

pub fn setup(game: &Game) -> Vec<Bound> {
    let deck = game.deck().cards();
    let holders = game.holders().into_iter().chain([Holder::Table, Holder::Pile]);
    let size = |holder| (holder, deck, *game.size_range(holder).start(), game.size(holder));
    let mut bounds: Vec<Bound> = holders.map(size).collect();
    if game.rules().hidden() == Hidden::OneOfEach {
        bounds.extend(game.deck().kinds().iter().map(|kind| (Holder::Envelope, kind.cards(), 1, 1)));
    }
    let hands = game.players().filter_map(|player| Some((player.into(), game.hand(player)?)));
    for (holder, hand) in hands.chain([(Holder::Table, game.face_up())]) {
        bounds.extend([
            all(holder, hand),
            (holder, deck - hand, 0, 0),
            (holder, deck, hand.len(), hand.len()),
        ]);
    }
    bounds
}

/// What an event says. The games that are checked never write a pass out.
fn said(game: &Game, event: &Event) -> Vec<Bound> {
    let counted = |holder, cards: CardSet, count| {
        if let Count::Exactly(n) = count { (holder, cards, n, n) } else { (holder, cards, 1, cards.len()) }
    };
    match *event {
        Event::Suggests { asker, cards, ref replies } => {
            let mut bounds = Vec::new();
            for player in game.players().cycle().skip(asker.index() + 1).take(game.players().len() - 1) {
                let shown = replies.iter().find_map(|reply| match *reply {
                    Reply::Shows(shower, card) if shower == player => Some(card),
                    _ => None,
                });
                bounds.push(match shown {
                    Some(Some(card)) => all(player, card.into()),
                    Some(None) => (player.into(), cards, 1, cards.len()),
                    None => (player.into(), cards, 0, 0),
                });
                if shown.is_some() && game.rules().answering() == Answering::First {
                    break;
                }
            }
            bounds
        }
        Event::Asks { asked, cards, count, .. } => vec![counted(asked.into(), cards, count)],
        Event::Has { holder, cards, count } => vec![counted(holder, cards, count)],
        Event::Shows { holder, cards, .. } => vec![all(holder, cards)],
        Event::Accuses { cards, right: true, .. } => vec![all(Holder::Envelope, cards)],
        Event::Accuses { cards, .. } => vec![(Holder::Envelope, cards, 0, cards.len() - 1)],
        _ => Vec::new(),
    }
}

/// The ticks and crosses that one step cites.
struct Cited(Vec<Bound>);

impl Cited {
    fn has(&self, holder: Holder) -> CardSet {
        self.0.iter().filter(|mark| mark.0 == holder && mark.3 > 0).map(|mark| mark.1).collect()
    }

    fn lacks(&self, holder: Holder) -> CardSet {
        self.0.iter().filter(|mark| (mark.0 == holder) == (mark.3 == 0)).map(|mark| mark.1).collect()
    }

    /// The fewest of `among` that counts which share none of them add up to.
    fn need(&self, counts: &[Bound], among: CardSet) -> Option<u32> {
        let apart = |(i, a): (usize, &Bound)| {
            counts[..i].iter().all(|b| a.0 != b.0 || (a.1 & b.1 & among).is_empty())
        };
        let need = |count: &Bound| count.2.saturating_sub((count.1 - among - self.lacks(count.0)).len());
        counts.iter().enumerate().all(apart).then(|| counts.iter().map(need).sum())
    }
}

/// Whether the step's rule finds the counts and marks impossible.
fn clashes(game: &Game, step: &Step, counts: &[Bound], marks: &Cited) -> bool {
    let (among, holders) = (step.among, game.holders());
    match (step.rule, counts) {
        (Rule::Stated | Rule::HeldElsewhere, []) => {
            holders.iter().any(|&h| !(marks.has(h) & marks.lacks(h)).is_empty())
        }
        (Rule::OthersRuledOut, []) => {
            among.len() == 1 && holders.iter().all(|&h| among.is_subset(marks.lacks(h)))
        }
        (Rule::NoRoomLeft, &[(holder, cards, _, high)]) => (cards & marks.has(holder)).len() > high,
        (Rule::OnlyCardsLeft, &[(holder, cards, low, _)]) => (cards - marks.lacks(holder)).len() < low,
        (Rule::SpokenFor, [(holder, cards, _, high), needs @ ..]) => {
            let named: CardSet = needs.iter().map(|need| need.1 & among).collect();
            let held = ((*cards & marks.has(*holder)) - named).len();
            among.is_subset(*cards)
                && needs.iter().all(|need| need.0 == *holder)
                && marks.need(needs, among).is_some_and(|need| need + held > *high)
        }
        (Rule::MakingUp, [(holder, cards, low, _), caps @ ..]) => {
            let (mut rest, mut most) = (*cards, 0);
            for cap in caps {
                most += i64::from(cap.3) - i64::from(((cap.1 - rest) & marks.has(*holder)).len());
                rest -= cap.1;
            }
            caps.iter().all(|cap| cap.0 == *holder)
                && most + i64::from((rest - marks.lacks(*holder)).len()) < i64::from(*low)
        }
        (Rule::SharedCards, _) => {
            let named = |holder| {
                counts.iter().filter(|count| count.0 == holder).map(|count| count.1).collect::<CardSet>()
            };
            let held: u32 = holders.iter().map(|&h| ((among & marks.has(h)) - named(h)).len()).sum();
            marks.need(counts, among).is_some_and(|need| need + held > among.len())
        }
        (Rule::JustEnoughRoom, _) => {
            let room = |&holder: &Holder| {
                let (cards, high) = counts
                    .iter()
                    .find(|count| count.0 == holder)
                    .map_or((CardSet::EMPTY, 0), |count| (count.1, count.3));
                i64::from(high + (among - cards - marks.lacks(holder)).len())
                    - i64::from(((cards - among) & marks.has(holder)).len())
            };
            holders.iter().map(room).sum::<i64>() < i64::from(among.len())
        }
        _ => false,
    }
}

/// A claim follows if the rule finds its denial impossible, card by card.
fn follows(game: &Game, step: &Step) -> bool {
    let [counts, marks] = [&step.counts, &step.marks]
        .map(|grounds| grounds.iter().map(|ground| bound(&ground.claim)).collect::<Vec<_>>());
    let is_mark = |bound: &Bound| !bound.1.is_empty() && (bound.3 == 0 || bound.2 == bound.1.len());
    let Some(claim) = step.claim.as_ref().map(bound) else {
        return marks.iter().all(is_mark) && clashes(game, step, &counts, &Cited(marks));
    };
    let denied = |card: whodunit::Card| {
        Cited(
            [
                &marks[..],
                &[if claim.3 == 0 {
                    all(claim.0, CardSet::from(card))
                } else {
                    (claim.0, card.into(), 0, 0)
                }],
            ]
            .concat(),
        )
    };
    marks.iter().chain([&claim]).all(is_mark)
        && claim.1.iter().all(|card| clashes(game, step, &counts, &denied(card)))
}

pub fn check(game: &Game, argument: &Argument) -> Result<(), String> {
    check_against(game, argument, |id| said(game, game.event(id).unwrap()))
}

/// The same, where the test knows what each event says.
pub fn check_against(
    game: &Game,
    argument: &Argument,
    said: impl Fn(EventId) -> Vec<Bound>,
) -> Result<(), String> {
    let (steps, given) = (&argument.steps, setup(game));
    // The steps that may be cited, and where each open supposition began.
    let (mut in_force, mut supposed) = (Vec::<usize>::new(), Vec::<usize>::new());
    for (index, step) in steps.iter().enumerate() {
        let is_known = |ground: &Ground| {
            let known = match ground.source {
                Source::Setup => given.clone(),
                Source::Event(id) => said(id),
                Source::Step(earlier) if in_force.contains(&earlier) => {
                    steps[earlier].claim.iter().map(bound).collect()
                }
                _ => Vec::new(),
            };
            known.into_iter().any(|known| implies(known, bound(&ground.claim)))
        };
        let is_sound = step.counts.iter().chain(&step.marks).all(is_known)
            && match step.rule {
                Rule::Suppose => {
                    supposed.push(index);
                    true
                }
                Rule::Refuted => {
                    let start = supposed.pop().ok_or("nothing was supposed")?;
                    in_force.retain(|&earlier| earlier < start);
                    let [was, now] = [&steps[start], step].map(|step| bound(step.claim.as_ref().unwrap()));
                    steps[index - 1].claim.is_none()
                        && was.1.len() == 1
                        && now == (was.0, was.1, 1 - was.2, 1 - was.3)
                }
                Rule::Difference => {
                    let [whole, part] = [0, 1].map(|at| bound(&step.counts[at].claim));
                    let rest = (whole.0, whole.1 - part.1, whole.2 - part.3, whole.3 - part.2);
                    whole.0 == part.0
                        && part.1.is_subset(whole.1)
                        && step.claim.as_ref().map(bound) == Some(rest)
                }
                _ => follows(game, step),
            };
        if !is_sound || step.depth != supposed.len() {
            return Err(format!("step {} does not follow: {step:?}", index + 1));
        }
        in_force.push(index);
    }
    if supposed.is_empty() && !steps.is_empty() { Ok(()) } else { Err("the argument is unfinished".into()) }
}
