//! Questions about a log.

use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2};
use pyo3::prelude::*;
use whodunit::api::{Asker, Outcome, ProblemReport};
use whodunit::unstable::{Reported, draw_deals};
use whodunit::{Budget, Deal, Game, Log, Problem, Viewpoint};

use crate::errors::{OrRaise, exception, json};
use crate::waiting::Limits;

/// The number of deals, the cards, the holders, the count of each cell row by row, and any notes as JSON.
type Counted = (u128, Vec<String>, Vec<String>, Vec<u128>, Option<String>);

/// One JSON message.
#[pyfunction]
pub fn respond(py: Python<'_>, request: &str, limits: Limits) -> PyResult<String> {
    limits.run(py, |budget| Ok(whodunit::api::respond(request, budget)))
}

/// The counts alone, with no JSON in between.
#[pyfunction]
pub fn solve(py: Python<'_>, text: &str, viewer: Option<&str>, limits: Limits) -> PyResult<Counted> {
    let (outcome, notes) = limits.run(py, |budget| {
        let log = Log::parse(text)?;
        let asker = asker(&log, viewer, budget)?;
        Ok((asker.solve(0), notes_as_json(asker.log().notes())))
    })?;
    let Outcome::Answer(solved) = outcome else { return Err(exception(py, &outcome)) };
    let cards = solved.cards.iter().map(|(card, _)| card.into()).collect();
    let rows = || solved.cards.iter().map(|(_, row)| row);
    let holders = rows().take(1).flat_map(|row| row.iter()).map(|(holder, _)| holder.into()).collect();
    let counts = rows().flat_map(|row| row.iter()).map(|(_, deals)| deals.0).collect();
    Ok((solved.deals.0, cards, holders, counts, notes))
}

/// The proper names of a card and a holder, as they may be typed.
#[pyfunction]
pub fn locate(py: Python<'_>, text: &str, card: &str, holder: &str) -> PyResult<(String, String)> {
    let log = Log::parse(text).or_raise(py)?;
    let game = log.game();
    let card = game.deck().parse_card(card).or_raise(py)?;
    let holder = game.parse_holder(holder).or_raise(py)?;
    Ok((game.deck().name(card).into(), game.name(holder).into()))
}

/// Deals that fit a log that has some. By deal and card: its holder's place among those that `solve` gives.
#[pyfunction]
pub fn draw<'py>(
    py: Python<'py>,
    text: &str,
    viewer: Option<&str>,
    count: usize,
    likely: bool,
    seed: u64,
    limits: Limits,
) -> PyResult<Bound<'py, PyArray2<i8>>> {
    let holders = limits.run(py, |budget| {
        let log = Log::parse(text)?;
        let view = log.game().view(viewpoint(log.game(), viewer)?)?;
        let deals = draw_deals(&view.budget(budget.clone()), count, likely, seed)?;
        Ok(holders_by_card(log.game(), &deals.unwrap_or_default()))
    })?;
    Ok(holders.into_pyarray(py))
}

/// Rounded as every other front end does it.
#[pyfunction]
pub fn whole_percent(share: f64) -> u32 {
    whodunit::unstable::whole_percent(share)
}

fn holders_by_card(game: &Game, deals: &[Deal]) -> Array2<i8> {
    let holders = game.holders();
    let mut places = Array2::zeros((deals.len(), game.deck().cards().len() as usize));
    for (mut row, deal) in places.rows_mut().into_iter().zip(deals) {
        for (place, &holder) in (0..).zip(&holders) {
            for card in deal.hand(holder) {
                row[card.index()] = place;
            }
        }
    }
    places
}

pub fn notes_as_json(notes: &[Problem]) -> Option<String> {
    (!notes.is_empty()).then(|| json(&notes.iter().map(ProblemReport::from).collect::<Vec<_>>()))
}

fn viewpoint(game: &Game, viewer: Option<&str>) -> Reported<Viewpoint> {
    Ok(viewer.map_or(Ok(Viewpoint::Everything), |name| game.parse_viewpoint(name))?)
}

fn asker<'l>(log: &'l Log, viewer: Option<&str>, budget: &Budget) -> Reported<Asker<'l>> {
    Ok(Asker::new(log, viewpoint(log.game(), viewer)?)?.budget(budget.clone()))
}
