//! The screen of `play`: the notepad, and under it the verdict and the advice, all in sight at once.

use whodunit::Log;
use whodunit::api::{Advice, AdvisedMove, Solved};

use super::style::{FAINT, GOOD, PLAIN, STRONG, painted_lines, with_commas, wrapped};
use super::{advice, gems, notepad, verdict};

/// What goes first when rows are short comes last here.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Always,
    High,
    Middling,
    Low,
}

/// Rows that stay or go together.
struct Block(Need, String);

/// In at most `rows`, if the notepad leaves room. The verdict is below it, so that never scrolls away.
pub fn glance(log: &Log, report: &Solved, advice: Option<&Advice>, rows: usize) -> String {
    let game = log.game();
    let grid = gems::of_odds(game, report)
        .unwrap_or_else(|| notepad::side_by_side(game, &report.cards, report.deals));
    let mut blocks = vec![Block(Need::Always, grid)];
    blocks.extend(report.odd_cards.iter().map(|known| Block(Need::Middling, wrapped("", &known.text))));
    blocks
        .extend(report.open.iter().rev().map(|fact| Block(Need::Low, painted_lines(FAINT, "", &fact.text))));
    blocks.push(Block(Need::Middling, "\n".into()));
    blocks.extend(verdict_blocks(log, report, advice.is_some()));
    blocks.extend(advice.into_iter().flat_map(advice_blocks));

    let mut height: usize = blocks.iter().map(|Block(_, text)| text.lines().count()).sum();
    for need in [Need::Low, Need::Middling, Need::High] {
        for Block(_, text) in blocks.iter_mut().rev().filter(|block| block.0 == need) {
            if height > rows {
                height -= std::mem::take(text).lines().count();
            }
        }
    }
    blocks.into_iter().map(|Block(_, text)| text).collect()
}

/// Advice has a best guess of its own.
fn verdict_blocks(log: &Log, report: &Solved, has_advice: bool) -> Vec<Block> {
    let certain = verdict::certain(log, report);
    let mut blocks = Vec::new();
    if let Some(solution) = verdict::solution(log, &certain) {
        blocks.push(Block(Need::Always, solution));
    } else {
        let count = with_commas(report.solution_count.unwrap_or(0) as u128);
        let sure =
            if certain.is_empty() { String::new() } else { format!(" Certain: {}.", certain.join(", ")) };
        blocks.push(Block(
            Need::Always,
            painted_lines(STRONG, "", &format!("Not solved yet: {count} possible envelopes.{sure}")),
        ));
        let (rows, by_play) = verdict::likeliest(report);
        for (place, mut row) in rows.into_iter().enumerate().filter(|_| !has_advice) {
            if place == 0 && by_play {
                row.insert_str(0, "By how they play:\n");
            }
            blocks.push(Block(if place == 0 { Need::High } else { Need::Middling }, row));
        }
    }
    blocks.extend(
        report.ending.iter().map(|ending| Block(Need::Always, painted_lines(STRONG, "", &ending.text))),
    );
    blocks
}

fn advice_blocks(advice: &Advice) -> Vec<Block> {
    let mut blocks = Vec::new();
    // The prompt says whose turn it is.
    for remark in advice.remarks.iter().filter(|remark| !advice::is_about_the_turn(remark)) {
        let (need, style) =
            if advice::is_card_to_show(remark) { (Need::Always, GOOD) } else { (Need::High, PLAIN) };
        blocks.push(Block(need, painted_lines(style, "", &remark.text)));
    }
    blocks.push(Block(Need::Always, advice::verdict(advice)));
    // The warning and its first entry stay.
    for (place, part) in advice::doubt(advice).into_iter().enumerate() {
        blocks.push(Block(if place < 2 { Need::Always } else { Need::High }, part));
    }
    if advice.accuse.certain {
        return blocks;
    }
    blocks.extend(advice::route(advice).map(|route| Block(Need::Always, route)));
    if advice.next_move == Some(AdvisedMove::Roll) {
        blocks.push(Block(Need::High, "Then type what you rolled, as in `roll 7`.\n".into()));
        return blocks;
    }
    for (place, question) in advice.questions.iter().enumerate() {
        let (need, lead) = if place == 0 { (Need::Always, "Best: ") } else { (Need::Middling, "  or: ") };
        blocks.push(Block(need, wrapped(lead, &question.text)));
    }
    blocks.extend(advice::rooms(advice).map(|rooms| Block(Need::High, rooms)));
    blocks
}
