use super::*;

/// A definition from the YAML of its schema and resources. `Thing` is an AWS kind, and `Zone` is cluster-scoped.
fn compile(schema: &str, resources: &str) -> Result<Graph, String> {
    let text = json!({"type": "string"});
    let fields = json!({"name": text, "size": {"type": "integer"}, "tags": {"type": "array", "items": text}});
    let part = json!({"type": "object", "properties": fields});
    let ty = object_type(json!({"type": "object", "properties": {"spec": part, "status": part}}));
    let known = [
        ("s3.services.k8s.aws", "Thing", true),
        ("", "Secret", true),
        ("test.dev", "Zone", false),
        ("services.k8s.aws", "IAMRoleSelector", false),
        ("apiextensions.k8s.io", "CustomResourceDefinition", false),
    ];
    let kinds = known.map(|(group, kind, namespaced)| {
        let resource = Resource::new(group, "v1", kind, &plural(kind));
        let name = KindName { api_version: "v1".into(), kind: kind.into() };
        (name, Ok(Arc::new(Kind { resource, namespaced, ty: ty.clone(), is_instance: false })))
    });
    let yaml = format!(
        "{{schema: {{kind: App, apiVersion: v1, spec: {{name: string, zones: '[]string'}}, {schema}}}, resources: [{resources}]}}"
    );
    let spec = Spec::parse(&serde_saphyr::from_str(&yaml).unwrap()).unwrap();
    Graph::compile(&spec, &kinds.into(), &Limits { dimensions: 2, ..Limits::default() })
        .map_err(|fault| fault.to_string())
}

fn of_kind(kind: &str, id: &str, spec: &str, more: &str) -> String {
    format!(
        "{{id: {id}, template: {{apiVersion: v1, kind: {kind}, metadata: {{name: a}}, spec: {{{spec}}}}}, {more}}},"
    )
}

fn thing(id: &str, spec: &str, more: &str) -> String {
    of_kind("Thing", id, spec, more)
}

fn with_metadata(kind: &str, metadata: &str, more: &str) -> String {
    format!("{{id: a, template: {{apiVersion: v1, kind: {kind}, metadata: {{{metadata}}}}}, {more}}}")
}

