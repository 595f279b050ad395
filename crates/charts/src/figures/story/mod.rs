//! The story's picture: one cohort, arranged anew at each step.

mod curve;
mod layouts;
mod passage;
mod seats;

pub use passage::{Flock, Passage, View};

use crate::{Figure, People, Rect, Scene};
use metrics::{Cell, Cohort, Group, Probability, Rates};
use words::{people, sentences, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoryStep {
    Guess,
    Crowd,
    Tested,
    Positives,
    Prevalence,
    Negatives,
}

impl StoryStep {
    pub const ALL: [Self; 6] =
        [Self::Guess, Self::Crowd, Self::Tested, Self::Positives, Self::Prevalence, Self::Negatives];

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn previous(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoryPicture {
    pub step: StoryStep,
    pub rates: Rates,
    pub cohort: Cohort,
    /// As it reads after "have".
    pub condition: String,
    /// How many in 100 the learner said.
    pub guess: Option<usize>,
    /// The prevalence that the learner has dragged to.
    pub tried: Probability,
    /// Leaves out the people who are on their way between that step and this one.
    pub in_passage: Option<StoryStep>,
}

impl StoryPicture {
    /// How many people one mark stands for.
    pub fn per_mark(&self) -> u64 {
        People { cohort: self.cohort, only_positive: false, lit: None }.per_mark()
    }

    /// The same people at another step.
    pub fn at(&self, step: StoryStep, in_passage: Option<StoryStep>) -> Self {
        Self { step, in_passage, ..self.clone() }
    }

    /// Rounded up in each cell, so that nobody vanishes.
    fn marks(&self, group: impl Into<Group>) -> usize {
        let per_mark = self.per_mark();
        group.into().cells().map(|cell| self.cohort.people(cell).div_ceil(per_mark) as usize).sum()
    }

    /// As in "180 have the disease". The group is one cell, or everyone with or without the disease.
    fn key(&self, group: impl Into<Group>) -> String {
        let group = group.into();
        t!(
            "story-picture-key",
            who = group.only_cell().map_or(if group == Group::HEALTHY { "well" } else { "tp" }, Cell::slug),
            number = people::in_figures(&self.cohort, group),
            count = people::for_plural(&self.cohort, group),
            condition = &self.condition,
        )
    }

    fn keys(&self, groups: [Group; 2]) -> String {
        t!("story-picture-keys", first = self.key(groups[0]), second = self.key(groups[1]))
    }
}

impl Figure for StoryPicture {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let mut layout = self.lay_out(scene, area);
        let others = self.in_passage.map(|other| self.at(other, None).seats(scene.density, area).1);
        if let Some(others) = others {
            layout.fill_crowd(self);
            passage::vacate(&mut layout.seats, &others);
        } else if layout.is_crowd_in_view {
            layout.fill_crowd(self);
        }
        layout
            .seats
            .iter()
            .filter(|seats| layout.is_crowd_in_view || !seats.is_in_crowd)
            .for_each(|it| it.draw(scene));
    }

    fn description(&self) -> String {
        let [found, alarms, missed, cleared] = Cell::ALL.map(Group::from);
        let (lead, groups) = match self.step {
            StoryStep::Guess => {
                let (has_guess, count) = (self.guess.is_some(), self.guess.unwrap_or(0));
                return t!("story-picture-guess", has_guess = has_guess, count = count);
            }
            StoryStep::Prevalence => return self.describe_curve(),
            StoryStep::Crowd => {
                (t!("story-picture-crowd", count = self.cohort.size()), [Group::DISEASED, Group::HEALTHY])
            }
            StoryStep::Tested => (t!("story-picture-tested"), [found, alarms]),
            StoryStep::Positives => (t!("story-picture-positives"), [found, alarms]),
            StoryStep::Negatives => (t!("story-picture-negatives"), [cleared, missed]),
        };
        sentences([lead, self.keys(groups)])
    }

    fn least_height(&self, width: f64) -> f64 {
        0.75 * width
    }
}
