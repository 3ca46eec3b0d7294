//! Weighs a deal by how likely it makes each player's turns.

use std::array::from_fn;
use std::collections::HashMap;

use super::company::{Company, Conduct, Impression};
use super::fitted::FITTED;
use super::history::{Cues, Deed, History, Turn};
use super::model::{ByManner, MANNERS, Model, Skill, Standing, TEMPERS};
use super::shows::{Showing, ShownTo};
use super::trail::{Pick, Trail};
use crate::engine::Census;
use crate::game::PlayerSet;
use crate::random::Random;
use crate::{CardSet, Deal, Game, Player};

const SAMPLE_SEED: u64 = 5;

/// One game's turns, ready to weigh deals by.
pub(crate) struct Habits {
    history: History,
    /// By turn and card.
    appeals: Vec<Vec<Appeal>>,
    /// By seat.
    shown_to: Vec<ShownTo>,
    /// Those whose turns are evidence.
    weighed: PlayerSet,
    company: Company,
}

/// A card's weight by what everyone could see: if it is the player's own, if it is open, and otherwise.
struct Appeal {
    own: ByManner,
    open: ByManner,
    placed: ByManner,
}

/// Weighs many deals. In most of them a player has seen what they saw in some other, so it remembers.
pub(crate) struct Reader<'a> {
    habits: &'a Habits,
    known: HashMap<u64, Conduct>,
    shown: Vec<CardSet>,
    /// Of each player who is weighed, in the last deal.
    conducts: Vec<Conduct>,
}

impl Habits {
    /// Weighs the turns of the `weighed` players. `None` for a game without suggestions.
    pub fn new(game: &Game, weighed: PlayerSet, skill: Option<Skill>) -> Option<Self> {
        let history = game.rules().has_suggestions().then(|| History::of(game))??;
        let appeals = |turn: &Turn| {
            let is_read = weighed.contains(turn.mover) && !turn.named.is_empty();
            turn.cues.iter().filter(|_| is_read).map(|&cues| Appeal::new(&FITTED, cues)).collect()
        };
        Some(Self {
            appeals: history.turns.iter().map(appeals).collect(),
            shown_to: game.players().map(|player| ShownTo::new(&history, player)).collect(),
            company: Company::new(skill, history.on_board),
            history,
            weighed,
        })
    }

    /// Where the record itself is in doubt, its writer's turns are evidence too.
    pub fn of_everyone(game: &Game) -> Option<Self> {
        Self::new(game, game.players().collect(), None)
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { habits: self, known: HashMap::new(), shown: Vec::new(), conducts: Vec::new() }
    }

    /// The cards that `player` has named, if their turns are evidence.
    pub fn named_by(&self, player: Player) -> CardSet {
        let turns =
            self.history.turns.iter().filter(|turn| turn.mover == player && self.weighed.contains(player));
        turns.map(|turn| turn.named).collect()
    }

    fn conduct(&self, player: Player, hand: CardSet, shown: &[CardSet]) -> Conduct {
        let history = &self.history;
        let mut trail = Trail::new(history, player, hand);
        let mut shown = shown.iter().copied();
        let mut by_temper = [1.0; TEMPERS];
        let mut by_manner = vec![[1.0; MANNERS]; history.parts.len()];
        let last_own = history.turns.iter().rposition(|turn| turn.mover == player);
        for (place, turn) in history.turns.iter().enumerate().filter(|(_, turn)| turn.mover == player) {
            trail.move_to(place);
            for pick in trail.picks(turn).filter(|_| !turn.named.is_empty()) {
                self.weigh_pick(place, &pick, &mut by_manner[pick.part]);
            }
            let mut progress = trail.progress();
            trail.see_answer(turn, &mut shown);
            // On the very last turn, the accusation may still be coming.
            let has_let_it_pass = history.turns.get(place + 1).is_some_and(|next| next.mover != player);
            if !has_let_it_pass || matches!(turn.deed, Deed::Accusation { .. }) {
                continue;
            }
            // An answer that solved the case shows at their next turn, unless they have had none.
            if Some(place) == last_own {
                trail.move_to(place + 1);
                progress = Some(trail.progress()).filter(|after| after.full_notes == 0).unwrap_or(progress);
            }
            for (temper, chance) in by_temper.iter_mut().enumerate() {
                *chance *= 1.0 - FITTED.chance_to_win(temper, 0, progress, history.on_board);
            }
        }
        for (chance, manners) in by_temper.iter_mut().zip(&FITTED.manners) {
            for (&(_, role), by_manner) in history.parts.iter().zip(&by_manner) {
                let shares = manners[role as usize].iter();
                *chance *= shares.zip(by_manner).map(|(&share, lift)| f64::from(share) * lift).sum::<f64>();
            }
        }
        trail.move_to(history.turns.len());
        self.company.conduct(player, by_temper, trail.progress())
    }

