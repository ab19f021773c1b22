//! Replacements for the Rhai functions that could hang or crash the game, that hide an error, or that are slow.

use super::{budget::charge, lending::RhaiResult, values::weigh};
use crate::limits;
use delvers_grid::Pos;
use rhai::{Array, Dynamic, Engine, FnPtr, ImmutableString, NativeCallContext};
use std::cmp::Ordering;

pub(super) fn register(engine: &mut Engine) {
    engine.register_fn("pad", pad_text).register_fn("pad", pad_array);
    engine.register_fn("replace", replace).register_fn("dedup", dedup_with);
    engine.register_fn("replace", |text: &mut ImmutableString, old: char, new: &str| {
        replace(text, &old.to_string(), new)
    });
    engine.register_fn("contains", |array: &mut Array, wanted: Pos| {
        contains(array, |item| item.read_lock::<Pos>().is_some_and(|pos| *pos == wanted))
    });
    engine.register_fn("contains", |array: &mut Array, wanted: &str| {
        // To Rhai, a character equals the string of that one character.
        let character = wanted.parse::<char>().ok();
        contains(array, |item| match item.as_immutable_string_ref() {
            Ok(text) => *text == wanted,
            Err(_) => character.is_some_and(|it| item.as_char() == Ok(it)),
        })
    });
    for suffix in ["", "_by"] {
        engine.register_fn(format!("sort{suffix}"), sort_with);
        engine.register_fn(
            format!("order{suffix}"),
            |context: NativeCallContext<'_>, mut array: Array, comparer: FnPtr| {
                sort_with(context, &mut array, comparer).map(|()| array)
            },
        );
    }
    for (suffix, way) in [("", (|order| order) as fn(Ordering) -> Ordering), ("_desc", Ordering::reverse)] {
        engine.register_fn(format!("sort{suffix}"), move |array: &mut Array| sort(array, way));
        engine.register_fn(format!("order{suffix}"), move |mut array: Array| sort(&mut array, way).map(|()| array));
    }
}

/// Rhai's `contains` looks `==` up anew for each item. This charges what that does: one operation for each.
fn contains(array: &Array, is_wanted: impl Fn(&Dynamic) -> bool) -> bool {
    let place = array.iter().position(is_wanted);
    charge(place.map_or(array.len(), |place| place + 1));
    place.is_some()
}

/// Rhai's `sort` panics on NaN.
fn sort(array: &mut Array, way: fn(Ordering) -> Ordering) -> RhaiResult<()> {
    if array.len() > 1 && array.iter().any(|item| compare(item, &array[0]).is_none()) {
        return Err("only numbers, strings, characters or flags of one type can be sorted without a comparer".into());
    }
    array.sort_by(|a, b| way(compare(a, b).unwrap_or(Ordering::Equal)));
    Ok(())
}

/// Rhai's `sort` treats an error in the comparer, or a result that is not an integer, as "equal".
fn sort_with(context: NativeCallContext<'_>, array: &mut Array, comparer: FnPtr) -> RhaiResult<()> {
    let mut failure = None;
    let ask = |a: &Dynamic, b: &Dynamic| -> RhaiResult<Ordering> {
        let answer = comparer.call_raw(&context, None, [a.clone(), b.clone()])?;
        let order =
            (answer.as_int().ok().map(|it| it.cmp(&0))).or_else(|| answer.as_float().ok()?.partial_cmp(&0.0)).or_else(
                || answer.as_bool().ok().map(|is_first| if is_first { Ordering::Less } else { Ordering::Greater }),
            );
        order.ok_or_else(|| wrong_answer("a number or a flag", &answer))
    };
    merge_sort(array, &mut |a, b| until_failure(&mut failure, || ask(a, b)) == Some(Ordering::Less));
    failure.map_or(Ok(()), Err)
}

/// A stable sort. The standard library's may panic if the comparer is not a total order, and WebAssembly cannot catch
/// a panic.
fn merge_sort(items: &mut Array, is_less: &mut impl FnMut(&Dynamic, &Dynamic) -> bool) {
    const SHORT: usize = 20;
    if items.len() <= SHORT {
        for mut at in 1..items.len() {
            while at > 0 && is_less(&items[at], &items[at - 1]) {
                items.swap(at, at - 1);
                at -= 1;
            }
        }
        return;
    }
    let mut later = items.split_off(items.len() / 2);
    merge_sort(items, is_less);
    merge_sort(&mut later, is_less);
    let mut later = later.into_iter().peekable();
    for item in std::mem::take(items) {
        items.extend(std::iter::from_fn(|| later.next_if(|other| is_less(other, &item))));
        items.push(item);
    }
    items.extend(later);
}

/// Rhai's `dedup` treats an error in the comparer as "different".
fn dedup_with(context: NativeCallContext<'_>, array: &mut Array, comparer: FnPtr) -> RhaiResult<()> {
    let mut failure = None;
    let ask = |a: &Dynamic, b: &Dynamic| {
        let answer = comparer.call_raw(&context, None, [a.clone(), b.clone()])?;
        answer.as_bool().map_err(|_| wrong_answer("a flag", &answer))
    };
    array.dedup_by(|later, earlier| until_failure(&mut failure, || ask(earlier, later)).unwrap_or(false));
    failure.map_or(Ok(()), Err)
}

/// Calls `ask` from a callback that cannot return an error. Stores the first error, and skips all later calls.
fn until_failure<T, E>(failure: &mut Option<E>, ask: impl FnOnce() -> Result<T, E>) -> Option<T> {
    failure.is_none().then(ask)?.map_err(|error| *failure = Some(error)).ok()
}

fn wrong_answer(expected: &str, answer: &Dynamic) -> Box<rhai::EvalAltResult> {
    format!("the comparer returned {}; make it return {expected}", super::type_name(answer.type_name())).into()
}

/// Rhai's `replace` builds the whole result before it checks the size.
fn replace(text: &mut ImmutableString, old: &str, new: &str) -> RhaiResult<()> {
    if !text.is_empty() {
        let count = text.matches(old).count();
        if text.len() - count * old.len() + count * new.len() > limits::VALUE_SIZE {
            return Err(format!("a text can hold {} bytes at most", limits::VALUE_SIZE).into());
        }
        *text = text.replace(old, new).into();
    }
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

/// Rhai's `pad` for strings never returns when the padding is empty.
fn pad_text(text: &mut ImmutableString, length: i64, padding: &str) -> RhaiResult<()> {
    let missing = padded_length(length)?.saturating_sub(text.chars().count());
    text.make_mut().extend(padding.chars().cycle().take(missing));
    Ok(())
}

/// Rhai's `pad` for arrays counts as one operation, however much work it does.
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
