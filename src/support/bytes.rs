//! Values as bytes, for sending to another process. No file is stored in this form.

use std::ops::Range;
use std::sync::Arc;

/// A value that can be written as bytes and read back.
pub(crate) trait Bytes: Sized {
    fn put(&self, out: &mut Vec<u8>);

    /// Takes a value off the front of `bytes`. `None` if they do not start with one.
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

/// Implements `Bytes` for a struct, given all its fields.
macro_rules! struct_bytes {
    ($name:ident { $($field:tt),* }) => {
        impl $crate::support::bytes::Bytes for $name {
            fn put(&self, out: &mut Vec<u8>) {
                $($crate::support::bytes::Bytes::put(&self.$field, out);)*
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: $crate::support::bytes::Bytes::take(bytes)?),* })
            }
        }
    };
}

/// Implements `Bytes` for an enum, given a number and the fields for each of its variants.
macro_rules! enum_bytes {
    ($name:ident {
        $($tag:literal => $variant:ident $(($($value:ident),*))? $({ $($field:ident),* })?),* $(,)?
    }) => {
        impl $crate::support::bytes::Bytes for $name {
            fn put(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($($value),*))? $({ $($field),* })? => {
                        out.push($tag);
                        $($($crate::support::bytes::Bytes::put($value, out);)*)?
                        $($($crate::support::bytes::Bytes::put($field, out);)*)?
                    })*
                }
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                match <u8 as $crate::support::bytes::Bytes>::take(bytes)? {
                    $($tag => {
                        $($(let $value = $crate::support::bytes::Bytes::take(bytes)?;)*)?
                        $($(let $field = $crate::support::bytes::Bytes::take(bytes)?;)*)?
                        Some(Self::$variant $(($($value),*))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use {enum_bytes, struct_bytes};

macro_rules! number_bytes {
    ($($number:ty: $is_valid:expr),*) => {
        $(impl Bytes for $number {
            #[inline]
            fn put(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            #[inline]
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let (own, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                let number = Self::from_le_bytes(*own);
                $is_valid(number).then_some(number)
            }
        })*
    };
}

number_bytes!(u8: |_| true, u16: |_| true, u32: |_| true, f32: f32::is_finite, f64: f64::is_finite);

impl Bytes for bool {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(u8::take(bytes)? != 0)
    }
}

impl Bytes for char {
    fn put(&self, out: &mut Vec<u8>) {
        u32::from(*self).put(out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        char::from_u32(u32::take(bytes)?)
    }
}

impl Bytes for String {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u32).put(out);
        out.extend_from_slice(self.as_bytes());
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = u32::take(bytes)? as usize;
        String::from_utf8(bytes.split_off(..length)?.to_vec()).ok()
    }
}

impl Bytes for Range<u32> {
    fn put(&self, out: &mut Vec<u8>) {
        self.start.put(out);
        self.end.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(u32::take(bytes)?..u32::take(bytes)?)
    }
}

impl<T: Bytes> Bytes for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u32).put(out);
        self.iter().for_each(|item| item.put(out));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let mut items = Vec::new();
        for _ in 0..u32::take(bytes)? {
            items.push(T::take(bytes)?);
        }
        Some(items)
    }
}

impl<T: Bytes> Bytes for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_some().put(out);
        self.iter().for_each(|value| value.put(out));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        match bool::take(bytes)? {
            true => T::take(bytes).map(Some),
            false => Some(None),
        }
    }
}

impl<T: Bytes> Bytes for Arc<T> {
    fn put(&self, out: &mut Vec<u8>) {
        T::put(self, out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        T::take(bytes).map(Arc::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_come_back_and_cut_bytes_do_not() {
        let value = vec![Some("é".to_owned()), None];
        let mut bytes = Vec::new();
        value.put(&mut bytes);
        assert_eq!(bytes, [2, 0, 0, 0, 1, 2, 0, 0, 0, 0xc3, 0xa9, 0]);
        assert_eq!(Bytes::take(&mut &bytes[..]), Some(value));
        for length in 0..bytes.len() {
            assert_eq!(Vec::<Option<String>>::take(&mut &bytes[..length]), None);
        }
    }

    #[test]
    fn a_number_must_be_finite() {
        assert_eq!(f64::take(&mut &f64::NAN.to_le_bytes()[..]), None);
    }
}
