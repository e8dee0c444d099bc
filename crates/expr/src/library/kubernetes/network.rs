//! IP addresses and CIDR ranges. Zones, leading zeros and IPv4-mapped IPv6 addresses are refused.

use std::net::IpAddr;

use ipnet::IpNet;

use crate::error::{Fault, Outcome};
use crate::library::Functions;
use crate::value::Value;

pub(in crate::library) const FUNCTIONS: Functions = &[
    ("ip(string) -> ip", |a, _| Ok(address(a.string(0)?)?.into())),
    ("isIP(string) -> bool", |a, _| Ok(address(a.string(0)?).is_ok().into())),
    ("ip.isCanonical(string) -> bool", |a, _| Ok((address(a.string(0)?)?.to_string() == a.string(0)?).into())),
    ("string(ip) -> string", |a, _| Ok(a.ip(0)?.to_string().into())),
    ("ip::family() -> int", |a, _| Ok(Value::Int(if a.ip(0)?.is_ipv4() { 4 } else { 6 }))),
    ("ip::isUnspecified() -> bool", |a, _| Ok(a.ip(0)?.is_unspecified().into())),
    ("ip::isLoopback() -> bool", |a, _| Ok(a.ip(0)?.is_loopback().into())),
    ("ip::isLinkLocalMulticast() -> bool", |a, _| Ok(is_link_local_multicast(a.ip(0)?).into())),
    ("ip::isLinkLocalUnicast() -> bool", |a, _| Ok(is_link_local_unicast(a.ip(0)?).into())),
    ("ip::isGlobalUnicast() -> bool", |a, _| Ok(is_global_unicast(a.ip(0)?).into())),
    ("cidr(string) -> cidr", |a, _| Ok(range(a.string(0)?)?.into())),
    ("isCIDR(string) -> bool", |a, _| Ok(range(a.string(0)?).is_ok().into())),
    ("string(cidr) -> string", |a, _| Ok(a.cidr(0)?.to_string().into())),
    ("cidr::containsIP(ip) -> bool", |a, _| Ok(a.cidr(0)?.contains(&a.ip(1)?).into())),
    ("cidr::containsIP(string) -> bool", |a, _| Ok(a.cidr(0)?.contains(&address(a.string(1)?)?).into())),
    ("cidr::containsCIDR(cidr) -> bool", |a, _| Ok(a.cidr(0)?.contains(&a.cidr(1)?).into())),
    ("cidr::containsCIDR(string) -> bool", |a, _| Ok(a.cidr(0)?.contains(&range(a.string(1)?)?).into())),
    ("cidr::ip() -> ip", |a, _| Ok(a.cidr(0)?.addr().into())),
    ("cidr::masked() -> cidr", |a, _| Ok(a.cidr(0)?.trunc().into())),
    ("cidr::prefixLength() -> int", |a, _| Ok(Value::Int(a.cidr(0)?.prefix_len().into()))),
];

fn address(text: &str) -> Outcome<IpAddr> {
    let parsed = text.parse::<IpAddr>().ok().filter(|address| address.to_canonical() == *address);
    parsed.ok_or(Fault::Invalid("the string is not an IP address"))
}

fn range(text: &str) -> Outcome<IpNet> {
    let parsed = text.split_once('/').and_then(|(host, bits)| {
        let length = bits.parse::<u8>().ok().filter(|length| length.to_string() == bits)?;
        IpNet::new(address(host).ok()?, length).ok()
    });
    parsed.ok_or(Fault::Invalid("the string is not a CIDR range"))
}

fn is_link_local_multicast(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => matches!(address.octets(), [224, 0, 0, _]),
        IpAddr::V6(address) => address.segments()[0] & 0xff0f == 0xff02,
    }
}

fn is_link_local_unicast(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_link_local(),
        IpAddr::V6(address) => address.is_unicast_link_local(),
    }
}

/// As in Go, this includes private addresses.
fn is_global_unicast(address: IpAddr) -> bool {
    let broadcast = matches!(address, IpAddr::V4(address) if address.is_broadcast());
    !(broadcast
        || address.is_unspecified()
        || address.is_loopback()
        || address.is_multicast()
        || is_link_local_unicast(address))
}
