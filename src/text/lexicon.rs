//! Looks names up however they were typed.

use compact_str::CompactString;

use super::unicode::{composed, decomposed, is_combining_mark};
use super::{key_of, tokenize};

/// How many bytes of a key its [`head`] covers.
const HEAD_BYTES: usize = size_of::<u64>();
/// A misspelt key may have one slip for each this many letters.
const LETTERS_PER_SLIP: usize = 3;
/// A key of this many letters, though short of that, may have one slip too.
const FEWEST_LETTERS_FOR_A_SLIP: usize = 2;
/// The most slips that a key of any length may have.
const MOST_SLIPS: usize = 3;

/// How near a spelling is to the name. A nearer one hides the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    Exact,
    WithoutAccents,
    Plural,
}

/// How a letter with an accent is typed without it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Accents {
    /// `ü` as `u`.
    Dropped,
    /// `ü` as `ue`.
    SpeltOut,
}

/// One spelling of a name.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry<T> {
    key: CompactString,
    nearness: Nearness,
    meaning: T,
}

/// Names and what they mean, under every spelling that is accepted for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lexicon<T> {
    /// Sorted by key, then nearness.
    entries: Vec<Entry<T>>,
    /// The `head` of each key, so that a search compares numbers.
    heads: Vec<u64>,
}

/// The first few bytes, as a number that sorts as they do.
fn head(key: &str) -> u64 {
    let mut head = 0;
    for (byte, place) in key.bytes().zip((0..HEAD_BYTES as u32).rev()) {
        head |= u64::from(byte) << (u8::BITS * place);
    }
    head
}

/// What a key turned out to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookup<T> {
    Nothing,
    One(T),
    /// Two of the things that it could be.
    Either(T, T),
}

impl<T: Copy + PartialEq> Lookup<T> {
    /// Sums up `meanings`, in which one thing may come more than once.
    pub fn among(meanings: impl IntoIterator<Item = T>) -> Self {
        let mut meanings = meanings.into_iter();
        let Some(first) = meanings.next() else { return Self::Nothing };
        match meanings.find(|&other| other != first) {
            Some(other) => Self::Either(first, other),
            None => Self::One(first),
        }
    }

    /// The meaning, if there is just one.
    pub fn one(self) -> Option<T> {
        if let Self::One(meaning) = self { Some(meaning) } else { None }
    }
}

/// Where a key stands in a lexicon, or would.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a, T> {
    /// From there on.
    entries: &'a [Entry<T>],
    key: &'a str,
}

