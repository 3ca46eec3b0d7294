//! A log that no deal fits.

use whodunit::api::NoDeal;
use whodunit::{Log, printable};

use super::style::{ALARM, paint};

pub fn no_deal(log: &Log, report: &NoDeal) -> String {
    let (number, line) = (report.first_impossible, log.line(report.first_impossible).unwrap_or_default());
    format!(
        "{} The trouble shows at line {number}:\n  {}\n",
        paint(ALARM, "No deal fits this log."),
        printable(line)
    )
}
