//! The few kinds of row that every menu is built from.

use std::fmt::Display;
use std::ops::RangeInclusive;

use minofall_engine::Delay;
use minofall_formats::Name;
use minofall_settings::{Percent, Settings};

use super::{Dial, Field, Menu, Row, Widget};
use crate::request::Problem;
use crate::screen::Command;
use crate::view::DialStyle;

impl Menu<'_> {
    pub fn add(&mut self, key: &str, widget: Widget) -> &mut Row {
        let (label, help) = (self.words.get(key), self.words.help(key).unwrap_or_default());
        self.rows.push_mut(Row { label, help, widget })
    }

    pub fn button(&mut self, key: &str, command: Command) -> &mut Row {
        self.add(key, Widget::Button(command))
    }

    pub fn link(&mut self, key: &str, command: Command) {
        self.add(key, Widget::Link(command));
    }

    pub fn back_button(&mut self) {
        self.button("back", Command::back());
    }

    /// Adds a field for a player's name. A text that is no name is refused with a notice.
    pub fn name_field(
        &mut self,
        key: &str,
        name: &Name,
        commit: impl Fn(Name) -> Command + 'static,
    ) {
        let field = Field::new(name.to_string(), Name::LONGEST, move |text| match text.parse() {
            Ok(name) => commit(name),
            Err(_) => Command::shared(|shared| shared.report(Problem::BadName, "")),
        });
        self.add(key, Widget::Field(Field { prompt: "name-editing", ..field }));
    }

    /// Adds the field for the name that other players see.
    pub fn own_name_field(&mut self) {
        let rename = self.setter(|settings, name| settings.player.name = name);
        self.name_field("own-name", &self.settings.player.name, rename);
    }

    /// Adds a field for a name that may be left empty. It shows `text` until it is edited.
    pub fn optional_name_field(
        &mut self,
        key: &str,
        name: Option<&Name>,
        text: String,
        commit: impl Fn(Option<Name>) -> Command + 'static,
    ) {
        let field = Field::new(text, Name::LONGEST, move |text| match text.parse() {
            Err(_) if !text.trim().is_empty() => {
                Command::shared(|it| it.report(Problem::BadName, ""))
            }
            name => commit(name.ok()),
        });
        let first_draft = Some(name.map(Name::to_string).unwrap_or_default());
        self.add(key, Widget::Field(Field { prompt: "name-editing", first_draft, ..field }));
    }

    /// Adds a choice among `options`, which stands at `current` and shows `text`.
    pub fn pick<T: Clone + PartialEq + 'static>(
        &mut self,
        key: &str,
        options: impl IntoIterator<Item = T>,
        (current, text): (T, String),
        pick: impl Fn(T) -> Command + 'static,
    ) -> &mut Row {
        let options = Vec::from_iter(options);
        let place = (options.iter().position(|it| *it == current).unwrap_or(0), options.len());
        let pick = move |index: usize| pick(options[index].clone());
        self.add(key, Widget::Dial(Dial::new(DialStyle::Choice, place, text, pick)))
    }

    /// Adds a choice among `count` numbered things, which shows as "2 of 7".
    pub fn pager(
        &mut self,
        key: &str,
        (index, count): (usize, usize),
        pick: impl Fn(usize) -> Command + 'static,
    ) {
        let text = self.words.with("position", [("number", index + 1), ("count", count)]);
        self.add(key, Widget::Dial(Dial::new(DialStyle::Choice, (index, count), text, pick)));
    }

    /// Adds a switch that `flip` turns the other way.
    pub fn toggle(&mut self, key: &str, is_on: bool, flip: Command) {
        let (place, text) = ((is_on.into(), 2), self.words.get(if is_on { "on" } else { "off" }));
        self.add(
            key,
            Widget::Dial(Dial::new(DialStyle::Switch, place, text, move |_| flip.clone())),
        );
    }

    /// Makes the command that changes the settings.
    pub fn edit(&self, change: impl Fn(&mut Settings) + 'static) -> Command {
        let player = self.player;
        Command::shared(move |shared| shared.edit_for(player, &change))
    }

    /// Makes the commands of a dial that changes the settings.
    pub fn setter<T: Clone + 'static, F: Fn(&mut Settings, T) + Clone + 'static>(
        &self,
        set: F,
    ) -> impl Fn(T) -> Command + use<T, F> {
        let player = self.player;
        move |value| {
            let set = set.clone();
            Command::shared(move |shared| shared.edit_for(player, |it| set(it, value.clone())))
        }
    }

    pub fn switch(&mut self, key: &str, field: fn(&mut Settings) -> &mut bool) {
        let is_on = *field(&mut self.settings.as_seen_by(self.player));
        self.toggle(key, is_on, self.edit(move |settings| *field(settings) = !is_on));
    }

    /// Adds a setting with named values. The message `key-name` gives each its label and help.
    pub fn choice<T: Copy + Display + PartialEq + 'static>(
        &mut self,
        key: &str,
        options: &[T],
        current: T,
        set: fn(&mut Settings, T),
    ) {
        let value_key = format!("{key}-{current}").replace('+', "-plus");
        let (text, help) = (self.words.get(&value_key), self.words.help(&value_key));
        self.pick(key, options.to_vec(), (current, text), self.setter(set)).prefer_help(help);
    }

    /// Adds a setting that slides over every `step`th number of `range`.
    pub fn slider(
        &mut self,
        key: &str,
        (range, step): (RangeInclusive<u32>, u32),
        (current, text): (u32, String),
        set: impl Fn(&mut Settings, u32) + Clone + 'static,
    ) {
        let ((least, most), set) = (range.into_inner(), self.setter(set));
        let position = |number: u32| ((number.clamp(least, most) - least) / step) as usize;
        let place = (position(current), position(most) + 1);
        let pick = move |position| set(least + position as u32 * step);
        self.add(key, Widget::Dial(Dial::new(DialStyle::Slider, place, text, pick)));
    }

    /// Adds a slider that shows its plain number.
    pub fn number(
        &mut self,
        key: &str,
        range: RangeInclusive<u32>,
        current: u32,
        set: impl Fn(&mut Settings, u32) + Clone + 'static,
    ) {
        self.slider(key, (range, 1), (current, current.to_string()), set);
    }

    /// Adds a slider of milliseconds.
    pub fn delay(
        &mut self,
        key: &str,
        range: (RangeInclusive<u32>, u32),
        current: Delay,
        set: fn(&mut Settings, Delay),
    ) {
        let tenths = (current.get().as_secs_f64() * 1e4).round() / 10.0;
        let text = self.words.with("milliseconds", [("count", self.words.decimal(tenths))]);
        let current = (current.get().as_millis() as u32, text);
        self.slider(key, range, current, move |it, millis| set(it, Delay::from_millis(millis)));
    }

    pub fn percent(&mut self, key: &str, field: fn(&mut Settings) -> &mut Percent) {
        let current = match field(&mut self.settings.clone()).get() {
            0 => (0, self.words.get("off")),
            percent => (percent, self.words.with("percent", [("count", percent)])),
        };
        self.slider(key, (Percent::RANGE, 5), current, move |settings, percent| {
            *field(settings) = Percent::clamped(percent);
        });
    }
}
