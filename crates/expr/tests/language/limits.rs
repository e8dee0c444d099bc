//! Tests run on threads with 2 MiB of stack, as the controller's tasks do.

use std::collections::BTreeMap;

use moorline_expr::{Bindings, Budget, EvalError, Expression, SyntaxError, Type};
use serde_json::{Value, json};

use crate::support::{assert_results, bound, evaluate, standalone, template};

/// Each way of making a tree deep.
fn nested(levels: usize) -> Vec<String> {
    let shapes = [
        ("(", "x", ")"),
        ("dyn(", "x", ")"),
        ("!(", "true", ")"),
        ("", "1", " + 1"),
        ("", "x", ".?a"),
        ("", "x.?a", ".a"),
        ("", "x", "[?'a']"),
        ("", "'a'", ".trim()"),
        ("false ? 0 : ", "1", ""),
        ("[1].all(v, ", "true", ")"),
        ("cel.bind(v, 1, ", "v", ")"),
    ];
    shapes.iter().map(|(open, core, close)| format!("{}{core}{}", open.repeat(levels), close.repeat(levels))).collect()
}

/// Applies `step`, which reads `v`, to its own result.
fn repeated(start: &str, step: &str, times: usize) -> String {
    format!("cel.bind(v, {start}, {}v{})", format!("cel.bind(v, {step}, ").repeat(times), ")".repeat(times))
}

/// Uses up 16,384 steps a round in next to no time, given 1 MiB in `x`.
fn spending(rounds: usize) -> String {
    format!("lists.range({rounds}).all(n, x.startsWith('a'))")
}

#[track_caller]
fn assert_limit(code: &str, bindings: &Bindings, limit: &str) {
    let error = evaluate(code, bindings).err();
    assert!(matches!(&error, Some(EvalError::Failed(why)) if why.contains(limit)), "{code:.80}: {error:?}");
}

#[test]
fn nesting_within_the_limit_works() {
    let variables = BTreeMap::from([("x".to_owned(), Type::Dyn)]);
    for code in nested(240) {
        let expression = standalone(&code);
        assert!(expression.check(&variables).is_ok(), "{code}");
        assert!(expression.evaluate(&bound(json!({}), &Type::Dyn), &mut Budget::default()).is_ok(), "{code}");
    }
}

#[test]
fn deeper_nesting_is_refused() {
    let brackets =
        ["[".repeat(9_990), "{1:".repeat(300) + "1" + &"}".repeat(300), "1".to_owned() + &"+1".repeat(4_990)];
    for code in nested(300).into_iter().chain(brackets) {
        assert_eq!(Expression::parse(&format!("${{{code}}}")).err(), Some(SyntaxError::TooDeep), "{code:.40}");
    }
}

#[test]
fn long_sources_are_refused_only_if_they_hold_expressions() {
    let text = "a".repeat(3 << 20);
    assert!(Expression::parse(&text).unwrap().is_none());
    assert_eq!(Expression::parse(&format!("${{a}}{text}")).err(), Some(SyntaxError::SourceTooLong));
    assert_eq!(Expression::parse(&format!("${{'{}'}}", &text[..100_000])).err(), Some(SyntaxError::TooLong));
}

#[test]
fn tokens_are_limited_but_a_literal_is_only_one() {
    for text in [format!("${{[{}]}}", "1,".repeat(5_000)), "${x}".repeat(3_400)] {
        assert_eq!(Expression::parse(&text).err(), Some(SyntaxError::TooLong));
    }
    assert!(Expression::parse(&format!("${{'{}'}}", "1,".repeat(6_000))).is_ok());
}

#[test]
fn width_is_not_depth() {
    let (bindings, variables) = (bound(json!("a"), &Type::String), BTreeMap::from([("x".to_owned(), Type::String)]));
    let long = template(&"${x}-".repeat(1_000));
    assert_eq!(long.check(&variables), Ok(Type::String));
    assert_eq!(long.evaluate(&bindings, &mut Budget::default()), Ok(Some(json!("a-".repeat(1_000)))));
    assert_eq!(evaluate(&("false || ".repeat(500) + "true"), &bindings), Ok(Some(json!(true))));
}

#[test]
fn strings_cannot_grow_without_bound() {
    let bindings = bound(json!("a".repeat(3_200_000)), &Type::String);
    for code in [
        &repeated("'ab'", "v + v", 40),
        &repeated("b'ab'", "v + v", 40),
        &repeated("x", "base64.encode(bytes(v))", 40),
        &repeated("x", "'%x'.format([v])", 40),
        "x.substring(0, 10000).replace('a', x)",
        "lists.range(10000).map(n, '').join(x)",
        "'%s'.format([[x, x, x, x, x]])",
        "json.marshal([x, x, x, x, x])",
        "random.seededString(9223372036854775807, '')",
    ] {
        assert_limit(code, &bindings, "a string exceeds the limit of 4 MiB");
    }
    let result = template(&"${x}".repeat(5)).evaluate(&bindings, &mut Budget::default());
    assert!(result.err().is_some_and(|error| error.to_string().contains("4 MiB")));
}

