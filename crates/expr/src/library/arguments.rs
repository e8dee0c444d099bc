//! Typed access to the arguments of a call.

use std::net::IpAddr;
use std::ops::Deref;

use ipnet::IpNet;

use super::{Quantity, Url};
use crate::error::{Fault, Outcome};
use crate::value::{Duration, List, Map, Timestamp, Value};

/// They have matched the signature already. A receiver comes first.
#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a>(pub &'a [Value]);

impl Deref for Arguments<'_> {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        self.0
    }
}

pub(super) const WRONG_TYPE: Fault = Fault::Invalid("an argument has the wrong type");

macro_rules! accessors {
    ($($name:ident: $variant:ident($value:ident) -> $result:ty = $read:expr;)*) => {
        impl<'a> Arguments<'a> {$(
            pub fn $name(self, at: usize) -> Outcome<$result> {
                match self.0.get(at) {
                    Some(Value::$variant($value)) => Ok($read),
                    _ => Err(WRONG_TYPE),
                }
            }
        )*}
    };
}

accessors! {
    bool: Bool(value) -> bool = *value;
    int: Int(value) -> i64 = *value;
    uint: Uint(value) -> u64 = *value;
    double: Double(value) -> f64 = *value;
    string: String(value) -> &'a str = value;
    bytes: Bytes(value) -> &'a [u8] = value;
    timestamp: Timestamp(value) -> Timestamp = *value;
    duration: Duration(value) -> Duration = *value;
    list: List(value) -> &'a List = value;
    map: Map(value) -> &'a Map = value;
    optional: Optional(value) -> Option<&'a Value> = value.as_deref();
    url: Url(value) -> &'a Url = value;
    quantity: Quantity(value) -> &'a Quantity = value;
    ip: Ip(value) -> IpAddr = *value;
    cidr: Cidr(value) -> IpNet = *value;
    semver: Semver(value) -> &'a semver::Version = value;
}

impl Arguments<'_> {
    /// A limit on a number of matches, where negative or absent means none.
    pub fn at_most(self, at: usize) -> usize {
        self.int(at).ok().and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX)
    }

    /// An index from zero up to and including `last`.
    pub fn position(self, at: usize, last: usize) -> Outcome<usize> {
        let position = self.int(at)?.try_into().ok().filter(|position| *position <= last);
        position.ok_or(Fault::Invalid("index out of range"))
    }
}
