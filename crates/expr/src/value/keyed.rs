//! Lists of `x-kubernetes-list-type` `set` or `map`. On the left of `+` they merge, and of `==` they ignore order.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Key, List, Value};

/// A set's element, or the key fields of a map's.
type Identity = Vec<Option<Key>>;

pub(super) struct Index {
    /// Empty for a set.
    keys: Arc<[String]>,
    positions: BTreeMap<Identity, usize>,
}

impl Index {
    fn identity(&self, element: &Value) -> Option<Identity> {
        let key = |value: &Value| Key::of(value.clone()).ok();
        match element {
            _ if self.keys.is_empty() => Some(vec![Some(key(element)?)]),
            Value::Map(map) => Some(self.keys.iter().map(|name| map.field(name).and_then(key)).collect()),
            _ => None,
        }
    }

    fn position(&self, element: &Value) -> Option<usize> {
        self.positions.get(&self.identity(element)?).copied()
    }
}

impl List {
    /// It stays a plain list if an element has no identity, as in a set of doubles.
    pub(super) fn keyed(elements: Vec<Value>, keys: &Arc<[String]>) -> Self {
        let index = Index { keys: keys.clone(), positions: BTreeMap::new() };
        let positions: Option<_> =
            elements.iter().enumerate().map(|(at, element)| Some((index.identity(element)?, at))).collect();
        let mut list = Self::new(elements);
        list.index = positions.map(|positions| Box::new(Index { positions, ..index }));
        list
    }

    /// How many values identify an element. `None` for a plain list.
    pub fn key_count(&self) -> Option<usize> {
        self.index.as_ref().map(|index| index.keys.len().max(1))
    }

    /// An element of `other` takes the place of one with its identity, or else goes at the end.
    pub fn merged(&self, other: &List) -> Self {
        let Some(index) = &self.index else { return Self::new([&self[..], &other[..]].concat()) };
        let (mut elements, mut positions) = (self.to_vec(), index.positions.clone());
        for element in other.iter() {
            let identity = index.identity(element);
            if let Some(at) = identity.as_ref().and_then(|identity| positions.get(identity)) {
                elements[*at] = element.clone();
                continue;
            }
            // kro drops the repeats within `other` only for a set.
            positions.extend(identity.filter(|_| index.keys.is_empty()).map(|identity| (identity, elements.len())));
            elements.push(element.clone());
        }
        Self::keyed(elements, &index.keys)
    }

    pub(super) fn equals(&self, other: &List) -> bool {
        let matches = |(at, element): (usize, &Value)| {
            let at = self.index.as_ref().map_or(Some(at), |index| index.position(element));
            at.is_some_and(|at| self[at].equals(element))
        };
        self.len() == other.len() && other.iter().enumerate().all(matches)
    }
}
