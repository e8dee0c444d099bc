//! Conversions between the standard types.

use std::str::FromStr;

use super::operators::checked;
use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::Meter;
use crate::value::{Duration, Timestamp, Value, general_notation};

pub(super) const FUNCTIONS: Functions = &[
    ("dyn(A) -> dyn", same),
    ("type(A) -> type", |a, _| Ok(Value::Type(a[0].type_name()))),
    ("bool(bool) -> bool", same),
    ("bool(string) -> bool", |a, _| match a.string(0)? {
        "1" | "t" | "T" | "true" | "TRUE" | "True" => Ok(true.into()),
        "0" | "f" | "F" | "false" | "FALSE" | "False" => Ok(false.into()),
        _ => Err(UNREADABLE),
    }),
    ("int(int) -> int", same),
    ("int(uint) -> int", |a, _| checked(i64::try_from(a.uint(0)?).ok())),
    ("int(double) -> int", |a, _| {
        let number = a.double(0)?;
        checked((number.abs() < i64::MAX as f64).then_some(number as i64))
    }),
    ("int(string) -> int", |a, _| Ok(parse::<i64>(a.string(0)?)?.into())),
    ("int(timestamp) -> int", |a, _| Ok(a.timestamp(0)?.unix().into())),
    ("int(duration) -> int", |a, _| Ok(a.duration(0)?.0.into())),
    ("uint(uint) -> uint", same),
    ("uint(int) -> uint", |a, _| checked(u64::try_from(a.int(0)?).ok())),
    ("uint(double) -> uint", |a, _| {
        let number = a.double(0)?;
        checked((0.0..u64::MAX as f64).contains(&number).then_some(number as u64))
    }),
    ("uint(string) -> uint", |a, _| Ok(parse::<u64>(a.string(0)?)?.into())),
    ("double(T) -> double for double int uint", |a, _| checked(a[0].as_double())),
    ("double(string) -> double", |a, _| {
        let (text, number) = (a.string(0)?, parse::<f64>(a.string(0)?)?);
        // Rust rounds a number that is too large to infinity; Go refuses it.
        checked((number.is_finite() || !text.contains(char::is_numeric)).then_some(number))
    }),
    ("string(string) -> string", same),
    ("string(bool) -> string", |a, _| Ok(a.bool(0)?.to_string().into())),
    ("string(int) -> string", |a, _| Ok(a.int(0)?.to_string().into())),
    ("string(uint) -> string", |a, _| Ok(a.uint(0)?.to_string().into())),
    ("string(double) -> string", |a, _| Ok(general_notation(a.double(0)?).into())),
    ("string(bytes) -> string", |a, _| Ok(utf8(a.bytes(0)?)?.into())),
    ("string(timestamp) -> string", |a, _| Ok(a.timestamp(0)?.to_cel().into())),
    ("string(duration) -> string", |a, _| Ok(a.duration(0)?.to_cel().into())),
    ("bytes(bytes) -> bytes", same),
    ("bytes(string) -> bytes", |a, _| Ok(Value::Bytes(a.string(0)?.as_bytes().into()))),
    ("timestamp(timestamp) -> timestamp", same),
    ("timestamp(string) -> timestamp", |a, _| Ok(Timestamp::parse(a.string(0)?).ok_or(UNREADABLE)?.into())),
    ("timestamp(int) -> timestamp", |a, _| checked(Timestamp::from_unix(a.int(0)?))),
    ("duration(duration) -> duration", same),
    ("duration(string) -> duration", |a, meter| {
        meter.spend(a[0].text_length())?;
        Ok(Duration::parse(a.string(0)?).ok_or(UNREADABLE)?.into())
    }),
    ("duration(int) -> duration", |a, _| Ok(Duration(a.int(0)?).into())),
];

const UNREADABLE: Fault = Fault::Invalid("the string cannot be converted");

fn same(a: Arguments, _: &mut Meter) -> Outcome {
    Ok(a[0].clone())
}

fn parse<T: FromStr>(text: &str) -> Outcome<T> {
    text.parse().map_err(|_| UNREADABLE)
}

pub(super) fn utf8(bytes: &[u8]) -> Outcome<&str> {
    str::from_utf8(bytes).map_err(|_| Fault::Invalid("the bytes are not valid UTF-8"))
}
