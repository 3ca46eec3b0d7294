//! Reads the lines that say nothing of the deal: `draws`, `discards` and `resigns`.
//!
//! A name may hold these verbs, as it may not hold the others. So a line is read here only if it cannot be
//! read as any other event.

use super::card_list::CardReader;
use super::names::NameReader;
use super::source::split;
use crate::Game;
use crate::game::{Entry, Offer};
use crate::text::{Line, Problem, Token, key_of};
use crate::words::{EventCause, Fix};

/// The most words before the verb that are tried as a name.
const LONGEST_SUBJECT: usize = 50;

#[derive(Clone, Copy)]
enum Verb {
    Draws,
    Discards,
    Resigns,
}

/// A word that may be the verb of its line.
#[derive(Clone, Copy)]
struct Candidate {
    at: usize,
    verb: Verb,
}

fn verb(token: &Token) -> Option<Verb> {
    match &*token.key {
        "draw" | "draws" | "drew" | "drawn" | "drawing" => Some(Verb::Draws),
        "discard" | "discards" | "discarded" | "discarding" => Some(Verb::Discards),
        "resign" | "resigns" | "resigned" | "resigning" => Some(Verb::Resigns),
        _ => None,
    }
}

pub(super) fn has_verb(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| verb(token).is_some())
}

pub(super) struct AsideReader<'a> {
    pub game: &'a Game,
    pub line: Line<'a>,
}

impl AsideReader<'_> {
    /// `None` if the line is of no such form.
    pub fn entry(&self, tokens: &[Token]) -> Option<Result<Entry, Problem>> {
        let Candidate { at, verb } = self.find_verb(tokens)?;
        Some(self.read(subject(tokens, at), verb, &tokens[at + 1..]))
    }

    /// The one of these verbs that follows the longest name of a holder.
    fn find_verb(&self, tokens: &[Token]) -> Option<Candidate> {
        let names = NameReader { game: self.game, line: self.line };
        let places = 1..tokens.len().min(LONGEST_SUBJECT);
        let candidates = || places.clone().filter_map(|at| Some(Candidate { at, verb: verb(&tokens[at])? }));
        let after_a_name = candidates().rfind(|found| names.subject(subject(tokens, found.at)).is_ok());
        // With an unknown name, the line is still of this form unless it has another verb.
        let has_other_verb = tokens.iter().any(|token| token.verb().is_some());
        if after_a_name.is_some() || has_other_verb { after_a_name } else { candidates().next() }
    }

    fn read(&self, subject: &[Token], verb: Verb, object: &[Token]) -> Result<Entry, Problem> {
        let names = NameReader { game: self.game, line: self.line };
        let entry = match verb {
            Verb::Draws => Entry::Draws { taker: names.subject(subject)?, offers: self.offers(object)? },
            Verb::Discards if matches!(key_of(object).as_str(), "" | "all") => {
                Entry::Discards { taker: names.subject(subject)? }
            }
            Verb::Discards => {
                return Err(self
                    .line
                    .problem(object, EventCause::WordsAfterDiscards)
                    .help(Fix::EndAfterDiscards));
            }
            Verb::Resigns if object.is_empty() => Entry::Resigns { player: names.player(subject)? },
            Verb::Resigns => return Err(self.line.problem(object, EventCause::WordsAfterResigns)),
        };
        self.game.check(&entry).map_err(|error| self.line.problem(subject, error))?;
        Ok(entry)
    }

    fn offers(&self, mut tokens: &[Token]) -> Result<Vec<Offer>, Problem> {
        if tokens.first().is_some_and(|token| token.is(":")) {
            tokens = &tokens[1..];
        }
        let mut offers = Vec::new();
        for part in split(tokens, "/") {
            match self.offer(part) {
                Ok(offer) => offers.push(offer),
                Err(problem) => offers.extend(self.loosely_listed(part).ok_or(problem)?),
            }
        }
        if offers.is_empty() {
            return Err(self.line.problem(&[], EventCause::DrawsNothing).help(Fix::ListOffers));
        }
        Ok(offers)
    }

    /// Several questions with commas or `and` between them, or question cards with only spaces.
    fn loosely_listed(&self, tokens: &[Token]) -> Option<Vec<Offer>> {
        let mut offers = Vec::new();
        for item in tokens.split(|token| token.is(",") || token.is("and")).filter(|item| !item.is_empty()) {
            match self.offer(item) {
                Ok(offer) => offers.push(offer),
                // Groups side by side narrow down, so spaces cannot part them.
                Err(_) if self.game.rules().turns.question_cards.is_empty() => return None,
                Err(_) => {
                    for word in item.chunks(1) {
                        offers.push(self.offer(word).ok()?);
                    }
                }
            }
        }
        Some(offers)
    }

    fn offer(&self, tokens: &[Token]) -> Result<Offer, Problem> {
        let reader = CardReader { deck: self.game.deck(), line: self.line };
        let offer = match reader.read(tokens, |cards| self.game.rules().can_ask_about(cards)) {
            Ok(cards) => Offer::About(cards),
            Err(_) if key_of(tokens).trim_start_matches("a ") == Offer::FREE_CHOICE => Offer::FreeChoice,
            Err(problem) => return Err(problem),
        };
        self.game
            .check_offer(offer)
            .map_err(|error| self.line.problem(tokens, error).help(Fix::CheckOffer))?;
        Ok(offer)
    }
}

/// The words before the verb at `at`, without the `has` of `has drawn`.
fn subject<'t, 'a>(tokens: &'t [Token<'a>], at: usize) -> &'t [Token<'a>] {
    match &tokens[..at] {
        [name @ .., has] if has.is("has") || has.is("have") => name,
        words => words,
    }
}
