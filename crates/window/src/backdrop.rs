//! The deep, calm background, whose hue follows the level.

use egui::ecolor::rgb_from_hsv;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Rect, TextureHandle, TextureId, TextureOptions, Ui,
    vec2,
};

pub fn paint(ui: &Ui, rect: Rect, level: u32) {
    const STEPS: u32 = 12;
    // The hues lie between teal and wine, since a dark yellow or orange would only look like mud.
    const HUES: [f32; 10] = [0.635, 0.71, 0.79, 0.87, 0.93, 0.75, 0.57, 0.51, 0.45, 0.56];
    let wanted = HUES[(level as usize - 1) % HUES.len()];
    let hue = ui.ctx().animate_value_with_time(Id::unique("hue"), wanted, 0.9);

    let mut mesh = Mesh::default();
    for (column, row) in (0..=STEPS).flat_map(|row| (0..=STEPS).map(move |column| (column, row))) {
        let along = vec2(column as f32, row as f32) / STEPS as f32;
        let light = (-((along - vec2(0.5, 0.42)) * vec2(1.9, 1.6)).length_sq()).exp();
        let hue = (hue + 0.07 * (along.y - 0.4)).rem_euclid(1.0);
        // Greens look far brighter than blues of the same value.
        let glare = 1.0 - 0.28 * (1.0 - ((hue - 0.42).abs() / 0.2).min(1.0));
        let colour = rgb_from_hsv((hue, 0.68, (0.085 + 0.24 * light) * glare));
        let [red, green, blue] = colour.map(|channel| (channel * 255.0).round() as u8);
        mesh.colored_vertex(rect.lerp_inside(along), Color32::from_rgb(red, green, blue));
        if column > 0 && row > 0 {
            let here = row * (STEPS + 1) + column;
            let above = here - STEPS - 1;
            mesh.add_triangle(above - 1, above, here);
            mesh.add_triangle(above - 1, here, here - 1);
        }
    }
    mesh.texture_id = plain_white(ui.ctx());
    ui.painter().add(mesh);
}

/// egui takes plain colour from a smoothed pixel of its font atlas. Over a whole window, that
/// smoothing is much of a software renderer's work.
fn plain_white(context: &Context) -> TextureId {
    let id = Id::unique("plain white");
    let known = context.data(|data| data.get_temp::<TextureHandle>(id));
    let texture = known.unwrap_or_else(|| {
        let pixel = ColorImage::filled([1, 1], Color32::WHITE);
        let texture = context.load_texture("plain white", pixel, TextureOptions::NEAREST);
        context.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    texture.id()
}
