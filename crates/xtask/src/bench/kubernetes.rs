//! The bench's own way into the cluster, as its administrator.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use engine::document::{items, text};
use futures::{StreamExt, TryStreamExt, stream};
use harness::condition;
use http::Request;
use kube::api::{ApiResource, GroupVersionKind};
use lab::Cluster;
use serde_json::Value;
use tokio::time::sleep;

/// Requests in flight while applying. More would only queue in the API server.
const PARALLEL: usize = 8;
/// For this long after a CRD is established, the API server holds each create of its kind for two seconds.
const CRD_PROBATION: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Kubernetes {
    pub client: kube::Client,
}

impl Kubernetes {
    pub async fn of(cluster: &Cluster) -> Result<Self> {
        Ok(Self { client: cluster.config().await.try_into()? })
    }

    pub async fn create(&self, manifest: &Value) -> Result<()> {
        self.post(&collection(manifest, text(manifest, "metadata.namespace")), manifest.to_string()).await
    }

    /// For a body that is too large to build as a value each time.
    pub async fn post(&self, path: &str, body: String) -> Result<()> {
        let request = Request::post(path).header("content-type", "application/json").body(body.into_bytes())?;
        self.client.request_text(request).await.map(drop).with_context(|| format!("cannot post to {path}"))
    }

    /// Starts the creates in order, several at a time.
    pub async fn create_all(&self, manifests: &[Value]) -> Result<()> {
        stream::iter(manifests).map(|manifest| self.create(manifest)).buffer_unordered(PARALLEL).try_collect().await
    }

    pub async fn patch(&self, manifest: &Value, patch: &Value) -> Result<()> {
        let name = text(manifest, "metadata.name").unwrap_or_default();
        let path = format!("{}/{name}", collection(manifest, text(manifest, "metadata.namespace")));
        let request = Request::patch(path).header("content-type", "application/merge-patch+json");
        Ok(self.client.request_text(request.body(patch.to_string().into_bytes())?).await.map(drop)?)
    }

    pub async fn get(&self, path: &str) -> Result<String> {
        Ok(self.client.request_text(Request::get(path).body(Vec::new())?).await?)
    }

    /// Waits until the API server serves the CRD of this name at full speed.
    pub async fn await_definition(&self, name: &str) -> Result<()> {
        let path =
            format!("/apis/apiextensions.k8s.io/v1/customresourcedefinitions?fieldSelector=metadata.name={name}");
        let deadline = Instant::now() + Duration::from_secs(60);
        let is_established = |definition: &&Value| condition(definition, "Established")["status"] == "True";
        while !items(&serde_json::from_str(&self.get(&path).await?)?, "items").iter().any(is_established) {
            ensure!(Instant::now() < deadline, "the CRD {name} was not established");
            sleep(Duration::from_millis(200)).await;
        }
        sleep(CRD_PROBATION).await;
        Ok(())
    }

    /// How many writes the API server has had from anyone, Events included and Leases aside.
    pub async fn writes(&self) -> Result<f64> {
        let is_write = |labels: &str| {
            let verbs = ["POST", "PUT", "PATCH", "APPLY", "DELETE", "DELETECOLLECTION"];
            verbs.iter().any(|verb| labels.contains(&format!("verb=\"{verb}\""))) && !labels.contains("\"leases\"")
        };
        let writes = sum(&self.get("/metrics").await?, "apiserver_request_total", is_write);
        ensure!(writes > 0.0, "the API server's metrics show no write at all, so they are being misread");
        Ok(writes)
    }
}

/// The path of the objects of a manifest's kind, in one namespace or in all.
pub fn collection(manifest: &Value, namespace: Option<&str>) -> String {
    let [api_version, kind] = ["apiVersion", "kind"].map(|member| text(manifest, member).unwrap_or_default());
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    let plural = ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, kind)).plural;
    let within = namespace.map(|namespace| format!("/namespaces/{namespace}")).unwrap_or_default();
    format!("/{}/{api_version}{within}/{plural}", if group.is_empty() { "api" } else { "apis" })
}

/// Adds up the samples of a Prometheus metric whose labels `counts` accepts.
pub fn sum(metrics: &str, name: &str, counts: impl Fn(&str) -> bool) -> f64 {
    let samples = metrics.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix('{')?.rsplit_once("} "));
    samples.filter(|(labels, _)| counts(labels)).filter_map(|(_, value)| value.parse::<f64>().ok()).sum()
}
