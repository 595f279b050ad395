//! One folder for each page. None imports another, and src/app/routes.rs lists them.

pub mod classes;
pub mod compare;
pub mod data;
pub mod explore;
pub mod learn;
pub mod levels;
pub mod paper;
pub mod patient;
pub mod screening;
pub mod sheet;
pub mod story;
pub mod study;
pub mod teach;
pub mod threshold;
