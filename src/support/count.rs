//! Whole numbers of any size.

use super::error::Error;
use super::text::quoted;
use num_bigint::BigUint;
use std::fmt;
use std::str::FromStr;

/// A number of steps or of solutions. It can be larger than any built-in integer.
///
/// ```
/// use turtle_trails::Count;
///
/// let count: Count = "728".parse()?;
/// assert_eq!(count, 728);
/// assert_eq!(count.to_u128(), Some(728));
/// # Ok::<(), turtle_trails::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count as an ordinary number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    pub(crate) fn next(&self) -> Count {
        Count(&self.0 + 1_u8)
    }

    /// The count must not be 0.
    pub(crate) fn previous(&self) -> Count {
        Count(&self.0 - 1_u8)
    }
}

impl From<u128> for Count {
    fn from(number: u128) -> Self {
        Self(number.into())
    }
}

impl PartialEq<u128> for Count {
    fn eq(&self, number: &u128) -> bool {
        self.to_u128() == Some(*number)
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let not_a_count =
            |_| Error::bad_input(format!("{} is not a count: use only digits", quoted(text)));
        text.parse().map(Self).map_err(not_a_count)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
