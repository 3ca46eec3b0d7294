//! The three contest formats, against brute forces that share nothing with the engine.

mod common;

use std::collections::BTreeSet;

use common::{Dice, example, game, utf16};
use whodunit::contest::{Contest, JudgeError};
use whodunit::{Holder, Viewpoint};

/// Cards as bits, from A.
type Bits = u32;

fn bits(cards: &[usize]) -> Bits {
    cards.iter().map(|card| 1 << card).sum()
}

fn letters(cards: Bits, gap: &str) -> String {
    let letters = ('A'..='U').enumerate().filter(|(card, _)| cards >> card & 1 == 1);
    letters.map(|(_, letter)| letter.to_string()).collect::<Vec<_>>().join(gap)
}

fn subsets(of: Bits, size: u32) -> impl Iterator<Item = Bits> {
    std::iter::successors(Some(of), move |&set| (set > 0).then(|| (set - 1) & of))
        .filter(move |set| set.count_ones() == size)
}

/// Whether `cards` can be dealt to `seats`, which are (seat, size), so that every hand fits.
fn can_deal(cards: Bits, seats: &[(usize, u32)], fits: &impl Fn(usize, Bits) -> bool) -> bool {
    let Some((&(seat, size), rest)) = seats.split_first() else { return true };
    subsets(cards, size).any(|hand| fits(seat, hand) && can_deal(cards - hand, rest, fits))
}

fn vienna_case(dice: &mut Dice) -> (String, String) {
    let hands: Vec<Bits> = dice.shuffled(0..18).chunks(5).map(bits).collect();
    let turns: Vec<(usize, Bits)> =
        (0..12 + dice.below(24)).map(|_| (dice.below(3), bits(&dice.shuffled(0..18)[..3]))).collect();
    let count = |hand: Bits, cards: Bits| (hand & cards).count_ones();
    let knows = |me: usize, turns: &[(usize, Bits)]| {
        let fits = |seat, hand| turns.iter().all(|&(p, q)| p != seat || count(hand, q) == count(hands[p], q));
        let (unseen, others) = ((1 << 18) - 1 - hands[me], [((me + 1) % 3, 5), ((me + 2) % 3, 5)]);
        subsets(unseen, 3).all(|gang| gang == hands[3] || !can_deal(unseen - gang, &others, &fits))
    };
    let first = (1..=turns.len()).find(|&turn| (0..3).any(|me| knows(me, &turns[..turn])));
    let mut lines = vec![turns.len().to_string()];
    lines.push(hands.iter().map(|&hand| letters(hand, "")).collect::<Vec<_>>().join(" "));
    lines.extend(turns.iter().map(|&(p, q)| format!("{} {} {}", p + 1, letters(q, ""), count(hands[p], q))));
    (lines.join("\n") + "\n", first.map_or("?\n".into(), |turn| format!("{turn}\n")))
}

fn clue_case(dice: &mut Dice) -> (String, String) {
    let triple = |dice: &mut Dice| bits(&[dice.below(6), 6 + dice.below(6), 12 + dice.below(9)]);
    let envelope = triple(dice);
    let dealt = dice.shuffled((0..21).filter(|card| envelope >> card & 1 == 0));
    let hands = [0..5, 5..10, 10..14, 14..18].map(|places| bits(&dealt[places]));
    let (turns, mut facts) = (10 + dice.below(30), Vec::new());
    let mut input = format!("{turns}\n{}\n", letters(hands[0], " "));
    for asker in 0..turns {
        let cards = triple(dice);
        input += &letters(cards, " ");
        for seat in (1..4).map(|step| (asker + step) % 4) {
            let held = hands[seat] & cards;
            let seen = (held > 0 && (seat == 0 || asker % 4 == 0)).then(|| dice.pick(subsets(held, 1)));
            facts.push((seat, seen.unwrap_or(cards), held > 0));
            input += " ";
            input += &seen.map_or(if held > 0 { "*" } else { "-" }.into(), |card| letters(card, ""));
            if held > 0 {
                break;
            }
        }
        input += "\n";
    }
    let fits = |seat, hand: Bits| facts.iter().all(|&(p, cards, any)| p != seat || (hand & cards > 0) == any);
    let (unseen, kinds) = ((1 << 21) - 1 - hands[0], [0x3F, 0xFC0, 0x1F_F000]);
    let possible = subsets(unseen, 3)
        .filter(|hidden| kinds.iter().all(|kind| hidden & kind > 0))
        .filter(|hidden| can_deal(unseen - hidden, &[(1, 5), (2, 4), (3, 4)], &fits))
        .fold(0, |all, hidden| all | hidden);
    let named =
        |kind| if possible & kind == envelope & kind { letters(envelope & kind, "") } else { "?".into() };
    (input, kinds.map(named).concat() + "\n")
}

