//! Puts an argument into plain words.

use super::{Argument, Claim, Ground, Rule, Source, Step};
use crate::text::{counted, listed};
use crate::{CardSet, Event, EventId, Game, Holder};

impl Argument {
    /// A sentence or three for each step. They cite other steps counted from 1, and events as the lines
    /// that `line_of` gives. The wording may improve from one version to the next.
    pub fn in_words(&self, game: &Game, line_of: impl Fn(EventId) -> usize) -> Vec<String> {
        let words = Words { game, line_of: &line_of };
        self.steps.iter().map(|step| words.step(step)).collect()
    }
}

impl Step {
    /// What players call this piece of reasoning.
    pub fn name(&self, game: &Game) -> &'static str {
        let about = self
            .counts
            .first()
            .map(|count| (count.claim.cards == game.deck().cards(), count.source == Source::Setup));
        match (self.rule, about) {
            _ if self.claim.is_none() => "contradiction",
            (Rule::Stated, _) => "stated",
            (Rule::HeldElsewhere, _) => "held elsewhere",
            (Rule::OthersRuledOut, _) => "all others ruled out",
            (Rule::OnlyCardsLeft, Some((true, _))) => "just enough cards left",
            (Rule::OnlyCardsLeft, Some((_, true))) => "last of its kind",
            (Rule::OnlyCardsLeft, _) => "no other choice",
            (Rule::NoRoomLeft, Some((true, _))) => "a full hand",
            (Rule::NoRoomLeft, Some((_, true))) => "one of each kind",
            (Rule::NoRoomLeft, _) => "count reached",
            (Rule::Difference, _) => "the difference",
            (Rule::SpokenFor, _) => "spoken for",
            (Rule::MakingUp, _) => "making up the number",
            (Rule::SharedCards, _) => "shared cards",
            (Rule::JustEnoughRoom, _) => "just enough room",
            (Rule::Suppose, _) => "suppose",
            (Rule::Refuted, _) => "refuted",
            (Rule::Cases, _) => "cases",
        }
    }
}

struct Words<'a> {
    game: &'a Game,
    line_of: &'a dyn Fn(EventId) -> usize,
}

fn is_mark(claim: &Claim) -> bool {
    *claim.count.end() == 0 || *claim.count.start() == claim.cards.len()
}

