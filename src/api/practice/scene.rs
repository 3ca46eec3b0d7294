//! A game against bots, as the person sees it.

use serde::Serialize;

use super::{Awaited, Bots};
use crate::api::{EnvelopePart, Named};
use crate::game::{Asking, Subjects};
use crate::practice::Match;
use crate::state::{Choice, Moving};
use crate::words::how_to_play;
use crate::{CardSet, Game, Holder, Question};

/// What the person sees, and what they can do. Until the game is over, only `sealed` has a card that they have not seen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Scene {
    /// The whole game, to be stored and sent back with the next move. Keep it out of sight.
    pub sealed: String,
    /// The game from the person's seat. Once it is over, with every hand and every card shown.
    pub log: String,
    /// How well the bots play.
    pub bots: Bots,
    /// The rules, in a few paragraphs for someone who has never played.
    pub how_to_play: Vec<String>,
    /// What the game is waiting for.
    pub awaits: Awaited,
    /// Whether the person may accuse now.
    pub may_accuse: bool,
    /// Whether they may swap their questions.
    pub may_swap: bool,
    /// Whether they may throw the dice.
    pub may_roll: bool,
    /// What the dice show, once they are thrown.
    pub roll: Option<u32>,
    /// On a board: the rooms in which they can suggest now.
    pub rooms: Vec<String>,
    /// After a roll: the rooms that they can walk toward.
    pub toward: Vec<String>,
    /// On a board: the steps from their pawn to each other room.
    pub steps: Named<u32>,
    /// On a board: where each player's pawn is, as a room or a square such as `H8`.
    pub pawns: Named<String>,
    /// What they can ask now.
    pub asking: Vec<QuestionForm>,
    /// The suggestion that they have to answer.
    pub show: Option<Showing>,
    /// The cards in the envelope, once the game is over.
    pub envelope: Option<Vec<String>>,
}

/// One form of question, and what it can be about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct QuestionForm {
    /// `suggest`; `count` or `look`, which go to one player; or `poll`, which goes to all.
    pub kind: String,
    /// Whether these are last questions, which are not on offer. Whoever puts one has to accuse after it.
    pub last: bool,
    /// The cards of each question, by its name. Empty if it is made up from `parts`.
    pub subjects: Named<Vec<String>>,
    /// Otherwise it names so many cards from each of these.
    pub parts: Vec<EnvelopePart>,
}

/// A suggestion that the person has to answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Showing {
    /// Who made it.
    pub asker: String,
    /// What it names.
    pub cards: Vec<String>,
    /// Those that the person holds.
    pub choices: Vec<String>,
}

impl Scene {
    pub(super) fn of(game: &Match) -> Self {
        let record = game.state().record();
        let names = |cards| record.deck().owned_names(cards);
        let spot_of = |player| game.state().course().pawn(player)?.spot;
        let pawns = record
            .players()
            .filter_map(|player| Some((record.name(player), spot_of(player)?.name(record.deck()))));
        let mut scene = Self {
            sealed: game.sealed(),
            log: game.log(),
            bots: game.bots,
            how_to_play: how_to_play(record),
            awaits: game.awaits(),
            may_accuse: false,
            may_swap: false,
            may_roll: false,
            roll: None,
            rooms: Vec::new(),
            toward: Vec::new(),
            steps: steps_to_rooms(game),
            pawns: Named::new(pawns),
            asking: Vec::new(),
            show: None,
            envelope: game.is_over().then(|| names(game.state().cards().hand(Holder::Envelope))),
        };
        match game.choice() {
            None => {}
            Some(Choice::Turn { questions, may_accuse, may_discard, may_ask_last_question, moving }) => {
                scene.may_accuse = may_accuse;
                scene.may_swap = may_discard;
                scene.may_roll = moving == Some(Moving::BeforeRoll);
                scene.asking = QuestionForm::all(record, &questions, may_ask_last_question);
                let rooms = if moving.is_some() { record.deck().rooms() } else { CardSet::EMPTY };
                let in_reach = rooms & questions.iter().map(Question::cards).collect::<CardSet>();
                scene.rooms = names(in_reach);
                if let Some(Moving::Rolled(roll)) = moving {
                    let left: CardSet = spot_of(game.me).and_then(|spot| spot.room()).into_iter().collect();
                    scene.roll = Some(roll);
                    scene.toward = names(rooms - in_reach - left);
                }
            }
            Some(Choice::Show(choices)) => {
                scene.show = game.state().suggestion().map(|(asker, cards)| Showing {
                    asker: record.name(asker).into(),
                    cards: names(cards),
                    choices: names(choices),
                });
            }
            Some(Choice::Accuse { .. }) => scene.may_accuse = true,
        }
        scene
    }
}

