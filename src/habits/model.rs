//! Every number that says how people play. `src/fit` finds them, and `fitted.rs` holds them.
//!
//! A player has one of a few *tempers*, which says how soon they win with what they know. For each kind of
//! card they have one of a few *manners*, as likely as their temper makes it. They name each card of the kind
//! in proportion to the product of its weights under that manner.

use serde::{Deserialize, Serialize};

pub(crate) const MANNERS: usize = 12;
pub(crate) const TEMPERS: usize = 12;
/// People who play together are much alike. A table has a temper too, and each player has it with this chance.
pub(crate) const ALIKE: f64 = 0.9;
/// How many of a player's coming turns are forecast.
pub(crate) const ROUNDS: usize = 3;

pub(crate) type ByManner = [f32; MANNERS];
pub(crate) type ByTemper = [f32; TEMPERS];

#[derive(Clone, Debug)]
pub(crate) struct Model {
    /// How common each temper is.
    pub tempers: ByTemper,
    /// By temper and [`Role`]: how common each manner is.
    pub manners: [[ByManner; Role::COUNT]; TEMPERS],
    /// A card's weight by [`Situation`] and [`Standing`].
    pub standing: [[ByManner; Standing::COUNT]; Situation::COUNT],
    /// Its weight by whether it is the player's own, and by [`Recency`].
    pub recency: [[ByManner; Recency::COUNT]; 2],
    /// An open card's weight by how many other players may have it, as far as everyone knows.
    pub contested: [ByManner; MOST_CONTESTING + 1],
    /// A room's weight by its [`Reach`].
    pub reach: [ByManner; Reach::COUNT],
    /// The odds of winning on a turn, by how far off it is, and by the [`band`] of envelopes that full notes
    /// leave. The first is the turn that is beginning, and the others are the [`ROUNDS`] to come.
    pub winning: [[ByTemper; BANDS]; ROUNDS + 1],
    /// A factor on those odds, by the band that notes of the player's own turns leave.
    pub winning_by_own_notes: [ByTemper; BANDS],
    /// Another, by whether there is a board to cross.
    pub winning_on_board: [ByTemper; 2],
    /// The weight of a card to show: by whether the asker has seen it, and by whether it is a room.
    pub showing: [[f32; 2]; 2],
}

/// The part that a kind of card plays in a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The asker is free to name any.
    Free,
    /// A room, where the record does not say whether there is a board.
    Room,
    RoomOnBoard,
}

/// How far a player has come with a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    Unsolved,
    /// Only by notes of the others' turns too.
    Deduced,
    /// By their own turns.
    Solved,
    /// They are naming the envelope.
    Accusing,
}

/// What a card is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// Their own, in a suggestion that has no other of theirs so far.
    Own,
    /// Their own, after one other.
    SecondOwn,
    ThirdOwn,
    /// It was shown to them.
    Seen,
    /// Full notes rule it out of the envelope.
    RuledOut,
    /// It may be hidden, or is.
    Open,
}

/// When a player last named a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recency {
    Never,
    Earlier,
    LastTime,
    /// On each of their last two suggestions.
    Running,
}

/// How hard a room is to get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// It is no room, or the pawn's spot is not known.
    Unknown,
    Stay,
    Passage,
    /// By the chance of a roll that is high enough.
    Near,
    Middling,
    Far,
    Beyond,
}

impl Role {
    pub const COUNT: usize = Self::RoomOnBoard as usize + 1;
}

impl Situation {
    pub const COUNT: usize = Self::Accusing as usize + 1;
}

impl Standing {
    pub const COUNT: usize = Self::Open as usize + 1;

    #[cfg(feature = "fit")]
    pub fn is_own(self) -> bool {
        matches!(self, Self::Own | Self::SecondOwn | Self::ThirdOwn)
    }
}

impl Recency {
    pub const COUNT: usize = Self::Running as usize + 1;
}

impl Reach {
    pub const COUNT: usize = Self::Beyond as usize + 1;

    pub fn by_chance(chance: f64) -> Self {
        match chance {
            0.75.. => Self::Near,
            0.35.. => Self::Middling,
            0.001.. => Self::Far,
            _ => Self::Beyond,
        }
    }
}

/// More players than this count alike.
pub(crate) const MOST_CONTESTING: usize = 3;

/// The most envelopes in each band but the last.
const BAND_TOPS: [u32; 6] = [1, 2, 4, 8, 16, 40];
pub(crate) const BANDS: usize = BAND_TOPS.len() + 1;

pub(crate) fn band(envelopes: u32) -> usize {
    BAND_TOPS.iter().filter(|&&top| envelopes > top).count()
}

/// How near a player is to the answer: the [`band`] of envelopes left by each way of keeping notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub full_notes: usize,
    pub own_notes: usize,
}

/// What the user says of the other players. Their turns can still prove otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Skill {
    /// They note little more than the cards that are shown to them.
    Casual,
    /// They note every turn, and accuse as soon as they can.
    Sharp,
}

/// The share of its usual chance that a temper keeps against the user's word.
const DOUBT_OF_THE_USER: f64 = 0.03;

impl Model {
    /// The chance of winning on a turn that is `horizon` off, for a player who gets that far.
    pub fn chance_to_win(&self, temper: usize, horizon: usize, progress: Progress, on_board: bool) -> f64 {
        let odds = self.winning[horizon][progress.full_notes][temper]
            * self.winning_by_own_notes[progress.own_notes][temper]
            * self.winning_on_board[usize::from(on_board)][temper];
        f64::from(odds / (1.0 + odds))
    }

    /// How often a temper wins at once on what only notes of the others' turns can show.
    pub fn sharpness(&self, temper: usize) -> f64 {
        self.chance_to_win(temper, 0, Progress { full_notes: band(1), own_notes: band(12) }, true)
    }

    /// The chance of each temper before a player has taken a turn.
    pub fn first_guess(&self, skill: Option<Skill>) -> [f64; TEMPERS] {
        let weights: [f64; TEMPERS] = std::array::from_fn(|temper| {
            let is_sharp = self.sharpness(temper) > 0.5;
            let agrees = skill.is_none_or(|skill| is_sharp == (skill == Skill::Sharp));
            f64::from(self.tempers[temper]) * if agrees { 1.0 } else { DOUBT_OF_THE_USER }
        });
        let total: f64 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }
}
