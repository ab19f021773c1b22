//! Today's date, for dated runs.

use delvers_world::Date;

/// The date in UTC, so that players in all time zones have the same run at the same moment.
pub fn today() -> Date {
    chrono::Utc::now().date_naive()
}
