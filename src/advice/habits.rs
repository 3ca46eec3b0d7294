//! How likely a deal makes the way that the rivals have asked and shown.
//!
//! People mostly name cards that, as far as they know, may be hidden. So for each deal this follows what
//! each rival would have crossed off. Nobody's style is taken for granted: each rival is a mixture of
//! styles, and their own questions decide among them.

use super::Adviser;
use crate::holder::ByHolder;
use crate::random::Random;
use crate::{CardSet, Deal, Event, Holder, Player, Reply, Viewpoint};

struct Style {
    /// How common it is.
    share: f64,
    /// How often a card of their own is named for a kind that is still open.
    bluffs: f64,
    /// How often any card at all is named, as when the board decides the room.
    whims: f64,
}

const STYLES: [Style; 4] = [
    Style { share: 0.35, bluffs: 0.02, whims: 0.01 },
    Style { share: 0.30, bluffs: 0.20, whims: 0.02 },
    Style { share: 0.25, bluffs: 0.35, whims: 0.15 },
    Style { share: 0.10, bluffs: 0.10, whims: 0.80 },
];

/// Only so many of the first suggestions are read. Later ones add little, and cost as much.
const MOST_SUGGESTIONS: usize = 60;

struct Suggestion {
    asker: Player,
    cards: CardSet,
    /// Who showed, and which cards it can have been as far as the adviser saw.
    shows: Vec<(Player, CardSet)>,
    /// What was public before it: the cards that each holder may have.
    public: ByHolder<CardSet>,
    /// The cards that publicly nobody but the asker or the envelope can have.
    theirs_or_hidden: CardSet,
}

pub(super) struct Habits {
    me: Player,
    players: Vec<Player>,
    parts: Vec<(CardSet, u32)>,
    suggestions: Vec<Suggestion>,
}

impl Habits {
    pub fn new(adviser: &Adviser) -> Self {
        let (game, mut suggestions) = (&adviser.game, Vec::new());
        let mut puzzle = game.opening(Viewpoint::Public);
        for (_, event) in game.events() {
            if let Event::Suggests { asker, cards, ref replies } = *event
                && suggestions.len() < MOST_SUGGESTIONS
                && let Some(marks) = puzzle.easy_marks()
            {
                let shows = replies.iter().filter_map(|reply| match *reply {
                    Reply::Shows(shower, card) => Some((shower, card.map_or(cards, CardSet::from))),
                    _ => None,
                });
                let others = game
                    .holders()
                    .into_iter()
                    .filter(|&holder| holder != asker.into() && holder != Holder::Envelope);
                let theirs_or_hidden =
                    game.deck().cards() - others.map(|holder| marks.may[holder]).collect::<CardSet>();
                suggestions.push(Suggestion {
                    asker,
                    cards,
                    shows: shows.collect(),
                    public: marks.may,
                    theirs_or_hidden,
                });
            }
            game.facts_of(event, Viewpoint::Public, |fact| puzzle.add(fact));
        }
        Self {
            me: adviser.me,
            players: game.players().collect(),
            parts: game.rules().envelope_parts(),
            suggestions,
        }
    }

    /// In proportion to the chance of what was seen, if the cards lie so.
    pub fn likelihood(&self, deal: &Deal, random: &mut Random) -> f64 {
        let mine = self.suggestions.iter().filter(|suggestion| suggestion.asker == self.me);
        let choices = mine.flat_map(|suggestion| {
            suggestion.shows.iter().map(|show| (deal.hand(show.0) & suggestion.cards).len())
        });
        let shown: f64 = choices.map(|choices| 1.0 / f64::from(choices.max(1))).product();
        self.players
            .iter()
            .filter(|&&rival| rival != self.me)
            .map(|&rival| self.asking(rival, deal, random))
            .product::<f64>()
            * shown
    }

    fn asking(&self, rival: Player, deal: &Deal, random: &mut Random) -> f64 {
        let own = deal.hand(rival);
        let (mut located, mut chances) = (own, STYLES.map(|style| style.share));
        for (turn, now) in
            self.suggestions.iter().enumerate().filter(|(_, suggestion)| suggestion.asker == rival)
        {
            for earlier in &self.suggestions[..turn] {
                for &(shower, _) in &earlier.shows {
                    let possible =
                        (earlier.cards & now.public[shower.into()]) - (located - deal.hand(shower));
                    located |= if possible.has_several() { CardSet::EMPTY } else { possible };
                }
            }
            for &(part, count) in &self.parts {
                let (hidden, own) = ((now.theirs_or_hidden & part) - own, own & part);
                let open = (part & now.public[Holder::Envelope]) - located;
                let is_solved = hidden.len() == count || open.len() == count;
                let usual = match is_solved {
                    true if own.is_empty() => open & deal.hand(Holder::Envelope),
                    true => own,
                    false => open,
                };
                for card in now.cards & part {
                    // Against a card picked at random, so that the product stays near 1.
                    let lift = |cards: CardSet| {
                        if cards.contains(card) {
                            f64::from(part.len()) / f64::from(cards.len())
                        } else {
                            0.0
                        }
                    };
                    let (as_usual, as_bluff) = (lift(usual), lift(if own.is_empty() { usual } else { own }));
                    for (chance, style) in chances.iter_mut().zip(&STYLES) {
                        *chance *= style.whims
                            + (1.0 - style.whims)
                                * (style.bluffs * as_bluff + (1.0 - style.bluffs) * as_usual);
                    }
                }
            }
            for &(shower, cards) in &now.shows {
                let choices = cards & deal.hand(shower);
                located |= if choices.has_several() { random.draw(&mut { choices }, 1) } else { choices };
            }
        }
        chances.iter().sum()
    }
}
