//! Small charts, for one game or for many.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, pos2, vec2};
use minofall_app::view::{Chart, SeriesStyle};

use crate::theme::{self, ACCENT, FAINT, GOLD, MUTED};

/// Each series has its scale at one side and its name above, in its own colour. Returns where
/// the points lie.
pub fn paint(painter: &Painter, chart: &Chart, rect: Rect) -> Rect {
    let font = || theme::regular(12.0);
    let width_of =
        |text: &String| painter.layout_no_wrap(text.clone(), font(), MUTED).size().x + 8.0;
    let mut ranges = chart.series.iter().filter_map(|series| series.range.as_ref());
    let [left, right] =
        [(); 2].map(|()| ranges.next().into_iter().flatten().map(width_of).fold(4.0, f32::max));
    let plot = Rect::from_min_max(rect.min + vec2(left, 28.0), rect.max - vec2(right, 20.0));
    for height in [0.0, 0.5, 1.0] {
        painter.hline(
            plot.x_range(),
            plot.lerp_inside(vec2(0.0, height)).y,
            (1.0, theme::white(0.07)),
        );
    }
    painter.text(
        plot.left_bottom() + vec2(0.0, 6.0),
        Align2::LEFT_TOP,
        &chart.ends[0],
        font(),
        FAINT,
    );
    painter.text(
        plot.right_bottom() + vec2(0.0, 6.0),
        Align2::RIGHT_TOP,
        &chart.ends[1],
        font(),
        FAINT,
    );

    for (index, series) in chart.series.iter().enumerate() {
        let is_first = index == 0;
        let colour = match series.style {
            SeriesStyle::Area => MUTED,
            SeriesStyle::Dots | SeriesStyle::Course => ACCENT,
            SeriesStyle::Line => {
                if series.range.is_some() {
                    ACCENT
                } else {
                    GOLD
                }
            }
        };
        let (corner, anchor) = if is_first {
            (rect.left_top(), Align2::LEFT_TOP)
        } else {
            (rect.right_top(), Align2::RIGHT_TOP)
        };
        painter.text(corner, anchor, &series.label, theme::semibold(13.0), colour);
        for (text, y) in series.range.iter().flatten().zip([plot.bottom(), plot.top()]) {
            let (x, anchor) = if is_first {
                (plot.left() - 8.0, Align2::RIGHT_CENTER)
            } else {
                (plot.right() + 8.0, Align2::LEFT_CENTER)
            };
            painter.text(pos2(x, y), anchor, text, font(), colour);
        }

        let points: Vec<Pos2> =
            series.points.iter().map(|&[x, y]| plot.lerp_inside(vec2(x, 1.0 - y))).collect();
        match series.style {
            SeriesStyle::Area => {
                _ = painter.add(area(&points, plot.bottom(), colour.gamma_multiply(0.28)))
            }
            SeriesStyle::Course => {
                painter.add(area(&points, plot.bottom(), colour.gamma_multiply(0.12)));
                painter.line(points, Stroke::new(2.0, colour));
            }
            SeriesStyle::Line => _ = painter.line(points, Stroke::new(2.0, colour)),
            SeriesStyle::Dots => {
                let radius = if points.len() > 60 { 2.0 } else { 3.5 };
                painter.extend(
                    points
                        .into_iter()
                        .map(|point| egui::Shape::circle_filled(point, radius, colour)),
                );
            }
        }
    }
    plot
}

/// Fills the space between a line and the `floor`.
pub fn area(points: &[Pos2], floor: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, &point) in (0..).zip(points) {
        mesh.colored_vertex(point, colour);
        mesh.colored_vertex(pos2(point.x, floor), colour);
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    mesh
}
