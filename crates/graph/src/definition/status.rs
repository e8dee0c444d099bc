//! What an instance's status shows, and the schema that follows from its types.

use std::collections::HashSet;

use expr::{Bindings, Budget, EvalError, Type};
use runtime::Condition;
use serde_json::{Map, Value, json};

use super::template::{Declarations, Slot, Stumble, Template};
use crate::Fault;
use crate::fault::{member_path, shortened};

const PATH: &str = "schema.status";
const MOST_CONDITIONS: usize = 256;

#[derive(Debug)]
pub(crate) struct Status {
    fields: Template,
    /// If there are any, they replace the built-in conditions.
    pub conditions: Vec<Slot>,
}

impl Status {
    /// With the schema of the status.
    pub(super) fn compile(declared: &Map<String, Value>, declarations: &Declarations) -> Result<(Self, Value), Fault> {
        let mut fields = declared.clone();
        // The controller's own value always wins.
        fields.remove("state");
        let mut conditions = Vec::new();
        for (index, text) in fields.remove("conditions").map(listed).transpose()?.into_iter().flatten().enumerate() {
            let slot = Slot::standalone(text.as_str().unwrap_or_default(), &format!("{PATH}.conditions[{index}]"))?;
            check_condition(&slot, declarations)?;
            conditions.push(slot);
        }
        let fields = Template::parse(&fields.into(), PATH)?;
        let mut schema = schema_of(&fields, PATH, declarations)?;
        let text = json!({"type": "string"});
        let condition = json!({
            "type": text, "status": text, "reason": text, "message": text, "lastTransitionTime": text,
            "observedGeneration": {"type": "integer"},
        });
        schema["properties"]["state"] = text;
        schema["properties"]["conditions"] =
            json!({"type": "array", "items": {"type": "object", "properties": condition}});
        Ok((Self { fields, conditions }, schema))
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.fields.slots().into_iter().chain(&self.conditions)
    }

    /// The fields that have a value, and the first expression that failed.
    pub fn render(&self, known: &Known, budget: &mut Budget) -> (Value, Option<Stumble<'_>>) {
        let mut failure = None;
        (render(&self.fields, known, budget, &mut failure).unwrap_or_else(|| json!({})), failure)
    }

    /// The conditions, and the first expression that failed. One that gives no value keeps what `previous` has.
    pub fn custom_conditions(
        &self,
        known: &Known,
        budget: &mut Budget,
        previous: &Value,
    ) -> (Vec<Condition>, Option<Stumble<'_>>) {
        let (mut conditions, mut failure) = (Vec::<Condition>::new(), None);
        let old_types = previous["conditions"].as_array().into_iter().flatten().filter_map(|old| old["type"].as_str());
        let mut has_unnamed = false;
        for slot in &self.conditions {
            let outcome = known
                .evaluate(slot, budget)
                .and_then(|value| value.map(|value| parse_conditions(slot, value)).transpose());
            let made = outcome.unwrap_or_else(|stumble| {
                failure.get_or_insert(stumble);
                None
            });
            let types = slot.expression.condition_types();
            has_unnamed |= made.is_none() && types.is_empty();
            let is_fresh = made.is_some();
            for condition in
                made.unwrap_or_else(|| types.iter().filter_map(|kind| Condition::find(previous, kind)).collect())
            {
                if conditions.iter().all(|earlier| earlier.kind != condition.kind) {
                    conditions.push(condition);
                } else if is_fresh {
                    failure.get_or_insert(
                        slot.failed(format!("the condition {} is made twice", shortened(&condition.kind))),
                    );
                }
            }
        }
        // Which types such an expression made last time is not known, so all that are unaccounted for stay.
        for kind in old_types.filter(|_| has_unnamed) {
            if conditions.iter().all(|condition| condition.kind != kind) {
                conditions.extend(Condition::find(previous, kind));
            }
        }
        (conditions, failure)
    }
}

/// The values that status can draw on.
#[derive(Clone, Default)]
pub(crate) struct Known {
    pub bindings: Bindings,
    names: HashSet<String>,
}

impl Known {
    pub fn bind(&mut self, name: &str, value: Value, ty: &Type) {
        self.bindings.bind(name, value.into(), ty);
        self.names.insert(name.to_owned());
    }

