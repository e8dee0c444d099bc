//! Static types.

mod fit;
mod schema;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::error::hint;
use crate::near_miss;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// Known only at run time.
    Dyn,
    Null,
    Bool,
    Int,
    Uint,
    Double,
    String,
    Bytes,
    Timestamp,
    Duration,
    List(Arc<Type>),
    Map(Arc<Type>, Arc<Type>),
    Object(Arc<Fields>),
    Optional(Arc<Type>),
    Opaque(Opaque),
    /// What `[]`, `{}` and `optional.none()` hold until their use decides it. A finished check reports it as `Dyn`.
    Undecided,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields {
    pub declared: BTreeMap<String, Type>,
    /// Whether undeclared fields are allowed. They are `Dyn`.
    pub open: bool,
    /// The fields that are lists of `x-kubernetes-list-type` `map`, with their keys, or `set`, with none.
    pub list_keys: BTreeMap<String, Arc<[String]>>,
}

/// Types that have no JSON form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opaque {
    Type,
    Url,
    Quantity,
    Ip,
    Cidr,
    Semver,
}

impl Type {
    pub fn list(element: Type) -> Type {
        Type::List(Arc::new(element))
    }

    pub fn map(key: Type, value: Type) -> Type {
        Type::Map(Arc::new(key), Arc::new(value))
    }

    pub fn optional(value: Type) -> Type {
        Type::Optional(Arc::new(value))
    }

    pub(crate) fn is_dynamic(&self) -> bool {
        matches!(self, Type::Dyn | Type::Undecided)
    }
}

impl Fields {
    pub(crate) fn field(&self, name: &str) -> Result<&Type, String> {
        let declared = self.declared.get(name).or_else(|| self.declared.get(&unescape_field(name)?));
        declared.or(self.open.then_some(&Type::Dyn)).ok_or_else(|| {
            format!("undefined field {name:?}{}", hint(near_miss(name, self.declared.keys().map(String::as_str))))
        })
    }
}

/// The property that a name in Kubernetes' escaping stands for, as in `a__dash__b` or `__namespace__`.
pub(crate) fn unescape_field(name: &str) -> Option<String> {
    if !name.contains("__") {
        return None;
    }
    let escapes = [("__dash__", "-"), ("__dot__", "."), ("__slash__", "/"), ("__underscores__", "__")];
    let plain = escapes.iter().fold(name.to_owned(), |name, (escape, plain)| name.replace(escape, plain));
    if plain != name { Some(plain) } else { Some(name.strip_prefix("__")?.strip_suffix("__")?.to_owned()) }
}

impl Opaque {
    /// As `type()` names it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Type => "type",
            Self::Url => "kubernetes.URL",
            Self::Quantity => "kubernetes.Quantity",
            Self::Ip => "net.IP",
            Self::Cidr => "net.CIDR",
            Self::Semver => "kubernetes.Semver",
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Type::Dyn | Type::Undecided => "dyn",
            Type::Null => "null",
            Type::Bool => "bool",
            Type::Int => "int",
            Type::Uint => "uint",
            Type::Double => "double",
            Type::String => "string",
            Type::Bytes => "bytes",
            Type::Timestamp => "timestamp",
            Type::Duration => "duration",
            Type::Object(_) => "object",
            Type::Opaque(opaque) => opaque.name(),
            Type::List(element) => return write!(f, "list({element})"),
            Type::Map(key, value) => return write!(f, "map({key}, {value})"),
            Type::Optional(value) => return write!(f, "optional({value})"),
        })
    }
}
