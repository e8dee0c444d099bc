use std::collections::BTreeMap;

use moorline_expr::Type;
use serde_json::json;

use crate::support::{rows, standalone};

fn variables() -> BTreeMap<String, Type> {
    let port = json!({"type": "object", "properties": {"port": {"type": "integer"}}});
    let service = Type::of_schema(&json!({"type": "object", "properties": {
        "name": {"type": "string"},
        "replicas": {"type": "integer"},
        "created": {"type": "string", "format": "date-time"},
        "labels": {"type": "object", "additionalProperties": {"type": "string"}},
        "ports": {"type": "array", "items": port},
        "admin": port,
        "config": {"type": "object", "x-kubernetes-preserve-unknown-fields": true},
    }}));
    BTreeMap::from([("service".to_owned(), service), ("any".to_owned(), Type::Dyn)])
}

#[test]
fn types_are_inferred_as_in_cel_go() {
    let table = "
        service.name => string
        service.ports[0].port + 1 => int
        service.labels.app + service.labels['a/b'] => string
        service.config.anything.deeper => dyn
        service.created - service.created => duration
        has(service.admin.port) && 'a' in service.labels => bool
        service.?admin.port => optional(int)
        service.?ports[0] => optional(object)
        service.labels[?'a'].orValue('b') => string
        service.?labels.orValue({}) => map(string, string)
        service.?ports.orValue([]).map(p, p.port) => list(int)
        service.?name.optMap(n, size(n)) => optional(int)
        service.?ports.optFlatMap(p, p[?0].port) => optional(int)
        service.ports.filter(p, p.port > 0) => list(object)
        service.ports.sortBy(p, p.port).first().value().port => int
        service.labels.filter(k, k != '') => list(string)
        service.labels.transformMap(k, v, size(v)) => map(string, int)
        service.ports.transformList(i, p, i) => list(int)
        service.ports.transformMapEntry(i, p, {string(i): p.port}) => map(string, int)
        service.ports.map(p, p.port).sum() => int
        service.labels.merge({'a': 'b'}) => map(string, string)
        cel.bind(n, service.replicas, [n]) => list(int)
        [] => list(dyn)
        {} => map(dyn, dyn)
        [] + ['a'] => list(string)
        [[], [1]] => list(list(int))
        [[1], [2]].flatten() => list(int)
        [1, 'a'] => list(dyn)
        ['a', null] => list(dyn)
        [any, 'a'] => list(dyn)
        [service.admin, service.admin] => list(object)
        [service.admin, service.ports[0]] => list(dyn)
        {'a': 1, ?'b': service.?replicas} => map(string, int)
        {'a': 1, 'b': 'c'} => map(string, dyn)
        true ? [] : ['a'] => list(string)
        true ? service.admin : null => object
        true ? null : 'a' => string
        service.name != null => bool
        true ? optional.none() : service.?name => optional(string)
        true ? service.name : omit() => dyn
        any + 'a' => string
        any + any => dyn
        any + [1] => list(int)
        any > 1 => bool
        any[0] => dyn
        any.?a => optional(dyn)
        any.?a.orValue('b') => dyn
        any.map(a, 1) => list(int)
        any.filter(a, true) => list(dyn)
        any.sum() => dyn
        any.reverse() => dyn
        size(any) => int
        null => null
        hash.md5('a') => bytes
        quantity('1').add(1) => kubernetes.Quantity
        [runtime.newCondition({type: 'A', status: any}), runtime.condition(service, 'B')] => list(object)
        runtime.condition(1, 'B').status => string
    ";
    for (code, expected) in rows(table) {
        assert_eq!(standalone(code).check(&variables()).map(|ty| ty.to_string()).as_deref(), Ok(expected), "{code}");
    }
    assert_eq!(standalone("[[]]").check(&variables()), Ok(Type::list(Type::list(Type::Dyn))));
}

#[test]
fn mistyped_expressions_are_refused() {
    let table = r#"
        service.replcas => undefined field "replcas"; did you mean "replicas"?
        service.?Name => did you mean "name"?
        has(service.lables) => did you mean "labels"?
        service.ports.map(p, p.prot) => did you mean "port"?
        runtime.condition(service, 'A').stauts => did you mean "status"?
        service.zzz => undefined field "zzz"
        service.name.first => has no "first"
        service.name + 1 => '_+_' applied to '(string, int)'
        service.replicas * 1.5 => '(int, double)'
        service.name == 1 => '(string, int)'
        service.?name == 'a' => '(optional(string), string)'
        service.?name.orValue(1) => 'optional(string).(int)'
        service.ports['a'] => '(list(object), string)'
        service.labels[0] => '(map(string, string), int)'
        service.replicas.lowerAscii() => 'int.()'
        lowerAscii('a') => '(string)'
        true ? 1 : 'a' => '(bool, int, string)'
        service.name ? 1 : 2 => expected bool, found string
        service.name || true => expected bool, found string
        service.ports.all(p, p.port) => expected bool, found int
        service.ports.map(p, 1, p) => expected bool, found int
        service.name.map(c, c) => cannot be the range of a comprehension
        service.ports.sortBy(p, p) => cannot order by object
        service.ports.transformMapEntry(i, p, i) => found int
        service.ports.map(p) => 'map' applied to 'list(object).(dyn)'
        service.name.optMap(n, n) => expected an optional, found string
        [?service.name] => expected an optional, found string
        [1].join() => 'list(int).()'
        {'a': 1}.merge({'b': 'c'}) => 'map(string, int).(map(string, string))'
        runtime.newCondition({type: 'A', status: true}) => '(string, bool, string, string)'
    "#;
    let mut variables = variables();
    variables.insert("p".to_owned(), Type::Dyn);
    for (code, ending) in rows(table) {
        let error = standalone(code).check(&variables).expect_err(code).to_string();
        assert!(error.starts_with("failed to type-check") && error.ends_with(ending), "{error}");
    }
}

#[test]
fn unknown_names_are_refused_with_a_near_miss() {
    let table = r#"
        servce.name + zzz => references unknown identifiers: [servce zzz]; did you mean "service"?
        zzz => references unknown identifiers: [zzz]
        service.name.lowerascii() => uses unknown functions: [lowerascii]; did you mean "lowerAscii"?
        json.marshall(any) => uses unknown functions: [json.marshall]; did you mean "json.marshal"?
        any.fliter(any, true) => uses unknown functions: [fliter]; did you mean "filter"?
        now() => uses unknown functions: [now]
    "#;
    for (code, expected) in rows(table) {
        assert_eq!(standalone(code).check(&variables()).unwrap_err().to_string(), expected);
    }
}
