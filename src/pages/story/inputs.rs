use crate::state::Inputs;
use crate::state::explore::Explore;
use crate::state::link::{Link, Reader};
use charts::{StoryPicture, StoryStep};
use metrics::{Cohort, Group, Metric, Probability, Rates};
use std::iter::successors;
use words::{Hook, print};

/// How far a share of whole people may be from the percentage beside it.
const ROUNDING_ALLOWED: f64 = 0.025;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// Its second setting is the prevalence that the learner drags, so the story's own never changes.
    pub explore: Explore,
    pub step: StoryStep,
}

impl Story {
    pub fn rates(&self) -> Rates {
        self.explore.rates
    }

    pub fn tried(&self) -> Probability {
        self.explore.second_prevalence.unwrap_or(self.rates().prevalence)
    }

    pub fn has_positives(&self) -> bool {
        Metric::Ppv.of(self.rates()).is_ok()
    }

    /// The link's cohort, or the first larger one whose whole people tell the truth.
    pub fn cohort(&self) -> Cohort {
        let larger = |size: &u64| Some(10_u64.pow(size.ilog10() + 1)).filter(|&size| size <= Cohort::LARGEST);
        successors(Some(self.explore.cohort_size), larger)
            .map(|size| Cohort::new(self.rates(), size))
            .find(is_faithful)
            .unwrap_or_else(|| Cohort::new(self.rates(), Cohort::LARGEST))
    }

    /// The numbers that the story told.
    pub fn to_explore(&self) -> Explore {
        Explore { second_prevalence: None, cohort_size: self.cohort().size(), ..self.explore.clone() }
    }

    pub fn picture(&self, guess: Option<usize>, in_passage: Option<StoryStep>) -> StoryPicture {
        StoryPicture {
            step: self.pictured_step(),
            rates: self.rates(),
            cohort: self.cohort(),
            condition: self.explore.names.condition(),
            guess,
            tried: self.tried(),
            in_passage,
        }
    }

    /// There is nothing to guess where nobody tests positive.
    pub fn pictured_step(&self) -> StoryStep {
        if self.step == StoryStep::Guess && !self.has_positives() { StoryStep::Crowd } else { self.step }
    }
}

/// Whether no kind of positive is lost in rounding, and each result splits as its percentage says.
pub fn is_faithful(cohort: &Cohort) -> bool {
    let is_lost = |group: Group| cohort.expected(group) > 0.0 && cohort.expected(group) < 1.0;
    let splits_truly = |result: Group| {
        let (cases, all) = (result.and(Group::DISEASED), cohort.expected(result));
        let (counted, exact) =
            (cohort.people(cases) as f64 / cohort.people(result) as f64, cohort.expected(cases) / all);
        let is_same_side = (counted - 0.5) * (exact - 0.5) > 0.0 || print::headline_percent(exact) == half();
        all == 0.0 || (counted - exact).abs() <= ROUNDING_ALLOWED && is_same_side
    };
    !Group::POSITIVE.cells().map(Group::from).chain([Group::DISEASED, Group::HEALTHY]).any(is_lost)
        && [Group::POSITIVE, Group::NEGATIVE].into_iter().all(splits_truly)
}

/// As a headline prints it.
pub fn half() -> String {
    print::headline_percent(0.5)
}

impl Inputs for Story {
    const PATH: &str = "story";

    fn read(reader: &mut Reader) -> Self {
        let step = reader.choice("step", &["1", "2", "3", "4", "5", "6"]);
        let step = step.and_then(|place| StoryStep::ALL.get(place).copied()).unwrap_or(StoryStep::Guess);
        Self { explore: Explore::read(reader), step }
    }

    fn write(&self, link: &mut Link) {
        self.explore.write(link);
        link.set_switch("step", &self.step.number().to_string(), self.step != StoryStep::Guess);
    }

    fn caption(&self) -> String {
        self.to_explore().caption()
    }

    fn results(&self) -> Vec<Hook> {
        self.to_explore().results()
    }

    fn holds_results_back(&self) -> bool {
        self.step.number() < StoryStep::Positives.number()
    }
}
