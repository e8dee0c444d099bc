use std::collections::BTreeMap;
use std::sync::Arc;

use moorline_expr::{Bindings, Budget, EvalError, Expression, Type};
use serde_json::Value;

pub type Evaluated = Result<Option<Value>, EvalError>;

pub fn template(text: &str) -> Expression {
    Expression::parse(text).unwrap_or_else(|error| panic!("{error}")).expect("an expression")
}

pub fn standalone(code: &str) -> Expression {
    let expression = template(&format!("${{{code}}}"));
    assert!(expression.is_standalone(), "{code}");
    expression
}

/// Binds `x`.
pub fn bound(value: Value, ty: &Type) -> Bindings {
    let mut bindings = Bindings::default();
    bindings.bind("x", Arc::new(value), ty);
    bindings
}

pub fn evaluate(code: &str, bindings: &Bindings) -> Evaluated {
    standalone(code).evaluate(bindings, &mut Budget::default())
}

/// The lines of a table, each cut at ` => `.
pub fn rows(table: &str) -> Vec<(&str, &str)> {
    let lines = table.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| line.rsplit_once(" => ").unwrap_or_else(|| panic!("no => in {line}"))).collect()
}

/// Each row is `code => JSON`, `code => omitted`, `code => pending: message` or `code => failed: fragment`.
#[track_caller]
pub fn assert_results(bindings: &Bindings, table: &str) {
    let wrong = rows(table).into_iter().filter_map(|(code, expected)| {
        let result = evaluate(code, bindings);
        let right = match &result {
            Ok(None) => expected == "omitted",
            Ok(Some(value)) => serde_json::from_str::<Value>(expected).is_ok_and(|expected| expected == *value),
            Err(EvalError::Pending(what)) => expected.strip_prefix("pending: ") == Some(what),
            Err(EvalError::Failed(why)) => expected.strip_prefix("failed: ").is_some_and(|part| why.contains(part)),
        };
        (!right).then(|| format!("{code} gave {result:?}, not {expected}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

/// Like [`assert_results`] for code without variables, which must also pass the checker.
#[track_caller]
pub fn assert_constants(table: &str) {
    for (code, _) in rows(table) {
        standalone(code).check(&BTreeMap::new()).unwrap_or_else(|error| panic!("{error}"));
    }
    assert_results(&Bindings::default(), table);
}
