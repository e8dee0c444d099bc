//! The lab's own tests, sharing one cluster and one emulator.

mod aws_faults;
mod client;
mod emulated_faults;
mod emulator;
mod kube_faults;
mod meter;
mod processes;
mod tripwire;

use std::sync::LazyLock;
use std::time::Duration;

use moorline_lab::{Cluster, Emulator, Tools};

static TOOLS: LazyLock<Tools> = LazyLock::new(|| Tools::ensure().unwrap());
static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| Cluster::start(&TOOLS).unwrap());
static EMULATOR: LazyLock<Emulator> = LazyLock::new(|| Emulator::start(&TOOLS).unwrap());

/// Fails the test, rather than hanging it, if something awaited never happens.
async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), future).await.expect("it did not happen in time")
}

async fn until(mut condition: impl FnMut() -> bool) {
    soon(async {
        while !condition() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    })
    .await;
}
