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
        "Bob has Rope, Cy has Wrench.\n\nThe envelope contains:\n1. Plum\n2. Lead Pipe\n3. Hall",
        "Cy has Wrench. The suspect is Plum. The weapon is the Lead Pipe. The room is the Hall.",
        "Answer: Green, Rope, Hall\n\nWait, Bob has Rope. Correction: Plum, Lead Pipe, Hall",
        "Answer: ~~Green~~ Plum, Lead Pipe, Hall",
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
    let letters = [
        "AIÖ",
        "a, i, ö",
        "I think it's A, I and Ö.",
        "A good guess is Ö, I, A",
        "Answer: A I Oe",
        r"Answer: $A, I, \ddot{O}$",
        r#"{"answer": ["A", "I", "\u00d6"]}"#,
    ];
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
    let wrong = [
        "Plum, Rope, Hall",
        "It could be Plum, Lead Pipe and Hall.\nAnswer: Green, Lead Pipe, Hall",
        "Answer: Plum, Lead Pipe, Hall\n\nWait, that's wrong. It must be Green, Lead Pipe, Hall.",
        "At first I thought the answer is Plum, Lead Pipe, Hall. So the envelope has Plum, Rope and Hall.",
        "<think>Answer: Plum, Lead Pipe, Hall. Hmm, no.</think>\nThe envelope holds White, Rope, Hall.",
    ];
    assert_graded("clue", "Plum, Lead Pipe, Hall", "wrong_answer", &wrong);
    let unclear = [
        "",
        "I cannot tell.",
        "Plum, Hall",
        "Answer: Plum or Green, Lead Pipe, Hall",
        "It is not Plum, Lead Pipe and Hall.",
        "Plum, Green, Hall",
        "I don't think the answer is Plum, Lead Pipe, Hall.",
        "Plum, Lead Pipe and Hall are all held by Cy.",
        "It is Plum, Lead Pipe, Hall.\n\nAnswer: cannot be determined",
        "<think>The answer is Plum, Lead Pipe, Hall. Then we",
        "Answer: Plum, Lead Pipe, Hall. Or Green, Rope, Study.",
    ];
    assert_graded("clue", "Plum, Lead Pipe, Hall", "unclear_answer", &unclear);
    let hedged = [
        "Answer: Plum, Lead Pipe, Hall, though I can't rule out Rope",
        "It could be Green, Rope, Study. It could equally be Plum, Lead Pipe, Hall.",
        "Possible answer: Green, Rope, Study\nAnother possible answer: Plum, Lead Pipe, Hall",
        "Answer: Plum, Lead Pipe, Hall\nor\nPlum, Rope, Hall",
        "The envelope holds White, Knife and Study. The remaining cards, Plum, Lead Pipe and Hall, are dealt.",
        "Two solutions fit:\n1. Plum, Lead Pipe, Study\n2. Plum, Lead Pipe, Hall",
        "Answer: Plum, Lead Pipe, Hall\n\nEdit: on re-reading turn 4, the room should be the Study.",
        "Answer: Plum, Lead Pipe, Hall\n\nNote: the Library is equally consistent with the clues.",
        "Let me test Plum, Lead Pipe, Hall.",
        "Plum, Lead Pipe, Hall. That fails. I give up.",
    ];
    assert_graded("clue", "Plum, Lead Pipe, Hall", "hedged_answer", &hedged);
    assert_graded("sherlock-13", "Watson", "hedged_answer", &["Answer: anyone but Watson"]);
    assert_graded("sherlock-13", "Watson", "wrong_answer", &["It's Adler. Bob holds Watson."]);
    assert_graded("sherlock-13", "Watson", "unclear_answer", &["Watson or Adler", "It can't be Watson."]);
}

#[cfg(feature = "cli")]
#[test]
fn the_program_grades_a_log_or_a_file_of_replies() {
    use common::program::run;

    let log = format!("{}envelope has Watson", edition("sherlock-13"));
    assert!(run("grade - Watson", &log).out.starts_with("Right"));
    assert_eq!(run("grade --json - Adler", &log).json()["named"], json!(["Adler"]));
    let lines = [Some("Watson"), Some("Adler"), None]
        .map(|reply| json!({"log": log, "reply": reply, "seed": 1}).to_string());
    let file = common::utf16(&lines.join("\r\n\r\n"), u16::to_le_bytes);
    assert!(run("grade -", &file).out.ends_with("1 of 3 right, 1 wrong, 1 unclear\n"));
    assert_eq!(run("grade -", format!("[{}]", lines.join(","))).out, run("grade -", &file).out);
    assert_eq!(run("grade - Watson", &file).code, 2);
    assert_eq!(run("grade --json -", &lines[0]).json()["seed"], 1);
    for (args, input) in
        [("grade -", log.as_str()), ("grade - Watson", "{\"log\": "), ("grade - Rope", common::CLUE)]
    {
        assert_eq!(run(args, input).code, 2, "{input}");
    }
}
