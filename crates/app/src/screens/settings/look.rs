//! The settings for blocks and colours, beside a board that shows them.

use minofall_engine::Handling;
use minofall_play::{ScriptedGame, small_game};
use minofall_settings::{BuiltInSkin, Palette};

use crate::menu::Menu;
use crate::screen::Screen;
use crate::shared::Shared;
use crate::view::{FieldView, KeysOn, MenuView, Scene};

pub(super) struct LookScreen {
    /// Every kind of block, a piece and its ghost, standing still.
    sample: ScriptedGame,
}

impl LookScreen {
    pub fn new(shared: &Shared) -> Self {
        let board = "I......... I.......OO I.ZZ....OO IJ.ZZSSL.. .JJJSSTLLL XXXX.TTTXX XXXXXXX.XX";
        let game = small_game(board, "T", Handling::default(), 0);
        Self { sample: ScriptedGame::new(game, [], shared.now) }
    }
}

impl Screen for LookScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let look = &menu.settings.look;
        menu.set_title("look");
        if !menu.shared.is_text_only {
            let built_in = BuiltInSkin::ALL.map(|skin| skin.to_string());
            let names = Vec::from_iter(built_in.into_iter().chain(menu.shared.skin_files.clone()));
            let current = names.iter().find(|name| name.eq_ignore_ascii_case(&look.skin)).cloned();
            let title = match look.skin.parse::<BuiltInSkin>() {
                Ok(skin) => menu.words.get(&format!("skin-{skin}")),
                Err(_) => look.skin.clone(),
            };
            let set = menu.setter(|it, name| it.look.skin = name);
            menu.pick("skin", names, (current.unwrap_or_default(), title), set);
        }
        menu.choice("palette", &Palette::ALL, look.palette, |it, palette| {
            it.look.palette = palette;
            // Those who need a palette gain more still from patterns.
            it.look.patterns = palette != Palette::Standard;
        });
        menu.switch("patterns", |it| &mut it.look.patterns);
        menu.percent("ghost", |it| &mut it.look.ghost);
        menu.percent("grid", |it| &mut it.look.grid);
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::SettingsPreview(
            FieldView::of_script(&self.sample, shared).at_rest(),
            KeysOn::Menu,
            menu(),
        )
    }
}
