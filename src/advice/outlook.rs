//! What another player could know: the public facts, their hand, and what they saw out of sight.

use crate::engine::{Fact, Position};
use crate::game::{Form, Glimpse, binomial};
use crate::random::Random;
use crate::{CardSet, Deal, Game, Holder, Player, Question, Viewpoint};

/// One rival's knowledge, but for what depends on the deal.
pub(super) struct Outlook {
    rival: Player,
    deck: CardSet,
    /// Whether only the rival knows how many cards they have.
    is_size_private: bool,
    pub known: Position,
    glimpses: Vec<Glimpse>,
}

impl Outlook {
    pub fn new(game: &Game, rival: Player) -> Self {
        let mut known = game.opening(Viewpoint::Public);
        for (id, entry) in game.entries() {
            game.facts_of(id, entry, Viewpoint::Player(rival), |fact| known.add(fact));
        }
        let mut glimpses = game.unrecorded_glimpses();
        glimpses.retain(|glimpse| glimpse.viewer == rival);
        let is_size_private = game.noted_size(rival).is_none();
        Self { rival, deck: game.deck().cards(), is_size_private, known, glimpses }
    }

    /// What the rival alone knows if the cards lie so. Each glimpse is any that it can have been.
    pub fn private_facts(&self, deal: &Deal, random: &mut Random) -> Vec<Fact> {
        let hand = deal.hand(self.rival);
        let mut facts = vec![Fact::all_of(self.rival, hand)];
        if self.is_size_private {
            facts.push(Fact::exactly(self.rival, hand.len(), self.deck));
        }
        for glimpse in &self.glimpses {
            let mut possible = deal.hand(glimpse.holder) & glimpse.among;
            facts.push(Fact::all_of(glimpse.holder, random.draw(&mut possible, glimpse.count)));
        }
        facts
    }

    /// All that the rival knows if the cards lie so.
    pub fn knowledge(&self, deal: &Deal, random: &mut Random) -> Position {
        self.known.with(self.private_facts(deal, random))
    }
}

/// What someone who knows `known` would know once a counted `question` was answered, if the cards lie so.
pub(super) fn after_answer(
    game: &Game,
    known: &Position,
    question: Question,
    deal: &Deal,
    is_asker: bool,
) -> Position {
    let mut facts = Vec::new();
    for player in game.players().filter(|&player| question.asked().is_none_or(|asked| asked == player)) {
        let hand = deal.hand(player);
        match question.form {
            Form::Look(_) if !is_asker => {
                facts.push(Fact::exactly(player, (hand & question.cards).len(), question.cards))
            }
            _ => facts.extend(question.response(hand).facts(player, question.cards)),
        }
    }
    known.with(facts)
}

/// How many envelopes a notepad leaves that is filled by single steps. `None` if it meets a contradiction.
pub(super) fn envelopes_by_single_steps(game: &Game, known: &Position) -> Option<f64> {
    let marks = known.easy_marks()?;
    let mut envelopes = 1.0;
    for (part, count) in game.rules().envelope_parts() {
        let open = (part & marks.open(Holder::Envelope)).len();
        let missing = count - (part & marks.has[Holder::Envelope]).len();
        envelopes *= binomial(open, missing) as f64;
    }
    Some(envelopes)
}
