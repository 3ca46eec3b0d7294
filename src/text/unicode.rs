//! Letters and their accents, together or apart.

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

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
