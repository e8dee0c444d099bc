//! When objects turn ready, as a watch on the API server sees it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use engine::document::{items, text};
use futures::{AsyncBufReadExt, TryStreamExt};
use harness::{condition, message, reason};
use http::Request;
use serde_json::Value;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::kubernetes::{Kubernetes, collection};

/// How long to wait when no object turns ready.
const PATIENCE: Duration = Duration::from_secs(120);

type Times = watch::Sender<HashMap<String, Instant>>;

/// Watches until dropped.
pub struct Arrivals {
    kubernetes: Kubernetes,
    times: Arc<Times>,
    _watches: JoinSet<()>,
}

impl Arrivals {
    /// Watches the kinds of these manifests, in every namespace.
    pub fn of(kubernetes: &Kubernetes, manifests: &[Value]) -> Self {
        let (times, mut watches) = (Arc::new(Times::default()), JoinSet::new());
        for path in manifests.iter().map(|manifest| collection(manifest, None)).collect::<BTreeSet<_>>() {
            let (client, times) = (kubernetes.client.clone(), times.clone());
            watches.spawn(async move {
                loop {
                    // A new watch starts with every object as it is, so none is missed.
                    if let Err(error) = follow(&client, &path, &times).await {
                        eprintln!("    watching {path} again: {error:#}");
                        tokio::time::sleep(Duration::from_secs(1)).await;
                    }
                }
            });
        }
        Self { kubernetes: kubernetes.clone(), times, _watches: watches }
    }

    /// Waits until each of these has been ready, and returns when the last first was.
    pub async fn last_of(&self, manifests: &[Value]) -> Result<Instant> {
        let (mut times, mut last) = (self.times.subscribe(), None);
        for manifest in manifests {
            let key = key(manifest);
            while !times.borrow_and_update().contains_key(&key) {
                if timeout(PATIENCE, times.changed()).await.is_err() {
                    bail!("{key} did not turn ready: {}", self.trouble(manifest).await?);
                }
            }
            last = last.max(Some(times.borrow()[&key]));
        }
        Ok(last.unwrap_or_else(Instant::now))
    }

    /// Creates the objects, and returns how long it took until all were ready.
    pub async fn converge(&self, manifests: &[Value]) -> Result<Duration> {
        let started = Instant::now();
        self.kubernetes.create_all(manifests).await?;
        Ok(self.last_of(manifests).await? - started)
    }

    async fn trouble(&self, manifest: &Value) -> Result<String> {
        let listed = self.kubernetes.get(&collection(manifest, text(manifest, "metadata.namespace"))).await?;
        let listed = serde_json::from_str(&listed)?;
        let found = items(&listed, "items").into_iter().find(|object| key(object) == key(manifest));
        Ok(found.map_or("it does not exist".into(), |object| format!("{} {}", reason(object), message(object))))
    }
}

async fn follow(client: &kube::Client, path: &str, times: &Times) -> Result<()> {
    let events = client.request_stream(Request::get(format!("{path}?watch=true")).body(Vec::new())?).await?;
    let mut lines = std::pin::pin!(events.lines());
    while let Some(line) = lines.try_next().await? {
        let seen = Instant::now();
        // Most events are of objects with no status yet, and parsing them would take CPU from the controller.
        if !line.contains(r#""status":"True""#) {
            continue;
        }
        let object = &serde_json::from_str::<Value>(&line)?["object"];
        if condition(object, "Ready")["status"] == "True" && is_active(object) {
            times.send_modify(|times| _ = times.entry(key(object)).or_insert(seen));
        }
    }
    Ok(())
}

/// Only a graph's instance has to say so.
fn is_active(object: &Value) -> bool {
    object["apiVersion"] != "kro.run/v1alpha1" || object["status"]["state"] == "ACTIVE"
}

fn key(object: &Value) -> String {
    ["kind", "metadata.namespace", "metadata.name"].map(|path| text(object, path).unwrap_or_default()).join("/")
}
