//! A notepad in which every mark knows its cheapest reason, and the single-step rules that fill it in.
//!
//! Invariant: a reason costs more than each reason that it rests on, so no argument goes in a circle.

use super::{Rule, Source};
use crate::engine::{Fact, Marks};
use crate::{Card, CardSet, Holder};

/// An index into [`Reasons::all`].
pub(super) type ReasonId = usize;

/// A reason, and those of its cards that are used.
pub(super) type Uses = Vec<(ReasonId, CardSet)>;

/// Something given, or one application of a rule.
#[derive(Clone, Debug)]
pub(super) struct Reason {
    pub rule: Rule,
    /// `None` for a contradiction.
    pub fact: Option<Fact>,
    /// Set if the fact is given.
    pub source: Option<Source>,
    pub counts: Vec<ReasonId>,
    pub marks: Uses,
    pub among: CardSet,
    /// Roughly, how much there is to read.
    pub cost: f64,
    /// How many suppositions are in force.
    pub depth: usize,
}

impl Reason {
    pub fn new(rule: Rule, fact: Option<Fact>, counts: Vec<ReasonId>, marks: Uses) -> Self {
        Self { rule, fact, source: None, counts, marks, among: CardSet::EMPTY, cost: 0.0, depth: 0 }
    }
}

/// What is given, and everything derived so far on any board.
pub(super) struct Reasons {
    pub all: Vec<Reason>,
    pub deck: CardSet,
    pub holders: Vec<Holder>,
    /// The given facts and any differences between them, which are the first reasons.
    pub given: Vec<Fact>,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub marks: Marks,
    /// By card and place among the holders. A cross may have another holder's tick as its reason.
    cells: Vec<Option<ReasonId>>,
    pub contradiction: Option<ReasonId>,
    pub depth: usize,
}

/// How much a step asks of the reader. Adding up counts over many cards asks a lot.
pub(super) fn effort(rule: Rule, among: CardSet) -> f64 {
    match rule {
        Rule::SpokenFor => 2.5,
        Rule::MakingUp => 3.5,
        Rule::SharedCards | Rule::JustEnoughRoom => 1.5 + 0.6 * f64::from(among.len()),
        Rule::Refuted => 4.0,
        _ => 1.0,
    }
}

impl Reasons {
    /// The given facts, and a board with those of them that are plain ticks and crosses.
    pub fn new(deck: CardSet, holders: Vec<Holder>, given: Vec<(Source, Fact)>) -> (Self, Board) {
        let reason = |&(source, fact): &(Source, Fact)| {
            let cost = if source == Source::Setup { 0.05 } else { 0.3 };
            Reason {
                source: Some(source),
                cost,
                ..Reason::new(Rule::Stated, Some(fact), Vec::new(), Vec::new())
            }
        };
        let cells = vec![None; deck.len() as usize * holders.len()];
        let mut board = Board { marks: Marks::blank(deck, &holders), cells, contradiction: None, depth: 0 };
        let reasons = Self {
            all: given.iter().map(reason).collect(),
            deck,
            holders,
            given: given.iter().map(|given| given.1).collect(),
        };
        for (id, fact) in reasons.given.iter().enumerate() {
            if fact.high() == 0 || fact.low() == fact.cards().len() {
                reasons.write(&mut board, id);
            }
        }
        (reasons, board)
    }

    /// Adds what is left of each exact count when one within it is taken away. Nothing may be derived yet.
    pub fn add_differences(&mut self) {
        let is_exact =
            |fact: &Fact| fact.low() == fact.high() && (1..fact.cards().len()).contains(&fact.low());
        let exact: Vec<(ReasonId, Fact)> =
            self.given.iter().copied().enumerate().filter(|given| is_exact(&given.1)).take(100).collect();
        for &(whole_id, whole) in &exact {
            for (part_id, part) in &exact {
                if let Some(rest) =
                    whole.minus(part).filter(|rest| is_exact(rest) && !self.given.contains(rest))
                {
                    let reason =
                        Reason::new(Rule::Difference, Some(rest), vec![whole_id, *part_id], Vec::new());
                    self.all.push(Reason { cost: 2.0, ..reason });
                    self.given.push(rest);
                }
            }
        }
    }

    fn cell(&self, holder: Holder, card: Card) -> Option<usize> {
        Some(card.index() * self.holders.len() + self.holders.iter().position(|&other| other == holder)?)
    }

    pub fn reason_for(&self, board: &Board, holder: Holder, card: Card) -> Option<ReasonId> {
        board.cells[self.cell(holder, card)?]
    }

    /// Adds the reasons for `holder`'s marks on `cards` to `uses`.
    pub fn cite(&self, board: &Board, holder: Holder, cards: CardSet, uses: &mut Uses) {
        for (card, id) in cards.iter().filter_map(|card| Some((card, self.reason_for(board, holder, card)?)))
        {
            match uses.iter_mut().find(|used| used.0 == id) {
                Some(used) => used.1 |= card,
                None => uses.push((id, card.into())),
            }
        }
    }

