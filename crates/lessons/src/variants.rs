//! Each student's own numbers. A seed decides them.
//!
//! A range is set on one step's input. Every screen of the lesson that has the same value of that input
//! gets the same draw, so a case that runs over several steps stays one case.

use crate::{CopiedRates, Expected, Input, Lesson, Remembered, Screens, Step};
use metrics::{Cells, Group};
use numbers::LARGEST_COUNT;
use serde::{Deserialize, Serialize};
use words::{Hook, t};

/// It gives the numbers as the lecturer wrote them.
pub const AS_WRITTEN: u64 = 0;

/// A range with one fair value in thirty fails once in 25,000 students, who then get the first variant.
const MOST_DRAWS: usize = 300;
/// It keeps a long lesson with hopeless ranges from holding the page up.
const MOST_SCREENS: usize = 3000;
/// So many repeats in a row mean that few variants are left to find.
const MOST_REPEATS: usize = 200;

/// Two fair values would all but never come out the same so often.
const DRAWS_COMPARED: u64 = 10;

/// The least and the most, as in a link.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Range(pub [f64; 2]);

impl Range {
    pub fn is_sound(self) -> bool {
        let Self([least, most]) = self;
        0.0 <= least && least <= most && most <= LARGEST_COUNT as f64
    }

    pub(crate) fn holds(self, input: &Input) -> bool {
        (self.0[0]..=self.0[1]).contains(&input.value)
    }

    /// A value with the decimals of the finer end, or one more where that would leave under five values.
    fn draw(self, input: &Input, dice: &mut fastrand::Rng) -> f64 {
        let Self(ends) = self;
        let decimals =
            |end: f64| end.to_string().split_once('.').map_or(0, |(_, digits)| digits.len().min(6));
        let mut scale = 10_f64.powi(decimals(ends[0]).max(decimals(ends[1])) as i32);
        if input.is_count() {
            scale = 1.0;
        } else if (ends[1] - ends[0]) * scale < 3.5 {
            scale *= 10.0;
        }
        let [least, most] = ends.map(|end| (end * scale).round() as u64);
        dice.u64(least..=most.max(least)) as f64 / scale
    }
}

/// No numbers in the ranges suit this step, which counts from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnfairStep(pub usize);

impl Lesson {
    /// Each input that varies, as written, with its range. The first step to give it one decides.
    pub fn ranges(&self, screens: &dyn Screens) -> Vec<(Input, Range)> {
        let mut ranges: Vec<(Input, Range)> = Vec::new();
        for step in self.steps.iter().filter(|step| !step.ranges.is_empty()) {
            for input in Input::of_screen(&step.link, screens) {
                let is_new = !ranges.iter().any(|(earlier, _)| earlier.is_same_as(&input));
                ranges.extend(step.ranges.get(&input.name).filter(|_| is_new).map(|&range| (input, range)));
            }
        }
        ranges
    }

    /// Sets or ends a range on every step that has this input, so that it outlasts any one of them.
    pub fn set_range(&mut self, input: &Input, range: Option<Range>, screens: &dyn Screens) {
        for step in self.steps.iter_mut().filter(|step| step.has_input(input, screens)) {
            _ = match range {
                Some(range) => step.ranges.insert(input.name.clone(), range),
                None => step.ranges.remove(&input.name),
            };
        }
    }

    /// The lesson with a seed's numbers in its links.
    ///
    /// # Errors
    /// The step that no draw suited.
    pub fn variant(&self, seed: u64, screens: &dyn Screens) -> Result<Self, UnfairStep> {
        let screens = &Remembered::new(screens);
        let ranges = if seed == AS_WRITTEN { Vec::new() } else { self.ranges(screens) };
        let mut dice = fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mut values: Vec<_> = ranges.iter().map(|(it, range)| (it, range.draw(it, &mut dice))).collect();
        let copied = |place| (!ranges.is_empty()).then(|| self.copied_rates(place, screens)).flatten();
        let copies: Vec<_> = (0..self.steps.len()).map(copied).collect();
        let mut unfair = 0;
        for _ in (0..MOST_DRAWS).take_while(|_| screens.screens_worked_out() < MOST_SCREENS) {
            match self.fair_steps(&values, &copies, screens) {
                Ok(steps) => return Ok(Self { steps, ..self.clone() }),
                Err(place) => unfair = place,
            }
            // The other inputs keep their draws, or a long lesson would never get them all right at once.
            let study = copies[unfair].iter().map(|copy| self.steps[copy.study].link.as_str());
            let links = self.steps[unfair].links().chain(study);
            let inputs: Vec<_> = links.flat_map(|link| Input::of_screen(link, screens)).collect();
            for ((input, value), (_, range)) in values.iter_mut().zip(&ranges) {
                if inputs.iter().any(|it| it.is_same_as(input)) {
                    *value = range.draw(input, &mut dice);
                }
            }
        }
        Err(UnfairStep(unfair))
    }

