//! One deal as the solver's seat knows it, and the questions that could be put at it.

use crate::engine::{Fact, Position};
use crate::game::{Entry, Form, PlayerSet, Responders, Response, Subjects, random_combination};
use crate::random::Random;
use crate::state::{Layout, Travel};
use crate::{Card, CardSet, Count, Deal, Game, Holder, Player, Question, Reply, Viewpoint};

pub(super) const SOLVER: Player = Player::at(0);
/// The questions that are drawn in search of one that will do.
const MOST_DRAWS: usize = 60;

pub(super) struct Plot {
    /// With the solver's hand, and no question yet.
    pub game: Game,
    /// What the solver knows from that.
    pub opening: Position,
    pub deal: Deal,
    /// For each form of question that the rules have.
    subjects: Vec<Subjects>,
}

/// A question, its answer, and what the solver learns from it.
#[derive(Clone)]
pub(super) struct Lead {
    pub question: Question,
    /// With every card that was shown.
    pub entry: Entry,
    pub facts: Vec<Fact>,
    /// Whether the puzzle can be solved without it.
    pub is_extra: bool,
}

impl Plot {
    pub fn new(layout: &Layout, random: &mut Random) -> Self {
        let (dealt, deal) = layout.deal(Travel::Anywhere, random);
        let mut game = dealt.seen_by(SOLVER);
        let pile = deal.hand(Holder::Pile);
        // No question tells the pile from the envelope.
        if !pile.is_empty() {
            let look = Entry::Shows { holder: Holder::Pile, viewer: SOLVER, cards: pile };
            game.enter(look).expect("there is a pile to look at");
        }
        let opening = game.view(Viewpoint::Everything).expect("this viewpoint needs no hand").position();
        let rules = game.rules();
        let subjects = rules.turns.asking.iter().map(|&asking| rules.subjects(asking)).collect();
        Self { game, opening, deal, subjects }
    }

    pub fn envelope(&self) -> CardSet {
        self.deal.hand(Holder::Envelope)
    }

    /// What the solver knows with `leads`.
    pub fn position<'a>(&self, leads: impl IntoIterator<Item = &'a Lead>) -> Position {
        self.opening.with(leads.into_iter().flat_map(|lead| lead.facts.iter().copied()))
    }

    /// A random lead that can stand beside `others` and `is_wanted`, unless it is too hard to come by.
    pub fn draw(
        &self,
        others: &[Lead],
        random: &mut Random,
        is_wanted: impl Fn(&Lead) -> bool,
    ) -> Option<Lead> {
        let mut drawn = (0..MOST_DRAWS).filter_map(|_| self.any_lead(random));
        drawn.find(|lead| is_wanted(lead) && !others.iter().any(|other| self.clash(lead, other)))
    }

    fn any_lead(&self, random: &mut Random) -> Option<Lead> {
        let form = random.below(self.subjects.len());
        let cards = match &self.subjects[form] {
            Subjects::Listed(sets) => random.pick(sets)?,
            Subjects::Combinations(parts) => random_combination(parts, random),
        };
        let asker = Player::at(random.below(self.game.players().len()));
        let asked = random.pick(&self.game.after(asker).collect::<Vec<_>>())?;
        let question = Question { form: self.game.rules().turns.asking[form].put_to(asked), cards };
        (!self.names_the_answer(cards)).then(|| self.lead(asker, question, |choices| random.card(choices)))
    }

    /// Where one card is hidden, every group is about it or not, so a group may have it among others.
    fn names_the_answer(&self, cards: CardSet) -> bool {
        let is_group = self.game.deck().group_phrase(cards).is_some();
        cards == self.envelope() || (self.envelope().is_subset(cards) && !is_group)
    }

    /// `show` picks the card that a player shows.
    pub fn lead(&self, asker: Player, question: Question, show: impl FnMut(CardSet) -> Option<Card>) -> Lead {
        let entry = self.answered(asker, question, show);
        let facts = self.game.facts_of_next(&entry, Viewpoint::Player(SOLVER));
        Lead { question, entry, facts, is_extra: false }
    }

    /// As one entry, so that a question is one line of the log.
    fn answered(
        &self,
        asker: Player,
        question: Question,
        mut show: impl FnMut(CardSet) -> Option<Card>,
    ) -> Entry {
        let cards = question.cards;
        let responders = Responders::new(self.game.seating(), asker, PlayerSet::default());
        let responses = responders.responses(question, &self.deal).into_iter();
        let held_by = |player: Player| self.deal.hand(player) & cards;
        match question.form {
            Form::Suggestion => {
                let showers = responses.filter(|&(_, response)| response != Response::Pass);
                let shows: Vec<Reply> =
                    showers.map(|(player, _)| Reply::Shows(player, show(held_by(player)))).collect();
                Entry::suggests(asker, cards, if shows.is_empty() { vec![Reply::Nobody] } else { shows })
            }
            Form::Look(asked) if !held_by(asked).is_empty() => {
                Entry::Looks { asker, asked, cards, shown: held_by(asked) }
            }
            Form::Count(asked) | Form::Look(asked) => {
                Entry::Asks { asker, asked, cards, count: Count::Exactly(held_by(asked).len()) }
            }
            Form::Poll => {
                let says = |player| if held_by(player).is_empty() { Count::Exactly(0) } else { Count::Some };
                Entry::Polls {
                    asker,
                    cards,
                    answers: responses.map(|(player, _)| (player, says(player))).collect(),
                }
            }
        }
    }

    /// Whether no real game would have both.
    fn clash(&self, one: &Lead, other: &Lead) -> bool {
        let both_take_chips = self.takes_chips(one) && self.takes_chips(other);
        one.question.cards == other.question.cards && (one.question == other.question || both_take_chips)
    }

    /// Such a question is never asked again.
    pub fn takes_chips(&self, lead: &Lead) -> bool {
        self.game.rules().turns.chips.is_some() && lead.facts.iter().any(|fact| fact.low() > 0)
    }
}
