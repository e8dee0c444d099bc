//! Values from JSON, guided by a type, and back.

use base64::Engine;
use base64::alphabet;
use base64::engine::general_purpose::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use serde_json::{Number, Value as Json};

use super::{Duration, Key, List, Map, Timestamp, Value};
use crate::error::{Fault, Outcome};
use crate::limits::{MAX_VALUE_DEPTH, descend, too_deep};
use crate::types::Type;

/// Whatever does not match its type is taken as plain JSON.
pub(crate) fn from_json(json: &Json, ty: &Type) -> Outcome {
    read(json, ty, 0)
}

fn read(json: &Json, ty: &Type, depth: usize) -> Outcome {
    if let Type::Optional(inner) = ty {
        return Ok(Value::optional((!json.is_null()).then(|| read(json, inner, depth)).transpose()?));
    }
    Ok(match json {
        Json::Null => Value::Null,
        Json::Bool(value) => Value::Bool(*value),
        Json::Number(number) => read_number(number, ty),
        Json::String(text) => read_formatted(text, ty).unwrap_or_else(|| text.as_str().into()),
        _ if depth >= MAX_VALUE_DEPTH => return Err(too_deep()),
        Json::Array(elements) => {
            let ty = if let Type::List(element) = ty { element } else { &Type::Dyn };
            let elements = descend(|| elements.iter().map(|json| read(json, ty, depth + 1)).collect::<Outcome<_>>());
            List::new(elements?).into()
        }
        Json::Object(object) => descend(|| read_object(object, ty, depth + 1))?.into(),
    })
}

fn read_object(object: &serde_json::Map<String, Json>, ty: &Type, depth: usize) -> Outcome<Map> {
    let (mut entries, mut verbatim) = (Vec::with_capacity(object.len()), Vec::new());
    for (name, json) in object {
        let (declared, keys) = match ty {
            Type::Object(fields) => (fields.declared.get(name), fields.list_keys.get(name)),
            Type::Map(_, value) => (Some(&**value), None),
            _ => (None, None),
        };
        // kro hides the nulls of any object that declares properties, but not those of a map.
        let absent = json.is_null() && matches!(ty, Type::Object(fields) if !fields.declared.is_empty());
        if !absent {
            let value = match (read(json, declared.unwrap_or(&Type::Dyn), depth)?, keys) {
                (Value::List(list), Some(keys)) => List::keyed(list.to_vec(), keys).into(),
                (value, _) => value,
            };
            entries.push((Key::String(name.as_str().into()), value));
        }
        if absent || declared.is_some_and(is_respelled) {
            verbatim.push((name.clone(), json.clone()));
        }
    }
    Ok(Map::of_distinct(entries, verbatim))
}

/// Whether writing a value of this type may give other text than was read.
fn is_respelled(ty: &Type) -> bool {
    match ty {
        Type::List(element) => is_respelled(element),
        _ => matches!(ty, Type::Timestamp | Type::Duration),
    }
}

fn read_number(number: &Number, ty: &Type) -> Value {
    let double = Value::Double(number.as_f64().unwrap_or(f64::NAN));
    let plain = number.as_i64().map(Value::Int).or(number.as_u64().map(Value::Uint)).unwrap_or(double.clone());
    match ty {
        Type::Double => double,
        Type::Int => plain.whole_number().and_then(|whole| whole.try_into().ok()).map_or(plain, Value::Int),
        Type::Uint => plain.whole_number().and_then(|whole| whole.try_into().ok()).map_or(plain, Value::Uint),
        _ => plain,
    }
}

fn read_formatted(text: &str, ty: &Type) -> Option<Value> {
    match ty {
        Type::Bytes => decode_base64(text).map(Value::from),
        Type::Duration => Duration::parse_property(text).map(Value::from),
        Type::Timestamp => {
            Timestamp::parse(text).or_else(|| Timestamp::parse(&format!("{text}T00:00:00Z"))).map(Value::from)
        }
        _ => None,
    }
}

/// As lenient as Go's decoder: padding is optional and line breaks are skipped.
pub(crate) fn decode_base64(text: &str) -> Option<Vec<u8>> {
    const LENIENT: GeneralPurpose = GeneralPurpose::new(
        &alphabet::STANDARD,
        GeneralPurposeConfig::new()
            .with_decode_padding_mode(DecodePaddingMode::Indifferent)
            .with_decode_allow_trailing_bits(true),
    );
    LENIENT.decode(text.replace(['\r', '\n'], "")).ok()
}

/// `None` is `omit()`, which inside a list or map drops its element. Keys come out sorted.
pub(crate) fn to_json(value: &Value) -> Outcome<Option<Json>> {
    Ok(Some(match value {
        Value::Omit => return Ok(None),
        Value::Optional(Some(value)) => return to_json(value),
        Value::Null | Value::Optional(None) => Json::Null,
        Value::Bool(value) => (*value).into(),
        Value::Int(number) => (*number).into(),
        Value::Uint(number) => (*number).into(),
        Value::Double(number) => write_double(*number)?,
        Value::String(text) => (**text).into(),
        Value::Bytes(bytes) => STANDARD.encode(bytes).into(),
        Value::Timestamp(time) => time.to_kubernetes().into(),
        Value::Duration(duration) => duration.to_kubernetes().into(),
        Value::List(list) => {
            descend(|| list.iter().filter_map(|element| to_json(element).transpose()).collect::<Outcome<Json>>())?
        }
        Value::Map(map) => descend(|| write_object(map))?,
        other => return Err(Fault::Failed(format!("a value of type {} has no JSON form", other.type_name()))),
    }))
}

/// Go writes a whole double as an integer, which is also how the API server returns it.
fn write_double(number: f64) -> Outcome<Json> {
    const EXACT: f64 = (1_u64 << 53) as f64;
    if number.fract() == 0.0 && number.abs() <= EXACT && number.to_bits() != (-0.0_f64).to_bits() {
        return Ok((number as i64).into());
    }
    Number::from_f64(number).map(Json::Number).ok_or(Fault::Invalid("NaN and infinity have no JSON form"))
}

fn write_object(map: &Map) -> Outcome<Json> {
    let mut object = serde_json::Map::with_capacity(map.len());
    for (key, value) in map.iter() {
        let name = key.as_str().ok_or(Fault::Invalid("a map key must be a string to be written as JSON"))?;
        object.extend(to_json(value)?.map(|json| (name.to_owned(), json)));
    }
    if !map.verbatim.is_empty() {
        object.extend(map.verbatim.iter().cloned());
        object.sort_keys();
    }
    Ok(object.into())
}
