//! Bounds on the time, memory and stack that an expression can take.
//!
//! Work and allocation are both paid for in steps, so the step limit also bounds memory: a step buys about 16 bytes.

use crate::error::{Fault, Outcome};
use crate::library::PatternCache;
use crate::value::{Key, List, Map, Value};

/// A string of a definition. The API server stores nothing larger.
pub(crate) const MAX_SOURCE_BYTES: usize = 2 << 20;
/// All expressions of one string. cel-go has the same limit, and the same depth.
pub(crate) const MAX_EXPRESSION_BYTES: usize = 100_000;
pub(crate) const MAX_DEPTH: usize = 250;
/// All expressions of one string. The parser would take seconds over the most that fit in the bytes.
pub(crate) const MAX_TOKENS: usize = 10_000;

const MAX_TEXT_BYTES: usize = 4 << 20;
/// A list or map, counting shared parts each time they occur. It has room for a collection of 1,000 whole objects.
const MAX_VALUE_BYTES: usize = 32 << 20;
pub(crate) const MAX_VALUE_DEPTH: usize = 128;
const EVALUATION_STEPS: usize = 5_000_000;
const PASS_STEPS: usize = 50_000_000;

const BYTES_WRITTEN_PER_STEP: usize = 16;
const BYTES_READ_PER_STEP: usize = 64;
const BYTES_DIGESTED_PER_STEP: usize = 8;

/// The allowance for one pass over an instance, shared by all of its evaluations.
#[derive(Debug)]
pub struct Budget {
    steps: usize,
    patterns: PatternCache,
}

impl Default for Budget {
    fn default() -> Self {
        Self { steps: PASS_STEPS, patterns: PatternCache::default() }
    }
}

/// One evaluation's draw on a [`Budget`].
pub(crate) struct Meter<'a> {
    budget: &'a mut Budget,
    steps: usize,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { budget, steps: EVALUATION_STEPS }
    }

    pub fn patterns(&mut self) -> &mut PatternCache {
        &mut self.budget.patterns
    }

    /// Pays for work that is about to be done. Refused work costs nothing, which leaves the pass its other fields.
    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        if steps > self.steps {
            return Err(Fault::Limit(format!("exceeds the limit of {EVALUATION_STEPS} steps for one expression")));
        }
        if steps > self.budget.steps {
            return Err(Fault::Limit(format!("exceeds the limit of {PASS_STEPS} steps for one instance")));
        }
        self.steps -= steps;
        self.budget.steps -= steps;
        Ok(())
    }

    pub fn read(&mut self, bytes: usize) -> Outcome<()> {
        self.spend(bytes / BYTES_READ_PER_STEP)
    }

    /// Pays for hashing or decoding text, which is slower than reading it.
    pub fn digest<'t>(&mut self, text: &'t str) -> Outcome<&'t str> {
        self.spend(text.len() / BYTES_DIGESTED_PER_STEP).map(|()| text)
    }

    /// Pays for a new string or bytes value.
    pub fn write(&mut self, bytes: usize) -> Outcome<()> {
        check_text_length(bytes)?;
        self.spend(1 + bytes / BYTES_WRITTEN_PER_STEP)
    }

    /// Pays for visiting or copying every part of a value.
    pub fn traverse(&mut self, value: &Value) -> Outcome<()> {
        check_extent(value)?;
        self.spend(value.size() / BYTES_WRITTEN_PER_STEP)
    }

    pub fn equal(&mut self, left: &Value, right: &Value) -> Outcome<bool> {
        // Lists and maps are compared by look-ups, which are slower than reading text.
        let rate = if left.depth() == 0 { BYTES_READ_PER_STEP } else { BYTES_WRITTEN_PER_STEP };
        self.spend(1 + left.size().min(right.size()) / rate)?;
        Ok(left.equals(right))
    }

    /// Pays ahead for the elements that the source promises, so that a huge range is refused before it is built.
    pub fn list(&mut self, elements: impl IntoIterator<Item = Value>) -> Outcome {
        let elements = elements.into_iter();
        let promised = elements.size_hint().0;
        self.spend(promised.saturating_add(2).saturating_mul(2))?;
        let elements: Vec<_> = elements.collect();
        self.spend(2 * (elements.len() - promised))?;
        within_limits(List::new(elements).into())
    }

    pub fn strings<'s>(&mut self, strings: impl IntoIterator<Item = &'s str>) -> Outcome {
        let paid = strings.into_iter().map(|text| self.write(text.len() + 32).map(|()| Value::from(text)));
        let elements: Vec<_> = paid.collect::<Outcome<_>>()?;
        self.list(elements)
    }

    pub fn map(&mut self, entries: Vec<(Key, Value)>) -> Outcome {
        self.spend(6 + 4 * entries.len())?;
        self.read(entries.iter().map(|(key, _)| key.size()).sum())?;
        within_limits(Map::new(entries).ok_or(Fault::Invalid("a map key is repeated"))?.into())
    }
}

/// For functions whose result can be far longer than their arguments, to call before they allocate it.
pub(crate) fn check_text_length(bytes: usize) -> Outcome<()> {
    if bytes > MAX_TEXT_BYTES {
        return Err(Fault::Limit(format!("a string exceeds the limit of {} MiB", MAX_TEXT_BYTES >> 20)));
    }
    Ok(())
}

pub(crate) fn within_limits(value: Value) -> Outcome {
    check_extent(&value).map(|()| value)
}

pub(crate) fn too_deep() -> Fault {
    Fault::Limit(format!("a value exceeds the limit of {MAX_VALUE_DEPTH} levels of nesting"))
}

fn check_extent(value: &Value) -> Outcome<()> {
    if value.size() > MAX_VALUE_BYTES {
        return Err(Fault::Limit(format!("a value exceeds the limit of {} MiB", MAX_VALUE_BYTES >> 20)));
    }
    if value.depth() > MAX_VALUE_DEPTH { Err(too_deep()) } else { Ok(()) }
}

/// Runs one level of a recursion, on a new stack segment if the thread's is nearly used up.
pub(crate) fn descend<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 4 << 20, level)
}
