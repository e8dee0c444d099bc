//! From text to a tree in which macros are expanded and names are resolved.

mod lower;
mod macros;
mod split;
mod tokens;
mod tree;

use std::panic::catch_unwind;

use cel::{Env, IdedExpr, ParseErrors};

pub(crate) use macros::MACROS;
pub(crate) use split::{Piece, split};
pub(crate) use tokens::count_tokens;
pub(crate) use tree::{Access, Call, Element, Fold, Loop, Mentions, Node};

use crate::error::{SyntaxError, excerpt};
use crate::limits::MAX_DEPTH;
use lower::{Lowering, Refusal};

/// Compiles the inside of one `${…}`, adding what it names to `mentions`.
pub(crate) fn parse(code: &str, mentions: &mut Mentions) -> Result<Node, SyntaxError> {
    // The generated parser recurses with very large frames and cannot grow its stack midway, so it starts with one
    // for the worst case. Only the pages it touches take memory.
    let level = if cfg!(debug_assertions) { 512 << 10 } else { 128 << 10 };
    let stack = (2 << 20) + code.len().min(MAX_DEPTH) * level + code.len() * 512;
    let lowered = stacker::grow(stack, || Lowering::new(mentions).node(&parse_cel(code)?));
    lowered.map_err(|refusal| match refusal {
        Refusal::TooDeep => SyntaxError::TooDeep,
        Refusal::Invalid(reason) => SyntaxError::Invalid { expression: excerpt(code), reason },
    })
}

fn parse_cel(code: &str) -> Result<IdedExpr, Refusal> {
    let parsed = catch_unwind(|| {
        // An empty environment has no macros, so they arrive as plain calls.
        let parser = Env::default().parser().enable_ident_escape_syntax(true);
        parser.max_recursion_depth(MAX_DEPTH as u16).parse(code).map_err(first_error)
    });
    parsed.unwrap_or_else(|_| Err("syntax error".into()))
}

fn first_error(errors: ParseErrors) -> Refusal {
    if errors.errors.iter().any(|error| error.msg.to_lowercase().contains("recursion")) {
        return Refusal::TooDeep;
    }
    let Some(error) = errors.errors.first() else { return "syntax error".into() };
    // The list of every token that could have come next helps nobody.
    let message = error.msg.split(" expecting {").next().unwrap_or_default();
    Refusal::Invalid(format!("{} at {}:{}", excerpt(message), error.pos.0, error.pos.1))
}
