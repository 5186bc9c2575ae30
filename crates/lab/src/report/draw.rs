//! Plots as HTML. Everything is placed in per cent and lettered by the page, so a plot fits any width
//! with no script.

use maud::{Markup, html};

use super::{Bar, Line, Mark, Plot, Tone, Unit, axis::Axis};

/// A line with more points than this is drawn without them.
const MOST_DOTS: usize = 31;

pub fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::First => "first",
        Tone::Second => "second",
        Tone::Level => "level",
        Tone::Plain => "plain",
    }
}

pub fn draw(plot: &Plot) -> Markup {
    match plot {
        Plot::Bars { bars, most } => draw_bars(bars, *most),
        Plot::Intervals { marks, unit, reference } => draw_intervals(marks, *unit, *reference),
        Plot::Columns { first, columns, along } => draw_columns(*first, columns, along),
        Plot::Lines { lines, unit, along, reference } => draw_lines(lines, *unit, along, *reference),
        Plot::Maps { size, terrain, counts, names } => draw_maps(*size, terrain, counts, names),
    }
}

fn draw_bars(bars: &[Bar], most: f64) -> Markup {
    html! {
        .rows {
            @for bar in bars {
                .label { (bar.label) }
                .track.bar {
                    @for (tone, length) in bar.parts.iter().filter(|(_, length)| *length > 0.0) {
                        i.fill.(class(*tone)) style=(format!("width:{:.2}%", 100.0 * length / most)) {}
                    }
                }
                .note { (bar.note) }
            }
        }
    }
}

fn draw_intervals(marks: &[Mark], unit: Unit, reference: Option<f64>) -> Markup {
    let ends =
        marks.iter().flat_map(|mark| [mark.estimate.low, mark.estimate.high].into_iter().chain(mark.target));
    let axis = Axis::holding(ends.chain(reference), unit, 5);
    let left = |value| format!("left:{}%", axis.at(value));
    html! {
        .rows {
            @for Mark { label, estimate, tone, note, target } in marks {
                .label { (label) }
                .track.(class(*tone)) {
                    @for (at, _) in axis.ticks() { i.upright style={ "left:" (at) "%" } {} }
                    @if let Some(reference) = reference { i.upright.reference style=(left(reference)) {} }
                    i.whisker style=(format!("{};right:{:.2}%", left(estimate.low), 100.0 - axis.at(estimate.high))) {}
                    @if let Some(target) = target { i.target style=(left(*target)) {} }
                    i.dot style=(left(estimate.estimate)) {}
                }
                .note { (note) }
            }
            (ticks(&axis))
        }
    }
}

fn ticks(axis: &Axis) -> Markup {
    html! { .ticks { @for (at, label) in axis.ticks() { span style={ "left:" (at) "%" } { (label) } } } }
}

fn frame(across: &Axis, up: &Axis, along: &str, content: Markup) -> Markup {
    html! {
        .frame {
            .field-of-plot {
                @for (at, label) in up.ticks() { .grid-line style={ "bottom:" (at) "%" } { span { (label) } } }
                (content)
            }
            (ticks(across))
            .along { (along) }
        }
    }
}

fn draw_columns(first: usize, columns: &[Vec<(Tone, f64)>], along: &str) -> Markup {
    let heights = columns.iter().map(|parts| parts.iter().map(|(_, height)| height).sum());
    let up = Axis::holding(heights.chain([0.0]), Unit::Share, 5);
    let across =
        Axis::spanning([first, first + columns.len()].map(|end| end as f64 - 0.5), Unit::Number, 10, 1.0);
    let content = html! {
        .columns {
            @for parts in columns {
                div {
                    @for (tone, height) in parts.iter().filter(|(_, height)| *height > 0.0) {
                        i.fill.(class(*tone)) style={ "height:" (up.at(*height)) "%" } {}
                    }
                }
            }
        }
    };
    frame(&across, &up, along, content)
}

fn draw_lines(lines: &[Line], unit: Unit, along: &str, reference: Option<f64>) -> Markup {
    let points = || lines.iter().flat_map(|line| &line.points);
    let finest = if points().all(|(x, _)| x.fract() == 0.0) { 1.0 } else { 0.0 };
    let across = Axis::spanning(points().map(|(x, _)| *x), Unit::Number, 8, finest);
    let up = Axis::holding(points().flat_map(|(_, y)| [y.low, y.high]).chain(reference), unit, 5);
    let path = |points: &mut dyn Iterator<Item = (f64, f64)>| {
        points.map(|(x, y)| format!("{},{:.2} ", across.at(x), 100.0 - up.at(y))).collect::<String>()
    };
    let content = html! {
        @if let Some(reference) = reference { .grid-line.reference style={ "bottom:" (up.at(reference)) "%" } {} }
        @for Line { tone, points, marked } in lines {
            @let highs = points.iter().map(|(x, y)| (*x, y.high));
            @let lows = points.iter().rev().map(|(x, y)| (*x, y.low));
            svg.(class(*tone)) viewBox="0 0 100 100" preserveAspectRatio="none" {
                polygon points=(path(&mut highs.chain(lows))) {}
                polyline points=(path(&mut points.iter().map(|(x, y)| (*x, y.estimate)))) {}
            }
            @for (x, y) in points.iter().filter(|(x, _)| points.len() <= MOST_DOTS || Some(*x) == *marked) {
                @let place = format!("left:{}%;top:{:.2}%", across.at(*x), 100.0 - up.at(y.estimate));
                i.dot.small[Some(*x) != *marked].(class(*tone)) style=(place) {}
            }
        }
        @if let Some(x) = lines.iter().find_map(|line| line.marked) { i.upright.reference style={ "left:" (across.at(x)) "%" } {} }
    };
    frame(&across, &up, along, content)
}

fn draw_maps(
    [width, depth]: [f64; 2],
    terrain: &[Vec<[f64; 2]>],
    counts: &[Vec<u64>; 2],
    names: &[String; 2],
) -> Markup {
    let most = counts.iter().flatten().copied().max().unwrap_or_default().max(1) as f64;
    let across = counts[0].len().isqrt();
    let (wide, deep) = (width / across as f64, depth / across as f64);
    html! {
        .maps {
            @for ((counts, name), tone) in counts.iter().zip(names).zip(Tone::ENDINGS) {
                .(class(tone)) {
                    svg viewBox=(format!("0 0 {width} {depth}")) {
                        @for outline in terrain {
                            polygon points=(outline.iter().map(|[x, y]| format!("{x:.2},{:.2} ", depth - y)).collect::<String>()) {}
                        }
                        @for (cell, count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
                            @let (x, y) = ((cell % across) as f64 + 0.5, (cell / across) as f64 + 0.5);
                            // A spot's area goes with its count.
                            @let radius = 0.68 * wide.min(deep) * (*count as f64 / most).sqrt();
                            circle cx=(format!("{:.2}", x * wide)) cy=(format!("{:.2}", depth - y * deep)) r=(format!("{radius:.2}")) {}
                        }
                    }
                    (name)
                }
            }
        }
    }
}
