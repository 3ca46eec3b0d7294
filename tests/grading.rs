//! Answers to puzzles, as people and language models write them.

mod common;

use common::{edition, send};
use serde_json::json;

#[track_caller]
fn assert_graded(game: &str, envelope: &str, grade: &str, replies: &[&str]) {
    let log = format!("{}envelope has {envelope}", edition(game));
    for reply in replies {
        let graded = send(json!({"command": "grade", "log": log, "reply": reply}));
        assert_eq!(graded["grade"]["code"], grade, "{reply}\n{graded}");
        assert_eq!(graded["right"], grade == "right_answer");
    }
}

#[test]
fn a_right_answer_is_found_however_it_is_put() {
    let replies = [
        "Plum, Lead Pipe, Hall",
        "hall; pipe; plum",
        "It was Prof. Plum in the Hall with the lead pipe!",
        "Bob has Rope, and Cy has Green.\n\n**Answer:** Plum, Lead Pipe, Hall",
        "Answer: Green, Rope, Study\nWait, Bob showed Rope.\nFinal answer: Plum, Lead Pipe, Hall. Bob has Rope.",
        "## Answer\n- Suspect: Plum\n- Weapon: Lead Pipe\n- Room: Hall\n\nRope is with Bob.",
        "<think>Green? Rope?</think><answer>Plum, Lead Pipe, Hall</answer>",
        r#"{"reasoning": "Cy has Rope", "answer": ["Plum", "Lead Pipe", "Hall"]}"#,
        r"So we get \boxed{\text{Plum, Lead Pipe, Hall}}",
        "The answer is Plum, Lead Pipe and Hall, because Bob has Green, Rope and Study.",
        "It isn't Green but Plum, with the Lead Pipe, in the Hall.",
        "Since Bob has Green, the envelope holds Plum, Lead Pipe and Hall. Cy has Rope.",
    ];
    assert_graded("clue", "Plum, Lead Pipe, Hall", "right_answer", &replies);
    let letters = ["AIÖ", "a, i, ö", "I think it's A, I and Ö.", "A good guess is Ö, I, A", "Answer: A I Oe"];
    assert_graded("black-vienna", "A, I, Ö", "right_answer", &letters);
    assert_graded("black-vienna", "B, C, T", "right_answer", &["I think it's B, C and T, as a rule."]);
    assert_graded("black-vienna", "S, T, U", "right_answer", &["It's S, T and U"]);
    assert_graded("sherlock-13", "Watson", "right_answer", &["Dr. John Watson", "Not Adler, but Watson."]);
    let gems = [
        "red-opal-pair",
        "Bob has blue pearl pair. The missing gem is the Red Opal Pair. Cy has red opal cluster.",
    ];
    let sleuth = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\nenvelope has red-opal-pair";
    for reply in gems {
        assert_eq!(
            send(json!({"command": "grade", "log": sleuth, "reply": reply}))["right"],
            true,
            "{reply}"
        );
    }
}

#[test]
fn a_hedge_or_a_denial_is_never_right() {
    let wrong = ["Plum, Rope, Hall", "It could be Plum, Lead Pipe and Hall.\nAnswer: Green, Lead Pipe, Hall"];
    assert_graded("clue", "Plum, Lead Pipe, Hall", "wrong_answer", &wrong);
    let unclear = [
        "",
        "I cannot tell.",
        "Plum, Hall",
        "Answer: Plum or Green, Lead Pipe, Hall",
        "It is not Plum, Lead Pipe and Hall.",
        "Plum, Green, Hall",
        "Answer: Plum, Lead Pipe, Hall. Or Green, Rope, Study.",
    ];
    assert_graded("clue", "Plum, Lead Pipe, Hall", "unclear_answer", &unclear);
    assert_graded("sherlock-13", "Watson", "unclear_answer", &["Watson or Adler", "It can't be Watson."]);
}

#[cfg(feature = "cli")]
#[test]
fn the_program_grades_a_log_or_a_file_of_replies() {
    use common::program::run;

    let log = format!("{}envelope has Watson", edition("sherlock-13"));
    assert!(run("grade - Watson", &log).out.starts_with("Right"));
    assert_eq!(run("grade --json - Adler", &log).json()["named"], json!(["Adler"]));
    let lines = ["Watson", "Adler"].map(|reply| json!({"log": log, "reply": reply, "seed": 1}).to_string());
    let file = common::utf16(&lines.join("\r\n\r\n"), u16::to_le_bytes);
    assert!(run("grade -", file).out.ends_with("1 of 2 are right.\n"));
    for (args, input) in
        [("grade -", log.as_str()), ("grade - Watson", "{\"log\": "), ("grade - Rope", common::CLUE)]
    {
        assert_eq!(run(args, input).code, 2, "{input}");
    }
}
