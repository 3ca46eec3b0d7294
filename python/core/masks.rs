//! Random play from masks. Gymnasium's own way takes longer than several steps of a game.

use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

/// Entries that are added up at once. Their sum has to fit a byte.
const RUN: usize = 32;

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
    let mut actions = Vec::with_capacity(shares.as_array().len());
    for (mask, &share) in masks.as_array().rows().into_iter().zip(shares.as_array()) {
        actions.push(picked(mask.as_slice()?, share)? as i64);
    }
    Some(PyArray1::from_vec(masks.py(), actions))
}

fn picked(mask: &[i8], share: f64) -> Option<usize> {
    if mask.iter().fold(0, |bits, entry| bits | entry) != 1 {
        return None;
    }
    let (runs, rest) = mask.as_chunks::<RUN>();
    let legal = runs.iter().map(|run| legal_in(run)).sum::<usize>() + legal_in(rest);
    let mut to_skip = (share * legal as f64) as usize;
    let mut start = 0;
    for run in runs {
        let Some(left) = to_skip.checked_sub(legal_in(run)) else { break };
        to_skip = left;
        start += RUN;
    }
    (start..mask.len()).filter(|&place| mask[place] == 1).nth(to_skip)
}

fn legal_in(run: &[i8]) -> usize {
    run.iter().sum::<i8>() as usize
}
