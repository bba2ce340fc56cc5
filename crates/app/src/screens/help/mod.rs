//! The help: the keys, and a demonstration of the scoring.

mod examples;

use minofall_settings::Purpose;

use self::examples::{Demo, EXAMPLES};
use crate::menu::Menu;
use crate::screen::{Command, Next, Screen, Status};
use crate::shared::Shared;
use crate::view::{ExampleView, FieldView, HelpView, MenuView, Scene};

pub(super) struct HelpScreen {
    /// It plays while the topic is scoring.
    demo: Option<Demo>,
}

impl HelpScreen {
    pub fn command() -> Command {
        Command::shared(|_| Next::push(Self { demo: None }))
    }

    fn show_example(index: Option<usize>) -> Command {
        Command::new(move |help: &mut Self, shared| match index {
            Some(index) => {
                help.demo.get_or_insert_with(|| Demo::new(shared.now)).show(index, shared.now)
            }
            None => help.demo = None,
        })
    }
}

impl Screen for HelpScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("help");
        let topic =
            menu.words.get(if self.demo.is_some() { "topic-scoring" } else { "topic-keys" });
        let current = (self.demo.as_ref().map(|_| 0), topic);
        menu.pick("topic", [None, Some(0)], current, Self::show_example);
        if let Some(demo) = &self.demo {
            menu.pager("lesson", (demo.index, EXAMPLES.len()), |it| Self::show_example(Some(it)));
        }
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let scoring = |demo| HelpView::Scoring(Box::new(example_view(demo, shared)));
        Scene::Help(self.demo.as_ref().map_or_else(|| keys_view(shared), scoring), menu())
    }

    fn status(&self, _: &Shared) -> Status {
        Status { is_moving: self.demo.is_some(), ..Status::default() }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        if let Some(demo) = &mut self.demo {
            demo.advance_to(shared.now);
            shared.play_sounds_of(&mut demo.script.shown);
        }
        Next::Stay
    }
}

fn keys_view(shared: &Shared) -> HelpView<'_> {
    let (words, (keys, device)) = (&shared.words, shared.usual_keys());
    if shared.controls.is_on_touch {
        let intro = ["help-intro", "touch-gestures"].map(|key| words.get(key)).join("\n\n");
        let moves = Purpose::ALL.into_iter().filter(|purpose| purpose.action().is_some());
        let hint =
            |purpose| shared.brief_hint(&format!("purpose-{purpose}"), purpose, (keys, device));
        return HelpView::Keys { intro, keys: moves.map(hint).collect() };
    }
    let hint = |purpose| shared.key_hint(&format!("purpose-{purpose}"), &keys.on(device, purpose));
    let hints = Purpose::offered(shared.is_text_only).map(hint).filter(|it| !it.keys.is_empty());
    HelpView::Keys { intro: words.get("help-intro"), keys: hints.collect() }
}

fn example_view<'a>(demo: &'a Demo, shared: &Shared) -> ExampleView<'a> {
    let (words, scoring) = (&shared.words, &demo.script.shown.game().rules().sheet().scoring);
    let lessons = EXAMPLES.iter().zip(demo.points.iter());
    let drops = [("soft", scoring.soft_drop.get()), ("hard", scoring.hard_drop.get())];
    let field = FieldView::of_script(&demo.script, shared);
    ExampleView {
        field: if demo.script.is_played_out() { field.without_piece() } else { field },
        lessons: lessons.map(|(lesson, &points)| words.count(lesson.key, points)).collect(),
        current: demo.index,
        explanation: words.help(EXAMPLES[demo.index].key).unwrap_or_default(),
        drops: words.with("help-drops", drops),
    }
}
