//! Semantic versions. Build metadata takes no part in comparisons.

use std::cmp::Ordering;

use semver::Version;

use crate::error::{Fault, Outcome};
use crate::library::operators::checked;
use crate::library::{Arguments, Functions};
use crate::value::Value;

pub(in crate::library) const FUNCTIONS: Functions = &[
    ("semver(string, bool?) -> semver", |a, _| Ok(parse(a)?.into())),
    ("isSemver(string, bool?) -> bool", |a, _| Ok(parse(a).is_ok().into())),
    ("semver::major() -> int", |a, _| checked(i64::try_from(a.semver(0)?.major).ok())),
    ("semver::minor() -> int", |a, _| checked(i64::try_from(a.semver(0)?.minor).ok())),
    ("semver::patch() -> int", |a, _| checked(i64::try_from(a.semver(0)?.patch).ok())),
    ("semver::isLessThan(semver) -> bool", |a, _| Ok(order(a)?.is_lt().into())),
    ("semver::isGreaterThan(semver) -> bool", |a, _| Ok(order(a)?.is_gt().into())),
    ("semver::compareTo(semver) -> int", |a, _| Ok(Value::Int(order(a)? as i64))),
];

fn order(a: Arguments) -> Outcome<Ordering> {
    Ok(a.semver(0)?.cmp_precedence(a.semver(1)?))
}

fn parse(a: Arguments) -> Outcome<Version> {
    let text = a.string(0)?;
    let parsed = if a.bool(1).unwrap_or(false) { Version::parse(&normalized(text)) } else { Version::parse(text) };
    parsed.map_err(|_| Fault::Invalid("the string is not a semantic version"))
}

/// Drops a `v` and leading zeros, and adds a missing minor and patch.
fn normalized(text: &str) -> String {
    let parts = text.strip_prefix('v').unwrap_or(text).splitn(3, '.').map(|mut part| {
        while let [b'0', b'0'..=b'9', ..] = part.as_bytes() {
            part = &part[1..];
        }
        part
    });
    parts.chain(["0", "0"]).take(3).collect::<Vec<_>>().join(".")
}
