//! The browser features that leptos-use lacks. Any may be refused, and a refusal never panics.

pub mod address;
pub mod canvas;
pub mod device;
pub mod download;
pub mod editable;
pub mod focus;
pub mod fullscreen;
pub mod host;
pub mod offline;
pub mod parts;
pub mod press;
pub mod release;
pub mod scorm;
pub mod sprites;
pub mod storage;
pub mod work;
pub mod worker;
