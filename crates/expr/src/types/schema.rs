//! Types from OpenAPI schemas, and CRD schemas from types.

use std::sync::Arc;

use serde_json::{Map, Value as Json, json};

use super::{Fields, Type};
use crate::limits::{MAX_VALUE_DEPTH, descend};

const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";

impl Type {
    /// From an OpenAPI v3 schema whose references are already inlined.
    pub fn of_schema(schema: &Json) -> Type {
        read(schema, 0)
    }

    /// The structural schema of a status field of this type, as kro generates it.
    pub fn to_schema(&self) -> Json {
        write(self, false)
    }
}

fn read(schema: &Json, depth: usize) -> Type {
    let format = schema["format"].as_str().unwrap_or_default();
    if depth > MAX_VALUE_DEPTH || schema["x-kubernetes-int-or-string"] == true || format == "int-or-string" {
        return Type::Dyn;
    }
    descend(|| match (schema["type"].as_str(), format) {
        (Some("boolean"), _) => Type::Bool,
        (Some("integer"), _) => Type::Int,
        (Some("number"), _) => Type::Double,
        (Some("string"), "byte") => Type::Bytes,
        (Some("string"), "date" | "date-time") => Type::Timestamp,
        (Some("string"), "duration") => Type::Duration,
        (Some("string"), _) => Type::String,
        (Some("array"), _) => Type::list(read(&schema["items"], depth + 1)),
        (Some("object"), _) => read_object(schema, depth + 1),
        // The API server wraps a reference this way to give it a description or default.
        _ => match schema["allOf"].as_array().map(Vec::as_slice) {
            Some([only]) => read(only, depth + 1),
            _ => Type::Dyn,
        },
    })
}

fn read_object(schema: &Json, depth: usize) -> Type {
    let additional = &schema["additionalProperties"];
    let extensible = additional.is_object() || *additional == true;
    let Some(properties) = schema["properties"].as_object().filter(|properties| !properties.is_empty()) else {
        return match extensible {
            true => Type::map(Type::String, read(additional, depth)),
            false => Type::Object(Arc::new(Fields { open: true, ..Fields::default() })),
        };
    };
    let declared = properties.iter().map(|(name, property)| (name.clone(), read(property, depth))).collect();
    let list_keys = properties.iter().filter_map(|(name, property)| Some((name.clone(), list_keys(property)?)));
    let mut fields = Fields { declared, open: extensible || schema[PRESERVE] == true, list_keys: list_keys.collect() };
    if schema["x-kubernetes-embedded-resource"] == true {
        for (name, implied) in [("apiVersion", Type::String), ("kind", Type::String), ("metadata", Type::Dyn)] {
            fields.declared.entry(name.to_owned()).or_insert(implied);
        }
    }
    Type::Object(Arc::new(fields))
}

fn list_keys(schema: &Json) -> Option<Arc<[String]>> {
    match schema["x-kubernetes-list-type"].as_str()? {
        "set" => Some(Arc::default()),
        "map" => {
            schema["x-kubernetes-list-map-keys"].as_array()?.iter().map(|key| key.as_str().map(str::to_owned)).collect()
        }
        _ => None,
    }
}

fn write(ty: &Type, inside_object: bool) -> Json {
    descend(|| match ty {
        Type::Bool => json!({"type": "boolean"}),
        Type::Int | Type::Uint => json!({"type": "integer"}),
        Type::Double => json!({"type": "number"}),
        Type::String => json!({"type": "string"}),
        Type::Bytes => json!({"type": "string", "format": "byte"}),
        // kro leaves nested timestamps untyped, and giving them a type would be a breaking change to its CRDs.
        Type::Timestamp if !inside_object => json!({"type": "string", "format": "date-time"}),
        Type::List(element) => container("array", "items", write(element, inside_object)),
        Type::Map(_, value) => container("object", "additionalProperties", write(value, inside_object)),
        Type::Object(fields) => {
            let properties: Map<_, _> =
                fields.declared.iter().map(|(name, ty)| (name.clone(), write(ty, true))).collect();
            let mut schema = json!({"type": "object"});
            if !properties.is_empty() {
                schema["properties"] = properties.into();
            }
            if fields.open {
                schema[PRESERVE] = true.into();
            }
            schema
        }
        _ => json!({PRESERVE: true}),
    })
}

fn container(kind: &str, keyword: &str, content: Json) -> Json {
    let mut schema = json!({"type": kind});
    schema[keyword] = content;
    schema
}
