//! Memory with and without many large Secrets that nothing uses.

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, stream};
use serde_json::json;

use crate::bench::Bench;
use crate::bench::arrivals::Arrivals;
use crate::bench::controller::Controller;
use crate::bench::report::{Row, Unit};
use crate::bench::rig::Rig;
use crate::bench::usage::Usage;
use crate::bench::workload::object;

const SECRET_BYTES: usize = 32 * 1024;
/// What the memory of two identical runs can differ by.
const NOISE_MIB: f64 = 2.0;

pub async fn run(bench: &Bench, rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    // Secrets are watched only once an object uses one.
    let metadata = json!({"name": "used", "namespace": "default"});
    let used = json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {"key": "example"}});
    rig.kubernetes.create(&used).await?;
    let user =
        [object("default", "Secret", "user", json!({"name": "user", "secretString": {"name": "used", "key": "key"}}))];
    let controller = rig.controller(&[]).await?;
    Arrivals::of(&rig.kubernetes, &user).converge(&user).await?;
    controller.stop().await?;

    let (controller, without) = restarted(rig, &user[0], "without").await?;
    let count = bench.sized(5000);
    add_secrets(rig, count).await?;
    controller.settle().await?;
    let watching = controller.stop().await?;
    let (_controller, listing) = restarted(rig, &user[0], "with").await?;

    let [watching, listing] = [watching, listing].map(|usage| usage.peak_mib - without.peak_mib);
    let what = format!("{count} unrelated Secrets of 32 KiB: added peak memory as they are made");
    rows.extend([
        Row::new(what, watching, Unit::Mebibytes).at_most(NOISE_MIB),
        Row::new("Those Secrets: added peak memory after a restart", listing, Unit::Mebibytes).at_most(NOISE_MIB),
    ]);
    Ok(())
}

/// A new controller, and its usage once it has sent an edit that needs the Secret, and so has listed all of them.
async fn restarted(rig: &Rig<'_>, user: &serde_json::Value, edit: &str) -> Result<(Controller, Usage)> {
    let description = format!("measured-{edit}-secrets");
    let sent = rig.meter.next_mention(&description);
    rig.kubernetes.patch(user, &json!({"spec": {"description": description}})).await?;
    let controller = rig.controller(&[]).await?;
    tokio::time::timeout(std::time::Duration::from_secs(120), sent).await??;
    controller.settle().await?;
    let usage = controller.usage()?;
    Ok((controller, usage))
}

/// As `kubectl apply` leaves them, with a copy of the data in an annotation, which a watch of metadata still gets.
async fn add_secrets(rig: &Rig<'_>, count: usize) -> Result<()> {
    // Any letters are base64, four for every three bytes.
    let letters = SECRET_BYTES.div_ceil(3) * 4;
    let data = json!({"key": std::iter::repeat_with(fastrand::alphanumeric).take(letters).collect::<String>()});
    let annotations = json!({"kubectl.kubernetes.io/last-applied-configuration": json!({"data": data}).to_string()});
    let metadata = json!({"generateName": "unrelated-", "annotations": annotations});
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data}).to_string();
    let post = |_| rig.kubernetes.post("/api/v1/namespaces/kube-public/secrets", secret.clone());
    stream::iter(0..count).map(post).buffer_unordered(4).try_collect().await
}
