//! Splits an `exec:` command into words, as a shell would but for the backslashes of a Windows path.

/// `None` if a quote is not closed.
pub fn split(command: &str) -> Option<Vec<String>> {
    shlex::split(&with_paths_escaped(command, cfg!(windows)))
}

/// Doubles each backslash that is part of a path, so that it survives splitting. On Windows every one is.
/// Elsewhere one still escapes a space, a quote or other punctuation.
fn with_paths_escaped(command: &str, is_windows: bool) -> String {
    let mut escaped = String::new();
    let mut open_quote = None;
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        escaped.push(character);
        match (character, open_quote) {
            ('\'' | '"', None) => open_quote = Some(character),
            (_, Some(quote)) if character == quote => open_quote = None,
            // Between single quotes a backslash stays as it is.
            ('\\', None | Some('"')) => {
                let begins_a_name =
                    characters.peek().is_some_and(|&next| next.is_alphanumeric() || "._".contains(next));
                if is_windows || begins_a_name {
                    escaped.push('\\');
                } else {
                    escaped.extend(characters.next());
                }
            }
            _ => {}
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(command: &str, is_windows: bool) -> Vec<String> {
        shlex::split(&with_paths_escaped(command, is_windows)).unwrap()
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_everywhere() {
        for is_windows in [false, true] {
            assert_eq!(
                words(r"python C:\bots\..\new\_bot.py", is_windows),
                ["python", r"C:\bots\..\new\_bot.py"]
            );
            assert_eq!(
                words(r#""C:\Program Files\bot.exe" -v"#, is_windows),
                [r"C:\Program Files\bot.exe", "-v"]
            );
            assert_eq!(words(r"'C:\my bots\bot.exe'", is_windows), [r"C:\my bots\bot.exe"]);
        }
        assert_eq!(words(r#"\\server\bots\a.exe "D:\out\""#, true), [r"\\server\bots\a.exe", r"D:\out\"]);
    }

    #[test]
    fn elsewhere_a_backslash_still_escapes() {
        assert_eq!(words(r#"my\ bot \"a\" b\\c "it's \$5""#, false), ["my bot", "\"a\"", r"b\c", "it's $5"]);
    }
}