    /// The reasons for the `count` cheapest of `holder`'s marks on `cards`.
    fn cheapest(&self, board: &Board, holder: Holder, cards: CardSet, count: u32) -> (CardSet, Uses) {
        let (mut chosen, mut uses) = (cards, Uses::new());
        while chosen.len() > count {
            let cost = |card: &Card| {
                self.reason_for(board, holder, *card).map_or(0, |id| self.all[id].cost.to_bits())
            };
            chosen -= chosen.iter().max_by_key(cost).into_iter().collect::<CardSet>();
        }
        self.cite(board, holder, chosen, &mut uses);
        (chosen, uses)
    }

    /// Puts a reason's marks on the board, where they are new or cheaper and clash with nothing.
    pub fn write(&self, board: &mut Board, id: ReasonId) -> bool {
        let Reason { fact, cost, .. } = self.all[id];
        let cheaper = |old: Option<ReasonId>| old.is_none_or(|old| cost < self.all[old].cost - 1e-6);
        let Some(fact) = fact else {
            let changed = cheaper(board.contradiction);
            board.contradiction = if changed { Some(id) } else { board.contradiction };
            return changed;
        };
        let (ticks, mut changed) = (fact.high() > 0, false);
        let cards = fact.cards()
            & if ticks { board.marks.may[fact.holder()] } else { self.deck - board.marks.has[fact.holder()] };
        for (place, &holder) in
            self.holders.iter().enumerate().filter(|(_, holder)| ticks || **holder == fact.holder())
        {
            if ticks && holder == fact.holder() {
                board.marks.has[holder] |= cards
            } else {
                board.marks.may[holder] -= cards
            }
            for card in cards {
                let cell = &mut board.cells[card.index() * self.holders.len() + place];
                if cheaper(*cell) {
                    (*cell, changed) = (Some(id), true);
                }
            }
        }
        changed
    }

    /// Prices a reason, and keeps it if it improves the board.
    pub fn offer(&mut self, board: &mut Board, reason: Reason) -> bool {
        let grounds = reason.counts.iter().chain(reason.marks.iter().map(|used| &used.0));
        let grounds: f64 = grounds.map(|&id| self.all[id].cost).sum();
        let cards: u32 = reason.marks.iter().map(|used| used.1.len()).sum();
        // Sums over shared grounds can double at each step, and must still tell a step from its grounds.
        let cost =
            (grounds + effort(reason.rule, reason.among) + 0.05 * f64::from(cards)).max(grounds * 1.000_001);
        self.all.push(Reason { cost, depth: board.depth, ..reason });
        let kept = self.write(board, self.all.len() - 1);
        if !kept {
            self.all.pop();
        }
        kept
    }

    /// Applies the single-step rules until no mark is new or cheaper, or a round ends in a contradiction.
    pub fn apply_single_steps(&mut self, board: &mut Board) {
        loop {
            let mut changed = false;
            for id in 0..self.given.len() {
                changed |= self.apply_count(board, id);
            }
            for card in self.deck {
                changed |= self.place_card(board, card);
            }
            if !changed || board.contradiction.is_some() {
                return;
            }
        }
    }

    fn apply_count(&mut self, board: &mut Board, id: ReasonId) -> bool {
        let fact = self.given[id];
        let (holder, cards, mut changed) = (fact.holder(), fact.cards(), false);
        let (held, lacked) = (cards & board.marks.has[holder], cards - board.marks.may[holder]);
        // Each rule takes just the marks that it needs. One more is a contradiction.
        for (rule, marked, enough) in
            [(Rule::NoRoomLeft, held, fact.high()), (Rule::OnlyCardsLeft, lacked, cards.len() - fact.low())]
        {
            let broken = marked.len() > enough;
            if broken || (marked.len() == enough && enough > 0 && enough < cards.len()) {
                let (used, marks) = self.cheapest(board, holder, marked, enough + u32::from(broken));
                let rest = if rule == Rule::NoRoomLeft {
                    Fact::none_of(holder, cards - used)
                } else {
                    Fact::all_of(holder, cards - used)
                };
                changed |= self.offer(board, Reason::new(rule, (!broken).then_some(rest), vec![id], marks));
            }
        }
        changed
    }

    fn place_card(&mut self, board: &mut Board, card: Card) -> bool {
        let mut possible =
            self.holders.iter().copied().filter(|&holder| board.marks.may[holder].contains(card));
        let (only, None) = (possible.next(), possible.next()) else { return false };
        let mut marks = Uses::new();
        for &other in self.holders.iter().filter(|&&other| Some(other) != only) {
            self.cite(board, other, card.into(), &mut marks);
        }
        let reason = Reason::new(
            Rule::OthersRuledOut,
            only.map(|holder| Fact::about(holder, card, true)),
            Vec::new(),
            marks,
        );
        self.offer(board, Reason { among: card.into(), ..reason })
    }
}
