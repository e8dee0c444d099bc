//! String functions. Positions count code points.

use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::{Meter, check_text_length};
use crate::value::Value;

pub(super) const FUNCTIONS: Functions = &[
    ("string::contains(string) -> bool", |a, _| Ok(a.string(0)?.contains(a.string(1)?).into())),
    ("string::startsWith(string) -> bool", |a, _| Ok(a.string(0)?.starts_with(a.string(1)?).into())),
    ("string::endsWith(string) -> bool", |a, _| Ok(a.string(0)?.ends_with(a.string(1)?).into())),
    ("string::charAt(int) -> string", |a, meter| {
        let rest = &a.string(0)?[byte_offset(a, 1, meter)?..];
        Ok(rest.chars().take(1).collect::<String>().into())
    }),
    ("string::indexOf(string, int?) -> int", index_of),
    ("string::lastIndexOf(string, int?) -> int", last_index_of),
    ("string::lowerAscii() -> string", |a, _| Ok(a.string(0)?.to_ascii_lowercase().into())),
    ("string::upperAscii() -> string", |a, _| Ok(a.string(0)?.to_ascii_uppercase().into())),
    ("string::trim() -> string", |a, _| Ok(a.string(0)?.trim().into())),
    ("string::reverse() -> string", |a, _| Ok(a.string(0)?.chars().rev().collect::<String>().into())),
    ("string::replace(string, string, int?) -> string", replace),
    ("string::split(string, int?) -> list<string>", split),
    ("string::substring(int, int?) -> string", |a, meter| {
        let text = a.string(0)?;
        let end = if a.len() == 3 { byte_offset(a, 2, meter)? } else { text.len() };
        Ok(text.get(byte_offset(a, 1, meter)?..end).ok_or(Fault::Invalid("the start is after the end"))?.into())
    }),
    ("list<string>::join(string?) -> string", join),
    ("strings.quote(string) -> string", |a, _| Ok(quote(a.string(0)?).into())),
];

/// Where in the receiver the code point numbered by an argument starts. The end counts as a position.
fn byte_offset(a: Arguments, at: usize, meter: &mut Meter) -> Outcome<usize> {
    let text = a.string(0)?;
    let position = a.position(at, text.chars().count())?;
    meter.spend(position / 16)?;
    Ok(text.char_indices().nth(position).map_or(text.len(), |(offset, _)| offset))
}

/// The byte at which a search starts. cel-go lets it lie past the end, but not before the start.
fn search_start(a: Arguments, meter: &mut Meter) -> Outcome<Option<usize>> {
    let text = a.string(0)?;
    match a.int(2) {
        Ok(start) if start >= text.chars().count() as i64 => Ok(Some(text.len())),
        Ok(_) => byte_offset(a, 2, meter).map(Some),
        Err(_) => Ok(None),
    }
}

fn found_at(text: &str, offset: Option<usize>) -> Value {
    offset.map_or(Value::Int(-1), |offset| text[..offset].chars().count().into())
}

fn index_of(a: Arguments, meter: &mut Meter) -> Outcome {
    let (text, start) = (a.string(0)?, search_start(a, meter)?.unwrap_or(0));
    Ok(found_at(text, text[start..].find(a.string(1)?).map(|offset| start + offset)))
}

fn last_index_of(a: Arguments, meter: &mut Meter) -> Outcome {
    let (text, wanted) = (a.string(0)?, a.string(1)?);
    let end = match search_start(a, meter)? {
        Some(start) if start == text.len() && !wanted.is_empty() => 0,
        Some(start) => text.floor_char_boundary(start + wanted.len()),
        None => text.len(),
    };
    Ok(found_at(text, text[..end].rfind(wanted)))
}

fn replace(a: Arguments, meter: &mut Meter) -> Outcome {
    let (text, from, to) = (a.string(0)?, a.string(1)?, a.string(2)?);
    let count = text.matches(from).take(a.at_most(3)).count();
    check_text_length((text.len() - count * from.len()).saturating_add(count.saturating_mul(to.len())))?;
    meter.spend(count)?;
    Ok(text.replacen(from, to, count).into())
}

fn split(a: Arguments, meter: &mut Meter) -> Outcome {
    let (text, separator, limit) = (a.string(0)?, a.string(1)?, a.at_most(2));
    if !separator.is_empty() {
        return meter.strings(text.splitn(limit, separator));
    }
    let characters = text.char_indices().take(limit).enumerate().map(|(count, (start, character))| {
        if count + 1 == limit { &text[start..] } else { &text[start..start + character.len_utf8()] }
    });
    meter.strings(characters)
}

fn join(a: Arguments, meter: &mut Meter) -> Outcome {
    let (list, separator) = (a.list(0)?, a.string(1).unwrap_or_default());
    meter.spend(list.len())?;
    let parts = list.iter().map(|element| match element {
        Value::String(text) => Ok(&**text),
        _ => Err(Fault::Invalid("every element must be a string")),
    });
    let parts: Vec<_> = parts.collect::<Outcome<_>>()?;
    let separators = separator.len().saturating_mul(parts.len().saturating_sub(1));
    check_text_length(separators.saturating_add(parts.iter().map(|part| part.len()).sum()))?;
    Ok(parts.join(separator).into())
}

fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match "\x07\x08\x0c\n\r\t\x0b\\\"".find(character) {
            Some(at) => quoted.extend(['\\', char::from(br#"abfnrtv\""#[at])]),
            None => quoted.push(character),
        }
    }
    quoted + "\""
}