#[test]
fn vienna_agrees_with_brute_force_and_so_does_its_import() {
    let mut dice = Dice::new(1);
    let (inputs, answers): (Vec<String>, Vec<String>) = (0..20).map(|_| vienna_case(&mut dice)).unzip();
    assert!(answers.iter().collect::<BTreeSet<_>>().len() > 4 && answers.contains(&"?\n".into()));
    let input = inputs.concat() + "0\n";
    assert_eq!(Contest::Vienna.judge(input.as_bytes()).unwrap(), answers.concat());
    for (imported, answer) in Contest::Vienna.games(input.as_bytes()).unwrap().iter().zip(answers) {
        let game = game(&imported.to_string());
        let odds = |player| game.view(Viewpoint::Player(player)).unwrap().odds().unwrap().unwrap();
        let solved = game.players().any(|player| odds(player).envelopes().unwrap().len() == 1);
        assert_eq!(solved, answer != "?\n", "{game}");
    }
}

#[test]
fn clue_agrees_with_brute_force_and_so_does_its_import() {
    let (mut dice, mut open) = (Dice::new(2), BTreeSet::new());
    for _ in 0..20 {
        let (input, answer) = clue_case(&mut dice);
        assert_eq!(Contest::Clue.judge(input.as_bytes()).unwrap(), answer, "{input}");
        let game = game(&Contest::Clue.games(input.as_bytes()).unwrap()[0].to_string());
        let certain = game.odds().unwrap().unwrap().notepad().has(Holder::Envelope);
        assert_eq!(game.deck().names(certain).concat(), answer.replace(['?', '\n'], ""), "{input}");
        open.insert(answer.matches('?').count());
    }
    assert!(open.len() > 2, "the cases are too alike");
}

#[test]
fn magic_agrees_with_intersecting_the_rows() {
    let (mut dice, mut input, mut output) = (Dice::new(3), "300\n".to_owned(), String::new());
    for case in 1..=300 {
        let [first, second] = [(); 2].map(|()| {
            let (row, grid) = (dice.below(4), dice.shuffled((1..=16).map(|card| card.to_string())));
            input += &format!("{}\n", row + 1);
            grid.chunks(4).for_each(|cards| input += &(cards.join(" ") + "\n"));
            grid[4 * row..][..4].to_vec()
        });
        let answer = match first.iter().filter(|card| second.contains(card)).collect::<Vec<_>>()[..] {
            [] => "Volunteer cheated!",
            [card] => card,
            _ => "Bad magician!",
        };
        output += &format!("Case #{case}: {answer}\n");
    }
    assert_eq!(Contest::Magic.judge(input.as_bytes()).unwrap(), output);
}

#[test]
fn loosely_saved_files_get_the_same_answer() {
    for (contest, name) in [(Contest::Vienna, "vienna"), (Contest::Clue, "clue"), (Contest::Magic, "magic")] {
        let text = example(&format!("contest-{name}"));
        let files = [
            format!("\u{FEFF}{}", text.replace('\n', " \r\n\r\n")).into_bytes(),
            text.to_lowercase().replace(' ', " \t").into_bytes(),
            text.trim_end_matches("\n0\n").into(),
            utf16(&text, u16::to_le_bytes),
        ];
        let clean = contest.judge(text.as_bytes()).unwrap();
        files.iter().for_each(|file| assert_eq!(contest.judge(file).as_ref(), Ok(&clean), "{name}"));
    }
}

#[test]
fn what_cannot_be_right_is_refused_at_its_line() {
    let cases = [
        (Contest::Vienna, "1\nABCDE FGHIJ KLMNO PQA\n1 ABC 3", 2, "A is here twice"),
        (Contest::Vienna, "1\nABCDE FGHIJ KLMNO PQR\n4 ABC 3", 3, "from 1 to 3"),
        (Contest::Vienna, "2\nABCDE FGHIJ KLMNO PQR\n1 ABC 3", 3, "the file ends"),
        (Contest::Clue, "1\nA B C D H\nG A M *", 3, "a suspect"),
        (Contest::Clue, "1\nA B C D H\nE G M - N", 3, "N was not suggested"),
        (Contest::Clue, "1\nA B C D H\nE G M - -", 3, "answers up to"),
        (Contest::Clue, "1\nA B C D H\nE G M *\nE G M *", 4, "the end of the file"),
        (Contest::Magic, &example("contest-magic").replacen("\n3\n", "\n5\n", 1), 2, "from 1 to 4"),
        (Contest::Magic, &example("contest-magic").replacen("7 8", "7 7", 1), 4, "7 is in this grid twice"),
    ];
    for (contest, input, line, cause) in cases {
        let Err(JudgeError::Read(error)) = contest.judge(input.as_bytes()) else { panic!("{input}") };
        assert!(
            matches!(error.problems(), [p] if p.line() == Some(line) && p.message().contains(cause)),
            "{error}"
        );
    }
}

#[test]
fn an_answer_that_cannot_be_true_is_named() {
    let vienna = Contest::Vienna.judge(b"2\nABCDE FGHIJ KLMNO PQR\n1 ABC 3\n2 ABC 1\n0");
    let clue = Contest::Clue.judge(b"3\nA B C D H\nE G M E\nE G M - - -\nF I N *");
    let again = Contest::Clue.judge(b"3\nA B C D H\nE G M E\nA G M - - -\nF I N *");
    assert!(clue.is_ok(), "a player may suggest their own card");
    for answer in [vienna, again] {
        assert!(
            matches!(&answer, Err(JudgeError::Untrue(problem)) if problem.line() == Some(4)),
            "{answer:?}"
        );
    }
}
