//! The language through its public interface. Expected values follow the documentation of CEL, cel-go, Kubernetes
//! and kro.

mod bindings;
mod checking;
mod functions;
mod kubernetes;
mod limits;
mod semantics;
mod support;
mod syntax;
mod types;
