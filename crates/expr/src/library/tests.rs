use std::net::IpAddr;

use super::*;
use crate::limits::Budget;
use crate::types::{Opaque, Type};
use crate::value::{Duration, Key, List, Map, Timestamp, Value};

/// One of these suits each function that parses its argument.
const STRINGS: [&str; 9] = ["1", "UTC", "True", "1s", "1.2.3", "10.0.0.1", "10.0.0.0/8", "/a", "2020-01-01T00:00:00Z"];

fn call(name: &str, text: &str) -> Value {
    (overloads(name)[0].run)(Arguments(&[text.into()]), &mut Meter::new(&mut Budget::default())).unwrap()
}

fn sample(shape: &Shape, text: &str, int: i64) -> Value {
    let inner = |shape| sample(shape, text, int);
    match shape {
        Shape::Parameter(_) | Shape::Exactly(Type::Int) => Value::Int(int),
        Shape::List(element) => List::new(vec![inner(element), inner(element)]).into(),
        Shape::Map(key, value) => Map::new(vec![(Key::of(inner(key)).unwrap(), inner(value))]).unwrap().into(),
        Shape::Optional(value) => Value::optional(Some(inner(value))),
        Shape::Exactly(Type::Dyn) => Map::new(Vec::new()).unwrap().into(),
        Shape::Exactly(Type::Bool) => true.into(),
        Shape::Exactly(Type::Uint) => Value::Uint(int as u64),
        Shape::Exactly(Type::Double) => Value::Double(int as f64),
        Shape::Exactly(Type::String) => text.into(),
        Shape::Exactly(Type::Bytes) => text.as_bytes().to_vec().into(),
        Shape::Exactly(Type::Timestamp) => Timestamp::from_unix(int.clamp(-62135596800, 253402300799)).unwrap().into(),
        Shape::Exactly(Type::Duration) => Duration(int).into(),
        Shape::Exactly(Type::Opaque(Opaque::Url)) => call("url", "https://example.com/a?b=c"),
        Shape::Exactly(Type::Opaque(Opaque::Quantity)) => call("quantity", "1Ki"),
        Shape::Exactly(Type::Opaque(Opaque::Ip)) => IpAddr::from([10, 0, 0, 1]).into(),
        Shape::Exactly(Type::Opaque(Opaque::Cidr)) => call("cidr", "10.0.0.0/8"),
        Shape::Exactly(Type::Opaque(Opaque::Semver)) => call("semver", "1.2.3"),
        Shape::Exactly(other) => panic!("no sample of {other}"),
    }
}

fn run(overload: &Overload, mut argument: impl FnMut(usize, &Shape) -> Value) -> Outcome {
    let signature = &overload.signature;
    let values: Vec<_> = signature.parameters.iter().enumerate().map(|(at, shape)| argument(at, shape)).collect();
    assert!(signature.accepts(signature.method, &values), "{}", signature.name);
    (overload.run)(Arguments(&values), &mut Meter::new(&mut Budget::default()))
}

#[test]
fn every_declared_overload_evaluates_to_its_declared_type() {
    for overload in BY_NAME.values().flatten() {
        let attempts = STRINGS.iter().chain(&["AA=="]).flat_map(|text| [(text, 0), (text, 1)]);
        let mut results = attempts
            .filter_map(|(text, rise)| run(overload, |at, shape| sample(shape, text, 1 + rise * at as i64)).ok());
        let signature = &overload.signature;
        assert!(results.next().is_some_and(|result| signature.result.accepts(&result)), "{}", signature.name);
    }
}

#[test]
fn awkward_arguments_give_the_declared_type_or_an_error() {
    let mut random = fastrand::Rng::with_seed(3);
    let pieces = ["", "é", "%", ".", "\\", "[", "-", ":", "/", "0", "9", "e", "s", "{", "\\Q", "Z", "+", "日本", "#"];
    let ints = [i64::MIN, -1, 0, 1, 2, 3, i64::MAX];
    // A range runs up to the step limit each time, which is slow and tested elsewhere.
    for overload in BY_NAME.values().flatten().filter(|overload| overload.signature.name != "lists.range") {
        for _ in 0..200 {
            let result = run(overload, |_, shape| {
                let text: String = (0..random.usize(..5)).map(|_| pieces[random.usize(..pieces.len())]).collect();
                sample(shape, &text, ints[random.usize(..ints.len())])
            });
            let signature = &overload.signature;
            assert!(result.ok().is_none_or(|value| signature.result.accepts(&value)), "{}", signature.name);
        }
    }
}
