//! The one card on which the players' questions have moved the odds most, and who moved them.

use super::tuning::likely::LEAST_TELLING_SHIFT;
use crate::engine::Census;
use crate::game::Entry;
use crate::{Card, CardSet, Game, Holder, Player};

/// What the way that people asked says of one card.
#[derive(Clone, Debug)]
pub(crate) struct Tell {
    pub card: Card,
    pub sign: Sign,
    /// Those who gave the sign, in seat order.
    pub players: Vec<Player>,
    /// The chance that the card is hidden, by the cards alone and by how they play.
    pub exact: f64,
    pub likely: f64,
}

/// From the plainest to the faintest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    /// They have named it more than once, and lately.
    KeepsAsking,
    /// They have named it lately.
    HasAsked,
    /// They named it, were shown a card, and have asked about others since.
    HasDropped,
}

/// How many of a player's last questions count as lately.
const LATELY: usize = 2;

struct Asked {
    cards: CardSet,
    was_shown_one: bool,
}

impl Tell {
    /// `likely` gives the chance that a card is hidden. `None` if no sign goes with a large enough shift.
    pub(super) fn plainest(game: &Game, census: &Census, likely: impl Fn(Card) -> f64) -> Option<Self> {
        let unknown = game.players().filter(|&player| game.hand(player).is_none());
        let careers: Vec<_> = unknown.map(|player| (player, questions_of(game, player))).collect();
        let tell_of = |card: Card| {
            let exact = census.count(card, Holder::Envelope) as f64 / census.deals() as f64;
            let likely = likely(card);
            let signs: &[Sign] =
                if likely > exact { &[Sign::KeepsAsking, Sign::HasAsked] } else { &[Sign::HasDropped] };
            signs.iter().find_map(|&sign| {
                let giving = careers.iter().filter(|(_, questions)| sign.is_given(card, questions));
                let players: Vec<Player> = giving.map(|&(player, _)| player).collect();
                (!players.is_empty()).then_some(Self { card, sign, players, exact, likely })
            })
        };
        let tells = game.deck().cards().iter().filter_map(tell_of);
        tells
            .filter(|tell| tell.shift() >= LEAST_TELLING_SHIFT)
            .max_by(|one, other| one.shift().total_cmp(&other.shift()))
    }

    fn shift(&self) -> f64 {
        (self.likely - self.exact).abs()
    }
}

impl Sign {
    /// `questions` are one player's, in order.
    fn is_given(self, card: Card, questions: &[Asked]) -> bool {
        let names_it = |question: &Asked| question.cards.contains(card);
        let Some(last) = questions.iter().rposition(names_it) else { return false };
        let since = questions.len() - 1 - last;
        match self {
            Self::KeepsAsking => since < LATELY && questions[..last].iter().any(names_it),
            Self::HasAsked => since < LATELY,
            Self::HasDropped => since > 0 && questions[last].was_shown_one,
        }
    }
}

fn questions_of(game: &Game, player: Player) -> Vec<Asked> {
    let own = |(_, entry): (_, &Entry)| match entry {
        Entry::Suggests { asker, cards, replies, .. } if *asker == player => {
            Some(Asked { cards: *cards, was_shown_one: replies.iter().any(|reply| reply.is_show()) })
        }
        Entry::Asks { asker, cards, .. } if *asker == player => {
            Some(Asked { cards: *cards, was_shown_one: false })
        }
        _ => None,
    };
    game.entries().filter_map(own).collect()
}
