use moorline_expr::Type;
use serde_json::{Value, json};

const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";

fn object(properties: Value) -> Type {
    Type::of_schema(&json!({"type": "object", "properties": properties}))
}

#[test]
fn schemas_become_types() {
    for (schema, expected) in [
        (json!({"type": "boolean"}), "bool"),
        (json!({"type": "integer", "format": "int32"}), "int"),
        (json!({"type": "number"}), "double"),
        (json!({"type": "string", "format": "uri"}), "string"),
        (json!({"type": "string", "format": "byte"}), "bytes"),
        (json!({"type": "string", "format": "date"}), "timestamp"),
        (json!({"type": "string", "format": "duration"}), "duration"),
        (json!({"type": "string", "x-kubernetes-int-or-string": true}), "dyn"),
        (json!({"type": "string", "format": "int-or-string"}), "dyn"),
        (json!({"oneOf": [{"type": "string"}, {"type": "number"}]}), "dyn"),
        (json!({"allOf": [{"type": "string"}], "default": ""}), "string"),
        (json!({PRESERVE: true}), "dyn"),
        (json!(true), "dyn"),
        (json!({"type": "array"}), "list(dyn)"),
        (json!({"type": "array", "items": {"type": "object"}}), "list(object)"),
        (json!({"type": "object", "additionalProperties": {"type": "integer"}}), "map(string, int)"),
        (json!({"type": "object", "additionalProperties": true}), "map(string, dyn)"),
    ] {
        assert_eq!(Type::of_schema(&schema).to_string(), expected, "{schema}");
    }
}

#[test]
fn an_object_is_open_if_it_preserves_or_declares_nothing() {
    for (schema, open, declared) in [
        (json!({"type": "object"}), true, 0),
        (json!({"type": "object", "properties": {"a": {}}}), false, 1),
        (json!({"type": "object", "properties": {"a": {}}, PRESERVE: true}), true, 1),
        (json!({"type": "object", "properties": {"a": {}}, "x-kubernetes-embedded-resource": true}), false, 4),
    ] {
        let Type::Object(fields) = Type::of_schema(&schema) else { panic!("{schema}") };
        assert_eq!((fields.open, fields.declared.len()), (open, declared), "{schema}");
    }
}

#[test]
fn types_become_status_schemas() {
    let (untyped, time) = (json!({PRESERVE: true}), json!({"type": "string", "format": "date-time"}));
    for (ty, expected) in [
        (Type::Bool, json!({"type": "boolean"})),
        (Type::Uint, json!({"type": "integer"})),
        (Type::Double, json!({"type": "number"})),
        (Type::Bytes, json!({"type": "string", "format": "byte"})),
        (Type::list(Type::Timestamp), json!({"type": "array", "items": time})),
        (Type::map(Type::String, Type::Dyn), json!({"type": "object", "additionalProperties": untyped})),
        (Type::optional(Type::String), untyped.clone()),
        (Type::Duration, untyped.clone()),
        (Type::Null, untyped.clone()),
        (object(json!({})), json!({"type": "object", PRESERVE: true})),
        (
            object(json!({"at": time, "name": {"type": "string", "maxLength": 3}})),
            json!({"type": "object", "properties": {"at": untyped, "name": {"type": "string"}}}),
        ),
    ] {
        assert_eq!(ty.to_schema(), expected, "{ty}");
    }
}

#[test]
fn fit_is_structural() {
    let name = object(json!({"name": {"type": "string"}}));
    let port = object(json!({"name": {"type": "string"}, "port": {"type": "integer"}}));
    let misspelt = object(json!({"nmae": {"type": "string"}}));
    let strings = Type::map(Type::String, Type::String);
    for (source, target, expected) in [
        (&Type::Dyn, &Type::Int, None),
        (&port, &Type::Dyn, None),
        (&Type::Null, &port, None),
        (&Type::optional(Type::Int), &Type::Int, None),
        (&Type::String, &Type::Bytes, None),
        (&Type::String, &Type::Timestamp, None),
        (&Type::String, &Type::Duration, None),
        (&name, &port, None),
        (&port, &object(json!({})), None),
        (&name, &strings, None),
        (&strings, &name, None),
        (&strings, &port, None),
        (&Type::Int, &Type::Double, Some("expected double, found int")),
        (&Type::Bytes, &Type::String, Some("expected string, found bytes")),
        (&Type::optional(Type::Int), &Type::String, Some("expected string, found int")),
        (&port, &name, Some(r#"undefined field "port""#)),
        (&port, &strings, Some("at port: expected string, found int")),
        (&Type::map(Type::String, Type::Int), &name, Some("at name: expected string, found int")),
        (&Type::map(Type::Int, Type::String), &strings, Some("expected string keys, found int keys")),
        (
            &Type::list(misspelt),
            &Type::list(name.clone()),
            Some(r#"at [*]: undefined field "nmae"; did you mean "name"?"#),
        ),
    ] {
        assert_eq!(source.fits(target).err().as_deref(), expected, "{source} into {target}");
    }
}
