//! Playing by touch: buttons on the screen, and gestures anywhere else.

use minofall_engine::{Action, Input, Micros};

/// One finger, at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Tells apart the fingers that are down at one time.
    pub finger: u64,
    pub phase: TouchPhase,
    /// Rightwards from the middle of the screen, and downwards. A drag of 1 moves one column.
    pub place: [f32; 2],
    /// The button that it is on.
    pub button: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    /// The system took the finger for itself.
    Cancel,
}

/// The fingers that are down, and what each is doing.
#[derive(Default)]
pub(crate) struct Fingers(Vec<Finger>);

struct Finger {
    id: u64,
    /// The game key that it is holding.
    holds: Option<Action>,
    /// A finger that came down on a button makes no gesture.
    gesture: Option<Gesture>,
}

struct Gesture {
    /// Where it has been, oldest first.
    trail: Vec<(Micros, [f32; 2])>,
    /// The piece moves when the finger is a whole column from here.
    anchor: f32,
    is_a_tap: bool,
}

impl Gesture {
    const LONGEST_TAP: Micros = Micros::from_millis(300);
    const TAP_SLACK: f32 = 0.45;
    const SOFT_DROP_FROM: f32 = 1.5;
    /// A flick goes this far in its last moments.
    const FLICK: (f32, Micros) = (2.2, Micros::from_millis(110));

    fn begin(at: Micros, place: [f32; 2]) -> Self {
        Self { trail: vec![(at, place)], anchor: place[0], is_a_tap: true }
    }

    /// Returns the shifts that it makes.
    fn move_to(&mut self, at: Micros, [x, y]: [f32; 2]) -> Vec<Action> {
        let ([start_x, start_y], [last_x, last_y]) = (self.trail[0].1, self.latest().1);
        self.trail.push((at, [x, y]));
        self.is_a_tap &= (x - start_x).hypot(y - start_y) < Self::TAP_SLACK;
        // A finger on its way down drifts sideways, which must not misplace the piece.
        if (y - last_y).abs() > (x - last_x).abs() {
            self.anchor += x - last_x;
        }
        let columns = (x - self.anchor).trunc();
        self.anchor += columns;
        vec![if columns < 0.0 { Action::Left } else { Action::Right }; columns.abs() as usize]
    }

    fn is_lowering(&self) -> bool {
        self.latest().1[1] - self.trail[0].1[1] > Self::SOFT_DROP_FROM
    }

    /// What lifting the finger does.
    fn ending(&self) -> Option<Action> {
        let ((began, [start_x, _]), (ended, [x, y])) = (self.trail[0], self.latest());
        if self.is_a_tap {
            let turn = if start_x < 0.0 { Action::CounterClockwise } else { Action::Clockwise };
            return (ended - began <= Self::LONGEST_TAP).then_some(turn);
        }
        let (distance, time) = Self::FLICK;
        let (_, [from_x, from_y]) = *self.trail.iter().find(|(at, _)| *at + time >= ended)?;
        let is_a_flick = (y - from_y).abs() > distance.max((x - from_x).abs());
        is_a_flick.then_some(if y > from_y { Action::HardDrop } else { Action::Hold })
    }

    fn latest(&self) -> (Micros, [f32; 2]) {
        self.trail[self.trail.len() - 1]
    }
}

impl Fingers {
    /// The game keys that fingers are holding.
    pub fn held(&self) -> impl Iterator<Item = Action> {
        self.0.iter().filter_map(|finger| finger.holds)
    }

    /// Follows one finger, and returns the presses and releases that it makes.
    pub fn follow(
        &mut self,
        at: Micros,
        Touch { finger: id, phase, place, button }: Touch,
    ) -> Vec<Input> {
        let known = self.0.iter().position(|finger| finger.id == id);
        let mut finger = match (phase, known) {
            (_, Some(index)) => self.0.swap_remove(index),
            (TouchPhase::Down, None) => Finger {
                id,
                holds: None,
                gesture: button.is_none().then(|| Gesture::begin(at, place)),
            },
            (_, None) => return Vec::new(),
        };
        let is_down = matches!(phase, TouchPhase::Down | TouchPhase::Move);
        let (mut taps, holds) = match &mut finger.gesture {
            Some(_) if phase == TouchPhase::Cancel => (Vec::new(), None),
            Some(gesture) => {
                (gesture.move_to(at, place), gesture.is_lowering().then_some(Action::SoftDrop))
            }
            None if phase == TouchPhase::Down => (Vec::new(), button),
            // A thumb may roll between the arrows, but never onto a drop or a turn.
            None => {
                let arrow =
                    button.filter(|it| it.is_held() && finger.holds.is_some_and(Action::is_held));
                (Vec::new(), arrow.or(finger.holds))
            }
        };
        taps.extend(
            finger.gesture.as_ref().filter(|_| phase == TouchPhase::Up).and_then(Gesture::ending),
        );

        let holds = holds.filter(|_| is_down);
        let held = std::mem::replace(&mut finger.holds, holds);
        let changes = [held.map(Input::Release), holds.map(Input::Press)].into_iter().flatten();
        let taps =
            taps.into_iter().flat_map(|action| [Input::Press(action), Input::Release(action)]);
        self.0.extend(is_down.then_some(finger));
        changes.filter(|_| held != holds).chain(taps).collect()
    }
}
