//! A later step may use the rates that a study found. They then follow each student's counts.

use crate::{Input, Lesson, Remembered, Screens};
use words::{Hook, print, read};

/// Each rate's name as an input, and as a result.
const RATES: [(&str, &str); 3] = [("sens", "sensitivity"), ("spec", "specificity"), ("prev", "prevalence")];

/// A screen's `sens`, `spec` or `prev`, as in a link. A study's are results, which are taken as it prints them.
pub fn rate_of(link: &str, name: &str, screens: &dyn Screens) -> Option<f64> {
    let input = Input::of_screen(link, screens).into_iter().find(|input| input.name == name);
    input.map(|input| input.value).or_else(|| {
        let (_, slug) = RATES.into_iter().find(|&(its, _)| its == name)?;
        let printed = print::percent(Hook::find(&screens.results(link)?, slug, None)?);
        print::link_percent(read::rate(&printed).ok()?).parse().ok()
    })
}

pub struct CopiedRates {
    /// Its place in the lesson, from 0.
    pub study: usize,
    /// Those of the later step's inputs that are the study's results.
    inputs: Vec<Input>,
}

impl CopiedRates {
    /// Each input, with its value where the study has this link.
    pub(crate) fn values(&self, link: &str, screens: &dyn Screens) -> Vec<(&Input, f64)> {
        self.inputs.iter().filter_map(|input| Some((input, rate_of(link, &input.name, screens)?))).collect()
    }
}

/// Whether a screen's sensitivity and specificity are among its inputs.
fn has_test(inputs: &[Input]) -> [bool; 2] {
    ["sens", "spec"].map(|name| inputs.iter().any(|input| input.name == name))
}

impl Lesson {
    /// After a change of screens, gives a study's new rates to the steps that had its old ones.
    pub fn renew_copied_rates(&mut self, before: &Self, screens: &dyn Screens) {
        let screens = &Remembered::new(screens);
        for place in 0..self.steps.len() {
            let Some(copy) = before.copied_rates(place, screens) else { continue };
            let study = &self.steps[copy.study].link;
            let is_new_study = *study != before.steps[copy.study].link
                && has_test(&Input::of_screen(study, screens)) == [false; 2];
            let values = if is_new_study { copy.values(study, screens) } else { Vec::new() };
            if let Some(renewed) = self.steps[place].with_values(&values, screens) {
                self.steps[place] = renewed;
            }
        }
    }

    /// What a step has from the nearest study before it. One rate may match by chance, so it takes both of the test's.
    pub fn copied_rates(&self, place: usize, screens: &dyn Screens) -> Option<CopiedRates> {
        let own = Input::of_screen(&self.steps.get(place)?.link, screens);
        (0..place).rev().filter(|_| has_test(&own) == [true; 2]).find_map(|study| {
            let link = &self.steps[study].link;
            let given = Some(Input::of_screen(link, screens)).filter(|it| has_test(it) == [false; 2])?;
            let is_result = |input: &&Input| {
                given.iter().all(|it| it.name != input.name)
                    && rate_of(link, &input.name, screens) == Some(input.value)
            };
            let inputs: Vec<_> = own.iter().filter(is_result).cloned().collect();
            (has_test(&inputs) == [true; 2]).then_some(CopiedRates { study, inputs })
        })
    }
}
