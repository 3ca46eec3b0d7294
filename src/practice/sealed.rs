//! A game against bots as one word of text, which a glance cannot read. It is no secret from someone who decodes it.
//!
//! It has the deal and every action, so it opens the same whatever becomes of the bots and the seeded streams.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::{Bots, Match};
use crate::state::Layout;
use crate::words::Failure;
use crate::{CardSet, Deal, Holder, Log, MAX_FILE_BYTES};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Sealed {
    format: u32,
    /// A log's header, with every hand and the person as `me`.
    table: String,
    /// The other undealt cards are the pile.
    envelope: Vec<String>,
    bots: Bots,
    /// For what is yet to come.
    seed: u64,
    /// The number of each action, with spaces between. They can be too large for JSON.
    actions: String,
    given_up: bool,
}

impl Match {
    pub fn sealed(&self) -> String {
        let record = self.state.record();
        let numbers = self.actions.iter().filter_map(|&action| self.state.number(action));
        let sealed = Sealed {
            format: FORMAT,
            table: record.rewritten(record.me(), |_| true, |_| None).to_string(),
            envelope: record.deck().owned_names(self.state.cards().hand(Holder::Envelope)),
            bots: self.bots,
            seed: self.seed,
            actions: numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" "),
            given_up: self.is_given_up,
        };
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
        let record = Log::parse(&sealed.table).ok()?.game().clone();
        let layout = Layout::new(record.rules().clone(), record.players().len()).ok()?;
        let envelope: CardSet =
            sealed.envelope.iter().map(|name| record.deck().card(name)).collect::<Option<_>>()?;
        let mut deal = Deal::default();
        let mut pile = record.deck().cards() - record.face_up();
        deal.give(Holder::Table, record.face_up());
        let hands = record.players().map(|player| (player.into(), record.hand(player)));
        for (holder, hand) in hands.chain([(Holder::Envelope, Some(envelope))]) {
            let hand = hand.filter(|hand| hand.is_subset(pile))?;
            deal.give(holder, hand);
            pile -= hand;
        }
        deal.give(Holder::Pile, pile);
        record.check_envelope(envelope).ok()?;
        let me = record.me().filter(|_| record.entries().len() == 0)?;
        let mut game = Self::dealt(layout, record, deal, me, sealed.bots, sealed.seed);
        for number in sealed.actions.split_whitespace() {
            game.replay(game.state.action(number.parse().ok()?)?).ok()?;
        }
        game.leave_to_chance();
        game.is_given_up = sealed.given_up;
        Some(game)
    }
}
