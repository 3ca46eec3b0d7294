//! Reads one event.

use super::card_list::CardReader;
use super::source::{BULLETS, at_colon, split};
use crate::text::{Line, Lookup, Problem, Token, Verb, key_of, listed, nearest};
use crate::{CardSet, Count, Event, EventError, Game, Holder, Player, Reply};

const VERBS: [&str; 5] = ["suggests", "asks", "accuses", "has", "shows"];

type Tokens<'t> = &'t [Token<'t>];

pub(super) struct EventReader<'a> {
    game: &'a Game,
    line: Line<'a>,
    cards: CardReader<'a>,
}

/// The words before a verb, the verb, and the words after it. `has shown` is one verb.
fn at_verb(tokens: Tokens<'_>) -> Option<(Tokens<'_>, Verb, Tokens<'_>)> {
    let (at, verb) = tokens.iter().enumerate().find_map(|(at, token)| Some((at, token.verb()?)))?;
    let participle =
        tokens.get(at + 1).filter(|next| verb == Verb::Has && (next.key.ends_with("ed") || next.is("shown")));
    Some(match participle.and_then(Token::verb) {
        Some(verb) => (&tokens[..at], verb, &tokens[at + 2..]),
        None => (&tokens[..at], verb, &tokens[at + 1..]),
    })
}

fn count(token: &Token) -> Option<Count> {
    match &*token.key {
        "some" => Some(Count::Some),
        "none" => Some(Count::Exactly(0)),
        _ => token.number().map(Count::Exactly),
    }
}

impl<'a> EventReader<'a> {
    pub fn new(game: &'a Game, line: Line<'a>) -> Self {
        Self { game, line, cards: CardReader { deck: game.deck(), line } }
    }

    /// An event that makes sense in the game.
    pub fn event(&self, tokens: Tokens) -> Result<Event, Problem> {
        let (head, tail) = at_colon(tokens);
        let (subject, verb, object) = at_verb(head).ok_or_else(|| self.no_verb(head))?;
        let unbulleted = self.without_bullet(subject);
        let subject = unbulleted.as_deref().unwrap_or(subject);
        let answer = |fix: &str| {
            tail.filter(|tail| !tail.is_empty())
                .ok_or_else(|| self.line.problem(&[], "the answer is missing").help(fix))
        };
        let mut reply_places = Vec::new();
        let event = match verb {
            Verb::Suggests => {
                self.suggestion(self.player(subject)?, object, tail.unwrap_or(&[]), &mut reply_places)?
            }
            Verb::Asks => self.question(
                self.player(subject)?,
                object,
                answer("end with a colon and the count, as in `: 2`"),
            )?,
            Verb::Accuses => {
                let (accuser, cards) = (self.player(subject)?, self.envelope(object)?);
                let verdict = answer("end with `: wrong` or `: right`")?;
                let right = key_of(verdict) == "right";
                if !right && key_of(verdict) != "wrong" {
                    return Err(self.line.problem(verdict, "expected `wrong` or `right`"));
                }
                Event::Accuses { accuser, cards, right }
            }
            Verb::Has if tail.is_none() => self.holding(self.holder(subject)?, object)?,
            Verb::Has => {
                return Err(self
                    .line
                    .problem(&tokens[head.len()..], "a `has` line has no colon")
                    .help("as in `Bob has 2 of A, B, C`"));
            }
            Verb::Shows if tail.is_some() => {
                self.glimpse(self.holder(subject)?, object, answer("name the cards, or write `1 card`")?)?
            }
            Verb::Shows | Verb::Passes => {
                let fix = "put an answer on its suggestion's line, after a colon; for a glimpse, write `Bob shows Ann: Rope`";
                return Err(self.line.problem(tokens, "this answer has no suggestion").help(fix));
            }
        };
        self.game.check(&event).map(|()| event).map_err(|error| match error {
            EventError::SecondShow { reply } => self
                .line
                .problem(reply_places[reply], error)
                .help("if all who can, show, add `answering: everyone` to the header"),
            EventError::NotSuggested { reply, .. } => {
                self.line.problem(reply_places[reply], error).help("name one of the suggested cards, or none")
            }
            EventError::OwnSuggestion { reply, .. }
            | EventError::AnswersTwice { reply, .. }
            | EventError::NobodyAndSomebody { reply } => {
                self.line.problem(reply_places[reply], error).help("check who answered")
            }
            EventError::NoSuchHolder(_) => self
                .line
                .problem(subject, error)
                .help("give them on a `face up:` or `face down:` line of the header"),
            EventError::CountTooHigh { .. } => self
                .line
                .problem(tail.unwrap_or(object), error)
                .help("check the count, and that no card is left out"),
            _ => self.line.problem(tail.unwrap_or(object), error),
        })
    }

