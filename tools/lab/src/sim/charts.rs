//! Charts as inline SVG. One of two series is also dashed or hollow, so that colour is not the only cue.

use super::compare::Change;
use maud::{Markup, html};

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 240.0;
const LEFT: f64 = 46.0;
const TOP: f64 = 10.0;
const LONGEST_LABEL: usize = 24;

/// One series of a line chart. Each point is x, y and the interval around y, all as fractions of their axis.
pub(super) struct Curve {
    pub class: &'static str,
    pub points: Vec<(f64, f64, [f64; 2])>,
}

/// How a line chart marks its points.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marks {
    None,
    Dots,
    /// With dots, and labels that slant so that names fit.
    Named,
}

fn shortened(label: &str) -> String {
    let is_long = label.chars().count() > LONGEST_LABEL;
    label.chars().take(LONGEST_LABEL).chain(is_long.then_some('…')).collect()
}

/// Draws a line chart. `ticks` are x positions with labels.
pub(super) fn curves(title: &str, curves: &[Curve], ticks: &[(f64, String)], marks: Marks) -> Markup {
    let slanted = marks == Marks::Named;
    let (x, y) = (|across: f64| LEFT + 30.0 + across * (WIDTH - LEFT - 60.0), |up: f64| TOP + (1.0 - up) * HEIGHT);
    let path = |points: Vec<(f64, f64)>| -> String {
        points.into_iter().map(|(across, up)| format!("{:.1},{:.1} ", x(across), y(up))).collect()
    };
    let band = |curve: &Curve| {
        let edge = |side: usize| curve.points.iter().map(move |point| (point.0, point.2[side]));
        path(edge(0).chain(edge(1).rev()).collect())
    };
    let base = y(0.0) + 18.0;
    html! {
        svg role="img" aria-label=(title) viewBox={ "0 0 " (WIDTH) " " (base + if slanted { 84.0 } else { 8.0 }) } {
            @for quarter in 0..=4 {
                @let level = y(f64::from(quarter) / 4.0);
                line.grid x1=(LEFT) x2=(WIDTH) y1=(level) y2=(level) {}
                text x=(LEFT - 6.0) y=(level + 4.0) text-anchor="end" { (quarter * 25) "%" }
            }
            @for (across, label) in ticks {
                @let turn = format!("translate({:.1} {base}) rotate({})", x(*across), if slanted { -40 } else { 0 });
                text transform=(turn) text-anchor=(if slanted { "end" } else { "middle" }) { (shortened(label)) }
            }
            @for curve in curves {
                g class=(curve.class) {
                    polygon.band points=(band(curve)) {}
                    polyline points=(path(curve.points.iter().map(|point| (point.0, point.1)).collect())) {}
                    @for (across, up, _) in curve.points.iter().filter(|_| marks != Marks::None) {
                        circle cx=(x(*across)) cy=(y(*up)) r="3.5" { title { (format!("{:.1}%", up * 100.0)) } }
                    }
                }
            }
        }
    }
}

