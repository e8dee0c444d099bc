//! Counts tokens ahead of the parser, whose time goes by their number.

/// Never fewer than the parser will see. `==` and `1.5` count for more than one.
pub(crate) fn count_tokens(code: &str) -> usize {
    let (mut rest, mut count) = (code.as_bytes(), 0);
    while let [first, ..] = rest {
        let word = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
        let length = match rest {
            [b'/', b'/', ..] => rest.iter().position(|byte| *byte == b'\n').or(Some(rest.len())),
            [b'`', name @ ..] => quoted_name_length(name),
            [b'\'' | b'"', ..] => literal_length(rest, false),
            [b'r' | b'R', b'\'' | b'"', ..] | [b'b' | b'B', b'r' | b'R', b'\'' | b'"', ..] => {
                literal_length(&rest[word..], true).map(|length| word + length)
            }
            // Letters after a digit may start another token.
            [b'0'..=b'9', ..] => Some(rest.iter().take_while(|byte| byte.is_ascii_digit()).count()),
            _ => Some(word.max(1)),
        };
        // After a broken literal the parser may take anything for a token.
        let Some(length) = length else { return count + rest.len() };
        count += usize::from(!first.is_ascii_whitespace());
        rest = &rest[length..];
    }
    count
}

fn quoted_name_length(name: &[u8]) -> Option<usize> {
    let end = name.iter().position(|byte| !byte.is_ascii_alphanumeric() && !b"_.-/ ".contains(byte))?;
    (name[end] == b'`').then_some(end + 2)
}

/// With its quotes.
fn literal_length(text: &[u8], raw: bool) -> Option<usize> {
    let quote = &text[..if text.starts_with(&[text[0]; 3]) { 3 } else { 1 }];
    let mut at = quote.len();
    while !text[at..].starts_with(quote) {
        at += match text.get(at)? {
            b'\n' | b'\r' if quote.len() == 1 => return None,
            b'\\' if !raw => escape_length(&text[at + 1..])?,
            _ => 1,
        };
    }
    Some(at + quote.len())
}

fn escape_length(after_backslash: &[u8]) -> Option<usize> {
    let (digits, radix) = match after_backslash.first()? {
        b'x' | b'X' => (2, 16),
        b'u' => (4, 16),
        b'U' => (8, 16),
        b'0'..=b'3' => (2, 8),
        other if br#"abfnrtv\?"'`"#.contains(other) => (0, 8),
        _ => return None,
    };
    after_backslash.get(1..1 + digits)?.iter().all(|byte| char::from(*byte).is_digit(radix)).then_some(2 + digits)
}

#[cfg(test)]
mod tests {
    use super::count_tokens;

    #[test]
    fn a_literal_or_comment_is_one_token_unless_it_is_broken() {
        for (code, expected) in [
            ("a_1.b + 12", 5),
            (r"'a + \' \x2b' + r'\' + ''", 5),
            ("'''a'\n+''' // it's\n+ a.`b-c`", 6),
            ("'a + b", 6),
            (r"'\q + b'", 8),
            ("'é\\", 4),
        ] {
            assert_eq!(count_tokens(code), expected, "{code}");
        }
    }
}
