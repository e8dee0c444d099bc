//! The same create and no-change check by Moorline, OpenTofu and a bare client, each in an account of its own.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use lab::{Account, BareClient};
use serde_json::Value;

use crate::bench::arrivals::Arrivals;
use crate::bench::opentofu::OpenTofu;
use crate::bench::report::{Row, Unit, itemise};
use crate::bench::rig::{NO_DRIFT_CHECKS, Rig};
use crate::bench::usage::Usage;
use crate::bench::{Bench, floor, workload};

/// In place of ten minutes. A check costs the same whatever its period.
const DRIFT_PERIOD: Duration = Duration::from_secs(10);
const ROUNDS: u32 = 3;
const NO_BUDGETS: &str = "--aws-rate-limit=ec2=1000000,iam=1000000,s3=1000000";

struct Cost {
    requests: f64,
    seconds: f64,
}

pub async fn run(bench: &Bench, rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let each = bench.sized(100);
    let bare = BareClient::new(rig.meter.url(), &Account::fresh());
    // Ministack loads each service on first use, which would count against whoever came first.
    floor::check(&bare).await?;
    let floor_create = cost(rig, "the floor's create", floor::create(&bare, "floor", each)).await?;
    let floor_check = cost(rig, "the floor's check", floor::check(&bare)).await?;

    let tofu = OpenTofu::prepare(&bench.tools, &rig.meter, each).await?;
    let children_cpu = || Usage::of(std::process::id()).map(|usage| usage.children_cpu);
    let before = children_cpu()?;
    let peer_create = cost(rig, "OpenTofu's create", tofu.create()).await?;
    let peer_cpu = children_cpu()? - before;
    let peer_check = cost(rig, "OpenTofu's check", tofu.check()).await?;

    let tenants = rig.tenants(2).await?;
    let count = 3 * each + 1;
    let (create, cpu) = create_in(rig, &tenants[0].namespace, each, &[]).await?;
    rows.extend([
        Row::new(format!("Create {count} resources: AWS requests"), create.requests, Unit::Count)
            .at_most(peer_create.requests / 2.0)
            .peer(peer_create.requests)
            .floor(floor_create.requests),
        Row::new("That create: wall time", create.seconds, Unit::Seconds)
            .at_most(peer_create.seconds / 3.0)
            .peer(peer_create.seconds)
            .floor(floor_create.seconds),
    ]);
    let (unpaced, _) = create_in(rig, &tenants[1].namespace, each, &[NO_BUDGETS]).await?;
    rows.extend([
        Row::new("That create: wall time with no rate budgets", unpaced.seconds, Unit::Seconds),
        Row::new("That create: CPU, start-up included", cpu.as_secs_f64(), Unit::Seconds).peer(peer_cpu.as_secs_f64()),
    ]);

    let (requests, writes) = check(rig, &tenants[0].namespace, count as f64).await?;
    rows.extend([
        Row::new("One drift check of those: AWS requests", requests, Unit::Count)
            .at_most(peer_check.requests / 5.0)
            .peer(peer_check.requests)
            .floor(floor_check.requests),
        Row::new("That check: Kubernetes writes", writes, Unit::Count).at_most(0.0),
    ]);
    Ok(())
}

async fn cost<T>(rig: &Rig<'_>, whose: &str, work: impl Future<Output = Result<T>>) -> Result<Cost> {
    rig.meter.take();
    let started = Instant::now();
    work.await?;
    let (seconds, calls) = (started.elapsed().as_secs_f64(), rig.meter.take());
    itemise(whose, &calls);
    Ok(Cost { requests: calls.len() as f64, seconds })
}

/// From the first apply until every object is ready. Calls that follow still count. Also returns the CPU time.
async fn create_in(rig: &Rig<'_>, namespace: &str, each: usize, flags: &[&str]) -> Result<(Cost, Duration)> {
    let one_of_each = |index| [workload::role, workload::bucket, workload::subnet].map(|kind| kind(namespace, index));
    let manifests: Vec<Value> = [workload::vpc(namespace)].into_iter().chain((0..each).flat_map(one_of_each)).collect();
    let arrivals = Arrivals::of(&rig.kubernetes, &manifests);
    rig.meter.take();
    let own = format!("--watch-namespace={namespace}");
    let controller = rig.controller(&[&[&own, NO_DRIFT_CHECKS], flags].concat()).await?;
    let seconds = arrivals.converge(&manifests).await?.as_secs_f64();
    controller.settle().await?;
    let calls = rig.meter.take();
    itemise("Moorline's create", &calls);
    Ok((Cost { requests: calls.len() as f64, seconds }, controller.stop().await?.cpu))
}

/// The AWS requests for one check of every object, averaged over several, and the Kubernetes writes in all of them.
async fn check(rig: &Rig<'_>, namespace: &str, objects: f64) -> Result<(f64, f64)> {
    let writes_before = rig.kubernetes.writes().await?;
    let period = format!("--reconcile-default-resync-seconds={}", DRIFT_PERIOD.as_secs());
    let controller = rig.controller(&[&format!("--watch-namespace={namespace}"), &period]).await?;
    // The first two checks of an object are not a whole period apart.
    let first = controller.await_drift_checks(2.0 * objects).await?;
    rig.meter.take();
    tokio::time::sleep(DRIFT_PERIOD * ROUNDS).await;
    let (calls, checks) = (rig.meter.take(), controller.drift_checks().await? - first);
    itemise(&format!("Moorline's {checks} checks of one object"), &calls);
    ensure!(checks >= objects, "only {checks} drift checks were made");
    ensure!(calls.iter().all(|call| !call.is_write), "a drift check wrote to AWS");
    // Checks that run late make fewer rounds than periods, and one that is put off is counted twice.
    let rounds = (checks / objects).min(ROUNDS.into());
    Ok(((calls.len() as f64 / rounds).round(), rig.kubernetes.writes().await? - writes_before))
}
