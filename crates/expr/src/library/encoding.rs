//! Base64 and hashes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use md5::{Digest as _, Md5};
use sha2::{Digest as _, Sha256};

use super::Functions;
use crate::error::Fault;
use crate::value::decode_base64;

pub(super) const FUNCTIONS: Functions = &[
    ("base64.encode(bytes) -> string", |a, _| Ok(STANDARD.encode(a.bytes(0)?).into())),
    ("base64.decode(string) -> bytes", |a, meter| {
        Ok(decode_base64(meter.digest(a.string(0)?)?).ok_or(Fault::Invalid("the string is not base64"))?.into())
    }),
    ("hash.sha256(string) -> bytes", |a, meter| Ok(Sha256::digest(meter.digest(a.string(0)?)?).to_vec().into())),
    ("hash.md5(string) -> bytes", |a, meter| Ok(Md5::digest(meter.digest(a.string(0)?)?).to_vec().into())),
    ("hash.fnv64a(string) -> bytes", |a, meter| Ok(fnv64a(meter.digest(a.string(0)?)?).to_be_bytes().to_vec().into())),
];

fn fnv64a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