impl<T: Copy> Place<'_, T> {
    /// What has the whole key, perhaps more than once.
    pub fn whole(self) -> impl Iterator<Item = T> {
        let Self { entries, key } = self;
        let is_nearest = move |entry: &&Entry<T>| entry.key == key && entry.nearness == entries[0].nearness;
        entries.iter().take_while(is_nearest).map(|entry| entry.meaning)
    }

    /// Everything whose key opens with it, perhaps more than once.
    pub fn opening(self) -> impl Iterator<Item = T> {
        let matching = self.entries.iter().take_while(move |entry| entry.key.starts_with(self.key));
        matching.map(|entry| entry.meaning)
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
        if let Some(entry) = self.entries_from(&key).first()
            && entry.key == key
            && entry.nearness == Nearness::Exact
        {
            return Err(entry.meaning);
        }
        self.add_key(key, meaning, has_plural);
        Ok(())
    }

    /// Adds a key, which may then mean several things.
    pub fn add_key(&mut self, key: impl Into<CompactString>, meaning: T, has_plural: bool) {
        let key = key.into();
        if !key.is_ascii() {
            for accents in [Accents::Dropped, Accents::SpeltOut] {
                self.add_spelling(
                    without_accents(&key, accents),
                    Nearness::WithoutAccents,
                    meaning,
                    has_plural,
                );
            }
        }
        self.add_spelling(key, Nearness::Exact, meaning, has_plural);
    }

    /// Every regular English plural is accepted, since nothing says which is the right one.
    fn add_spelling(&mut self, key: CompactString, nearness: Nearness, meaning: T, has_plural: bool) {
        if has_plural {
            self.insert(key.clone() + "s", Nearness::Plural, meaning);
            self.insert(key.clone() + "es", Nearness::Plural, meaning);
            if let Some(stem) = key.strip_suffix('y') {
                self.insert(CompactString::new(stem) + "ies", Nearness::Plural, meaning);
            }
        }
        self.insert(key, nearness, meaning);
    }

    fn insert(&mut self, key: CompactString, nearness: Nearness, meaning: T) {
        let at = self.entries.partition_point(|entry| (&entry.key, entry.nearness) <= (&key, nearness));
        self.heads.insert(at, head(&key));
        self.entries.insert(at, Entry { key, nearness, meaning });
    }

    /// The entries from the first whose key does not sort before `key`.
    fn entries_from(&self, key: &str) -> &[Entry<T>] {
        let wanted = head(key);
        let first_by_head = self.heads.partition_point(|&head| head < wanted);
        let entries = &self.entries[first_by_head..];
        if key.len() <= HEAD_BYTES {
            return entries;
        }
        let with_head = self.heads[first_by_head..].partition_point(|&head| head == wanted);
        let first = entries[..with_head].partition_point(|entry| entry.key.as_str() < key);
        &entries[first..]
    }

    /// Looks `key` up once, for several questions.
    pub fn place_of<'a>(&'a self, key: &'a str) -> Place<'a, T> {
        Place { entries: self.entries_from(key), key }
    }

    /// What has this whole key.
    pub fn get(&self, key: &str) -> Lookup<T> {
        Lookup::among(self.all(key))
    }

    /// The same in full, perhaps with one thing more than once.
    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = T> {
        self.place_of(key).whole()
    }

    /// What has this name.
    pub fn find(&self, name: &str) -> Option<T> {
        self.get(&key_of(&tokenize(name))).one()
    }

    /// Everything whose key starts with `key`, perhaps more than once.
    pub fn starting_with<'a>(&'a self, key: &'a str) -> impl Iterator<Item = T> {
        self.place_of(key).opening()
    }

    /// What a misspelt key most likely means.
    pub fn nearest(&self, key: &str) -> Option<T> {
        nearest(key, self.entries.iter().map(|entry| (entry.key.as_str(), entry.meaning)))
    }
}

/// The candidate whose key is fewest slips from `key`, if any is close. The first wins a tie.
pub(crate) fn nearest<'a, T>(key: &str, candidates: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    let length = key.chars().count();
    let allowed = allowed_slips(length);
    let mut best = None;
    let mut fewest_slips = allowed + 1;
    for (other, meaning) in candidates {
        // Each letter of difference in length is a slip, and counting letters is far quicker.
        if other.chars().count().abs_diff(length) > allowed {
            continue;
        }
        let slips = strsim::osa_distance(key, other);
        if slips < fewest_slips {
            best = Some(meaning);
            fewest_slips = slips;
        }
    }
    best
}

fn allowed_slips(letters: usize) -> usize {
    if letters < FEWEST_LETTERS_FOR_A_SLIP {
        return 0;
    }
    (letters / LETTERS_PER_SLIP).clamp(1, MOST_SLIPS)
}

/// Whether `key` is the word `name`, with its accents, without them, or with them spelt out. This runs for
/// many words of a log, so it allocates nothing and stops at the first difference.
pub(crate) fn is_spelling_of(key: &str, name: &str) -> bool {
    if name.is_ascii() {
        return name.eq_ignore_ascii_case(key);
    }
    let lower = || name.chars().flat_map(char::to_lowercase);
    let is_plain = |accents| lower().flat_map(|c| plain_letters(c, accents)).eq(decomposed(key.chars()));
    lower().eq(key.chars()) || is_plain(Accents::Dropped) || is_plain(Accents::SpeltOut)
}

fn without_accents(key: &str, accents: Accents) -> CompactString {
    composed(key.chars().flat_map(|c| plain_letters(c, accents))).collect()
}

/// The letters that are typed for `c`. Most are `c` decomposed, with its combining marks left out.
fn plain_letters(c: char, accents: Accents) -> impl Iterator<Item = char> {
    let replacement = replacement(c, accents);
    // Just one of the two halves below has any letters. Chaining them gives both cases one type.
    let ordinary = if replacement.is_some() { None } else { Some(c) };
    let base_letters = decomposed(ordinary.into_iter()).filter(|&part| !is_combining_mark(part));
    replacement.unwrap_or_default().chars().chain(base_letters)
}

/// What is typed for a letter that decomposing does not make plain.
fn replacement(c: char, accents: Accents) -> Option<&'static str> {
    let spelt_out = accents == Accents::SpeltOut;
    let letters = match c {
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
        _ => return None,
    };
    Some(letters)
}
