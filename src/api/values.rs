//! Values that JSON has no good type for.

use std::sync::Arc;

use compact_str::CompactString;
use serde::{Serialize, Serializer};

/// A number of deals. In JSON it is a decimal string, since it can pass 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Deals(pub u128);

impl Serialize for Deals {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(itoa::Buffer::new().format(self.0))
    }
}

/// Values by name, in deck or seat order. In JSON it is an object.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema),
    schemars(with = "std::collections::BTreeMap<String, T>", inline)
)]
pub struct Named<T> {
    /// Shared, since every row of a grid has the same names.
    names: Arc<[CompactString]>,
    values: Vec<T>,
}

impl<T> Named<T> {
    pub(crate) fn new<'a>(entries: impl IntoIterator<Item = (&'a str, T)>) -> Self {
        let (names, values): (Vec<CompactString>, Vec<T>) =
            entries.into_iter().map(|(name, value)| (CompactString::new(name), value)).unzip();
        Self { names: names.into(), values }
    }

    /// Other values under the same names.
    pub(crate) fn map<U>(&self, value: impl FnMut(&T) -> U) -> Named<U> {
        Named { names: self.names.clone(), values: self.values.iter().map(value).collect() }
    }

    /// The value with just this name.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.iter().find(|&(own, _)| own == name).map(|(_, value)| value)
    }

    /// The names and values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.names.iter().map(CompactString::as_str).zip(&self.values)
    }
}

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// For a field that is left out unless it says something.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
