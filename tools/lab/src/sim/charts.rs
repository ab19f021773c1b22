//! Charts as inline SVG. One of two series is also dashed or hollow, so that colour is not the only cue.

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

fn shortened(label: &str) -> String {
    let is_long = label.chars().count() > LONGEST_LABEL;
    label.chars().take(LONGEST_LABEL).chain(is_long.then_some('…')).collect()
}

/// Draws a line chart. `ticks` are x positions with labels, and `slanted` rotates the labels so that names fit.
pub(super) fn curves(title: &str, curves: &[Curve], ticks: &[(f64, String)], slanted: bool) -> Markup {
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
                    @for (across, up, _) in curve.points.iter().filter(|_| slanted) {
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
