//! Looks names up however they were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{key_of, tokenize};

/// How near a spelling is to the name. A nearer one hides the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    Exact,
    WithoutAccents,
    Plural,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lexicon<T> {
    /// Sorted by key, then nearness.
    entries: Vec<(String, Nearness, T)>,
    /// The `head` of each key, so that a search compares numbers.
    heads: Vec<u64>,
}

/// The first eight bytes, as a number that sorts as they do.
fn head(key: &str) -> u64 {
    key.bytes().zip((0..8).rev()).fold(0, |head, (byte, place)| head | u64::from(byte) << (8 * place))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookup<T> {
    Nothing,
    One(T),
    /// Two of the things that it could be.
    Either(T, T),
}

impl<T: Copy + PartialEq> Lookup<T> {
    pub fn among(meanings: impl IntoIterator<Item = T>) -> Self {
        let mut meanings = meanings.into_iter();
        let Some(first) = meanings.next() else { return Self::Nothing };
        meanings.find(|&other| other != first).map_or(Self::One(first), |other| Self::Either(first, other))
    }

    pub fn one(self) -> Option<T> {
        if let Self::One(meaning) = self { Some(meaning) } else { None }
    }
}

impl<T> Default for Lexicon<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), heads: Vec::new() }
    }
}

impl<T: Copy + PartialEq> Lexicon<T> {
    /// Adds a name, or returns what it means already.
    pub fn add(&mut self, name: &str, meaning: T, has_plural: bool) -> Result<(), T> {
        let key = key_of(&tokenize(name));
        if let Some(&(_, _, taken)) =
            self.entries_from(&key).first().filter(|e| e.0 == key && e.1 == Nearness::Exact)
        {
            return Err(taken);
        }
        let mut spellings = vec![(key.clone(), Nearness::Exact)];
        if !key.is_ascii() {
            spellings.extend(
                [false, true].map(|spelt_out| (without_accents(&key, spelt_out), Nearness::WithoutAccents)),
            );
        }
        for (key, nearness) in spellings {
            if has_plural {
                let ies = key.strip_suffix('y').map(|stem| format!("{stem}ies"));
                let plurals = [format!("{key}s"), format!("{key}es")].into_iter().chain(ies);
                plurals.for_each(|plural| self.insert(plural, Nearness::Plural, meaning));
            }
            self.insert(key, nearness, meaning);
        }
        Ok(())
    }

    fn insert(&mut self, key: String, nearness: Nearness, meaning: T) {
        let at = self.entries.partition_point(|entry| (&entry.0, entry.1) <= (&key, nearness));
        self.heads.insert(at, head(&key));
        self.entries.insert(at, (key, nearness, meaning));
    }

    fn entries_from(&self, key: &str) -> &[(String, Nearness, T)] {
        let wanted = head(key);
        let entries = &self.entries[self.heads.partition_point(|&head| head < wanted)..];
        if key.len() <= 8 {
            entries
        } else {
            &entries[entries.partition_point(|entry| entry.0.as_str() < key)..]
        }
    }

    /// What has this whole key.
    pub fn get(&self, key: &str) -> Lookup<T> {
        let entries = self.entries_from(key);
        let nearest = entries.iter().take_while(|entry| entry.0 == key && entry.1 == entries[0].1);
        Lookup::among(nearest.map(|entry| entry.2))
    }

    /// What has this name.
    pub fn find(&self, name: &str) -> Option<T> {
        self.get(&key_of(&tokenize(name))).one()
    }

    /// Everything whose key starts with `key`, perhaps more than once.
    pub fn starting_with(&self, key: &str) -> impl Iterator<Item = T> {
        self.entries_from(key).iter().take_while(move |entry| entry.0.starts_with(key)).map(|entry| entry.2)
    }

    /// What a misspelt key most likely means.
    pub fn nearest(&self, key: &str) -> Option<T> {
        nearest(key, self.entries.iter().map(|entry| (entry.0.as_str(), entry.2)))
    }
}

/// The candidate whose key is fewest slips from `key`, if any is close.
pub(crate) fn nearest<'a, T>(key: &str, candidates: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    let length = key.chars().count();
    let allowed = (length / 3 + usize::from(length == 2)).min(3);
    let close = candidates.into_iter().filter(|(other, _)| other.chars().count().abs_diff(length) <= allowed);
    let scored = close.map(|(other, meaning)| (strsim::osa_distance(key, other), meaning));
    scored.filter(|&(slips, _)| slips <= allowed).min_by_key(|&(slips, _)| slips).map(|(_, meaning)| meaning)
}

/// Whether `key` is the word `name`, with its accents, without them, or with them spelt out. This runs for
/// many words of a log, so it allocates nothing and stops at the first difference.
pub(crate) fn is_spelling_of(key: &str, name: &str) -> bool {
    if name.is_ascii() {
        return name.eq_ignore_ascii_case(key);
    }
    let lower = || name.chars().flat_map(char::to_lowercase);
    let is_plain = |spelt_out| lower().flat_map(|c| plain_letters(c, spelt_out)).eq(key.nfd());
    lower().eq(key.chars()) || is_plain(false) || is_plain(true)
}

fn without_accents(key: &str, spelt_out: bool) -> String {
    key.chars().flat_map(|c| plain_letters(c, spelt_out)).nfc().collect()
}

fn plain_letters(c: char, spelt_out: bool) -> impl Iterator<Item = char> {
    let special = match c {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ä' if spelt_out => "ae",
        'ö' | 'ø' if spelt_out => "oe",
        'ü' if spelt_out => "ue",
        'å' if spelt_out => "aa",
        'ø' => "o",
        'ł' => "l",
        'đ' => "d",
        'ı' => "i",
        _ => "",
    };
    let parts = special.is_empty().then_some(c).into_iter().nfd();
    special.chars().chain(parts.filter(|&part| !is_combining_mark(part)))
}
