//! The questions that the rules allow, and their true answers.

use super::{Answering, Asking, Count, Event, Game, Reply, Rules};
use crate::random::Random;
use crate::{Card, CardSet, Deal, Player};

/// The most sets of cards that one form of question is listed with. Past that, they are drawn at random.
const MOST_SETS: usize = 50_000;

/// Something that a player can ask on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub(crate) form: Form,
    pub(crate) cards: CardSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Form {
    Suggestion,
    /// The player says how many of the cards they have.
    Count(Player),
    /// The player says how many, and the asker sees them.
    Look(Player),
    /// Every other player says whether they have any.
    Poll,
}

impl Question {
    /// The player to ask; `None` if it goes to the whole table.
    pub fn asked(&self) -> Option<Player> {
        match self.form {
            Form::Count(player) | Form::Look(player) => Some(player),
            Form::Suggestion | Form::Poll => None,
        }
    }

    /// Every card that it covers.
    pub fn cards(&self) -> CardSet {
        self.cards
    }
}

/// The sets with so many cards of each part.
fn combinations(parts: &[(CardSet, u32)]) -> Vec<CardSet> {
    let mut sets = vec![CardSet::EMPTY];
    for &(cards, count) in parts {
        let endings = cards.subsets(count, MOST_SETS + 1);
        if sets.len() * endings.len() > MOST_SETS {
            let mut random = Random::new(0);
            let draw = |_| parts.iter().map(|&(mut cards, count)| random.draw(&mut cards, count)).collect();
            sets = (0..MOST_SETS).map(draw).collect();
            sets.sort_unstable_by_key(|set| set.sort_key());
            sets.dedup();
            break;
        }
        sets = sets.iter().flat_map(|&start| endings.iter().map(move |&ending| start | ending)).collect();
    }
    sets
}

impl Rules {
    /// The sets of cards that a form of question can be about.
    pub(crate) fn subjects(&self, asking: Asking) -> Vec<CardSet> {
        let groups = || self.deck.groups().iter().map(|group| group.cards());
        match asking {
            Asking::Suggestions => combinations(&self.envelope_parts()),
            Asking::QuestionCards => self.turns.question_cards.clone(),
            Asking::AnyCards(count) => combinations(&[(self.deck.cards(), count)]),
            Asking::OneGroup | Asking::EveryoneAboutGroup => groups().collect(),
            Asking::TwoGroups => {
                let pairs =
                    groups().enumerate().flat_map(|(index, a)| groups().skip(index + 1).map(move |b| (a, b)));
                pairs
                    .filter(|&(a, b)| a.meets(b) && a & b != a && a & b != b)
                    .map(|(a, b)| a & b)
                    .take(MOST_SETS)
                    .collect()
            }
        }
    }
}

impl Game {
    /// Every question that the rules let `asker` put, wherever their pawn is and whatever is on offer.
    /// Where a form of question can be about more than 50,000 sets of cards, a seeded sample of them.
    pub fn questions(&self, asker: Player) -> Vec<Question> {
        self.questions_on(asker, |asking| self.rules().subjects(asking))
    }

    /// The questions about just these cards, even if there are too many such sets to list.
    pub(crate) fn questions_about(&self, asker: Player, cards: CardSet) -> Vec<Question> {
        let allows = |asking| match asking {
            Asking::Suggestions => self.check_envelope(cards).is_ok(),
            Asking::AnyCards(count) => cards.len() == count,
            _ => self.rules().subjects(asking).contains(&cards),
        };
        self.questions_on(asker, |asking| if allows(asking) { vec![cards] } else { Vec::new() })
    }

