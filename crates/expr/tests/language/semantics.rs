//! Operators, macros, optionals and `omit()`.

use moorline_expr::Type;
use serde_json::json;

use crate::support::{assert_constants, assert_results, bound};

#[test]
fn operators() {
    assert_constants(
        r#"
        [1 + 2 * 3, 7 / 2, -7 / 2, -7 % 3, -(1 - 3), 0x10] => [7, 3, -3, -1, 2, 16]
        [3u + 1u, 3u - 1u, 3u * 2u, 7u / 2u, 7u % 2u] => [4, 2, 6, 3, 1]
        [1.5 + 1.0, 1.5 - 1.0, 1.5 * 2.0, 1.0 / 4.0, -(0.5)] => [2.5, 0.5, 3, 0.25, -0.5]
        ['a' + "b", string(b'a' + b'b'), [1] + [2], r'\n', '''a'b'''] => ["ab", "ab", [1, 2], "\\n", "a'b"]
        9223372036854775807 + 1 => failed: out of range
        -9223372036854775808 / -1 => failed: out of range
        -(-9223372036854775808) => failed: out of range
        0u - 1u => failed: out of range
        1 / 0 => failed: division by zero
        1u % 0u => failed: division by zero
        1.0 / 0.0 => failed: no JSON form
        dyn(1) + 1.0 => failed: no matching overload for '_+_' applied to '(int, double)'
        [1 < 2, 2 <= 2, 'a' > 'B', b'a' >= b'b', false < true, !true] => [true, true, true, false, true, false]
        [dyn(1) == 1.0, dyn(1u) == 1, dyn(-1) < 1u, dyn(1) < 1.5, dyn(1) != 'a'] => [true, true, true, true, true]
        [[1, [2]] == [1.0, [2u]], {'a': 1} == {'a': 1}, {'a': 1} == {'b': 1}] => [true, true, false]
        double('NaN') == double('NaN') => false
        [1 in [1], 2 in [1], 'a' in {'a': 0}, dyn(1.0) in {1: 0}] => [true, false, true, true]
        [size('héllo'), b'é'.size(), size([1]), {}.size()] => [5, 2, 1, 0]
        [[7, 8][1], {'a': 1}['a'], {1: 2}[1], {true: 3}[true], {'a-b': 4}.`a-b`] => [8, 1, 2, 3, 4]
        {'a': 1, 'a': 2} => failed: repeated
        {1: 2} => failed: must be a string
        "#,
    );
}

#[test]
fn a_decisive_operand_outweighs_an_error() {
    assert_results(
        &bound(json!({}), &Type::Dyn),
        r#"
        [x.a || true, true || x.a, x.a && false, false && x.a] => [true, true, false, false]
        x.a || false => pending: no key "a"
        true && 1 / 0 > 0 => failed: division by zero
        x.a || 1 / 0 > 0 => pending: no key "a"
        x || false => failed: expected bool, found map
        true ? 1 : x.a => 1
        x.a ? 1 : 2 => pending: no key "a"
        [0, 1].exists(n, 1 / n == 1) => true
        [0, 1].all(n, 1 / n == 0) => false
        [0, 1].all(n, 1 / n == 1) => failed: division by zero
        [1, 0].exists_one(n, 1 / n == 1) => failed: division by zero
        "#,
    );
}

#[test]
fn whatever_is_missing_is_pending() {
    assert_results(
        &bound(json!({"list": [], "null": null, "key": "k"}), &Type::Dyn),
        r#"
        y.a => pending: no variable "y"
        x.status.arn => pending: no key "status"
        x['arn'] => pending: no key "arn"
        x['null'].a => pending: no key "a"
        x.list[0] => pending: index 0 is out of range
        x.list[-1] => pending: index -1 is out of range
        x.list[size(x)] => pending: a computed index is out of range
        x[x.key] => pending: a computed key is missing
        has(x.status.arn) => pending: no key "status"
        [has(x.key), has(x.status), has(x.?status.arn)] => [true, false, false]
        x.list.a => failed: found list
        x.list['a'] => failed: list index
        x.key.nonsense() => failed: unknown function "nonsense"
        "#,
    );
}

