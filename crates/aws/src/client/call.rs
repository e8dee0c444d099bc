//! The attempts that make up one call.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::time::{Instant, timeout_at};

use super::{Outcome, Session, clock};
use crate::credentials::Lease;
use crate::error::{AwsError, CallError, NotSent, UnknownOutcome};
use crate::model::{Model, Operation};
use crate::pacing::{Budget, Priority};
use crate::wire::{self, Reply, Request};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_RETRIES: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);

/// How long a call may spend on pacing and retries. Longer waits belong in the work queue, where they hold no worker.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Default)]
pub struct CallOptions {
    pub retry: Retry,
    /// The call is not sent after this, nor waited for beyond it.
    pub deadline: Option<std::time::Instant>,
    /// Asked just before each attempt is sent. False withdraws the call.
    pub gate: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Retry {
    /// The call is harmless to repeat, so server and transport faults get a few quick retries.
    #[default]
    Safe,
    /// The call is repeated only after an answer that proves AWS did nothing, such as throttling.
    Never,
}

pub(super) struct Call<'a> {
    pub session: &'a Session,
    pub model: &'static Model,
    pub operation: &'static Operation,
    pub input: &'a Value,
    pub request: Request,
    pub options: CallOptions,
}

struct Failure {
    error: CallError,
    remedy: Remedy,
}

/// What could make another attempt succeed.
#[derive(Clone, Copy, PartialEq)]
enum Remedy {
    None,
    Backoff,
    FreshCredentials,
    CorrectedClock,
}

impl Call<'_> {
    pub async fn run(self) -> Result<Reply, CallError> {
        let session = self.session;
        let (account, region) = (session.account(), session.region());
        let budget = session.aws.0.pacer.budget(account, region, self.model, self.operation, session.priority);
        let patient_until = Instant::now() + PATIENCE;
        let mut tried = Vec::new();
        let mut may_have_acted = false;

        self.await_turn(&budget, Duration::ZERO, PATIENCE).await?;
        let error = loop {
            let Failure { error, remedy } = match self.attempt().await {
                Ok(reply) => return Ok(reply),
                Err(failure) => failure,
            };
            may_have_acted |= !error.had_no_effect() && !self.operation.is_read();
            if matches!(error, CallError::Throttled(_)) {
                budget.slow_down();
            }
            // If there is no time for another attempt, this one's error says more than a lack of time would.
            let Some(pause) = pause(remedy, &tried) else { break error };
            let patience = patient_until.saturating_duration_since(Instant::now());
            if pause > patience.min(self.time_left()) {
                break error;
            }
            if self.await_turn(&budget, pause, patience).await.is_err() {
                break error;
            }
            tried.push(remedy);
        };
        Err(if may_have_acted && error.had_no_effect() {
            UnknownOutcome::EarlierAttempt(Box::new(error)).into()
        } else {
            error
        })
    }

    async fn await_turn(&self, budget: &Budget, pause: Duration, patience: Duration) -> Result<(), CallError> {
        let time_left = self.time_left();
        if budget.await_turn(pause, patience.min(time_left)).await {
            return Ok(());
        }
        Err(match self.session.priority {
            _ if time_left < patience => NotSent::Deadline.into(),
            Priority::Background => NotSent::GaveWay.into(),
            Priority::Foreground => CallError::Throttled(AwsError {
                status: 429,
                code: "RateBudgetExceeded".to_owned(),
                message: format!("held back to keep this account within its {} rate limit", self.model.name()),
                request_id: None,
            }),
        })
    }

    async fn attempt(&self) -> Result<Reply, Failure> {
        let shared = &self.session.aws.0;
        let lease = self.lease().await?;
        let signed_at = self.session.now();
        let request = self.request.signed(&lease.credentials, signed_at).map_err(CallError::from)?;

        // Nothing may wait between these checks and sending.
        if self.time_left().is_zero() {
            return Err(CallError::from(NotSent::Deadline).into());
        }
        if self.options.gate.as_ref().is_some_and(|is_open| !is_open()) {
            return Err(CallError::from(NotSent::Gate).into());
        }
        let started = Instant::now();
        let limit = shared.settings.call_timeout.unwrap_or(DEFAULT_TIMEOUT).min(self.time_left());
        let response = shared.transport.send(request, limit).await;
        let duration = started.elapsed();

        let server_time = response.as_ref().ok().and_then(clock::date_of);
        let result = response.and_then(|response| wire::read_reply(self.model, self.operation, self.input, &response));
        self.report(&result, duration);

        result.map_err(|error| {
            let remedy = match &error {
                CallError::Refused(refusal) => match server_time {
                    Some(time) if clock::explains(refusal, signed_at, time) => {
                        shared.clock.set(self.session.identity(), time);
                        Remedy::CorrectedClock
                    }
                    _ if rejects_credentials(refusal) => {
                        lease.reject();
                        Remedy::FreshCredentials
                    }
                    _ => Remedy::None,
                },
                CallError::Throttled(_) => Remedy::Backoff,
                _ if self.options.retry == Retry::Safe => Remedy::Backoff,
                _ => Remedy::None,
            };
            Failure { error, remedy }
        })
    }

    async fn lease(&self) -> Result<Lease, CallError> {
        let lease = self.session.aws.0.keyring.lease(self.session);
        Ok(match self.options.deadline {
            Some(deadline) => timeout_at(deadline.into(), lease).await.map_err(|_| NotSent::Deadline)??,
            None => lease.await?,
        })
    }

    fn time_left(&self) -> Duration {
        self.options.deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(std::time::Instant::now()))
    }

    fn report(&self, result: &Result<Reply, CallError>, duration: Duration) {
        let (service, operation, outcome) = (self.model.name(), self.operation.name(), Outcome::of(result));
        let code = result.as_ref().err().and_then(CallError::code);
        tracing::debug!(service, operation, outcome = outcome.as_str(), code, ?duration, "AWS call");
        if let Some(observer) = &self.session.aws.0.settings.observer {
            observer.attempt(service, operation, outcome, duration);
        }
    }
}

impl From<CallError> for Failure {
    fn from(error: CallError) -> Self {
        Self { error, remedy: Remedy::None }
    }
}

/// How long to pause before another attempt, if there is to be one.
fn pause(remedy: Remedy, tried: &[Remedy]) -> Option<Duration> {
    let times = tried.iter().filter(|earlier| **earlier == remedy).count() as u32;
    match remedy {
        Remedy::None => None,
        Remedy::FreshCredentials | Remedy::CorrectedClock => (times == 0).then_some(Duration::ZERO),
        Remedy::Backoff => {
            (times < MAX_RETRIES).then(|| (FIRST_BACKOFF * 2u32.pow(times)).mul_f64(0.5 + fastrand::f64()))
        }
    }
}

fn rejects_credentials(error: &AwsError) -> bool {
    match error.code.as_str() {
        "ExpiredToken" | "ExpiredTokenException" | "InvalidClientTokenId" | "UnrecognizedClientException" => true,
        // S3's spellings, then EC2's for an expired token.
        "InvalidAccessKeyId" | "InvalidToken" | "TokenRefreshRequired" | "RequestExpired" => true,
        // EC2 also uses this code for resources that the caller may not use.
        "AuthFailure" => error.status == 401,
        _ => false,
    }
}
