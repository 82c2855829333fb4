//! Exact points, so that a tie is a real tie in whatever order the scores were added.

use std::fmt;
use std::iter::Sum;
use std::num::Saturating;
use std::str::FromStr;

use derive_more::{Add, AddAssign, Display, Neg, Sub};

const UNIT: i64 = 1_000_000;
/// Far above any contest, and low enough that adding up a round cannot overflow.
const LARGEST: i128 = 100_000_000 * UNIT as i128;

/// A number of points, exact to a millionth. It displays as a plain decimal, such as `664.7`.
// There is deliberately no conversion from `f64`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Add, AddAssign, Sub, Neg,
)]
pub struct Points(Saturating<i64>);

/// Why a text or a product is no exact number of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum PointsFault {
    #[display("is not a number")]
    NotANumber,
    #[display("needs more than six decimal places")]
    TooPrecise,
    #[display("is over the limit of 100,000,000")]
    TooLarge,
}

impl Points {
    pub(crate) const ZERO: Points = Points::whole(0);
    pub(crate) const ONE: Points = Points::whole(1);

    pub(crate) const fn whole(points: i32) -> Points {
        Points(Saturating(points as i64 * UNIT))
    }

    /// The exact value in millionths of a point.
    pub const fn millionths(self) -> i64 {
        self.0.0
    }

    /// The number, if it has no fraction.
    pub(crate) fn as_whole(self) -> Option<i64> {
        (self.0.0 % UNIT == 0).then_some(self.0.0 / UNIT)
    }

    pub(crate) fn from_millionths(millionths: i128) -> Result<Points, PointsFault> {
        if millionths.abs() > LARGEST {
            return Err(PointsFault::TooLarge);
        }
        Ok(Points(Saturating(millionths as i64)))
    }

    /// Reads a decimal with a point and perhaps an exponent: `12`, `-2.5`, `1e-3`.
    pub(crate) fn parse(text: &str) -> Result<Points, PointsFault> {
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent = i16::from_str(exponent).map_err(|_| PointsFault::NotANumber)?;
        let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = [whole, fraction].concat();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(PointsFault::NotANumber);
        }
        let kept = digits.trim_end_matches('0');
        let shift = 6 + i64::from(exponent) + whole.len() as i64 - kept.len() as i64;
        let kept = kept.trim_start_matches('0');
        match shift {
            _ if kept.is_empty() => Ok(Points::ZERO),
            ..0 => Err(PointsFault::TooPrecise),
            _ if kept.len() as i64 + shift > 30 => Err(PointsFault::TooLarge),
            _ => {
                let size = i128::from_str(kept).map_err(|_| PointsFault::NotANumber)?
                    * 10_i128.pow(shift as u32);
                Points::from_millionths(if number.starts_with('-') { -size } else { size })
            }
        }
    }

    /// `self × numerator / denominator`, which must come out exact. The denominator is positive.
    pub(crate) fn scaled(self, numerator: i64, denominator: i64) -> Result<Points, PointsFault> {
        let (product, denominator) =
            (i128::from(self.0.0) * i128::from(numerator), i128::from(denominator));
        if product % denominator != 0 {
            return Err(PointsFault::TooPrecise);
        }
        Points::from_millionths(product / denominator)
    }

    pub(crate) fn times(self, factor: Points) -> Result<Points, PointsFault> {
        self.scaled(factor.0.0, UNIT)
    }

    pub(crate) fn percent(self, percent: Points) -> Result<Points, PointsFault> {
        self.scaled(percent.0.0, 100 * UNIT)
    }

    /// `self × numerator / denominator` to the nearest multiple of `step`, halves away from zero.
    /// The denominator and the step are positive.
    pub(crate) fn scaled_to(
        self,
        numerator: i64,
        denominator: i64,
        step: Points,
    ) -> Result<Points, PointsFault> {
        let product = i128::from(self.0.0) * i128::from(numerator);
        let divisor = i128::from(denominator) * i128::from(step.0.0);
        let steps = (product.abs() + divisor / 2) / divisor;
        Points::from_millionths(product.signum() * steps * i128::from(step.0.0))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(whole) = self.as_whole() {
            return whole.fmt(f);
        }
        let size = self.0.0.unsigned_abs();
        let (whole, fraction) = (size / UNIT as u64, size % UNIT as u64);
        f.pad_integral(self.0.0 >= 0, "", format!("{whole}.{fraction:06}").trim_end_matches('0'))
    }
}

/// Writes the exact decimal as a JSON number.
impl serde::Serialize for Points {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(whole) = self.as_whole() {
            return serializer.serialize_i64(whole);
        }
        let number = serde_json::value::RawValue::from_string(self.to_string());
        number.map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        points.fold(Points::ZERO, |sum, next| sum + next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(text: &str) -> Points {
        Points::parse(text).unwrap()
    }

    #[test]
    fn decimals_are_read_and_written_exactly() {
        for (text, shown) in [
            ("0.1", "0.1"),
            ("-2.50", "-2.5"),
            ("1e3", "1000"),
            ("+.000001", "0.000001"),
            ("-0", "0"),
        ] {
            assert_eq!(points(text).to_string(), shown);
            assert_eq!(serde_json::to_string(&points(text)).unwrap(), shown);
        }
        assert_eq!(points("0.1") + points("0.2"), points("0.3"));
    }

    #[test]
    fn what_cannot_be_exact_is_refused() {
        assert_eq!(Points::parse("0.0000001"), Err(PointsFault::TooPrecise));
        assert_eq!(Points::parse("1e300"), Err(PointsFault::TooLarge));
        assert_eq!(Points::parse("nan"), Err(PointsFault::NotANumber));
        assert_eq!(points("0.00001").percent(points("33")), Err(PointsFault::TooPrecise));
    }

    #[test]
    fn halves_round_up() {
        assert_eq!(points("100").scaled_to(1, 800, points("0.01")), Ok(points("0.13")));
        assert_eq!(points("100").scaled_to(1, 3, points("0.01")), Ok(points("33.33")));
    }
}
