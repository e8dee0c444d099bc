//! Values derived from a seed. They end up in names, so they must equal kro's exactly.

use sha2::{Digest, Sha256};

use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::{Meter, check_text_length};

pub(super) const FUNCTIONS: Functions = &[
    ("random.seededInt(int, int, string) -> int", seeded_int),
    ("random.seededString(int, string) -> string", seeded_string),
];

const ALPHABET: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

fn seeded_int(a: Arguments, meter: &mut Meter) -> Outcome {
    let (low, high) = (a.int(0)?, a.int(1)?);
    if low >= high {
        return Err(Fault::Invalid("min must be less than max"));
    }
    let digest = Sha256::digest(meter.digest(a.string(2)?)?);
    Ok(low.wrapping_add_unsigned(big_endian(&digest[..8]) % high.abs_diff(low)).into())
}

/// Repeats every eight characters, as kro's does.
fn seeded_string(a: Arguments, meter: &mut Meter) -> Outcome {
    let length = usize::try_from(a.int(0)?).ok().filter(|length| *length > 0);
    let length = length.ok_or(Fault::Invalid("length must be positive"))?;
    check_text_length(length)?;
    let digest = Sha256::digest(meter.digest(a.string(1)?)?);
    let period: String = digest.chunks(4).map(|word| char::from(ALPHABET[(big_endian(word) % 36) as usize])).collect();
    Ok(period.repeat(length.div_ceil(period.len()))[..length].into())
}
