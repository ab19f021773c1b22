//! Floating-point functions that give the same bits everywhere. Rhai's own call the system's library, whose last digit
//! differs between Linux, Windows and WebAssembly.

use rhai::Engine;

type Function = fn(f64) -> f64;

const OF_ONE_NUMBER: [(&str, Function); 15] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log", libm::log10),
];

pub(super) fn register(engine: &mut Engine) {
    for (name, function) in OF_ONE_NUMBER {
        engine.register_fn(name, function);
    }
    engine
        .register_fn("atan", libm::atan2)
        .register_fn("hypot", libm::hypot)
        .register_fn("log", |number: f64, base: f64| libm::log(number) / libm::log(base))
        .register_fn("**", libm::pow)
        .register_fn("**", |base: f64, power: i64| libm::pow(base, power as f64))
        .register_fn("**", |base: i64, power: f64| libm::pow(base as f64, power))
        .register_fn("**=", |base: &mut f64, power: f64| *base = libm::pow(*base, power))
        .register_fn("**=", |base: &mut f64, power: i64| *base = libm::pow(*base, power as f64));
}

/// How an interpreter works operators out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operators {
    /// By Rhai's short cut, which passes over the `**` above.
    Fast,
    /// By looking each one up. This is slower, so it is only for code that has a `**`.
    Registered,
}
