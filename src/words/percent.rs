//! Chances, as people read them.

/// Two ways to work out one share can differ by this much, and must still round alike.
const NOISE: f64 = 1e-9;

/// A share in whole percent, with halves going up. Every figure is rounded here, and on the page in the same way.
pub fn whole_percent(share: f64) -> u32 {
    (share * 100.0 + NOISE).round() as u32
}

/// A chance that is not certain, so never 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        ..0.01 => "under 1%".into(),
        _ if chance > 0.99 => "over 99%".into(),
        _ => format!("{}%", whole_percent(chance)),
    }
}
