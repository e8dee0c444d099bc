//! Kubernetes writes for each kind of create. It runs on moto, since only that can hold a resource in a slow state.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use engine::document::text;
use harness::message;
use lab::{AwsProxy, Effect, Emulator, Fault, KubeCall, KubeProxy};
use serde_json::{Value, json};

use crate::bench::arrivals::Arrivals;
use crate::bench::controller::Controller;
use crate::bench::report::{Row, Unit};
use crate::bench::rig::{NO_DRIFT_CHECKS, Rig};
use crate::bench::{Bench, workload};

const NAMESPACE: &str = "default";
const EACH: usize = 10;
/// Longer than the lag that Moorline leaves unreported.
const SLOW_START: Duration = Duration::from_secs(8);

pub async fn run(bench: &Bench, rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let emulator = Emulator::start(&bench.tools)?;
    let (aws, kube) = (AwsProxy::start(&emulator).await?, KubeProxy::start(&rig.cluster).await?);
    let mut command = Command::new(&bench.binary);
    command.env_clear().envs(aws.env(&rig.account)).env("KUBECONFIG", kube.kubeconfig());
    let controller = Controller::start(command, aws.url(), &[NO_DRIFT_CHECKS]).await?;

    let subnets = |group: usize| (0..EACH).map(move |index| workload::subnet(NAMESPACE, group * EACH + index));
    let [waiting, smooth, mut slow] = [0, 1, 2].map(|group| subnets(group).collect::<Vec<_>>());
    // A write that has to wait for the slow state to end.
    slow.iter_mut().for_each(|subnet| subnet["spec"]["mapPublicIPOnLaunch"] = json!(true));
    let filled: Vec<_> = (0..EACH).map(|index| workload::role(NAMESPACE, index)).collect();
    let arrivals = Arrivals::of(&rig.kubernetes, &[&waiting[..], &filled].concat());

    rig.kubernetes.create_all(&waiting).await?;
    controller.settle().await?;
    rig.kubernetes.create(&workload::vpc(NAMESPACE)).await?;
    arrivals.last_of(&waiting).await?;
    arrivals.converge(&[&smooth[..], &filled].concat()).await?;
    let pending = aws.inject(Fault::new(Effect::SlowStates));
    rig.kubernetes.create_all(&slow).await?;
    tokio::time::sleep(SLOW_START).await;
    pending.remove();
    arrivals.last_of(&slow).await?;
    controller.settle().await?;

    let writes = kube.writes();
    let to_one = |object: &Value| {
        let name = text(object, "metadata.name");
        writes.iter().filter(|call| !call.is_bookkeeping() && Some(&*call.name) == name).collect::<Vec<_>>()
    };
    for (what, objects, target) in [
        ("Kubernetes writes for a smooth create", smooth, 2.0),
        ("The same with an awaited reference", waiting, 3.0),
        ("The same with a slow start", slow, 3.0),
        ("The same with late initialisation", filled, 3.0),
    ] {
        let most = objects.iter().map(to_one).max_by_key(Vec::len).context("no objects")?;
        rows.push(Row::new(what, most.len() as f64, Unit::Count).at_most(target));
        most.into_iter().for_each(|write| eprintln!("      {}", describe(write)));
    }
    Ok(())
}

fn describe(write: &KubeCall) -> String {
    // The second step of a status's JSON patch holds the status.
    let patch: Value = serde_json::from_str(&write.body).unwrap_or_default();
    format!("{} {} {}", write.status, write.subresource, message(&json!({"status": patch[1]["value"]})))
}
