//! A game as one viewer may see it.

use engine::{Share, Viewer};

use crate::{
    Board, Entry, Json, Rejection, Umpire,
    wire::{Due, Frame, LogLine, Still},
};

impl Umpire {
    /// The table as it stands.
    pub fn still(&self, viewer: Viewer, share: &Share) -> Still {
        self.still_of(self.board(), self.newest(), viewer, share)
    }

    /// The whole log.
    pub fn log(&self, viewer: Viewer) -> Vec<LogLine> {
        let mut undone = vec![true; self.journal.len()];
        self.line_of_play(self.newest()).for_each(|number| undone[number as usize] = false);
        (0..).zip(undone).flat_map(|(entry, undone)| self.lines(entry, viewer, undone)).collect()
    }

    /// The entries worth stopping at when stepping through the game: the start, and each that was not
    /// undone and has a line in the log.
    pub fn steps(&self, viewer: Viewer) -> Vec<u32> {
        let is_told =
            |&entry: &u32| entry == 0 || self.lines(entry, viewer, false).any(|line| line.rule.is_some());
        let mut steps: Vec<u32> = self.line_of_play(self.newest()).filter(is_told).collect();
        steps.reverse();
        steps
    }

    pub fn frame(&self, entry: u32, viewer: Viewer) -> Result<Frame, Rejection> {
        Ok(self.frame_of(&*self.board_at(entry)?, entry, viewer, Share::whole()))
    }

    /// Up to `most` frames with something to show, from the entries after `after`, and the last entry looked at.
    pub fn frames(
        &self,
        after: u32,
        most: usize,
        viewer: Viewer,
        share: &Share,
    ) -> Result<(Vec<Frame>, u32), Rejection> {
        if after == self.newest() {
            return Ok((Vec::new(), after));
        }
        let (mut board, mut frames, mut entry) = (self.board_at(after)?, Vec::new(), after);
        while entry < self.newest() && frames.len() < most {
            entry += 1;
            let record = &self.journal[entry as usize];
            if self.checkpoints.contains_key(&entry) || !self.replays(entry) {
                board = self.board_at(entry)?;
            } else {
                board.apply(&mut record.entry.clone())?;
            }
            if record.log.iter().any(|line| line.is_for(viewer))
                || !self.events(&*board, entry, viewer).is_empty()
            {
                frames.push(self.frame_of(&*board, entry, viewer, share));
            }
        }
        Ok((frames, entry))
    }

    /// The board in which the draw of `entry` was due, and its outcome: all that its film is made from.
    pub fn before_draw(&self, entry: u32) -> Result<(Box<dyn Board>, Json), Rejection> {
        match &self.journal[self.numbered(entry)?].entry {
            Entry::Draw { outcome, .. } if self.replays(entry) => {
                Ok((self.board_at(entry - 1)?, outcome.clone()))
            }
            _ => Err(Rejection::Malformed(format!("entry {entry} has no film"))),
        }
    }

    fn frame_of(&self, board: &dyn Board, entry: u32, viewer: Viewer, share: &Share) -> Frame {
        let done = &self.journal[entry as usize].entry;
        Frame {
            after: self.still_of(board, entry, viewer, share),
            events: self.events(board, entry, viewer),
            log: self.lines(entry, viewer, false).collect(),
            drawn: matches!(done, Entry::Draw { .. }) && self.replays(entry),
            back_to: if let &Entry::Undo { to } = done { Some(to) } else { None },
        }
    }

    fn events(&self, board: &dyn Board, entry: u32, viewer: Viewer) -> Vec<Json> {
        let is_a_jump = entry > 0 && !self.journal[entry as usize].entry.is_a_step();
        if is_a_jump || !self.replays(entry) { Vec::new() } else { board.events(viewer) }
    }

    fn still_of(&self, board: &dyn Board, entry: u32, viewer: Viewer, share: &Share) -> Still {
        let record = &self.journal[entry as usize];
        let is_resigned = matches!(record.entry, Entry::Resign { .. });
        let (due, prompt) = match record.outcome.as_deref() {
            Some(outcome) if is_resigned || !self.replays(entry) => {
                (Due::Over(outcome.clone()), outcome.text.clone())
            }
            _ => (board.due(), board.prompt(viewer)),
        };
        Still { entry, moment: board.moment(), due, prompt, scene: board.scene_within(viewer, share) }
    }

    fn lines(&self, entry: u32, viewer: Viewer, undone: bool) -> impl Iterator<Item = LogLine> + '_ {
        let told = self.journal[entry as usize].log.iter().filter(move |line| line.is_for(viewer));
        told.map(move |line| LogLine {
            entry,
            rule: line.rule,
            text: line.text.clone(),
            weight: line.weight,
            undone,
            order: line.order,
            handling: line.handling,
        })
    }
}
