//! Every weight and threshold of the search for a wrong entry.

/// How the chance of one kind of slip is split over the ways to make it.
pub(super) mod share {
    // The wrong player, in a suggestion.
    pub const OTHER_SHOWER: f64 = 0.75;
    pub const NO_SHOWER: f64 = 0.05;
    pub const OTHER_SUGGESTER: f64 = 0.2;

    // The wrong player, in a counted question.
    pub const OTHER_ANSWERER: f64 = 0.9;
    pub const ROLES_SWAPPED: f64 = 0.1;

    // A wrong card, in a suggestion.
    pub const OTHER_CARD_SHOWN: f64 = 0.25;
    pub const OTHER_CARD_SUGGESTED: f64 = 0.75;

    // A wrong count.
    pub const COUNT_OFF_BY_ONE: f64 = 0.9;
    pub const COUNT_FURTHER_OFF: f64 = 0.1;
    /// Right for wrong in an accusation, against a wrong count.
    pub const OTHER_VERDICT: f64 = 0.2;

    /// How much rarer a question is that the rules do not list.
    pub const UNLISTED_QUESTION: f64 = 0.01;
    /// How much likelier it is that an answer belongs to the question beside it than that one player asked twice.
    pub const STRAY_ANSWER: f64 = 100.0;
    /// How much less often a header line is wrong than an event.
    pub const HEADER: f64 = 0.2;
    /// For an entry that no one slip accounts for.
    pub const SEVERAL_SLIPS: f64 = 1e-3;
}

/// The deals drawn to weigh the repairs of one event.
pub(super) const SAMPLES: usize = 400;
pub(super) const SAMPLE_SEED: u64 = 0;
/// A repair that fits some deal and no sample counts as this much of one.
pub(super) const UNSAMPLED: f64 = 0.2;
/// The most changes of one kind to the header that are counted.
pub(super) const MOST_HEADER_COUNTS: usize = 12;

/// The repairs that are listed besides the best of each suspect, and their least weight beside the first's.
pub(super) const MOST_REPAIRS: usize = 10;
pub(super) const LEAST_WEIGHT: f64 = 1e-3;
/// Past this many pairs of events to blame, no mark is called safe.
pub(super) const MOST_PAIRS: usize = 50;
