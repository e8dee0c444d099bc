//! The `runtime` functions, with which a definition writes its own status conditions.

use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::Meter;
use crate::value::{Key, Value};

pub(crate) const CONDITION_KEYS: [&str; 4] = ["type", "status", "reason", "message"];
pub(crate) const CONDITION_STATUSES: [&str; 3] = ["True", "False", "Unknown"];

pub(super) const FUNCTIONS: Functions = &[
    // Written with one map, which the parser turns into these arguments.
    ("runtime.newCondition(string, string, string, string) -> condition", new_condition),
    ("runtime.condition(dyn, string) -> condition", find_condition),
];

fn condition(fields: impl IntoIterator<Item = Value>, meter: &mut Meter) -> Outcome {
    meter.map(CONDITION_KEYS.into_iter().map(|key| Key::String(key.into())).zip(fields).collect())
}

fn new_condition(a: Arguments, meter: &mut Meter) -> Outcome {
    if a.string(0)?.is_empty() {
        return Err(Fault::Invalid("type must not be empty"));
    }
    if !CONDITION_STATUSES.contains(&a.string(1)?) {
        return Err(Fault::Invalid("status must be one of True, False, Unknown"));
    }
    condition(a.iter().cloned(), meter)
}

/// A condition that is not there has empty strings.
fn find_condition(a: Arguments, meter: &mut Meter) -> Outcome {
    let status = a.map(0)?.field("status");
    let conditions = match status.and_then(|status| field(status, "conditions")) {
        Some(Value::List(conditions)) => &conditions[..],
        Some(_) => return Err(Fault::Invalid("status.conditions must be a list")),
        None => &[],
    };
    for candidate in conditions {
        if meter.equal(field(candidate, "type").unwrap_or(&Value::Null), &a[1])? {
            let text = |key| field(candidate, key).filter(|value| matches!(value, Value::String(_))).cloned();
            return condition(CONDITION_KEYS.map(|key| text(key).unwrap_or_else(|| "".into())), meter);
        }
    }
    condition(CONDITION_KEYS.map(|_| "".into()), meter)
}

fn field<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    if let Value::Map(map) = object { map.field(name) } else { None }
}
