//! SimpleSchema, kro's short form of an OpenAPI schema: `port: integer | default=80`.

mod markers;
#[cfg(test)]
mod tests;

use serde_json::{Map, Value, json};

use crate::Fault;
use crate::fault::{member_path, shortened, suggestion};

const BUILT_IN: [&str; 5] = ["string", "integer", "boolean", "float", "object"];
/// Of lists and maps in one type.
const DEEPEST_TYPE: usize = 16;
/// A CRD spends two levels on each, and has to stay readable.
const DEEPEST_SCHEMA: usize = 48;
/// Named types are inlined, so a few lines can describe a vast schema.
const LARGEST_SCHEMA: usize = 2 << 20;
const BYTES_PER_FIELD: usize = 32;

/// The schema of an instance's spec.
pub(crate) fn to_openapi(spec: &Map<String, Value>, types: &Map<String, Value>) -> Result<Value, Fault> {
    let mut builder = Builder { types, resolving: Vec::new(), size: 0 };
    for name in types.keys() {
        builder.named(name, &member_path("schema.types", name), 0)?;
    }
    builder.size = 0;
    builder.structure(spec, "schema.spec", 0)
}

/// The constraints on an instance's name.
pub(crate) fn name_constraints(text: &str) -> Result<Value, Fault> {
    const ALLOWED: [&str; 5] = ["minLength", "maxLength", "pattern", "enum", "validation"];
    let fault = |why| Fault::at("schema.metadata.validation.name", why);
    let text =
        text.trim_start().strip_prefix("string").and_then(|rest| rest.trim_start().strip_prefix('|')).unwrap_or(text);
    if let Some((name, _)) = markers::parse(text).map_err(fault)?.iter().find(|(name, _)| !ALLOWED.contains(name)) {
        return Err(fault(format!("a name takes only {}, not {name}", ALLOWED.join(", "))));
    }
    let mut schema = json!({"type": "string"});
    markers::apply(&mut schema, text).map_err(fault)?;
    Ok(schema)
}

struct Builder<'a> {
    types: &'a Map<String, Value>,
    resolving: Vec<&'a str>,
    /// Roughly, in bytes.
    size: usize,
}

struct Field {
    schema: Value,
    required: bool,
}

impl Builder<'_> {
    fn structure(&mut self, fields: &Map<String, Value>, path: &str, depth: usize) -> Result<Value, Fault> {
        let mut schema = json!({"type": "object"});
        let mut has_default = false;
        for (name, declared) in fields {
            self.size += name.len();
            let field = self.field(declared, &member_path(path, name), depth + 1)?;
            has_default |= field.schema.get("default").is_some();
            if field.required {
                markers::append(&mut schema["required"], json!(name));
            }
            schema["properties"][name] = field.schema;
        }
        // Or else the defaults inside would apply only when the structure is given.
        if has_default && schema.get("required").is_none() {
            schema["default"] = json!({});
        }
        Ok(schema)
    }

    fn field(&mut self, declared: &Value, path: &str, depth: usize) -> Result<Field, Fault> {
        self.size += BYTES_PER_FIELD + declared.as_str().map_or(0, str::len);
        if self.size > LARGEST_SCHEMA {
            return Err(Fault::at(path, "the schema is over 2 MiB once its types are inlined"));
        }
        if depth > DEEPEST_SCHEMA {
            return Err(Fault::at(path, format!("the schema nests more than {DEEPEST_SCHEMA} deep")));
        }
        match declared {
            Value::Object(fields) => Ok(Field { schema: self.structure(fields, path, depth)?, required: false }),
            Value::String(text) => {
                let (ty, markers) = text.split_once('|').unwrap_or((text, ""));
                let Field { mut schema, required } = self.of_type(ty.trim(), path, depth, 0)?;
                let marked = markers::apply(&mut schema, markers).map_err(|why| Fault::at(path, why))?;
                Ok(Field { schema, required: required || marked })
            }
            Value::Array(_) => Err(Fault::at(path, "unknown type: write a list as \"[]string\", in quotes")),
            other => Err(Fault::at(path, format!("unknown type {other}: expected a type such as string, or fields"))),
        }
    }

    fn of_type(&mut self, ty: &str, path: &str, depth: usize, nested: usize) -> Result<Field, Fault> {
        if nested > DEEPEST_TYPE {
            return Err(Fault::at(path, format!("the type nests more than {DEEPEST_TYPE} deep")));
        }
        let mut inner = |ty: &str| self.of_type(ty.trim(), path, depth + 1, nested + 1).map(|field| field.schema);
        let schema = if let Some(element) = ty.strip_prefix("[]") {
            json!({"type": "array", "items": inner(element)?})
        } else if let Some(rest) = ty.strip_prefix("map[") {
            let value = rest.split_once(']').filter(|(key, _)| key.trim() == "string").map(|(_, value)| value);
            let value = value.ok_or_else(|| Fault::at(path, "unknown type: a map is written map[string]T"))?;
            json!({"type": "object", "additionalProperties": inner(value)?})
        } else {
            match ty {
                "string" | "integer" | "boolean" => json!({"type": ty}),
                "float" => json!({"type": "number"}),
                "object" => json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true}),
                name => return self.named(name, path, depth),
            }
        };
        Ok(Field { schema, required: false })
    }

    fn named(&mut self, name: &str, path: &str, depth: usize) -> Result<Field, Fault> {
        let Some((name, declared)) = self.types.get_key_value(name) else {
            let known = BUILT_IN.into_iter().chain(self.types.keys().map(String::as_str));
            let meant = if name == "number" { "float" } else { name };
            return Err(Fault::at(path, format!("unknown type {:?}{}", shortened(name), suggestion(meant, known))));
        };
        if self.resolving.contains(&name.as_str()) {
            return Err(Fault::at(path, format!("cyclic dependency: {} → {name}", self.resolving.join(" → "))));
        }
        if self.resolving.len() >= DEEPEST_SCHEMA {
            return Err(Fault::at(path, format!("named types nest more than {DEEPEST_SCHEMA} deep")));
        }
        self.resolving.push(name);
        let field = self.field(declared, &member_path("schema.types", name), depth)?;
        self.resolving.pop();
        Ok(field)
    }
}
