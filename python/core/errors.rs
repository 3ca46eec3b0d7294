//! From the library's reports to Python's exceptions.

use pyo3::prelude::*;
use serde::Serialize;
use whodunit::api::ErrorReport;
use whodunit::unstable::Reported;

/// The exception for a report of bad input, of a limit, or that no deal fits.
pub fn exception(py: Python<'_>, report: &impl Serialize) -> PyErr {
    let made =
        py.import("whodunit._errors").and_then(|errors| errors.call_method1("from_json", (json(report),)));
    made.map_or_else(|error| error, PyErr::from_value)
}

pub trait OrRaise<T> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T>;
}

impl<T, E: Into<Box<ErrorReport>>> OrRaise<T> for Result<T, E> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T> {
        self.map_err(|error| exception(py, &error.into()))
    }
}

/// For a limit of this module's own.
pub fn within(count: usize, most: usize, what: &str) -> Reported<()> {
    if count <= most {
        return Ok(());
    }
    let mut report = ErrorReport::new(format!("this is past the limit of {most} {what}"));
    report.code = "too_many".into();
    report.limit = true;
    Err(report.into())
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report is plain data")
}

/// Lets a test see that a build turns a panic into an exception.
#[pyfunction]
pub fn panic() {
    panic!("this panic was asked for");
}
