//! Reads a list of cards and groups as people type it.

use std::borrow::Cow;

use crate::game::Meaning;
use crate::text::{Line, Lookup, Problem, Token, key_of, listed};
use crate::{CardSet, Deck};

/// Words that say something about a list, and so are never letters run together.
const GRAMMAR: [&str; 10] = ["and", "or", "no", "not", "one", "any", "all", "some", "none", "of"];
/// The most words in one list that may each be a title or a card.
const MOST_FORKS: u32 = 4;

pub(super) struct CardReader<'a> {
    pub deck: &'a Deck,
    pub line: Line<'a>,
}

/// What the words at some place in a list mean.
#[derive(Clone, Copy)]
struct Match {
    words: usize,
    meaning: Lookup<Meaning>,
    is_prefix: bool,
}

/// For each word that may be a title or a card in turn, a bit that says which to take.
struct Forks {
    as_card: u32,
    met: u32,
}

impl CardReader<'_> {
    /// The cards that `tokens` name. Where they can be read in several ways, `legal` chooses.
    pub fn read(&self, tokens: &[Token], legal: impl Fn(CardSet) -> bool) -> Result<CardSet, Problem> {
        let run = match self.run(tokens) {
            Some(run) if !self.opens_with_name(tokens) => return run,
            run => run,
        };
        let mut forks = Forks { as_card: 0, met: 0 };
        let first = self.read_one_way(tokens, &mut forks);
        if forks.met == 0 && run.is_none() {
            return first;
        }
        if forks.met > MOST_FORKS {
            return Err(self
                .line
                .problem(tokens, "too many of these words could be titles or cards")
                .help("leave the titles out"));
        }
        let others =
            (1..1 << forks.met).map(|as_card| self.read_one_way(tokens, &mut Forks { as_card, met: 0 }));
        let readings: Vec<_> = run.into_iter().chain([first]).chain(others).collect();
        let sound = || readings.iter().flatten().copied();
        match Lookup::among(sound().filter(|&cards| legal(cards))) {
            Lookup::One(cards) => Ok(cards),
            Lookup::Nothing => sound().next().map_or_else(|| readings[0].clone(), Ok),
            Lookup::Either(one, other) => {
                let [one, other] = [one, other].map(|cards| self.deck.names(cards).join(", "));
                Err(self.either(tokens, &one, &other))
            }
        }
    }

    pub fn opens_with_name(&self, tokens: &[Token]) -> bool {
        self.longest_match(tokens).is_some()
    }

    pub fn either(&self, tokens: &[Token], one: &str, other: &str) -> Problem {
        let message = format!("{} could mean `{one}` or `{other}`", self.line.quoted(tokens));
        self.line.problem(tokens, message).help("write the one that you mean")
    }

    fn read_one_way(&self, tokens: &[Token], forks: &mut Forks) -> Result<CardSet, Problem> {
        let (mut named, mut grouped, mut at) = (CardSet::EMPTY, CardSet::EMPTY, 0);
        while let Some(token) = tokens.get(at) {
            let rest = &tokens[at..];
            let found = self.longest_match(rest);
            if token.is(",") || (token.is("and") && found.is_none()) || self.is_title(rest, found, forks) {
                at += 1;
                continue;
            }
            let found = found.ok_or_else(|| self.unknown(rest))?;
            match self.meaning(rest, found)? {
                Meaning::Card(card) if named.contains(card) => {
                    return Err(self.named_twice(&rest[..found.words], self.deck.name(card)));
                }
                Meaning::Card(card) => (named, at) = (named | card, at + found.words),
                Meaning::Group(_) => {
                    let (cards, words) = self.side_by_side(rest);
                    self.check_groups(rest, cards, words)?;
                    (grouped, at) = (grouped | cards, at + words);
                }
            }
        }
        if (named | grouped).is_empty() {
            return Err(self.line.problem(tokens, "expected cards here"));
        }
        Ok(named | grouped)
    }

    fn named_twice(&self, tokens: &[Token], card: &str) -> Problem {
        self.line
            .problem(tokens, format!("{card} is named twice"))
            .help("one of the two may be a slip for another card")
    }

    fn meaning(&self, tokens: &[Token], found: Match) -> Result<Meaning, Problem> {
        match found.meaning {
            Lookup::One(meaning) => Ok(meaning),
            Lookup::Either(one, other) => Err(self.either(
                &tokens[..found.words],
                self.deck.meaning_name(one),
                self.deck.meaning_name(other),
            )),
            Lookup::Nothing => Err(self.unknown(tokens)),
        }
    }

    /// The longest name or prefix that `tokens` open with. One that fits two things is the last resort.
    fn longest_match(&self, tokens: &[Token]) -> Option<Match> {
        let (lexicon, mut key, mut best) = (self.deck.lexicon(), Cow::from(""), None::<Match>);
        for (index, token) in tokens.iter().enumerate().take_while(|(_, token)| token.is_word()) {
            if index > 0 {
                key += " ";
            }
            key += &*token.key;
            if lexicon.starting_with(&key).next().is_none() {
                break;
            }
            let next = tokens.get(index + 1);
            let mut found = Match { words: index + 1, meaning: lexicon.get(&key), is_prefix: false };
            if found.meaning == Lookup::Nothing && may_be_prefix(&key, token, next) {
                let cards = lexicon.starting_with(&key).filter(|meaning| meaning.card().is_some());
                found = Match { meaning: Lookup::among(cards), is_prefix: true, ..found };
            }
            // Only groups may be tied by a hyphen: `A-C` is no list of two cards.
            let cut_short = next.is_some_and(|next| next.hyphenated)
                && !matches!(found.meaning, Lookup::One(Meaning::Group(_)));
            let weak =
                found.is_prefix && found.meaning.one().is_none() && best.is_some_and(|best| !best.is_prefix);
            if found.meaning != Lookup::Nothing && !cut_short && !weak {
                best = Some(found);
            }
        }
        best
    }

    /// Whether the first word is to be read as the title of the card after it.
    fn is_title(&self, tokens: &[Token], found: Option<Match>, forks: &mut Forks) -> bool {
        if found.is_some_and(|found| found.words > 1) || !tokens.get(1).is_some_and(Token::is_word) {
            return false;
        }
        let next = self.longest_match(&tokens[1..]).map_or(Lookup::Nothing, |next| next.meaning);
        let is_titled =
            |meaning: Meaning| meaning.card().is_some_and(|card| self.deck.is_title_of(&tokens[0].key, card));
        if !matches!(next, Lookup::One(meaning) | Lookup::Either(meaning, _) if is_titled(meaning)) {
            return false;
        }
        if found.is_none() || tokens[0].dotted {
            return true;
        }
        forks.met += 1;
        forks.as_card.checked_shr(forks.met - 1).unwrap_or(0) & 1 == 0
    }

    /// The cards in each of the groups that `tokens` open with, and the words that name them.
    fn side_by_side(&self, tokens: &[Token]) -> (CardSet, usize) {
        let (mut cards, mut at) = (self.deck.cards(), 0);
        while let Some(Match { words, meaning: Lookup::One(Meaning::Group(group)), .. }) =
            self.longest_match(&tokens[at..])
        {
            (cards, at) = (cards & self.deck.groups()[group].cards(), at + words);
        }
        (cards, at)
    }

    fn check_groups(&self, tokens: &[Token], cards: CardSet, words: usize) -> Result<(), Problem> {
        let (groups, rest) = tokens.split_at(words);
        if cards.is_empty() {
            let message = format!("no card is in each of {}", self.line.quoted(groups));
            return Err(self
                .line
                .problem(groups, message)
                .help("for the cards in any of them, put commas between"));
        }
        if rest.first().is_some_and(|token| token.hyphenated) {
            return Err(self.unknown(tokens));
        }
        if rest.first().is_some_and(|token| token.is("and")) {
            let (others, more) = self.side_by_side(&rest[1..]);
            if more > 0 && cards.meets(others) {
                let [one, other] = [groups, &rest[1..=more]].map(|tokens| self.line.typed(tokens));
                return Err(self.either(
                    &tokens[..words + 1 + more],
                    &format!("{one} {other}"),
                    &format!("{one}, {other}"),
                ));
            }
        }
        Ok(())
    }

    /// The whole list as one-letter cards run together, if it looks like that.
    fn run(&self, tokens: &[Token]) -> Option<Result<CardSet, Problem>> {
        let [token] = tokens else { return None };
        let card = |key: &str| self.deck.lexicon().get(key).one()?.card();
        if GRAMMAR.contains(&&*token.key) || self.deck.lexicon().get(&token.key) != Lookup::Nothing {
            return None;
        }
        let letters: Vec<char> = token.key.chars().collect();
        let one_each = letters
            .iter()
            .map(|letter| card(letter.encode_utf8(&mut [0; 4])).filter(|_| letter.is_alphabetic()));
        let cards: Vec<_> = one_each.collect::<Option<_>>()?;
        let one_letter = |&card: &crate::Card| self.deck.name(card).chars().count() == 1;
        let spelt_out = letters
            .windows(2)
            .zip(cards.windows(2))
            .find_map(|(pair, apart)| Some((card(&String::from_iter(pair)).filter(one_letter)?, apart)));
        if let Some((card, apart)) = spelt_out {
            let [card, first, second] = [card, apart[0], apart[1]].map(|card| self.deck.name(card));
            let message = format!("{first}{second} inside a run could mean `{card}` or `{first}, {second}`");
            return Some(Err(self.line.problem(tokens, message).help("put commas between the cards")));
        }
        Some(cards.iter().try_fold(CardSet::EMPTY, |set, &card| {
            if set.contains(card) {
                Err(self.named_twice(tokens, self.deck.name(card)))
            } else {
                Ok(set | card)
            }
        }))
    }

    fn unknown(&self, tokens: &[Token]) -> Problem {
        if !tokens[0].is_word() {
            return self
                .line
                .problem(&tokens[..1], format!("expected a card, not {}", self.line.quoted(&tokens[..1])));
        }
        let tied = 1 + tokens[1..].iter().take_while(|token| token.hyphenated).count();
        let words = tokens.iter().take(tied.max(3)).take_while(|token| token.is_word()).count();
        // First, or `no Mustard` would be taken for a slip for `Mustard`.
        let fix = self.wording_fix(&tokens[..tied]).map(|fix| (tied, fix.to_owned())).or_else(|| {
            (tied..=words).rev().find_map(|words| Some((words, self.likely_fix(&tokens[..words])?)))
        });
        let (words, fix) = fix.unwrap_or_else(|| (tied, self.any_fix(&tokens[0].key)));
        self.line
            .problem(&tokens[..words], format!("unknown card {}", self.line.quoted(&tokens[..words])))
            .help(fix)
    }

    /// For a word that is no slip, but is not how a log says it.
    fn wording_fix(&self, tokens: &[Token]) -> Option<&'static str> {
        Some(match key_of(tokens).as_str() {
            "no" | "not" | "none" | "neither" | "nor" => "for cards that a holder lacks, write `has none of`",
            "or" | "either" | "any" | "some" => "for at least one of several cards, write `has some of`",
            "one" => "write `1 of` for exactly one, or `some of` for at least one",
            "the" | "a" | "an" | "in" | "with" | "me" | "to" => "leave this word out",
            _ => {
                return self
                    .run(tokens)
                    .map(|_| "letters run together only as the whole list, so put commas between them");
            }
        })
    }

    fn likely_fix(&self, tokens: &[Token]) -> Option<String> {
        let key = key_of(tokens);
        let near =
            || Some(format!("did you mean {}?", self.deck.meaning_name(self.deck.lexicon().nearest(&key)?)));
        let elsewhere = || {
            let games: Vec<&str> = super::built_in::games_with_card(&key).take(3).collect();
            let name = self.line.typed(tokens);
            let also = near().map_or(String::new(), |near| format!("; or {near}"));
            (key.chars().count() > 1 && !games.is_empty())
                .then(|| format!("{name} is in {}: check the `game:` line{also}", listed(games, "and")))
        };
        elsewhere().or_else(near)
    }

    fn any_fix(&self, key: &str) -> String {
        match self.deck.lexicon().starting_with(key).next() {
            _ if self
                .deck
                .kinds()
                .iter()
                .filter_map(|kind| kind.cards().first())
                .any(|card| self.deck.is_title_of(key, card)) =>
            {
                "a title goes straight before its card".into()
            }
            Some(meaning) => format!(
                "did you mean {}? A card can be cut short, to three letters or more",
                self.deck.meaning_name(meaning)
            ),
            None => format!("the cards are {}", self.deck.names(self.deck.cards()).join(", ")),
        }
    }
}

fn may_be_prefix(key: &str, last: &Token, next: Option<&Token>) -> bool {
    let joins = last.is("the") || last.is("and");
    // `not Rope` must never be read as a Notebook and a Rope.
    let qualifies_next = GRAMMAR.contains(&key) && next.is_some_and(Token::is_word);
    key.chars().filter(|c| c.is_alphabetic()).count() >= 3 && !joins && !qualifies_next
}
