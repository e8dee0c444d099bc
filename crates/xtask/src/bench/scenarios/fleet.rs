//! One large population, under three processes in turn: one creates it, one restarts on it, and one checks it for
//! drift as fast as it can while objects are edited.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use engine::document::text;
use futures::{FutureExt, StreamExt, TryStreamExt, future, stream};
use lab::MeteredCall;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::bench::Bench;
use crate::bench::arrivals::Arrivals;
use crate::bench::report::{Row, Unit, itemise, milliseconds, percentile};
use crate::bench::rig::{NO_DRIFT_CHECKS, Rig, Tenant};
use crate::bench::workload::{OBJECTS_A_TENANT, mixed};

const AFTER_RESTART: Duration = Duration::from_secs(60);
/// Requests a second for each account, above which a restart counts as a stampede.
const CALM: f64 = 2.0;
/// Short enough that checks are always waiting.
const DRIFT_PERIOD: &str = "--reconcile-default-resync-seconds=10";
const BETWEEN_EDITS: Duration = Duration::from_millis(100);
const SHORTEST_EDITING: Duration = Duration::from_secs(30);
const LONGEST_EDITING: Duration = Duration::from_secs(120);
const PATIENCE: Duration = Duration::from_secs(300);

pub async fn run(bench: &Bench, rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let tenants = rig.tenants(bench.sized(100).max(3)).await?;
    let creating = create(rig, &tenants, rows).await?;
    let restarting = restart(bench, rig, &tenants, rows).await?;
    let checking = edit_during_drift(bench, rig, &tenants, rows).await?;
    eprintln!("    peaks in MiB: {creating:.1} creating, {restarting:.1} restarting, {checking:.1} checking");
    let what = format!("{} objects: peak memory, restarts included", tenants.len() * OBJECTS_A_TENANT);
    rows.push(Row::new(what, creating.max(restarting).max(checking), Unit::Mebibytes).at_most(128.0));
    Ok(())
}

/// Each of the three phases returns its process's peak memory.
async fn create(rig: &Rig<'_>, tenants: &[Tenant], rows: &mut Vec<Row>) -> Result<f64> {
    let controller = rig.controller(&[NO_DRIFT_CHECKS]).await?;
    let arrivals = Arrivals::of(&rig.kubernetes, &mixed(&tenants[..1]));
    let idle = controller.usage()?;
    let grow = async |from: usize, to: usize| {
        let took = arrivals.converge(&mixed(&tenants[from..to])).await?;
        controller.settle().await?;
        eprintln!("    {} more objects were ready after {took:.1?}", (to - from) * OBJECTS_A_TENANT);
        controller.usage()
    };
    // The first account pays for what is loaded once, which would otherwise flatter the larger size.
    let (tenth, all) = ((tenants.len() / 10).max(2), tenants.len());
    let (base, small, large) = (grow(0, 1).await?, grow(1, tenth).await?, grow(tenth, all).await?);
    itemise("the create", &rig.meter.take());

    let [few, many] = [tenth, all].map(|accounts| accounts * OBJECTS_A_TENANT);
    let [(small_cpu, small_kib), (large_cpu, large_kib)] = [(small, few), (large, many)].map(|(usage, objects)| {
        let added = (objects - OBJECTS_A_TENANT) as f64;
        (milliseconds(usage.cpu - base.cpu) / added, (usage.resident_mib - base.resident_mib) * 1024.0 / added)
    });
    let cpu = milliseconds(large.cpu - idle.cpu) / many as f64;
    let what = format!("{many} objects in {all} accounts: CPU from apply to Ready, an object");
    rows.extend([
        Row::new(what, cpu, Unit::Milliseconds).at_most(3.0),
        Row::new(format!("{many} objects: added memory, an object"), large_kib, Unit::Kibibytes),
        Row::new(format!("From {few} to {many} objects: CPU an object"), large_cpu / small_cpu, Unit::Times)
            .at_most(1.2),
        Row::new(format!("From {few} to {many} objects: added memory an object"), large_kib / small_kib, Unit::Times)
            .at_most(1.2),
    ]);
    Ok(controller.stop().await?.peak_mib)
}

