//! Objects as expressions see them.

use runtime::Live;
use serde_json::{Value, json};

/// The whole object, as the API server would send it.
pub(super) fn whole(live: &Live) -> Value {
    let mut whole = live.to_value();
    whole["metadata"]["resourceVersion"] = json!(live.version.to_string());
    whole["metadata"]["finalizers"] = json!(live.finalizers);
    if let Some(metadata) = whole["metadata"].as_object_mut() {
        if let Value::Object(rare) = live.rare_metadata() {
            metadata.extend(rare);
        }
        metadata.retain(|_, value| match value {
            Value::Object(members) => !members.is_empty(),
            Value::Array(items) => !items.is_empty(),
            value => !value.is_null() && *value != "" && *value != 0,
        });
    }
    whole
}

/// The variable `schema`: the instance without its status.
pub(super) fn instance(live: &Live, spec_schema: &Value) -> Value {
    let mut instance = whole(live);
    if let Some(members) = instance.as_object_mut() {
        members.remove("status");
    }
    fill_default(&mut instance, "spec", spec_schema);
    instance
}

/// The API server adds a default when it reads an object, so a cached one lacks those that its CRD gained since.
fn fill_default(parent: &mut Value, name: &str, schema: &Value) {
    let Some(members) = parent.as_object_mut() else { return };
    if let Some(default) = schema.get("default").filter(|_| !members.contains_key(name)) {
        members.insert(name.to_owned(), default.clone());
    }
    members.get_mut(name).into_iter().for_each(|member| fill_defaults(member, schema));
}

fn fill_defaults(value: &mut Value, schema: &Value) {
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        fill_default(value, name, property);
    }
    match (value, &schema["additionalProperties"]) {
        (Value::Array(items), _) => items.iter_mut().for_each(|item| fill_defaults(item, &schema["items"])),
        (Value::Object(members), inner @ Value::Object(_)) => {
            members.values_mut().for_each(|member| fill_defaults(member, inner))
        }
        _ => {}
    }
}
