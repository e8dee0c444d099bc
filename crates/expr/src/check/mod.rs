//! Infers an expression's static type as cel-go does, since a status field's schema is made from it.

mod unify;

use std::collections::BTreeMap;

use crate::limits::descend;
use crate::syntax::{Access, Call, Element, Fold, Loop, Node};
use crate::types::{Opaque, Type};
use crate::value::Value;
use unify::{apply, bounded, decided, join, unify};

type Inferred<T = Type> = Result<T, String>;

pub(crate) fn infer(tree: &Node, variables: &BTreeMap<String, Type>) -> Inferred {
    Checker { variables, locals: Vec::new() }.infer(tree).map(|ty| decided(&ty))
}

struct Checker<'a> {
    variables: &'a BTreeMap<String, Type>,
    locals: Vec<Type>,
}

impl Checker<'_> {
    fn infer(&mut self, node: &Node) -> Inferred {
        descend(|| self.node(node)).map(bounded)
    }

    fn node(&mut self, node: &Node) -> Inferred {
        match node {
            Node::Literal(value) => Ok(literal(value)),
            Node::Variable(name) => Ok(self.variables.get(name).cloned().unwrap_or(Type::Dyn)),
            Node::Local(slot) => Ok(self.locals[*slot].clone()),
            Node::List(elements) => {
                let joined = elements.iter().try_fold(Type::Undecided, |seen, next| self.add_element(&seen, next));
                joined.map(Type::list)
            }
            Node::Map(entries) => {
                let (mut keys, mut values) = (Type::Undecided, Type::Undecided);
                for (key, value) in entries {
                    keys = join(&keys, &self.infer(key)?);
                    values = self.add_element(&values, value)?;
                }
                Ok(Type::map(keys, values))
            }
            Node::Select { operand, field, access } => {
                step_into(&self.infer(operand)?, *access, |operand| select(operand, field))
            }
            Node::Index { operand, index, access } => {
                let (operand, key) = (self.infer(operand)?, self.infer(index)?);
                step_into(&operand, *access, |operand| match (operand, &**index) {
                    (Type::Object(_), Node::Literal(Value::String(field))) => select(operand, field),
                    _ => element_at(operand, &key),
                })
            }
            Node::Logic { operands, .. } => {
                operands.iter().try_for_each(|operand| self.boolean(operand)).map(|()| Type::Bool)
            }
            Node::Conditional(parts) => {
                self.boolean(&parts[0])?;
                let (then, otherwise) = (self.infer(&parts[1])?, self.infer(&parts[2])?);
                unify(&then, &otherwise).ok_or_else(|| {
                    format!("found no matching overload for '_?_:_' applied to '(bool, {then}, {otherwise})'")
                })
            }
            Node::Call(call) => self.call(call),
            Node::Bind { value, body } => {
                let value = self.infer(value)?;
                self.with_local(value, body)
            }
            Node::MapOptional { optional, body, flat } => {
                let value = content(self.infer(optional)?)?;
                let result = self.with_local(value, body)?;
                match result {
                    Type::Dyn if *flat => Ok(Type::Dyn),
                    _ if *flat => content(result).map(Type::optional),
                    _ => Ok(Type::optional(result)),
                }
            }
            Node::Loop(each) => self.each(each),
        }
    }

    fn with_local(&mut self, local: Type, body: &Node) -> Inferred {
        self.locals.push(local);
        let result = self.infer(body);
        self.locals.pop();
        result
    }

    fn boolean(&mut self, node: &Node) -> Inferred<()> {
        expect_bool(&self.infer(node)?)
    }

    fn add_element(&mut self, seen: &Type, element: &Element) -> Inferred {
        let ty = self.infer(&element.value)?;
        Ok(join(seen, &if element.optional { content(ty)? } else { ty }))
    }

    /// Dynamic arguments can suit several overloads. If those disagree on the result, it is dynamic too.
    fn call(&mut self, call: &Call) -> Inferred {
        let arguments: Vec<_> = call.arguments.iter().map(|argument| self.infer(argument)).collect::<Inferred<_>>()?;
        let signatures = call.overloads.iter().map(|overload| &overload.signature);
        let results =
            signatures.filter(|signature| signature.method == call.method).filter_map(|s| apply(s, &arguments));
        results
            .reduce(|first, other| if first == other { first } else { Type::Dyn })
            .ok_or_else(|| call.mismatch(&arguments.iter().map(Type::to_string).collect::<Vec<_>>()))
    }

    fn each(&mut self, each: &Loop) -> Inferred {
        let range = self.infer(&each.range)?;
        let (key, value) = match &range {
            Type::List(element) => (Type::Int, (**element).clone()),
            Type::Map(key, value) => ((**key).clone(), (**value).clone()),
            Type::Object(_) => (Type::String, Type::Dyn),
            Type::Dyn | Type::Undecided => (Type::Dyn, Type::Dyn),
            other => return Err(format!("expression of type '{other}' cannot be the range of a comprehension")),
        };
        let item = if matches!(range, Type::List(_)) { value.clone() } else { key.clone() };
        let outer = self.locals.len();
        self.locals.extend(if each.pairs { vec![key.clone(), value] } else { vec![item.clone()] });
        each.filter.iter().try_for_each(|filter| self.boolean(filter))?;
        let body = self.infer(&each.body)?;
        self.locals.truncate(outer);
        match each.fold {
            Fold::All | Fold::Exists | Fold::ExistsOne => expect_bool(&body).map(|()| Type::Bool),
            Fold::Filter => expect_bool(&body).map(|()| Type::list(item)),
            Fold::List => Ok(Type::list(body)),
            Fold::MapValues => Ok(Type::map(key, body)),
            Fold::MapEntries => match body {
                Type::Map(..) => Ok(body),
                Type::Object(_) | Type::Dyn | Type::Undecided => Ok(Type::map(Type::Dyn, Type::Dyn)),
                other => Err(format!("transformMapEntry needs a map for each entry, found {other}")),
            },
            Fold::SortBy => match (&range, body) {
                (Type::Map(..) | Type::Object(_), _) => Err(format!("sortBy needs a list, found {range}")),
                (_, key @ (Type::List(_) | Type::Map(..) | Type::Object(_) | Type::Optional(_) | Type::Opaque(_))) => {
                    Err(format!("sortBy cannot order by {key}"))
                }
                _ => Ok(Type::list(item)),
            },
        }
    }
}

