//! How long some accounts take to converge, alone and beside one whose every call is throttled.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::bench::Bench;
use crate::bench::arrivals::Arrivals;
use crate::bench::report::{Row, Unit, percentile};
use crate::bench::rig::{NO_DRIFT_CHECKS, Rig, Tenant};
use crate::bench::workload::mixed;

/// Whether each round has a throttled account. The order spreads the lab's own slowing over both.
const ROUNDS: [bool; 6] = [false, true, true, false, false, true];

pub async fn run(bench: &Bench, rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let accounts = 1 + bench.sized(4);
    let tenants = rig.tenants(1 + accounts * ROUNDS.len()).await?;
    let (warm_up, tenants) = tenants.split_at(1);
    round(rig, warm_up, &[]).await?;
    let (mut alone, mut beside) = (Vec::new(), Vec::new());
    for (tenants, is_throttled) in tenants.chunks(accounts).zip(ROUNDS) {
        let (throttled, others) = tenants.split_at(1);
        match is_throttled {
            true => beside.push(round(rig, others, throttled).await?),
            false => alone.push(round(rig, others, &[]).await?),
        }
    }
    eprintln!("    alone {alone:.2?}, and beside the throttled account {beside:.2?}");
    let slowing = 100.0 * (percentile(&beside, 50).div_duration_f64(percentile(&alone, 50)) - 1.0);
    rows.push(
        Row::new("One account throttled to a standstill: the others slow by", slowing, Unit::Percent).at_most(10.0),
    );
    Ok(())
}

/// A new controller for these tenants only, so that earlier rounds leave it no retries.
async fn round(rig: &Rig<'_>, others: &[Tenant], throttled: &[Tenant]) -> Result<Duration> {
    let namespaces: Vec<_> = others.iter().chain(throttled).map(|tenant| &*tenant.namespace).collect();
    let controller = rig.controller(&[NO_DRIFT_CHECKS, &format!("--watch-namespace={}", namespaces.join(","))]).await?;
    let manifests = mixed(others);
    let arrivals = Arrivals::of(&rig.kubernetes, &manifests);
    // Ahead of the others in the queue, where it can do most harm.
    throttled.iter().for_each(|tenant| rig.meter.throttle(&tenant.account));
    rig.kubernetes.create_all(&mixed(throttled)).await?;
    // Also lets the new watches send what earlier rounds made.
    tokio::time::sleep(Duration::from_secs(2)).await;

    rig.meter.take();
    let took = arrivals.converge(&manifests).await?;
    let refused = rig.meter.take().iter().filter(|call| call.was_throttled).count();
    ensure!((refused > 0) != throttled.is_empty(), "{refused} calls were throttled in this round");
    drop(controller);
    Ok(took)
}
