//! What the readers are built from. Nothing here knows of any reader.

pub mod cage_list;
pub mod cells;
pub mod counting;
pub mod fields;
pub mod headings;
pub mod labels;
pub mod line;
pub mod map;
pub mod measure;
pub mod metadata;
pub mod records;
pub mod results;
pub mod rules;
pub mod ruleset;
pub mod run;
pub mod series;
pub mod table;
pub mod tree;
pub mod tree_cell;
pub mod walls;
pub mod words;