async fn restart(bench: &Bench, rig: &Rig<'_>, tenants: &[Tenant], rows: &mut Vec<Row>) -> Result<f64> {
    rig.meter.take();
    let (controller, window) = (rig.controller(&[]).await?, bench.shortened(AFTER_RESTART));
    sleep(window).await;
    let calls = rig.meter.take();
    itemise("the restart", &calls);
    ensure!(calls.iter().all(|call| !call.is_write), "a restart wrote to AWS");
    rows.extend([
        Row::new("After a restart: most AWS requests in one second", busiest_second(&calls) as f64, Unit::Count)
            .at_most(CALM * tenants.len() as f64),
        Row::new(format!("After a restart: AWS requests in {window:?}"), calls.len() as f64, Unit::Count),
    ]);
    Ok(controller.stop().await?.peak_mib)
}

fn busiest_second(calls: &[MeteredCall]) -> usize {
    let mut times: Vec<_> = calls.iter().map(|call| call.at).collect();
    times.sort();
    let from = |(index, start): (usize, &Instant)| {
        times[index..].partition_point(|time| *time < *start + Duration::from_secs(1))
    };
    times.iter().enumerate().map(from).max().unwrap_or(0)
}

/// Edits go out on a timer, however long earlier ones take, until every object has had a check.
async fn edit_during_drift(bench: &Bench, rig: &Rig<'_>, tenants: &[Tenant], rows: &mut Vec<Row>) -> Result<f64> {
    let mut roles = mixed(tenants);
    let objects = roles.len() as f64;
    roles.retain(|manifest| manifest["kind"] == "Role");
    fastrand::Rng::with_seed(1).shuffle(&mut roles);

    let controller = rig.controller(&[DRIFT_PERIOD]).await?;
    let (started, first) = (Instant::now(), controller.drift_checks().await?);
    // Twice over, since a check that is put off is counted again when it resumes.
    let full_check = 2.0 * objects;
    let checked = timeout(LONGEST_EDITING, controller.await_drift_checks(first + full_check));
    let edits = stream::iter(roles.iter().cycle().enumerate())
        .then(async |next| sleep(BETWEEN_EDITS).map(|()| next).await)
        .take_until(future::join(checked, sleep(bench.shortened(SHORTEST_EDITING))))
        .map(|(number, role)| edit(rig, role, number));
    let delays: Vec<_> = edits.buffer_unordered(roles.len()).try_collect().await?;
    let checks = controller.drift_checks().await? - first;
    itemise(&format!("{} edits among {checks} checks in {:.0?}", delays.len(), started.elapsed()), &rig.meter.take());

    let [median, worst] = [50, 99].map(|percent| milliseconds(percentile(&delays, percent)));
    let during =
        if checks >= full_check { "a full drift check".to_owned() } else { format!("only {checks} drift checks") };
    rows.extend([
        Row::new(format!("An edit during {during}: first AWS call, 99th percentile"), worst, Unit::Milliseconds)
            .at_most(250.0),
        Row::new("The same, median", median, Unit::Milliseconds),
    ]);
    Ok(controller.stop().await?.peak_mib)
}

/// The time from sending an edit to the API server until a call that names the role reaches the meter.
async fn edit(rig: &Rig<'_>, role: &Value, number: usize) -> Result<Duration> {
    let name = text(role, "spec.name").unwrap_or_default();
    let (sent, called) = (Instant::now(), rig.meter.next_mention(name));
    rig.kubernetes.patch(role, &json!({"spec": {"description": format!("Edit {number}")}})).await?;
    Ok(timeout(PATIENCE, called).await.with_context(|| format!("no call followed the edit of {name}"))?? - sent)
}
