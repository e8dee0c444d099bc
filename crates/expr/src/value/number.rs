//! Doubles as Go prints them.

/// Go's `%e`, whose exponent has a sign and at least two digits. With no precision, the fewest digits that round-trip.
pub(crate) fn scientific_notation(number: f64, precision: Option<usize>) -> String {
    let text = precision.map_or_else(|| format!("{number:e}"), |precision| format!("{number:.precision$e}"));
    match text.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) => format!("{digits}e{exponent:+03}"),
        None => text,
    }
}

/// Go's `%g`.
pub(crate) fn general_notation(number: f64) -> String {
    if number.is_infinite() {
        (if number > 0.0 { "+Inf" } else { "-Inf" }).to_owned()
    } else if number == 0.0 || (1e-4..1e6).contains(&number.abs()) {
        number.to_string()
    } else {
        scientific_notation(number, None)
    }
}
