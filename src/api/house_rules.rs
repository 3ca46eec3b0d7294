//! The rules of suggesting that tables often play their own way, as plain data.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Answering, Rules};

/// How suggestions are made and answered.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct HouseRules {
    answering: AnsweringName,
    /// How many cards a suggestion names, if they may be any. Null for what the envelope could hold.
    suggests_any: Option<u32>,
}

/// Who shows a card: the first who can, everyone who can, or the nearest who can on each side of the asker.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum AnsweringName {
    First,
    Everyone,
    #[serde(rename = "both sides")]
    BothSides,
}

impl HouseRules {
    pub fn of(rules: &Rules) -> Self {
        let answering = match rules.answering() {
            Answering::First => AnsweringName::First,
            Answering::Everyone => AnsweringName::Everyone,
            Answering::BothSides => AnsweringName::BothSides,
        };
        Self { answering, suggests_any: rules.turns.suggests_any }
    }

    /// The number is checked when the log is read.
    pub fn applied_to(self, mut rules: Rules) -> Rules {
        Arc::make_mut(&mut rules.turns).suggests_any = self.suggests_any;
        rules.with_answering(match self.answering {
            AnsweringName::First => Answering::First,
            AnsweringName::Everyone => Answering::Everyone,
            AnsweringName::BothSides => Answering::BothSides,
        })
    }
}
