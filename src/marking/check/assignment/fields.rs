//! Takes values out of JSON, with errors that say which field is wrong and what it should be.

use crate::picture::Rect;
use crate::support::text::{closest, quoted};
use serde_json::Value;
use std::ops::RangeInclusive;

/// A value that may be missing, with the name that it has in the file.
#[derive(Clone, Copy)]
pub(super) struct JsonField<'a> {
    name: &'a str,
    value: &'a Value,
}

impl<'a> JsonField<'a> {
    pub fn new(name: &'a str, value: &'a Value) -> Self {
        Self { name, value }
    }

    /// The fields of an object, in the order of their `names`. It may have no others.
    pub fn fields<const N: usize>(self, names: [&'a str; N]) -> Result<[JsonField<'a>; N], String> {
        let object = self
            .value
            .as_object()
            .ok_or_else(|| self.wrong("an object in { }"))?;
        if let Some(unknown) = object.keys().find(|key| !names.contains(&key.as_str())) {
            let mend = match closest(unknown, names) {
                Some(name) => format!("did you mean `{name}`?"),
                None => format!("use only {}", names.join(", ")),
            };
            return Err(format!("{} is not a field: {mend}", quoted(unknown)));
        }
        Ok(names.map(|name| JsonField::new(name, &self.value[name])))
    }

    pub fn if_given(self) -> Option<Self> {
        (!self.value.is_null()).then_some(self)
    }

    /// The items of a list. One that is missing is empty.
    pub fn list<T>(
        self,
        most: usize,
        read: impl Fn(JsonField<'a>) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        match self.value {
            Value::Null => Ok(Vec::new()),
            Value::Array(items) if items.len() > most => Err(format!(
                "`{}` has {} items, and the limit is {most}",
                self.name,
                items.len()
            )),
            Value::Array(items) => items
                .iter()
                .map(|item| read(JsonField::new(self.name, item)))
                .collect(),
            _ => Err(self.wrong("a list in [ ]")),
        }
    }

    pub fn text(self) -> Result<String, String> {
        self.value
            .as_str()
            .map(String::from)
            .ok_or_else(|| self.wrong("a text in quotes"))
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Result<f64, String> {
        let number = self.value.as_f64().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.wrong(&format!(
                "a number from {} to {}",
                range.start(),
                range.end()
            ))
        })
    }

    pub fn whole(self, range: RangeInclusive<usize>) -> Result<usize, String> {
        let (least, most) = range.into_inner();
        match self.number(least as f64..=most as f64) {
            Ok(number) if number.fract() == 0.0 => Ok(number as usize),
            _ => Err(self.wrong(&format!("a whole number from {least} to {most}"))),
        }
    }

    pub fn rectangle(self) -> Result<Rect, String> {
        match self.list(4, |item| item.number(-1e6..=1e6)).as_deref() {
            Ok(&[left, bottom, right, top]) if left < right && bottom < top => {
                Ok(Rect::new(left, bottom, right, top))
            }
            _ => Err(self
                .wrong("[left, bottom, right, top], with left below right and bottom below top")),
        }
    }

    pub fn wrong(self, right: &str) -> String {
        match self.value {
            Value::Null => format!("`{}` is missing: add it, as {right}", self.name),
            value => format!(
                "`{}` has {}: make it {right}",
                self.name,
                quoted(&value.to_string())
            ),
        }
    }
}