fn literal(value: &Value) -> Type {
    match value {
        Value::Null => Type::Null,
        Value::Bool(_) => Type::Bool,
        Value::Int(_) => Type::Int,
        Value::Uint(_) => Type::Uint,
        Value::Double(_) => Type::Double,
        Value::String(_) => Type::String,
        Value::Bytes(_) => Type::Bytes,
        Value::Type(_) => Type::Opaque(Opaque::Type),
        _ => Type::Dyn,
    }
}

fn expect_bool(ty: &Type) -> Inferred<()> {
    if *ty == Type::Bool || ty.is_dynamic() { Ok(()) } else { Err(format!("expected bool, found {ty}")) }
}

/// What an optional holds.
fn content(optional: Type) -> Inferred {
    match optional {
        Type::Optional(value) => Ok((*value).clone()),
        Type::Dyn | Type::Undecided => Ok(Type::Dyn),
        other => Err(format!("expected an optional, found {other}")),
    }
}

/// Once one step of a path is optional, so are all that follow.
fn step_into(operand: &Type, access: Access, step: impl FnOnce(&Type) -> Inferred) -> Inferred {
    let (found, optional) = match operand {
        Type::Optional(value) => (step(value)?, true),
        _ => (step(operand)?, access == Access::Optional),
    };
    Ok(match access {
        Access::Test => Type::Bool,
        _ if optional => Type::optional(found),
        _ => found,
    })
}

fn select(operand: &Type, field: &str) -> Inferred {
    match operand {
        Type::Object(fields) => fields.field(field).cloned(),
        Type::Map(_, value) => Ok((**value).clone()),
        Type::Dyn | Type::Undecided => Ok(Type::Dyn),
        other => Err(format!("type '{other}' does not support field selection, so it has no {field:?}")),
    }
}

fn element_at(operand: &Type, index: &Type) -> Inferred {
    let suits = |key: &Type| unify(key, index).is_some();
    match operand {
        Type::List(element) if suits(&Type::Int) => Ok((**element).clone()),
        Type::Map(key, value) if suits(key) => Ok((**value).clone()),
        Type::Object(_) if suits(&Type::String) => Ok(Type::Dyn),
        Type::Dyn | Type::Undecided => Ok(Type::Dyn),
        _ => Err(format!("found no matching overload for '_[_]' applied to '({operand}, {index})'")),
    }
}
