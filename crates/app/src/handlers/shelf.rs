//! The shelf, where files are saved. A game's key is its own there, and its other files follow its text as that is changed.

use files::{File, Kind};
use serde_json::Value;

use super::Routes;
use crate::{
    Response,
    app::locked,
    context::Context,
    key::new_id,
    limits::SAVED_FILES,
    protocol::{FileKind, FileLabel, Problem, ProblemKind, Rewrite, SavedFile},
    request::json,
};

pub const ROUTES: Routes = &[
    ("GET", "/shelf", |call| json(call.store.shelf()?)),
    ("POST", "/shelf", |call| json(call.shelve(call.body()?)?)),
    ("GET", "/shelf/{id}", |call| json(call.saved(call.part(0))?)),
    ("PUT", "/shelf/{id}", |call| json(call.rewrite(call.part(0), call.body()?)?)),
    ("DELETE", "/shelf/{id}", |call| {
        let _alone = locked(&call.shelf_lock);
        call.check_is_unused(&call.saved(call.part(0))?.label, "deleted")?;
        Ok(call.store.delete("shelf", call.part(0)).map(|_| Response::Nothing)?)
    }),
    ("GET", "/own-games", |call| {
        let games = call.store.shelf()?.into_iter().filter(|label| label.kind == FileKind::Game);
        json(call.rule_sets.own_games(games.map(|label| label.game))?)
    }),
];

impl Context<'_> {
    fn saved(&self, id: &str) -> Result<SavedFile, Problem> {
        self.store
            .saved_file(id)?
            .ok_or_else(|| ProblemKind::NotFound.because("there is no such file on the shelf"))
    }

    fn shelve(&self, content: Value) -> Result<SavedFile, Problem> {
        let (file, _) = self.vetted(content)?;
        let _alone = locked(&self.shelf_lock);
        if file.kind() == Kind::Game {
            self.shelve_game(file)
        } else {
            self.add(&self.beside_its_game(file)?)
        }
    }

    fn add(&self, file: &File) -> Result<SavedFile, Problem> {
        let saved = self.labelled(new_id(), 1, file);
        let full = || {
            ProblemKind::Busy
                .because(format!("the shelf holds at most {SAVED_FILES} files. Delete some first"))
        };
        self.store.shelve(&saved, SAVED_FILES)?.then_some(saved).ok_or_else(full)
    }

    /// One that is there already is not added again. Another of the same key has a number put after that.
    fn shelve_game(&self, file: File) -> Result<SavedFile, Problem> {
        let (key, mut game) = (file.game_key().unwrap_or_default(), file.clone());
        for number in 2.. {
            match self.store.saved_game(game.game_key().unwrap_or_default())? {
                Some(same) if same.content == *game.content() => return Ok(same),
                Some(_) => {
                    game = file.rekeyed(&format!("{}{number}", &key[..key.floor_char_boundary(35)]))?
                }
                None => break,
            }
        }
        self.add(&game)
    }

    /// Puts a file's game on the shelf if it is new. The file keeps that text only if the shelf has another.
    fn beside_its_game(&self, file: File) -> Result<File, Problem> {
        let file = self.rule_sets.whole(file)?;
        let Some(source) = file.game_file() else { return Ok(file) };
        let game = File::parse(file.name(), source)?;
        let kept = self
            .store
            .saved_game(game.game_key().unwrap_or_default())?
            .map_or_else(|| self.add(&game), Ok)?;
        let file = file.clone().with("judgement", None);
        Ok(if kept.content == *game.content() { file.carrying(None) } else { file })
    }

    fn check_is_unused(&self, file: &FileLabel, fate: &str) -> Result<(), Problem> {
        let others =
            self.store.shelf()?.iter().filter(|other| other.game == file.game && other.id != file.id).count();
        if file.kind != FileKind::Game || others == 0 {
            return Ok(());
        }
        let files = engine::counted(others as u64, "file");
        Err(ProblemKind::Refused
            .because(format!("this game cannot be {fate} while the shelf has {files} for it")))
    }

    fn rewrite(&self, id: &str, Rewrite { revision, content }: Rewrite) -> Result<SavedFile, Problem> {
        let (file, _) = self.vetted(content)?;
        let _alone = locked(&self.shelf_lock);
        let was = self.saved(id)?.label;
        let file = if file.kind() == Kind::Game { file } else { self.beside_its_game(file)? };
        let saved = self.labelled(id.to_owned(), revision.saturating_add(1), &file);
        if (was.kind, &was.game) != (saved.label.kind, &saved.label.game) {
            self.check_is_unused(&was, "given another name on its `game:` line")?;
            if saved.label.kind == FileKind::Game && self.store.saved_game(&saved.label.game)?.is_some() {
                return Err(ProblemKind::Refused
                    .because(format!("the shelf already has a game called `{}`", saved.label.game)));
            }
        }
        let stale = || {
            ProblemKind::Stale
                .because("this file has been saved from somewhere else since it was opened here")
        };
        self.store.reshelve(&saved)?.then_some(saved).ok_or_else(stale)
    }

    fn labelled(&self, id: String, revision: u32, file: &File) -> SavedFile {
        SavedFile { label: self.label(id, revision, file), content: file.content().clone() }
    }

    pub(super) fn label(&self, id: String, revision: u32, file: &File) -> FileLabel {
        let content = file.content();
        let (kind, named) = match file.kind() {
            Kind::Scenario => (FileKind::Scenario, content),
            Kind::HouseRules => (FileKind::HouseRules, content),
            Kind::Army => (FileKind::Army, &content["army"]),
            Kind::Game => (FileKind::Game, content),
        };
        let words = |key: &str| content[key].as_str().or(named[key].as_str()).unwrap_or_default().to_owned();
        let (game, name, text) = (words("game"), words("name"), words("text"));
        FileLabel { id, game, kind, name, text, revision, updated: self.seconds_since_1970() }
    }
}
