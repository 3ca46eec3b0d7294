//! Numbers keys of a fixed number of words, in the order first seen.
//!
//! The engine spends most of its time here. Keys lie in one array, which is also the next layer's list of
//! states, and a slot is four bytes, so far more of the table stays in cache than with a general map.

const VACANT: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Interner {
    keys: Vec<u64>,
    /// Open addressing, at most half full; the length is a power of two.
    slots: Vec<u32>,
    shift: u32,
    len: usize,
}

impl Interner {
    /// Forgets every key, and makes room for about `expected` new ones.
    pub fn reset(&mut self, expected: usize) {
        self.keys.clear();
        self.len = 0;
        self.clear_slots((expected * 3).next_power_of_two().max(8));
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Moves the keys into `keys`, whose buffer is reused. `reset` must come next.
    pub fn swap_keys(&mut self, keys: &mut Vec<u64>) {
        std::mem::swap(&mut self.keys, keys);
    }

    pub fn bytes(&self) -> usize {
        self.keys.len() * 8 + self.slots.len() * 4
    }

    /// The key's number. All keys since `reset` must have the same length.
    #[inline(always)]
    pub fn intern(&mut self, key: &[u64]) -> u32 {
        let mut slot = self.home(key);
        loop {
            let id = self.slots[slot];
            if id == VACANT {
                break;
            }
            if self.keys[id as usize * key.len()..][..key.len()].iter().zip(key).all(|(a, b)| a == b) {
                return id;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        let id = self.len as u32;
        self.slots[slot] = id;
        self.keys.extend_from_slice(key);
        self.len += 1;
        if self.len * 2 > self.slots.len() {
            self.grow(key.len());
        }
        id
    }

    #[inline(always)]
    fn home(&self, key: &[u64]) -> usize {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (key.iter().fold(0, mix) >> self.shift) as usize
    }

    fn clear_slots(&mut self, count: usize) {
        self.slots.clear();
        self.slots.resize(count, VACANT);
        self.shift = 64 - count.trailing_zeros();
    }

    #[cold]
    fn grow(&mut self, words: usize) {
        self.clear_slots(self.slots.len() * 2);
        for (id, key) in self.keys.chunks_exact(words).enumerate() {
            let mut slot = self.home(key);
            while self.slots[slot] != VACANT {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = id as u32;
        }
    }
}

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

    #[inline(always)]
    pub fn get(self, key: &[u64]) -> usize {
        (key[self.word] >> self.shift & self.mask) as usize
    }

    pub fn set(self, key: &mut [u64], value: u32) {
        key[self.word] = key[self.word] & !(self.mask << self.shift) | u64::from(value) << self.shift;
    }
}

/// Hands out fields that never straddle two words.
#[derive(Default)]
pub(super) struct Layout {
    last_word: usize,
    used: u32,
}

impl Layout {
    /// A field for the numbers up to `most`.
    pub fn field(&mut self, most: u32) -> Field {
        let bits = u32::BITS - most.leading_zeros();
        if self.used + bits > 64 {
            (self.last_word, self.used) = (self.last_word + 1, 0);
        }
        let field = Field { word: self.last_word, shift: self.used % 64, mask: (1 << bits) - 1 };
        self.used += bits;
        field
    }

    pub fn words(&self) -> usize {
        self.last_word + 1
    }
}
