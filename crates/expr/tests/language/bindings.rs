use std::sync::Arc;

use moorline_expr::{Bindings, Type};
use serde_json::{Value, json};

use crate::support::{assert_results, bound, evaluate};

fn typed() -> Type {
    let string = |format| json!({"type": "string", "format": format});
    Type::of_schema(&json!({"type": "object", "properties": {
        "data": {"type": "object", "additionalProperties": string("byte")},
        "created": string("date-time"),
        "days": {"type": "array", "items": string("date")},
        "timeout": string("duration"),
        "broken": string("date-time"),
        "ratio": {"type": "number"},
        "count": {"type": "integer"},
        "unset": {"type": "string"},
        "namespace": {"type": "string"},
        "a-b": {"type": "string"},
    }}))
}

fn object() -> Value {
    json!({
        "data": {"password": "aHVudGVyMg=="}, "created": "2024-01-02T03:04:05.5Z", "days": ["2024-01-02"],
        "timeout": "1d", "broken": "soon", "ratio": 2, "count": 3.0, "unset": null, "namespace": "ns", "a-b": "c",
        "extra": {"none": null},
    })
}

#[test]
fn values_follow_their_type() {
    assert_results(
        &bound(object(), &typed()),
        r#"
        string(x.data.password) => "hunter2"
        [x.created, x.created.getMilliseconds(), x.days[0].getDate()] => ["2024-01-02T03:04:05Z", 500, 2]
        x.timeout => "24h0m0s"
        [x.ratio / 4.0, x.count / 2] => [0.5, 1]
        x.broken + '!' => "soon!"
        [has(x.unset), x.?unset.orValue('default'), has(x.extra.none)] => [false, "default", true]
        x.unset => pending: no key "unset"
        [x.namespace, x.__namespace__, x.a__dash__b] => ["ns", "ns", "c"]
        "#,
    );
}

#[test]
fn nulls_are_absent_from_objects_but_not_from_maps() {
    let value = json!({"undeclared": null});
    assert_results(&bound(value.clone(), &typed()), "has(x.undeclared) => false");
    assert_results(&bound(value, &Type::map(Type::String, Type::Dyn)), "[has(x.undeclared), size(x)] => [true, 1]");
}

#[test]
fn sets_and_keyed_lists_merge_and_ignore_order_when_on_the_left() {
    let ty = Type::of_schema(&json!({"type": "object", "properties": {
        "set": {"type": "array", "x-kubernetes-list-type": "set"},
        "env": {"type": "array", "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["k"]},
        "plain": {"type": "array", "x-kubernetes-list-type": "atomic"},
    }}));
    let value = json!({"set": ["b", "a"], "plain": ["b", "a"], "env": [{"k": "a", "v": 1}, {"k": "b"}]});
    assert_results(
        &bound(value, &ty),
        r#"
        x.set + ['c', 'a', 'c'] + ['b', 'd'] => ["b", "a", "c", "d"]
        [['a'] + x.set, x.plain + ['a']] => [["a", "b", "a"], ["b", "a", "a"]]
        [x.set == ['a', 'b'], x.set == ['a', 'c'], x.set == ['a']] => [true, false, false]
        [['a', 'b'] == x.set, x.plain == ['a', 'b']] => [false, false]
        x.env + [{'k': 'c'}, {'k': 'a', 'v': 2}] => [{"k": "a", "v": 2}, {"k": "b"}, {"k": "c"}]
        [x.env == x.env.reverse(), x.env == [{'k': 'b'}, {'k': 'a', 'v': 2}]] => [true, false]
        "#,
    );
}

#[test]
fn dyn_is_plain_json() {
    assert_results(
        &bound(object(), &Type::Dyn),
        r#"
        [x.data.password, x.created, x.timeout] => ["aHVudGVyMg==", "2024-01-02T03:04:05.5Z", "1d"]
        [x.ratio / 4, x.count / 2.0, x.unset, has(x.unset)] => [0, 1.5, null, true]
        "#,
    );
}

#[test]
fn an_object_passed_on_whole_keeps_its_spelling_with_sorted_keys() {
    let result = evaluate("x", &bound(object(), &typed())).unwrap().unwrap();
    let mut expected = object();
    expected["count"] = json!(3);
    expected.sort_all_objects();
    assert_eq!(result.to_string(), expected.to_string());
}

#[test]
fn binding_again_replaces_the_value_and_spares_clones() {
    let first = bound(json!(1), &Type::Int);
    assert_results(&first, "x => 1");
    let mut second: Bindings = first.clone();
    second.bind("x", Arc::new(json!(2)), &Type::Int);
    assert_results(&second, "x => 2");
    assert_results(&first, "x => 1");
}

#[test]
fn errors_never_hold_a_bound_value() {
    let bindings = bound(json!({"s": "hunter2(", "n": 73737373, "m": {"hunter2": 1}}), &Type::Dyn);
    let failing = "
        x.m[x.s]; [1][x.n]; x.s + 1; x.m + 1; -x.s; x.s < 1; x.s ? 1 : 2; x.s.map(a, a); int(x.s); double(x.s);
        bool(x.s); timestamp(x.s); duration(x.s); url(x.s); ip(x.s); cidr(x.s); quantity(x.s); semver(x.s);
        json.unmarshal(x.s); base64.decode(x.s); 'a'.matches(x.s); {x.s: 1, x.s: 2}; {x.m: 1}; {x.n: 1}; x.n / 0;
        x.n * x.n * x.n; 'a'.charAt(x.n); [1].slice(0, x.n); '%d'.format([x.s]); ('%' + x.s).format([1]);
        timestamp(0).getHours(x.s); random.seededString(x.n, x.s); lists.setAtIndex([], x.n, 1); [x.s, 1].sort();
        runtime.newCondition({type: 'A', status: x.s}); [?x.s]; x.s.nonsense()";
    for code in failing.split(';') {
        let error = format!("{:?}", evaluate(code, &bindings).expect_err(code));
        assert!(!error.contains("hunter2") && !error.contains("7373"), "{error}");
    }
    assert_eq!(format!("{bindings:?}"), r#"{"x"}"#);
}
