//! What every question answers when no deal fits.

use serde::Serialize;

use super::{Asker, Deals, Named, StepReport};
use crate::Refusal;
use crate::explain::{Change, HeaderPart, Repair, Slip};

/// A log that cannot all be true.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NoDeal {
    /// Always 0.
    pub deals: Deals,
    /// The first line after which no deal fits.
    pub first_impossible: usize,
    /// Event lines that cannot all be true, given the header. None can be left out.
    pub conflict: Vec<usize>,
    /// Why they cannot.
    pub steps: Vec<StepReport>,
    /// Every event line whose removal alone ends the trouble, likeliest first.
    pub suspects: Vec<usize>,
    /// If there are no suspects: pairs of lines whose removal does.
    pub pairs: Vec<[usize; 2]>,
    /// The parts of the header in which one slip would explain everything, for people.
    pub header: Vec<String>,
    /// Replacement lines that make the log fit, likeliest first.
    pub repairs: Vec<RepairLine>,
    /// What holds whichever of those is the truth, by card and holder: true for has, false for lacks,
    /// null for open. Null as a whole if nothing mends the log.
    pub marks: Option<Named<Named<Option<bool>>>>,
}

/// A line to put in place of another.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RepairLine {
    /// The line to replace.
    pub line: usize,
    /// Its new text.
    pub text: String,
    /// What went wrong, if this is the truth, for people.
    pub slip: String,
}

impl Asker<'_> {
    pub(super) fn no_deal(&self) -> Result<Option<NoDeal>, Refusal> {
        let Some(mistakes) = self.view.mistakes()? else { return Ok(None) };
        let header = mistakes.header.iter().map(|part| match *part {
            HeaderPart::Hand(player) => format!("a card of {}'s hand", self.game().name(player)),
            HeaderPart::HandSizes => "the hand sizes".into(),
            HeaderPart::SeatOrder => "the seat order".into(),
        });
        Ok(Some(NoDeal {
            deals: Deals(0),
            first_impossible: mistakes.conflict.last().map_or(0, |&event| self.line(event)),
            conflict: self.lines(&mistakes.conflict),
            steps: self.steps(&mistakes.argument),
            suspects: self.lines(&mistakes.suspects),
            pairs: mistakes.pairs.iter().map(|pair| pair.map(|event| self.line(event))).collect(),
            header: header.collect(),
            repairs: mistakes.repairs.iter().map(|repair| self.repair_line(repair)).collect(),
            marks: mistakes.safe.map(|notepad| self.marks(&notepad)),
        }))
    }

    fn repair_line(&self, repair: &Repair) -> RepairLine {
        let (line, text) = match &repair.change {
            Change::Event(id, event) => (self.line(*id), self.game().event_line(event)),
            Change::Hand(player, cards) => {
                (self.log.hand_line(*player).unwrap_or_default(), self.game().hand_line(*player, *cards))
            }
            Change::Seats(seats) => (self.log.players_line(), self.game().players_line_of(seats)),
        };
        let slip = match repair.slip {
            Slip::FalsePass => "a false pass",
            Slip::WrongCount => "a wrong count",
            Slip::WrongPlayer => "the wrong player",
            Slip::WrongCard => "a wrong card",
            Slip::HandSizes => "wrong hand sizes",
            Slip::SeatOrder => "the wrong seat order",
            Slip::Other => "several slips",
        };
        RepairLine { line, text, slip: slip.into() }
    }
}
