//! Which changes to a CRD's schema could invalidate, or prune, the instances that exist.

use serde_json::Value;

use crate::fault::member_path;

const OPEN: &str = "x-kubernetes-preserve-unknown-fields";
const RULES: &str = "x-kubernetes-validations";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Comparison {
    #[default]
    Standard,
    /// Also counts changes to map values, formats, list types and rules.
    Conservative,
}

/// Each as `path: what happened`.
pub(crate) fn changes(old: &Value, new: &Value, comparison: Comparison) -> Vec<String> {
    let mut found = Vec::new();
    compare(old, new, "", comparison, &mut found);
    found
}

fn listed<'a>(schema: &'a Value, keyword: &str) -> &'a [Value] {
    schema[keyword].as_array().map_or(&[], Vec::as_slice)
}

fn compare(old: &Value, new: &Value, path: &str, comparison: Comparison, found: &mut Vec<String>) {
    let mut note = |path: &str, what: &str| found.push(format!("{path}: {what}"));
    if old["type"] != new["type"] {
        let [old, new] = [old, new].map(|schema| schema["type"].as_str().unwrap_or("any"));
        return note(path, &format!("the type changed from {old} to {new}"));
    }
    for name in listed(new, "required").iter().filter_map(Value::as_str) {
        let (before, after) = (&old["properties"][name], &new["properties"][name]);
        let has_default = after.get("default").is_some();
        let is_harmless = listed(old, "required").contains(&name.into()) || (before.is_null() && has_default);
        if !is_harmless {
            note(&member_path(path, name), "it became required");
        } else if before.get("default").is_some() && !has_default {
            note(&member_path(path, name), "it is required and lost its default");
        }
    }
    if !new["enum"].is_null() {
        match listed(old, "enum").iter().find(|value| !listed(new, "enum").contains(value)) {
            Some(value) => note(path, &format!("the enum lost {value}")),
            None if old["enum"].is_null() => note(path, "an enum was added"),
            None => {}
        }
    }
    for keyword in ["minimum", "minLength", "minItems", "maximum", "maxLength", "maxItems"] {
        let Some(after) = new[keyword].as_f64() else { continue };
        if old[keyword]
            .as_f64()
            .is_none_or(|before| if keyword.starts_with("min") { after > before } else { after < before })
        {
            note(path, &format!("{keyword} was added or tightened"));
        }
    }
    for keyword in ["nullable", OPEN].into_iter().filter(|keyword| old[keyword] == true && new[keyword] != true) {
        note(path, &format!("{keyword} was dropped"));
    }
    let conservative = comparison == Comparison::Conservative;
    let fixed = ["pattern", "format", "x-kubernetes-list-type", "x-kubernetes-list-map-keys"];
    for keyword in &fixed[..if conservative { fixed.len() } else { 1 }] {
        if !new[keyword].is_null() && new[keyword] != old[keyword] {
            note(path, &format!("{keyword} was added or changed"));
        }
    }
    let is_old = |rule: &Value| listed(old, RULES).iter().any(|known| known["rule"] == rule["rule"]);
    if conservative && !listed(new, RULES).iter().all(is_old) {
        note(path, "a validation rule was added");
    }

    for (name, before) in old["properties"].as_object().into_iter().flatten() {
        match new["properties"].get(name) {
            Some(after) => compare(before, after, &member_path(path, name), comparison, found),
            None => found.push(format!("{}: it was removed", member_path(path, name))),
        }
    }
    if old["items"].is_object() {
        compare(&old["items"], &new["items"], &format!("{path}[]"), comparison, found);
    }
    if old["additionalProperties"].is_object() {
        match &new["additionalProperties"] {
            // Every entry would be pruned.
            Value::Null if new[OPEN] != true => found.push(format!("{path}: it is no longer a map")),
            after if conservative => {
                compare(&old["additionalProperties"], after, &format!("{path}[*]"), comparison, found)
            }
            _ => {}
        }
    }
    if path.is_empty() && old["properties"]["metadata"]["properties"]["name"].is_null() {
        let name = &new["properties"]["metadata"]["properties"]["name"];
        if !name.is_null() {
            compare(&serde_json::json!({"type": "string"}), name, "metadata.name", comparison, found);
        }
    }
}

/// Status types are inferred, and kro's checker and Moorline's can differ on what is only known at run time. Where
/// either schema leaves a field untyped, the installed one stays.
pub(crate) fn keep_untyped(old: &Value, new: &mut Value) {
    if old.is_null() {
        return;
    }
    let is_untyped =
        |schema: &Value| schema["type"].is_null() || (schema[OPEN] == true && schema["properties"].is_null());
    if is_untyped(old) || is_untyped(new) {
        return new.clone_from(old);
    }
    for (name, property) in new.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten() {
        keep_untyped(&old["properties"][name], property);
    }
    for keyword in ["items", "additionalProperties"] {
        new.get_mut(keyword).into_iter().for_each(|inner| keep_untyped(&old[keyword], inner));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn between(old: Value, new: Value, comparison: Comparison) -> String {
        let [old, new] = [old, new]
            .map(|spec| crate::simple_schema::to_openapi(spec.as_object().unwrap(), &Default::default()).unwrap());
        changes(&old, &new, comparison).join("; ")
    }

    #[test]
    fn only_what_can_hurt_an_instance_is_breaking() {
        let cases = [
            ("string", "integer", "a: the type changed from string to integer"),
            ("[]string", "[]integer", "a[]: the type changed from string to integer"),
            ("string", "string | required=true default=x", "a: it became required"),
            ("string | required=true default=x", "string | required=true", "a: it is required and lost its default"),
            ("string | enum=x,y", "string | enum=y,z", "a: the enum lost \"x\""),
            ("string", "string | enum=x", "a: an enum was added"),
            ("string | pattern=x", "string | pattern=y", "a: pattern was added or changed"),
            ("integer | minimum=1", "integer | minimum=2", "a: minimum was added or tightened"),
            ("[]string", "[]string | maxItems=2", "a: maxItems was added or tightened"),
            ("object", "map[string]string", "a: x-kubernetes-preserve-unknown-fields was dropped"),
            ("integer | required=true minimum=1 maximum=5", "integer | minimum=0 default=3", ""),
            ("string | enum=x pattern=x", "string | enum=x,y description=new immutable=true", ""),
            ("map[string]string", "map[string]integer", ""),
        ];
        for (old, new, expected) in cases {
            assert_eq!(between(json!({"a": old}), json!({"a": new}), Comparison::Standard), expected);
        }
        let standard = |new| between(json!({"a": "string"}), new, Comparison::Standard);
        assert_eq!(standard(json!({})), "a: it was removed");
        assert_eq!(standard(json!({"a": "string", "b": "string | required=true"})), "b: it became required");
        assert_eq!(standard(json!({"a": "string", "b": "string | required=true default=x"})), "");
    }

    #[test]
    fn the_conservative_comparison_sees_more() {
        let old = json!({"a": "map[string]string", "b": "[]string", "c": "string"});
        let new =
            json!({"a": "map[string]integer", "b": "[]string | uniqueItems=true", "c": "string | immutable=true"});
        assert_eq!(between(old, new, Comparison::Conservative).split("; ").count(), 3);
    }

    #[test]
    fn an_installed_status_type_outlasts_an_uncertain_one() {
        let object = |a, b| json!({"type": "object", "properties": {"a": a, "b": b}});
        let (any, text) = (|| json!({OPEN: true}), || json!({"type": "string"}));
        let mut new = object(any(), text());
        keep_untyped(&object(text(), any()), &mut new);
        assert_eq!(new, object(text(), any()));
    }
}