    /// What a student with this seed gets. The first variant decides whether the ranges can be used at all.
    pub fn for_student(&self, seed: u64, screens: &dyn Screens) -> Self {
        match (seed != AS_WRITTEN).then(|| self.variant(1, screens)) {
            Some(Ok(first)) => self.variant(seed, screens).unwrap_or(first),
            _ => self.clone(),
        }
    }

    /// The steps with these values, or the place of the first that they do not suit.
    fn fair_steps(
        &self,
        values: &[(&Input, f64)],
        copies: &[Option<CopiedRates>],
        screens: &dyn Screens,
    ) -> Result<Vec<Step>, usize> {
        let mut steps: Vec<Step> = Vec::new();
        for (step, copy) in self.steps.iter().zip(copies) {
            let copy = copy.as_ref().filter(|copy| steps[copy.study].link != self.steps[copy.study].link);
            let copied = copy.map(|copy| copy.values(&steps[copy.study].link, screens)).unwrap_or_default();
            match step.with_values(&[values, &copied].concat(), screens) {
                Some(varied) if !varied.is_fair(screens) => return Err(steps.len()),
                varied => steps.push(varied.unwrap_or_else(|| step.clone())),
            }
        }
        Ok(steps)
    }

    /// Why the ranges would not give students their own numbers, if they would not.
    pub fn range_warning(&self, screens: &dyn Screens) -> Option<String> {
        self.ranges(screens).first()?;
        match self.variant(1, screens) {
            Err(UnfairStep(place)) => Some(t!("ranges-unfair", number = place + 1)),
            Ok(first) => (2..=DRAWS_COMPARED)
                .all(|seed| self.variant(seed, screens).ok().is_none_or(|other| other == first))
                .then(|| t!("ranges-one-variant")),
        }
    }

    /// Variants that all differ, each with its seed. They end early where the ranges hold no more, and are
    /// only the numbers as written where none is fair.
    pub fn variants<'a>(&'a self, screens: &'a dyn Screens) -> impl Iterator<Item = (u64, Self)> + 'a {
        let first = if self.variant(1, screens).is_ok() { 1 } else { AS_WRITTEN };
        let (mut seeds, mut found) = (first.., Vec::new());
        let tries = if self.ranges(screens).is_empty() { 1 } else { MOST_REPEATS };
        std::iter::from_fn(move || {
            let drawn =
                seeds.by_ref().take(tries).map_while(|seed| Some((seed, self.variant(seed, screens).ok()?)));
            let links = |lesson: &Self| lesson.steps.iter().flat_map(Step::links).collect::<String>();
            let (seed, new) = drawn.into_iter().find(|(_, lesson)| !found.contains(&links(lesson)))?;
            found.push(links(&new));
            Some((seed, new))
        })
    }
}

impl Step {
    pub fn has_input(&self, input: &Input, screens: &dyn Screens) -> bool {
        Input::of_screen(&self.link, screens).iter().any(|own| own.is_same_as(input))
    }

    /// There is none where it has none of these inputs. Its slider's keys stay as they are.
    pub(crate) fn with_values(&self, values: &[(&Input, f64)], screens: &dyn Screens) -> Option<Self> {
        let (mut step, mut is_varied) = (self.clone(), false);
        let is_moved = |input: &Input| self.slider().is_some_and(|slider| slider.moves(input));
        for link in step.links_mut().filter(|_| !values.is_empty()) {
            let (mut keys, mut is_changed) = (screens.input_keys(link), false);
            for input in Input::of_screen(link, screens).iter().filter(|input| !is_moved(input)) {
                if let Some(&(_, value)) = values.iter().find(|(varied, _)| varied.is_same_as(input)) {
                    input.set(value, &mut keys);
                    is_changed = true;
                }
            }
            if is_changed {
                (*link, is_varied) = (screens.with_keys(link, &keys), true);
            }
        }
        is_varied.then_some(step)
    }

    /// Whether all its numbers exist, and only right working leads to its answer.
    pub(crate) fn is_fair(&self, screens: &dyn Screens) -> bool {
        let Ok(filled) = self.filled(screens) else { return false };
        let Some(results) = screens.results(&self.link) else { return false };
        let is_fair_question = filled.quiz.is_none_or(|quiz| match &quiz.expected {
            Expected::Tree(people) => rounds_one_way(*people, &results),
            expected => expected.has_own_answer(),
        });
        is_fair_question && self.has_screens(screens)
    }
}

/// A tree is marked exactly, so rounding to whole people at each fork must lead to its numbers.
fn rounds_one_way(people: Cells<u64>, results: &[Hook]) -> bool {
    let forks = [
        ("prevalence", Group::DISEASED, Group::EVERYONE),
        ("sensitivity", Group::DISEASED.and(Group::POSITIVE), Group::DISEASED),
        ("specificity", Group::HEALTHY.and(Group::NEGATIVE), Group::HEALTHY),
    ];
    forks.into_iter().all(|(slug, part, whole)| {
        let [part, whole] = [part, whole].map(|group| people.sum(group) as f64);
        Hook::find(results, slug, None).is_none_or(|rate| (rate * whole - part).abs() < 0.5 - 1e-9)
    })
}
