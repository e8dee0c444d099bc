//! Finds the `${…}` in a string, by kro's rules.

use crate::error::SyntaxError;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Text(&'a str),
    /// Without its `${` and `}`.
    Code(&'a str),
}

impl<'a> Piece<'a> {
    pub fn code(&self) -> Option<&'a str> {
        match self {
            Self::Text(_) => None,
            Self::Code(code) => Some(code),
        }
    }
}

/// Each unclosed `${` is scanned to the end of the text, so without a cap the time would be quadratic.
const MAX_RESCANNED_BYTES: usize = 16 << 20;

/// No `Text` is empty. An unclosed `${` is text.
pub(crate) fn split(text: &str) -> Result<Vec<Piece<'_>>, SyntaxError> {
    let mut pieces = Vec::new();
    let (mut taken, mut from, mut rescanned) = (0, 0, 0);
    while let Some(open) = text[from..].find("${").map(|offset| from + offset) {
        from = open + 2;
        let Some(length) = code_length(&text.as_bytes()[from..])? else {
            rescanned += text.len() - from;
            if rescanned > MAX_RESCANNED_BYTES {
                return Err(SyntaxError::TooLong);
            }
            continue;
        };
        pieces.extend((taken < open).then(|| Piece::Text(&text[taken..open])));
        pieces.push(Piece::Code(&text[from..from + length]));
        from += length + 1;
        taken = from;
    }
    pieces.extend((taken < text.len()).then(|| Piece::Text(&text[taken..])));
    Ok(pieces)
}

/// The distance to the closing brace. Only double quotes hide braces; single quotes do not.
fn code_length(rest: &[u8]) -> Result<Option<usize>, SyntaxError> {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    for (at, byte) in rest.iter().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b'{' => depth += 1,
            b'}' if depth == 0 => return Ok(Some(at)),
            b'}' => depth -= 1,
            // kro lets `${` follow a closing quote, which is what `'"${x}"'` looks like to it.
            b'$' if rest.get(at + 1) == Some(&b'{') && !rest[..at].ends_with(b"\"") => return Err(SyntaxError::Nested),
            _ => {}
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::Piece::{Code, Text};
    use super::*;

    fn rejoin(pieces: &[Piece]) -> String {
        let spell = |piece: &Piece| match piece {
            Text(text) => (*text).to_owned(),
            Code(code) => format!("${{{code}}}"),
        };
        pieces.iter().map(spell).collect()
    }

    #[test]
    fn braces_are_counted_outside_double_quotes() {
        for (text, expected) in [
            ("", vec![]),
            ("$a {b}", vec![Text("$a {b}")]),
            ("${a}", vec![Code("a")]),
            ("${a}\n", vec![Code("a"), Text("\n")]),
            ("é${a}${b}}", vec![Text("é"), Code("a"), Code("b"), Text("}")]),
            ("${{'a': {}}}", vec![Code("{'a': {}}")]),
            (r#"${"${HOME}"}"#, vec![Code(r#""${HOME}""#)]),
            (r#"${"\"}"}"#, vec![Code(r#""\"}""#)]),
            ("${'}'}", vec![Code("'"), Text("'}")]),
            ("${a} ${b", vec![Code("a"), Text(" ${b")]),
            (r#"${" ${a}"#, vec![Text(r#"${" "#), Code("a")]),
        ] {
            assert_eq!(split(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn nesting_is_refused() {
        for text in ["${a(${b})}", "${'${b}'}", "${${a}}", "${a ${b}"] {
            assert_eq!(split(text), Err(SyntaxError::Nested), "{text}");
        }
    }

    #[test]
    fn any_text_is_split_without_loss() {
        let mut random = fastrand::Rng::with_seed(1);
        let tokens = ["${", "$", "{", "}", "}", "\"", "'", "\\", "a", "é", " "];
        for _ in 0..20_000 {
            let text: String = (0..random.usize(..12)).map(|_| tokens[random.usize(..tokens.len())]).collect();
            match split(&text) {
                Ok(pieces) => assert!(rejoin(&pieces) == text && !pieces.contains(&Text("")), "{text}"),
                Err(error) => assert!(error == SyntaxError::Nested && text.matches("${").count() > 1, "{text}"),
            }
        }
    }

    #[test]
    fn joined_pieces_split_into_the_same_pieces() {
        let mut random = fastrand::Rng::with_seed(2);
        let texts = ["a", "}", "{", "\"", "$", "\\", "é\n"];
        let codes = ["a.b", "{'k': {}}", r#""}""#, r#""${x}""#, r#""\\""#, r#""\"{""#];
        for _ in 0..2_000 {
            let mut pieces = Vec::new();
            for _ in 0..random.usize(..6) {
                pieces.extend(random.bool().then(|| Text(texts[random.usize(..texts.len())])));
                pieces.push(Code(codes[random.usize(..codes.len())]));
            }
            assert_eq!(split(&rejoin(&pieces)).as_ref(), Ok(&pieces));
        }
    }

    #[test]
    fn endless_unclosed_openings_are_refused() {
        assert_eq!(split(&"\"${".repeat(100_000)), Err(SyntaxError::TooLong));
    }
}
