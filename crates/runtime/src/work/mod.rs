//! Deciding which object is worked on next, and giving its handler what a pass needs.

mod pass;
mod queue;
mod scope;

use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;

pub use pass::Pass;
pub(crate) use queue::{Queue, Ticket};
pub use scope::ScopeGuard;
pub(crate) use scope::Scopes;

use crate::{Live, Object, ObjectKey, Topic};

/// Reconciles one kind.
pub trait Handler: Send + Sync + 'static {
    fn reconcile<'a>(&'a self, pass: &'a mut Pass) -> BoxFuture<'a, Next>;

    /// What an object states for others to look up, such as whom it refers to.
    fn facts(&self, _object: &Live) -> Vec<Topic> {
        Vec::new()
    }

    /// Whether someone else's change to an object calls for a pass.
    fn is_edit(&self, old: &Object, new: &Object) -> bool {
        (old.generation, old.deleting) != (new.generation, new.deleting) || (old.has_status && !new.has_status)
    }

    /// Where an object queues when it is first seen, and when this process becomes the leader.
    fn admission(&self, _object: &Live) -> (Class, Lane) {
        (Class::Urgent, Lane::default())
    }

    /// Whether a process serves these objects whatever its label selector, because it needs them to serve others.
    fn is_for_every_shard(&self) -> bool {
        false
    }

    /// The object is gone, or is no longer this process's to serve.
    fn forget(&self, _key: &ObjectKey) {}
}

/// In order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Users' edits, and objects whose references changed.
    Urgent,
    /// Changes of configuration, retries, and polls of busy resources.
    Normal,
    Drift,
}

impl Class {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Urgent => "urgent",
            Self::Normal => "normal",
            Self::Drift => "drift",
        }
    }
}

/// Objects that share a budget. Lanes take turns, and none can take every worker.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lane(Arc<str>);

impl Lane {
    pub fn new(name: &str) -> Self {
        Self(name.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The object is new or changed, or its timer ran out.
    Due,
    /// Only something it read has changed, which may turn out not to matter.
    Woken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Nothing until something changes.
    Rest,
    After(Duration, Class),
    /// As `After`, for a pass that failed.
    Retry(Duration),
    /// The pass changed nothing, and the last one's timer stands.
    AsBefore,
}

/// A quarter of a second, doubled `doublings` times, with a little jitter.
pub fn backoff(doublings: u32, longest: Duration) -> Duration {
    let delay = Duration::from_millis(250).saturating_mul(1 << doublings.min(20));
    delay.min(longest).mul_f64(0.9 + fastrand::f64() / 10.0)
}