    fn questions_on(&self, asker: Player, subjects: impl Fn(Asking) -> Vec<CardSet>) -> Vec<Question> {
        let mut questions = Vec::new();
        for &asking in &self.rules().turns.asking {
            let forms: Vec<Form> = match asking {
                Asking::Suggestions => vec![Form::Suggestion],
                Asking::EveryoneAboutGroup => vec![Form::Poll],
                Asking::TwoGroups => self.after(asker).map(Form::Look).collect(),
                _ => self.after(asker).map(Form::Count).collect(),
            };
            questions.extend(
                subjects(asking)
                    .iter()
                    .flat_map(|&cards| forms.iter().map(move |&form| Question { form, cards })),
            );
        }
        questions
    }

    /// Whether `player`, whose hand is known, has something to decide if play keeps to its order: they ask
    /// next, may accuse after their own question, or have a card to show.
    pub fn awaits(&self, player: Player) -> bool {
        let Some(hand) = self.hand(player) else { return false };
        match self.last_turn() {
            Some((asker, Event::Suggests { cards, replies, .. })) if replies.is_empty() => {
                asker != player && hand.meets(*cards)
            }
            last => {
                self.is_playing(player)
                    && [last.map(|turn| turn.0), self.next_asker()].contains(&Some(player))
            }
        }
    }

    /// The last suggestion, question or accusation, and whose it was.
    pub(crate) fn last_turn(&self) -> Option<(Player, &Event)> {
        self.events().rev().find_map(|(_, event)| Some((event.actor()?, event)))
    }

    /// Who asks next, if play keeps to its order.
    pub(crate) fn next_asker(&self) -> Option<Player> {
        let due = match self.last_turn() {
            None => self.players().next()?,
            Some((_, &Event::Asks { asked, .. })) if self.rules().turns.answerer_asks_next => asked,
            Some((actor, _)) => self.after(actor).next().unwrap_or(actor),
        };
        [due].into_iter().chain(self.after(due)).find(|&player| self.is_playing(player))
    }

    /// Whether `player` still takes turns, which their own accusation ends, or anyone's right one.
    pub(crate) fn is_playing(&self, player: Player) -> bool {
        !self.events().any(|(_, event)| matches!(*event, Event::Accuses { accuser, right, .. } if right || accuser == player))
    }

    /// Who made the first right accusation.
    pub(crate) fn winner(&self) -> Option<Player> {
        self.events().find_map(|(_, event)| {
            event.actor().filter(|_| matches!(event, Event::Accuses { right: true, .. }))
        })
    }

    /// What happens when `question` is put and the cards lie as in `deal`. `choose` picks the card that a
    /// player shows out of those that they could.
    pub(crate) fn answer(
        &self,
        deal: &Deal,
        asker: Player,
        question: Question,
        mut choose: impl FnMut(Player, CardSet) -> Option<Card>,
    ) -> Vec<Event> {
        let cards = question.cards;
        let held = |player: Player| deal.hand(player) & cards;
        let asks = |asked: Player, count: Count| Event::Asks { asker, asked, cards, count };
        match question.form {
            Form::Suggestion => {
                let most = if self.rules().answering == Answering::First { 1 } else { usize::MAX };
                let showers = self.after(asker).filter(|&player| !held(player).is_empty()).take(most);
                let replies: Vec<Reply> =
                    showers.map(|player| Reply::Shows(player, choose(player, held(player)))).collect();
                vec![Event::Suggests {
                    asker,
                    cards,
                    replies: if replies.is_empty() { vec![Reply::Nobody] } else { replies },
                }]
            }
            Form::Look(asked) if !held(asked).is_empty() => {
                vec![
                    asks(asked, Count::Exactly(held(asked).len())),
                    Event::Shows { holder: asked.into(), viewer: asker, cards: held(asked) },
                ]
            }
            Form::Count(asked) | Form::Look(asked) => vec![asks(asked, Count::Exactly(held(asked).len()))],
            Form::Poll => self
                .after(asker)
                .map(|asked| {
                    asks(asked, if held(asked).is_empty() { Count::Exactly(0) } else { Count::Some })
                })
                .collect(),
        }
    }
}
