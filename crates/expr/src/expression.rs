//! One string of a definition, compiled.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde_json::Value as Json;

use crate::error::{CheckError, EvalError, Fault, Outcome, SyntaxError, excerpt};
use crate::eval::{Bindings, evaluate};
use crate::limits::{Budget, MAX_EXPRESSION_BYTES, MAX_SOURCE_BYTES, MAX_TOKENS, Meter, check_text_length};
use crate::syntax::{self, Mentions, Node, Piece};
use crate::value::{Value, to_json};
use crate::{Type, check, library, near_miss};

const NAMES_REPORTED: usize = 10;

/// Either exactly one `${…}`, which keeps the type of its result, or a template that joins strings.
pub struct Expression {
    source: String,
    parts: Vec<Part>,
    mentions: Mentions,
}

enum Part {
    Text(String),
    Code { source: String, tree: Node },
}

impl Expression {
    /// `None` when the string holds no expression.
    pub fn parse(text: &str) -> Result<Option<Self>, SyntaxError> {
        let pieces = syntax::split(text)?;
        if pieces.iter().all(|piece| piece.code().is_none()) {
            return Ok(None);
        }
        if text.len() > MAX_SOURCE_BYTES {
            return Err(SyntaxError::SourceTooLong);
        }
        let total = |measure: fn(&str) -> usize| pieces.iter().filter_map(Piece::code).map(measure).sum::<usize>();
        // `${` and `}` count too, since starting the parser takes time.
        if total(str::len) > MAX_EXPRESSION_BYTES || total(|code| 2 + syntax::count_tokens(code)) > MAX_TOKENS {
            return Err(SyntaxError::TooLong);
        }
        let mut mentions = Mentions::default();
        let parts = pieces.into_iter().map(|piece| match piece {
            Piece::Text(text) => Ok(Part::Text(text.to_owned())),
            Piece::Code(code) => Ok(Part::Code { source: excerpt(code), tree: syntax::parse(code, &mut mentions)? }),
        });
        let parts = parts.collect::<Result<_, _>>()?;
        Ok(Some(Self { source: text.to_owned(), parts, mentions }))
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn is_standalone(&self) -> bool {
        self.parts.len() == 1
    }

    /// The free variables, even those behind `?` or in a branch never taken. `runtime` is not among them.
    pub fn variables(&self) -> &BTreeSet<String> {
        &self.mentions.variables
    }

    pub fn uses_omit(&self) -> bool {
        self.mentions.omit
    }

    pub fn uses_runtime(&self) -> bool {
        self.mentions.runtime
    }

    /// The literal `type` of each `runtime.newCondition` call, without repeats.
    pub fn condition_types(&self) -> &[String] {
        &self.mentions.condition_types
    }

    /// The static type of the result.
    pub fn check(&self, variables: &BTreeMap<String, Type>) -> Result<Type, CheckError> {
        self.check_names(variables)?;
        for part in &self.parts {
            let Part::Code { source, tree } = part else { continue };
            let mistyped = |reason| CheckError::Mistyped { expression: source.clone(), reason };
            match check::infer(tree, variables).map_err(mistyped)? {
                result if self.is_standalone() => return Ok(result),
                Type::String | Type::Dyn => {}
                other => return Err(mistyped(not_a_string(&other.to_string()))),
            }
        }
        Ok(Type::String)
    }

    fn check_names(&self, variables: &BTreeMap<String, Type>) -> Result<(), CheckError> {
        let unknown = self.variables().iter().filter(|name| !variables.contains_key(*name));
        let names: Vec<_> = unknown.take(NAMES_REPORTED).map(|name| excerpt(name)).collect();
        if !names.is_empty() {
            let known = || variables.keys().map(String::as_str);
            let suggestion = names.iter().find_map(|name| near_miss(name, known())).map(str::to_owned);
            return Err(CheckError::UnknownIdentifiers { names, suggestion });
        }
        let names: Vec<_> =
            self.mentions.unknown_functions.iter().take(NAMES_REPORTED).map(|name| excerpt(name)).collect();
        if !names.is_empty() {
            let known = || library::names().chain(syntax::MACROS.iter().copied());
            let suggestion = names.iter().find_map(|name| near_miss(name, known())).map(str::to_owned);
            return Err(CheckError::UnknownFunctions { names, suggestion });
        }
        Ok(())
    }

    /// `None` is `omit()`. An empty optional is null.
    pub fn evaluate(&self, bindings: &Bindings, budget: &mut Budget) -> Result<Option<Json>, EvalError> {
        let mut meter = Meter::new(budget);
        let [Part::Code { tree, .. }] = &self.parts[..] else {
            return Ok(Some(self.join(bindings, &mut meter)?.into()));
        };
        let result = evaluate(tree, bindings, &mut meter)?;
        meter.traverse(&result)?;
        Ok(to_json(&result)?)
    }

    fn join(&self, bindings: &Bindings, meter: &mut Meter) -> Outcome<String> {
        let mut joined = String::new();
        for part in &self.parts {
            match part {
                Part::Text(text) => joined.push_str(text),
                Part::Code { tree, .. } => match evaluate(tree, bindings, meter)? {
                    Value::String(text) => joined.push_str(&text),
                    other => return Err(Fault::Failed(not_a_string(other.type_name()))),
                },
            }
            check_text_length(joined.len())?;
        }
        meter.write(joined.len())?;
        Ok(joined)
    }
}

fn not_a_string(found: &str) -> String {
    let remedy = if found.starts_with("optional") { "unwrap it with orValue()" } else { "convert it with string()" };
    format!("each part of a template must be a string, not {found}; {remedy}")
}

impl fmt::Debug for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Expression").field(&self.source).finish()
    }
}
