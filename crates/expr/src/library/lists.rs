//! List functions from cel-go, Kubernetes and kro.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::operators::{add, position};
use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::Meter;
use crate::value::{Value, sorted_by_key};

pub(super) const FUNCTIONS: Functions = &[
    ("list<A>::slice(int, int) -> list<A>", |a, meter| {
        let list = a.list(0)?;
        let end = a.position(2, list.len())?;
        meter.list(list[a.position(1, end)?..end].iter().cloned())
    }),
    ("list<list<A>>::flatten() -> list<A>", flatten),
    ("list<dyn>::flatten(int) -> list<dyn>", flatten),
    ("list<A>::distinct() -> list<A>", distinct),
    ("list<A>::reverse() -> list<A>", |a, meter| meter.list(a.list(0)?.iter().rev().cloned())),
    ("list<T>::sort() -> list<T> for ordered", |a, meter| {
        meter.spend(a.list(0)?.len())?;
        sorted_by_key(a.list(0)?.iter().map(|element| (element.clone(), element.clone())).collect(), meter)
    }),
    ("lists.range(int) -> list<int>", |a, meter| match a.int(0)? {
        ..0 => Err(Fault::Invalid("the size must not be negative")),
        size => meter.list((0..size).map(Value::Int)),
    }),
    ("list<T>::isSorted() -> bool for ordered", is_sorted),
    ("list<T>::sum() -> T for int uint double duration", sum),
    ("list<T>::min() -> T for ordered", |a, meter| extreme(a, Ordering::Less, meter)),
    ("list<T>::max() -> T for ordered", |a, meter| extreme(a, Ordering::Greater, meter)),
    ("list<A>::indexOf(A) -> int", |a, meter| {
        Ok(position(a.list(0)?.iter(), &a[1], meter)?.map_or(Value::Int(-1), Value::from))
    }),
    ("list<A>::lastIndexOf(A) -> int", |a, meter| {
        let list = a.list(0)?;
        Ok(position(list.iter().rev(), &a[1], meter)?.map_or(Value::Int(-1), |after| (list.len() - 1 - after).into()))
    }),
    ("lists.setAtIndex(list<A>, int, A) -> list<A>", |a, meter| splice(a, 1, meter)),
    ("lists.insertAtIndex(list<A>, int, A) -> list<A>", |a, meter| splice(a, 0, meter)),
    ("lists.removeAtIndex(list<A>, int) -> list<A>", |a, meter| splice(a, 1, meter)),
];

/// Replaces `removed` elements at the index with the third argument, if there is one.
fn splice(a: Arguments, removed: usize, meter: &mut Meter) -> Outcome {
    let list = a.list(0)?;
    let (before, rest) = list.split_at(a.position(1, list.len())?);
    let after = rest.get(removed..).ok_or(Fault::Invalid("index out of range"))?;
    meter.list(before.iter().chain(&a[2..]).chain(after).cloned())
}

fn flatten(a: Arguments, meter: &mut Meter) -> Outcome {
    fn gather(list: &[Value], levels: u64, flat: &mut Vec<Value>, meter: &mut Meter) -> Outcome<()> {
        meter.spend(2 * list.len())?;
        for element in list {
            match element {
                Value::List(inner) if levels > 0 => gather(inner, levels - 1, flat, meter)?,
                _ => flat.push(element.clone()),
            }
        }
        Ok(())
    }
    let levels = a.int(1).unwrap_or(1).try_into().map_err(|_| Fault::Invalid("the level must not be negative"))?;
    let mut flat = Vec::new();
    gather(a.list(0)?, levels, &mut flat, meter)?;
    meter.list(flat)
}

fn distinct(a: Arguments, meter: &mut Meter) -> Outcome {
    // Strings, the usual case, equal nothing but strings, so they can skip the quadratic search.
    let (mut strings, mut others, mut kept) = (BTreeSet::new(), Vec::new(), Vec::new());
    for element in a.list(0)?.iter() {
        meter.spend(2 + element.text_length() / 16)?;
        let new = match element {
            Value::String(text) => strings.insert(text),
            _ if position(others.iter().copied(), element, meter)?.is_some() => false,
            _ => {
                others.push(element);
                true
            }
        };
        kept.extend(new.then(|| element.clone()));
    }
    meter.list(kept)
}

fn is_sorted(a: Arguments, meter: &mut Meter) -> Outcome {
    meter.traverse(&a[0])?;
    for pair in a.list(0)?.windows(2) {
        if pair[0].compare(&pair[1])?.is_gt() {
            return Ok(false.into());
        }
    }
    Ok(true.into())
}

fn sum(a: Arguments, meter: &mut Meter) -> Outcome {
    meter.traverse(&a[0])?;
    match a.list(0)?.split_first() {
        None => Ok(Value::Int(0)),
        Some((first @ (Value::Int(_) | Value::Uint(_) | Value::Double(_) | Value::Duration(_)), rest)) => {
            rest.iter().try_fold(first.clone(), |total, element| add(&total, element))
        }
        Some(_) => Err(Fault::Invalid("the elements must be numbers or durations")),
    }
}

fn extreme(a: Arguments, side: Ordering, meter: &mut Meter) -> Outcome {
    meter.traverse(&a[0])?;
    let list = a.list(0)?;
    let first = list.first().ok_or(Fault::Invalid("the list is empty"))?;
    list.iter().try_fold(first, |best, next| Ok(if next.compare(best)? == side { next } else { best })).cloned()
}
