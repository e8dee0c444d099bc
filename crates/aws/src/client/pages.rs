//! Follows a paginated operation's tokens and merges its pages.

use std::collections::HashSet;

use serde_json::{Map, Value};

use crate::error::UnknownOutcome;
use crate::model::format::Paginator;

const MAX_PAGES: usize = 10_000;

/// A place among an operation's pages.
pub(super) struct Cursor {
    paginator: Option<&'static Paginator>,
    input: Value,
    position: Position,
    seen: HashSet<Vec<Value>>,
}

enum Position {
    First,
    /// Holds one token for each input token.
    At(Vec<Value>),
    End,
}

impl Cursor {
    pub fn new(paginator: Option<&'static Paginator>, input: &Value) -> Self {
        let input = if input.is_null() { Map::new().into() } else { input.clone() };
        Self { paginator, input, position: Position::First, seen: HashSet::new() }
    }

    pub fn has_more(&self) -> bool {
        !matches!(self.position, Position::End)
    }

    /// The request for the next page, if there is one.
    pub fn next_input(&mut self) -> Result<Option<&Value>, UnknownOutcome> {
        let tokens = match &self.position {
            Position::First => return Ok(Some(&self.input)),
            Position::At(tokens) => tokens,
            Position::End => return Ok(None),
        };
        // An error, because a partial list would pass for proof that something is absent.
        if !self.seen.insert(tokens.clone()) || self.seen.len() >= MAX_PAGES {
            return Err(UnknownOutcome::EndlessPages);
        }
        for (member, token) in self.paginator.iter().flat_map(|paginator| &paginator.input_tokens).zip(tokens) {
            self.input[&**member] = token.clone();
        }
        Ok(Some(&self.input))
    }

    pub fn pass(&mut self, page: &Value) {
        let next = self.paginator.and_then(|paginator| tokens(paginator, page));
        self.position = next.map_or(Position::End, Position::At);
    }

    /// Adds a later page's results to the first.
    pub fn merge(&self, merged: &mut Value, mut page: Value) {
        for path in self.paginator.iter().flat_map(|paginator| &paginator.results) {
            let Some(addition) = take(&mut page, path) else { continue };
            match (slot(merged, path), addition) {
                (Some(Value::Array(items)), Value::Array(more)) => items.extend(more),
                (Some(Value::Number(count)), Value::Number(more)) => {
                    *count = count.as_i64().unwrap_or(0).saturating_add(more.as_i64().unwrap_or(0)).into();
                }
                (Some(absent @ Value::Null), addition) => *absent = addition,
                _ => {}
            }
        }
    }

    /// Removes whatever suggests that there are more pages.
    pub fn finish(&self, mut merged: Value) -> Value {
        let Some(paginator) = self.paginator else { return merged };
        for path in paginator.output_tokens.iter().flat_map(|expression| expression.split(" || ")) {
            take(&mut merged, path);
        }
        if let Some(path) = &paginator.more_results
            && select(&merged, path).is_some()
            && let Some(flag) = slot(&mut merged, path)
        {
            *flag = false.into();
        }
        merged
    }
}

fn tokens(paginator: &Paginator, page: &Value) -> Option<Vec<Value>> {
    if paginator.more_results.as_ref().is_some_and(|path| select(page, path) != Some(&Value::Bool(true))) {
        return None;
    }
    let token = |expression: &str| expression.split(" || ").find_map(|path| select(page, path).filter(|v| *v != ""));
    let tokens: Vec<_> = paginator.output_tokens.iter().map(|path| token(path).cloned().unwrap_or_default()).collect();
    tokens.iter().any(|token| !token.is_null()).then_some(tokens)
}

/// Follows the part of JMESPath that paginators use, as in `Description.Shards[-1].Id`.
fn select<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    path.split('.').try_fold(value, |value, step| match step.strip_suffix("[-1]") {
        Some(list) => value.get(list)?.as_array()?.last(),
        None => value.get(step),
    })
}

/// Removes the member at a path of plain names.
fn take(value: &mut Value, path: &str) -> Option<Value> {
    match path.split_once('.') {
        Some((step, rest)) => take(value.get_mut(step)?, rest),
        None => value.as_object_mut()?.shift_remove(path),
    }
}

/// The member at a path of plain names, added as null if it is absent.
fn slot<'a>(value: &'a mut Value, path: &str) -> Option<&'a mut Value> {
    path.split('.').try_fold(value, |value, step| (value.is_object() || value.is_null()).then(|| &mut value[step]))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn follows_nested_paths_and_tokens_taken_from_the_last_item() {
        let paginator = json!({
            "inputTokens": ["After"],
            "outputTokens": ["Stream.Next || Stream.Shards[-1].Id"],
            "results": ["Stream.Shards"],
            "moreResults": "Stream.More",
        });
        let paginator = Box::leak(Box::new(serde_json::from_value(paginator).unwrap()));
        let mut merged = json!({"Stream": {"More": true, "Shards": [{"Id": "a"}, {"Id": "b"}]}});
        let mut pages = Cursor::new(Some(paginator), &json!({"Name": "s"}));
        pages.pass(&merged);
        assert_eq!(pages.next_input(), Ok(Some(&json!({"Name": "s", "After": "b"}))));
        let last = json!({"Stream": {"More": false, "Shards": [{"Id": "c"}]}});
        pages.pass(&last);
        pages.merge(&mut merged, last);
        assert_eq!(pages.next_input(), Ok(None));
        assert_eq!(
            pages.finish(merged),
            json!({"Stream": {"More": false, "Shards": [{"Id": "a"}, {"Id": "b"}, {"Id": "c"}]}})
        );
    }
}
