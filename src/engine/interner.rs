//! Numbers keys of a fixed number of words, in the order first seen.
//!
//! Keys lie in one array, which is also the next layer's list of states. Most tables hold a few keys for a moment,
//! and this one is emptied and filled in a fraction of a general map's time.

use super::key::WORD_BYTES;

/// A slot that holds no key's number.
const VACANT: u32 = u32::MAX;
/// The slots to start with for each expected key, which leaves room for half as many keys again.
const SLOTS_PER_EXPECTED_KEY: usize = 3;
/// The size of the smallest table.
const FEWEST_SLOTS: usize = 64;
/// 2^64 over the golden ratio. Multiplying by it spreads nearby keys over the high bits.
const HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// How far the hash turns between words, so that its well-mixed high bits meet the next word's low ones.
const HASH_ROTATION: u32 = 29;

#[derive(Default)]
pub(super) struct Interner {
    /// Every key, end to end, in the order of their numbers.
    keys: Vec<u64>,
    /// Open addressing, at most half full; the length is a power of two.
    slots: Vec<u32>,
    /// How far a hash moves right to become a slot.
    shift: u32,
    len: usize,
}

impl Interner {
    /// Forgets every key, and makes room for about `expected` new ones.
    pub fn reset(&mut self, expected: usize) {
        self.keys.clear();
        self.keys.reserve(FEWEST_SLOTS / 2);
        self.len = 0;
        let slots = (expected * SLOTS_PER_EXPECTED_KEY).next_power_of_two();
        self.clear_slots(slots.max(FEWEST_SLOTS));
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Moves the keys into `keys`, whose buffer is reused. `reset` must come next.
    pub fn swap_keys(&mut self, keys: &mut Vec<u64>) {
        std::mem::swap(&mut self.keys, keys);
    }

    pub fn bytes(&self) -> usize {
        self.keys.len() * WORD_BYTES + self.slots.len() * size_of::<u32>()
    }

    /// The key's number. All keys since `reset` must have the same length.
    ///
    /// # Panics
    ///
    /// If `reset` has never been called.
    #[inline(always)]
    pub fn intern(&mut self, key: &[u64]) -> u32 {
        let mut slot = self.home(key);
        loop {
            let id = self.slots[slot];
            if id == VACANT {
                break;
            }
            if self.is_key(id, key) {
                return id;
            }
            slot = self.slot_after(slot);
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

    /// Whether `id` is the number of `key`.
    #[inline(always)]
    fn is_key(&self, id: u32, key: &[u64]) -> bool {
        let stored = &self.keys[id as usize * key.len()..][..key.len()];
        // On a word or two, this is quicker than the call to `memcmp` that `==` makes.
        stored.iter().zip(key).all(|(a, b)| a == b)
    }

    /// The slot at which the search for `key` starts.
    #[inline(always)]
    fn home(&self, key: &[u64]) -> usize {
        let mut hash = 0_u64;
        for word in key {
            hash = (hash.rotate_left(HASH_ROTATION) ^ word).wrapping_mul(HASH_MULTIPLIER);
        }
        (hash >> self.shift) as usize
    }

    #[inline(always)]
    fn slot_after(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }

    fn clear_slots(&mut self, count: usize) {
        self.slots.clear();
        self.slots.resize(count, VACANT);
        self.shift = u64::BITS - count.trailing_zeros();
    }

    /// Doubles the table, and finds each key a slot in it.
    #[cold]
    fn grow(&mut self, words: usize) {
        self.clear_slots(self.slots.len() * 2);
        for (id, key) in self.keys.chunks_exact(words).enumerate() {
            let mut slot = self.home(key);
            while self.slots[slot] != VACANT {
                slot = self.slot_after(slot);
            }
            self.slots[slot] = id as u32;
        }
    }
}
