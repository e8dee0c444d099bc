//! The `marker=value` pairs after a field's type.

use serde_json::{Value, json};

use crate::fault::{shortened, suggestion};

const MARKERS: [&str; 16] = [
    "required",
    "default",
    "description",
    "minimum",
    "maximum",
    "enum",
    "pattern",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "listType",
    "listMapKey",
    "uniqueItems",
    "immutable",
    "validation",
];
const LIST_TYPE: &str = "x-kubernetes-list-type";
const LIST_KEYS: &str = "x-kubernetes-list-map-keys";

/// Each marker with its value, unquoted.
pub(super) fn parse(text: &str) -> Result<Vec<(&str, String)>, String> {
    let mut markers = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let name = rest.split(|letter: char| letter == '=' || letter.is_whitespace()).next().unwrap_or_default();
        let after = rest[name.len()..].trim_start().strip_prefix('=');
        let Some(after) = after.filter(|_| MARKERS.contains(&name)) else {
            let shown = shortened(name);
            return Err(match after {
                None if MARKERS.contains(&name) => format!("the marker {shown:?} has no value"),
                None if !markers.is_empty() => {
                    format!("unknown marker {shown:?}; put a value with spaces in double quotes")
                }
                _ => format!("unknown marker {shown:?}{}", suggestion(name, MARKERS)),
            });
        };
        let (value, remainder) = after.split_at(value_length(after).map_err(|why| format!("{name} has {why}"))?);
        markers.push((name, unquoted(value)));
        rest = remainder.trim_start();
    }
    Ok(markers)
}

/// Up to the first whitespace outside quotes and brackets.
fn value_length(text: &str) -> Result<usize, &'static str> {
    let (mut in_quotes, mut depth) = (false, 0_usize);
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '"' => in_quotes = !in_quotes,
            '\\' if in_quotes => drop(letters.next()),
            _ if in_quotes => {}
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.checked_sub(1).ok_or("an unmatched closing bracket")?,
            _ if letter.is_whitespace() && depth == 0 => return Ok(at),
            _ => {}
        }
    }
    match (in_quotes, depth) {
        (true, _) => Err("an unclosed quote"),
        (_, 1..) => Err("an unclosed bracket"),
        _ => Ok(text.len()),
    }
}

fn unquoted(value: &str) -> String {
    let Some(inner) = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else { return value.to_owned() };
    let mut letters = inner.chars().peekable();
    std::iter::from_fn(|| {
        let letter = letters.next()?;
        Some(letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\')).unwrap_or(letter))
    })
    .collect()
}

/// Adds the markers in `text` to a schema, and tells whether they make the field required.
pub(super) fn apply(schema: &mut Value, text: &str) -> Result<bool, String> {
    let mut required = false;
    for (name, value) in parse(text)? {
        let applied = match name {
            "required" => switch(&value).map(|on| required |= on),
            _ => apply_one(schema, name, &value),
        };
        applied.map_err(|why| format!("{name}={}: {why}", shortened(&value)))?;
    }
    if !schema[LIST_KEYS].is_null() && schema[LIST_TYPE] != "map" {
        return Err("listMapKey needs listType=map".into());
    }
    Ok(required)
}

fn apply_one(schema: &mut Value, name: &str, value: &str) -> Result<(), String> {
    let ty = schema["type"].as_str().unwrap_or_default().to_owned();
    let only_for: &[&str] = match name {
        "pattern" | "minLength" | "maxLength" => &["string"],
        "minItems" | "maxItems" | "listType" | "listMapKey" | "uniqueItems" => &["array"],
        "enum" => &["string", "integer"],
        _ => &[],
    };
    if !only_for.is_empty() && !only_for.contains(&ty.as_str()) {
        return Err(format!("it is only valid for {} types, and this is {ty}", only_for.join(" and ")));
    }
    match name {
        "description" | "pattern" => schema[name] = json!(value),
        // kro pastes the text between JSON's quotes, so `\n` is a newline.
        "default" if ty == "string" => {
            schema[name] = serde_json::from_str(&format!("\"{value}\"")).unwrap_or(json!(value))
        }
        "default" => schema[name] = typed(&ty, value)?,
        "minimum" | "maximum" => schema[name] = typed("number", value)?,
        "minLength" | "maxLength" | "minItems" | "maxItems" => {
            schema[name] = json!(value.parse::<u32>().map_err(|_| "it must be a whole number, 0 or more")?);
        }
        "enum" => {
            let entry =
                |entry: &str| if entry.is_empty() { Err("an entry is empty".into()) } else { typed(&ty, entry) };
            schema[name] = value.split(',').map(str::trim).map(entry).collect::<Result<_, _>>()?;
        }
        "uniqueItems" if switch(value)? => set_list_type(schema, "set")?,
        "listType" => set_list_type(schema, value)?,
        "listMapKey" if schema[LIST_KEYS].as_array().is_some_and(|keys| keys.contains(&json!(value))) => {
            return Err("it is given twice".into());
        }
        "listMapKey" => append(&mut schema[LIST_KEYS], json!(value)),
        "immutable" if switch(value)? => add_rule(schema, "self == oldSelf", "field is immutable"),
        "validation" if value.trim().is_empty() => return Err("the rule is empty".into()),
        "validation" => add_rule(schema, value, "validation failed"),
        _ => {}
    }
    Ok(())
}

/// The spellings that Go takes.
fn switch(value: &str) -> Result<bool, String> {
    match value {
        "true" | "True" | "TRUE" | "t" | "T" | "1" => Ok(true),
        "false" | "False" | "FALSE" | "f" | "F" | "0" => Ok(false),
        _ => Err("it must be true or false".into()),
    }
}

fn typed(ty: &str, text: &str) -> Result<Value, String> {
    let value = match ty {
        "string" => Some(json!(text)),
        "integer" => text.parse::<i64>().ok().map(Value::from),
        "number" => text.parse::<f64>().ok().filter(|number| number.is_finite()).map(Value::from),
        "boolean" => switch(text).ok().map(Value::from),
        "array" => serde_json::from_str(text).ok().filter(Value::is_array),
        _ => serde_json::from_str(text).ok().filter(Value::is_object),
    };
    value.ok_or_else(|| format!("it is not a valid {ty}"))
}

fn set_list_type(schema: &mut Value, wanted: &str) -> Result<(), String> {
    if !["atomic", "set", "map"].contains(&wanted) {
        return Err("it must be atomic, set or map".into());
    }
    if let Some(other) = schema[LIST_TYPE].as_str().filter(|other| *other != wanted) {
        return Err(format!("the list type is already {other}"));
    }
    schema[LIST_TYPE] = json!(wanted);
    Ok(())
}

fn add_rule(schema: &mut Value, rule: &str, message: &str) {
    append(&mut schema["x-kubernetes-validations"], json!({"rule": rule, "message": message}));
}

pub(super) fn append(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}
