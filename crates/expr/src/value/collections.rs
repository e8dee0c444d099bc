//! Lists and maps, which know their size and depth so that limits are checked without walking them.

use std::ops::Deref;
use std::sync::Arc;

use serde_json::Value as Json;

use super::keyed::Index;
use super::{NODE_BYTES, Value};
use crate::error::{Fault, Outcome};

#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub size: usize,
    pub depth: usize,
}

impl Extent {
    fn with(self, key_size: usize, value: &Value) -> Self {
        Self { size: self.size.saturating_add(key_size + value.size()), depth: self.depth.max(value.depth()) }
    }
}

pub(crate) struct List {
    elements: Vec<Value>,
    pub(super) index: Option<Box<Index>>,
    pub(super) extent: Extent,
}

impl List {
    pub fn new(elements: Vec<Value>) -> Self {
        let extent = elements.iter().fold(Extent::default(), |extent, element| extent.with(0, element));
        Self { elements, index: None, extent }
    }
}

impl Deref for List {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.elements
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Bool(bool),
    Int(i64),
    Uint(u64),
    String(Arc<str>),
}

impl Key {
    pub fn of(value: Value) -> Outcome<Self> {
        match value {
            Value::Bool(key) => Ok(Self::Bool(key)),
            Value::Int(key) => Ok(Self::Int(key)),
            Value::Uint(key) => Ok(Self::Uint(key)),
            Value::String(key) => Ok(Self::String(key)),
            other => Err(Fault::Failed(format!("{} cannot be a map key", other.type_name()))),
        }
    }

    pub fn value(&self) -> Value {
        match self {
            Self::Bool(key) => Value::Bool(*key),
            Self::Int(key) => Value::Int(*key),
            Self::Uint(key) => Value::Uint(*key),
            Self::String(key) => Value::String(key.clone()),
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::String(key) = self { Some(key) } else { None }
    }

    pub fn size(&self) -> usize {
        NODE_BYTES + self.as_str().map_or(0, str::len)
    }
}

/// Entries in the order of their keys.
pub(crate) struct Map {
    entries: Vec<(Key, Value)>,
    /// The fields of a bound object that reading changed or hid, such as dates and nulls, as they were written.
    /// An object that is passed on whole keeps them.
    pub(super) verbatim: Vec<(String, Json)>,
    pub(super) extent: Extent,
}

impl Map {
    /// `None` if a key is repeated.
    pub fn new(entries: Vec<(Key, Value)>) -> Option<Self> {
        let map = Self::of_distinct(entries, Vec::new());
        map.windows(2).all(|pair| pair[0].0 != pair[1].0).then_some(map)
    }

    pub(super) fn of_distinct(mut entries: Vec<(Key, Value)>, verbatim: Vec<(String, Json)>) -> Self {
        entries.sort_by(|left, right| left.0.cmp(&right.0));
        let mut extent = entries.iter().fold(Extent::default(), |extent, (key, value)| extent.with(key.size(), value));
        extent.size += verbatim.iter().map(|(name, json)| name.len() + written_size(json)).sum::<usize>();
        Self { entries, verbatim, extent }
    }

    pub fn field(&self, name: &str) -> Option<&Value> {
        // Strings sort after the other keys, as `Some` does after `None`.
        let found = self.binary_search_by(|(key, _)| key.as_str().cmp(&Some(name)));
        found.ok().map(|at| &self[at].1)
    }

    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.binary_search_by(|(other, _)| other.cmp(key)).ok().map(|at| &self[at].1)
    }

    /// Numbers find an equal key of any numeric type.
    pub fn find(&self, key: &Value) -> Option<&Value> {
        match key {
            Value::String(name) => self.field(name),
            Value::Bool(key) => self.get(&Key::Bool(*key)),
            number => {
                let whole = number.whole_number()?;
                let keys = [whole.try_into().map(Key::Int), whole.try_into().map(Key::Uint)];
                keys.iter().flatten().find_map(|key| self.get(key))
            }
        }
    }
}

/// A date or duration can be spelled at any length.
fn written_size(json: &Json) -> usize {
    NODE_BYTES
        + match json {
            Json::String(text) => text.len(),
            Json::Array(elements) => elements.iter().map(written_size).sum(),
            _ => 0,
        }
}

impl Deref for Map {
    type Target = [(Key, Value)];

    fn deref(&self) -> &Self::Target {
        &self.entries
    }
}
