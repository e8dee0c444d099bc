//! Regular expressions in Go's dialect.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use regex_automata::meta::Regex;

use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::{Meter, descend};

pub(super) const FUNCTIONS: Functions = &[
    ("matches(string, string) -> bool", matches),
    ("string::matches(string) -> bool", matches),
    ("string::find(string) -> string", |a, meter| {
        let text = a.string(0)?;
        Ok(prepare(a, meter)?.find(text).map_or("", |found| &text[found.range()]).into())
    }),
    ("string::findAll(string, int?) -> list<string>", find_all),
];

const MAX_PATTERN_BYTES: usize = 8 << 10;
const MAX_COMPILED_BYTES: usize = 1 << 20;
const CACHED_PATTERNS: usize = 16;

/// Saves compiling a pattern again for each member of a collection.
#[derive(Default)]
pub(crate) struct PatternCache(HashMap<String, Arc<Regex>>);

/// A count only, since a pattern may be Secret data.
impl fmt::Debug for PatternCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} patterns", self.0.len())
    }
}

fn matches(a: Arguments, meter: &mut Meter) -> Outcome {
    Ok(prepare(a, meter)?.is_match(a.string(0)?).into())
}

fn find_all(a: Arguments, meter: &mut Meter) -> Outcome {
    let (text, regex) = (a.string(0)?, prepare(a, meter)?);
    let mut found = Vec::new();
    for next in regex.find_iter(text).take(a.at_most(2)) {
        // Each search may read on to the end before it settles for a short match.
        meter.read((text.len() - next.end() + 64).saturating_mul(1 + (regex.memory_usage() >> 15)))?;
        found.push(&text[next.range()]);
    }
    meter.strings(found)
}

/// Compiles the second argument and pays for searching the first, which at worst takes the product of their sizes.
fn prepare(a: Arguments, meter: &mut Meter) -> Outcome<Arc<Regex>> {
    let pattern = a.string(1)?;
    let regex = match meter.patterns().0.get(pattern) {
        Some(regex) => regex.clone(),
        None => {
            let regex = Arc::new(compile(pattern, meter)?);
            let cache = &mut meter.patterns().0;
            if cache.len() == CACHED_PATTERNS {
                cache.clear();
            }
            cache.insert(pattern.to_owned(), regex.clone());
            regex
        }
    };
    meter.spend(a[0].text_length().saturating_mul(regex.memory_usage()) >> 12)?;
    Ok(regex)
}

fn compile(pattern: &str, meter: &mut Meter) -> Outcome<Regex> {
    let too_large = || Fault::Limit("a regular expression exceeds the limit of 8 KiB, or 1 MiB compiled".to_owned());
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(too_large());
    }
    // Folding the case of a wide class visits every code point in it.
    let folded_classes = if pattern.contains("(?") { pattern.matches(['[', '\\']).count() } else { 0 };
    meter.spend(500 + 32 * pattern.len() + 10_000 * folded_classes)?;
    let config = Regex::config().nfa_size_limit(Some(MAX_COMPILED_BYTES)).hybrid_cache_capacity(256 << 10);
    let built = descend(|| {
        Regex::builder().configure(config).build(&translate(pattern)).map_err(|error| match error.size_limit() {
            Some(_) => too_large(),
            None => Fault::Invalid("invalid regular expression"),
        })
    });
    let allocated = match &built {
        Ok(regex) => regex.memory_usage(),
        Err(Fault::Limit(_)) => MAX_COMPILED_BYTES,
        Err(_) => 0,
    };
    meter.spend(allocated / 16)?;
    built
}

/// Rewrites what Go and Rust read differently. In Go the Perl classes are ASCII, `\Q…\E` quotes, classes neither nest
/// nor have set operators, and a brace that starts no repetition is a literal.
fn translate(pattern: &str) -> String {
    let mut rust = String::with_capacity(pattern.len());
    let (mut rest, mut in_class) = (pattern, false);
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let length = match first {
            '\\' if rest.starts_with(r"\Q") => through(r"\E"),
            '\\' if [r"\p{", r"\P{", r"\x{"].iter().any(|start| rest.starts_with(start)) => through("}"),
            '\\' => 1 + rest[1..].chars().next().map_or(0, char::len_utf8),
            '[' if in_class && rest.starts_with("[:") && rest.contains(":]") => through(":]"),
            '[' if !in_class => ["[^]", "[]"].iter().find(|start| rest.starts_with(*start)).map_or(1, |s| s.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        match token {
            r"\d" => rust.push_str("[0-9]"),
            r"\D" => rust.push_str("[^0-9]"),
            r"\w" => rust.push_str("[0-9A-Za-z_]"),
            r"\W" => rust.push_str("[^0-9A-Za-z_]"),
            r"\s" => rust.push_str(r"[\t\n\f\r ]"),
            r"\S" => rust.push_str(r"[^\t\n\f\r ]"),
            r"\b" | r"\B" => rust.extend(["(?-u:", token, ")"]),
            r"\<" | r"\>" => rust.push_str(&token[1..]),
            "[" | "&" | "~" if in_class => rust.extend(["\\", token]),
            "{" if !starts_repetition(after) => rust.push_str(r"\{"),
            _ if token.starts_with(r"\Q") => {
                let quoted = token[2..].strip_suffix(r"\E").unwrap_or(&token[2..]);
                rust.extend(quoted.chars().map(|character| format!(r"\x{{{:x}}}", u32::from(character))));
            }
            _ => rust.push_str(token),
        }
        in_class = (in_class || first == '[') && token != "]";
        rest = after;
    }
    rust
}

fn starts_repetition(after_brace: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let rest = after_brace.trim_start_matches(is_digit);
    rest.len() < after_brace.len()
        && rest.strip_prefix(',').unwrap_or(rest).trim_start_matches(is_digit).starts_with('}')
}
