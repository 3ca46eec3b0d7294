//! Adds up weights by what they are weights of.

/// Each different thing with its total, heaviest first. Ties keep their order.
pub(super) fn totals<T: PartialEq>(weighed: impl Iterator<Item = (T, f64)>) -> Vec<(T, f64)> {
    let mut totals: Vec<(T, f64)> = Vec::new();
    for (thing, weight) in weighed {
        // Equal things mostly come in runs.
        match totals.iter_mut().rfind(|(other, _)| *other == thing) {
            Some((_, total)) => *total += weight,
            None => totals.push((thing, weight)),
        }
    }
    tiny_sort::stable::sort_by(&mut totals, |(_, one), (_, other)| other.total_cmp(one));
    totals
}
