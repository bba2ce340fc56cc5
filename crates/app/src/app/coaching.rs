//! Opening reviews and drills, and carrying the coach's answers to them.

use minofall_coach::drill::{FinesseQuiz, Spot};
use minofall_coach::{Answer, Task};
use minofall_engine::{Micros, Ruleset, Seat};
use minofall_formats::{MatchReplay, Recording};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use minofall_history::{HistoryRequest, Note};

use super::App;
use crate::coaching::{
    BoardReview, Drill, DrillAction, Exercise, Finesse, FirstLesson, Hint, OpenerDrill,
    PerfectClearDrill, PuzzleSaving, Retry,
};
use crate::menu::Page;
use crate::request::{Problem, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CoachAct {
    /// Of the replay in view, or of the game that has just ended.
    Review,
    /// Of another board of the match: its round and seat.
    ReviewBoard(usize, Seat),
    Moment(usize),
    /// Of the better line.
    Step(usize),
    TryAgain,
    KeepPuzzles,
    Start(Course),
    Drill(DrillAction),
    LeaveDrill,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    Lesson,
    Puzzles,
    Finesse,
    PerfectClears,
    Openers,
}

impl App {
    /// What the coach's key does on the page in view.
    pub(crate) fn coach_key_act(&self) -> Option<CoachAct> {
        let allows_hints = self.session.as_ref().is_some_and(|session| session.allows_hints());
        match self.page() {
            Page::Play if allows_hints => Some(CoachAct::Hint),
            Page::Drill | Page::DrillMenu => Some(CoachAct::Drill(DrillAction::Show)),
            Page::Results | Page::Replay | Page::Standings if !self.is_text_only => {
                Some(CoachAct::Review)
            }
            _ => None,
        }
    }

    pub(crate) fn coach(&mut self, act: CoachAct, now: Micros) {
        match (act, &mut self.coaching.study) {
            (CoachAct::Review, _) => self.review(now),
            (CoachAct::ReviewBoard(round, seat), Some(study)) => {
                let recording = study.recording.clone();
                self.study(recording, (round, seat), now);
            }
            (CoachAct::Moment(place), Some(study)) => study.turn_to(Some(place), 0),
            (CoachAct::Step(step), Some(study)) => study.turn_to(None, step),
            (CoachAct::TryAgain, _) => self.try_again(now),
            (CoachAct::KeepPuzzles, _) => self.keep_puzzles(),
            (CoachAct::Start(course), _) => self.start_course(course, now),
            (CoachAct::Drill(act), _) => self.act_in_drill(act),
            (CoachAct::LeaveDrill, _) => self.leave_drill(),
            (CoachAct::Hint, _) => self.ask_for_hint(),
            (_, None) => {}
        }
    }

    pub(super) fn hear_coach(&mut self, ticket: u64, answer: Answer, now: Micros) {
        let coaching = &mut self.coaching;
        match (answer, &mut coaching.study, &mut coaching.hint) {
            (Answer::Findings(findings), Some(study), _) if study.ticket == ticket => {
                study.add(findings);
                self.go_on_studying();
            }
            (Answer::Line(None), _, Some(hint)) if hint.ticket == ticket => {
                self.notify(self.words.get("hint-none"), now)
            }
            (Answer::Line(line), _, Some(hint)) if hint.ticket == ticket => hint.line = line,
            (answer, ..) => {
                if let Some(drill) = &mut coaching.drill {
                    drill.hear(ticket, answer);
                }
            }
        }
    }

    /// Runs the drill's clock, and lets go of whatever has lost its page or its position.
    pub(super) fn advance_coaching(&mut self, now: Micros) {
        let is_open = |wanted| self.pages.iter().any(|&(page, _)| page == wanted);
        let (coaching, game) = (&mut self.coaching, self.session.as_ref().map(|it| it.game()));
        coaching.study.take_if(|_| !is_open(Page::Review));
        coaching.drill.take_if(|_| !is_open(Page::Drill));
        let edits = self.session.as_ref().map(|session| session.edits());
        let outdated = coaching.hint.take_if(|hint| Some(hint.edits) != edits);
        coaching.hint.take_if(|hint| game.is_none_or(|game| hint.is_stale(game)));
        // Only the pieces or the waiting garbage have changed, so the question still stands.
        if outdated.zip(game).is_some_and(|(hint, game)| hint.is_about(game.board())) {
            self.ask_for_hint();
        }

        let Some(drill) = &mut self.coaching.drill else { return };
        drill.advance_to(now);
        for request in drill.bench.requests.drain(..) {
            // The next puzzle is not known until the notebook has been read again.
            if let Request::History(HistoryRequest::Note(Note::Standing(..))) = request {
                self.coaching.notebook = None;
                self.requests.extend([request, Request::History(HistoryRequest::ReadNotebook)]);
            } else {
                self.requests.push(request);
            }
        }
        self.requests.extend(drill.bench.stage.cues.drain(..).map(Request::Play));
        if drill.awaits_a_choice() && self.page() == Page::Drill {
            self.pages.push((Page::DrillMenu, 0));
        }
    }

    pub(super) fn leave_drill(&mut self) {
        if let Some(index) = self.pages.iter().position(|&(page, _)| page == Page::Drill) {
            self.pages.truncate(index);
            self.coaching.drill = None;
            self.pages.pop_if(|(page, _)| *page == Page::Welcome);
            self.ask_history(HistoryRequest::ReadNotebook);
        }
    }

    fn review(&mut self, now: Micros) {
        let watched = match (&self.gallery, &self.viewer) {
            (Some(gallery), _) => Some(Recording::Match(gallery.replay.clone())),
            (None, viewer) => viewer.as_ref().map(|it| it.timeline.replay.clone().into()),
        };
        let Some(recording) = watched.or_else(|| self.latest_recording()) else { return };
        let board = match &recording {
            Recording::Solo(_) => (0, Seat(0)),
            Recording::Match(replay) => {
                let round = self.gallery.as_ref().map_or(replay.rounds.len() - 1, |it| it.round);
                let name = self.own_name().unwrap_or_else(|| self.settings.player.name.to_string());
                (round, seat_of(&name, replay).unwrap_or(Seat(0)))
            }
        };
        if let Some(viewer) = &mut self.viewer {
            viewer.set_playing(false, now);
        }
        self.open(Page::Review, now);
        self.study(recording, board, now);
        if let (Some((_, focus)), Some(study)) = (self.pages.last_mut(), &self.coaching.study) {
            *focus = study.moment_row();
        }
    }

    /// What the player was called in the game under review. None if it may be anyone's.
    fn own_name(&self) -> Option<String> {
        match self.viewer {
            Some(_) => self.own_name_in_viewer.clone(),
            None => self.own_name_in_latest(),
        }
    }

    fn study(&mut self, recording: Recording, board: (usize, Seat), now: Micros) {
        let is_own_board = self.own_name().is_some_and(|name| match &recording {
            Recording::Solo(_) => true,
            Recording::Match(replay) => seat_of(&name, replay) == Some(board.1),
        });
        let keeping = if is_own_board { PuzzleSaving::WhenFinished } else { PuzzleSaving::IfAsked };
        match BoardReview::new(recording, board, keeping, self.seeds.next_u64()) {
            Ok(study) => self.coaching.study = Some(study),
            Err(error) => self.report(Problem::CannotOpen, error, now),
        }
        self.go_on_studying();
    }

    fn go_on_studying(&mut self) {
        let Some(study) = &mut self.coaching.study else { return };
        match study.next_task() {
            Some(task) => self.requests.push(Request::Coach(study.ticket, Box::new(task))),
            None if study.keeping == PuzzleSaving::WhenFinished => self.keep_puzzles(),
            None => {}
        }
    }

    fn keep_puzzles(&mut self) {
        let Some(study) = &mut self.coaching.study else { return };
        let puzzles = study.puzzles();
        study.keeping = PuzzleSaving::Kept(puzzles.len());
        self.requests.extend(
            (!puzzles.is_empty())
                .then_some(Request::History(HistoryRequest::Note(Note::Puzzles(puzzles)))),
        );
    }

    fn try_again(&mut self, now: Micros) {
        let Some(study) = &mut self.coaching.study else { return };
        study.turn_to(None, 0);
        let rules = study.replay().setup.rules.clone();
        match study.moment().map(|moment| (&moment.mistake, &moment.fault)) {
            Some((Some(mistake), _)) => {
                let retry = Retry::of_mistake(mistake);
                self.begin_drill(retry, now);
            }
            Some((None, Some(fault))) => {
                let spot = Spot::of(fault.piece, &rules);
                self.start_finesse(&rules, Some(spot), now);
            }
            _ => {}
        }
    }

    fn start_course(&mut self, course: Course, now: Micros) {
        match (course, &self.coaching.notebook) {
            (Course::Lesson, _) => self.begin_drill(FirstLesson::default(), now),
            (Course::Puzzles, Some(notebook)) => {
                match notebook
                    .puzzle
                    .as_ref()
                    .and_then(|it| Retry::of_puzzle(it, notebook.due_count))
                {
                    Some(retry) => self.begin_drill(retry, now),
                    None => self.notify(self.puzzles_help(), now),
                }
            }
            (Course::Puzzles, None) => {}
            (Course::Finesse, _) => self.start_finesse(&self.rules.clone(), None, now),
            (Course::PerfectClears, _) => {
                let clearing = PerfectClearDrill::new(&mut self.seeds);
                self.begin_drill(clearing, now);
            }
            (Course::Openers, _) => {
                let opening = OpenerDrill::new(&self.coaching.own_openers, &mut self.seeds);
                self.begin_drill(opening, now);
            }
        }
    }

    fn start_finesse(&mut self, rules: &std::sync::Arc<Ruleset>, first: Option<Spot>, now: Micros) {
        let known = self.coaching.notebook.as_ref().map(|it| it.weaknesses.clone());
        if let Some(mut quiz) = FinesseQuiz::new(rules, known.unwrap_or_default(), &mut self.seeds)
        {
            if let Some(spot) = first {
                quiz.ask_for(&spot);
            }
            self.begin_drill(Finesse::new(rules, quiz), now);
        }
    }

    fn begin_drill(&mut self, exercise: impl Exercise + 'static, now: Micros) {
        self.pages.retain(|(page, _)| !matches!(page, Page::Drill | Page::DrillMenu));
        let (handling, chance) =
            (self.settings.handling, SplitMix64::seed_from_u64(self.seeds.next_u64()));
        self.coaching.drill = Some(Drill::new(Box::new(exercise), handling, chance, now));
        self.pages.push((Page::Drill, 0));
    }

    /// The keys go back to the board, except from a dial that may be turned further.
    fn act_in_drill(&mut self, act: DrillAction) {
        let Some(drill) = &mut self.coaching.drill else { return };
        drill.act(act);
        if !drill.awaits_a_choice() && !matches!(act, DrillAction::Choose(_)) {
            self.pages.pop_if(|(page, _)| *page == Page::DrillMenu);
        }
    }

    fn ask_for_hint(&mut self) {
        let session = self.session.as_ref().filter(|session| session.allows_hints());
        let Some(session) = session.filter(|it| it.game().piece().is_some()) else { return };
        let (game, edits) = (session.game(), session.edits());
        // A key that is held down must not pile up questions.
        if self.coaching.hint.is_none() {
            let hint = self.coaching.hint.insert(Hint::about(game, edits, self.seeds.next_u64()));
            self.requests.push(Request::Coach(hint.ticket, Box::new(Task::Hint(game.clone()))));
        }
    }
}

fn seat_of(name: &str, replay: &MatchReplay) -> Option<Seat> {
    replay.seats().find(|seat| replay.entrants[seat.0].name.to_string() == name)
}
