//! Our own versions of those of Rhai's functions that a script could hang or crash the game with.

use super::{
    sandbox::{RhaiResult, charge},
    values::weigh,
};
use crate::limits;
use rhai::{Array, Dynamic, Engine, ImmutableString};
use std::cmp::Ordering;

pub(super) fn register(engine: &mut Engine) {
    engine.register_fn("pad", pad_text).register_fn("pad", pad_array);
    for (suffix, way) in [("", (|order| order) as fn(Ordering) -> Ordering), ("_desc", Ordering::reverse)] {
        engine.register_fn(format!("sort{suffix}"), move |array: &mut Array| sort(array, way));
        engine.register_fn(format!("order{suffix}"), move |mut array: Array| sort(&mut array, way).map(|()| array));
    }
}

/// Rhai's own panics at a float that is not a number.
fn sort(array: &mut Array, way: fn(Ordering) -> Ordering) -> RhaiResult<()> {
    if array.len() > 1 && array.iter().any(|item| compare(item, &array[0]).is_none()) {
        return Err("only numbers, strings, characters or flags of one type can be sorted without a comparer".into());
    }
    array.sort_by(|a, b| way(compare(a, b).unwrap_or(Ordering::Equal)));
    Ok(())
}

fn compare(a: &Dynamic, b: &Dynamic) -> Option<Ordering> {
    fn both<T: Clone + Send + Sync + 'static>(
        a: &Dynamic,
        b: &Dynamic,
        by: fn(&T, &T) -> Ordering,
    ) -> Option<Ordering> {
        Some(by(&*a.read_lock()?, &*b.read_lock()?))
    }
    (both(a, b, i64::cmp).or_else(|| both(a, b, f64::total_cmp)))
        .or_else(|| both(a, b, ImmutableString::cmp))
        .or_else(|| both(a, b, char::cmp))
        .or_else(|| both(a, b, bool::cmp))
        .or_else(|| both(a, b, <()>::cmp))
}

/// Rhai's own never returns when the padding is empty.
fn pad_text(text: &mut ImmutableString, length: i64, padding: &str) -> RhaiResult<()> {
    let missing = padded_length(length)?.saturating_sub(text.chars().count());
    text.make_mut().extend(padding.chars().cycle().take(missing));
    Ok(())
}

/// Rhai's own does any amount of work for one operation.
fn pad_array(array: &mut Array, length: i64, padding: Dynamic) -> RhaiResult<()> {
    let length = padded_length(length)?.max(array.len());
    padded_length(length.saturating_mul(weigh(&padding)?) as i64)?;
    array.resize(length, padding);
    Ok(())
}

fn padded_length(length: i64) -> RhaiResult<usize> {
    let length = length.max(0) as usize;
    if length > limits::VALUE_SIZE {
        return Err(format!("a value can hold {} entries at most", limits::VALUE_SIZE).into());
    }
    charge(length / 4);
    Ok(length)
}
