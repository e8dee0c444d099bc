//! JSON text, byte for byte as Go's `encoding/json` writes it, since it is often hashed.

use serde_json::Value as Json;

use super::{Arguments, Functions};
use crate::error::{Fault, Outcome};
use crate::limits::{Meter, check_text_length, descend};
use crate::types::Type;
use crate::value::{from_json, scientific_notation, to_json};

pub(super) const FUNCTIONS: Functions =
    &[("json.marshal(dyn) -> string", marshal), ("json.unmarshal(string) -> dyn", unmarshal)];

fn marshal(a: Arguments, meter: &mut Meter) -> Outcome {
    meter.traverse(&a[0])?;
    let mut text = String::new();
    write(&to_json(&a[0])?.ok_or(Fault::Invalid("omit() has no JSON form"))?, &mut text)?;
    Ok(text.into())
}

fn write(json: &Json, text: &mut String) -> Outcome<()> {
    match json {
        Json::String(string) => write_string(string, text)?,
        Json::Number(number) if number.is_f64() => text.push_str(&double(number.as_f64().unwrap_or_default())),
        Json::Array(elements) => {
            text.push('[');
            for (at, element) in elements.iter().enumerate() {
                text.extend((at > 0).then_some(','));
                descend(|| write(element, text))?;
            }
            text.push(']');
        }
        Json::Object(object) => {
            text.push('{');
            for (at, (name, value)) in object.iter().enumerate() {
                text.extend((at > 0).then_some(','));
                write_string(name, text)?;
                text.push(':');
                descend(|| write(value, text))?;
            }
            text.push('}');
        }
        scalar => text.push_str(&scalar.to_string()),
    }
    check_text_length(text.len())
}

/// Go also escapes what is unsafe in HTML and JavaScript.
fn write_string(string: &str, text: &mut String) -> Outcome<()> {
    check_text_length(text.len() + string.len())?;
    let mut quoted = Json::from(string).to_string();
    for character in ['<', '>', '&', '\u{2028}', '\u{2029}'] {
        if quoted.contains(character) {
            quoted = quoted.replace(character, &format!(r"\u{:04x}", u32::from(character)));
        }
    }
    text.push_str(&quoted);
    Ok(())
}

fn double(number: f64) -> String {
    if number == 0.0 || (1e-6..1e21).contains(&number.abs()) {
        number.to_string()
    } else {
        scientific_notation(number, None).replace("e-0", "e-")
    }
}

fn unmarshal(a: Arguments, meter: &mut Meter) -> Outcome {
    let text = a.string(0)?;
    // Paid ahead, because two bytes of text can become a value of a hundred.
    let values = text.bytes().filter(|byte| b",:[{".contains(byte)).count();
    meter.spend(text.len() / 8 + 8 * values)?;
    let mut json = serde_json::from_str(text).map_err(|_| Fault::Invalid("the string is not valid JSON"))?;
    make_doubles(&mut json);
    from_json(&json, &Type::Dyn)
}

fn make_doubles(json: &mut Json) {
    match json {
        Json::Number(number) => *json = number.as_f64().into(),
        Json::Array(elements) => elements.iter_mut().for_each(make_doubles),
        Json::Object(object) => object.values_mut().for_each(make_doubles),
        _ => {}
    }
}
