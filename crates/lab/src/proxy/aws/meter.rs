//! A proxy for benchmarks, in front of ministack. It keeps a few bytes for each call, and no body.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use bytes::Bytes;
use http::{Request, Response};
use http_body_util::{BodyExt, Full};
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::call::AwsCall;
use super::errors::Wire;
use crate::emulator::{HttpClient, http_client};
use crate::proxy::server::{Handler, Reply, Server, whole};
use crate::{Account, BareClient, Ministack};

#[derive(Clone, Debug)]
pub struct MeteredCall {
    /// When it reached the proxy.
    pub at: Instant,
    pub operation: String,
    pub is_write: bool,
    pub was_throttled: bool,
}

/// An AWS endpoint that counts calls. It runs on the current runtime until dropped.
pub struct Meter {
    server: Server,
    state: Arc<State>,
}

struct State {
    upstream: String,
    client: HttpClient,
    calls: Mutex<Vec<MeteredCall>>,
    /// The account of each session key. Ministack's keys do not say.
    sessions: Mutex<HashMap<String, String>>,
    throttled: Mutex<HashSet<String>>,
    awaited: Mutex<Vec<(String, oneshot::Sender<Instant>)>>,
}

impl Meter {
    pub async fn start(ministack: &Ministack) -> Result<Self> {
        let state = Arc::new(State {
            upstream: ministack.url().to_owned(),
            client: http_client(),
            calls: Mutex::default(),
            sessions: Mutex::default(),
            throttled: Mutex::default(),
            awaited: Mutex::default(),
        });
        Ok(Self { server: Server::start(state.clone()).await?, state })
    }

    pub fn url(&self) -> &str {
        &self.server.url
    }

    /// The environment for an AWS client that is this account's root, and can reach nothing else.
    pub fn env(&self, account: &Account) -> Vec<(String, String)> {
        // S3 Control puts the account id in front of the host name. Through a proxy, nothing looks that name up.
        let proxy = [("HTTP_PROXY", self.url()), ("NO_PROXY", "127.0.0.1")];
        let mut variables = Ministack::root(account).env(self.url());
        variables.extend(proxy.map(|(name, value)| (name.to_owned(), value.to_owned())));
        variables
    }

    /// The calls since this was last asked, in order of arrival.
    pub fn take(&self) -> Vec<MeteredCall> {
        std::mem::take(&mut self.state.calls.lock())
    }

    /// From now on, answers every call of a role in this account with its service's throttling error.
    pub fn throttle(&self, account: &Account) {
        self.state.throttled.lock().insert(account.id().to_owned());
    }

    /// Gives the arrival of the next call that has `text` in its path or body.
    pub fn next_mention(&self, text: &str) -> oneshot::Receiver<Instant> {
        let (sender, receiver) = oneshot::channel();
        self.state.awaited.lock().push((text.to_owned(), sender));
        receiver
    }
}

impl Handler for State {
    async fn handle(&self, mut request: Request<Bytes>, _gone: CancellationToken) -> Option<Reply> {
        let call = AwsCall::read(&request);
        let was_throttled = self.is_throttled(&call);
        self.record(&call, was_throttled);
        if was_throttled {
            return Some(Wire::of(&call, &request).throttled());
        }
        *request.uri_mut() = format!("{}{}", self.upstream, call.path).parse().ok()?;
        let (head, body) = self.client.request(request.map(Full::new)).await.ok()?.into_parts();
        let body = body.collect().await.ok()?.to_bytes();
        if call.operation == "AssumeRole" {
            let key = BareClient::element(&String::from_utf8_lossy(&body), "AccessKeyId").ok();
            let account = call.role.as_ref().and_then(|arn| arn.split(':').nth(4)).map(str::to_owned);
            self.sessions.lock().extend(key.zip(account));
        }
        Some(whole(Response::from_parts(head, body)))
    }
}

impl State {
    fn is_throttled(&self, call: &AwsCall) -> bool {
        self.sessions.lock().get(&call.access_key_id).is_some_and(|account| self.throttled.lock().contains(account))
    }

    fn record(&self, call: &AwsCall, was_throttled: bool) {
        let AwsCall { at, is_write, path, body, .. } = call;
        let operation = call.operation.clone();
        self.calls.lock().push(MeteredCall { at: *at, operation, is_write: *is_write, was_throttled });
        let mut awaited = self.awaited.lock();
        for (_, sender) in awaited.extract_if(.., |(text, _)| path.contains(&*text) || body.contains(&*text)) {
            let _ = sender.send(*at);
        }
    }
}
