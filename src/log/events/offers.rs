//! Reads the questions that come on offer, and go: `draws` and `discards`.

use super::reader::Reader;
use super::verbs::Sentence;
use crate::game::{Entry, Offer};
use crate::log::source::{Tokens, split};
use crate::text::{Problem, key_of};
use crate::words::{EventCause, Fix};

pub(super) fn draws(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let taker = reader.names.holder(sentence.subject)?;
    let mut offers = Vec::new();
    for part in split(reader.after_verb(sentence), "/") {
        match offer(reader, part) {
            Ok(offer) => offers.push(offer),
            Err(problem) => offers.extend(loosely_listed(reader, part).ok_or(problem)?),
        }
    }
    if offers.is_empty() {
        return Err(reader.line.problem(&[], EventCause::DrawsNothing).help(Fix::ListOffers));
    }
    Ok(Entry::Draws { taker, offers })
}

pub(super) fn discards(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let words = reader.after_verb(sentence);
    if !matches!(key_of(words).as_str(), "" | "all") {
        return Err(reader.line.problem(words, EventCause::WordsAfterDiscards).help(Fix::EndAfterDiscards));
    }
    Ok(Entry::Discards { taker: reader.names.holder(sentence.subject)? })
}

/// Several questions with commas or `and` between them, or question cards with only spaces.
fn loosely_listed(reader: &Reader, tokens: Tokens) -> Option<Vec<Offer>> {
    let mut offers = Vec::new();
    for item in tokens.split(|token| token.is(",") || token.is("and")).filter(|item| !item.is_empty()) {
        match offer(reader, item) {
            Ok(offer) => offers.push(offer),
            // Groups side by side narrow down, so spaces cannot part them.
            Err(_) if reader.game.rules().turns.question_cards.is_empty() => return None,
            Err(_) => {
                for word in item.chunks(1) {
                    offers.push(offer(reader, word).ok()?);
                }
            }
        }
    }
    Some(offers)
}

fn offer(reader: &Reader, tokens: Tokens) -> Result<Offer, Problem> {
    let game = reader.game;
    let offer = match reader.cards.read(tokens, |cards| game.rules().can_ask_about(cards)) {
        Ok(cards) => Offer::About(cards),
        Err(_) if key_of(tokens).trim_start_matches("a ") == Offer::FREE_CHOICE => Offer::FreeChoice,
        Err(problem) => return Err(problem),
    };
    game.check_offer(offer).map_err(|error| reader.line.problem(tokens, error).help(Fix::CheckOffer))?;
    Ok(offer)
}
