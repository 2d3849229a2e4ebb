//! A reader for each kind of text. None calls another: `document`, `page` and `lines` choose among them.

pub mod bare;
pub mod candidates;
pub mod drawn;
pub mod fpuzzles;
pub mod hodoku;
pub mod json;
pub mod killer;
pub mod link;
pub mod maps;
pub mod markup;
pub mod opensudoku;
pub mod own_json;
pub mod packed_json;
pub mod rule_lines;
pub mod sadman;
pub mod sheet;
pub mod solo;
pub mod source;
pub mod yaml;