    /// A holder's name with a bullet stuck to it, as in `-Ann`. Only here is it known to be no name.
    fn without_bullet<'t>(&self, subject: Tokens<'t>) -> Option<Vec<Token<'t>>> {
        let bare = subject.first()?.key.strip_prefix(BULLETS)?;
        let mut name = subject.to_vec();
        name[0].key = bare.to_owned().into();
        (self.holder(subject).is_err() && self.holder(&name).is_ok()).then_some(name)
    }

    fn envelope(&self, tokens: Tokens) -> Result<CardSet, Problem> {
        if let Some((_, Verb::Shows | Verb::Passes, _)) =
            at_verb(tokens).filter(|_| self.cards.read(tokens, |_| true).is_err())
        {
            return Err(self
                .line
                .problem(tokens, "the answer runs into the cards")
                .help("put a colon after the last card"));
        }
        let cards = self.cards.read(tokens, |cards| self.game.check_envelope(cards).is_ok())?;
        self.game.check_envelope(cards).map(|()| cards).map_err(|error| {
            self.line.problem(tokens, error).help("look for a card that is left out or mistyped")
        })
    }

    fn suggestion<'t>(
        &self,
        asker: Player,
        object: Tokens,
        answer: Tokens<'t>,
        places: &mut Vec<Tokens<'t>>,
    ) -> Result<Event, Problem> {
        let cards = self.envelope(object)?;
        let mut replies = Vec::new();
        for mut part in split(answer, ",") {
            while !part.is_empty() {
                if !replies.is_empty() && part[0].is("and") && part.len() > 1 {
                    part = &part[1..];
                }
                let after_verb = at_verb(part).map_or(part.len(), |(_, _, rest)| part.len() - rest.len());
                let before_next_verb = at_verb(&part[after_verb..]).map_or(&[][..], |(words, _, _)| words);
                let end = before_next_verb
                    .iter()
                    .position(|token| token.is("and"))
                    .map_or(part.len(), |at| after_verb + at);
                replies.push(self.reply(&part[..end], cards)?);
                places.push(&part[..end]);
                part = &part[end..];
            }
        }
        Ok(Event::Suggests { asker, cards, replies })
    }

    fn reply(&self, tokens: Tokens, suggested: CardSet) -> Result<Reply, Problem> {
        let forms = "write `Cy shows`, `Cy shows` and the card, `Cy passes` or `nobody shows`";
        let is_nobody =
            |words: Tokens| words.len() <= 2 && matches!(key_of(words).as_str(), "nobody" | "no one");
        match at_verb(tokens) {
            Some((who, Verb::Shows, [])) if is_nobody(who) => Ok(Reply::Nobody),
            Some((who, Verb::Passes, [])) => Ok(Reply::Passes(self.player(who)?)),
            Some((who, Verb::Shows, [])) => Ok(Reply::Shows(self.player(who)?, None)),
            Some((who, Verb::Shows, what)) if !is_nobody(who) => {
                let (player, cards) = (
                    self.player(who)?,
                    self.cards.read(what, |cards| cards.len() == 1 && cards.is_subset(suggested))?,
                );
                if cards.len() > 1 {
                    return Err(self
                        .line
                        .problem(what, "a player shows one card in answer")
                        .help("put others on a line such as `Cy shows Ann: Rope`"));
                }
                Ok(Reply::Shows(player, cards.first()))
            }
            _ => Err(self
                .line
                .problem(tokens, format!("{} is no answer to a suggestion", self.line.quoted(tokens)))
                .help(forms)),
        }
    }

    fn question(
        &self,
        asker: Player,
        object: Tokens,
        answer: Result<Tokens, Problem>,
    ) -> Result<Event, Problem> {
        let abouts = || (1..object.len()).filter(|&at| object[at].is("about")).take(8);
        let about = abouts().find(|&at| self.player(&object[..at]).is_ok()).or_else(|| abouts().next());
        let about = about.ok_or_else(|| {
            self.line
                .problem(object, "expected a player, `about` and cards")
                .help("as in `Ann asks Bob about A, C, L: 2`")
        })?;
        let asked = self.player(&object[..about])?;
        let count = answer.and_then(|answer| {
            let only = answer.first().filter(|_| answer.len() == 1);
            only.and_then(count).ok_or_else(|| {
                self.line
                    .problem(answer, "expected a count")
                    .help("write a number in digits, `some` or `none`")
            })
        });
        let cards = self
            .cards
            .read(&object[about + 1..], |cards| !matches!(count, Ok(Count::Exactly(n)) if n > cards.len()))?;
        Ok(Event::Asks { asker, asked, cards, count: count? })
    }

    fn holding(&self, holder: Holder, object: Tokens) -> Result<Event, Problem> {
        let whole = || self.cards.read(object, |_| true).map(|cards| Event::has(holder, cards));
        let counted = match object {
            [all, of, rest @ ..] if of.is("of") && all.is("all") => {
                self.cards.read(rest, |_| true).map(|cards| Event::has(holder, cards))
            }
            [number, of, rest @ ..] if of.is("of") => {
                let Some(count) = count(number) else { return whole() };
                let fits = |cards: CardSet| !matches!(count, Count::Exactly(n) if n > cards.len());
                self.cards.read(rest, fits).map(|cards| Event::Has { holder, cards, count })
            }
            _ => return whole(),
        };
        self.one_reading(object, counted, whole)
    }

    fn glimpse(&self, holder: Holder, object: Tokens, what: Tokens) -> Result<Event, Problem> {
        let viewer = match (self.player(object), object) {
            (Err(_), [to, name @ ..]) if to.is("to") => self.player(name),
            (viewer, _) => viewer,
        }?;
        let named = || self.cards.read(what, |_| true).map(|cards| Event::Shows { holder, viewer, cards });
        let count = match what {
            [number, unit] if unit.is("card") || unit.is("cards") => {
                number.number().or(number.is("a").then_some(1))
            }
            _ => None,
        };
        let Some(count) = count else { return named() };
        let unseen = Event::ShowsUnseen { holder, viewer, count };
        // A set phrase, so it is no list, even in a deck with a 1 and a Cardinal.
        match self.game.deck().card(self.line.typed(what)) {
            Some(card) if self.game.check(&unseen).is_ok() => {
                let message = format!("{} could name a card, or count unseen ones", self.line.quoted(what));
                let fix = format!("for the card, write `{},` with the comma", self.game.deck().name(card));
                Err(self.line.problem(what, message).help(fix))
            }
            Some(_) => named(),
            None => Ok(unseen),
        }
    }

    /// Cards can have names like `2 of Hearts`, which also read as a count.
    fn one_reading(
        &self,
        tokens: Tokens,
        counted: Result<Event, Problem>,
        named: impl Fn() -> Result<Event, Problem>,
    ) -> Result<Event, Problem> {
        if !self.cards.opens_with_name(tokens) {
            return counted;
        }
        match (counted, named()) {
            (Ok(counted), Ok(named)) if counted != named && self.game.check(&counted).is_ok() => {
                let names =
                    |event: &Event| self.game.deck().names(event.cards().unwrap_or_default()).join(", ");
                let message = format!(
                    "{} could name {}, or count among {}",
                    self.line.quoted(tokens),
                    names(&named),
                    names(&counted)
                );
                Err(self
                    .line
                    .problem(tokens, message)
                    .help("write `has all of` before names, or list the cards that are counted"))
            }
            (_, Ok(named)) => Ok(named),
            (counted, Err(_)) => counted,
        }
    }

    pub fn holder(&self, tokens: Tokens) -> Result<Holder, Problem> {
        self.player(tokens).map(Holder::from).or_else(|problem| {
            match key_of(tokens).trim_start_matches("the ") {
                "envelope" => Ok(Holder::Envelope),
                "table" => Ok(Holder::Table),
                "pile" => Ok(Holder::Pile),
                key => Err(problem.maybe_help(nearest(key, [("envelope", "did you mean envelope?")]))),
            }
        })
    }

    pub fn player(&self, tokens: Tokens) -> Result<Player, Problem> {
        let (key, game) = (key_of(tokens), self.game);
        let first_person = key == "i" || key == "me";
        match (game.player_lexicon().get(&key), game.me().filter(|_| first_person)) {
            (Lookup::One(named), Some(me)) if named != me => {
                Err(self.cards.either(tokens, game.name(named), game.name(me)))
            }
            (Lookup::One(player), _) | (Lookup::Nothing, Some(player)) => Ok(player),
            (Lookup::Either(one, other), _) => {
                Err(self.cards.either(tokens, game.name(one), game.name(other)))
            }
            _ if tokens.is_empty() => Err(self.line.problem(tokens, "a player's name is missing")),
            _ if first_person => Err(self
                .line
                .problem(tokens, "the log does not say who you are")
                .help("add a `me:` line to the header")),
            _ => {
                let near = game
                    .player_lexicon()
                    .nearest(&key)
                    .or_else(|| Lookup::among(game.player_lexicon().starting_with(&key)).one());
                let everyone = || {
                    format!(
                        "the players are {}",
                        listed(game.players().map(|player| game.name(player)), "and")
                    )
                };
                let fix = near.map_or_else(everyone, |player| format!("did you mean {}?", game.name(player)));
                Err(self
                    .line
                    .problem(tokens, format!("unknown player {}", self.line.quoted(tokens)))
                    .help(fix))
            }
        }
    }

    fn no_verb(&self, tokens: Tokens) -> Problem {
        let verbs = format!("the verbs are {}", listed(VERBS, "and"));
        let Some(at) = (1..tokens.len().min(8)).rev().find(|&at| self.holder(&tokens[..at]).is_ok()) else {
            let fix = if tokens.iter().any(|token| token.is(":"))
                && super::header::Key::opening(tokens).is_some()
            {
                "a header line goes in the file, above the events".into()
            } else {
                format!("an event is a player and a verb, and {verbs}; a remark starts with #")
            };
            return self.line.problem(tokens, "this line is no event").help(fix);
        };
        let (word, near) = (&tokens[at..=at], nearest(&tokens[at].key, VERBS.map(|verb| (verb, verb))));
        let fix = near.map_or(verbs, |verb| format!("did you mean {verb}?"));
        self.line.problem(word, format!("unknown verb {}", self.line.quoted(word))).help(fix)
    }
}
