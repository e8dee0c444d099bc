//! A Kubernetes control plane and an AWS emulator on loopback, for tests and the demo.
//!
//! ```text
//!              ┌─ KubeProxy ── Cluster   (etcd, kube-apiserver, controller manager)
//! controller ──┤     Tripwire counts the writes through both
//!              └─ AwsProxy ─── Emulator  (moto, with its gaps filled by python/emulator)
//! ```
//!
//! A [`Cluster`] and an [`Emulator`] take seconds to start and are meant to be shared. Each test takes a fresh
//! [`Account`] and its own proxies, which record its calls and inject its faults.

mod account;
mod bare;
mod cluster;
mod emulator;
mod ministack;
mod process;
mod proxy;
mod tools;

pub use account::Account;
pub use bare::BareClient;
pub use cluster::Cluster;
pub use emulator::{AwsError, Emulator};
pub use ministack::Ministack;
pub use process::{ProcessGroup, free_ports};
pub use proxy::aws::{AwsCall, AwsProxy, Effect, Fault, Meter, MeteredCall};
pub use proxy::fault::{FaultHandle, FaultRule};
pub use proxy::kube::{KubeCall, KubeEffect, KubeFault, KubeProxy};
pub use proxy::tripwire::{Trip, Tripwire};
pub use tools::{Tools, workspace_root};

/// The region that the lab's AWS clients use unless told otherwise.
pub const REGION: &str = "us-west-2";
