//! The functions of CEL, cel-go's extensions and kro.

use crate::support::assert_constants;

#[test]
fn conversions() {
    assert_constants(
        r#"
        [int('-12'), int(1.9), int(-1.9), int(3u), uint(3), uint(3.9), uint('4')] => [-12, 1, -1, 3, 3, 3, 4]
        [double(1), double('2.5'), double(2u), bool('T'), bool('false')] => [1, 2.5, 2, true, false]
        int('1.5') => failed: int: the string cannot be converted
        int(1e19) => failed: out of range
        uint(-1) => failed: out of range
        double('1e999') => failed: out of range
        bool('yes') => failed: cannot be converted
        [string(-1), string(2u), string(true), string(bytes('é'))] => ["-1", "2", "true", "é"]
        string(b'\xff') => failed: UTF-8
        [1.0, -4.5, 0.0001, 0.00001, 999999.0].map(d, string(d)) => ["1", "-4.5", "0.0001", "1e-05", "999999"]
        [1e6, 123456789.0, 1e100].map(d, string(d)) => ["1e+06", "1.23456789e+08", "1e+100"]
        [1.0 / 0.0, -1.0 / 0.0, 0.0 / 0.0].map(d, string(d)) => ["+Inf", "-Inf", "NaN"]
        [type(1) == int, type('') == string, type([]) == list, type(null) == null_type] => [true, true, true, true]
        [type(int) == type, type(duration('1s')) == google.protobuf.Duration, type(1u) == int] => [true, true, false]
        b'hi' => "aGk="
        int => failed: no JSON form
        "#,
    );
}

#[test]
fn time() {
    assert_constants(
        r#"
        timestamp('2023-01-02T03:04:05.678+02:00') => "2023-01-02T01:04:05Z"
        string(timestamp('2023-01-02T03:04:05.670-02:30')) => "2023-01-02T03:04:05.67-02:30"
        string(timestamp('9999-12-31T23:59:59.999999999Z')) => "9999-12-31T23:59:59.999999999Z"
        [string(timestamp(1234567890)), int(timestamp('2009-02-13T23:31:30Z'))] => ["2009-02-13T23:31:30Z", 1234567890]
        timestamp('2023-01-02') => failed: cannot be converted
        timestamp('2023-02-30T00:00:00Z') => failed: cannot be converted
        timestamp('9999-12-31T23:59:59Z') + duration('1s') => failed: out of range
        timestamp('0001-01-01T00:00:00Z') - duration('1s') => failed: out of range
        [duration('1h') + timestamp(0), timestamp(60) - timestamp(0)] => ["1970-01-01T01:00:00Z", "1m0s"]
        timestamp('2023-01-01T01:00:00+01:00') == timestamp('2023-01-01T00:00:00Z') => true
        ['90s', '1.5h', '0', '-1.5ms', '1100ns'].map(d, duration(d)) => ["1m30s", "1h30m0s", "0s", "-1.5ms", "1.1µs"]
        [string(duration('1m30s')), string(duration('1m1ms'))] => ["90s", "60.001s"]
        [duration('1m') - duration('1s'), duration('1m') + duration('.5s')] => ["59s", "1m0.5s"]
        duration('1d') => failed: cannot be converted
        duration('1') => failed: cannot be converted
        cel.bind(d, duration('3730s'), [d.getHours(), d.getMinutes(), d.getSeconds()]) => [1, 62, 3730]
        duration('1.5s').getMilliseconds() => 1500
        cel.bind(t, timestamp(1234567890), [t.getFullYear(), t.getMonth(), t.getDate()]) => [2009, 1, 13]
        cel.bind(t, timestamp(1234567890), [t.getDayOfMonth(), t.getDayOfWeek(), t.getDayOfYear()]) => [12, 5, 43]
        cel.bind(t, timestamp(1234567890), [t.getHours(), t.getMinutes(), t.getSeconds()]) => [23, 31, 30]
        timestamp('2009-02-13T23:31:20.123456789Z').getMilliseconds() => 123
        cel.bind(t, timestamp(1234567890), [t.getDate('Australia/Sydney'), t.getMinutes('Asia/Kathmandu')]) => [14, 16]
        [timestamp(1234567890).getHours('02:00'), timestamp(1234567890).getHours('-08:00')] => [1, 15]
        timestamp(0).getHours('Mars/Olympus') => failed: unknown time zone
        "#,
    );
}

