//! Why a table cannot be set up.

use std::fmt;
use std::ops::RangeInclusive;

use super::NameError;
use crate::holder::MAX_PLAYERS;
use crate::words::{self, Cause, SetupCause};

/// Why a table cannot be set up so.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described by their variants")]
pub enum SetupError {
    /// The name of the player in `seat` cannot be used.
    #[non_exhaustive]
    Name { seat: usize, error: NameError },
    /// There are more than 12 players.
    TooManyPlayers,
    /// The game is not for this many players.
    #[non_exhaustive]
    Seats { allowed: RangeInclusive<usize>, found: usize },
    /// The deck cannot fill the envelope and leave a card over.
    #[non_exhaustive]
    Hidden { hidden: u32, cards: u32 },
    /// The face-up cards leave too few for the envelope, or are of another deck.
    FaceUp,
    /// More cards lie face down than there are.
    #[non_exhaustive]
    FaceDown { most: u32 },
    /// The hand sizes do not add up.
    #[non_exhaustive]
    Sizes { given: u64, dealt: u32 },
    /// The rules lay the odd cards face up, and they were not given.
    #[non_exhaustive]
    FaceUpMissing { count: u32 },
    /// A hand has the wrong number of cards.
    #[non_exhaustive]
    HandSize { name: String, size: u32, found: u32 },
    /// A hand whose size nobody noted has neither of the sizes that it could.
    #[non_exhaustive]
    HandSizeAmong { name: String, sizes: RangeInclusive<u32>, found: u32 },
    /// There is not one pawn for each player.
    #[non_exhaustive]
    Pawns { players: usize, found: usize },
    /// A hand has a card that is known to be elsewhere: in `owner`'s hand, or else face up. `place` says so in
    /// words.
    #[non_exhaustive]
    CardTwice { card: String, place: String, owner: Option<String> },
    /// The known hands leave no card of some kind for the envelope.
    #[non_exhaustive]
    NothingHidden { kind: String },
    /// A player or a card belongs to another game.
    Foreign,
}

impl SetupError {
    /// What kind of error it is, such as `face_up_missing`. A code keeps its meaning, and new ones may come.
    pub fn code(&self) -> String {
        Cause::from(self.clone()).code()
    }

    pub(super) fn hand_size(name: &str, sizes: RangeInclusive<u32>, found: u32) -> Self {
        if sizes.start() == sizes.end() {
            Self::HandSize { name: name.into(), size: *sizes.end(), found }
        } else {
            Self::HandSizeAmong { name: name.into(), sizes, found }
        }
    }

    /// A hand has a card that is in `owner`'s hand, or else face up.
    pub(super) fn card_twice(card: &str, owner: Option<&str>) -> Self {
        Self::CardTwice {
            card: card.into(),
            place: words::place_of_card(owner),
            owner: owner.map(String::from),
        }
    }
}

impl From<SetupError> for Cause {
    fn from(error: SetupError) -> Self {
        let cause = match error {
            SetupError::Name { error, .. } => return error.into(),
            SetupError::TooManyPlayers => SetupCause::TooManyPlayers { most: MAX_PLAYERS },
            SetupError::Seats { allowed, found } => {
                SetupCause::WrongPlayerCount { fewest: *allowed.start(), most: *allowed.end(), found }
            }
            SetupError::Hidden { hidden, cards } => SetupCause::CannotHide { hidden, cards },
            SetupError::FaceUp => SetupCause::TooManyFaceUp,
            SetupError::FaceDown { most } => SetupCause::TooManyFaceDown { most },
            SetupError::Sizes { given, dealt } => SetupCause::SizesDoNotAddUp { given, dealt },
            SetupError::FaceUpMissing { count } => SetupCause::FaceUpMissing { count },
            SetupError::HandSize { name, size, found } => {
                SetupCause::HandOfWrongSize { player: name, size, found }
            }
            SetupError::HandSizeAmong { name, sizes, found } => SetupCause::HandOfNeitherSize {
                player: name,
                fewest: *sizes.start(),
                most: *sizes.end(),
                found,
            },
            SetupError::Pawns { players, found } => SetupCause::WrongPawnCount { players, found },
            SetupError::CardTwice { card, owner, .. } => SetupCause::CardInTwoPlaces { card, owner },
            SetupError::NothingHidden { kind } => SetupCause::NothingHidden { kind },
            SetupError::Foreign => SetupCause::ForeignToSetup,
        };
        cause.into()
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cause::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for SetupError {}
