//! The English plural that names a definition's CRD. It has to be kro's, odd cases included, or a live CRD would be
//! missed.

/// Each entry is `stem/singular ending/plural ending`, or a word that does not change.
const WHOLE_WORDS: &str = "ox//en l/ouse/ice di/e/ce ax/is/es alias//es adieus octopi formulae";

/// The first that ends the word, in either form, decides.
const ENDINGS: &str = "
    graffiti formula//s agenda//s pretorium//s thie/f/ves dwarf//s rice money information equipment tomato//es
    potato//es buffalo//es topaz//es vedalia//s bas/is/es test/is/es thes/is/es oas/is/es genes/is/es ellips/is/es
    cris/is/es heli/x/ces radi/x/ces appendi/x/ces vort/ex/ices vert/ex/ices lat/ex/ices ind/ex/ices cod/ex/ices
    ap/ex/ices uva//e praecava//e postcava//e larva//e vita//e minutia//e differentia//e vertebra//e alumna//e
    gen/us/era corp/us/ora syllab/us/i radi/us/i oct/opus/upuses nucle/us/i loc/us/i foc/us/i cocc/us/i cact/us/i
    bacill/us/i alumn/us/i quota//s curriculum//s stadium//s tax/on/a phenomen/on/a noumen/on/a mitochondri/on/a
    lexic/on/a gangli/on/a criteri/on/a bureau//s fabliau//x adieu//x pe/rson/ople t/ooth/eeth m/ouse/ice human//s
    m/an/en g/oose/eese f/oot/eet child//ren you tuna trout swine shrimp sheep salmon police moose fish deer bison
    beef aircraft ea/f/ves oa/f/ves r/f/ves l/f/ves /fe/ves ay//s ey//s oy//s qu/y/ies uy//s /y/ies eau//x bula//e
    /dula/bulae /lula/bulae /nula/bulae /vula/bulae hedr/on/a i/um/a seum//s e/um/a o/um/a strac/um/a d/um/a el/um/a
    il/um/a ol/um/a ul/um/a ll/um/a yl/um/a im/um/a ern/um/a gn/um/a br/um/a cr/um/a ter/um/a ser/um/a tr/um/a
    ant/um/a at/um/a ent/um/a et/um/a it/um/a ot/um/a ut/um/a ct/um/a ov/um/a tri/x/ces ias/is/es mes/is/es
    kines/is/es res/is/es gnos/is/es ops/is/es ys/is/es us//es ch//es io//s sh//es ss//es ez//zes iz//zes tz//es
    zz//es ano//s lo//s to//s oo//s o//es x//es s //s";

pub fn plural(kind: &str) -> String {
    let word = kind.to_ascii_lowercase();
    let whole = forms(WHOLE_WORDS).find(|(one, many)| word == *one || word == *many).map(|(_, many)| many);
    let by_ending = |(one, many): (String, String)| {
        let stem = word.strip_suffix(&many).or_else(|| word.strip_suffix(&one))?;
        Some(format!("{stem}{many}"))
    };
    whole.or_else(|| forms(ENDINGS).find_map(by_ending)).unwrap_or(word)
}

fn forms(table: &str) -> impl Iterator<Item = (String, String)> {
    table.split_whitespace().map(|entry| match entry.split('/').collect::<Vec<_>>()[..] {
        [stem, one, many] => (format!("{stem}{one}"), format!("{stem}{many}")),
        _ => (entry.to_owned(), entry.to_owned()),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn plurals_are_those_of_live_crds() {
        let kinds = ["WebApp", "Repo", "SearchIndex", "Redis", "Policy", "Gateway", "Ingress", "Sandbox", "Ox"];
        let plurals = "webapps repoes searchindices redis policies gateways ingresses sandboxes oxen";
        assert_eq!(kinds.map(super::plural).join(" "), plurals);
    }
}
