//! Walks a tree to its value, paying for each step.

mod access;
mod bindings;
mod loops;

pub use bindings::Bindings;

use crate::error::{Fault, Outcome, excerpt};
use crate::library::Arguments;
use crate::limits::{Meter, descend, within_limits};
use crate::syntax::{Call, Element, Node};
use crate::value::{Key, Value};

/// Making and discarding an error takes about as long as this many steps.
const DISCARDED_ERROR_STEPS: usize = 16;

pub(crate) fn evaluate(tree: &Node, bindings: &Bindings, meter: &mut Meter) -> Outcome {
    Evaluator { bindings, meter, locals: Vec::new() }.value(tree)
}

struct Evaluator<'a, 'b> {
    bindings: &'a Bindings,
    meter: &'a mut Meter<'b>,
    /// A `cel.bind` whose value failed fails only if the value is used.
    locals: Vec<Outcome>,
}

impl Evaluator<'_, '_> {
    fn value(&mut self, node: &Node) -> Outcome {
        self.meter.spend(1)?;
        descend(|| self.node(node))
    }

    fn node(&mut self, node: &Node) -> Outcome {
        match node {
            Node::Literal(value) => Ok(value.clone()),
            Node::Variable(name) => self.bindings.get(name),
            Node::Local(slot) => self.locals[*slot].clone(),
            Node::List(elements) => {
                let elements = elements.iter().filter_map(|element| self.element(element).transpose());
                let elements: Vec<_> = elements.collect::<Outcome<_>>()?;
                self.meter.list(elements)
            }
            Node::Map(entries) => self.map(entries),
            Node::Select { operand, field, access } => self.select(operand, field, *access),
            Node::Index { operand, index, access } => self.index(operand, index, *access),
            Node::Logic { decisive, operands } => self.decide(*decisive, operands.iter(), Self::boolean),
            Node::Conditional(parts) => {
                let branch = if self.boolean(&parts[0])? { &parts[1] } else { &parts[2] };
                self.value(branch)
            }
            Node::Call(call) => self.call(call),
            Node::Bind { value, body } => match self.value(value) {
                limit @ Err(Fault::Limit(_)) => limit,
                value => self.with_local(value, body),
            },
            Node::MapOptional { optional, body, flat } => {
                let Some(value) = self.optional(optional)? else { return Ok(Value::Optional(None)) };
                let result = self.with_local(Ok(value), body)?;
                if *flat { Ok(result) } else { within_limits(Value::optional(Some(result))) }
            }
            Node::Loop(each) => self.each(each),
        }
    }

    fn with_local(&mut self, local: Outcome, body: &Node) -> Outcome {
        self.locals.push(local);
        let result = self.value(body);
        self.locals.pop();
        result
    }

    fn boolean(&mut self, node: &Node) -> Outcome<bool> {
        truth(&self.value(node)?)
    }

    fn optional(&mut self, node: &Node) -> Outcome<Option<Value>> {
        match self.value(node)? {
            Value::Optional(value) => Ok(value.as_deref().cloned()),
            other => Err(unexpected("an optional", &other)),
        }
    }

    fn element(&mut self, element: &Element) -> Outcome<Option<Value>> {
        if element.optional { self.optional(&element.value) } else { self.value(&element.value).map(Some) }
    }

    fn map(&mut self, entries: &[(Node, Element)]) -> Outcome {
        let mut present = Vec::with_capacity(entries.len());
        for (key, value) in entries {
            let key = Key::of(self.value(key)?)?;
            present.extend(self.element(value)?.map(|value| (key, value)));
        }
        self.meter.map(present)
    }

    /// CEL's commutative logic: one decisive operand outweighs errors in the others, wherever it stands.
    fn decide<T>(
        &mut self,
        decisive: bool,
        operands: impl Iterator<Item = T>,
        mut test: impl FnMut(&mut Self, T) -> Outcome<bool>,
    ) -> Outcome {
        let mut first_error = None;
        for operand in operands {
            match test(self, operand) {
                Ok(truth) if truth == decisive => return Ok(decisive.into()),
                Ok(_) => {}
                Err(limit @ Fault::Limit(_)) => return Err(limit),
                Err(error) => {
                    self.meter.spend(DISCARDED_ERROR_STEPS)?;
                    first_error.get_or_insert(error);
                }
            }
        }
        first_error.map_or(Ok((!decisive).into()), Err)
    }

    fn call(&mut self, call: &Call) -> Outcome {
        if call.overloads.is_empty() {
            return Err(Fault::Failed(format!("unknown function {:?}", excerpt(&call.name))));
        }
        // A fallback is evaluated only when it is needed, so it may name something that does not exist.
        if let (true, "or" | "orValue", [optional, fallback]) = (call.method, call.name.as_str(), &call.arguments[..]) {
            return match self.value(optional)? {
                Value::Optional(None) => self.value(fallback),
                Value::Optional(Some(value)) if call.name == "orValue" => Ok((*value).clone()),
                // As in cel-go, a dynamic value that is no optional stands for itself.
                present => Ok(present),
            };
        }
        let values: Vec<_> = call.arguments.iter().map(|argument| self.value(argument)).collect::<Outcome<_>>()?;
        let Some(overload) = call.overloads.iter().find(|overload| overload.signature.accepts(call.method, &values))
        else {
            let types: Vec<_> = values.iter().map(|value| value.type_name().to_owned()).collect();
            return Err(Fault::Failed(call.mismatch(&types)));
        };
        // Text is paid for here. Functions pay for their own work on lists and maps.
        self.meter.read(values.iter().map(Value::text_length).sum())?;
        let result = (overload.run)(Arguments(&values), self.meter).map_err(|fault| match fault {
            Fault::Invalid(reason) => Fault::Failed(format!("{}: {reason}", call.name.trim_matches(['_', '@']))),
            other => other,
        })?;
        match result.text_length() {
            0 => {}
            length => self.meter.write(length)?,
        }
        within_limits(result)
    }
}

fn truth(value: &Value) -> Outcome<bool> {
    if let Value::Bool(truth) = value { Ok(*truth) } else { Err(unexpected("bool", value)) }
}

fn unexpected(wanted: &str, found: &Value) -> Fault {
    Fault::Failed(format!("expected {wanted}, found {}", found.type_name()))
}