/// Draws a bar chart, with a row for each label and a bar for each series.
pub(super) fn bars(title: &str, rows: &[(String, Vec<(&'static str, f64)>)], unit: &str) -> Markup {
    const LABELS: f64 = 180.0;
    const BAR: f64 = 13.0;
    let largest = rows.iter().flat_map(|(_, bars)| bars).map(|bar| bar.1).fold(f64::MIN_POSITIVE, f64::max);
    let pitch = rows.first().map_or(0, |(_, bars)| bars.len()) as f64 * BAR + 9.0;
    html! {
        @if rows.is_empty() { p { "None." } } @else {
            svg role="img" aria-label=(title) viewBox={ "0 0 " (WIDTH) " " (pitch * rows.len() as f64) } {
                @for (row, (label, bars)) in rows.iter().enumerate() {
                    @let top = row as f64 * pitch + 2.0;
                    text.name x=(LABELS - 8.0) y=(top + pitch / 2.0) text-anchor="end" { (shortened(label)) title { (label) } }
                    @for (place, (class, value)) in bars.iter().enumerate() {
                        @let (y, length) = (top + place as f64 * BAR, value / largest * (WIDTH - LABELS - 70.0));
                        g class=(class) { rect x=(LABELS) y=(y) width=(format!("{length:.1}")) height=(BAR - 2.0) {} }
                        text x=(format!("{:.1}", LABELS + length + 5.0)) y=(y + 10.0) { (format!("{value:.1}{unit}")) }
                    }
                }
            }
        }
    }
}

/// Draws a dot and its interval for each row, on an axis of percentage points that includes 0.
pub(super) fn intervals(title: &str, rows: &[(&str, Change)]) -> Markup {
    const LABELS: f64 = 190.0;
    const PITCH: f64 = 19.0;
    let ends = || rows.iter().flat_map(|(_, change)| change.interval).map(|share| share * 100.0);
    let (least, most) = (ends().fold(-1.0, f64::min), ends().fold(1.0, f64::max));
    let tick = [1.0, 2.0, 5.0, 10.0, 20.0].into_iter().find(|tick| (most - least) / tick <= 9.0).unwrap_or(25.0);
    let (first, last) = ((least / tick).floor(), (most / tick).ceil());
    let x = |points: f64| format!("{:.1}", LABELS + (points / tick - first) / (last - first) * (WIDTH - LABELS - 16.0));
    let bottom = PITCH * (rows.len() + 1) as f64;
    html! {
        svg role="img" aria-label=(title) viewBox={ "0 0 " (WIDTH) " " (bottom + 4.0) } {
            @for points in (first as i32..=last as i32).map(|step| f64::from(step) * tick) {
                line.grid.zero[points == 0.0] x1=(x(points)) x2=(x(points)) y1=(PITCH - 2.0) y2=(bottom) {}
                text x=(x(points)) y="11" text-anchor="middle" { (if points > 0.0 { "+" } else { "" }) (points) }
            }
            @for (row, (label, change)) in rows.iter().enumerate() {
                @let y = PITCH * (row as f64 + 1.5);
                text.name x=(LABELS - 12.0) y=(y + 4.0) text-anchor="end" { (shortened(label)) title { (label) } }
                g class=(if change.is_clear() { "after" } else { "before" }) {
                    line.whisker x1=(x(change.interval[0] * 100.0)) x2=(x(change.interval[1] * 100.0)) y1=(y) y2=(y) {}
                    circle cx=(x(change.change * 100.0)) cy=(y) r="4" { title { (change.figures()[2]) } }
                }
            }
        }
    }
}

/// Draws a small column chart of shares, from 0 to 1.
pub(super) fn histogram(title: &str, shares: &[(String, f64)]) -> Markup {
    const SIZE: (f64, f64) = (230.0, 70.0);
    const HEADROOM: f64 = 14.0;
    let pitch = SIZE.0 / shares.len() as f64;
    html! {
        svg role="img" aria-label={ "Hits in " (title) } viewBox={ "0 0 " (SIZE.0) " " (HEADROOM + SIZE.1 + 16.0) } {
            line.grid x1="0" x2=(SIZE.0) y1=(HEADROOM + SIZE.1) y2=(HEADROOM + SIZE.1) {}
            @for (place, (label, share)) in shares.iter().enumerate() {
                @let (middle, top) = (pitch * (place as f64 + 0.5), HEADROOM + SIZE.1 * (1.0 - share));
                @if *share > 0.0 {
                    g.after { rect x=(format!("{:.1}", middle - pitch * 0.4)) y=(format!("{top:.1}")) width=(format!("{:.1}", pitch * 0.8)) height=(format!("{:.1}", SIZE.1 * share)) {} }
                    text x=(format!("{middle:.1}")) y=(format!("{:.1}", top - 3.0)) text-anchor="middle" { (format!("{:.0}%", share * 100.0)) }
                }
                text.name x=(format!("{middle:.1}")) y=(HEADROOM + SIZE.1 + 13.0) text-anchor="middle" { (label) }
            }
        }
    }
}