#[test]
fn each_mistake_in_a_resource_has_its_place_and_kros_words() {
    let zones = "forEach: [{zone: '${schema.spec.zones}'}]";
    let reference = "externalRef: {apiVersion: v1, kind: Thing, metadata: {name: a}}";
    let cases = [
        (thing("my-thing", "", ""), r#"resource "my-thing", id: naming convention violation"#),
        (thing("spec", "", ""), "naming convention violation: it is a reserved word"),
        (thing("a", "", "").repeat(2), "naming convention violation: another resource has it"),
        (thing("a", "", reference), "exactly one of template or externalRef"),
        (format!("{{id: a, {reference}, {zones}}}"), "cannot use externalRef with forEach"),
        (
            "{id: a, externalRef: {apiVersion: v1, kind: Thing, metadata: {selector: {matchLabel: {}}}}}".into(),
            r#"did you mean "matchLabels"?"#,
        ),
        (
            "{id: a, template: {apiVersion: v1, kind: Thing}}".into(),
            "is not a valid Kubernetes object: it has no metadata",
        ),
        (of_kind("Absent", "a", "", ""), "failed to get schema for resource Absent"),
        (of_kind("'${schema.spec.name}'", "a", "", ""), "template.kind: failed to get schema for resource"),
        (thing("a", "nmae: x", ""), r#"template.spec.nmae: schema not found for field nmae; did you mean "name"?"#),
        (thing("a", "size: big", ""), "template.spec.size: expected integer type for path"),
        (
            thing("a", "tags: [x, 1]", ""),
            "template.spec.tags[1]: expected string type for path, found 1; put it in quotes",
        ),
        (with_metadata("Zone", "name: a, namespace: b", ""), "must not set metadata.namespace"),
        (
            with_metadata("Thing", "name: a, labels: {kro.run/x: b}", ""),
            r#"labels["kro.run/x"]: this prefix is reserved for internal use"#,
        ),
        (
            with_metadata("Thing", "name: a, annotations: {kro.run/deletion-policy: Orphan}", ""),
            "must be Delete or Orphaned",
        ),
        (with_metadata("Thing", "name: '${omit()}'", ""), "omit() can only drop"),
        (
            of_kind("CustomResourceDefinition", "a", "name: '${schema.spec.name}'", ""),
            "only supported for metadata fields",
        ),
        (thing("a", "name: '${a${b}}'", ""), "nested expressions are not allowed"),
        (thing("a", "", "includeWhen: ['is ${true}']"), "includeWhen[0]: only standalone expressions are allowed"),
        (thing("a", "name: '${shema.spec.name}'", ""), "references unknown identifiers"),
        (thing("a", "name: '${shout(schema.spec.name)}'", ""), "uses unknown functions"),
        (
            thing("a", "name: '${runtime.condition(schema, \"A\").status}'", ""),
            "runtime exists only in status.conditions",
        ),
        (thing("a", "", "readyWhen: ['${schema.spec.name == \"\"}']"), "readyWhen can use a, not schema"),
        (thing("a", "name: '${a.status.name}'", ""), "self references are not allowed"),
        (
            thing("z", "name: '${a.spec.name}'", "")
                + &thing("a", "name: '${b.spec.name}'", "")
                + &thing("b", "name: '${a.spec.name}'", ""),
            "graph contains a cycle: a → b → a",
        ),
        (thing("a", "name: '${zone}'", zones), "all forEach dimensions must be used"),
        (thing("a", "", "forEach: [{item: '${[1]}'}]"), r#""item" cannot be a forEach iterator name"#),
        (
            with_metadata("Thing", "name: '${p}${q}'", "forEach: [{p: '${[\"a\"]}'}, {q: '${[p]}'}]"),
            "forEach[1]: in ${[p]}",
        ),
        (thing("a", "", "forEach: [{p: '${[1]}'}, {q: '${[1]}'}, {r: '${[1]}'}]"), "more than the 2 dimensions"),
        (thing("a", "", "forEach: [{zone: '${schema.spec.name}'}]"), "must return a list, not string"),
        (thing("a", "", "readyWhen: ['${a.status.size}']"), "must return bool, not int"),
        (thing("a", "name: '${schema.spec.nme}'", ""), "failed to type-check"),
        (thing("a", "name: '${1 +}'", ""), "failed to compile"),
        (
            thing("a", "size: '${schema.spec.name}'", ""),
            "template.spec.size: in ${schema.spec.name}, there is a type mismatch in resource",
        ),
    ];
    for (resources, words) in cases {
        let error = compile("", &resources).unwrap_err();
        assert!(error.contains(words), "{resources}: {error}");
    }
    assert!(compile("scope: Cluster", &thing("a", "", "")).unwrap_err().contains("must set metadata.namespace"));
}

#[test]
fn each_mistake_in_status_has_its_place() {
    let cases = [
        ("{a: {b: text}}", "status fields without expressions"),
        ("{a: '${1 + 1}'}", "schema.status.a: in ${1 + 1}, a status field must refer to a resource or schema"),
        ("{a: '${schema.status.a}'}", "failed to type-check"),
        ("{conditions: ['${schema.spec.name}']}", "must come from runtime.newCondition"),
    ];
    for (status, words) in cases {
        let error = compile(&format!("status: {status}"), "").unwrap_err();
        assert!(error.contains(words), "{status}: {error}");
    }
}

fn order_and_ranks(resources: &[String]) -> String {
    let graph = compile("", &resources.concat()).unwrap();
    let steps = graph.order.iter().map(|index| format!("{}{}", graph.nodes[*index].id, graph.places[*index].rank));
    steps.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_earliest_resource_that_can_go_next_does_and_what_nothing_needs_is_deleted_first() {
    let resources = [
        thing("a", "name: '${true ? \"\" : c.?status.name.orValue(\"\")}'", ""),
        thing("b", "", ""),
        thing("c", "", "includeWhen: ['${d.spec.size > 0}']"),
        thing("d", "name: '${[1].map(a, string(a))[0]}'", ""),
    ];
    assert_eq!(order_and_ranks(&resources), "b3 d1 c2 a3");
}

#[test]
fn a_selector_precedes_every_aws_child_but_the_role_that_it_names() {
    let resources = [
        thing("bucket", "", ""),
        of_kind("Zone", "zone", "", ""),
        of_kind("IAMRoleSelector", "selector", "name: '${role.status.name}'", "includeWhen: ['${false}']"),
        thing("role", "", ""),
    ];
    assert_eq!(order_and_ranks(&resources), "zone3 role1 selector2 bucket3");
    let graph = compile("", &resources.concat()).unwrap();
    assert!(graph.places[0].uses.is_empty(), "leaving the selector out must not leave the bucket out");
}

#[test]
fn a_definition_past_a_limit_is_refused() {
    let deep = (0..100).fold(json!(1), |inner, _| json!([inner]));
    assert!(Spec::parse(&json!({"schema": {"spec": {"a": deep}}})).unwrap_err().message.contains("more than 100 deep"));
    let many = vec![json!({"id": "a"}); 1001];
    assert!(Spec::parse(&json!({"schema": {}, "resources": many})).unwrap_err().message.contains("at most 1000"));
}

#[test]
fn a_resource_is_sensitive_if_it_takes_more_than_a_name_from_a_secret() {
    let resources = [
        of_kind("Secret", "key", "", ""),
        thing("named", "name: '${key.metadata.name}'", ""),
        thing("filled", "name: '${key.metadata.name + key.spec.name}'", ""),
        thing("onward", "name: '${filled.status.name}'", ""),
    ];
    let graph = compile("", &resources.concat()).unwrap();
    assert_eq!(graph.places.iter().map(|place| place.sensitive).collect::<Vec<_>>(), [true, false, true, true]);
}
