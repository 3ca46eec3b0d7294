//! How likely a deal makes the way that the rivals have asked and shown.
//!
//! People mostly name cards that, as far as they know, may be hidden. So for each deal this follows what
//! each rival would have crossed off. Nobody's style is taken for granted: each rival is a mixture of
//! styles, and their own questions decide among them.

use super::tuning::habits::{MOST_SUGGESTIONS, STYLES, Style};
use super::tuning::seed;
use crate::engine::{Census, Marks};
use crate::game::Entry;
use crate::holder::ByHolder;
use crate::random::Random;
use crate::{Card, CardSet, Deal, Game, Holder, Player, Reply, Viewpoint};

/// A suggestion, and what was public before it.
struct Suggestion {
    asker: Player,
    cards: CardSet,
    shows: Vec<Show>,
    /// The cards that each holder may have had.
    public: ByHolder<CardSet>,
    /// The cards that nobody but the asker or the envelope could have.
    theirs_or_hidden: CardSet,
}

struct Show {
    shower: Player,
    /// The cards that it can have been, as far as the adviser saw.
    among: CardSet,
}

pub(crate) struct Habits {
    me: Option<Player>,
    /// Those whose way of asking is weighed.
    askers: Vec<Player>,
    /// The parts of a suggestion, each with its number of cards.
    parts: Vec<(CardSet, u32)>,
    suggestions: Vec<Suggestion>,
}

impl Suggestion {
    fn new(game: &Game, asker: Player, cards: CardSet, replies: &[Reply], public: &Marks) -> Self {
        let mut shows = Vec::new();
        for &reply in replies {
            if let Reply::Shows(shower, card) = reply {
                shows.push(Show { shower, among: card.map_or(cards, CardSet::from) });
            }
        }
        let mut theirs_or_hidden = game.deck().cards();
        for holder in game.holders() {
            if holder != asker.into() && holder != Holder::Envelope {
                theirs_or_hidden -= public.may[holder];
            }
        }
        Self { asker, cards, shows, public: public.may, theirs_or_hidden }
    }
}

impl Habits {
    pub fn new(game: &Game, me: Player) -> Self {
        let mut habits = Self::of_everyone(game, Some(me));
        habits.askers.retain(|&player| player != me);
        habits
    }

    /// Where the record itself is in doubt, its writer's questions are evidence too.
    pub fn of_everyone(game: &Game, me: Option<Player>) -> Self {
        let mut suggestions = Vec::new();
        let mut public = game.opening(Viewpoint::Public);
        for (id, entry) in game.entries() {
            if let Entry::Suggests { asker, cards, unheard: 0, ref replies } = *entry
                && suggestions.len() < MOST_SUGGESTIONS
                && let Some(marks) = public.easy_marks()
            {
                suggestions.push(Suggestion::new(game, asker, cards, replies, &marks));
            }
            game.facts_of(id, entry, Viewpoint::Public, |fact| public.add(fact));
        }
        Self { me, askers: game.players().collect(), parts: game.rules().suggestion_parts(), suggestions }
    }

    /// In proportion to the chance of what was seen, if the cards lie so.
    pub fn likelihood(&self, deal: &Deal, random: &mut Random) -> f64 {
        let mut likelihood = 1.0;
        for &asker in &self.askers {
            likelihood *= self.of_asking(asker, deal, random);
        }
        likelihood * self.of_showing(deal)
    }

    /// Its mean over so many of the deals that `census` counts.
    pub fn mean_likelihood(&self, census: &Census, samples: usize) -> f64 {
        if self.suggestions.is_empty() {
            return 1.0;
        }
        let mut random = Random::new(seed::HABITS);
        let mut total = 0.0;
        for _ in 0..samples {
            let deal = census.sample(&mut random);
            total += self.likelihood(&deal, &mut random);
        }
        total / samples as f64
    }

    /// A rival who could have shown me any of several cards was less likely to show just that one.
    fn of_showing(&self, deal: &Deal) -> f64 {
        let mut likelihood = 1.0;
        for mine in self.suggestions.iter().filter(|suggestion| Some(suggestion.asker) == self.me) {
            for show in &mine.shows {
                let choices = (deal.hand(show.shower) & mine.cards).len();
                likelihood *= 1.0 / f64::from(choices.max(1));
            }
        }
        likelihood
    }

    /// Follows one rival through the game, under each style at once.
    fn of_asking(&self, rival: Player, deal: &Deal, random: &mut Random) -> f64 {
        let own = deal.hand(rival);
        let mut rival_notes = Notes { deal, own, located: own };
        let mut by_style = STYLES.map(|style| style.share);
        for (turn, theirs) in self.suggestions.iter().enumerate() {
            if theirs.asker != rival {
                continue;
            }
            rival_notes.think_back(&self.suggestions[..turn], theirs);
            for &(part, count) in &self.parts {
                let usual = rival_notes.usual_choices(theirs, part, count);
                let bluff = if own.meets(part) { own & part } else { usual };
                for card in theirs.cards & part {
                    let as_usual = lift(card, usual, part);
                    let as_bluff = lift(card, bluff, part);
                    for (chance, style) in by_style.iter_mut().zip(&STYLES) {
                        *chance *= mixed_lift(style, as_usual, as_bluff);
                    }
                }
            }
            rival_notes.see_answers(theirs, random);
        }
        by_style.iter().sum()
    }
}

/// What one rival has noted, if the cards lie as in `deal`.
struct Notes<'a> {
    deal: &'a Deal,
    own: CardSet,
    /// The cards that they know to be in some hand.
    located: CardSet,
}

impl Notes<'_> {
    /// Where only one card can have been shown earlier, they know it by `now`.
    fn think_back(&mut self, earlier: &[Suggestion], now: &Suggestion) {
        for suggestion in earlier {
            for show in &suggestion.shows {
                let elsewhere = self.located - self.deal.hand(show.shower);
                let possible = (suggestion.cards & now.public[show.shower.into()]) - elsewhere;
                if !possible.has_several() {
                    self.located |= possible;
                }
            }
        }
    }

    /// The cards of `part` that an honest player picks from: those that may be hidden, or once the part is
    /// solved, those that nobody can show.
    fn usual_choices(&self, now: &Suggestion, part: CardSet, count: u32) -> CardSet {
        let own = self.own & part;
        let hidden = (now.theirs_or_hidden & part) - own;
        let open = (part & now.public[Holder::Envelope]) - self.located;
        let is_solved = hidden.len() == count || open.len() == count;
        if !is_solved {
            open
        } else if own.is_empty() {
            open & self.deal.hand(Holder::Envelope)
        } else {
            own
        }
    }

    /// Each shower picks at random among the cards that they could show.
    fn see_answers(&mut self, theirs: &Suggestion, random: &mut Random) {
        for show in &theirs.shows {
            let mut choices = show.among & self.deal.hand(show.shower);
            self.located |= if choices.has_several() { random.draw(&mut choices, 1) } else { choices };
        }
    }
}

/// How much likelier `card` is when picked from `choices` than from all of `part`. Measuring against a
/// random pick keeps the product near 1.
fn lift(card: Card, choices: CardSet, part: CardSet) -> f64 {
    if choices.contains(card) { f64::from(part.len()) / f64::from(choices.len()) } else { 0.0 }
}

fn mixed_lift(style: &Style, as_usual: f64, as_bluff: f64) -> f64 {
    let on_purpose = style.bluffs * as_bluff + (1.0 - style.bluffs) * as_usual;
    style.whims + (1.0 - style.whims) * on_purpose
}
