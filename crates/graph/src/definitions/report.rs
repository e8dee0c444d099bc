//! A definition's state and conditions.

use runtime::{ApiError, Condition, EventKind, Pass, Truth, conditions};
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Graph,
    Revisions,
    Kind,
    Controller,
}

/// The type of each stage's condition, and its reasons when true and when false.
const STAGES: [[&str; 3]; 4] = [
    ["GraphAccepted", "Valid", "InvalidResourceGraph"],
    ["GraphRevisionsResolved", "Resolved", "Failed"],
    ["KindReady", "Ready", "Failed"],
    ["ControllerReady", "Running", "FailedToStart"],
];

#[derive(Default)]
pub(super) struct Report {
    /// Nothing for a stage that was not reached.
    stages: [Option<Result<(), String>>; 4],
    /// The reason and message of what keeps it from being ready, beside its stages.
    pub hold: Option<(String, String)>,
    /// Of the graph that is served.
    pub outline: Option<Value>,
    pub last_issued: i64,
}

impl Report {
    pub fn set(&mut self, stage: Stage, outcome: Result<(), String>) {
        self.stages[stage as usize] = Some(outcome);
    }

    fn holds(&self, stage: Stage) -> bool {
        matches!(self.stages[stage as usize], Some(Ok(())))
    }

    /// Why the newest spec is not the one that is served.
    pub fn obstacle(&self) -> &str {
        let failures = self.stages.iter().flatten().filter_map(|outcome| outcome.as_ref().err());
        failures.chain(self.hold.iter().map(|(_, message)| message)).next().map_or("", String::as_str)
    }

    pub async fn write(self, pass: &mut Pass) -> Result<(), ApiError> {
        let condition = |(outcome, [kind, good, bad]): (&Option<Result<(), String>>, [&str; 3])| match outcome {
            Some(Ok(())) => Condition::new(kind, Truth::True, good, ""),
            Some(Err(why)) => Condition::new(kind, Truth::False, bad, why),
            None => Condition::new(kind, Truth::Unknown, "AwaitingReconciliation", ""),
        };
        let mut list: Vec<_> = self.stages.iter().zip(STAGES).map(condition).collect();
        let worst =
            [Truth::False, Truth::Unknown].into_iter().find_map(|truth| list.iter().find(|one| one.status == truth));
        let ready = match (&self.hold, worst) {
            (Some((reason, message)), _) => Condition::new("Ready", Truth::False, reason, message),
            (None, Some(worst)) => Condition { kind: "Ready".into(), ..worst.clone() },
            (None, None) => Condition::new("Ready", Truth::True, "Ready", "Its instances are served."),
        };
        list.push(ready.clone());

        let definition = &pass.object;
        let is_news = Condition::find(definition.status(), "Ready").as_ref() != Some(&ready);
        let is_active = [Stage::Graph, Stage::Kind, Stage::Controller].into_iter().all(|stage| self.holds(stage));
        let mut status = self.outline.unwrap_or_else(|| json!({}));
        status["state"] = json!(if is_active { "Active" } else { "Inactive" });
        status["conditions"] =
            conditions(&list, definition.status(), definition.generation, pass.runtime.clock().now(), &[]);
        status["observedGeneration"] = json!(definition.generation);
        if self.last_issued > 0 {
            status["lastIssuedRevision"] = json!(self.last_issued);
        }
        if pass.write_status(status).await? && is_news {
            let kind = if ready.status == Truth::False && self.hold.is_none() {
                EventKind::Warning
            } else {
                EventKind::Normal
            };
            pass.event(kind, &ready.reason, &ready.message).await;
        }
        Ok(())
    }
}
