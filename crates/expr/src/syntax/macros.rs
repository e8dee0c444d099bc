//! Calls whose arguments are not plain values: `has`, the loops, `cel.bind` and `runtime.newCondition`.

use std::slice;

use cel::IdedExpr;
use cel::common::ast::{CallExpr, EntryExpr, Expr};

use super::lower::{Lowered, Lowering, Refusal, bare_name, string_literal};
use super::tree::{Access, Fold, Loop, Node};
use crate::error::hint;
use crate::library::{CONDITION_KEYS, CONDITION_STATUSES};
use crate::near_miss;

pub(crate) const MACROS: &[&str] = &[
    "all",
    "cel.bind",
    "exists",
    "existsOne",
    "exists_one",
    "filter",
    "has",
    "map",
    "optFlatMap",
    "optMap",
    "sortBy",
    "transformList",
    "transformMap",
    "transformMapEntry",
];

impl Lowering<'_> {
    /// `None` if the call is no macro.
    pub(super) fn expand(&mut self, call: &CallExpr) -> Lowered<Option<Node>> {
        let name = call.func_name.as_str();
        let expanded = match (call.target.as_deref(), name, &call.args[..]) {
            (None, "has", [argument]) => match &argument.expr {
                Expr::Select(select) => self.field(&select.operand, &select.field, Access::Test)?,
                _ => return Err("invalid argument to has() macro: it must select a field".into()),
            },
            (Some(target), "bind", [variable, value, body]) if bare_name(target) == Some("cel") => {
                Node::Bind { value: self.boxed(value)?, body: Box::new(self.scoped(slice::from_ref(variable), body)?) }
            }
            (Some(target), "newCondition", arguments) if bare_name(target) == Some("runtime") => {
                self.new_condition(arguments)?
            }
            (Some(target), "optMap" | "optFlatMap", [variable, body]) => Node::MapOptional {
                optional: self.boxed(target)?,
                body: Box::new(self.scoped(slice::from_ref(variable), body)?),
                flat: name == "optFlatMap",
            },
            (Some(target), _, [leading @ .., body]) => {
                let Some((fold, variables)) = loop_shape(name, call.args.len()) else { return Ok(None) };
                let (variables, filter) = leading.split_at(variables);
                Node::Loop(Box::new(Loop {
                    fold,
                    range: self.node(target)?,
                    pairs: variables.len() == 2,
                    filter: filter.first().map(|filter| self.scoped(variables, filter)).transpose()?,
                    body: self.scoped(variables, body)?,
                }))
            }
            _ => return Ok(None),
        };
        Ok(Some(expanded))
    }

    /// Rewrites the map with bare keys as four arguments, in the order of [`CONDITION_KEYS`].
    fn new_condition(&mut self, arguments: &[IdedExpr]) -> Lowered {
        let refuse = |reason: &str| Refusal::Invalid(format!("runtime.newCondition: {reason}"));
        let [IdedExpr { expr: Expr::Map(map), .. }] = arguments else {
            return Err(refuse("argument must be a map literal"));
        };
        let mut fields = [None; 4];
        for entry in &map.entries {
            let EntryExpr::MapEntry(entry) = &entry.expr else { return Err("syntax error".into()) };
            let key = bare_name(&entry.key).ok_or_else(|| refuse("keys must be bare identifiers"))?;
            let slot = CONDITION_KEYS.iter().position(|known| *known == key);
            let unknown = || refuse(&format!("unknown key {key:?}{}", hint(near_miss(key, CONDITION_KEYS))));
            if fields[slot.ok_or_else(unknown)?].replace(&entry.value).is_some() {
                return Err(refuse(&format!("duplicate key {key:?}")));
            }
        }
        let kind = fields[0].ok_or_else(|| refuse("'type' is required"))?;
        let status = fields[1].ok_or_else(|| refuse("'status' is required"))?;
        if string_literal(status).is_some_and(|status| !CONDITION_STATUSES.contains(&status)) {
            return Err(refuse("status must be one of True, False, Unknown"));
        }
        let seen = &mut self.mentions.condition_types;
        match string_literal(kind) {
            Some("") => return Err(refuse("type must not be empty")),
            Some(kind) if !seen.iter().any(|known| known == kind) => seen.push(kind.to_owned()),
            _ => {}
        }
        let arguments = fields.iter().map(|field| field.map_or(Ok(Node::Literal("".into())), |field| self.node(field)));
        let arguments = arguments.collect::<Lowered<_>>()?;
        Ok(self.resolved("runtime.newCondition", false, arguments))
    }
}

/// The fold and its number of variables. An argument between those and the body is a filter.
fn loop_shape(name: &str, arguments: usize) -> Option<(Fold, usize)> {
    Some(match (name, arguments) {
        ("all", 2 | 3) => (Fold::All, arguments - 1),
        ("exists", 2 | 3) => (Fold::Exists, arguments - 1),
        ("exists_one" | "existsOne", 2 | 3) => (Fold::ExistsOne, arguments - 1),
        ("filter", 2) => (Fold::Filter, 1),
        ("map", 2 | 3) => (Fold::List, 1),
        ("sortBy", 2) => (Fold::SortBy, 1),
        ("transformList", 3 | 4) => (Fold::List, 2),
        ("transformMap", 3 | 4) => (Fold::MapValues, 2),
        ("transformMapEntry", 3 | 4) => (Fold::MapEntries, 2),
        _ => return None,
    })
}
