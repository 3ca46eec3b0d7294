//! Every weight, threshold and seed of the adviser. Effort is bounded by these, never by the clock, so the
//! same game always gets the same advice.

/// Each part that samples has its own stream, so that asking for one never changes another.
pub(super) mod seed {
    pub const BELIEF: u64 = 0;
    pub const WORTH: u64 = 1;
    pub const RIVALS: u64 = 2;
    pub const GAMBLE: u64 = 3;
    pub const CONFIRMING: u64 = 4;
    pub const RACE: u64 = 5;
    pub const GIVEAWAY: u64 = 6;
}

/// How many deals are drawn, or weighed, between two reports to the budget.
pub(super) const DEALS_PER_REPORT: usize = 256;

pub(super) mod belief {
    pub const EVEN_SAMPLES: usize = 2500;
    pub const EVEN_SAMPLES_IN_A_BLEND: usize = 600;
    /// Where few deals fit, more draws than this for each add nothing.
    pub const MOST_DRAWS_PER_DEAL: u128 = 100;
}

/// Drawing deals by how people play. How they play is in `habits`.
pub(super) mod inference {
    pub const ROUNDS_OF_DRAWS: [usize; 3] = [400, 600, 1500];
    /// How often a card is first drawn into the hand of a player who named it, beside any other hand.
    pub const FIRST_LEANING: f64 = 0.35;
    /// A round moves each leaning by this power of what it found, since they all move at once.
    pub const STRIDE: f64 = 0.7;
    /// Made-up draws for each place, which keep a round from leaning on a few lucky deals.
    pub const CAUTION: f64 = 2.0;
    pub const MOST_LEANING: f64 = 100.0;
    /// The largest graph whose draws lean, in bytes.
    pub const MOST_WORK: usize = 8 << 20;
    /// Weights are kept within this factor of 1, so that their sum stays finite and above 0.
    pub const WEIGHT_RANGE: f64 = 1e290;
    /// Counted questions are read with so many draws, once few enough envelopes are left for those to cover.
    pub const DRAWS_FOR_CHOICES: usize = 1500;
    pub const MOST_ENVELOPES_FOR_CHOICES: usize = 150;
}

/// The odds by how people play.
pub(super) mod likely {
    /// The exact odds have a share in them. They count for so many draws,
    pub const DRAWS_OF_EXACT_ODDS: f64 = 3.0;
    /// and at least for this much, since some players are unlike any that the model knows.
    pub const LEAST_SHARE_OF_EXACT_ODDS: f64 = 0.02;
    /// They count for this much more where nobody keeps full notes, since such players have less method.
    pub const SHARE_AT_A_CASUAL_TABLE: f64 = 0.3;
    /// How far a card's chance has to move to be worth a remark.
    pub const LEAST_TELLING_SHIFT: f64 = 0.08;
}

pub(super) mod route {
    pub const TURNS: u32 = 3;
    /// What a turn is worth beside the one before. The game may end first, or a rival may move the pawn.
    pub const LATER_TURN: f64 = 0.5;
    /// For each bit of doubt about whether a room is hidden. Any room serves to ask about the other cards,
    /// so the rooms are what is left unsolved.
    pub const ROOM_BITS: f64 = 0.8;
    /// What a room is worth the second time.
    pub const SECOND_VISIT: f64 = 0.6;
}

pub(super) mod summons {
    /// In bits: keeping a rival who is about to win from the hidden room.
    pub const WORTH: f64 = 0.5;
    /// The chance that a pawn somewhere in a corridor gets into one given room.
    pub const REACH_OF_A_LOST_PAWN: f64 = 0.25;
}

/// What a question scores, beside one point for each bit about the envelope.
pub(super) mod aims {
    /// For each bit about the rest of the deal, which makes later answers tell more. It counts as often as
    /// the best guess after the answer is wrong.
    pub const SIDE_BITS: f64 = 0.36;
    /// For the chance of naming the envelope straight after the answer.
    pub const FINISHING: f64 = 2.5;
    /// The same two for a counted question, whose answer the rivals hear too.
    pub const SIDE_BITS_OF_A_COUNT: f64 = 0.03;
    pub const FINISHING_BY_A_COUNT: f64 = 1.0;
    /// Finishing, for a last question, where bits only break ties.
    pub const FINISHING_LAST: f64 = 100.0;
}

