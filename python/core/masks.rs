//! Random play from masks. Gymnasium's own way takes longer than several steps of a game.

use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

/// Entries that are added up at once. Their sum has to fit a byte.
const RUN: usize = 64;

/// The legal action that lies a `share` of the way through them, from 0 up to 1. `None` unless the mask is
/// contiguous, has only 0 and 1, and has a 1.
#[pyfunction]
pub fn pick(mask: PyReadonlyArray1<'_, i8>, share: f64) -> Option<usize> {
    picked(mask.as_slice().ok()?, share)
}

/// The same for each row, or `None` if that is so for any.
#[pyfunction]
pub fn pick_each<'py>(
    masks: PyReadonlyArray2<'py, i8>,
    shares: PyReadonlyArray1<'py, f64>,
) -> Option<Bound<'py, PyArray1<i64>>> {
    let mut actions = Vec::new();
    for (mask, &share) in masks.as_array().rows().into_iter().zip(shares.as_array()) {
        actions.push(picked(mask.as_slice()?, share)? as i64);
    }
    Some(PyArray1::from_vec(masks.py(), actions))
}

fn picked(mask: &[i8], share: f64) -> Option<usize> {
    if mask.iter().fold(0, |bits, entry| bits | entry) != 1 {
        return None;
    }
    let legal_in = |run: &[i8]| run.iter().sum::<i8>() as usize;
    let legal: usize = mask.chunks(RUN).map(legal_in).sum();
    let mut to_skip = (share * legal as f64) as usize;
    for (number, run) in mask.chunks(RUN).enumerate() {
        match to_skip.checked_sub(legal_in(run)) {
            Some(left) => to_skip = left,
            None => {
                return (0..run.len())
                    .filter(|&place| run[place] == 1)
                    .nth(to_skip)
                    .map(|place| number * RUN + place);
            }
        }
    }
    None
}
