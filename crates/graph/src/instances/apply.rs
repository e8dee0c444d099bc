//! Bringing one child in line with what is wanted.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use runtime::{ApiError, Labelled, Live, ObjectKey, Pass, Topic};

use super::hitch::{Cause, Hitch};
use crate::children::{ApplySet, Wanted, own_reason, refusal};
use crate::names::{CHILD_MANAGER, PART_OF};

/// Each conflict means that the child changed in the time of one request.
const MOST_TRIES: usize = 4;
const MOST_REPAIRS: usize = 10;
const REPAIR_WINDOW: Duration = Duration::from_secs(60);

/// How often each child's fields were put back lately, so that a rival writer cannot start a write loop.
#[derive(Default)]
pub(super) struct Repairs(Mutex<HashMap<ObjectKey, (Instant, usize)>>);

impl Repairs {
    fn wait(&self, child: &ObjectKey, now: Instant) -> Option<Duration> {
        let (since, count) = self.0.lock().get(child).copied()?;
        (since + REPAIR_WINDOW).checked_duration_since(now).filter(|left| count >= MOST_REPAIRS && !left.is_zero())
    }

    fn note(&self, child: &ObjectKey, now: Instant) {
        let mut repairs = self.0.lock();
        repairs.retain(|_, (since, _)| now < *since + REPAIR_WINDOW);
        repairs.entry(child.clone()).or_insert((now, 0)).1 += 1;
    }
}

pub(super) struct Applier<'a> {
    pub pass: &'a Pass,
    pub set: &'a ApplySet,
    pub repairs: &'a Repairs,
    /// The id of the child's resource.
    pub id: &'a str,
    pub sensitive: bool,
}

impl Applier<'_> {
    /// `seen` is the child as its watch shows it.
    pub async fn apply(&self, wanted: &Wanted, mut seen: Option<Live>, watch: &Labelled) -> Result<Live, Hitch> {
        let (Self { id, pass, .. }, key) = (self, &wanted.key);
        let refused = |error| {
            Cause::Refusal.saying(format!("{id} ({key}) cannot be applied: {}", refusal(&error, self.sensitive)))
        };
        for _ in 0..MOST_TRIES {
            let now = pass.runtime.clock().instant();
            let is_repair = seen.as_ref().is_some_and(|live| wanted.was_applied(live));
            if let Some(live) = &seen {
                self.refuse_if_unavailable(live)?;
                if wanted.is_in_place(live, CHILD_MANAGER) {
                    return Ok(live.clone());
                }
            }
            if let Some(wait) = self.repairs.wait(key, now).filter(|_| is_repair) {
                return Err(Cause::Rival(wait).saying(format!(
                    "Something else keeps changing the fields of {id} ({key}), so they are put back only {MOST_REPAIRS} \
                     times a minute. Stop the other writer, or take those fields out of the template."
                )));
            }
            match watch.apply(key, CHILD_MANAGER, &wanted.replacing(seen.as_ref())).await {
                Ok(live) => {
                    if is_repair && seen.is_some_and(|seen| seen.version != live.version) {
                        self.repairs.note(key, now);
                    }
                    tracing::debug!(object = %pass.object.key, child = %key, "applied a child");
                    return Ok(live);
                }
                Err(ApiError::Conflict) => seen = pass.runtime.cluster().get(key).await.map_err(refused)?,
                Err(error) => return Err(refused(error)),
            }
        }
        Err(refused(ApiError::Conflict))
    }

    fn refuse_if_unavailable(&self, live: &Live) -> Result<(), Hitch> {
        let (id, key) = (self.id, &live.key);
        match live.labels.get(PART_OF) {
            Some(other) if *other != self.set.id => {
                self.pass.reader.subscribe(Topic::labelled(PART_OF, other));
                let label = |name: &str| live.labels.get(&format!("kro.run/instance-{name}"));
                let owner =
                    label("kind").zip(label("name")).map_or(other.clone(), |(kind, name)| format!("{kind} {name}"));
                Err(Cause::Refusal.saying(format!(
                    "{id} ({key}) belongs to another ApplySet, that of {owner}. Give it another name, or remove its \
                     label {PART_OF} if that owner is gone."
                )))
            }
            // Only an object with the label is watched.
            label if live.deleting => {
                let cause = if label.is_some() { Cause::Deletion } else { Cause::Refusal };
                Err(cause.saying(format!(
                    "{id} ({key}) is being deleted, and is made again once it has gone.{}",
                    own_reason(live)
                )))
            }
            _ => Ok(()),
        }
    }
}
