//! Merging maps. The argument wins.

use super::Functions;
use crate::error::Outcome;
use crate::limits::{Meter, descend};
use crate::value::{Map, Value};

pub(super) const FUNCTIONS: Functions = &[
    ("map<A,B>::merge(map<A,B>) -> map<A,B>", |a, meter| merge(a.map(0)?, a.map(1)?, false, meter)),
    ("map<A,dyn>::deepMerge(map<A,dyn>) -> map<A,dyn>", |a, meter| merge(a.map(0)?, a.map(1)?, true, meter)),
];

fn merge(base: &Map, overlay: &Map, deep: bool, meter: &mut Meter) -> Outcome {
    meter.spend(base.len())?;
    let mut entries: Vec<_> = base.iter().filter(|(key, _)| overlay.get(key).is_none()).cloned().collect();
    for (key, value) in overlay.iter() {
        let merged = match (base.get(key), value) {
            (Some(Value::Map(base)), Value::Map(overlay)) if deep => descend(|| merge(base, overlay, deep, meter))?,
            _ => value.clone(),
        };
        entries.push((key.clone(), merged));
    }
    meter.map(entries)
}