/// Ranking suggestions.
pub(super) mod suggestions {
    /// Questions times deals in the first round, and the deals for one question.
    pub const FIRST_ROUND_WORK: usize = 400_000;
    pub const FEWEST_DEALS: usize = 8;
    pub const MOST_DEALS: usize = 300;
    pub const FINALISTS: usize = 24;
    pub const FINALISTS_OF_A_ROOM: usize = 3;
    pub const FINAL_DEALS: usize = 2500;
    /// Answers are tallied in this many slots. Only a huge table has answers enough to share one.
    pub const SLOTS: usize = 4093;
    /// Once a way of showing is less likely than this, everyone after shows their first card.
    pub const RAREST_BRANCH: f64 = 1e-3;
}

/// Ranking questions whose answers are counts.
pub(super) mod counted {
    /// Questions times deals in the first round, and the fewest deals for one question.
    pub const FIRST_ROUND_WORK: usize = 2_000_000;
    pub const FEWEST_DEALS: usize = 50;
    pub const FINALISTS: usize = 12;
    /// What counting one finalist may take, in bytes of graph.
    pub const MOST_WORK: usize = 3 << 20;
}

/// The figures of one question.
pub(super) mod worth {
    /// The most that cases times the size of the graph may come to, in bytes.
    pub const MOST_WORK: usize = 24 << 20;
    pub const MOST_CASES: usize = 400;
    pub const SAMPLES: usize = 30_000;
    /// No sampled figure claims to be closer than this.
    pub const LEAST_ERROR: f64 = 0.005;
}

pub(super) mod rivals {
    /// Sampling goes on in rounds until the standard error is this small.
    pub const STANDARD_ERROR: f64 = 0.0125;
    pub const ROUND: u32 = 200;
    /// Made-up cases each way, which keep the error honest when every sample agrees.
    pub const CAUTION: u32 = 2;
    /// The deals that are kept to show, without a search, that a rival cannot be certain.
    pub const MOST_WITNESSES: usize = 2000;
}

pub(super) mod gamble {
    /// A best guess with less than this chance is no gamble worth weighing.
    pub const HOPELESS: f64 = 0.1;
    /// In a game of suggestions, a player who gets another turn goes on to win this often, and more by this
    /// share of the chance that their best guess has now.
    pub const WINS_FROM_ANOTHER_TURN: f64 = 0.6;
    pub const WINS_BY_A_HEAD_START: f64 = 0.3;
    /// The deals on which the rivals' notepads are tried.
    pub const DEALS: usize = 60;
    /// One more question multiplies the chance of being right by about this, and adds the next.
    pub const GAIN_OF_A_QUESTION: f64 = 2.0;
    pub const LUCK_OF_A_QUESTION: f64 = 0.1;
    /// Even a rival who is certain may not get to accuse.
    pub const MOST_RIVAL_CHANCE: f64 = 0.95;
}

pub(super) mod giveaway {
    pub const DEALS: usize = 20;
    /// What it costs to fill one square of every rival's notepad.
    pub const BITS_FOR_A_SQUARE: f64 = 0.14;
}

/// Looking one answer ahead, where anyone may accuse at any time.
pub(super) mod race {
    pub const DEALS: usize = 200;
    /// What one more answer adds to the chance of the best guess, up to half of what that lacks.
    pub const GAIN_OF_AN_ANSWER: f64 = 0.08;
    /// The weight of a made-up deal, beside 1 for all that are drawn.
    pub const CAUTION: f64 = 0.01;
}

pub(super) mod plan {
    /// With more envelopes than this, one answer cannot pick one out often enough to stake the game on it.
    pub const MOST_ENVELOPES: usize = 6;
    /// How much more often a last question has to win than playing on.
    pub const MARGIN: f64 = 0.02;
    /// A hand of questions whose best tells less than this about the envelope is swapped.
    pub const FEWEST_BITS: f64 = 0.005;
}

/// A question that would show up a slip.
pub(super) mod confirming {
    /// The deals that fit the record, and those that a slip would hide, on which each question is tried.
    pub const DEALS: usize = 200;
    pub const MOST_QUESTIONS: usize = 100;
    /// The share of the risk that its answer has to expose.
    pub const LEAST_EXPOSED: f64 = 0.5;
}

/// A question that would have been far better than the one that was put.
pub(super) mod hindsight {
    /// It tells this many bits more, and this many times as much.
    pub const LEAST_GAIN: f64 = 0.3;
    pub const LEAST_FACTOR: f64 = 1.5;
    /// A question that the advice lists among so many is never faulted.
    pub const NEARLY_BEST: usize = 4;
    pub const MOST_TURNS: usize = 3;
    /// What counting the deals before one turn may take, in bytes of graph.
    pub const MOST_WORK: usize = 16 << 20;
}
