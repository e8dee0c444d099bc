//! Arithmetic, comparison, membership and `size`.

use super::arguments::WRONG_TYPE;
use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::{Meter, check_text_length};
use crate::value::{Duration, Value};

pub(super) const FUNCTIONS: Functions = &[
    ("!_(bool) -> bool", |a, _| Ok((!a.bool(0)?).into())),
    ("-_(int) -> int", |a, _| checked(a.int(0)?.checked_neg())),
    ("-_(double) -> double", |a, _| Ok((-a.double(0)?).into())),
    ("_+_(string, string) -> string", |a, _| {
        check_text_length(a[0].text_length() + a[1].text_length())?;
        Ok([a.string(0)?, a.string(1)?].concat().into())
    }),
    ("_+_(T, T) -> T for int uint double duration", |a, _| add(&a[0], &a[1])),
    ("_+_(bytes, bytes) -> bytes", |a, _| Ok([a.bytes(0)?, a.bytes(1)?].concat().into())),
    ("_+_(list<A>, list<A>) -> list<A>", add_lists),
    ("_+_(timestamp, duration) -> timestamp", |a, _| checked(a.timestamp(0)?.shifted(a.duration(1)?.signed()))),
    ("_+_(duration, timestamp) -> timestamp", |a, _| checked(a.timestamp(1)?.shifted(a.duration(0)?.signed()))),
    ("_-_(int, int) -> int", |a, _| checked(a.int(0)?.checked_sub(a.int(1)?))),
    ("_-_(uint, uint) -> uint", |a, _| checked(a.uint(0)?.checked_sub(a.uint(1)?))),
    ("_-_(double, double) -> double", |a, _| Ok((a.double(0)? - a.double(1)?).into())),
    ("_-_(duration, duration) -> duration", |a, _| {
        checked(a.duration(0)?.0.checked_sub(a.duration(1)?.0).map(Duration))
    }),
    ("_-_(timestamp, duration) -> timestamp", |a, _| checked(a.timestamp(0)?.shifted(-a.duration(1)?.signed()))),
    ("_-_(timestamp, timestamp) -> duration", |a, _| checked(a.timestamp(0)?.since(a.timestamp(1)?))),
    ("_*_(int, int) -> int", |a, _| checked(a.int(0)?.checked_mul(a.int(1)?))),
    ("_*_(uint, uint) -> uint", |a, _| checked(a.uint(0)?.checked_mul(a.uint(1)?))),
    ("_*_(double, double) -> double", |a, _| Ok((a.double(0)? * a.double(1)?).into())),
    ("_/_(int, int) -> int", |a, _| checked(a.int(0)?.checked_div(divisor(a.int(1)?)?))),
    ("_/_(uint, uint) -> uint", |a, _| Ok((a.uint(0)? / divisor(a.uint(1)?)?).into())),
    ("_/_(double, double) -> double", |a, _| Ok((a.double(0)? / a.double(1)?).into())),
    ("_%_(int, int) -> int", |a, _| checked(a.int(0)?.checked_rem(divisor(a.int(1)?)?))),
    ("_%_(uint, uint) -> uint", |a, _| Ok((a.uint(0)? % divisor(a.uint(1)?)?).into())),
    ("_==_(A, A) -> bool", |a, meter| Ok(equal(a, meter)?.into())),
    ("_!=_(A, A) -> bool", |a, meter| Ok((!equal(a, meter)?).into())),
    ("_<_(T, T) -> bool for ordered", less),
    ("_<_(int, T) -> bool for uint double", less),
    ("_<_(uint, T) -> bool for int double", less),
    ("_<_(double, T) -> bool for int uint", less),
    ("_<=_(T, T) -> bool for ordered", at_most),
    ("_<=_(int, T) -> bool for uint double", at_most),
    ("_<=_(uint, T) -> bool for int double", at_most),
    ("_<=_(double, T) -> bool for int uint", at_most),
    ("_>_(T, T) -> bool for ordered", greater),
    ("_>_(int, T) -> bool for uint double", greater),
    ("_>_(uint, T) -> bool for int double", greater),
    ("_>_(double, T) -> bool for int uint", greater),
    ("_>=_(T, T) -> bool for ordered", at_least),
    ("_>=_(int, T) -> bool for uint double", at_least),
    ("_>=_(uint, T) -> bool for int double", at_least),
    ("_>=_(double, T) -> bool for int uint", at_least),
    ("@in(A, list<A>) -> bool", |a, meter| Ok(position(a.list(1)?.iter(), &a[0], meter)?.is_some().into())),
    ("@in(A, map<A,B>) -> bool", |a, _| Ok(a.map(1)?.find(&a[0]).is_some().into())),
    ("size(T) -> int for string bytes list<A> map<A,B>", size),
    ("T::size() -> int for string bytes list<A> map<A,B>", size),
];

pub(super) fn checked(result: Option<impl Into<Value>>) -> Outcome {
    result.map(Into::into).ok_or(Fault::Invalid("the result is out of range"))
}

pub(super) fn add(left: &Value, right: &Value) -> Outcome {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => checked(left.checked_add(*right)),
        (Value::Uint(left), Value::Uint(right)) => checked(left.checked_add(*right)),
        (Value::Double(left), Value::Double(right)) => Ok((left + right).into()),
        (Value::Duration(left), Value::Duration(right)) => checked(left.0.checked_add(right.0).map(Duration)),
        _ => Err(WRONG_TYPE),
    }
}

fn add_lists(a: Arguments, meter: &mut Meter) -> Outcome {
    let (left, right) = (a.list(0)?, a.list(1)?);
    let Some(keys) = left.key_count() else { return meter.list(left.iter().chain(right.iter()).cloned()) };
    meter.spend(16 * keys * (left.len() + right.len()))?;
    meter.traverse(&a[0])?;
    meter.traverse(&a[1])?;
    Ok(left.merged(right).into())
}

/// How many elements come before the first that equals `wanted`.
pub(super) fn position<'a>(
    elements: impl Iterator<Item = &'a Value>,
    wanted: &Value,
    meter: &mut Meter,
) -> Outcome<Option<usize>> {
    for (at, element) in elements.enumerate() {
        if meter.equal(element, wanted)? {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

fn divisor<T: Default + PartialEq>(number: T) -> Outcome<T> {
    if number == T::default() { Err(Fault::Invalid("division by zero")) } else { Ok(number) }
}

fn equal(a: Arguments, meter: &mut Meter) -> Outcome<bool> {
    if a.iter().any(|value| matches!(value, Value::Omit)) {
        return Err(Fault::Invalid("omit() cannot be compared"));
    }
    meter.equal(&a[0], &a[1])
}

fn less(a: Arguments, _: &mut Meter) -> Outcome {
    Ok(a[0].compare(&a[1])?.is_lt().into())
}

fn at_most(a: Arguments, _: &mut Meter) -> Outcome {
    Ok(a[0].compare(&a[1])?.is_le().into())
}

fn greater(a: Arguments, _: &mut Meter) -> Outcome {
    Ok(a[0].compare(&a[1])?.is_gt().into())
}

fn at_least(a: Arguments, _: &mut Meter) -> Outcome {
    Ok(a[0].compare(&a[1])?.is_ge().into())
}

fn size(a: Arguments, _: &mut Meter) -> Outcome {
    Ok(Value::from(match &a[0] {
        Value::String(text) => text.chars().count(),
        Value::List(list) => list.len(),
        Value::Map(map) => map.len(),
        bytes => bytes.text_length(),
    }))
}
