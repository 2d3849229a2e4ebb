//! A variant's rules as files state them: in lines, in fields, or as maps of regions and cages.

pub mod cage_list;
pub mod map;
pub mod maps;
pub mod rule_lines;
pub mod stated;