#[test]
fn strings() {
    assert_constants(
        r#"
        ['hello'.contains('ell'), 'hello'.startsWith('he'), 'hello'.endsWith('he')] => [true, true, false]
        ['hello'.charAt(4), 'hello'.charAt(5), '©αT'.charAt(1)] => ["o", "", "α"]
        'hello'.charAt(-1) => failed: index out of range
        ['', 'ello', 'jello'].map(s, 'hello mellow'.indexOf(s)) => [0, 1, -1]
        cel.bind(s, 'hello mellow', [s.indexOf('', 2), s.indexOf('ello', 2), s.indexOf('ello', 20)]) => [2, 7, -1]
        ['', 'ello', 'jello'].map(s, 'hello mellow'.lastIndexOf(s)) => [12, 7, -1]
        ['hello mellow'.lastIndexOf('ello', 6), 'ta©o©αT'.lastIndexOf('©'), 'ta©o©αT'.indexOf('©', 3)] => [1, 4, 4]
        'hello mellow'.lastIndexOf('ello', -1) => failed: index out of range
        ['TacoCÆt Xii'.lowerAscii(), 'TacoCÆt Xii'.upperAscii()] => ["tacocÆt xii", "TACOCÆT XII"]
        [-1, 1, 0].map(n, 'hello hello'.replace('he', 'we', n)) => ["wello wello", "wello hello", "hello hello"]
        ['hello'.replace('', '_'), 'hello hello'.replace('h', '')] => ["_h_e_l_l_o_", "ello ello"]
        [0, 1, 2, -1].map(n, 'a b c'.split(' ', n)) => [[], ["a b c"], ["a", "b c"], ["a", "b", "c"]]
        ['aé'.split(''), 'abc'.split('', 2), ''.split(','), ''.split('')] => [["a", "é"], ["a", "bc"], [""], []]
        ['tacocat'.substring(4), 'tacocat'.substring(0, 4), 'ta©o©αT'.substring(2, 6)] => ["cat", "taco", "©o©α"]
        'tacocat'.substring(2, 1) => failed: after the end
        'tacocat'.substring(0, 8) => failed: index out of range
        ['  \ttrim\n    '.trim(), 'gums'.reverse()] => ["trim", "smug"]
        [['hello', 'mellow'].join(), ['hello', 'mellow'].join(' '), [].join('/')] => ["hellomellow", "hello mellow", ""]
        ['a', 1].join() => failed: must be a string
        strings.quote('a \x22b\x22\n\\\a') => "\"a \\\"b\\\"\\n\\\\\\a\""
        "#,
    );
}

#[test]
fn format() {
    assert_constants(
        r#"
        '%s is %d%%'.format(['disk', 42]) => "disk is 42%"
        '%f %.2f %.0f %.1f'.format([3.14, 1.999, 2.5, 1]) => "3.140000 2.00 2 1.0"
        '%e %.1e'.format([1052.032911275, 0.00025]) => "1.052033e+03 2.5e-04"
        '%b %b %o %x %X %x'.format([5, true, 11, 30, 30u, -30]) => "101 1 13 1e 1E -1e"
        '%x %X'.format(['Hello world!', b'\xab']) => "48656c6c6f20776f726c6421 AB"
        '%s %s %s %s'.format([null, 1e6, type(''), b'abc']) => "null 1000000 string abc"
        '%s %f %d'.format([1.0 / 0.0, -1.0 / 0.0, 0.0 / 0.0]) => "Infinity -Infinity NaN"
        '%s'.format([['abc', 3.14, {'b': true, 'a': [1]}]]) => "[abc, 3.14, {a: [1], b: true}]"
        '%s %s'.format([timestamp('2023-02-03T23:31:20+01:00'), duration('1h45m47s')]) => "2023-02-03T22:31:20Z 6347s"
        '%d'.format(dyn(['a'])) => failed: does not suit
        '%s %s'.format(dyn([1])) => failed: more clauses than arguments
        '%a'.format(dyn([1])) => failed: unrecognized
        '%.101f'.format([1.0]) => failed: limit of 100
        "#,
    );
}

#[test]
fn regular_expressions() {
    assert_constants(
        r#"
        ['hubba'.matches('ubb'), matches('hubba', '^ubb'), 'É'.matches('(?i)^é$')] => [true, false, true]
        ['abc 123'.find('[0-9]+'), 'abc 123'.find('xyz')] => ["123", ""]
        '123 abc 456'.findAll('[0-9]+') => ["123", "456"]
        ['123 abc 456'.findAll('[0-9]+', 1), '123 abc 456'.findAll('xyz')] => [["123"], []]
        'aé1'.findAll('[a-z]*') => ["a", "", ""]
        ['é'.matches(r'\w'), '٣'.matches(r'\d'), 'é'.matches(r'\pL'), 'éa'.matches(r'\ba')] => [false, false, true, true]
        ['a-1.'.find(r'[\w.-]+'), 'a[b]'.find('[[]b[]]'), 'a&'.find('[a&&b]+')] => ["a-1.", "[b]", "a&"]
        ['a.b'.find(r'\Q.b\E'), 'aaa'.find('a{2}'), '{a}'.find('{a}'), 'a1'.find('[[:digit:]]')] => [".b", "aa", "{a}", "1"]
        'a'.matches('(' + '') => failed: invalid regular expression
        "#,
    );
}

