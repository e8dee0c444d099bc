//! The tree that the checker and the evaluator walk.

use std::collections::BTreeSet;

use crate::library::Overload;
use crate::value::Value;

pub(crate) enum Node {
    Literal(Value),
    Variable(String),
    /// A variable bound by a macro, counted from the outermost.
    Local(usize),
    List(Vec<Element>),
    Map(Vec<(Node, Element)>),
    Select {
        operand: Box<Node>,
        field: String,
        access: Access,
    },
    Index {
        operand: Box<Node>,
        index: Box<Node>,
        access: Access,
    },
    /// `||` when `decisive` is true, `&&` when it is false.
    Logic {
        decisive: bool,
        operands: Box<[Node; 2]>,
    },
    /// The condition, then both branches.
    Conditional(Box<[Node; 3]>),
    Call(Call),
    /// `cel.bind`: the body sees the value as one more local.
    Bind {
        value: Box<Node>,
        body: Box<Node>,
    },
    /// `optMap`, or `optFlatMap` when `flat`: the body sees the optional's value as one more local.
    MapOptional {
        optional: Box<Node>,
        body: Box<Node>,
        flat: bool,
    },
    Loop(Box<Loop>),
}

/// A list element or map value. An optional one, written with `?`, is left out when empty.
pub(crate) struct Element {
    pub value: Node,
    pub optional: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Required,
    /// `.?field` and `[?index]`.
    Optional,
    /// `has()`.
    Test,
}

pub(crate) struct Call {
    pub name: String,
    /// Whether the first argument was written as a receiver.
    pub method: bool,
    pub overloads: &'static [Overload],
    pub arguments: Vec<Node>,
}

pub(crate) struct Loop {
    pub fold: Fold,
    pub range: Node,
    /// Binds an index or key and its value. Otherwise it binds a list's element or a map's key.
    pub pairs: bool,
    pub filter: Option<Node>,
    pub body: Node,
}

/// What a loop makes of its body's results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fold {
    All,
    Exists,
    ExistsOne,
    Filter,
    List,
    MapValues,
    MapEntries,
    SortBy,
}

/// What the expressions of one string name.
#[derive(Default)]
pub(crate) struct Mentions {
    pub variables: BTreeSet<String>,
    pub unknown_functions: BTreeSet<String>,
    pub condition_types: Vec<String>,
    pub omit: bool,
    pub runtime: bool,
}

impl Call {
    /// The call as an error shows it, given the names of its arguments' types.
    pub fn mismatch(&self, types: &[String]) -> String {
        let applied = match types.split_first() {
            Some((receiver, rest)) if self.method => format!("{receiver}.({})", rest.join(", ")),
            _ => format!("({})", types.join(", ")),
        };
        format!("found no matching overload for '{}' applied to '{applied}'", self.name)
    }
}
