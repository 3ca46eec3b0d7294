//! The thresholds of the optimisations that the tests and the benchmark switch on and off.

/// When each optimisation sets in. No setting changes an answer, and the tests try them all.
#[derive(Clone, Debug)]
pub(crate) struct Tuning {
    /// Whether unmentioned cards are counted in closed form.
    pub(super) closed_tail: bool,
    /// The widest beam that the search for a card order may use.
    pub(super) widest_beam: usize,
    /// The fewest roughly estimated states for which that search takes the close model.
    pub(super) close_model_from: f32,
    /// The fewest estimated states for which the hands form two teams.
    pub(super) two_teams_from: f32,
    /// The fewest cells of a layer that are worth a second thread.
    pub(super) thread_from: usize,
    /// Whether a key is one word where that holds it.
    pub(super) narrow_keys: bool,
    /// Whether a pass adds up numbers of 64 bits where those are enough.
    pub(super) narrow_counts: bool,
    /// How many guesses the search for one deal gets before it looks at the size of the graph.
    pub(super) first_guesses: usize,
    /// Whether it then adds up each set's counts across the holders.
    pub(super) adding_up: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            closed_tail: true,
            widest_beam: 1024,
            close_model_from: 30_000.0,
            two_teams_from: 500.0,
            thread_from: 50_000,
            narrow_keys: true,
            narrow_counts: true,
            first_guesses: 100,
            adding_up: true,
        }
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
            "close model" => self.tuning.close_model_from = f32::INFINITY,
            "threads" => self.tuning.thread_from = usize::MAX,
            "narrow keys" => self.tuning.narrow_keys = false,
            "narrow counts" => self.tuning.narrow_counts = false,
            "two teams" => self.tuning.two_teams_from = f32::INFINITY,
            "adding up" => self.tuning.adding_up = false,
            "guessing" => self.tuning.first_guesses = 0,
            _ => return None,
        }
        Some(self)
    }
}
