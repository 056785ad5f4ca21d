//! Plain values, as JSON, TOML, tables and map properties hold them.

use crate::{Problem, Result, limits};

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Data {
    #[default]
    Nil,
    Boolean(bool),
    Number(f64),
    Text(String),
    List(Vec<Data>),
    /// Always in one order for one file, since the order of a script's table follows it.
    Record(Vec<(Key, Data)>),
}

pub type Key = std::sync::Arc<str>;

impl Data {
    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Data)>) -> Self {
        Self::Record(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    pub fn field(&self, name: &str) -> Option<&Data> {
        let Self::Record(fields) = self else { return None };
        fields.iter().find(|(key, _)| **key == *name).map(|(_, value)| value)
    }

    pub(crate) fn from_json(file: &str, text: &str) -> Result<Self> {
        parse_json(file, text).map(Self::json)
    }

    pub(crate) fn json(value: serde_json::Value) -> Self {
        use serde_json::Value;
        match value {
            Value::Null => Self::Nil,
            Value::Bool(flag) => Self::Boolean(flag),
            Value::Number(number) => number.as_f64().map_or(Self::Nil, Self::Number),
            Value::String(text) => Self::Text(text),
            Value::Array(items) => Self::List(items.into_iter().map(Self::json).collect()),
            Value::Object(fields) => Self::Record(fields.into_iter().map(|(k, v)| (k.into(), Self::json(v))).collect()),
        }
    }

    pub(crate) fn from_toml(file: &str, text: &str) -> Result<Self> {
        let table = text.parse().map_err(|error| Problem::from_toml(file, text, &error))?;
        Self::toml(toml::Value::Table(table), 1).ok_or_else(|| Problem::new(file, nesting_limit()))
    }

    fn toml(value: toml::Value, depth: usize) -> Option<Self> {
        use toml::Value;
        let inner = |value| Self::toml(value, depth + 1);
        Some(match value {
            Value::Array(_) | Value::Table(_) if depth > limits::NESTING => return None,
            Value::Boolean(flag) => Self::Boolean(flag),
            Value::Integer(number) => Self::Number(number as f64),
            Value::Float(number) => Self::Number(number),
            Value::String(text) => Self::Text(text),
            Value::Datetime(moment) => Self::Text(moment.to_string()),
            Value::Array(items) => Self::List(items.into_iter().map(inner).collect::<Option<_>>()?),
            Value::Table(fields) => {
                Self::Record(fields.into_iter().map(|(k, v)| Some((k.into(), inner(v)?))).collect::<Option<_>>()?)
            }
        })
    }
}

pub(crate) fn parse_json<T: serde::de::DeserializeOwned>(file: &str, text: &str) -> Result<T> {
    if let Some(offset) = too_deep(text) {
        return Err(Problem::new(file, nesting_limit()).at_byte(text.as_bytes(), offset));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    reader.disable_recursion_limit();
    let value = T::deserialize(&mut reader).and_then(|value| reader.end().map(|()| value));
    value.map_err(|error| Problem::new(file, &error).at_line(error.line()))
}

pub(crate) fn nesting_limit() -> String {
    format!("nesting is limited to {} levels", limits::NESTING)
}

/// Where JSON passes the nesting limit. The parser's own limit is fixed one level short of it.
fn too_deep(json: &str) -> Option<usize> {
    let (mut depth, mut quoted, mut escaped) = (0usize, false, false);
    json.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > limits::NESTING
    })
}
