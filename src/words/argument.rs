//! Puts an argument into plain words.

use super::when::on_turn;
use crate::explain::{Argument, Claim, Ground, Rule, Source, Step};
use crate::game::{Entry, Timeline};
use crate::text::{counted, listed};
use crate::{CardSet, EventId, Game, Holder};

/// Up to this many marks each get a sentence of their own.
const MOST_SEPARATE_MARKS: usize = 2;
/// Up to this many cards are listed, even if a group less another would name them.
const MOST_LISTED_CARDS: u32 = 4;
/// A set is named by the cards outside it if it has over this many times as many.
const LOPSIDED: u32 = 3;

impl Argument {
    /// A sentence or three for each step. They cite other steps counted from 1, and events as the lines
    /// that `line_of` gives. The wording may improve from one version to the next.
    pub fn in_words(&self, game: &Game, line_of: impl Fn(EventId) -> usize) -> Vec<String> {
        Words { game, citing: Citing::Lines(&line_of) }.steps(self)
    }

    /// The same, citing events by their turns, as people at a table do.
    pub fn by_turns(&self, game: &Game) -> Vec<String> {
        Words { game, citing: Citing::Turns(Timeline::of(game)) }.steps(self)
    }
}

enum Citing<'a> {
    Lines(&'a dyn Fn(EventId) -> usize),
    Turns(Timeline),
}

struct Words<'a> {
    game: &'a Game,
    citing: Citing<'a>,
}

fn is_cross(claim: &Claim) -> bool {
    *claim.count.end() == 0
}

/// Whether a claim is all ticks or all crosses.
fn is_mark(claim: &Claim) -> bool {
    is_cross(claim) || *claim.count.start() == claim.cards.len()
}

/// Whole steps.
impl Words<'_> {
    fn steps(&self, argument: &Argument) -> Vec<String> {
        argument.steps.iter().map(|step| self.step(step)).collect()
    }

    fn step(&self, step: &Step) -> String {
        let claim = step.claim.as_ref().map(|claim| self.claim(claim));
        let clauses = match (step.rule, &claim) {
            (Rule::Suppose, Some(claim)) => vec![format!("suppose that {claim}")],
            (Rule::Refuted, Some(claim)) => {
                let supposition = self.source(step.counts[0].source);
                vec![format!("so the supposition of {supposition} is false, and {claim}")]
            }
            _ => {
                let counts = step.counts.iter().map(|count| self.count(count));
                counts.chain(self.marks(step)).chain(self.conclusion(step, claim)).collect()
            }
        };
        clauses.iter().map(|clause| self.sentence(clause)).collect::<Vec<_>>().join(" ")
    }

    fn conclusion(&self, step: &Step, claim: Option<String>) -> Vec<String> {
        const CASES: &str = "the cases are too many to write out, and each was checked";
        match (step.rule, claim) {
            (Rule::Stated, _) => Vec::new(),
            (Rule::Cases, Some(claim)) => vec![format!("{CASES}: in all that fit, {claim}")],
            (Rule::Cases, None) => vec![format!("{CASES}: none fits")],
            (_, Some(claim)) => self.sum(step).into_iter().chain([format!("so {claim}")]).collect(),
            (_, None) => vec![self.contradiction(step)],
        }
    }

    /// With a capital, unless it opens with a name, and a full stop.
    fn sentence(&self, clause: &str) -> String {
        let opens_with = |name: &str| clause.strip_prefix(name).is_some_and(|rest| rest.starts_with(' '));
        let opens_with_name = self.game.players().any(|player| opens_with(self.game.name(player)));
        let mut sentence = format!("{clause}.");
        if !opens_with_name && let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        sentence
    }

    /// What a counting rule's sum comes to.
    fn sum(&self, step: &Step) -> Option<String> {
        Some(match step.rule {
            Rule::SpokenFor if step.counts[0].claim.cards == self.game.deck().cards() => {
                let sizes = &step.counts[0].claim.count;
                let at_most =
                    if sizes.start() < sizes.end() { ", which is the most there can be" } else { "" };
                format!("that accounts for all {}{at_most}", sizes.end())
            }
            Rule::SpokenFor => "the first count leaves only just enough room for that".into(),
            Rule::MakingUp => self.making_up(step, "only just"),
            Rule::SharedCards => {
                format!("between them, {} need all of {}", self.counted_holders(step), self.among(step))
            }
            Rule::JustEnoughRoom => {
                format!(
                    "that leaves only just enough places for {}, and every place is needed",
                    self.among(step)
                )
            }
            _ => return None,
        })
    }

    fn contradiction(&self, step: &Step) -> String {
        match step.rule {
            Rule::OthersRuledOut => "but it must be somewhere".into(),
            Rule::SpokenFor => "the first count leaves too little room for that".into(),
            Rule::MakingUp => self.making_up(step, "cannot"),
            Rule::SharedCards => {
                format!("but then {} need more than all of {}", self.counted_holders(step), self.among(step))
            }
            Rule::JustEnoughRoom => format!("that leaves too few places for {}", self.among(step)),
            _ if step.counts.iter().all(|count| is_mark(&count.claim)) => "these cannot both be true".into(),
            Rule::NoRoomLeft => "that is too many".into(),
            _ => "that leaves too few".into(),
        }
    }

    fn making_up(&self, step: &Step, how: &str) -> String {
        let wanted = step.counts[0].claim.count.start();
        let caps: Vec<String> =
            step.counts[1..].iter().map(|cap| cap.claim.count.end().to_string()).collect();
        let caps = caps.join(" + ");
        if step.among.is_empty() {
            format!("those {caps} {how} make up the {wanted}")
        } else {
            format!("those {caps}, with {}, {how} make up the {wanted}", self.cards(step.among, "and"))
        }
    }

    /// Who a counting rule adds up.
    fn counted_holders(&self, step: &Step) -> String {
        let mut holders: Vec<Holder> = step.counts.iter().map(|count| count.claim.holder).collect();
        holders.dedup();
        listed(holders.iter().map(|&holder| self.who(holder)), "and")
    }

    fn among(&self, step: &Step) -> String {
        format!("the {} {}", counted(step.among.len(), "card"), self.cards(step.among, "and"))
    }
}

