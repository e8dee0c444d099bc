//! `format`, as in version 4 of cel-go's string extension.

use super::conversions::utf8;
use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::{Meter, check_text_length, descend};
use crate::value::{Value, scientific_notation};

pub(super) const FUNCTIONS: Functions = &[("string::format(list<dyn>) -> string", format)];

const MAX_PRECISION: usize = 100;
const UNSUITED: Fault = Fault::Invalid("an argument does not suit its clause");

fn format(a: Arguments, meter: &mut Meter) -> Outcome {
    let (mut rest, mut values) = (a.string(0)?, a.list(1)?.iter());
    let mut text = String::new();
    while let Some((before, clause)) = rest.split_once('%') {
        meter.spend(2)?;
        text.push_str(before);
        if let Some(after) = clause.strip_prefix('%') {
            text.push('%');
            rest = after;
            continue;
        }
        let (precision, clause) = precision(clause)?;
        let mut characters = clause.chars();
        let verb = characters.next().ok_or(Fault::Invalid("the string ends inside a clause"))?;
        let value = values.next().ok_or(Fault::Invalid("there are more clauses than arguments"))?;
        meter.traverse(value)?;
        // Exact decimal digits take arithmetic on big numbers.
        meter.spend(if matches!(verb, 'e' | 'f') { 32 + precision } else { 0 })?;
        match verb {
            's' => describe(value, &mut text)?,
            _ => text.push_str(&numeric(verb, precision, value)?),
        }
        check_text_length(text.len())?;
        rest = characters.as_str();
    }
    Ok((text + rest).into())
}

fn precision(clause: &str) -> Outcome<(usize, &str)> {
    let Some(clause) = clause.strip_prefix('.') else { return Ok((6, clause)) };
    let rest = clause.trim_start_matches(|character: char| character.is_ascii_digit());
    match clause[..clause.len() - rest.len()].parse() {
        Ok(precision @ ..=MAX_PRECISION) => Ok((precision, rest)),
        _ => Err(Fault::Invalid("a precision must be a number within the limit of 100")),
    }
}

fn numeric(verb: char, precision: usize, value: &Value) -> Outcome<String> {
    let double = || value.as_double().ok_or(UNSUITED);
    Ok(match (verb, value) {
        ('d' | 'f' | 'e', Value::Double(number)) if !number.is_finite() => plain_double(*number),
        ('d', Value::Double(number)) => plain_double(*number),
        ('f', _) => format!("{:.precision$}", double()?),
        ('e', _) => scientific_notation(double()?, Some(precision)),
        ('b', Value::Bool(truth)) => u8::from(*truth).to_string(),
        ('x', Value::String(text)) => hexadecimal(text.as_bytes())?,
        ('x', Value::Bytes(bytes)) => hexadecimal(bytes)?,
        ('X', _) => numeric('x', precision, value)?.to_ascii_uppercase(),
        ('d' | 'b' | 'o' | 'x', Value::Int(_) | Value::Uint(_)) => {
            let number = value.whole_number().ok_or(UNSUITED)?;
            let (sign, magnitude) = (if number < 0 { "-" } else { "" }, number.unsigned_abs());
            match verb {
                'b' => format!("{sign}{magnitude:b}"),
                'o' => format!("{sign}{magnitude:o}"),
                'x' => format!("{sign}{magnitude:x}"),
                _ => number.to_string(),
            }
        }
        ('d' | 'b' | 'o' | 'x', _) => return Err(UNSUITED),
        _ => return Err(Fault::Invalid("unrecognized formatting clause")),
    })
}

fn hexadecimal(bytes: &[u8]) -> Outcome<String> {
    check_text_length(2 * bytes.len()).map(|()| hex::encode(bytes))
}

fn plain_double(number: f64) -> String {
    number.to_string().replace("inf", "Infinity")
}

/// Appends the `%s` form.
fn describe(value: &Value, text: &mut String) -> Outcome<()> {
    match value {
        Value::Null => text.push_str("null"),
        Value::Bool(truth) => text.push_str(&truth.to_string()),
        Value::Int(_) | Value::Uint(_) | Value::Double(_) => text.push_str(&numeric('d', 0, value)?),
        Value::String(string) => text.push_str(string),
        Value::Bytes(bytes) => text.push_str(utf8(bytes)?),
        Value::Timestamp(time) => text.push_str(&time.in_utc().to_cel()),
        Value::Duration(duration) => text.push_str(&duration.to_cel()),
        Value::Type(name) => text.push_str(name),
        Value::List(list) => enclose(['[', ']'], list.iter().map(|element| (String::new(), element)), text)?,
        Value::Map(map) => {
            let labelled = map.iter().map(|(key, value)| {
                let mut label = String::new();
                describe(&key.value(), &mut label).map(|()| (label, value))
            });
            let mut entries: Vec<_> = labelled.collect::<Outcome<_>>()?;
            entries.sort_by(|left, right| left.0.cmp(&right.0));
            enclose(['{', '}'], entries.into_iter().map(|(label, value)| (label + ": ", value)), text)?;
        }
        _ => return Err(UNSUITED),
    }
    check_text_length(text.len())
}

fn enclose<'a>(
    [open, close]: [char; 2],
    members: impl Iterator<Item = (String, &'a Value)>,
    text: &mut String,
) -> Outcome<()> {
    text.push(open);
    for (at, (label, value)) in members.enumerate() {
        text.extend([if at == 0 { "" } else { ", " }, &label]);
        descend(|| describe(value, text))?;
    }
    text.push(close);
    Ok(())
}
