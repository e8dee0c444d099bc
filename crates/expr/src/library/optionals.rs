//! Optional values, and `omit()`.

use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::Meter;
use crate::value::Value;

pub(super) const FUNCTIONS: Functions = &[
    ("omit() -> dyn", |_, _| Ok(Value::Omit)),
    ("optional.none() -> optional<A>", |_, _| Ok(Value::Optional(None))),
    ("optional.of(A) -> optional<A>", |a, _| Ok(Value::optional(Some(a[0].clone())))),
    ("optional.ofNonZeroValue(A) -> optional<A>", |a, _| Ok(Value::optional((!is_zero(&a[0])).then(|| a[0].clone())))),
    ("optional.unwrap(list<optional<A>>) -> list<A>", unwrap),
    ("list<optional<A>>::unwrapOpt() -> list<A>", unwrap),
    ("optional<A>::hasValue() -> bool", |a, _| Ok(a.optional(0)?.is_some().into())),
    ("optional<A>::value() -> A", |a, _| a.optional(0)?.cloned().ok_or(Fault::Invalid("optional.none() dereference"))),
    // The evaluator takes a shortcut for these two, so as not to evaluate a fallback that is not needed.
    ("optional<A>::or(optional<A>) -> optional<A>", |a, _| {
        Ok(Value::optional(a.optional(0)?.or(a.optional(1)?).cloned()))
    }),
    ("optional<A>::orValue(A) -> A", |a, _| Ok(a.optional(0)?.unwrap_or(&a[1]).clone())),
    ("list<A>::first() -> optional<A>", |a, _| Ok(Value::optional(a.list(0)?.first().cloned()))),
    ("list<A>::last() -> optional<A>", |a, _| Ok(Value::optional(a.list(0)?.last().cloned()))),
];

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(truth) => !truth,
        Value::String(_) | Value::Bytes(_) => value.text_length() == 0,
        Value::List(list) => list.is_empty(),
        Value::Map(map) => map.is_empty(),
        Value::Duration(duration) => duration.0 == 0,
        Value::Timestamp(time) => time.utc() == jiff::civil::date(1, 1, 1).at(0, 0, 0, 0),
        other => other.as_double() == Some(0.0),
    }
}

fn unwrap(a: Arguments, meter: &mut Meter) -> Outcome {
    let list = a.list(0)?;
    meter.spend(list.len())?;
    let present = list.iter().filter_map(|element| match element {
        Value::Optional(value) => value.as_deref().cloned().map(Ok),
        _ => Some(Err(Fault::Invalid("every element must be an optional"))),
    });
    meter.list(present.collect::<Outcome<Vec<_>>>()?)
}
