//! What every question answers when no deal fits.

use serde::Serialize;

use super::happening::story_of;
use super::{Asker, Deals, Named, StepReport};
use crate::explain::{Change, HeaderPart, Mistakes, Repair, Slip, Suspect};
use crate::words::{Blunder, Finding, Message, SetupPart, Story};
use crate::{EventId, Refusal, When};

/// A log that cannot all be true. Each list of turns has, for each line of the list beside it, the turn
/// that the line is part of or follows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NoDeal {
    /// Always 0.
    pub deals: Deals,
    /// When the trouble shows and what may be to blame, for people.
    pub summary: Vec<Message>,
    /// The first line after which no deal fits.
    pub first_impossible: usize,
    /// Its turn.
    pub first_impossible_turn: usize,
    /// Event lines that cannot all be true, given the header. None can be left out.
    pub conflict: Vec<usize>,
    /// Their turns.
    pub conflict_turns: Vec<usize>,
    /// Why they cannot.
    pub steps: Vec<StepReport>,
    /// Every event line whose removal alone ends the trouble, likeliest first.
    pub suspects: Vec<usize>,
    /// Their turns.
    pub suspect_turns: Vec<usize>,
    /// If there are no suspects: pairs of lines whose removal does.
    pub pairs: Vec<[usize; 2]>,
    /// Their turns.
    pub pair_turns: Vec<[usize; 2]>,
    /// The parts of the header in which one slip would explain everything, for people.
    pub header: Vec<String>,
    /// Replacement lines that make the log fit, likeliest first.
    pub repairs: Vec<RepairLine>,
    /// What holds whichever one slip is the truth, in the header too, and whether or not its repair is listed.
    /// By card and holder: true for has, false for lacks, null for open. Null as a whole if nothing mends the log.
    pub marks: Option<Named<Named<Option<bool>>>>,
}

/// A line to put in place of another.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RepairLine {
    /// The line to replace.
    pub line: usize,
    /// Its turn; null for a header line.
    pub turn: Option<usize>,
    /// Its new text.
    pub text: String,
    /// What to ask the table, such as "Turn 4: was it Tom who showed?" If the answer is yes, this is the repair.
    pub question: String,
    /// What that text says, for people.
    pub words: String,
    /// What went wrong, if this is the truth, for people.
    pub slip: String,
    /// The same for programs.
    pub code: String,
}

impl Asker<'_> {
    pub(super) fn no_deal(&self) -> Result<Option<NoDeal>, Refusal> {
        let Some(mistakes) = self.view().mistakes()? else { return Ok(None) };
        let first_impossible = mistakes.conflict.last().copied();
        Ok(Some(NoDeal {
            deals: Deals(0),
            summary: self.findings(&mistakes).iter().map(Message::of).collect(),
            first_impossible: first_impossible.map_or(0, |event| self.line(event)),
            first_impossible_turn: first_impossible.map_or(0, |event| self.turn(event)),
            conflict: self.lines(&mistakes.conflict),
            conflict_turns: self.turns(&mistakes.conflict),
            steps: self.steps(&mistakes.argument),
            suspects: self.lines(&mistakes.suspects),
            suspect_turns: self.turns(&mistakes.suspects),
            pairs: mistakes.pairs.iter().map(|pair| pair.map(|event| self.line(event))).collect(),
            pair_turns: mistakes.pairs.iter().map(|pair| pair.map(|event| self.turn(event))).collect(),
            header: mistakes.header.iter().map(|&part| self.setup_part(part).to_string()).collect(),
            repairs: mistakes.repairs.iter().map(|repair| self.repair_line(repair)).collect(),
            marks: mistakes.safe.map(|notepad| self.marks(&notepad)),
        }))
    }

    pub(super) fn trouble_shows(&self, conflict: &[EventId]) -> Option<Finding> {
        conflict.last().map(|&last| Finding::TroubleShows { when: self.when(last) })
    }

    fn findings(&self, mistakes: &Mistakes) -> Vec<Finding> {
        let mut findings = Vec::from_iter(self.trouble_shows(&mistakes.conflict));
        let check: Vec<SetupPart> = mistakes.header.iter().map(|&part| self.setup_part(part)).collect();
        if let Some(&first) = mistakes.suspects.first() {
            let best_repair =
                mistakes.repairs.iter().find(|repair| matches!(repair.suspect, Suspect::Event(_)));
            let first_has_best_repair =
                best_repair.is_some_and(|repair| repair.suspect == Suspect::Event(first));
            findings.push(Finding::OneIsWrong {
                suspects: self.whens(&mistakes.suspects),
                first_has_best_repair,
            });
            findings.extend((!check.is_empty()).then_some(Finding::SetupMayBeWrong { check }));
        } else if !check.is_empty() {
            findings.push(Finding::SetupIsWrong { check });
        } else if !mistakes.pairs.is_empty() {
            let pairs = mistakes.pairs.iter().map(|pair| pair.map(|event| self.when(event)));
            findings.push(Finding::TwoAreWrong { pairs: pairs.collect() });
        } else {
            findings.push(Finding::ManyAreWrong);
        }
        findings
    }

    fn setup_part(&self, part: HeaderPart) -> SetupPart {
        match part {
            HeaderPart::Hand(player) => SetupPart::Hand { player: self.name(player) },
            HeaderPart::HandSizes => SetupPart::HandSizes,
            HeaderPart::SeatOrder => SetupPart::SeatOrder,
            HeaderPart::FaceUp => SetupPart::FaceUp,
        }
    }

    fn repair_line(&self, repair: &Repair) -> RepairLine {
        let game = self.game();
        let (text, story) = match repair.change {
            Change::Event(_, ref event) => {
                let entry = repair.entry.clone().unwrap_or_else(|| event.clone().into_entry());
                (game.entry_line(&entry), story_of(game, &[&entry]))
            }
            Change::Hand(player, cards) => {
                let story = Story::Hand { player: self.name(player), cards: self.names(cards) };
                (game.hand_line(player, cards), Some(story))
            }
            Change::FaceUp(cards) => {
                (game.face_up_line_of(cards), Some(Story::FaceUp { cards: self.names(cards) }))
            }
            Change::Seats(ref seats) => {
                let noted = |player, size| game.noted_size(player).and(Some(size));
                let named =
                    seats.iter().map(|&(player, size)| (self.name(player), noted(player, size))).collect();
                (game.players_line_of(seats), Some(Story::Seats { seats: named }))
            }
        };
        let slip = Message::of(&match repair.slip {
            Slip::FalsePass => Blunder::FalsePass,
            Slip::WrongCount => Blunder::WrongCount,
            Slip::WrongPlayer => Blunder::WrongPlayer,
            Slip::WrongCard => Blunder::WrongCard,
            Slip::HandSizes => Blunder::WrongHandSizes,
            Slip::SeatOrder => Blunder::WrongSeatOrder,
            Slip::WrongOutcome => Blunder::WrongOutcome,
            Slip::Other => Blunder::SeveralSlips,
        });
        let line = self.line_of_suspect(repair.suspect);
        let when = self.log().when(line);
        let seats = if let Change::Seats(seats) = &repair.change { Some(&seats[..]) } else { None };
        let written = self.query(repair.mixup.written, None);
        RepairLine {
            line,
            turn: when.map(When::turn),
            text,
            question: self.query(repair.mixup.real, seats).as_repair(&written, when),
            words: story.map(|story| story.to_string()).unwrap_or_default(),
            slip: slip.text,
            code: slip.code,
        }
    }
}
