//! Something said, as data and in words.

use std::fmt::Display;

use serde::Serialize;
use serde_json::{Map, Value};

/// Something said to people, with what a program needs to say it another way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Message {
    /// What kind of thing is said. A code keeps its meaning, and new ones may come.
    pub code: String,
    /// The cards, players, turns and numbers in it.
    pub parts: Parts,
    /// All of it in plain words, which may improve.
    pub text: String,
}

/// The parts of a [`Message`], by name. Serialise it to read them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Parts(Map<String, Value>);

impl Message {
    /// `said` is a variant of an enum that serialises as its `code` and its `parts`.
    pub(crate) fn of(said: &(impl Serialize + Display)) -> Self {
        let mut data = serde_json::to_value(said).unwrap_or_default();
        let code = data["code"].as_str().unwrap_or_default().to_owned();
        let parts = match data["parts"].take() {
            Value::Object(parts) => Parts(parts),
            _ => Parts::default(),
        };
        Self { code, parts, text: crate::printable(&said.to_string()) }
    }
}
