//! Guesses at what a misspelt name was meant to be.

/// The closest candidate, if it is plausibly what was meant: a typo, another letter case, or one name containing the
/// other.
pub fn near_miss<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = word.to_lowercase();
    let others = candidates.into_iter().filter(|candidate| *candidate != word);
    let ranked = others.filter_map(|candidate| Some((remoteness(&lower, &candidate.to_lowercase())?, candidate)));
    ranked.min().map(|(_, candidate)| candidate)
}

/// Typos rank before containment.
fn remoteness(word: &str, candidate: &str) -> Option<(u8, usize)> {
    let (short, long) = if word.len() <= candidate.len() { (word, candidate) } else { (candidate, word) };
    let extra = long.len() - short.len();
    let allowed = (long.len() / 3).min(2);
    // The distance takes quadratic time, and no real name is this long.
    if extra <= allowed && long.len() <= 256 {
        let distance = strsim::osa_distance(short, long);
        if distance <= allowed {
            return Some((0, distance));
        }
    }
    (short.len() >= 3 && long.contains(short)).then_some((1, extra))
}