    /// Multiplies each manner's likelihood by how much likelier it makes the cards named than a blind pick
    /// does. That keeps the product near 1.
    fn weigh_pick(&self, place: usize, pick: &Pick, by_manner: &mut [f64; MANNERS]) {
        let (part, _) = self.history.parts[pick.part];
        let named = self.history.turns[place].named & part;
        let mut total = [0.0_f32; MANNERS];
        let mut named_weight = [1.0_f64; MANNERS];
        for (standing, cards) in pick.standings {
            let by_standing = &FITTED.standing[pick.situation as usize][standing as usize];
            for card in cards {
                let weight = times(by_standing, self.appeals[place][card.index()].of(standing));
                total = from_fn(|manner| total[manner] + weight[manner]);
                if named.contains(card) {
                    named_weight = from_fn(|manner| named_weight[manner] * f64::from(weight[manner]));
                }
            }
        }
        let cards = part.len() as f32;
        for _ in named {
            named_weight = from_fn(|manner| named_weight[manner] * f64::from(cards / total[manner]));
        }
        *by_manner = from_fn(|manner| by_manner[manner] * named_weight[manner]);
    }
}

impl Reader<'_> {
    /// In proportion to the chance of what was seen, if the cards lie so.
    pub fn likelihood(&mut self, deal: &Deal, random: &mut Random) -> f64 {
        let habits = self.habits;
        let showing = Showing { model: &FITTED, rooms: habits.history.rooms };
        let mut likelihood = 1.0;
        self.conducts.clear();
        for (seat, shown_to) in habits.shown_to.iter().enumerate() {
            likelihood *= shown_to.draw(&showing, deal, random, &mut self.shown);
            let player = Player::at(seat);
            if habits.weighed.contains(player) {
                let hand = deal.hand(player);
                let key = CardSet::fingerprint(seat as u64, self.shown.iter().copied().chain([hand]));
                self.conducts.push(
                    *self.known.entry(key).or_insert_with(|| habits.conduct(player, hand, &self.shown)),
                );
            }
        }
        likelihood * habits.company.likelihood(&self.conducts)
    }

    /// Adds `weight` times what the deal that was weighed last says of each player to `sums`, by seat.
    pub fn add_impressions(&self, sums: &mut [Impression], weight: f64) {
        self.habits.company.add_impressions(&self.conducts, sums, weight);
    }

    /// The mean likelihood of so many of the deals that `census` counts.
    pub fn mean_likelihood(&mut self, census: &Census, samples: usize) -> f64 {
        let mut random = Random::new(SAMPLE_SEED);
        let mut total = 0.0;
        for _ in 0..samples {
            let deal = census.sample(&mut random);
            total += self.likelihood(&deal, &mut random);
        }
        total / samples as f64
    }
}

impl Appeal {
    fn new(model: &Model, cues: Cues) -> Self {
        let reach = &model.reach[cues.reach as usize];
        let [placed, own] = [0, 1].map(|is_own| times(reach, &model.recency[is_own][cues.recency as usize]));
        Self { own, open: times(&placed, &model.contested[cues.contesting]), placed }
    }

    fn of(&self, standing: Standing) -> &ByManner {
        match standing {
            Standing::Own | Standing::SecondOwn | Standing::ThirdOwn => &self.own,
            Standing::Open => &self.open,
            Standing::Seen | Standing::RuledOut => &self.placed,
        }
    }
}

#[inline]
fn times(one: &ByManner, other: &ByManner) -> ByManner {
    from_fn(|manner| one[manner] * other[manner])
}
