//! The `decode` message, which reads bytes as every reader of files does, and as release 1 did.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use whodunit::{Budget, MAX_FILE_BYTES, api};

fn reply_to(base64: &str) -> Value {
    let request = json!({"command": "decode", "base64": base64});
    let reply = api::respond(&request.to_string(), &Budget::default());
    serde_json::from_str(&reply).unwrap()
}

fn decode(bytes: &[u8]) -> Value {
    reply_to(&BASE64_STANDARD.encode(bytes))
}

#[track_caller]
fn assert_reads(bytes: &[u8], text: &str) {
    assert_eq!(decode(bytes), json!({"text": text}), "for {bytes:02X?}");
}

#[track_caller]
fn assert_refused(reply: &Value, cause: &str, is_limit: bool) {
    assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
    assert_eq!(reply["limit"], is_limit);
}

#[test]
fn utf8_loses_one_byte_order_mark() {
    assert_reads(b"", "");
    assert_reads("Zoë 🔪\r\n".as_bytes(), "Zoë 🔪\r\n");
    assert_reads("\u{FEFF}Zoë".as_bytes(), "Zoë");
    assert_reads("\u{FEFF}\u{FEFF}Zoë".as_bytes(), "\u{FEFF}Zoë");
}

#[test]
fn utf16_is_read_in_both_byte_orders_however_damaged() {
    const MARK: u16 = 0xFEFF;
    const HIGH: u16 = 0xD83D;
    const LOW: u16 = 0xDD2A;
    const LETTER: u16 = 0xEB;
    let cases: [(&[u16], &str); 7] = [
        (&[MARK], ""),
        (&[MARK, MARK], "\u{FEFF}"),
        (&[MARK, LETTER, HIGH, LOW], "ë🔪"),
        (&[MARK, HIGH, LETTER], "�ë"),
        (&[MARK, LOW, LETTER], "�ë"),
        (&[MARK, HIGH, HIGH, LOW], "�🔪"),
        (&[MARK, LETTER, HIGH], "ë�"),
    ];
    for (units, text) in cases {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let mut bytes: Vec<u8> = units.iter().copied().flat_map(byte_order).collect();
            assert_reads(&bytes, text);
            bytes.push(b'\n');
            assert_reads(&bytes, &format!("{text}�"));
        }
    }
}

#[test]
fn windows_1252_is_read_with_its_unassigned_bytes() {
    assert_reads(b"Zo\xEB\x92s \x80\x9F\xFF", "Zoë’s €Ÿÿ");
    assert_reads(b"\x81\x8D\x8F\x90\x9D", "\u{81}\u{8D}\u{8F}\u{90}\u{9D}");
}

#[test]
fn each_line_of_a_mixed_file_has_its_own_encoding() {
    assert_reads(b"Zo\xC3\xAB\r\nZo\xEB\r\nZo\xC3\xAB", "Zoë\r\nZoë\r\nZoë");
    assert_reads(b"\xEF\xBB\xBFZo\xEB\nZo\xC3\xAB\n", "Zoë\nZoë\n");
    assert_reads(b"\xC3\xAB \xEB\n", "Ã« ë\n");
}

#[test]
fn only_the_start_of_a_file_has_a_byte_order_mark() {
    assert_reads(b"a\n\xFF\xFEb\n", "a\nÿþb\n");
    assert_reads(b"\xEB\n\xEF\xBB\xBFb\n", "ë\n\u{FEFF}b\n");
}

#[test]
fn what_is_not_text_is_refused() {
    assert_refused(&decode(b"PK\x03\x04\0\0"), "not a text file", false);
    assert_refused(&reply_to("game: clue"), "not base64", false);
}

#[test]
fn the_limit_counts_the_bytes_of_the_file() {
    let mut bytes = vec![b'\xEB'; MAX_FILE_BYTES];
    assert!(decode(&bytes)["text"].is_string());
    bytes.push(b'\n');
    assert_refused(&decode(&bytes), "past the limit", true);
}
