//! A reader for each kind of text. None calls another: `document`, `page` and `lines` choose among them.

pub mod bare;
pub mod candidates;
pub mod drawn;
pub mod hodoku;
pub mod json;
pub mod link;
pub mod markup;
pub mod opensudoku;
pub mod sadman;
pub mod sheet;
pub mod solo;
pub mod source;
pub mod yaml;
