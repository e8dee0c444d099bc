//! Field selection and indexing, which is where an evaluation finds that it has to wait.

use super::{Evaluator, unexpected};
use crate::error::{Fault, Outcome, excerpt};
use crate::syntax::{Access, Node};
use crate::types::unescape_field;
use crate::value::Value;

impl Evaluator<'_, '_> {
    pub(super) fn select(&mut self, operand: &Node, field: &str, access: Access) -> Outcome {
        let operand = self.value(operand)?;
        self.meter.read(field.len())?;
        let found = match unwrapped(&operand) {
            Some(Value::Map(map)) => map.field(field).or_else(|| map.field(&unescape_field(field)?)),
            Some(list @ Value::List(_)) => return Err(unexpected("an object or map to select a field of", list)),
            // As in cel-go, null and scalars simply lack every field.
            _ => None,
        };
        deliver(&operand, found, access).ok_or_else(|| no_key(field))
    }

    pub(super) fn index(&mut self, operand: &Node, index: &Node, access: Access) -> Outcome {
        let operand = self.value(operand)?;
        let Some(container) = unwrapped(&operand) else { return Ok(operand) };
        let key = self.value(index)?;
        self.meter.read(key.text_length())?;
        let found = match container {
            Value::Map(map) => map.find(&key),
            Value::List(list) => {
                let position = key.whole_number().ok_or_else(|| unexpected("a whole number as a list index", &key))?;
                usize::try_from(position).ok().and_then(|position| list.get(position))
            }
            _ => None,
        };
        // A computed key may be Secret data, so only a literal one is named.
        deliver(&operand, found, access).ok_or_else(|| match (index, container) {
            (Node::Literal(Value::String(name)), _) => no_key(name),
            (Node::Literal(Value::Int(key)), Value::Map(_)) => Fault::Missing(format!("no key {key}")),
            (Node::Literal(Value::Int(position)), _) => Fault::Missing(format!("index {position} is out of range")),
            (_, Value::List(_)) => Fault::Missing("a computed index is out of range".to_owned()),
            _ => Fault::Missing("a computed key is missing".to_owned()),
        })
    }
}

fn unwrapped(operand: &Value) -> Option<&Value> {
    if let Value::Optional(value) = operand { value.as_deref() } else { Some(operand) }
}

/// `None` if something required is missing. Once one step of a path is optional, so are all that follow.
fn deliver(operand: &Value, found: Option<&Value>, access: Access) -> Option<Value> {
    match (access, operand) {
        (Access::Test, _) => Some(found.is_some().into()),
        (Access::Optional, _) | (_, Value::Optional(_)) => Some(Value::optional(found.cloned())),
        (Access::Required, _) => found.cloned(),
    }
}

fn no_key(name: &str) -> Fault {
    Fault::Missing(format!("no key {:?}", excerpt(name)))
}
