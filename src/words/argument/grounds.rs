//! What a step rests on, told as what happened at the table.

use super::{Citing, MOST_SEPARATE_MARKS, Words};
use crate::Holder;
use crate::explain::{Claim, Ground, Rule, Source, Step};
use crate::game::Entry;
use crate::text::{counted, listed};
use crate::words::when::on_turn;

impl Words<'_> {
    pub(super) fn count(&self, ground: &Ground) -> String {
        let claim = &ground.claim;
        let is_dealt = ground.source == Source::Setup;
        if is_dealt && claim.cards == self.game.deck().cards() {
            let holds = self.does(claim.holder, "hold", "holds");
            let (fewest, most) = claim.count.clone().into_inner();
            let or_fewer = if fewest < most { format!("{fewest} or ") } else { String::new() };
            return format!("{holds} {or_fewer}{}", counted(most, "card"));
        }
        if claim.is_mark() {
            return self.mark(ground);
        }
        let kind = self.game.deck().kinds().iter().find(|kind| kind.cards() == claim.cards);
        if is_dealt && let Some(kind) = kind {
            return format!("the envelope holds one {}", kind.name().to_lowercase());
        }
        let cards = self.cards(claim.cards, "and");
        let when = self.time_of(ground.source);
        match self.entry(ground.source) {
            Some(Entry::Suggests { .. }) => {
                format!("{} showed one of {cards} {when}", self.who(claim.holder))
            }
            Some(Entry::Accuses { .. }) => format!("the accusation of {cards} {when} was wrong"),
            _ => self.cited(ground),
        }
    }

    fn mark(&self, ground: &Ground) -> String {
        let claim = &ground.claim;
        if ground.source == Source::Setup {
            return self.dealt(claim);
        }
        let who = self.who(claim.holder);
        let when = self.time_of(ground.source);
        match self.entry(ground.source) {
            Some(Entry::Suggests { .. } | Entry::Shows { .. } | Entry::Looks { .. }) if !claim.is_cross() => {
                format!("{who} showed {} {when}", self.cards(claim.cards, "and"))
            }
            Some(Entry::Suggests { .. }) => format!("{who} passed {when}, so {}", self.claim(claim)),
            Some(Entry::Asks { .. } | Entry::Polls { .. }) if claim.is_cross() => {
                format!("{who} answered “none” {when}, so {}", self.claim(claim))
            }
            _ => self.cited(ground),
        }
    }

    fn dealt(&self, mark: &Claim) -> String {
        let cards = self.cards(mark.cards, "and");
        match mark.holder {
            Holder::Player(_) if mark.is_cross() => {
                let dealt = self.does(mark.holder, "were not dealt", "was not dealt");
                format!("{dealt} {}", self.cards(mark.cards, "or"))
            }
            _ if mark.is_cross() => self.claim(mark),
            Holder::Table => format!("the face-up cards include {cards}"),
            holder => format!("{} {cards}", self.does(holder, "were dealt", "was dealt")),
        }
    }

    fn cited(&self, ground: &Ground) -> String {
        format!("{} ({})", self.claim(&ground.claim), self.how_known(ground))
    }

    /// To stand in brackets: "passed on turn 8".
    fn how_known(&self, ground: &Ground) -> String {
        let what_happened = match (self.entry(ground.source), ground.claim.is_cross()) {
            (Some(Entry::Suggests { .. }), true) => "passed",
            (Some(Entry::Suggests { .. } | Entry::Shows { .. }), false) => "shown",
            (Some(Entry::Looks { .. }), false) if ground.claim.is_mark() => "shown",
            (Some(Entry::Asks { .. } | Entry::Polls { .. } | Entry::Looks { .. }), _) => "answered",
            (Some(Entry::Accuses { right: true, .. }), _) => "rightly accused",
            (Some(Entry::Accuses { .. }), _) => "wrongly accused",
            _ => return self.source(ground.source),
        };
        format!("{what_happened} {}", self.time_of(ground.source))
    }

    /// The marks in as few clauses as stay clear.
    pub(super) fn marks(&self, step: &Step) -> Vec<String> {
        let rules_out = step.rule == Rule::OthersRuledOut;
        if step.marks.len() <= MOST_SEPARATE_MARKS && !rules_out {
            return step.marks.iter().map(|mark| self.mark(mark)).collect();
        }
        if rules_out && step.marks.iter().all(|mark| mark.claim.is_cross()) {
            return vec![self.ruled_out(step)];
        }
        let kind_of = |mark: &&Ground| (mark.claim.is_cross(), mark.claim.holder);
        let mut marks: Vec<&Ground> = step.marks.iter().collect();
        tiny_sort::stable::sort_by_key(&mut marks, kind_of);
        marks.chunk_by(|a, b| kind_of(a) == kind_of(b)).map(|alike| self.marks_of_one_holder(alike)).collect()
    }

    fn ruled_out(&self, step: &Step) -> String {
        let card = self.cards(step.among, "or");
        let mut reasons = Vec::new();
        for same_source in step.marks.chunk_by(|a, b| a.source == b.source && a.source != Source::Setup) {
            let Ground { claim, source } = &same_source[0];
            let who = listed(same_source.iter().map(|mark| self.who(mark.claim.holder)), "and");
            let when = self.time_of(*source);
            reasons.push(match (self.entry(*source), claim.holder) {
                (Some(Entry::Suggests { .. }), _) => format!("{who} passed {when}"),
                (Some(Entry::Asks { .. } | Entry::Polls { .. }), _) => {
                    format!("{who} answered “none” {when}")
                }
                (_, Holder::Table) if *source == Source::Setup => "it is not face up".into(),
                _ if *source == Source::Setup => {
                    self.does(claim.holder, "were not dealt it", "was not dealt it")
                }
                _ if same_source.len() > 1 => format!("{who} lack it ({})", self.how_known(&same_source[0])),
                _ => format!(
                    "{} ({})",
                    self.does(claim.holder, "lack it", "lacks it"),
                    self.how_known(&same_source[0])
                ),
            });
        }
        let nobody = if step.claim.is_some() { "nobody else" } else { "nobody" };
        if reasons.is_empty() {
            return format!("there is {nobody} to have {card}");
        }
        format!("{nobody} can have {card}: {}", reasons.join("; "))
    }

    /// `marks` are all ticks or all crosses.
    fn marks_of_one_holder(&self, marks: &[&Ground]) -> String {
        let last_word = if marks[0].claim.is_cross() { "or" } else { "and" };
        let part = |mark: &&Ground| {
            let names = self.game.deck().names(mark.claim.cards);
            let cards = if marks.len() == 1 { listed(names, last_word) } else { names.join(", ") };
            if mark.source == Source::Setup { cards } else { format!("{cards} ({})", self.how_known(mark)) }
        };
        let has = self.does(marks[0].claim.holder, "have", "has");
        let no = if marks[0].claim.is_cross() { " no" } else { "" };
        format!("{has}{no} {}", listed(marks.iter().map(part), last_word))
    }

    fn entry(&self, source: Source) -> Option<&Entry> {
        if let Source::Event(id) = source { self.game.entry(id) } else { None }
    }

    /// To stand in brackets: "turn 8".
    pub(super) fn source(&self, source: Source) -> String {
        match (source, &self.citing) {
            (Source::Setup, _) => "as dealt".into(),
            (Source::Noted, _) => "in your notes".into(),
            (Source::Step(index), _) => format!("step {}", index + 1),
            (Source::Event(id), Citing::Lines(line_of)) => format!("line {}", line_of(id)),
            (Source::Event(id), Citing::Turns(timeline)) => timeline.when(id).to_string(),
        }
    }

    /// To stand in a sentence: "on turn 8".
    fn time_of(&self, source: Source) -> String {
        match (source, &self.citing) {
            (Source::Event(id), Citing::Turns(timeline)) => on_turn(timeline.when(id)),
            _ => format!("on {}", self.source(source)),
        }
    }
}