#[test]
fn sharing_does_not_hide_size_or_depth() {
    let bindings = Bindings::default();
    assert_limit(&repeated("1", "[v, v]", 60), &bindings, "limit of 32 MiB");
    assert_limit(&repeated("1", "{'a': v, 'b': v}", 60), &bindings, "limit of 32 MiB");
    for step in ["[v]", "{'a': v}", "optional.of(v)", "optional.of(1).optMap(n, v)"] {
        assert_limit(&repeated("1", step, 130), &bindings, "128 levels");
    }
    let deep = (0..200).fold(json!(1), |inner, _| Value::Array(vec![inner]));
    assert_limit("x", &bound(deep, &Type::Dyn), "128 levels");
    assert_results(&bound(json!("[".repeat(100_000)), &Type::String), "json.unmarshal(x) => failed: not valid JSON");
}

#[test]
fn the_spelling_of_a_date_counts_towards_size() {
    let time = json!({"type": "string", "format": "date-time"});
    let ty = Type::of_schema(&json!({"type": "object", "properties": {"at": time}}));
    let bindings = bound(json!({"at": format!("2024-01-02T03:04:05.{}Z", "0".repeat(100_000))}), &ty);
    assert_limit("lists.range(400).map(n, x)", &bindings, "limit of 32 MiB");
}

#[test]
fn types_cannot_grow_without_bound() {
    let ty = standalone(&repeated("1", "{v: v}", 100)).check(&BTreeMap::new()).unwrap();
    assert!(ty.to_string().len() < 1_000);
}

#[test]
fn work_is_limited() {
    let bindings = bound(json!("a".repeat(1 << 20)), &Type::String);
    // This leaves a twentieth of the steps, so that a twentieth of the work reaches the limit.
    let nearly_spent = |code: &str| format!("cel.bind(s, x.substring(0, 20000), {} ? dyn({code}) : 0)", spending(288));
    assert!(evaluate(&nearly_spent("lists.range(100000).size()"), &bindings).is_ok());
    for code in [
        "lists.range(9223372036854775807)",
        &repeated("[1]", "v.slice(0, 1) + v + v.reverse() + []", 30),
        "cel.bind(l, lists.range(100), l.all(a, l.all(b, l.all(c, true))))",
        "lists.range(2000).distinct()",
        "lists.range(500).all(n, x.startsWith('a'))",
        "cel.bind(l, lists.range(5000), l.all(n, l == l))",
        "cel.bind(l, lists.range(5000), l.all(n, [l].flatten() != []))",
        "(s + s + s + s + s).split('')",
        "lists.range(200).map(n, hash.fnv64a(s))",
        "s.findAll('a*b|a')",
        "s.matches('(a{1,100}){1,100}b')",
    ] {
        assert_limit(&nearly_spent(code), &bindings, "steps for one expression");
    }
}

#[test]
fn find_all_pays_only_for_what_it_reads() {
    let bindings = bound(json!("some words and 12345 ".repeat(8_000)), &Type::String);
    assert_results(&bindings, "x.findAll('[0-9]+').size() => 8000");
}

#[test]
fn regular_expressions_are_limited() {
    for code in ["'a'.matches(x)", "'a'.matches('((a{1000}){1000}){1000}')"] {
        assert_limit(code, &bound(json!("a".repeat(10_000)), &Type::String), "regular expression exceeds");
    }
    assert_results(
        &bound(json!("(".repeat(4_000) + &")".repeat(4_000)), &Type::String),
        "''.matches(x) => failed: invalid",
    );
}

#[test]
fn a_tripped_limit_is_never_discarded() {
    for code in ["BIG || true", "BIG && false", "[1, 2].exists(n, n == 2 || BIG)", "cel.bind(unused, BIG, 1)"] {
        assert_limit(&code.replace("BIG", "random.seededString(99999999, '') == ''"), &Bindings::default(), "4 MiB");
    }
}

#[test]
fn a_pass_has_a_limit_of_its_own() {
    let bindings = bound(json!("a".repeat(1 << 20)), &Type::String);
    let (costly, mut budget) = (standalone(&spending(250)), Budget::default());
    let results: Vec<_> = (0..13).map(|_| costly.evaluate(&bindings, &mut budget)).collect();
    assert!(results[..12].iter().all(Result::is_ok));
    assert!(results[12].as_ref().is_err_and(|error| error.to_string().contains("steps for one instance")));
}

#[test]
fn a_full_collection_is_well_within_the_limits() {
    let member = |index| json!({"name": format!("pod-{index}"), "spec": "a".repeat(10_000), "ready": true});
    let bindings = bound((0..1_000).map(member).collect(), &Type::Dyn);
    let mut budget = Budget::default();
    let each = standalone("x.filter(p, p.ready).size() > 0 && x[0].name.matches('^pod-[0-9]+$')");
    // A tenth of the members, in a tenth of the pass.
    let (text, costly) = (bound(json!("a".repeat(1 << 20)), &Type::String), standalone(&spending(275)));
    assert!((0..10).all(|_| costly.evaluate(&text, &mut budget).is_ok()));
    assert!((0..100).all(|_| each.evaluate(&bindings, &mut budget) == Ok(Some(json!(true)))));
    assert_results(&bindings, "x.map(p, p.name).distinct().sort().size() => 1000");
    assert!(evaluate("x.sortBy(p, p.name)", &bindings).is_ok());
}
