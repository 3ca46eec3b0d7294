//! Letters and their accents, together or apart, and marks that cannot be seen.

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

use super::is_unprintable;

/// Unicode's NFC.
pub(super) fn composed(chars: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    ComposingNormalizer::new_nfc().normalize_iter(chars)
}

/// Unicode's NFD.
pub(super) fn decomposed(chars: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    DecomposingNormalizer::new_nfd().normalize_iter(chars)
}

pub(super) fn is_combining_mark(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    GeneralCategoryGroup::Mark.contains(category)
}

/// A direction mark, a soft hyphen or the like, which a keyboard or a paste adds unseen.
pub(crate) fn is_invisible(c: char) -> bool {
    // The unprintable ones are refused, so they have to stay in sight. A filler letter can be a whole name.
    let is_ignorable = !c.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c);
    is_ignorable && !is_unprintable(c) && !c.is_alphabetic()
}
