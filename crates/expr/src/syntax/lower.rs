//! Turns the parser's tree into ours, telling variables from locals, type names and function namespaces.

use cel::IdedExpr;
use cel::common::ast::{CallExpr, EntryExpr, Expr, LiteralValue, MapExpr, SelectExpr, operators};

use super::tree::{Access, Call, Element, Mentions, Node};
use crate::library;
use crate::limits::MAX_DEPTH;
use crate::value::{TYPE_NAMES, Value};

pub(super) enum Refusal {
    TooDeep,
    Invalid(String),
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self::Invalid(reason.to_owned())
    }
}

pub(super) type Lowered<T = Node> = Result<T, Refusal>;

pub(super) struct Lowering<'a> {
    pub mentions: &'a mut Mentions,
    locals: Vec<String>,
    depth: usize,
}

impl<'a> Lowering<'a> {
    pub fn new(mentions: &'a mut Mentions) -> Self {
        Self { mentions, locals: Vec::new(), depth: 0 }
    }

    pub fn node(&mut self, parsed: &IdedExpr) -> Lowered {
        if self.depth > MAX_DEPTH {
            return Err(Refusal::TooDeep);
        }
        self.depth += 1;
        let node = match &parsed.expr {
            Expr::Literal(literal) => Node::Literal(constant(literal)),
            Expr::Ident(name) => self.identifier(name)?,
            Expr::Select(select) => self.select(select)?,
            Expr::Call(call) => self.call(call)?,
            Expr::Map(map) => self.map(map)?,
            Expr::List(list) => {
                let elements = list.elements.iter().enumerate().map(|(index, element)| {
                    let optional = list.optional_indices.binary_search(&index).is_ok();
                    Ok(Element { value: self.node(element)?, optional })
                });
                Node::List(elements.collect::<Lowered<_>>()?)
            }
            Expr::Struct(_) => return Err("message literals are not supported; write a map".into()),
            Expr::Comprehension(_) | Expr::Unspecified => return Err("syntax error".into()),
        };
        self.depth -= 1;
        Ok(node)
    }

    pub fn boxed(&mut self, parsed: &IdedExpr) -> Lowered<Box<Node>> {
        self.node(parsed).map(Box::new)
    }

    /// Lowers `body` with `variables`, which must be distinct bare names, in scope.
    pub fn scoped(&mut self, variables: &[IdedExpr], body: &IdedExpr) -> Lowered {
        let outer = self.locals.len();
        for variable in variables {
            let Expr::Ident(name) = &variable.expr else {
                return Err("a macro's variable must be a simple name".into());
            };
            if self.locals[outer..].contains(name) {
                return Err(Refusal::Invalid(format!("duplicate variable name: {name}")));
            }
            self.locals.push(name.clone());
        }
        let body = self.node(body);
        self.locals.truncate(outer);
        body
    }

    fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|local| local == name)
    }

    fn identifier(&mut self, name: &str) -> Lowered {
        if let Some(slot) = self.local(name) {
            return Ok(Node::Local(slot));
        }
        // A leading dot reaches past the locals.
        let name = name.trim_start_matches('.');
        if let Some(constant) = type_named(name) {
            return Ok(constant);
        }
        if name == "runtime" {
            return Err("runtime can only be used to call newCondition or condition".into());
        }
        self.mentions.variables.insert(name.to_owned());
        Ok(Node::Variable(name.to_owned()))
    }

    fn select(&mut self, select: &SelectExpr) -> Lowered {
        let qualifier = match &select.operand.expr {
            Expr::Select(inner) => self.free_name(&inner.operand).map(|root| format!("{root}.{}", inner.field)),
            _ => self.free_name(&select.operand).map(str::to_owned),
        };
        if let Some(constant) = qualifier.and_then(|qualifier| type_named(&format!("{qualifier}.{}", select.field))) {
            return Ok(constant);
        }
        self.field(&select.operand, &select.field, Access::Required)
    }

    pub fn field(&mut self, operand: &IdedExpr, field: &str, access: Access) -> Lowered {
        Ok(Node::Select { operand: self.boxed(operand)?, field: field.to_owned(), access })
    }

    fn free_name<'e>(&self, parsed: &'e IdedExpr) -> Option<&'e str> {
        bare_name(parsed).filter(|name| self.local(name).is_none())
    }

    fn map(&mut self, map: &MapExpr) -> Lowered {
        let entries = map.entries.iter().map(|entry| {
            let EntryExpr::MapEntry(entry) = &entry.expr else { return Err("syntax error".into()) };
            Ok((self.node(&entry.key)?, Element { value: self.node(&entry.value)?, optional: entry.optional }))
        });
        Ok(Node::Map(entries.collect::<Lowered<_>>()?))
    }

    fn call(&mut self, call: &CallExpr) -> Lowered {
        if let Some(expanded) = self.expand(call)? {
            return Ok(expanded);
        }
        let name = call.func_name.trim_start_matches('.');
        if let Some(target) = &call.target {
            return match self.qualified_function(target, name) {
                Some(qualified) => self.function(&qualified, None, &call.args),
                None => self.function(name, Some(target), &call.args),
            };
        }
        match (name, &call.args[..]) {
            (operators::CONDITIONAL, [condition, then, otherwise]) => {
                Ok(Node::Conditional(Box::new([self.node(condition)?, self.node(then)?, self.node(otherwise)?])))
            }
            (operators::LOGICAL_OR | operators::LOGICAL_AND, [left, right]) => {
                let operands = Box::new([self.node(left)?, self.node(right)?]);
                Ok(Node::Logic { decisive: name == operators::LOGICAL_OR, operands })
            }
            (operators::INDEX | operators::OPT_INDEX, [operand, index]) => {
                let access = if name == operators::INDEX { Access::Required } else { Access::Optional };
                Ok(Node::Index { operand: self.boxed(operand)?, index: self.boxed(index)?, access })
            }
            (operators::OPT_SELECT, [operand, field]) => {
                self.field(operand, string_literal(field).ok_or("syntax error")?, Access::Optional)
            }
            _ => self.function(name, None, &call.args),
        }
    }

    /// `json.marshal(x)` is a function even where `json` is a variable, but `lists.size()` is a method of one.
    fn qualified_function(&self, target: &IdedExpr, name: &str) -> Option<String> {
        let namespace = bare_name(target)?;
        let qualified = format!("{namespace}.{name}");
        let misspelt = || {
            self.local(namespace).is_none()
                && library::overloads(name).is_empty()
                && (namespace == "cel" || library::is_namespace(namespace))
        };
        (!library::overloads(&qualified).is_empty() || misspelt()).then_some(qualified)
    }

    fn function(&mut self, name: &str, receiver: Option<&IdedExpr>, arguments: &[IdedExpr]) -> Lowered {
        let arguments = receiver.into_iter().chain(arguments).map(|argument| self.node(argument));
        let arguments = arguments.collect::<Lowered<_>>()?;
        Ok(self.resolved(name, receiver.is_some(), arguments))
    }

    pub fn resolved(&mut self, name: &str, method: bool, arguments: Vec<Node>) -> Node {
        let overloads = library::overloads(name);
        if overloads.is_empty() && !super::MACROS.contains(&name) {
            self.mentions.unknown_functions.insert(name.to_owned());
        }
        self.mentions.omit |= name == "omit";
        self.mentions.runtime |= name.starts_with("runtime.");
        Node::Call(Call { name: name.to_owned(), method, overloads, arguments })
    }
}

pub(super) fn bare_name(parsed: &IdedExpr) -> Option<&str> {
    if let Expr::Ident(name) = &parsed.expr { Some(name) } else { None }
}

pub(super) fn string_literal(parsed: &IdedExpr) -> Option<&str> {
    if let Expr::Literal(LiteralValue::String(text)) = &parsed.expr { Some(text.inner()) } else { None }
}

fn type_named(name: &str) -> Option<Node> {
    TYPE_NAMES.iter().find(|known| **known == name).map(|known| Node::Literal(Value::Type(known)))
}

fn constant(literal: &LiteralValue) -> Value {
    match literal {
        LiteralValue::Null => Value::Null,
        LiteralValue::Boolean(value) => Value::Bool(*value.inner()),
        LiteralValue::Int(value) => Value::Int(*value.inner()),
        LiteralValue::UInt(value) => Value::Uint(*value.inner()),
        LiteralValue::Double(value) => Value::Double(*value.inner()),
        LiteralValue::String(value) => Value::String(value.inner().into()),
        LiteralValue::Bytes(value) => Value::Bytes(value.inner().into()),
    }
}
