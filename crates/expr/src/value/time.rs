//! Timestamps and durations, read and printed as Go does.

use jiff::SignedDuration;
use jiff::civil::{DateTime, date};

const EPOCH: DateTime = date(1970, 1, 1).at(0, 0, 0, 0);
const SECOND: u64 = 1_000_000_000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;

/// An instant in the years 1 to 9999. `jiff::Timestamp` would stop short of the last day, a common "never".
#[derive(Clone, Copy)]
pub(crate) struct Timestamp {
    utc: DateTime,
    /// Seconds east of UTC as written, which `string()` keeps.
    offset: i32,
}

impl Timestamp {
    fn new(utc: DateTime, offset: i32) -> Option<Self> {
        (utc.year() >= 1).then_some(Self { utc, offset })
    }

    /// RFC 3339.
    pub fn parse(text: &str) -> Option<Self> {
        let (local, offset) = match text.strip_suffix('Z') {
            Some(local) => (local, 0),
            None => {
                let (local, offset) = text.split_at_checked(text.len().checked_sub(6)?)?;
                (local, Self::parse_offset(offset).filter(|_| offset.starts_with(['+', '-']))?)
            }
        };
        let (whole, fraction) = local.split_once('.').unwrap_or((local, "0"));
        let shape = whole.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        if !shape.eq(*b"0000-00-00T00:00:00") || !is_digits(fraction) {
            return None;
        }
        let local: DateTime = format!("{whole}.{fraction:.9}").parse().ok()?;
        Self::new(local.checked_sub(SignedDuration::from_secs(offset.into())).ok()?, offset)
    }

    /// Seconds east of UTC, from text such as `-08:00`.
    pub fn parse_offset(text: &str) -> Option<i32> {
        let (hours, minutes) = text.strip_prefix(['+', '-']).unwrap_or(text).split_once(':')?;
        let part = |digits: &str, bound| digits.parse::<i32>().ok().filter(|part| is_digits(digits) && *part < bound);
        let seconds = part(hours, 24)? * 3600 + part(minutes, 60)? * 60;
        Some(if text.starts_with('-') { -seconds } else { seconds })
    }

    pub fn from_unix(seconds: i64) -> Option<Self> {
        Self { utc: EPOCH, offset: 0 }.shifted(SignedDuration::from_secs(seconds))
    }

    pub fn unix(self) -> i64 {
        self.utc.duration_since(EPOCH).as_nanos().div_euclid(SECOND.into()) as i64
    }

    pub fn utc(self) -> DateTime {
        self.utc
    }

    pub fn in_utc(self) -> Self {
        Self { offset: 0, ..self }
    }

    pub fn at_offset(self, seconds: i32) -> DateTime {
        self.utc.saturating_add(SignedDuration::from_secs(seconds.into()))
    }

    pub fn shifted(self, by: SignedDuration) -> Option<Self> {
        Self::new(self.utc.checked_add(by).ok()?, self.offset)
    }

    pub fn since(self, earlier: Self) -> Option<Duration> {
        self.utc.duration_since(earlier.utc).as_nanos().try_into().ok().map(Duration)
    }

    /// Go's `RFC3339Nano`.
    pub fn to_cel(self) -> String {
        let (local, minutes) = (self.at_offset(self.offset), self.offset.abs() / 60);
        match self.offset {
            0 => format!("{local}Z"),
            offset => format!("{local}{}{:02}:{:02}", if offset < 0 { '-' } else { '+' }, minutes / 60, minutes % 60),
        }
    }

    /// In UTC and whole seconds, like `metav1.Time`.
    pub fn to_kubernetes(self) -> String {
        format!("{:.0}Z", self.utc)
    }
}

/// Nanoseconds.
#[derive(Clone, Copy)]
pub(crate) struct Duration(pub i64);

impl Duration {
    /// Go's syntax, such as `-1h30.5m`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_with(text, unit)
    }

    /// A property of format `duration`, which may also count days and weeks.
    pub fn parse_property(text: &str) -> Option<Self> {
        Self::parse_with(text, |name| match name {
            "d" => Some(24 * HOUR),
            "w" => Some(7 * 24 * HOUR),
            _ => unit(name),
        })
    }

    fn parse_with(text: &str, unit: fn(&str) -> Option<u64>) -> Option<Self> {
        let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
        if rest == "0" {
            return Some(Self(0));
        }
        let numeric = |character: char| character.is_ascii_digit() || character == '.';
        let mut total = 0_i128;
        loop {
            let (number, tail) = rest.split_at(rest.find(|character| !numeric(character))?);
            let (name, tail) = tail.split_at(tail.find(numeric).unwrap_or(tail.len()));
            total = total.checked_add(scaled(number, unit(name)?)?)?;
            rest = tail;
            if rest.is_empty() {
                return (if text.starts_with('-') { -total } else { total }).try_into().ok().map(Self);
            }
        }
    }

    pub fn signed(self) -> SignedDuration {
        SignedDuration::from_nanos(self.0)
    }

    /// In seconds, as `90s`.
    pub fn to_cel(self) -> String {
        let second = SECOND as i64;
        format!("{}s", (self.0 / second) as f64 + (self.0 % second) as f64 / 1e9)
    }

    /// As `1m30s`, like `metav1.Duration`.
    pub fn to_kubernetes(self) -> String {
        let (sign, nanos) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        let seconds = decimal(nanos % MINUTE, SECOND);
        match nanos {
            0 => "0s".to_owned(),
            1..1_000 => format!("{sign}{nanos}ns"),
            1_000..1_000_000 => format!("{sign}{}µs", decimal(nanos, 1_000)),
            1_000_000..SECOND => format!("{sign}{}ms", decimal(nanos, 1_000_000)),
            SECOND..MINUTE => format!("{sign}{seconds}s"),
            MINUTE..HOUR => format!("{sign}{}m{seconds}s", nanos / MINUTE),
            _ => format!("{sign}{}h{}m{seconds}s", nanos / HOUR, nanos % HOUR / MINUTE),
        }
    }
}

fn unit(name: &str) -> Option<u64> {
    match name {
        "ns" => Some(1),
        "us" | "\u{b5}s" | "\u{3bc}s" => Some(1_000),
        "ms" => Some(1_000_000),
        "s" => Some(SECOND),
        "m" => Some(MINUTE),
        "h" => Some(HOUR),
        _ => None,
    }
}

/// A decimal number of units, in nanoseconds.
fn scaled(number: &str, unit: u64) -> Option<i128> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let fraction = &fraction[..fraction.len().min(18)];
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    Some(digits.checked_mul(unit.into())? / 10_i128.pow(fraction.len() as u32))
}

/// `amount / unit` without trailing zeros, for a unit that is a power of ten.
fn decimal(amount: u64, unit: u64) -> String {
    let text = format!("{}.{:0width$}", amount / unit, amount % unit, width = unit.ilog10() as usize);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
