//! Status conditions that hold still at rest.

use jiff::Timestamp;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    True,
    False,
    Unknown,
}

impl Truth {
    fn as_str(self) -> &'static str {
        match self {
            Self::True => "True",
            Self::False => "False",
            Self::Unknown => "Unknown",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub kind: String,
    pub status: Truth,
    pub reason: String,
    pub message: String,
}

impl Condition {
    pub fn new(kind: &str, status: Truth, reason: impl ToString, message: impl Into<String>) -> Self {
        Self { kind: kind.to_owned(), status, reason: reason.to_string(), message: message.into() }
    }

    /// The first condition of a type in a status.
    pub fn find(status: &Value, kind: &str) -> Option<Self> {
        let found = listed(status).find(|condition| condition["type"] == kind)?;
        let truth = [Truth::True, Truth::False].into_iter().find(|truth| found["status"] == truth.as_str());
        let text = |member: &str| found[member].as_str().unwrap_or_default().to_owned();
        Some(Self::new(kind, truth.unwrap_or(Truth::Unknown), text("reason"), text("message")))
    }

    /// The generation that a condition speaks of. Unlike the one at the top of status, it cannot outlive a controller
    /// that sets none.
    pub fn generation(status: &Value, kind: &str) -> Option<i64> {
        listed(status).find(|condition| condition["type"] == kind)?["observedGeneration"].as_i64()
    }

    /// When a condition last changed its truth.
    pub fn since(status: &Value, kind: &str) -> Option<Timestamp> {
        listed(status).find(|condition| condition["type"] == kind)?["lastTransitionTime"].as_str()?.parse().ok()
    }

    pub fn holds(status: &Value, kind: &str) -> bool {
        Self::find(status, kind).is_some_and(|condition| condition.status == Truth::True)
    }
}

fn listed(status: &Value) -> impl Iterator<Item = &Value> {
    status["conditions"].as_array().into_iter().flatten()
}

/// The list for a new status. A condition keeps its time unless its truth changed, or its type is in `renewed`.
pub fn conditions(new: &[Condition], old_status: &Value, generation: i64, now: Timestamp, renewed: &[&str]) -> Value {
    let render = |condition: &Condition| {
        let old = listed(old_status).find(|old| old["type"] == *condition.kind);
        let second = match Condition::since(old_status, &condition.kind) {
            // Times have whole seconds, and clients wait for this one to be later than it was.
            Some(since) if renewed.contains(&condition.kind.as_str()) => now.as_second().max(since.as_second() + 1),
            Some(since) if old.is_some_and(|old| old["status"] == condition.status.as_str()) => since.as_second(),
            _ => now.as_second(),
        };
        json!({
            "type": condition.kind,
            "status": condition.status.as_str(),
            "reason": condition.reason,
            "message": condition.message,
            "lastTransitionTime": Timestamp::from_second(second).unwrap_or(now),
            "observedGeneration": generation,
        })
    };
    new.iter().map(render).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_moves_only_on_a_transition_or_a_renewal() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let ready = |status| [Condition::new("Ready", status, "Why", "because")];
        let first = json!({"conditions": conditions(&ready(Truth::True), &Value::Null, 1, at(100), &[])});
        let time = |list: Value| list[0]["lastTransitionTime"].clone();

        assert_eq!(conditions(&ready(Truth::True), &first, 1, at(200), &[]), first["conditions"]);
        assert_eq!(time(conditions(&ready(Truth::False), &first, 1, at(200), &[])), json!(at(200)));
        assert_eq!(time(conditions(&ready(Truth::True), &first, 2, at(100), &["Ready"])), json!(at(101)));
    }
}
