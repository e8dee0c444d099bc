//! Instances of one ResourceGraphDefinition whose children are ConfigMaps, so that only the graph's own work counts.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::bench::Bench;
use crate::bench::arrivals::Arrivals;
use crate::bench::report::{Row, Unit, milliseconds};
use crate::bench::rig::Rig;

const CHILDREN: usize = 5;
const REST: Duration = Duration::from_secs(20);

/// Three levels, so that children wait for each other and read each other's values.
const DEFINITION: &str = r#"
apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata: {name: shop}
spec:
  schema:
    apiVersion: v1alpha1
    kind: Shop
    spec:
      owner: string
      replicas: integer | default=2
    status:
      address: ${front.data.address}
  resources:
    - id: settings
      template:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: "${schema.metadata.name}-settings"}
        data: {owner: "${schema.spec.owner}", replicas: "${string(schema.spec.replicas)}"}
    - id: database
      template:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: "${schema.metadata.name}-database"}
        data: {address: "db.${settings.data.owner}.example"}
    - id: cache
      template:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: "${schema.metadata.name}-cache"}
        data: {address: "cache.${settings.data.owner}.example"}
    - id: worker
      template:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: "${schema.metadata.name}-worker"}
        data: {database: "${database.data.address}", replicas: "${settings.data.replicas}"}
    - id: front
      template:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: "${schema.metadata.name}-front"}
        data: {address: "${schema.metadata.name}.example", uses: "${database.data.address},${cache.data.address}"}
"#;

pub async fn run(bench: &Bench, rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let controller = rig.controller(&[]).await?;
    rig.kubernetes.create_all(&harness::documents(DEFINITION)).await?;
    rig.kubernetes.await_definition("shops.kro.run").await?;
    let instance = |number| {
        let metadata = json!({"name": format!("shop-{number}"), "namespace": "default"});
        json!({"apiVersion": "kro.run/v1alpha1", "kind": "Shop", "metadata": metadata, "spec": {"owner": "web"}})
    };
    let instances: Vec<Value> = (0..bench.sized(1000)).map(instance).collect();
    let count = instances.len();

    let (before, writes_before) = (controller.usage()?, rig.kubernetes.writes().await?);
    let took = Arrivals::of(&rig.kubernetes, &instances).converge(&instances).await?;
    controller.settle().await?;
    let (after, writes) = (controller.usage()?, rig.kubernetes.writes().await?);
    eprintln!("    active after {took:.1?}, with {} writes", writes - writes_before - count as f64);
    let listed: Value = serde_json::from_str(&rig.kubernetes.get("/api/v1/namespaces/default/configmaps").await?)?;
    let children = engine::document::items(&listed, "items").len();
    ensure!(children == count * CHILDREN, "{count} instances made {children} children");
    let what = format!("{count} graph instances of five children: CPU an instance");
    rows.extend([
        Row::new(what, milliseconds(after.cpu - before.cpu) / count as f64, Unit::Milliseconds).at_most(5.0),
        Row::new("Those instances: peak memory", after.peak_mib, Unit::Mebibytes),
    ]);

    // A restart gives every instance a pass, which a short rest alone would not.
    tokio::time::sleep(bench.shortened(REST)).await;
    controller.stop().await?;
    let controller = rig.controller(&[]).await?;
    tokio::time::sleep(bench.shortened(REST)).await;
    controller.settle().await?;
    let at_rest = rig.kubernetes.writes().await? - writes;
    rows.push(Row::new("Those instances at rest and through a restart: writes", at_rest, Unit::Count).at_most(0.0));
    Ok(())
}
