//! What `review` prints.

use unicode_width::UnicodeWidthStr;
use whodunit::api::{Moment, PlayerReview, Reviewed};
use whodunit::{Log, When};

use super::style::{
    FAINT, SCREEN_WIDTH, STRONG, clipped, padded, paint, painted_lines, places, typed_line, wrapped,
};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const WIDEST_NAME: usize = 12;
/// The two counts beside the bars, and the spaces between.
const COUNTS_WIDTH: usize = 16;
const CHART_WIDTH: usize = SCREEN_WIDTH - WIDEST_NAME - COUNTS_WIDTH;

pub fn reviewed(log: &Log, report: &Reviewed) -> String {
    if report.players.iter().next().is_none() {
        return "There is no hand to review. Give each with a line such as `hand Bob: a, b, c`.\n".into();
    }
    let mut text = charts(report);
    for (_, player) in report.players.iter() {
        let Some((verdict, caveats)) = player.summary.split_first() else { continue };
        text += &format!("\n{}", painted_lines(STRONG, "", &verdict.text));
        text += &most_telling(log, player);
        text.extend(caveats.iter().map(|caveat| wrapped("  ", &caveat.text)));
        text += &better_questions(log, player);
    }
    text
}

fn better_questions(log: &Log, player: &PlayerReview) -> String {
    if player.better_questions.is_empty() {
        return String::new();
    }
    let mut text = format!("  {}\n", paint(STRONG, "What you could have asked"));
    for missed in &player.better_questions {
        text += &wrapped("    ", &missed.message.text);
        text += &painted_lines(FAINT, "      As played: ", &typed_line(log, missed.line));
    }
    text
}

fn count(moment: Option<&Moment>) -> String {
    moment.and_then(|moment| moment.envelopes).map_or("?".into(), |count| count.to_string())
}

fn most_telling(log: &Log, player: &PlayerReview) -> String {
    let lines: Vec<usize> = player.most_telling_by_turn.iter().map(|&at| player.by_turn[at].line).collect();
    let mut text = String::new();
    for ((&at, &line), place) in player.most_telling_by_turn.iter().zip(&lines).zip(places(log, &lines)) {
        let fall = format!("{} to {}", count(player.by_turn.get(at - 1)), count(player.by_turn.get(at)));
        text += &wrapped(&format!("  {fall:>11}  {place}  "), &typed_turn(log, line));
    }
    text
}

/// Every line of the turn that ends on `last_line`.
fn typed_turn(log: &Log, last_line: usize) -> String {
    let Some(turn @ When::On(_)) = log.when(last_line) else { return typed_line(log, last_line) };
    let lines = (1..=last_line).filter(|&line| log.when(line) == Some(turn));
    lines.map(|line| typed_line(log, line)).collect::<Vec<_>>().join("; ")
}

fn charts(report: &Reviewed) -> String {
    let width = report.players.iter().map(|(name, _)| name.width().min(WIDEST_NAME)).max().unwrap_or(0);
    let moments = report.players.iter().flat_map(|(_, player)| &player.by_turn);
    let most = moments.filter_map(|moment| moment.envelopes).max().unwrap_or(1);
    let heading = paint(STRONG, "Possible envelopes, turn by turn");
    let mut text = format!("{heading} {}\n", paint(FAINT, "(a lower bar is fewer; · is certain)"));
    for (name, player) in report.players.iter() {
        let name = padded(&clipped(name, width), width);
        let first = count(player.by_turn.first());
        let last = count(player.by_turn.last());
        text += &format!("  {name} {first:>5} {} {last}\n", chart(&player.by_turn, most));
    }
    text
}

/// A bar for each turn, or for the end of each run of turns if there are too many.
fn chart(moments: &[Moment], most: usize) -> String {
    let turns: Vec<&Moment> = moments.chunk_by(|a, b| a.turn == b.turn).filter_map(<[_]>::last).collect();
    let runs = turns.chunks(turns.len().div_ceil(CHART_WIDTH).max(1));
    runs.map(|run| bar(run.last().and_then(|moment| moment.envelopes), most)).collect()
}

fn bar(envelopes: Option<usize>, most: usize) -> char {
    match envelopes {
        None => '?',
        Some(..=1) => '·',
        Some(count) => {
            let share = (count as f64).log(most as f64);
            let height = (share * BARS.len() as f64) as usize;
            BARS[height.clamp(1, BARS.len()) - 1]
        }
    }
}
