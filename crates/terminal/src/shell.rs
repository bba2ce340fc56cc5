//! The event loop: gives the app each input at its own time, and the writer a frame when it
//! wants one.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use minofall_app::{App, FramePacer, Platform, Pointer};
use minofall_engine::Micros;
use ratatui::layout::{Position, Size};

use crate::TerminalError;
use crate::input::{Inbox, Keyboard, Signal};
use crate::output::{Frame, Writer};
use crate::screen::{self, Hotspots};

const FRAME_TIME: Micros = Micros(16_667);

pub struct Shell<'a> {
    app: App,
    platform: &'a mut dyn Platform,
    keyboard: Keyboard,
    writer: Writer,
    failure: Option<TerminalError>,
    size: Size,
    was_resized: bool,
    has_focus: bool,
    /// Those of the last frame.
    hotspots: Hotspots,
    pacer: FramePacer,
}

impl<'a> Shell<'a> {
    pub fn new(
        app: App,
        platform: &'a mut dyn Platform,
        keyboard: Keyboard,
        writer: Writer,
    ) -> Self {
        // A serial line does not know its size.
        let size = crossterm::terminal::size().ok().filter(|&size| size != (0, 0));
        Self {
            app,
            platform,
            keyboard,
            writer,
            failure: None,
            size: size.map_or(screen::SMALLEST, Size::from),
            was_resized: false,
            has_focus: true,
            hotspots: Hotspots::default(),
            pacer: FramePacer::new(FRAME_TIME),
        }
    }

    pub fn run(mut self, inbox: &Inbox) -> Result<(), TerminalError> {
        let mut now = self.platform.now();
        self.advance_to(now);
        while !self.app.has_quit() {
            if self.pacer.is_due(now) {
                self.draw(now);
            }
            inbox.wait(self.patience(now));

            let (signals, taken_at) = inbox.take(|| self.platform.now());
            for (at, signal) in signals {
                now = now.max(at);
                self.advance_to(now);
                if !self.app.has_quit() {
                    self.hear(now, signal);
                }
            }
            now = now.max(taken_at);
            self.advance_to(now);
        }
        self.failure.map_or(Ok(()), Err)
    }

    fn advance_to(&mut self, now: Micros) {
        self.app.update(now, self.platform);
        if self.keyboard.advance_to(&mut self.app, now) {
            self.pacer.mark_stale(now);
        }
        // A game that cannot be seen must not run.
        if self.app.is_steering() && !screen::fits(&self.app.view().scene, self.size) {
            self.app.set_focus(now, false);
            self.app.set_focus(now, self.has_focus);
            self.app.update(now, self.platform);
        }
    }

    fn hear(&mut self, at: Micros, signal: Signal) {
        match signal {
            Signal::WriterIdle => return self.pacer.mark_painter_idle(),
            Signal::Event(Event::Mouse(mouse)) => {
                if mouse.kind == MouseEventKind::Down(MouseButton::Left) {
                    let place = [f32::from(mouse.column) / 3.0, f32::from(mouse.row)];
                    self.app.pointer(at, Pointer::Press(place));
                }
                let Some(pointer) = self.pointer(mouse) else { return };
                self.app.pointer(at, pointer);
            }
            Signal::Event(Event::Key(key)) => self.keyboard.deliver(&mut self.app, at, key),
            Signal::Event(Event::Paste(text)) => self.app.paste(&text, at),
            Signal::Event(Event::Resize(columns, rows)) => {
                (self.size, self.was_resized) = (Size::new(columns, rows), true);
            }
            Signal::Event(event @ (Event::FocusGained | Event::FocusLost)) => {
                self.has_focus = event == Event::FocusGained;
                self.app.set_focus(at, self.has_focus);
            }
            Signal::ReplyReady => {}
            Signal::Quit => self.app.quit(at),
            Signal::Failed(error) => {
                self.failure = Some(error);
                self.app.quit(at);
            }
        }
        self.pacer.mark_stale(at);
    }

    fn pointer(&self, mouse: MouseEvent) -> Option<Pointer> {
        let under = self.hotspots.at(Position::new(mouse.column, mouse.row));
        let focus = || self.app.view().scene.menu().map(|menu| menu.focus);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => under,
            MouseEventKind::Drag(MouseButton::Left) => under.filter(
                |under| matches!(*under, Pointer::Slide { row, .. } if focus() == Some(row)),
            ),
            MouseEventKind::ScrollUp => Some(Pointer::Hover(focus()?.checked_sub(1)?)),
            MouseEventKind::ScrollDown => Some(Pointer::Hover(focus()? + 1)),
            _ => None,
        }
    }

    /// How long to sleep if nothing happens. None is for ever.
    fn patience(&self, now: Micros) -> Option<Duration> {
        let wake = self.pacer.wake_at(now).into_iter().chain(self.keyboard.deadline()).min()?;
        Some((wake - self.platform.now()).into())
    }

    fn draw(&mut self, now: Micros) {
        self.pacer.begin_frame(now);
        let (picture, hotspots) = screen::draw(&self.app, self.size, self.writer.has_true_colour);
        self.hotspots = hotspots;
        self.pacer.hand_over(self.app.next_change(now));
        self.writer.show(Frame {
            picture,
            was_resized: mem::take(&mut self.was_resized),
            wants_text: self.app.is_typing(),
            wants_selection: self.app.shows_text_to_select(),
        });
    }
}