impl Words<'_> {
    fn step(&self, step: &Step) -> String {
        let claim = step.claim.as_ref().map(|claim| self.claim(claim));
        let mut sentences: Vec<String> =
            step.counts.iter().map(|count| self.count(count)).chain(self.marks(step)).collect();
        match (step.rule, claim) {
            (Rule::Suppose, Some(claim)) => sentences = vec![format!("suppose that {claim}")],
            (Rule::Refuted, Some(claim)) => {
                sentences = vec![format!(
                    "so the supposition of {} is false, and {claim}",
                    self.source(step.counts[0].source)
                )]
            }
            (Rule::Stated, _) => {}
            (Rule::Cases, claim) => {
                let cases = "the cases are too many to write out, and each was checked";
                sentences.push(claim.map_or_else(
                    || format!("{cases}: none fits"),
                    |claim| format!("{cases}: in all that fit, {claim}"),
                ));
            }
            (_, Some(claim)) => sentences.extend(self.sum(step).into_iter().chain([format!("so {claim}")])),
            (_, None) => sentences.push(self.contradiction(step)),
        }
        sentences.iter().map(|sentence| self.sentence(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// With a capital, unless it opens with a name, and a full stop.
    fn sentence(&self, text: &str) -> String {
        let is_name = self.game.players().any(|player| {
            text.strip_prefix(self.game.name(player)).is_some_and(|rest| rest.starts_with(' '))
        });
        let mut letters = text.chars();
        let first =
            letters.next().into_iter().map(|first| if is_name { first } else { first.to_ascii_uppercase() });
        first.chain(letters).chain(['.']).collect()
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

    /// A set that is counted: by its groups if it has them.
    fn set(&self, cards: CardSet) -> String {
        let deck = self.game.deck();
        let all_but = || {
            let others =
                deck.group_phrase(deck.cards() - cards).map(|part| format!("the cards other than {part}"));
            others.or_else(|| {
                let mut wholes = deck.groups().iter().filter(|whole| cards.is_subset(whole.cards()));
                wholes.find_map(|whole| {
                    let part = deck.group_phrase(whole.cards() - cards)?;
                    Some(format!("the {} cards other than {part}", whole.name()))
                })
            })
        };
        let others = || {
            let others = deck.cards() - cards;
            (others.len() * 3 < cards.len())
                .then(|| format!("the cards other than {}", self.cards(others, "and")))
        };
        let named = deck.group_phrase(cards).map(|group| format!("the {group} cards"));
        named
            .or_else(|| (cards.len() > 4).then(all_but)?)
            .or_else(others)
            .unwrap_or_else(|| self.cards(cards, "and"))
    }

    fn source(&self, source: Source) -> String {
        match source {
            Source::Setup => "as dealt".into(),
            Source::Event(id) => format!("line {}", (self.line_of)(id)),
            Source::Step(index) => format!("step {}", index + 1),
        }
    }

    fn event(&self, source: Source) -> Option<&Event> {
        if let Source::Event(id) = source { self.game.event(id) } else { None }
    }

    fn claim(&self, claim: &Claim) -> String {
        let (has, low, high) =
            (self.does(claim.holder, "have", "has"), *claim.count.start(), *claim.count.end());
        match claim.cards.len() {
            _ if high == 0 => format!("{has} no {}", self.cards(claim.cards, "or")),
            all if low == all => format!("{has} {}", self.cards(claim.cards, "and")),
            _ if low == high => format!("{has} exactly {low} of {}", self.set(claim.cards)),
            _ if low == 0 => format!("{has} at most {high} of {}", self.set(claim.cards)),
            _ => format!("{has} at least {low} of {}", self.set(claim.cards)),
        }
    }

    fn count(&self, ground: &Ground) -> String {
        let (claim, source) = (&ground.claim, self.source(ground.source));
        let kind = self.game.deck().kinds().iter().find(|kind| kind.cards() == claim.cards);
        match (ground.source, self.event(ground.source), kind) {
            (Source::Setup, ..) if claim.cards == self.game.deck().cards() => {
                format!(
                    "{} {}",
                    self.does(claim.holder, "hold", "holds"),
                    counted(*claim.count.end(), "card")
                )
            }
            _ if is_mark(claim) => self.mark(ground),
            (Source::Setup, _, Some(kind)) => {
                format!("the envelope holds one {}", kind.name().to_lowercase())
            }
            (_, Some(Event::Suggests { .. }), _) => format!(
                "{} showed one of {} on {source}",
                self.who(claim.holder),
                self.cards(claim.cards, "and")
            ),
            (_, Some(Event::Accuses { .. }), _) => {
                format!("the accusation of {} on {source} was wrong", self.cards(claim.cards, "and"))
            }
            _ => format!("{} ({source})", self.claim(claim)),
        }
    }

    fn mark(&self, ground: &Ground) -> String {
        let (claim, source, ticks) =
            (&ground.claim, self.source(ground.source), *ground.claim.count.end() > 0);
        let who = self.who(claim.holder);
        match (ground.source, self.event(ground.source)) {
            (Source::Setup, _) if !ticks => self.claim(claim),
            (Source::Setup, _) if claim.holder == Holder::Table => {
                format!("the face-up cards include {}", self.cards(claim.cards, "and"))
            }
            (Source::Setup, _) if ticks => format!(
                "{} {}",
                self.does(claim.holder, "were dealt", "was dealt"),
                self.cards(claim.cards, "and")
            ),
            (_, Some(Event::Suggests { .. } | Event::Shows { .. })) if ticks => {
                format!("{who} showed {} on {source}", self.cards(claim.cards, "and"))
            }
            (_, Some(Event::Suggests { .. })) => {
                format!("{who} passed on {source}, so {}", self.claim(claim))
            }
            _ => format!("{} ({source})", self.claim(claim)),
        }
    }

    /// The marks in as few sentences as stay clear.
    fn marks(&self, step: &Step) -> Vec<String> {
        if step.marks.len() <= 2 && step.rule != Rule::OthersRuledOut {
            return step.marks.iter().map(|mark| self.mark(mark)).collect();
        }
        let mut marks: Vec<&Ground> = step.marks.iter().collect();
        let cited = |ground: &Ground, what: String| {
            if ground.source == Source::Setup {
                what
            } else {
                format!("{what} ({})", self.source(ground.source))
            }
        };
        if step.rule == Rule::OthersRuledOut && marks.iter().all(|mark| *mark.claim.count.end() == 0) {
            let alike = marks.chunk_by(|a, b| a.source == b.source);
            let holders = alike.map(|marks| {
                let names: Vec<String> = marks.iter().map(|mark| self.who(mark.claim.holder)).collect();
                format!("{} ({})", names.join(", "), self.source(marks[0].source))
            });
            return vec![format!(
                "these cannot have {}: {}",
                self.cards(step.among, "or"),
                holders.collect::<Vec<_>>().join("; ")
            )];
        }
        let key = |mark: &&Ground| (*mark.claim.count.end() == 0, mark.claim.holder);
        marks.sort_by_key(key);
        let sentence = |marks: &[&Ground]| {
            let (crosses, holder) = key(&marks[0]);
            let parts =
                marks.iter().map(|mark| cited(mark, self.game.deck().names(mark.claim.cards).join(", ")));
            format!(
                "{} {}{}",
                self.does(holder, "have", "has"),
                if crosses { "no " } else { "" },
                listed(parts, if crosses { "or" } else { "and" })
            )
        };
        marks.chunk_by(|a, b| key(a) == key(b)).map(sentence).collect()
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

    fn making_up(&self, step: &Step, how: &str) -> String {
        let caps = step.counts[1..].iter().map(|cap| cap.claim.count.end().to_string());
        let rest = (!step.among.is_empty()).then(|| format!(", with {},", self.cards(step.among, "and")));
        let (caps, wanted) = (caps.collect::<Vec<_>>().join(" + "), step.counts[0].claim.count.start());
        format!("those {caps}{} {how} make up the {wanted}", rest.unwrap_or_default())
    }

    /// What a counting rule's sum comes to.
    fn sum(&self, step: &Step) -> Option<String> {
        match step.rule {
            Rule::SpokenFor if step.counts[0].claim.cards == self.game.deck().cards() => {
                Some(format!("that accounts for all {}", step.counts[0].claim.count.end()))
            }
            Rule::SpokenFor => Some("the first count leaves only just enough room for that".into()),
            Rule::MakingUp => Some(self.making_up(step, "only just")),
            Rule::SharedCards => {
                Some(format!("between them, {} need all of {}", self.counted_holders(step), self.among(step)))
            }
            Rule::JustEnoughRoom => Some(format!(
                "that leaves only just enough places for {}, and every place is needed",
                self.among(step)
            )),
            _ => None,
        }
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
}
