//! Keeping up with the cluster: caches, the index of who depends on what, and reads that subscribe.

mod cache;
mod follow;
mod index;
mod labelled;
mod reader;

pub use cache::Source;
pub(crate) use cache::{Cache, Contents, Load};
pub(crate) use follow::follow;
pub(crate) use index::Index;
pub use index::Topic;
pub use labelled::Labelled;
pub(crate) use reader::SharedReads;
pub use reader::{Freshness, Reader, Unavailable};