#[test]
fn macros() {
    assert_constants(
        r#"
        [[1, 2].all(n, n > 0), [].all(n, false), [1, 2].exists(n, n > 2)] => [true, true, false]
        [[1, 2].exists_one(n, n > 1), [1, 2].existsOne(n, n > 0)] => [true, false]
        [1, 2, 3].map(n, n * n) => [1, 4, 9]
        [1, 2, 3].map(n, n % 2 == 1, n * 2) => [2, 6]
        [1, 2, 3].filter(n, n > 1) => [2, 3]
        {'c': 1, 'a': 2, 'b': 3}.map(k, k) => ["a", "b", "c"]
        {'c': 1, 'a': 2}.filter(k, k != 'a') => ["c"]
        [[1], [2]].map(n, n.map(n, n + 1)) => [[2], [3]]
        [1, 2, 3].all(i, j, i < j) => true
        {'hello': 'world', 'taco': 'taco'}.all(k, v, k != v) => false
        {'greeting': 'hello'}.exists(k, v, k.startsWith('good') || v.endsWith('lo')) => true
        [1, 2, 1, 3, 1, 4].existsOne(i, v, i == 1 || v == 1) => false
        [1, 1, 2, 2, 3, 3].exists_one(i, v, i == 2 && v == 2) => true
        [1, 2, 3].transformList(i, v, i * v + v) => [1, 4, 9]
        [1, 2, 3].transformList(i, v, i % 2 == 0, i * v + v) => [1, 9]
        {'greeting': 'hello', 'farewell': 'goodbye'}.transformList(k, v, v) => ["goodbye", "hello"]
        [1, 2, 3].transformMap(i, v, i % 2 == 0, i * v + v) == {0: 1, 2: 9} => true
        {'greeting': 'hello'}.transformMap(k, v, v + '!') => {"greeting": "hello!"}
        {'greeting': 'hello'}.transformMapEntry(k, v, {v: k}) => {"hello": "greeting"}
        ['a', 'b'].transformMapEntry(i, v, i > 0, {v: i}) => {"b": 1}
        {'greeting': 'aloha', 'farewell': 'aloha'}.transformMapEntry(k, v, {v: k}) => failed: repeated
        cel.bind(a, 'hello', cel.bind(b, 'world', a + b + b + a)) => "helloworldworldhello"
        cel.bind(a, 1 / 0, 2) => 2
        cel.bind(a, 1 / 0, a) => failed: division by zero
        [{'n': 'b', 's': 0}, {'n': 'a', 's': -1}, {'n': 'c', 's': 0}].sortBy(e, e.s).map(e, e.n) => ["a", "b", "c"]
        dyn(1).map(n, n) => failed: to loop over
        "#,
    );
}

#[test]
fn optionals() {
    assert_constants(
        r#"
        [{'a': 1}.?a, {'a': 1}.?b, [1][?0], [1][?1], {'a': 1}[?'b']] => [1, null, 1, null, null]
        {'a': {'b': [1]}}.?c.b[0] => null
        {'a': {'b': [1]}}.?a.b[0] => 1
        {'a': {'b': 1}}.?a.c.hasValue() => false
        [?optional.of(1), ?optional.none(), 2] => [1, 2]
        {?'a': optional.of(1), ?'b': optional.none()} => {"a": 1}
        [optional.of(1).hasValue(), optional.of(1).value()] => [true, 1]
        optional.none().value() => failed: optional.none() dereference
        [optional.none().orValue(2), optional.of(1).orValue(1 / 0)] => [2, 1]
        optional.none().or(optional.of(2)).or(optional.of(1 / 0)).value() => 2
        dyn(1).orValue(2) => 1
        [0, '', [], {}, false, null, 0.0, duration('0s'), 1].map(v, optional.ofNonZeroValue(v)).unwrapOpt() => [1]
        optional.unwrap([optional.of(42), optional.none()]) => [42]
        [optional.of(1).optMap(n, n + 1), optional.none().optMap(n, 1 / 0)] => [2, null]
        [optional.of([1]).optFlatMap(l, l[?0]), optional.of([1]).optFlatMap(l, l[?1])] => [1, null]
        [[1, 2, 3].first(), [1, 2, 3].last(), [].first().orValue('test')] => [1, 3, "test"]
        [optional.of(1) == optional.of(1), optional.of(1) == optional.none()] => [true, false]
        "#,
    );
}

#[test]
fn omit_drops_its_place() {
    assert_constants(
        r#"
        false ? 1 : omit() => omitted
        {}.?a.orValue(omit()) => omitted
        {'a': omit(), 'b': [1, omit(), {'c': omit()}]} => {"b": [1, {}]}
        omit() == omit() => failed: cannot be compared
        json.marshal(omit()) => failed: no JSON form
        "#,
    );
}

#[test]
fn conditions() {
    let ready = json!({"type": "Ready", "status": "True", "reason": "Up", "observedGeneration": 1});
    assert_results(
        &bound(json!({"status": {"conditions": [{"type": "Other"}, ready]}}), &Type::Dyn),
        r#"
        runtime.newCondition({status: 'True', type: 'A'}) => {"type": "A", "status": "True", "reason": "", "message": ""}
        runtime.newCondition({type: 'A', status: 'False', reason: 'R', message: 'm'}).message => "m"
        runtime.newCondition({type: 'A', status: 'Tr' + 'ee'}) => failed: True, False, Unknown
        runtime.newCondition({type: '' + '', status: 'True'}) => failed: must not be empty
        runtime.newCondition({type: 'A', status: x.phase}) => pending: no key "phase"
        runtime.condition(x, 'Ready') => {"type": "Ready", "status": "True", "reason": "Up", "message": ""}
        runtime.condition(x, 'Absent') => {"type": "", "status": "", "reason": "", "message": ""}
        runtime.condition({}, 'Ready').status => ""
        runtime.condition(1, 'Ready') => failed: wrong type
        "#,
    );
}
