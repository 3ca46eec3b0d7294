//! Every weight and threshold of the search for a wrong entry, and of the review.

/// How the chance of one kind of slip is split over the ways to make it.
pub(super) mod share {
    // The wrong player, in a suggestion.
    pub const OTHER_SHOWER: f64 = 0.75;
    pub const NO_SHOWER: f64 = 0.05;
    /// A card was shown, and the record says that none was.
    pub const MISSED_SHOW: f64 = 0.25;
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
    pub const OTHER_OUTCOME: f64 = 0.2;

    /// How much rarer a question is that the rules do not list.
    pub const UNLISTED_QUESTION: f64 = 0.01;
    /// The same for one that was not on offer, and for a player who asks out of turn.
    pub const NOT_ON_OFFER: f64 = 0.02;
    pub const OUT_OF_TURN: f64 = 0.02;
    /// How much likelier it is that an answer belongs to the question beside it than that one player asked twice.
    pub const STRAY_ANSWER: f64 = 100.0;
    /// How much less often a slip is in what somebody saw, or said, themselves.
    pub const OWN_EYES: f64 = 0.3;
    /// How much rarer it is to leave out a card that one saw, and to name one that one did not.
    pub const SEEN_AND_UNNAMED: f64 = 0.3;
    pub const NAMED_AND_UNSEEN: f64 = 0.05;
    /// For an entry that no one slip accounts for.
    pub const SEVERAL_SLIPS: f64 = 1e-3;

    // The set-up, beside one kind of slip in one entry.
    pub const DEALT_CARD: f64 = 1.0;
    pub const HAND_SIZES: f64 = 2.0;
    pub const SEAT_ORDER: f64 = 2.0;

    // A wrong seat order.
    pub const TWO_SEATS_SWAPPED: f64 = 0.5;
    pub const OTHER_WAY_ROUND: f64 = 0.25;
    pub const ANY_ORDER: f64 = 0.25;
    /// How often the hand sizes are wrong with it.
    pub const SIZES_BY_SEAT: f64 = 0.5;
}

pub(super) mod turn_order {
    /// A table is trusted to keep its order as if it had already done so for this many turns.
    pub const ORDERLY_TURNS: usize = 3;
    /// The order of the askers makes no reading likelier than this, so that weights stay finite.
    pub const MOST_SUPPORT: f64 = 1e12;
}

/// At a larger table, only swaps, the other way round and the askers' own order are tried.
pub(super) const MOST_PLAYERS_IN_ANY_ORDER: usize = 7;

/// The deals drawn to weigh the repairs of one event.
pub(super) const SAMPLES: usize = 400;
pub(super) const SAMPLE_SEED: u64 = 0;
/// A repair that fits some deal and no sample counts as this much of one.
pub(super) const UNSAMPLED: f64 = 0.2;
/// The most changes to the header whose deals are counted. The less likely ones get by on single steps.
pub(super) const MOST_HEADER_COUNTS: usize = 60;

/// The repairs that are listed besides the best of each suspect, and their least weight beside the first's.
pub(super) const MOST_REPAIRS: usize = 10;
pub(super) const LEAST_WEIGHT: f64 = 1e-3;
/// The most that are listed for one part of the header.
pub(super) const MOST_OF_A_HEADER_PART: usize = 3;
/// Past this many pairs of events to blame, the safe marks do not allow for pairs.
pub(super) const MOST_PAIRS: usize = 50;

/// How the time for a report is usually shared out, to show its progress by.
pub(super) mod stage {
    use std::ops::Range;

    pub const CONFLICT: Range<f64> = 0.0..0.1;
    pub const ARGUMENT: Range<f64> = 0.1..0.5;
    pub const REPAIRS: Range<f64> = 0.5..1.0;
}

/// The doubt about a record that some deal fits.
pub(super) mod doubt {
    /// One entry in 50 holds a slip, of one of three kinds.
    pub const CHANCE_OF_ONE_KIND: f64 = 1.0 / 50.0 / 3.0;
    /// Another seating that is less likely than this adds nothing.
    pub const LEAST_CHANCE_OF_A_TABLE: f64 = 0.01;
    pub const MOST_TO_CHECK: usize = 5;

    /// What weighing all the slips may take.
    #[derive(Clone, Copy)]
    pub struct Effort {
        /// In bytes of graph.
        pub work: usize,
        /// The most deals that are drawn for each entry.
        pub samples: usize,
        /// The deals drawn from those that fit. A few of them explain the play far better than the rest, and
        /// to miss those would blame the record.
        pub fitting_samples: usize,
    }

    /// An accusation with this chance may soon be made, and gets the full effort.
    pub const CLOSE: f64 = 0.2;
    pub const FULL_EFFORT: Effort = Effort { work: 64 << 20, samples: 200, fitting_samples: 2000 };
    pub const LIGHT_EFFORT: Effort = Effort { work: 1 << 20, samples: 40, fitting_samples: 300 };
    /// No more are drawn for an entry once this many are deals that its slip would hide.
    pub const ENOUGH_HIDDEN_DEALS: usize = 40;
    /// Even a count that finds nothing takes time.
    pub const LEAST_WORK_OF_A_COUNT: usize = 16 << 10;
}

/// The cards that a player saw and the record lacks.
pub(super) mod review {
    /// What counting the deals of the whole record may take, in bytes of graph.
    pub const MOST_WORK: usize = 64 << 20;
    /// The choices of such a card that are tried for one moment.
    pub const MOST_CHOICES: usize = 2000;
}

/// Weighing repairs by the way that people asked.
pub(super) mod behaviour {
    pub const FINALISTS: usize = 48;
    /// The deals drawn for each.
    pub const SAMPLES: usize = 200;
    /// What counting one's deals may take, in bytes of graph.
    pub const MOST_WORK: usize = 2 << 20;
}