#[test]
fn lists() {
    assert_constants(
        r#"
        [[1, 2, 3, 4].slice(1, 3), [1, 2, 3, 4].slice(4, 4)] => [[2, 3], []]
        [1].slice(0, 2) => failed: index out of range
        [1].slice(1, 0) => failed: index out of range
        [[1, [2, 3], [4]].flatten(), [1, [2, [3, 4]]].flatten()] => [[1, 2, 3, 4], [1, 2, [3, 4]]]
        [1, [2, [3, [4]]]].flatten(2) => [1, 2, 3, [4]]
        [1].flatten(-1) => failed: negative
        [1, 'b', 2, 'b', 1.0, [1], [1]].distinct() => [1, "b", 2, [1]]
        [[5, 3, 1, 2].reverse(), [3, 2, 1].sort(), ['b', 'c', 'a'].sort()] => [[2, 1, 3, 5], [1, 2, 3], ["a", "b", "c"]]
        [1, 'b'].sort() => failed: same type
        [1.0, 0.0 / 0.0].sort() => failed: cannot be ordered
        [lists.range(3), lists.range(0)] => [[0, 1, 2], []]
        lists.range(-1) => failed: negative
        [[1, 2, 3].isSorted(), ['a', 'b', 'b'].isSorted(), [2.0, 1.0].isSorted()] => [true, true, false]
        [[1, 3].sum(), [1.0, 3.5].sum(), [duration('1m'), duration('1s')].sum(), [].sum()] => [4, 4.5, "1m1s", 0]
        [[1, 3].min(), [1, 3].max(), ['b', 'a'].min()] => [1, 3, "a"]
        [].max() => failed: empty
        [[1, 2, 2, 3].indexOf(2), ['a', 'b', 'b', 'c'].lastIndexOf('b'), [1.0].indexOf(1.1)] => [1, 2, -1]
        lists.setAtIndex([1, 2, 3], 1, 99) => [1, 99, 3]
        [lists.insertAtIndex([1, 2], 0, 99), lists.insertAtIndex([1, 2], 2, 99)] => [[99, 1, 2], [1, 2, 99]]
        lists.removeAtIndex([1, 2, 3], 1) => [1, 3]
        lists.setAtIndex([1], 1, 2) => failed: index out of range
        lists.insertAtIndex([1], 2, 2) => failed: index out of range
        lists.removeAtIndex([], 0) => failed: index out of range
        "#,
    );
}

#[test]
fn maps() {
    assert_constants(
        r#"
        [{}.merge({}), {'a': 1, 'c': 3}.merge({'a': 2, 'b': 2})] => [{}, {"a": 2, "b": 2, "c": 3}]
        {'a': {'b': 1}}.merge({'a': {'c': 2}}) => {"a": {"c": 2}}
        {'a': {'b': 1, 'l': [1]}}.deepMerge({'a': {'c': 2, 'l': [2]}}) => {"a": {"b": 1, "c": 2, "l": [2]}}
        {'a': {'b': 1}, 'c': 1}.deepMerge({'a': 2, 'c': {'d': 3}}) => {"a": 2, "c": {"d": 3}}
        "#,
    );
}

#[test]
fn json() {
    assert_constants(
        r#"
        json.marshal({'b': [1, true, null], 'a': {}, 'B': 'é'}) => "{\"B\":\"é\",\"a\":{},\"b\":[1,true,null]}"
        json.marshal('<a&b>\u2028\n\x01\b/') => "\"\\u003ca\\u0026b\\u003e\\u2028\\n\\u0001\\b/\""
        json.marshal([1.0, 0.5, 1e20, 1e21, 1e-6, 1e-7, -0.0]) => "[1,0.5,100000000000000000000,1e+21,0.000001,1e-7,-0]"
        json.marshal([b'hi', timestamp(0), duration('90s')]) => "[\"aGk=\",\"1970-01-01T00:00:00Z\",\"1m30s\"]"
        json.marshal(optional.none()) => "null"
        json.marshal({1: 2}) => failed: must be a string
        json.unmarshal('{"a": [1, null, "b"], "c": null}') => {"a": [1, null, "b"], "c": null}
        type(json.unmarshal('[1]')[0]) == double => true
        json.unmarshal('2.2250738585072011e-308') == 2.2250738585072011e-308 => true
        json.unmarshal('[1,') => failed: not valid JSON
        "#,
    );
}

#[test]
fn encodings_and_seeded_values() {
    assert_constants(
        r#"
        base64.encode(b'hello') => "aGVsbG8="
        ['aGVsbG8=', 'aGVsbG8', 'aGVs\nbG8='].map(s, string(base64.decode(s))) => ["hello", "hello", "hello"]
        base64.decode('!') => failed: not base64
        '%x'.format([hash.sha256('abc')]) => "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
        '%x'.format([hash.md5('abc')]) => "900150983cd24fb0d6963f7d28e17f72"
        '%x %x'.format([hash.fnv64a(''), hash.fnv64a('foobar')]) => "cbf29ce484222325 85944171f73967e8"
        random.seededString(10, 'demo') => "ss1qdl02ss"
        random.seededString(0, 'demo') => failed: must be positive
        random.seededInt(100, 356, 'abc') == 100 + 0xea => true
        random.seededInt(-9223372036854775808, 9223372036854775807, 'abc') == 0x3a7816bf8f01cfea => true
        random.seededInt(1, 1, 'abc') => failed: less than max
        "#,
    );
}
