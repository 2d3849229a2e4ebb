//! What the app starts with, from the store and the environment.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use anyhow::Result;

use crate::bundled;
use crate::generate::Generator;
use crate::grid::Shape;
use crate::input::Collection;
use crate::logic::Level;
use crate::store::{Opened, SavedGame, Store, ThemeName};
use crate::tui::app::{Start, StartScreen};
use crate::tui::current::game_from;

pub fn gather(store: &mut Store, collection: Option<Collection>, opening: StartScreen) -> Result<Start> {
    let opened = first_game(store, collection.as_ref())?;
    let settings = store.settings();
    let asks_for_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    Ok(Start {
        opened,
        collection: collection.map(Arc::new),
        settings,
        // By that variable's convention, a theme that the user chose wins over it.
        is_no_color_set: asks_for_no_colour && settings.theme == ThemeName::Terminal,
        has_draft: !store.drafts().is_empty(),
        opening,
        seed: fresh_seed(),
    })
}

fn first_game(store: &mut Store, collection: Option<&Collection>) -> Result<Opened> {
    if let Some(collection) = collection {
        return Ok(store.open(game_from(collection, 0)));
    }
    if let Some(latest) = store.resume_latest() {
        return Ok(latest);
    }
    for board in bundled::starters() {
        let starter = store.open(SavedGame::new(board.puzzle(), board.name));
        if !starter.saved.game.is_won() {
            return Ok(starter);
        }
        store.close(starter.id);
    }
    let puzzle = Generator::new(Shape::CLASSIC, Level::Medium, fresh_seed())?.puzzle(0)?;
    Ok(store.open(SavedGame::generated(puzzle)))
}

fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
