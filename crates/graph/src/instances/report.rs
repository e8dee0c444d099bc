//! An instance's state and conditions.

use expr::Budget;
use runtime::{ApiError, Condition, Pass, Truth, conditions};
use serde_json::{Value, json};

use super::hitch::{Cause, Hitch};
use super::values;
use crate::children::refusal;
use crate::definition::{Graph, Known};

const MANAGED: &str = "InstanceManaged";
const RESOLVED: &str = "GraphResolved";
const RESOURCES: &str = "ResourcesReady";
pub(super) const READY: &str = "Ready";
const HITCHES_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    InProgress,
    Active,
    Error,
    Deleting,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::InProgress => "IN_PROGRESS",
            Self::Active => "ACTIVE",
            Self::Error => "ERROR",
            Self::Deleting => "DELETING",
        }
    }
}

pub(super) struct Report {
    pub state: State,
    /// The built-in condition that decides `Ready`. Those before it hold, and those after it are not known.
    verdict: Condition,
    /// The definition's own status fields. Nothing leaves them as they are.
    fields: Option<Value>,
    /// The definition's own conditions, which stand in place of the built-in ones.
    custom: Option<Vec<Condition>>,
}

impl Report {
    fn new(state: State, kind: &str, truth: Truth, reason: &str, message: impl Into<String>) -> Self {
        Self { state, verdict: Condition::new(kind, truth, reason, message), fields: None, custom: None }
    }

    pub fn unmanaged(message: String) -> Self {
        Self::new(State::Error, MANAGED, Truth::False, "ManagementFailed", message)
    }

    pub fn unresolved(message: impl Into<String>) -> Self {
        Self::new(State::Error, RESOLVED, Truth::False, "ResolutionFailed", message)
    }

    pub fn held(reason: &str, message: impl Into<String>) -> Self {
        Self::new(State::InProgress, RESOURCES, Truth::False, reason, message)
    }

    pub fn deleting(message: String) -> Self {
        Self::new(State::Deleting, RESOURCES, Truth::Unknown, "UnderDeletion", message)
    }

    fn of_hitches(hitches: &mut [Hitch]) -> Self {
        hitches.sort_by_key(|hitch| hitch.cause);
        let (state, reason) = match hitches.first().map(|hitch| hitch.cause) {
            None => {
                return Self::new(
                    State::Active,
                    RESOURCES,
                    Truth::True,
                    "AllResourcesReady",
                    "All resources are ready.",
                );
            }
            Some(Cause::Mistake | Cause::Refusal | Cause::Rival(_)) => (State::Error, "NotReady"),
            Some(Cause::Deletion) => (State::InProgress, "ResourceDeleting"),
            Some(Cause::Wait) => (State::InProgress, "NotReady"),
        };
        let mut sentences: Vec<_> = hitches.iter().take(HITCHES_SHOWN).map(|hitch| hitch.message.clone()).collect();
        sentences
            .extend((hitches.len() > HITCHES_SHOWN).then(|| format!("And {} more.", hitches.len() - HITCHES_SHOWN)));
        Self::new(state, RESOURCES, Truth::False, reason, sentences.join(" "))
    }

    /// After a walk through the graph.
    pub fn of_walk(graph: &Graph, pass: &Pass, mut known: Known, mut budget: Budget, mut hitches: Vec<Hitch>) -> Self {
        let (fields, failure) = graph.status.render(&known, &mut budget);
        hitches.extend(failure.map(|stumble| Cause::Mistake.saying(stumble.to_string())));
        let mut report = Self::of_hitches(&mut hitches);
        if !graph.status.conditions.is_empty() {
            let mut instance = values::instance(&pass.object, &graph.spec_schema);
            instance["status"] = json!({"conditions": listed(&report.built_in(), pass)});
            known.bind("schema", instance, &graph.instance_type);
            let (mut custom, failure) = graph.status.custom_conditions(&known, &mut budget, pass.object.status());
            if let Some(stumble) = failure {
                hitches.push(Cause::Mistake.saying(stumble.to_string()));
                report = Self::of_hitches(&mut hitches);
                // Or else nothing would say why the state is ERROR.
                custom.retain(|condition| condition.kind != READY);
                custom.push(report.ready());
            }
            report.custom = Some(custom);
        }
        Self { fields: Some(fields), ..report }
    }

    /// The built-in one, whatever the definition's own conditions say.
    pub fn ready(&self) -> Condition {
        let reason = if self.verdict.status == Truth::True { READY } else { &self.verdict.reason };
        Condition::new(READY, self.verdict.status, reason, &*self.verdict.message)
    }

    fn built_in(&self) -> Vec<Condition> {
        let stages = [(MANAGED, "Managed"), (RESOLVED, "Resolved"), (RESOURCES, "AllResourcesReady")];
        let decisive = stages.iter().position(|(kind, _)| *kind == self.verdict.kind).unwrap_or(0);
        let stage = |(index, (kind, reason)): (usize, (&str, &str))| match index.cmp(&decisive) {
            std::cmp::Ordering::Less => Condition::new(kind, Truth::True, reason, ""),
            std::cmp::Ordering::Equal => self.verdict.clone(),
            std::cmp::Ordering::Greater => Condition::new(kind, Truth::Unknown, "AwaitingReconciliation", ""),
        };
        stages.into_iter().enumerate().map(stage).chain([self.ready()]).collect()
    }

    /// Returns the report that was written, which differs if the API server would not take this one.
    pub async fn write(self, pass: &mut Pass) -> Result<Self, ApiError> {
        match pass.write_status(self.status(pass)).await {
            Err(error) if is_about_content(&error) && self.has_own_fields() => {
                let message = format!("The status fields do not fit the CRD: {}", refusal(&error, true));
                let plain = Self { fields: Some(json!({})), ..Self::of_hitches(&mut [Cause::Mistake.saying(message)]) };
                pass.write_status(plain.status(pass)).await.map(|_| plain)
            }
            written => written.map(|_| self),
        }
    }

    fn has_own_fields(&self) -> bool {
        self.fields.as_ref().is_some_and(|fields| *fields != json!({}))
    }

    fn status(&self, pass: &Pass) -> Value {
        let kept = || Some(pass.object.status()).filter(|status| status.is_object()).cloned();
        let mut status = self.fields.clone().or_else(kept).unwrap_or_else(|| json!({}));
        status["state"] = json!(self.state.name());
        status["conditions"] = match &self.custom {
            Some(custom) => listed(custom, pass),
            None => {
                let mut list = listed(&self.built_in(), pass);
                if let Some((_ready, others)) = list.as_array_mut().and_then(|list| list.split_last_mut()) {
                    others.sort_by_key(|condition| condition["lastTransitionTime"].to_string());
                }
                list
            }
        };
        status
    }
}

fn is_about_content(error: &ApiError) -> bool {
    match error {
        ApiError::Refused { code: 500, message } => message.contains("too large"),
        ApiError::Refused { code, .. } => matches!(code, 400 | 413 | 422),
        _ => false,
    }
}

fn listed(list: &[Condition], pass: &Pass) -> Value {
    conditions(list, pass.object.status(), pass.object.generation, pass.runtime.clock().now(), &[])
}
