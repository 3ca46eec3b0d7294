//! A game against bots as one word of text, which a glance cannot read. It is no secret from someone who decodes it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::{Bots, Match};
use crate::MAX_FILE_BYTES;
use crate::state::Saved;
use crate::words::Failure;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Sealed {
    format: u32,
    /// With the person as `me`.
    #[serde(flatten)]
    game: Saved,
    bots: Bots,
    given_up: bool,
}

impl Match {
    pub fn sealed(&self) -> String {
        let sealed =
            Sealed { format: FORMAT, game: self.game.saved(), bots: self.bots, given_up: self.is_given_up };
        BASE64_STANDARD.encode(serde_json::to_string(&sealed).unwrap_or_default())
    }

    pub fn unsealed(text: &str) -> Result<Self, Failure> {
        let bytes = Some(text.trim()).filter(|text| text.len() <= 2 * MAX_FILE_BYTES);
        let bytes = bytes.and_then(|text| BASE64_STANDARD.decode(text).ok()).ok_or(Failure::BadSavedGame)?;
        let json = str::from_utf8(&bytes).ok().and_then(|json| serde_json::from_str(json).ok());
        let fields: serde_json::Map<_, _> = json.ok_or(Failure::BadSavedGame)?;
        if fields.get("format").and_then(|format| format.as_u64()) > Some(FORMAT.into()) {
            return Err(Failure::NewerSavedGame);
        }
        serde_json::from_value(fields.into()).ok().and_then(Self::replayed).ok_or(Failure::BadSavedGame)
    }

    fn replayed(sealed: Sealed) -> Option<Self> {
        let mut game = sealed.game.opened()?;
        let me = game.state().record().me()?;
        game.leave_to_chance();
        Some(Self { game, me, bots: sealed.bots, is_given_up: sealed.given_up })
    }
}
