use std::collections::BTreeMap;

use moorline_expr::{Bindings, Budget, EvalError, Expression, Type, near_miss};
use serde_json::json;

use crate::support::{bound, rows, standalone, template};

#[test]
fn text_without_a_closed_expression_is_literal() {
    for text in ["", "plain", "$HOME {a}", "${unclosed", "${\"}"] {
        assert!(Expression::parse(text).unwrap().is_none(), "{text}");
    }
}

#[test]
fn only_a_lone_expression_keeps_its_type() {
    let bindings = bound(json!({"n": 1, "s": "a", "code": "${x.n}"}), &Type::Dyn);
    for (text, standalone, expected) in [
        ("${x.n}", true, json!(1)),
        ("${ x.n // why\n}", true, json!(1)),
        ("${x.s}\n", false, json!("a\n")),
        ("${x.s}${x.s}", false, json!("aa")),
        (r#""\${string(x.n)}" ${open"#, false, json!(r#""\1" ${open"#)),
        (r#"${"${HOME}"}"#, true, json!("${HOME}")),
        ("${x.code}", true, json!("${x.n}")),
        ("-${x.code}", false, json!("-${x.n}")),
    ] {
        let expression = template(text);
        assert_eq!((expression.source(), expression.is_standalone()), (text, standalone));
        assert_eq!(expression.evaluate(&bindings, &mut Budget::default()), Ok(Some(expected)), "{text}");
    }
}

#[test]
fn the_parts_of_a_template_must_be_strings() {
    let variables = BTreeMap::from([("x".to_owned(), Type::Dyn)]);
    assert_eq!(template("n-${x}-${'a'}").check(&variables), Ok(Type::String));
    for (text, remedy) in [("n-${1}", "string()"), ("n-${x.?a}", "orValue()")] {
        let error = template(text).check(&variables).unwrap_err().to_string();
        assert!(error.contains("failed to type-check") && error.contains(remedy), "{error}");
    }
    for text in ["n-${1}", "n-${omit()}", "n-${null}"] {
        let result = template(text).evaluate(&Bindings::default(), &mut Budget::default());
        assert!(matches!(result, Err(EvalError::Failed(why)) if why.contains("must be a string")), "{text}");
    }
}

#[test]
fn syntax_errors_say_what_is_wrong() {
    let table = r#"
        ${a(${b})} => nested expressions are not allowed
        ${} => failed to compile
        ${a +} => failed to compile "a +"
        ${a b} => at 1:3
        ${9223372036854775808} => failed to compile
        ${has(a)} => has() macro
        ${a.map(b.c, 1)} => simple name
        ${a.all(b, b, true)} => duplicate variable name
        ${Pod{a: 1}} => message literals
        ${runtime} => runtime can only
        ${runtime.newCondition(a)} => must be a map literal
        ${runtime.newCondition({'type': 'A', status: 'True'})} => bare identifiers
        ${runtime.newCondition({type: 'A', status: 'True', reson: ''})} => did you mean "reason"?
        ${runtime.newCondition({type: 'A', type: 'B', status: 'True'})} => duplicate key
        ${runtime.newCondition({status: 'True'})} => 'type' is required
        ${runtime.newCondition({type: 'A'})} => 'status' is required
        ${runtime.newCondition({type: '', status: 'True'})} => must not be empty
        ${runtime.newCondition({type: 'A', status: 'true'})} => True, False, Unknown
    "#;
    for (text, fragment) in rows(table) {
        let error = Expression::parse(text).unwrap_err().to_string();
        assert!(error.contains(fragment), "{text}: {error}");
    }
}

#[test]
fn variables_are_the_free_names() {
    let table = "
        a.b + c[d] => a c d
        true ? a.?b : c => a c
        a.map(i, i + b) + [i] => a b i
        i.all(i, i > 0) => i
        a.transformMap(k, v, k != b, v) => a b
        cel.bind(v, a, v + b) => a b
        cel.bind(v, v, v) => v
        a.?b.optMap(v, v + c) => a c
        a.sortBy(e, e.name) => a
        a.map(b, .b) => a b
        json.marshal(lists.range(random.seededInt(0, 1, a))) => a
        json.name + string(lists.size()) + ip.spec.address => ip json lists
        type(a) in [string, map, google.protobuf.Timestamp, net.IP] => a
        runtime.newCondition({type: 'A', status: runtime.condition(a, 'B').status}) => a
    ";
    for (code, expected) in rows(table) {
        assert_eq!(standalone(code).variables().iter().cloned().collect::<Vec<_>>().join(" "), expected, "{code}");
    }
    assert_eq!(template("${a}-${b}").variables().len(), 2);
}

#[test]
fn omit_and_runtime_are_noticed() {
    let plain = standalone("a.omit + 'omit() runtime'");
    assert!(!plain.uses_omit() && !plain.uses_runtime());
    assert!(standalone("[a ? 1 : omit()]").uses_omit());
    assert!(standalone("runtime.condition(a, 'B')").uses_runtime());
    let conditions = standalone(
        "[a ? runtime.newCondition({type: 'Up', status: 'True'}) : runtime.newCondition({type: 'Up', status: 'False'}),
          runtime.newCondition({type: a.b, status: 'True'}), runtime.newCondition({type: 'Fast', status: 'True'})]",
    );
    assert!(conditions.uses_runtime());
    assert_eq!(conditions.condition_types(), ["Up", "Fast"]);
}

#[test]
fn near_misses_are_typos_case_and_containment() {
    let known =
        ["arn", "id", "namespaceSelector", "replicas", "resourceLabelSelector", "resourceTypeSelector", "vpcID"];
    for (word, expected) in [
        ("labelSelector", Some("resourceLabelSelector")),
        ("replcias", Some("replicas")),
        ("replica", Some("replicas")),
        ("vpcId", Some("vpcID")),
        ("ID", Some("id")),
        ("bucketARN", Some("arn")),
        ("ip", None),
        ("image", None),
        ("", None),
    ] {
        assert_eq!(near_miss(word, known), expected, "{word}");
    }
}

#[test]
fn everything_can_be_shared_between_threads() {
    let (expression, bindings, mut budget) = (standalone("x + 1"), bound(json!(1), &Type::Int), Budget::default());
    let result = std::thread::scope(|scope| scope.spawn(|| expression.evaluate(&bindings, &mut budget)).join());
    assert_eq!(result.unwrap(), Ok(Some(json!(2))));
}

#[test]
fn random_token_sequences_are_refused_or_evaluated_the_same_twice() {
    let mut random = fastrand::Rng::with_seed(4);
    let tokens: Vec<_> =
        r"x x 1 -1 2u .5 'é' b'\xff' '\u12' null .a .?a [ ] [0] ( ) , + - ! ? : < in && .map(v, v has( `"
            .split(' ')
            .collect();
    let bindings = bound(json!({"a": [1]}), &Type::Dyn);
    let mut evaluated = 0;
    for _ in 0..600 {
        let code: Vec<_> = (0..random.usize(1..6)).map(|_| tokens[random.usize(..tokens.len())]).collect();
        match Expression::parse(&format!("${{{}}}", code.join(" "))) {
            Err(error) => assert!(error.to_string().starts_with("failed to compile"), "{error}"),
            Ok(parsed) => {
                let run = || parsed.as_ref().unwrap().evaluate(&bindings, &mut Budget::default());
                assert_eq!(run(), run());
                evaluated += 1;
            }
        }
    }
    assert!(evaluated > 40, "{evaluated}");
}
