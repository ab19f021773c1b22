//! The values that a sweep or a tuning tries, as they are typed: `3..7`, `10..50:10` or `1,2,4`.

use indexmap::IndexSet;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    /// Both ends are included, if the steps arrive at the last.
    Range {
        first: i32,
        last: i32,
        step: u32,
    },
    List(Vec<String>),
}

impl Values {
    pub fn count(&self) -> u64 {
        match self {
            Self::Range { first, last, step } => u64::from(last.abs_diff(*first) / step) + 1,
            Self::List(values) => values.len() as u64,
        }
    }

    /// Returns a value as YAML. `index` is less than the count.
    pub fn get(&self, index: u64) -> String {
        match self {
            Self::Range { first, step, .. } => (i64::from(*first) + index as i64 * i64::from(*step)).to_string(),
            Self::List(values) => values[index as usize].clone(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = String> {
        (0..self.count()).map(|index| self.get(index))
    }

    /// The values to check before any is played: a range's two ends, or all of a list.
    pub fn extremes(&self) -> impl Iterator<Item = String> {
        let step = if matches!(self, Self::Range { .. }) { (self.count() - 1).max(1) } else { 1 };
        (0..self.count()).step_by(step as usize).map(|index| self.get(index))
    }

    /// Returns the index of a value, or in a range of the one that is nearest to it.
    pub fn nearest_to(&self, value: &str) -> Option<u64> {
        match self {
            Self::Range { first, last, step } => {
                Some(u64::from(value.parse::<i32>().ok()?.clamp(*first, *last).abs_diff(*first) / step))
            }
            Self::List(values) => values.iter().position(|it| it == value).map(|index| index as u64),
        }
    }

    /// Fails if there are more than `most` values, and names a range that has few enough.
    pub fn at_most(self, most: u64) -> Result<Self, String> {
        let fault = format!("that is {} values, and the most is {most}", self.count());
        match self {
            _ if self.count() <= most => Ok(self),
            Self::Range { first, last, .. } => {
                Err(format!("{fault}; add a step, as in `{first}..{last}:{}`", last.abs_diff(first).div_ceil(10)))
            }
            Self::List(_) => Err(fault),
        }
    }
}

/// Reads two numbers with anything between them that someone might take for a range.
fn loose_ends(text: &str) -> Option<(i32, i32)> {
    let split = |between| {
        let (first, last) = text.get(1..)?.split_once(between)?;
        Some((text[..=first.len()].trim().parse().ok()?, last.trim().parse().ok()?))
    };
    ["..=", "...", "..", "…", "-", "–", ":", " to "].into_iter().find_map(split)
}

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.contains(',') {
            let values: IndexSet<String> = text.split(',').map(|value| value.trim().to_owned()).collect();
            let is_plain = |value: &String| !value.is_empty() && !value.contains("..") && !value.contains(['[', '{']);
            return match values.iter().all(is_plain) {
                true => Ok(Self::List(values.into_iter().collect())),
                false => Err(format!("`{text}` is not a list of single values; write them as in `1,2,4`")),
            };
        }
        let (ends, step) = text.split_once(':').filter(|it| it.0.contains("..")).unwrap_or((text, "1"));
        let number = |text: &str| text.trim().parse::<i32>().ok();
        let range = ends.split_once("..").and_then(|(first, last)| number(first).zip(number(last)));
        match (range, step.trim().parse(), loose_ends(ends)) {
            (Some((first, last)), Ok(step @ 1..), _) if first <= last => Ok(Self::Range { first, last, step }),
            (Some((first, last)), ..) if first <= last => {
                Err(format!("the step `{step}` is not a whole number above 0; did you mean `{first}..{last}`?"))
            }
            (.., Some((one, other))) => {
                Err(format!("`{text}` is not a range; did you mean `{}..{}`?", one.min(other), one.max(other)))
            }
            _ if !text.is_empty() && !text.contains("..") => Ok(Self::List(vec![text.into()])),
            _ => Err(format!(
                "`{text}` is not a range; write whole numbers of up to nine digits as in `3..7` or `10..50:10`, or a list as in `0.5,1,2`"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_a_wrong_one_is_named_with_the_right_one() {
        let values = |text: &str| text.parse::<Values>().map(|it| it.iter().collect::<Vec<_>>().join(" "));
        for (text, expected) in
            [("3..7", "3 4 5 6 7"), ("-2..-1", "-2 -1"), ("0..25:10", "0 10 20"), ("a, 0.5,a", "a 0.5"), ("é", "é")]
        {
            assert_eq!(values(text).unwrap(), expected);
        }
        for text in ["7..3", "3-7", "3...7", "3..=7", "3:7", "3 to 7", "3..7:0", "3…7"] {
            assert!(values(text).unwrap_err().ends_with("did you mean `3..7`?"), "{text}");
        }
        for text in ["", "1.5..3", "3..", "1,,2", "1..3,5", "0..99999999999"] {
            assert!(values(text).unwrap_err().contains("write"), "{text}");
        }
        let widest = "-2147483648..2147483647".parse::<Values>().unwrap();
        assert_eq!(widest.get(widest.count() - 1), "2147483647");
        assert!("1..1000".parse::<Values>().unwrap().at_most(100).unwrap_err().contains("`1..1000:100`"));
    }
}
