//! The results of `simulate`: for people, as CSV or as JSON.

use serde::Serialize;
use whodunit::printable;
use whodunit::simulate::{Entrant, GameRow, Tally};

use crate::args::Simulate;
use crate::failure::{Failure, Status};
use crate::screen::{self, style::padded};

#[derive(Serialize)]
pub struct Results {
    #[serde(flatten)]
    pub tally: Tally,
    /// Empty unless they were asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<GameRow>,
}

impl Results {
    pub fn print(&self, args: &Simulate) -> Result<Status, Failure> {
        if args.json {
            return screen::print_json(self);
        }
        screen::print_plain(&match (args.csv, args.each) {
            (true, true) => self.rows_as_csv(),
            (true, false) => self.totals_as_csv(),
            (false, true) => self.rows_for_people() + "\n" + &self.totals_for_people(args.seed),
            (false, false) => self.totals_for_people(args.seed),
        })
    }

    fn strategy(&self, entrant: usize) -> String {
        printable(&self.tally.entrants[entrant].strategy)
    }

    fn strategy_width(&self) -> usize {
        self.tally.entrants.iter().map(|entrant| entrant.strategy.len()).fold("strategy".len(), usize::max)
    }

    fn totals_for_people(&self, first_seed: u64) -> String {
        let width = self.strategy_width();
        let games =
            if self.tally.games == 1 { "1 game".into() } else { format!("{} games", self.tally.games) };
        let mut text = format!("{games} from seed {first_seed}, seats rotating\n\n");
        text += &format!(
            "{}   wins    95% interval  turns to solve  wrong  forfeits\n",
            padded("strategy", width)
        );
        for entrant in &self.tally.entrants {
            let Entrant { wrong, forfeits, .. } = entrant;
            let name = padded(&printable(&entrant.strategy), width);
            let rate = 100.0 * entrant.rate;
            let [low, high] = entrant.interval.map(|share| 100.0 * share);
            let turns = entrant.turns_to_solve.map_or("-".into(), |turns| format!("{turns:.1}"));
            text += &format!(
                "{name} {rate:5.1}%  {low:5.1} to {high:5.1}  {turns:>14}  {wrong:5}  {forfeits:8}\n"
            );
        }
        text
    }

    fn rows_for_people(&self) -> String {
        let width = self.strategy_width();
        let mut text = format!("{:>8}  {}  seat  turns  envelope\n", "seed", padded("winner", width));
        for row in &self.rows {
            let GameRow { seed, turns, .. } = row;
            let winner = padded(&row.winner.map_or("nobody".into(), |winner| self.strategy(winner)), width);
            let seat = winning_seat(row).map_or("-".into(), |seat| seat.to_string());
            text += &format!("{seed:8}  {winner}  {seat:>4}  {turns:5}  {}\n", row.envelope.join(", "));
        }
        text
    }

    fn totals_as_csv(&self) -> String {
        let games = self.tally.games;
        let mut text =
            String::from("strategy,games,wins,wrong,forfeits,winning_turns,rate,low,high,turns_to_solve\n");
        for entrant in &self.tally.entrants {
            let Entrant { wins, wrong, forfeits, winning_turns, rate, interval: [low, high], .. } = entrant;
            let name = text_cell(&entrant.strategy);
            let turns = entrant.turns_to_solve.map_or(String::new(), |turns| format!("{turns:.3}"));
            text += &format!("{name},{games},{wins},{wrong},{forfeits},{winning_turns},");
            text += &format!("{rate:.4},{low:.4},{high:.4},{turns}\n");
        }
        text
    }

    /// Entrants are counted from 0, as in JSON.
    fn rows_as_csv(&self) -> String {
        let list = |entrants: &[usize]| entrants.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let mut text =
            String::from("seed,seats,winner,strategy,turns,winning_turns,wrong,forfeits,envelope\n");
        for row in &self.rows {
            let cells = [
                row.seed.to_string(),
                list(&row.seats),
                list(row.winner.as_slice()),
                row.winner.map_or(String::new(), |winner| text_cell(&self.strategy(winner))),
                row.turns.to_string(),
                row.winning_turns.map_or(String::new(), |turns| turns.to_string()),
                list(&row.wrong),
                list(&row.forfeits),
                text_cell(&row.envelope.join(", ")),
            ];
            text += &(cells.join(",") + "\n");
        }
        text
    }
}

/// From 1.
fn winning_seat(row: &GameRow) -> Option<usize> {
    Some(row.seats.iter().position(|&entrant| Some(entrant) == row.winner)? + 1)
}

/// A quoted cell that no spreadsheet takes for a formula.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", printable(text).replace('"', "\"\""))
}
