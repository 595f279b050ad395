//! Everything that touches the browser. Any feature may be refused, and a refusal never panics.

pub mod address;
pub mod canvas;
pub mod delay;
pub mod device;
pub mod download;
pub mod events;
pub mod frames;
pub mod fullscreen;
pub mod host;
pub mod observers;
pub mod offline;
pub mod press;
pub mod release;
pub mod storage;
pub mod work;
pub mod worker;
