//! The YAML parser's events, behind a function that is not generic.
//!
//! The parser is generic, so it is compiled as part of whichever crate calls it. `delvers_content` is optimised for
//! size, to keep the build short, and there the parser would be a third slower.
//!
//! ```
//! assert!(delvers_yaml_events::events("size: 3").all(|event| event.is_ok()));
//! assert!(delvers_yaml_events::events("size: [3").any(|event| event.is_err()));
//! ```

pub use granit_parser::{ErrorKind, Event, ScalarStyle, ScanError, Span, Tag};
use granit_parser::{Options, Parser};

/// Returns the events of a YAML text, without its comments.
#[inline(never)]
pub fn events(text: &str) -> Box<dyn Iterator<Item = Result<(Event<'_>, Span), ScanError>> + '_> {
    let mut options = Options::default();
    options.set_emit_comments(false);
    Box::new(Parser::new_from_str_with_options(text, options))
}