    /// Nothing while it is pending, or if it mentions a resource that is left out.
    pub fn evaluate<'a>(&self, slot: &'a Slot, budget: &mut Budget) -> Result<Option<Value>, Stumble<'a>> {
        if !slot.expression.variables().iter().all(|name| self.names.contains(name)) {
            return Ok(None);
        }
        match slot.evaluate(&self.bindings, budget) {
            Err(Stumble { error: EvalError::Pending(_), .. }) => Ok(None),
            other => other,
        }
    }
}

fn render<'a>(
    template: &'a Template,
    known: &Known,
    budget: &mut Budget,
    failure: &mut Option<Stumble<'a>>,
) -> Option<Value> {
    match template {
        Template::Literal(_) => None,
        Template::Expression(slot) => match known.evaluate(slot, budget) {
            Ok(value) => value.filter(|value| !value.is_null()),
            Err(stumble) => {
                failure.get_or_insert(stumble);
                None
            }
        },
        Template::List(items) => {
            let items: Vec<_> = items.iter().filter_map(|item| render(item, known, budget, failure)).collect();
            (!items.is_empty()).then(|| items.into())
        }
        Template::Map(members) => {
            let member =
                |(name, member): &'a (String, _)| Some((name.clone(), render(member, known, budget, failure)?));
            let members: Map<_, _> = members.iter().filter_map(member).collect();
            (!members.is_empty()).then(|| members.into())
        }
    }
}

fn parse_conditions(slot: &Slot, value: Value) -> Result<Vec<Condition>, Stumble<'_>> {
    let entries = match value {
        Value::Array(entries) if entries.len() > MOST_CONDITIONS => {
            return Err(slot.failed(format!("it makes more than {MOST_CONDITIONS} conditions")));
        }
        Value::Array(entries) => entries,
        one => vec![one],
    };
    let parse = |entry: Value| {
        let kind = entry["type"].as_str().filter(|kind| !kind.is_empty() && entry["status"].is_string())?.to_owned();
        Condition::find(&json!({"conditions": [entry]}), &kind)
    };
    entries
        .into_iter()
        .map(parse)
        .collect::<Option<_>>()
        .ok_or_else(|| slot.failed("a condition needs a type and a status"))
}

/// A whole list from a resource, such as `${db.status.conditions}`, counts as one entry.
fn listed(conditions: Value) -> Result<Vec<Value>, Fault> {
    match conditions {
        Value::Array(entries) => Ok(entries),
        Value::String(_) => Ok(vec![conditions]),
        _ => Err(Fault::at(format!("{PATH}.conditions"), "it must be a list of expressions")),
    }
}

fn check_condition(slot: &Slot, declarations: &Declarations) -> Result<(), Fault> {
    slot.refuse_omit()?;
    let found = slot.expression.check(declarations).map_err(|error| slot.fault(error))?;
    let one = if let Type::List(element) = &found { element } else { &found };
    match one {
        Type::Dyn => Ok(()),
        Type::Object(fields) if ["type", "status"].iter().all(|name| fields.declared.contains_key(*name)) => Ok(()),
        _ => Err(slot.fault(format!("a condition must come from runtime.newCondition, and this is {found}"))),
    }
}

fn schema_of(template: &Template, path: &str, declarations: &Declarations) -> Result<Value, Fault> {
    match template {
        Template::Literal(value) if *value == json!({}) => Ok(json!({"type": "object"})),
        Template::Literal(value) => {
            let first = value.as_object().and_then(|members| members.keys().next());
            let path = first.map_or_else(|| path.to_owned(), |name| member_path(path, name));
            Err(Fault::at(path, "status fields without expressions are not supported"))
        }
        Template::Expression(slot) => {
            slot.refuse_omit()?;
            let found = slot.check(declarations)?;
            if slot.expression.variables().is_empty() {
                return Err(slot.fault("a status field must refer to a resource or schema"));
            }
            Ok(found.to_schema())
        }
        Template::List(items) => {
            let schema = |(index, item)| schema_of(item, &format!("{path}[{index}]"), declarations);
            let mut schemas: Vec<_> = items.iter().enumerate().map(schema).collect::<Result<_, _>>()?;
            schemas.dedup();
            let element = schemas.pop().filter(|_| schemas.is_empty()).unwrap_or_else(|| Type::Dyn.to_schema());
            Ok(json!({"type": "array", "items": element}))
        }
        Template::Map(members) => {
            let property = |(name, member): &(String, _)| {
                Ok((name.clone(), schema_of(member, &member_path(path, name), declarations)?))
            };
            let properties: Map<_, _> = members.iter().map(property).collect::<Result<_, Fault>>()?;
            Ok(json!({"type": "object", "properties": properties}))
        }
    }
}
