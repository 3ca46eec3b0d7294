//! What the other players could know: the public facts, their hand, and what they saw out of sight.

use super::Adviser;
use crate::engine::{Fact, Puzzle};
use crate::game::Glimpse;
use crate::random::Random;
use crate::{CardSet, Deal, Event, Game, Holder, Player, Refusal, Reply, Viewpoint};

/// Sampling goes on in rounds until the standard error is this small.
const STANDARD_ERROR: f64 = 0.0125;
const ROUND: u32 = 200;
/// The deals that are kept to show, without a search, that a rival cannot be certain.
const MOST_WITNESSES: usize = 2000;

/// What one other player may know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rival {
    /// Who.
    pub player: Player,
    /// The sampled chance that they could already be certain. Each card shown out of the adviser's sight
    /// is any of those possible, equally often.
    pub certain: f64,
    /// Two standard errors of that.
    pub error: f64,
    /// The adviser's cards that the record shows them seeing.
    pub has_seen: CardSet,
}

/// One rival's knowledge, but for what depends on the deal.
pub(super) struct Outlook {
    rival: Player,
    known: Puzzle,
    glimpses: Vec<Glimpse>,
}

impl Outlook {
    pub fn new(game: &Game, rival: Player) -> Self {
        let mut known = game.opening(Viewpoint::Public);
        game.events()
            .for_each(|(_, event)| game.facts_of(event, Viewpoint::Player(rival), |fact| known.add(fact)));
        Self {
            rival,
            known,
            glimpses: game
                .unrecorded_glimpses()
                .into_iter()
                .filter(|glimpse| glimpse.viewer == rival)
                .collect(),
        }
    }

    /// What the rival alone knows if the cards lie so.
    fn private_facts(&self, deal: &Deal, random: &mut Random) -> Vec<Fact> {
        let seen = |glimpse: &Glimpse| {
            Fact::all_of(
                glimpse.holder,
                random.draw(&mut (deal.hand(glimpse.holder) & glimpse.among), glimpse.count),
            )
        };
        [Fact::all_of(self.rival, deal.hand(self.rival))]
            .into_iter()
            .chain(self.glimpses.iter().map(seen))
            .collect()
    }

    pub fn position(&self, deal: &Deal, random: &mut Random) -> Puzzle {
        self.known.with(self.private_facts(deal, random))
    }
}

/// The cards that `me` is recorded as showing to `viewer`.
pub(super) fn shown_to(game: &Game, me: Player, viewer: Player) -> CardSet {
    let shown = game.events().map(|(_, event)| match *event {
        Event::Suggests { asker, cards, ref replies } if asker == viewer => {
            let own = cards & game.hand(me).unwrap_or_default();
            let mine = replies.iter().filter_map(|reply| match *reply {
                Reply::Shows(shower, card) if shower == me => {
                    card.or(own.first().filter(|_| !own.has_several()))
                }
                _ => None,
            });
            mine.collect()
        }
        Event::Shows { holder, viewer: to, cards } if to == viewer && holder == me.into() => cards,
        _ => CardSet::EMPTY,
    });
    shown.collect()
}

impl Adviser {
    /// The other players, in seat order.
    pub fn rivals(&self) -> Result<Vec<Rival>, Refusal> {
        self.game.players().filter(|&player| player != self.me).map(|rival| self.rival(rival)).collect()
    }

    fn rival(&self, player: Player) -> Result<Rival, Refusal> {
        let (outlook, random) = (Outlook::new(&self.game, player), &mut Random::new(2));
        let (mut witnesses, mut tried, mut certain) = (Vec::<Deal>::new(), 0, 0);
        loop {
            for _ in 0..ROUND {
                let deal = self.census.sample(random);
                let mut facts = outlook.private_facts(&deal, random);
                facts.push(Fact::not_all_of(Holder::Envelope, deal.hand(Holder::Envelope)));
                if !witnesses.iter().any(|other| facts.iter().all(|fact| fact.holds_in(other))) {
                    let other = outlook.known.with(facts).find_deal(&self.budget)?;
                    certain += u32::from(other.is_none());
                    witnesses.extend(other.filter(|_| witnesses.len() < MOST_WITNESSES));
                }
            }
            tried += ROUND;
            // Two made-up cases each way keep the error honest when every sample agrees.
            let cautious = f64::from(certain + 2) / f64::from(tried + 4);
            let error = (cautious * (1.0 - cautious) / f64::from(tried)).sqrt();
            if error <= STANDARD_ERROR {
                let has_seen = shown_to(&self.game, self.me, player);
                return Ok(Rival {
                    player,
                    certain: f64::from(certain) / f64::from(tried),
                    error: 2.0 * error,
                    has_seen,
                });
            }
        }
    }
}
