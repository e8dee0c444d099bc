//! The schemas of built-in kinds, from the API server's OpenAPI document.

use std::collections::HashMap;

use runtime::Resource;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// One group and version. It runs to megabytes, so only the schemas that are used are parsed.
#[derive(Deserialize)]
pub(super) struct Document {
    components: Components,
}

#[derive(Deserialize)]
struct Components {
    schemas: HashMap<String, Box<RawValue>>,
}

impl Document {
    /// With its references inlined.
    pub fn schema(&self, resource: &Resource) -> Option<Value> {
        let wanted = json!({"group": resource.group, "version": resource.version, "kind": resource.kind});
        let mut candidates = self.components.schemas.keys().filter(|name| name.ends_with(&resource.kind));
        let name = candidates.find(|name| {
            self.parsed(name)["x-kubernetes-group-version-kind"].as_array().is_some_and(|kinds| kinds.contains(&wanted))
        })?;
        Some(self.inlined(json!({"$ref": name}), &mut Vec::new()))
    }

    fn parsed(&self, name: &str) -> Value {
        self.components.schemas.get(name).and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
    }

    fn inlined(&self, mut schema: Value, open: &mut Vec<String>) -> Value {
        if let Some(reference) = schema["$ref"].as_str().or(schema["allOf"][0]["$ref"].as_str()) {
            let name = reference.rsplit('/').next().unwrap_or_default().to_owned();
            // A schema that holds itself, as a CRD's does, is untyped from the second level on.
            if open.contains(&name) {
                return json!({});
            }
            let target = self.parsed(&name);
            open.push(name);
            let schema = self.inlined(target, open);
            open.pop();
            return schema;
        }
        let Some(keywords) = schema.as_object_mut() else { return json!({}) };
        keywords.remove("description");
        for (keyword, value) in keywords {
            match (keyword.as_str(), value) {
                ("properties", Value::Object(properties)) => {
                    properties.values_mut().for_each(|property| *property = self.inlined(property.take(), open));
                }
                ("items" | "additionalProperties", inner) => *inner = self.inlined(inner.take(), open),
                _ => {}
            }
        }
        schema
    }
}
