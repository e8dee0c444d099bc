//! The comprehension macros. Maps are visited in the order of their keys.

use super::{Evaluator, truth, unexpected};
use crate::error::Outcome;
use crate::syntax::{Fold, Loop};
use crate::value::{Key, Value, sorted_by_key};

struct Item {
    /// An index, for a list.
    key: Key,
    value: Value,
    /// What a loop with one variable binds: a list's element or a map's key.
    single: Value,
}

fn item_at(range: &Value, at: usize) -> Option<Item> {
    match range {
        Value::List(list) => {
            list.get(at).map(|value| Item { key: Key::Int(at as i64), value: value.clone(), single: value.clone() })
        }
        Value::Map(map) => {
            map[..].get(at).map(|(key, value)| Item { key: key.clone(), value: value.clone(), single: key.value() })
        }
        _ => None,
    }
}

impl Evaluator<'_, '_> {
    pub(super) fn each(&mut self, each: &Loop) -> Outcome {
        let range = self.value(&each.range)?;
        if !matches!(range, Value::List(_) | Value::Map(_)) {
            return Err(unexpected("a list or map to loop over", &range));
        }
        let items = (0..).map_while(|at| item_at(&range, at));
        if let Fold::All | Fold::Exists = each.fold {
            let test = |this: &mut Self, item| this.visit(each, &item)?.as_ref().map_or(Ok(false), truth);
            return self.decide(each.fold == Fold::Exists, items, test);
        }
        let (mut elements, mut entries, mut keyed) = (Vec::new(), Vec::new(), Vec::new());
        for item in items {
            let Some(result) = self.visit(each, &item)? else { continue };
            match (each.fold, result) {
                (Fold::List, result) => elements.push(result),
                (Fold::MapValues, result) => entries.push((item.key, result)),
                (Fold::MapEntries, Value::Map(map)) => {
                    self.meter.spend(4 * map.len())?;
                    entries.extend_from_slice(&map);
                }
                (Fold::MapEntries, other) => return Err(unexpected("a map for each entry", &other)),
                (Fold::SortBy, key) => keyed.push((key, item.single)),
                (_, keep) => elements.extend(truth(&keep)?.then_some(item.single)),
            }
        }
        match each.fold {
            Fold::ExistsOne => Ok((elements.len() == 1).into()),
            Fold::MapValues | Fold::MapEntries => self.meter.map(entries),
            Fold::SortBy => sorted_by_key(keyed, self.meter),
            _ => self.meter.list(elements),
        }
    }

    /// The body's result for one item, or `None` if the filter rejects it.
    fn visit(&mut self, each: &Loop, item: &Item) -> Outcome<Option<Value>> {
        self.meter.spend(1)?;
        let outer = self.locals.len();
        if each.pairs {
            self.locals.extend([Ok(item.key.value()), Ok(item.value.clone())]);
        } else {
            self.locals.push(Ok(item.single.clone()));
        }
        let wanted = each.filter.as_ref().map_or(Ok(true), |filter| self.boolean(filter));
        let result = wanted.and_then(|wanted| wanted.then(|| self.value(&each.body)).transpose());
        self.locals.truncate(outer);
        result
    }
}
