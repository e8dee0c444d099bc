//! A definition that is being deleted stays until its instances are gone.

use std::time::Duration;

use jiff::Timestamp;
use runtime::{ApiError, Live, Pass, Resource};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::names;
use crate::registry::instance_of;
use crate::retries::Again;

const INSTANCES_SHOWN: usize = 3;
/// A shard that can list only its own namespaces says with such an annotation that it still has instances.
const SHARD_WAITING: &str = "waiting.moorline.dev/";
/// How long the other shards have to say so. It outlasts a change of leader.
const GRACE: Duration = Duration::from_secs(30);

pub(super) enum Departure {
    /// It is gone, or another shard reports on it.
    Quiet(Again),
    Waiting {
        instances: String,
        again: Again,
    },
}

/// `served` is the kind that the definition owns, if it owns one.
pub(super) async fn advance(pass: &mut Pass, served: Option<&Resource>) -> Result<Departure, ApiError> {
    if let Some(resource) = served {
        pass.reader.subscribe(instance_of(resource));
        let is_narrowed = !pass.runtime.namespaces().is_empty();
        match first_few(pass, resource, "").await {
            Ok(found) if found.is_empty() => {}
            // An instance outside the served namespaces wakes nothing.
            Ok(found) => return Ok(waiting_for(&found, if is_narrowed { Again::Soon } else { Again::Never })),
            Err(ApiError::Refused { code: 403, .. })
                if is_narrowed && pass.object.spec()["schema"]["scope"] != "Cluster" =>
            {
                if let Some(departure) = confer(pass, resource).await? {
                    return Ok(departure);
                }
            }
            Err(error) => return Err(error),
        }
    }
    pass.remove_finalizer(names::FINALIZER).await.map(|()| Departure::Quiet(Again::Never))
}

/// Nothing once no shard has instances.
async fn confer(pass: &mut Pass, resource: &Resource) -> Result<Option<Departure>, ApiError> {
    let (mut found, namespaces) = (Vec::new(), pass.runtime.namespaces().join(","));
    for namespace in pass.runtime.namespaces() {
        found.extend(first_few(pass, resource, namespace).await?);
    }
    let ours = format!("{SHARD_WAITING}{}", hex::encode(&Sha256::digest(&namespaces)[..8]));
    let wanted = (!found.is_empty()).then_some(namespaces.as_str());
    if pass.object.annotation(&ours) != wanted {
        pass.patch(json!({"metadata": {"annotations": {&ours: wanted}}})).await?;
    }
    // One shard writes the status, so that they do not take turns.
    if let Some(first) = pass.object.annotations.keys().find(|key| key.starts_with(SHARD_WAITING)) {
        return Ok(Some(if *first == ours {
            waiting_for(&found, Again::Never)
        } else {
            Departure::Quiet(Again::Never)
        }));
    }
    let deleted =
        pass.object.rare_metadata()["deletionTimestamp"].as_str().and_then(|time| time.parse::<Timestamp>().ok());
    let waited = pass.runtime.clock().now().duration_since(deleted.unwrap_or_default()).try_into().unwrap_or_default();
    Ok(GRACE.checked_sub(waited).map(|left| Departure::Quiet(Again::After(left))))
}

/// From the API server: a cache could miss a new one.
async fn first_few(pass: &Pass, resource: &Resource, namespace: &str) -> Result<Vec<Live>, ApiError> {
    pass.runtime.cluster().select(resource, namespace, "", INSTANCES_SHOWN as u32 + 1).await
}

fn waiting_for(found: &[Live], again: Again) -> Departure {
    let mut names: Vec<_> = found.iter().take(INSTANCES_SHOWN).map(|instance| instance.key.to_string()).collect();
    names.extend((found.len() > INSTANCES_SHOWN).then(|| "and more".to_owned()));
    Departure::Waiting { instances: names.join(", "), again }
}