/// What a step rests on.
impl Words<'_> {
    fn count(&self, ground: &Ground) -> String {
        let claim = &ground.claim;
        let is_dealt = ground.source == Source::Setup;
        if is_dealt && claim.cards == self.game.deck().cards() {
            let holds = self.does(claim.holder, "hold", "holds");
            let (fewest, most) = claim.count.clone().into_inner();
            let or_fewer = if fewest < most { format!("{fewest} or ") } else { String::new() };
            return format!("{holds} {or_fewer}{}", counted(most, "card"));
        }
        if is_mark(claim) {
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
            Some(Entry::Suggests { .. } | Entry::Shows { .. } | Entry::Looks { .. }) if !is_cross(claim) => {
                format!("{who} showed {} {when}", self.cards(claim.cards, "and"))
            }
            Some(Entry::Suggests { .. }) => format!("{who} passed {when}, so {}", self.claim(claim)),
            _ => self.cited(ground),
        }
    }

    fn dealt(&self, mark: &Claim) -> String {
        let cards = self.cards(mark.cards, "and");
        match mark.holder {
            _ if is_cross(mark) => self.claim(mark),
            Holder::Table => format!("the face-up cards include {cards}"),
            holder => format!("{} {cards}", self.does(holder, "were dealt", "was dealt")),
        }
    }

    fn cited(&self, ground: &Ground) -> String {
        format!("{} ({})", self.claim(&ground.claim), self.source(ground.source))
    }

    /// The marks in as few clauses as stay clear.
    fn marks(&self, step: &Step) -> Vec<String> {
        let rules_out = step.rule == Rule::OthersRuledOut;
        if step.marks.len() <= MOST_SEPARATE_MARKS && !rules_out {
            return step.marks.iter().map(|mark| self.mark(mark)).collect();
        }
        if rules_out && step.marks.iter().all(|mark| is_cross(&mark.claim)) {
            return vec![self.ruled_out(step)];
        }
        let kind_of = |mark: &&Ground| (is_cross(&mark.claim), mark.claim.holder);
        let mut marks: Vec<&Ground> = step.marks.iter().collect();
        marks.sort_by_key(kind_of);
        marks.chunk_by(|a, b| kind_of(a) == kind_of(b)).map(|alike| self.marks_of_one_holder(alike)).collect()
    }

    fn ruled_out(&self, step: &Step) -> String {
        let mut lists = Vec::new();
        for same_source in step.marks.chunk_by(|a, b| a.source == b.source) {
            let holders: Vec<String> = same_source.iter().map(|mark| self.who(mark.claim.holder)).collect();
            lists.push(format!("{} ({})", holders.join(", "), self.source(same_source[0].source)));
        }
        format!("these cannot have {}: {}", self.cards(step.among, "or"), lists.join("; "))
    }

    /// `marks` are all ticks or all crosses.
    fn marks_of_one_holder(&self, marks: &[&Ground]) -> String {
        let part = |mark: &&Ground| {
            let cards = self.game.deck().names(mark.claim.cards).join(", ");
            if mark.source == Source::Setup {
                cards
            } else {
                format!("{cards} ({})", self.source(mark.source))
            }
        };
        let has = self.does(marks[0].claim.holder, "have", "has");
        if is_cross(&marks[0].claim) {
            format!("{has} no {}", listed(marks.iter().map(part), "or"))
        } else {
            format!("{has} {}", listed(marks.iter().map(part), "and"))
        }
    }

    fn entry(&self, source: Source) -> Option<&Entry> {
        if let Source::Event(id) = source { self.game.entry(id) } else { None }
    }

    /// To stand in brackets: "turn 8".
    fn source(&self, source: Source) -> String {
        match (source, &self.citing) {
            (Source::Setup, _) => "as dealt".into(),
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

/// Holders and cards.
impl Words<'_> {
    fn claim(&self, claim: &Claim) -> String {
        let has = self.does(claim.holder, "have", "has");
        let low = *claim.count.start();
        let high = *claim.count.end();
        match claim.cards.len() {
            _ if high == 0 => format!("{has} no {}", self.cards(claim.cards, "or")),
            all if low == all => format!("{has} {}", self.cards(claim.cards, "and")),
            _ if low == high => format!("{has} exactly {low} of {}", self.set(claim.cards)),
            _ if low == 0 => format!("{has} at most {high} of {}", self.set(claim.cards)),
            _ => format!("{has} at least {low} of {}", self.set(claim.cards)),
        }
    }

    fn is_me(&self, holder: Holder) -> bool {
        self.game.me().map(Holder::from) == Some(holder)
    }

    fn who(&self, holder: Holder) -> String {
        match holder {
            _ if self.is_me(holder) => "you".into(),
            Holder::Player(player) => self.game.name(player).into(),
            _ => format!("the {}", self.game.name(holder)),
        }
    }

    /// The holder and a verb that agrees with it.
    fn does(&self, holder: Holder, you_verb: &str, verb: &str) -> String {
        format!("{} {}", self.who(holder), if self.is_me(holder) { you_verb } else { verb })
    }

    fn cards(&self, cards: CardSet, last_word: &str) -> String {
        listed(self.game.deck().names(cards), last_word)
    }

    /// A set that is counted, in the shortest way that names it.
    fn set(&self, cards: CardSet) -> String {
        let deck = self.game.deck();
        if let Some(group) = deck.group_phrase(cards) {
            return format!("the {group} cards");
        }
        if cards.len() > MOST_LISTED_CARDS
            && let Some(phrase) = self.all_but_a_group(cards)
        {
            return phrase;
        }
        let others = deck.cards() - cards;
        if others.len() * LOPSIDED < cards.len() {
            return format!("the cards other than {}", self.cards(others, "and"));
        }
        self.cards(cards, "and")
    }

    /// The set as the deck less a group, or as one group less another.
    fn all_but_a_group(&self, cards: CardSet) -> Option<String> {
        let deck = self.game.deck();
        if let Some(part) = deck.group_phrase(deck.cards() - cards) {
            return Some(format!("the cards other than {part}"));
        }
        let mut wholes = deck.groups().iter().filter(|whole| cards.is_subset(whole.cards()));
        wholes.find_map(|whole| {
            let part = deck.group_phrase(whole.cards() - cards)?;
            Some(format!("the {} cards other than {part}", whole.name()))
        })
    }
}
