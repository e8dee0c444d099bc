//! What can go wrong when an expression is parsed, checked and evaluated.

use crate::limits::{MAX_DEPTH, MAX_EXPRESSION_BYTES, MAX_SOURCE_BYTES, MAX_TOKENS};

/// The messages hold the fragments by which kro's users recognise each fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("nested expressions are not allowed unless inside string literals")]
    Nested,
    #[error("failed to compile: a string with expressions is limited to {MAX_SOURCE_BYTES} bytes")]
    SourceTooLong,
    #[error(
        "failed to compile: the expressions of one string are limited to {MAX_EXPRESSION_BYTES} bytes and {MAX_TOKENS} tokens"
    )]
    TooLong,
    #[error("failed to compile: an expression is limited to {MAX_DEPTH} levels of nesting")]
    TooDeep,
    #[error("failed to compile {expression:?}: {reason}")]
    Invalid { expression: String, reason: String },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    #[error("references unknown identifiers: [{}]{}", .names.join(" "), hint(.suggestion.as_deref()))]
    UnknownIdentifiers { names: Vec<String>, suggestion: Option<String> },
    #[error("uses unknown functions: [{}]{}", .names.join(" "), hint(.suggestion.as_deref()))]
    UnknownFunctions { names: Vec<String>, suggestion: Option<String> },
    #[error("failed to type-check {expression:?}: {reason}")]
    Mistyped { expression: String, reason: String },
}

/// Never holds a bound value, which may be Secret data: only types, function names and text from the source.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvalError {
    /// A variable, key or element is not there yet.
    #[error("{0}")]
    Pending(String),
    #[error("{0}")]
    Failed(String),
}

/// An error during evaluation. `||`, `&&`, `all` and `exists` may discard any but `Limit`.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    Missing(String),
    /// From a function. Being static, the reason cannot hold an argument.
    Invalid(&'static str),
    Failed(String),
    Limit(String),
}

pub(crate) type Outcome<T = crate::value::Value> = Result<T, Fault>;

impl From<Fault> for EvalError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Missing(what) => Self::Pending(what),
            Fault::Invalid(reason) => Self::Failed(reason.to_owned()),
            Fault::Failed(reason) | Fault::Limit(reason) => Self::Failed(reason),
        }
    }
}

pub(crate) fn hint(suggestion: Option<&str>) -> String {
    suggestion.map(|name| format!("; did you mean {name:?}?")).unwrap_or_default()
}

/// Source text, cut to a length that suits a condition's message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
