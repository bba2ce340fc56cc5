//! The CPU time of a process group, as Linux counts it: every thread of every member.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use nix::time::ClockId;
use nix::unistd::{Pid, getpgid};

pub(super) struct CpuMeter {
    group: Pid,
    /// Each process, and its time when last read.
    members: BTreeMap<Pid, Duration>,
    /// Two views of the members that have ended. We miss those that came and went between two
    /// readings, and their parents miss orphans, so the greater is the nearer.
    ended_as_read: Duration,
    ended_as_parents_tell: Duration,
    /// How often the children have been counted.
    counts: u64,
}

impl CpuMeter {
    pub fn new(leader: u32) -> Self {
        let group = Pid::from_raw(leader as i32);
        Self {
            group,
            members: BTreeMap::from([(group, Duration::ZERO)]),
            ended_as_read: Duration::ZERO,
            ended_as_parents_tell: Duration::ZERO,
            counts: 0,
        }
    }

    /// Does nothing, since Linux gives the real CPU time.
    pub fn note_run(&mut self, _span: Duration) {}

    /// Takes in children that have come or gone.
    pub fn count_children(&mut self) {
        // The search takes longer than all else that we do in a move, so after the first few it
        // is rare. Nothing is lost by that, since a member's time counts from its birth.
        if self.counts < 4 || self.counts.is_multiple_of(16) {
            self.find_members();
        }
        self.counts += 1;
        let tracked = self.members.keys().filter_map(|&pid| time_of_ended_children(pid)).sum();
        self.ended_as_parents_tell = self.ended_as_parents_tell.max(tracked);
    }

    pub fn read(&mut self) -> Duration {
        self.members.retain(|&pid, time| {
            let reading = ClockId::pid_cpu_clock_id(pid).and_then(ClockId::now);
            match reading {
                Ok(now) => *time = now.into(),
                Err(_) => self.ended_as_read += *time,
            }
            reading.is_ok()
        });
        self.members.values().sum::<Duration>() + self.ended_as_read.max(self.ended_as_parents_tell)
    }

    /// Whether any thread is running, or is waiting only for a core or the disk.
    pub fn is_busy(&self) -> bool {
        let lists = self.members.keys().flat_map(|pid| fs::read_dir(format!("/proc/{pid}/task")));
        let mut states = lists.flatten().flatten().filter_map(|task| status(&task.path()));
        states.any(|fields| fields.starts_with(['R', 'D']))
    }

    fn find_members(&mut self) {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        for pid in pids.map(Pid::from_raw).filter(|&pid| getpgid(Some(pid)) == Ok(self.group)) {
            self.members.entry(pid).or_default();
        }
    }
}

/// Fields 16 and 17 of `stat`, which count in hundredths of a second.
fn time_of_ended_children(pid: Pid) -> Option<Duration> {
    let fields = status(format!("/proc/{pid}").as_ref())?;
    let ticks = fields.split(' ').skip(16 - 3).take(2).flat_map(str::parse::<u64>);
    Some(Duration::from_millis(10 * ticks.sum::<u64>()))
}

/// A task's `stat` from the third field on. The second is its name, which may hold anything.
fn status(task: &Path) -> Option<String> {
    let line = fs::read(task.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&line).rsplit_once(") ")?.1.to_owned())
}
