//! Finds the cards that somebody gives as their answer, in free text.
//!
//! The answer is what follows the last "Answer:". With no such mark it is the whole reply, if that names just an
//! envelope, or else the last sentence that speaks of the solution. Cards that a sentence denies, or gives as its
//! reason, are left out.

use crate::text::Lexicon;
use crate::{Card, CardSet, Game};

/// Words of a sentence that speaks of the solution.
const CUES: [&str; 8] =
    ["envelope", "hidden", "missing", "answer", "solution", "accuse", "culprit", "conclusion"];
/// `t` is what is left of "isn't".
const DENIALS: [&str; 6] = ["not", "t", "cannot", "neither", "nor", "never"];
const REASONS: [&str; 2] = ["because", "since"];
const JOINTS: [&str; 4] = ["but", "so", "therefore", "thus"];
/// Small words that can follow a card in a list.
const AFTER_A_CARD: [&str; 4] = ["and", "or", "is", "are"];
/// No name has more.
const MOST_WORDS_IN_A_NAME: usize = 12;

/// The cards of the answer in `reply`. They need not be a whole envelope.
pub(crate) fn named_in(game: &Game, reply: &str) -> CardSet {
    let reader = Reader::new(game);
    let whole = |text: &str| Some(reader.cards_in(text)).filter(|&cards| reader.is_envelope(cards));
    let any = |text: &str| Some(reader.cards_in(text)).filter(|cards| !cards.is_empty());
    let is_cued = |sentence: &&str| words(sentence).any(|word| is_any(word, &CUES));
    let by_mark = |rest: &str| {
        let starts = [sentences(rest).first().copied(), rest.lines().next(), rest.split("\n\n").next()];
        let starts = || starts.into_iter().flatten();
        starts().find_map(whole).or_else(|| starts().find_map(any))
    };
    let sentences = sentences(reply);
    after_marks(reply)
        .find_map(by_mark)
        .or_else(|| whole(reply))
        .or_else(|| sentences.iter().copied().rev().filter(is_cued).find_map(any))
        .or_else(|| sentences.iter().copied().rev().find_map(any))
        .unwrap_or_default()
}

/// What follows each "Answer:", "answer is" or `<answer>`, from the last to the first.
fn after_marks(reply: &str) -> impl Iterator<Item = &str> {
    const MARK: &str = "answer";
    /// Each costs a look at the rest of the reply.
    const MOST_MARKS: usize = 10;
    let lower = reply.to_ascii_lowercase();
    let ends: Vec<usize> = lower.rmatch_indices(MARK).map(|(at, _)| at + MARK.len()).collect();
    let after = ends.into_iter().filter_map(|end| {
        let rest = reply[end..].trim_start_matches([' ', '*', '_', '"']);
        let rest =
            rest.strip_prefix([':', '：', '=', '>', '\n', '\r']).or_else(|| rest.strip_prefix("is"))?;
        Some(rest.trim_start_matches(|c: char| !c.is_alphanumeric()))
    });
    after.take(MOST_MARKS)
}

/// A title such as "Mr." ends no sentence, and nor does one end where the next offers another choice.
fn sentences(text: &str) -> Vec<&str> {
    const TITLES: [&str; 9] = ["mr", "mrs", "ms", "dr", "col", "prof", "rev", "sgt", "mme"];
    let mut sentences = Vec::new();
    let mut start = 0;
    for (at, end) in text.match_indices(['.', '!', '?', '\n']) {
        let last_word = text[start..at].rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let next_word = words(&text[at..]).next().unwrap_or_default();
        let is_title = end == "." && is_any(last_word, &TITLES);
        if !is_title && !is_any(next_word, &["or", "alternatively"]) {
            sentences.push(&text[start..at]);
            start = at + 1;
        }
    }
    sentences.push(&text[start..]);
    sentences
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_any(word: &str, wanted: &[&str]) -> bool {
    wanted.iter().any(|wanted| word.eq_ignore_ascii_case(wanted))
}

/// The clauses of `sentence`, as words, but for denials and reasons.
fn assertions(sentence: &str) -> Vec<Vec<&str>> {
    let mut clauses: Vec<Vec<&str>> = Vec::new();
    for part in sentence.split([',', ';', ':', '(', ')']) {
        let part: Vec<&str> = words(part).collect();
        let goes_on = |_: &&str, next: &&str| !is_any(next, &JOINTS) && !is_any(next, &REASONS);
        clauses.extend(part.chunk_by(goes_on).map(<[&str]>::to_vec));
    }
    let is_reason = |clause: &Vec<&str>| is_any(clause[0], &REASONS);
    // A reason that comes last runs to the end of the sentence, commas and all.
    if let Some(place) = clauses.iter().skip(1).position(is_reason) {
        clauses.truncate(place + 1);
    }
    let denies = |word: &&str| is_any(word, &DENIALS) && *word != "T";
    clauses.retain(|clause| !is_reason(clause) && !clause.iter().any(denies));
    clauses
}

struct Reader<'a> {
    game: &'a Game,
    /// By their words alone, with no punctuation.
    names: Lexicon<Card>,
}

impl<'a> Reader<'a> {
    fn new(game: &'a Game) -> Self {
        let mut names = Lexicon::default();
        for card in game.deck().cards() {
            for name in game.deck().all_names(card) {
                names.add_key(words(name).collect::<Vec<_>>().join(" ").to_lowercase(), card, false);
            }
        }
        Self { game, names }
    }

    fn is_envelope(&self, cards: CardSet) -> bool {
        self.game.check_envelope(cards).is_ok()
    }

    /// A plain list is read as a log would read it, with short names and letters run together.
    fn cards_in(&self, text: &str) -> CardSet {
        let bare = text.trim_matches(|c: char| c.is_whitespace() || "*_`\".!".contains(c));
        if let Ok(listed) = self.game.deck().parse_cards(bare)
            && self.is_envelope(listed)
        {
            return listed;
        }
        let mut sure = CardSet::EMPTY;
        let mut doubtful = CardSet::EMPTY;
        for clause in sentences(text).into_iter().flat_map(assertions) {
            let mut rest = clause.as_slice();
            while let [first, after @ ..] = rest {
                let Some((card, length)) = self.opening_card(rest) else {
                    rest = after;
                    continue;
                };
                rest = &rest[length..];
                *(if is_plain_english(first, after.first().copied()) { &mut doubtful } else { &mut sure }) |=
                    card;
            }
        }
        if !self.is_envelope(sure) && self.is_envelope(sure | doubtful) { sure | doubtful } else { sure }
    }

    /// The card with the longest name that `words` open with, and how many words that is.
    fn opening_card(&self, words: &[&str]) -> Option<(Card, usize)> {
        let mut longest = None;
        for length in 1..=words.len().min(MOST_WORDS_IN_A_NAME) {
            let key = words[..length].join(" ").to_lowercase();
            if self.names.starting_with(&key).next().is_none() {
                break;
            }
            longest = self.names.get(&key).one().map(|card| (card, length)).or(longest);
        }
        longest
    }
}

/// Whether a word that is the name of a card may well be meant as itself, as in "I think" or "it's".
fn is_plain_english(word: &str, next: Option<&str>) -> bool {
    let is_small_letter = word.chars().count() == 1 && word.starts_with(char::is_lowercase);
    let opens_a_phrase =
        next.is_some_and(|next| next.starts_with(char::is_lowercase) && !is_any(next, &AFTER_A_CARD));
    is_small_letter || (matches!(word, "A" | "I") && opens_a_phrase)
}
