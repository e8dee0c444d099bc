//! The types that a function takes and returns.

use std::sync::{Arc, LazyLock};

use super::CONDITION_KEYS;
use crate::types::{Fields, Opaque, Type};
use crate::value::Value;

pub(crate) struct Signature {
    pub name: &'static str,
    /// Whether the first parameter is a receiver.
    pub method: bool,
    pub parameters: Vec<Shape>,
    pub result: Shape,
}

/// A type that may hold type parameters.
pub(crate) enum Shape {
    Exactly(Type),
    Parameter(usize),
    List(Box<Shape>),
    Map(Box<Shape>, Box<Shape>),
    Optional(Box<Shape>),
}

const ORDERED: &str = "int uint double bool string bytes timestamp duration";

impl Signature {
    /// Reads `name(int, string) -> bool`, or `list<A>::name() -> A` for a method. `A` and `B` stand for any type.
    /// A suffix such as `for int uint` makes one signature for each of those types in place of `T`, and trailing
    /// parameters marked `?` make one with and one without each.
    pub(super) fn parse(notation: &'static str) -> Option<Vec<Self>> {
        let (notation, choices) = notation.split_once(" for ").unwrap_or((notation, "dyn"));
        let (head, rest) = notation.split_once('(')?;
        let (parameters, result) = rest.split_once(") -> ")?;
        let (receiver, name) = head.split_once("::").map_or((None, head), |(receiver, name)| (Some(receiver), name));
        let parameters: Vec<_> = receiver.into_iter().chain(parameters.split_terminator(", ")).collect();
        let required = parameters.iter().filter(|parameter| !parameter.ends_with('?')).count();
        let mut signatures = Vec::new();
        for choice in (if choices == "ordered" { ORDERED } else { choices }).split(' ') {
            let shape = |text: &str| Shape::parse(&text.trim_end_matches('?').replace('T', choice));
            for count in required..=parameters.len() {
                let parameters = parameters[..count].iter().map(|text| shape(text)).collect::<Option<_>>()?;
                signatures.push(Self { name, method: receiver.is_some(), parameters, result: shape(result)? });
            }
        }
        Some(signatures)
    }

    /// Looks only at the outermost type of each value. Functions check the elements that they use.
    pub fn accepts(&self, method: bool, values: &[Value]) -> bool {
        self.method == method
            && self.parameters.len() == values.len()
            && self.parameters.iter().zip(values).all(|(shape, value)| shape.accepts(value))
    }
}

impl Shape {
    fn parse(text: &str) -> Option<Self> {
        let boxed = |text| Self::parse(text).map(Box::new);
        if let Some((container, content)) = text.strip_suffix('>').and_then(|text| text.split_once('<')) {
            return match (container, content.split_once(',')) {
                ("list", None) => boxed(content).map(Self::List),
                ("optional", None) => boxed(content).map(Self::Optional),
                ("map", Some((key, value))) => Some(Self::Map(boxed(key)?, boxed(value)?)),
                _ => None,
            };
        }
        Some(Self::Exactly(match text {
            "A" => return Some(Self::Parameter(0)),
            "B" => return Some(Self::Parameter(1)),
            "dyn" => Type::Dyn,
            "bool" => Type::Bool,
            "int" => Type::Int,
            "uint" => Type::Uint,
            "double" => Type::Double,
            "string" => Type::String,
            "bytes" => Type::Bytes,
            "timestamp" => Type::Timestamp,
            "duration" => Type::Duration,
            "type" => Type::Opaque(Opaque::Type),
            "url" => Type::Opaque(Opaque::Url),
            "quantity" => Type::Opaque(Opaque::Quantity),
            "ip" => Type::Opaque(Opaque::Ip),
            "cidr" => Type::Opaque(Opaque::Cidr),
            "semver" => Type::Opaque(Opaque::Semver),
            "condition" => CONDITION.clone(),
            _ => return None,
        }))
    }

    pub(super) fn accepts(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Exactly(Type::Opaque(opaque)), _) => opaque.name() == value.type_name(),
            (Self::Parameter(_) | Self::Exactly(Type::Dyn), _)
            | (Self::List(_), Value::List(_))
            | (Self::Map(..) | Self::Exactly(Type::Object(_)), Value::Map(_))
            | (Self::Optional(_), Value::Optional(_))
            | (Self::Exactly(Type::Bool), Value::Bool(_))
            | (Self::Exactly(Type::Int), Value::Int(_))
            | (Self::Exactly(Type::Uint), Value::Uint(_))
            | (Self::Exactly(Type::Double), Value::Double(_))
            | (Self::Exactly(Type::String), Value::String(_))
            | (Self::Exactly(Type::Bytes), Value::Bytes(_))
            | (Self::Exactly(Type::Timestamp), Value::Timestamp(_))
            | (Self::Exactly(Type::Duration), Value::Duration(_)) => true,
            _ => false,
        }
    }
}

/// Shared, because object types are the same only if they are one allocation.
static CONDITION: LazyLock<Type> = LazyLock::new(|| {
    let declared = CONDITION_KEYS.iter().map(|key| ((*key).to_owned(), Type::String)).collect();
    Type::Object(Arc::new(Fields { declared, ..Fields::default() }))
});