fn steps_to_rooms(game: &Match) -> Named<u32> {
    let record = game.state().record();
    let spot = game.state().course().pawn(game.me).and_then(|pawn| pawn.spot);
    let Some((board, spot)) = record.seating().board().zip(spot) else { return Named::new([]) };
    let others = board.rooms().iter().filter(|&room| Some(room) != spot.room());
    Named::new(others.map(|room| (record.deck().name(room), board.steps(spot, room))))
}

impl QuestionForm {
    fn all(game: &Game, open: &[Question], with_last_questions: bool) -> Vec<Self> {
        let rules = game.rules();
        let mut forms = Vec::new();
        let mut last_forms = Vec::new();
        for &asking in &rules.turns.asking {
            let subjects = rules.subjects(asking);
            let is_of_form = |question: &&Question| {
                let asked = question.asked().or(game.me());
                asked.is_some_and(|asked| asking.put_to(asked) == question.form)
                    && subjects.contains(question.cards)
            };
            let mut on_offer: Vec<CardSet> = open.iter().filter(is_of_form).map(Question::cards).collect();
            on_offer.dedup();
            let in_reach: CardSet = on_offer.iter().copied().collect();
            let (now, last) = match subjects {
                Subjects::Combinations(parts) if rules.turns.on_offer.is_none() => {
                    let parts = parts.into_iter().map(|(cards, count)| (cards & in_reach, count));
                    (Subjects::Combinations(parts.collect()), Subjects::Listed(Vec::new()))
                }
                Subjects::Listed(mut others) => {
                    others.retain(|cards| !on_offer.contains(cards));
                    (Subjects::Listed(on_offer), Subjects::Listed(others))
                }
                any => (Subjects::Listed(on_offer), any),
            };
            forms.extend(Self::of(game, asking, now, false));
            last_forms.extend(Self::of(game, asking, last, true).filter(|_| with_last_questions));
        }
        forms.extend(last_forms);
        forms
    }

    /// `None` if there are no such questions.
    fn of(game: &Game, asking: Asking, subjects: Subjects, last: bool) -> Option<Self> {
        if subjects.count() == 0 {
            return None;
        }
        let deck = game.deck();
        let (listed, parts) = match subjects {
            Subjects::Listed(sets) => (sets, Vec::new()),
            Subjects::Combinations(parts) => (Vec::new(), parts),
        };
        let titles: Vec<String> = listed.iter().map(|&cards| game.rules().subject_name(cards)).collect();
        let kind = match asking {
            Asking::Suggestions => "suggest",
            Asking::QuestionCards | Asking::AnyCards(_) | Asking::OneGroup => "count",
            Asking::TwoGroups => "look",
            Asking::EveryoneAboutGroup => "poll",
        };
        Some(Self {
            kind: kind.into(),
            last,
            subjects: Named::new(
                titles.iter().map(String::as_str).zip(listed.iter().map(|&cards| deck.owned_names(cards))),
            ),
            parts: EnvelopePart::of_each(deck, parts),
        })
    }
}
