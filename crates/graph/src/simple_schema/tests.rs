use super::*;

fn convert(spec: Value, types: Value) -> Result<Value, String> {
    to_openapi(spec.as_object().unwrap(), types.as_object().unwrap()).map_err(|fault| fault.to_string())
}

fn field(text: &str) -> Result<Value, String> {
    convert(json!({"f": text}), json!({})).map(|mut schema| schema["properties"]["f"].take())
}

#[test]
fn types_and_markers_become_openapi() {
    let rules = json!([
        {"rule": "self == oldSelf", "message": "field is immutable"},
        {"rule": "self != 'a' || true", "message": "validation failed"},
    ]);
    let cases = [
        ("float | default=0.5 minimum=0.25", json!({"type": "number", "default": 0.5, "minimum": 0.25})),
        ("boolean|default=false", json!({"type": "boolean", "default": false})),
        ("integer | enum=\"1, 2\" default=2", json!({"type": "integer", "enum": [1, 2], "default": 2})),
        ("string | default=12 minLength=1", json!({"type": "string", "default": "12", "minLength": 1})),
        (
            r#"string | default="" description="a \"b\" \\ \d""#,
            json!({"type": "string", "default": "", "description": r#"a "b" \ \d"#}),
        ),
        (r#"string | default="a\nb""#, json!({"type": "string", "default": "a\nb"})),
        (r#"string | default="\"a\" \d""#, json!({"type": "string", "default": r#""a" \d"#})),
        ("string | pattern=^(a|b)[ ]$", json!({"type": "string", "pattern": "^(a|b)[ ]$"})),
        (
            r#"string | immutable=true validation="self != 'a' || true""#,
            json!({"type": "string", "x-kubernetes-validations": rules}),
        ),
        (
            r#"[]string | uniqueItems=true default=["a b", "]"] maxItems=3"#,
            json!({"type": "array", "items": {"type": "string"}, "x-kubernetes-list-type": "set", "default": ["a b", "]"], "maxItems": 3}),
        ),
        (
            "map[string][]object",
            json!({"type": "object", "additionalProperties": {"type": "array", "items": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}}}),
        ),
    ];
    for (text, schema) in cases {
        assert_eq!(field(text), Ok(schema), "{text}");
    }
}

#[test]
fn mistakes_are_named() {
    let cases = [
        ("strng", r#"schema.spec.f: unknown type "strng"; did you mean "string"?"#),
        ("string | requird=true", r#"unknown marker "requird"; did you mean "required"?"#),
        ("string | required", "has no value"),
        ("string | default=two words", "double quotes"),
        ("string | default=\"open", "unclosed quote"),
        ("integer | default=x", "not a valid integer"),
        ("integer | pattern=a", "only valid for string"),
        ("string | enum=\"a,,b\"", "an entry is empty"),
        ("[]string | listMapKey=a", "needs listType=map"),
        ("[]string | uniqueItems=true listType=map", "already set"),
        ("map[integer]string", "map[string]T"),
        (&format!("{}string", "[]".repeat(17)), "more than 16 deep"),
    ];
    for (text, fragment) in cases {
        let error = field(text).unwrap_err();
        assert!(error.contains(fragment), "{text}: {error}");
    }
    assert!(field(&format!("{}string", "[]".repeat(16))).is_ok());
}

#[test]
fn named_types_are_inlined_and_pass_required_to_direct_uses() {
    let types = json!({"Name": "string | required=true", "Port": {"name": "Name", "number": "integer"}});
    let spec = json!({"main": "Name", "all": "[]Name", "ports": "[]Port | listType=map listMapKey=name"});
    let schema = convert(spec, types).unwrap();
    assert_eq!(schema["required"], json!(["main"]));
    assert_eq!(schema["properties"]["ports"]["items"]["required"], json!(["name"]));
    assert_eq!(schema["properties"]["ports"]["x-kubernetes-list-map-keys"], json!(["name"]));
    let cycle = convert(json!({}), json!({"A": {"b": "[]B"}, "B": "A"})).unwrap_err();
    assert!(cycle.contains("cyclic dependency: A → B → A"), "{cycle}");
}

#[test]
fn an_empty_default_spreads_upward_until_something_is_required() {
    let inner = json!({"b": {"c": "integer | default=1"}});
    let schema = convert(json!({"a": inner, "name": "string | required=true"}), json!({})).unwrap();
    assert_eq!(schema["properties"]["a"]["default"], json!({}));
    assert_eq!(schema["properties"]["a"]["properties"]["b"]["default"], json!({}));
    assert_eq!(schema.get("default"), None);
}

#[test]
fn types_that_double_or_chain_without_end_are_refused() {
    let types = |count, level: fn(usize) -> Value| {
        let mut types: Map<_, _> = (0..count).map(|n| (format!("T{n}"), level(n + 1))).collect();
        types.insert(format!("T{count}"), json!("string"));
        convert(json!({"f": "T0"}), types.into()).unwrap_err()
    };
    assert!(types(40, |next| json!({"a": format!("T{next}"), "b": format!("T{next}")})).contains("over 2 MiB"));
    assert!(types(5000, |next| json!(format!("T{next}"))).contains("nest more than 48"));
}

#[test]
fn a_name_takes_only_string_constraints() {
    assert_eq!(name_constraints("maxLength=9").unwrap(), json!({"type": "string", "maxLength": 9}));
    assert!(name_constraints("default=a").unwrap_err().message.contains("not default"));
}

fn random_text(random: &mut fastrand::Rng, pieces: &[&str]) -> String {
    (0..random.usize(..12)).map(|_| *random.choice(pieces).unwrap()).collect()
}

#[test]
fn any_text_survives_quoting() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let pieces = ["a", " ", "\"", "\\", "[", "}", "|", "=", "\n", "é", "${x}", "required=true"];
        let [pattern, description] = [(); 2].map(|()| random_text(&mut random, &pieces));
        let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
        let text = format!("string | pattern={}  description={}", quoted(&pattern), quoted(&description));
        assert_eq!(
            field(&text),
            Ok(json!({"type": "string", "pattern": pattern, "description": description})),
            "{text}"
        );
    }
}

#[test]
fn any_field_gives_a_typed_schema_or_an_error_with_its_path() {
    let pieces =
        ["string", "[]", "map[", "]", "integer", " | ", " ", "=", "\"", "\\", "{", "é", "default=", "enum=", "1"];
    let mut random = fastrand::Rng::with_seed(2);
    let mut accepted = 0;
    for _ in 0..5000 {
        let text = ["", "string | "][random.usize(..2)].to_owned() + &random_text(&mut random, &pieces);
        match field(&text) {
            Ok(schema) => accepted += usize::from(schema["type"].as_str().is_some_and(|ty| !ty.is_empty())),
            Err(error) => assert!(error.starts_with("schema.spec.f: "), "{text}: {error}"),
        }
    }
    assert!(accepted > 100, "the generator reaches too few valid fields: {accepted}");
}
