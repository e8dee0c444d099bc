//! Equality and order. Numbers compare across their types.

use std::cmp::Ordering;

use super::Value;
use crate::error::{Fault, Outcome};
use crate::limits::Meter;

impl Value {
    pub fn equals(&self, other: &Value) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) | (Self::Optional(None), Self::Optional(None)) => true,
            (Self::Optional(Some(left)), Self::Optional(Some(right))) => left.equals(right),
            (Self::List(left), Self::List(right)) => left.equals(right),
            (Self::Map(left), Self::Map(right)) => {
                left.len() == right.len()
                    && left.iter().all(|(key, value)| right.find(&key.value()).is_some_and(|other| value.equals(other)))
            }
            (Self::Type(left), Self::Type(right)) => left == right,
            (Self::Url(left), Self::Url(right)) => left == right,
            (Self::Quantity(left), Self::Quantity(right)) => left == right,
            (Self::Ip(left), Self::Ip(right)) => left == right,
            (Self::Cidr(left), Self::Cidr(right)) => left == right,
            (Self::Semver(left), Self::Semver(right)) => left.cmp_precedence(right).is_eq(),
            _ => self.order(other).is_some_and(Ordering::is_eq),
        }
    }

    pub fn compare(&self, other: &Value) -> Outcome<Ordering> {
        self.order(other).ok_or(Fault::Invalid("the values cannot be ordered"))
    }

    fn order(&self, other: &Value) -> Option<Ordering> {
        match (self, other) {
            (Self::Bool(left), Self::Bool(right)) => Some(left.cmp(right)),
            (Self::String(left), Self::String(right)) => Some(left.cmp(right)),
            (Self::Bytes(left), Self::Bytes(right)) => Some(left.cmp(right)),
            (Self::Timestamp(left), Self::Timestamp(right)) => Some(left.utc().cmp(&right.utc())),
            (Self::Duration(left), Self::Duration(right)) => Some(left.0.cmp(&right.0)),
            (Self::Double(_), _) | (_, Self::Double(_)) => self.as_double()?.partial_cmp(&other.as_double()?),
            _ => Some(self.whole_number()?.cmp(&other.whole_number()?)),
        }
    }

    pub fn as_double(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Uint(number) => Some(number as f64),
            Self::Double(number) => Some(number),
            _ => None,
        }
    }

    pub fn whole_number(&self) -> Option<i128> {
        match *self {
            Self::Int(number) => Some(number.into()),
            Self::Uint(number) => Some(number.into()),
            Self::Double(number) if number.fract() == 0.0 => Some(number as i128),
            _ => None,
        }
    }
}

/// A list of the second of each pair, in the stable order of the first.
pub(crate) fn sorted_by_key(mut pairs: Vec<(Value, Value)>, meter: &mut Meter) -> Outcome {
    let rounds = pairs.len().max(2).ilog2() as usize;
    // Sorting may panic unless the order is total, which mixed types and NaN would break.
    for (key, _) in &pairs {
        meter.spend(rounds * (1 + key.text_length() / 64))?;
        if key.type_name() != pairs[0].0.type_name() {
            return Err(Fault::Invalid("list elements must have the same type"));
        }
        key.compare(key)?;
    }
    pairs.sort_by(|left, right| left.0.order(&right.0).unwrap_or(Ordering::Equal));
    meter.list(pairs.into_iter().map(|(_, element)| element))
}
