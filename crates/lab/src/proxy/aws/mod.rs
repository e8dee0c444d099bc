//! The proxy between a controller and the emulator.

mod call;
mod effect;
mod errors;
mod meter;

use std::sync::Arc;

use anyhow::Result;
use bytes::Bytes;
use http::{Request, Response};
use http_body_util::{BodyExt, Full};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

pub use self::call::AwsCall;
use self::effect::IGNORE_WRITE;
pub use self::effect::{Effect, Fault};
use self::errors::Wire;
pub use self::meter::{Meter, MeteredCall};
use super::fault::{FaultHandle, Faults};
use super::journal::Journal;
use super::relay::{Interference, Relay};
use super::server::{Handler, Reply, Server, whole};
use crate::emulator::{HttpClient, http_client};
use crate::{Account, Emulator, Tripwire};

/// Asks the emulator for effects, as `NAME:FAULT_ID:strike` or, where a fault need only see the call, `…:follow`.
const EFFECTS_HEADER: &str = "x-lab-effects";
/// The ids of the faults that touched the call.
const HITS_HEADER: &str = "x-lab-hits";

/// An AWS endpoint that records calls and injects faults. It runs on the current runtime until dropped.
pub struct AwsProxy {
    server: Server,
    state: Arc<State>,
}

struct State {
    emulator_url: String,
    client: HttpClient,
    journal: Journal<AwsCall>,
    faults: Faults<Effect, AwsCall>,
    tripwire: Mutex<Option<Tripwire>>,
}

impl AwsProxy {
    pub async fn start(emulator: &Emulator) -> Result<Self> {
        Self::before(emulator.url()).await
    }

    /// A proxy for any emulator, though only the lab's own has the emulated effects.
    pub async fn before(emulator_url: &str) -> Result<Self> {
        let state = Arc::new(State {
            emulator_url: emulator_url.to_owned(),
            client: http_client(),
            journal: Journal::new(),
            faults: Faults::new(),
            tripwire: Mutex::default(),
        });
        Ok(Self { server: Server::start(state.clone()).await?, state })
    }

    pub fn url(&self) -> &str {
        &self.server.url
    }

    /// The environment for an AWS client that uses this account through this proxy, and can reach nothing else.
    pub fn env(&self, account: &Account) -> Vec<(String, String)> {
        account.env(self.url())
    }

    /// Every call since the last [`Self::clear`], in order of arrival, including those not yet answered.
    pub fn calls(&self) -> Vec<AwsCall> {
        self.state.journal.calls()
    }

    pub fn writes(&self) -> Vec<AwsCall> {
        self.calls().into_iter().filter(|call| call.is_write).collect()
    }

    /// Forgets the recorded calls. Faults stay.
    pub fn clear(&self) {
        self.state.journal.clear();
    }

    /// How many calls are being served or held.
    pub fn in_flight(&self) -> usize {
        self.server.in_flight()
    }

    pub fn inject(&self, fault: Fault) -> FaultHandle {
        self.state.faults.inject(fault)
    }

    /// Counts this proxy's writes on the tripwire, in place of any earlier one.
    pub fn arm(&self, tripwire: &Tripwire) {
        *self.state.tripwire.lock() = Some(tripwire.clone());
    }
}

impl Handler for State {
    async fn handle(&self, request: Request<Bytes>, gone: CancellationToken) -> Option<Reply> {
        let call = AwsCall::read(&request);
        let entry = self.journal.record(call.clone());
        let wire = Wire::of(&call, &request);
        let fault = self.faults.claim(&call, |effect| effect.interference(&call, wire));
        if let Some((Interference::Answer(reply), _)) = &fault {
            entry.lock().status = reply.status().as_u16();
        }
        let tripwire = self.tripwire.lock().clone().filter(|_| call.is_write);
        Relay { fault, tripwire, counted: true, gone }.run(self.forward(request, &call, &entry)).await
    }
}

impl State {
    async fn forward(&self, mut request: Request<Bytes>, call: &AwsCall, entry: &Mutex<AwsCall>) -> Option<Reply> {
        let effects = self.faults.following(call, Effect::emulated);
        if !effects.is_empty() {
            let asked = effects.iter().map(|(name, fault, claimed)| {
                format!("{name}:{}:{}", fault.id(), if *claimed { "strike" } else { "follow" })
            });
            request.headers_mut().insert(EFFECTS_HEADER, asked.collect::<Vec<_>>().join(",").parse().ok()?);
        }
        *request.uri_mut() = format!("{}{}", self.emulator_url, call.path).parse().ok()?;

        let (mut head, body) = self.client.request(request.map(Full::new)).await.ok()?.into_parts();
        let body = body.collect().await.ok()?.to_bytes();
        let hits = head.headers.remove(HITS_HEADER);
        let hits = hits.as_ref().and_then(|hits| hits.to_str().ok()).unwrap_or_default();
        let was_hit = |fault: &FaultHandle| hits.split(',').any(|id| id.parse() == Ok(fault.id()));

        let mut entry = entry.lock();
        entry.status = head.status.as_u16();
        let ignored = effects.iter().any(|(name, fault, _)| *name == IGNORE_WRITE && was_hit(fault));
        entry.took_effect = head.status.is_success() && !ignored;
        for (_, fault, _) in effects.iter().filter(|(_, _, claimed)| *claimed) {
            if was_hit(fault) { fault.record_hit() } else { fault.unclaim() }
        }
        Some(whole(Response::from_parts(head, body)))
    }
}
