//! What `review` prints.

use unicode_width::UnicodeWidthStr;
use whodunit::Log;
use whodunit::api::{PlayerReview, Reviewed};

use super::style::{FAINT, SCREEN_WIDTH, STRONG, clipped, lines_phrase, padded, paint, typed_line, wrapped};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const WIDEST_NAME: usize = 12;
/// What is left for the bars beside a name and two counts.
const CHART_WIDTH: usize = SCREEN_WIDTH - WIDEST_NAME - 16;

pub fn reviewed(log: &Log, report: &Reviewed) -> String {
    let Some(width) = report.players.iter().map(|(name, _)| name.width().min(WIDEST_NAME)).max() else {
        return "There is no hand to review. Give each with a line such as `hand Bob: a, b, c`.\n".into();
    };
    let most = report
        .players
        .iter()
        .flat_map(|(_, player)| &player.progress)
        .filter_map(|moment| moment.envelopes)
        .max()
        .unwrap_or(1);
    let mut text = format!(
        "{} {}\n",
        paint(STRONG, "Possible envelopes, event by event"),
        paint(FAINT, "(log scale; · is certain)")
    );
    for (name, player) in report.players.iter() {
        let [first, last] = [player.progress.first(), player.progress.last()]
            .map(|moment| count(moment.and_then(|moment| moment.envelopes)));
        text += &format!(
            "  {} {first:>5} {} {last}\n",
            padded(&clipped(name, width), width),
            chart(player, most)
        );
    }
    for ((name, player), (_, first)) in report.players.iter().zip(report.first_certain.iter()) {
        text += &format!("\n{} {}\n", paint(STRONG, name), verdict(*first, player.turns_after));
        for pair in player
            .most_telling
            .iter()
            .filter_map(|&line| player.progress.windows(2).find(|pair| pair[1].line == line))
        {
            let fall = format!("{} to {}", count(pair[0].envelopes), count(pair[1].envelopes));
            text +=
                &wrapped(&format!("  {fall:>11}  line {:<3} ", pair[1].line), &typed_line(log, pair[1].line));
        }
        if !player.unrecorded.is_empty() {
            text += &wrapped(
                "  ",
                &format!(
                    "{name} may have known sooner: the log lacks what they saw on {}.",
                    lines_phrase(&player.unrecorded)
                ),
            );
        }
    }
    text
}

fn count(envelopes: Option<usize>) -> String {
    envelopes.map_or("?".into(), |count| count.to_string())
}

fn verdict(first_certain: Option<usize>, turns_after: usize) -> String {
    let when = match first_certain {
        None => return "was never certain.".into(),
        Some(0) => "from the start".into(),
        Some(line) => format!("after line {line}"),
    };
    match turns_after {
        0 => format!("could be certain {when}."),
        1 => format!("could be certain {when}, and played 1 more turn."),
        _ => format!("could be certain {when}, and played {turns_after} more turns."),
    }
}

fn chart(player: &PlayerReview, most: usize) -> String {
    let bar = |envelopes: Option<usize>| match envelopes {
        None => '?',
        Some(..=1) => '·',
        Some(count) => {
            BARS[(((count as f64).log(most as f64) * BARS.len() as f64) as usize).clamp(1, BARS.len()) - 1]
        }
    };
    let runs = player.progress.chunks(player.progress.len().div_ceil(CHART_WIDTH).max(1));
    runs.map(|run| bar(run.last().and_then(|moment| moment.envelopes))).collect()
}
