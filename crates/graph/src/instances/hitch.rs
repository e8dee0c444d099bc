//! What keeps an instance from being ready.

use std::time::Duration;

use runtime::ApiError;

use crate::retries::Again;

/// In order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    /// Only an edit ends it.
    Mistake,
    /// The API server refused, or could not be reached.
    Refusal,
    /// Another writer keeps undoing a child's fields, and gets its way for this long.
    Rival(Duration),
    /// A child has to finish going first.
    Deletion,
    Wait,
}

#[derive(Debug)]
pub(super) struct Hitch {
    pub cause: Cause,
    /// Whole sentences.
    pub message: String,
}

impl Cause {
    pub fn saying(self, message: impl Into<String>) -> Hitch {
        Hitch { cause: self, message: message.into() }
    }

    pub fn again(self) -> Again {
        match self {
            Self::Refusal => Again::Soon,
            Self::Rival(wait) => Again::After(wait),
            Self::Mistake | Self::Deletion | Self::Wait => Again::Never,
        }
    }
}

/// Why work on one resource ends early.
pub(super) enum Stop {
    Hitch(Hitch),
    /// The instance has changed or cannot be written, which ends the whole pass.
    Instance(ApiError),
}

impl From<Hitch> for Stop {
    fn from(hitch: Hitch) -> Self {
        Self::Hitch(hitch)
    }
}

impl From<ApiError> for Stop {
    fn from(error: ApiError) -> Self {
        Self::Instance(error)
    }
}
