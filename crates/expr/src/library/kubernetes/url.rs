//! URLs as Go's `net/url` reads them. The `url` crate would lower-case hosts, drop default ports and add a path.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use crate::error::{Fault, Outcome};
use crate::library::{Arguments, Functions};
use crate::limits::Meter;
use crate::value::Key;

pub(in crate::library) const FUNCTIONS: Functions = &[
    ("url(string) -> url", |a, meter| {
        Ok(parse(a, meter)?.ok_or(Fault::Invalid("the string is not an absolute URL or path"))?.into())
    }),
    ("isURL(string) -> bool", |a, meter| Ok(parse(a, meter)?.is_some().into())),
    ("url::getScheme() -> string", |a, _| Ok(a.url(0)?.scheme.as_str().into())),
    ("url::getHost() -> string", |a, _| Ok(a.url(0)?.host.as_str().into())),
    ("url::getHostname() -> string", |a, _| Ok(split_port(&a.url(0)?.host).0.trim_matches(['[', ']']).into())),
    ("url::getPort() -> string", |a, _| Ok(split_port(&a.url(0)?.host).1.into())),
    ("url::getEscapedPath() -> string", |a, _| Ok(escaped_path(&a.url(0)?.path).into())),
    ("url::getQuery() -> map<string,list<string>>", query),
];

/// The punctuation that Go leaves alone when it escapes a path.
const PATH_ESCAPES: &AsciiSet = &{
    let (mut set, mut kept) = (NON_ALPHANUMERIC.remove(b'/'), b"-_.~$&+,:;=@".as_slice());
    while let [first, rest @ ..] = kept {
        (set, kept) = (set.remove(*first), rest);
    }
    set
};

#[derive(Default, PartialEq, Eq)]
pub(crate) struct Url {
    scheme: String,
    user: String,
    /// With its port.
    host: String,
    /// What follows the scheme when no slash does, as in `mailto:`.
    opaque: String,
    path: String,
    query: String,
    fragment: String,
}

impl Url {
    pub fn text_length(&self) -> usize {
        let parts = [&self.scheme, &self.user, &self.host, &self.opaque, &self.path, &self.query, &self.fragment];
        parts.iter().map(|part| part.len()).sum()
    }

    /// Kubernetes validates with `ParseRequestURI`, which knows no fragment, and then reads with `Parse`.
    fn parse(text: &str) -> Option<Self> {
        Self::parse_request(text)?;
        let (text, fragment) = text.split_once('#').unwrap_or((text, ""));
        Some(Self { fragment: fragment.to_owned(), ..Self::parse_request(text)? })
    }

    fn parse_request(text: &str) -> Option<Self> {
        if text.contains(|character: char| character.is_ascii_control()) {
            return None;
        }
        let (scheme, rest) = text.split_once(':').filter(|(scheme, _)| is_scheme(scheme)).unwrap_or(("", text));
        let (mut path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut url = Self { scheme: scheme.to_ascii_lowercase(), query: query.to_owned(), ..Self::default() };
        if !path.starts_with('/') && text != "*" {
            return (!scheme.is_empty()).then(|| Self { opaque: path.to_owned(), ..url });
        }
        if let Some(rest) = path.strip_prefix("//").filter(|rest| !scheme.is_empty() || !rest.starts_with('/')) {
            let authority;
            (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
            let (user, host) = authority.rsplit_once('@').unwrap_or(("", authority));
            url.user = unescape(user).filter(|_| consists_of(user, "-._:~!$&'()*+,;=%@"))?;
            url.host = unescape(host).filter(|_| is_host(host))?;
        }
        unescape(path).map(|_| Self { path: path.to_owned(), ..url })
    }
}

fn parse(a: Arguments, meter: &mut Meter) -> Outcome<Option<Url>> {
    meter.spend(16 + a[0].text_length() / 4)?;
    Ok(Url::parse(a.string(0)?))
}

fn consists_of(text: &str, punctuation: &str) -> bool {
    text.chars().all(|character| character.is_ascii_alphanumeric() || punctuation.contains(character))
}

fn is_scheme(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic()) && consists_of(text, "+-.")
}

fn is_host(host: &str) -> bool {
    let (name, port) = split_port(host);
    let ascii: String = name.chars().filter(char::is_ascii).collect();
    port.bytes().all(|byte| byte.is_ascii_digit())
        && name.starts_with('[') == name.ends_with(']')
        && consists_of(&ascii, "-_.~!$&'()*+,;=:[]<>\"%")
}

fn split_port(host: &str) -> (&str, &str) {
    host.rsplit_once(':').filter(|(_, port)| !port.contains(']')).unwrap_or((host, ""))
}

/// `None` if a `%` is not followed by two hexadecimal digits.
fn unescape(text: &str) -> Option<String> {
    let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    text.split('%').skip(1).all(is_escape).then(|| percent_decode_str(text).decode_utf8_lossy().into_owned())
}

/// A path that is validly escaped already is kept as written.
fn escaped_path(path: &str) -> String {
    if consists_of(path, "/-_.~$&+,:;=@!'()*[]%") {
        return path.to_owned();
    }
    percent_encode(&percent_decode_str(path).collect::<Vec<_>>(), PATH_ESCAPES).to_string()
}

/// Malformed pairs are skipped, as in Go.
fn query(a: Arguments, meter: &mut Meter) -> Outcome {
    let mut values = BTreeMap::<_, Vec<_>>::new();
    for pair in a.url(0)?.query.split('&') {
        meter.spend(8 + pair.len() / 8)?;
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        if let [Some(name), Some(value)] = [name, value].map(|text| unescape(&text.replace('+', " ")))
            && !pair.is_empty()
            && !pair.contains(';')
        {
            values.entry(name).or_default().push(value);
        }
    }
    let entries = values.iter().map(|(name, values)| {
        Ok((Key::String(name.as_str().into()), meter.strings(values.iter().map(String::as_str))?))
    });
    let entries = entries.collect::<Outcome<_>>()?;
    meter.map(entries)
}
