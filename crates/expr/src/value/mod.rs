//! Values during evaluation. They are immutable and shared, so passing one on never copies it.
//!
//! None implements `Debug`: a value may be Secret data and must not reach a message.

mod collections;
mod compare;
mod json;
mod keyed;
mod number;
mod time;

use std::net::IpAddr;
use std::sync::Arc;

use ipnet::IpNet;

pub(crate) use collections::{Key, List, Map};
pub(crate) use compare::sorted_by_key;
pub(crate) use json::{decode_base64, from_json, to_json};
pub(crate) use number::{general_notation, scientific_notation};
pub(crate) use time::{Duration, Timestamp};

use crate::library::{Quantity, Url};
use crate::types::Opaque;

#[derive(Clone)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    String(Arc<str>),
    Bytes(Arc<[u8]>),
    Timestamp(Timestamp),
    Duration(Duration),
    List(Arc<List>),
    Map(Arc<Map>),
    Optional(Option<Arc<Value>>),
    Type(&'static str),
    Url(Arc<Url>),
    Quantity(Arc<Quantity>),
    Ip(IpAddr),
    Cidr(IpNet),
    Semver(Arc<semver::Version>),
    /// The result of `omit()`.
    Omit,
}

/// The identifiers that denote types.
pub(crate) const TYPE_NAMES: &[&str] = &[
    "bool",
    "bytes",
    "double",
    "google.protobuf.Duration",
    "google.protobuf.Timestamp",
    "int",
    "list",
    "map",
    "net.CIDR",
    "net.IP",
    "null_type",
    "optional_type",
    "string",
    "type",
    "uint",
];

/// What every value counts for in [`Value::size`], before its content.
const NODE_BYTES: usize = 16;

impl Value {
    pub fn optional(value: Option<Value>) -> Self {
        Self::Optional(value.map(Arc::new))
    }

    /// As `type()` names it.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null_type",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Uint(_) => "uint",
            Self::Double(_) => "double",
            Self::String(_) => "string",
            Self::Bytes(_) => "bytes",
            Self::Timestamp(_) => "google.protobuf.Timestamp",
            Self::Duration(_) => "google.protobuf.Duration",
            Self::List(_) => "list",
            Self::Map(_) => "map",
            Self::Optional(_) => "optional_type",
            Self::Type(_) => Opaque::Type.name(),
            Self::Url(_) => Opaque::Url.name(),
            Self::Quantity(_) => Opaque::Quantity.name(),
            Self::Ip(_) => Opaque::Ip.name(),
            Self::Cidr(_) => Opaque::Cidr.name(),
            Self::Semver(_) => Opaque::Semver.name(),
            Self::Omit => "kro.omit",
        }
    }

    /// Roughly the bytes it would take with nothing shared.
    pub fn size(&self) -> usize {
        NODE_BYTES
            + match self {
                Self::List(list) => list.extent.size,
                Self::Map(map) => map.extent.size,
                Self::Optional(Some(value)) => value.size(),
                _ => self.text_length(),
            }
    }

    /// The bytes of text that it holds directly.
    pub fn text_length(&self) -> usize {
        match self {
            Self::String(text) => text.len(),
            Self::Bytes(bytes) => bytes.len(),
            Self::Url(url) => url.text_length(),
            Self::Semver(version) => version.pre.len() + version.build.len(),
            _ => 0,
        }
    }

    pub fn depth(&self) -> usize {
        match self {
            Self::List(list) => 1 + list.extent.depth,
            Self::Map(map) => 1 + map.extent.depth,
            Self::Optional(Some(value)) => 1 + value.depth(),
            _ => 0,
        }
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),* $(,)?) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

value_from! {
    bool => Bool, i64 => Int, u64 => Uint, f64 => Double, &str => String, String => String, Vec<u8> => Bytes,
    Timestamp => Timestamp, Duration => Duration, List => List, Map => Map, Url => Url, Quantity => Quantity,
    IpAddr => Ip, IpNet => Cidr, semver::Version => Semver,
}

/// A length or a position, which the limits keep far below `i64::MAX`.
impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}
