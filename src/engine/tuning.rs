//! The thresholds of the optimisations that the tests and the benchmark switch on and off.

/// When each optimisation sets in. No setting changes an answer, and the tests try them all.
#[derive(Clone, Debug)]
pub(crate) struct Tuning {
    /// Whether unmentioned cards are counted in closed form.
    pub(super) closed_tail: bool,
    /// The widest beam that the search for a card order may use.
    pub(super) widest_beam: usize,
    /// The fewest states of a layer that are worth a second thread.
    pub(super) thread_from: usize,
    /// The fewest 64-bit words in a state's key.
    pub(super) key_words: usize,
    /// How many guesses the search for one deal gets before it looks at the size of the graph.
    pub(super) first_guesses: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { closed_tail: true, widest_beam: 1024, thread_from: 8192, key_words: 1, first_guesses: 100 }
    }
}

#[cfg(feature = "bench")]
impl crate::Budget {
    /// Switches one optimisation off, so that the benchmark can measure its gain. Not a stable interface.
    #[doc(hidden)]
    pub fn without(mut self, optimisation: &str) -> Option<Self> {
        match optimisation {
            "closed tail" => self.tuning.closed_tail = false,
            "beam search" => self.tuning.widest_beam = 1,
            "threads" => self.tuning.thread_from = usize::MAX,
            "narrow keys" => self.tuning.key_words = 2,
            "guessing" => self.tuning.first_guesses = 0,
            _ => return None,
        }
        Some(self)
    }
}
