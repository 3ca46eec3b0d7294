//! Packs several small numbers into a key of 64-bit words.

/// The bytes in one word of a key.
pub(super) const WORD_BYTES: usize = size_of::<u64>();

/// Where a small number sits in a key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Field {
    pub word: usize,
    pub shift: u32,
    mask: u64,
}

impl Field {
    /// The same field, in a form from which the compiler sees that it lies in a key of `WORDS` words.
    #[inline(always)]
    pub fn within<const WORDS: usize>(self) -> Self {
        Self { word: self.word % WORDS, ..self }
    }

    /// # Panics
    ///
    /// If `key` has fewer words than the field's layout.
    #[inline(always)]
    pub fn get(self, key: &[u64]) -> usize {
        ((key[self.word] >> self.shift) & self.mask) as usize
    }

    /// Turns over these `bits` of the field.
    ///
    /// # Panics
    ///
    /// If `key` has fewer words than the field's layout.
    #[inline(always)]
    pub fn flip(self, key: &mut [u64], bits: u32) {
        key[self.word] ^= u64::from(bits) << self.shift;
    }

    /// `value` must fit the field.
    ///
    /// # Panics
    ///
    /// If `key` has fewer words than the field's layout.
    pub fn set(self, key: &mut [u64], value: u32) {
        let other_fields = key[self.word] & !(self.mask << self.shift);
        key[self.word] = other_fields | (u64::from(value) << self.shift);
    }
}

/// Hands out fields that never straddle two words.
#[derive(Default)]
pub(super) struct Layout {
    last_word: usize,
    /// The bits of the last word that are taken.
    used: u32,
}

impl Layout {
    /// A field for the numbers up to `most`.
    pub fn field(&mut self, most: u32) -> Field {
        let bits = u32::BITS - most.leading_zeros();
        if self.used + bits > u64::BITS {
            self.last_word += 1;
            self.used = 0;
        }
        // A field of no bits may follow a full word, where a shift by 64 would overflow.
        let shift = self.used % u64::BITS;
        let field = Field { word: self.last_word, shift, mask: (1 << bits) - 1 };
        self.used += bits;
        field
    }

    /// How many words a key needs for the fields so far.
    pub fn words(&self) -> usize {
        self.last_word + 1
    }
}
