//! Published tests with several levels.

use super::level::Level;
use metrics::Probability;
use metrics::levels::LevelCounts;
use words::{Names, t};

#[derive(Debug, PartialEq)]
pub struct Example {
    pub id: &'static str,
    names: &'static [&'static str],
    figures: Figures,
    pub unit: &'static str,
    /// A bare number under this was probably reported in a unit a thousand times as large.
    pub least_likely: f64,
    /// As percentages, and only for illustration: moderate, which is the patient's, then low and high.
    pretests: [f64; 3],
    /// The patient's level, and the measurement that falls in it.
    pub result: (usize, &'static str),
    /// The test threshold that the source used.
    pub threshold: Option<Probability>,
    pub citation: &'static str,
    pub doi: &'static str,
}

#[derive(Debug, PartialEq)]
enum Figures {
    /// With the disease, and without it.
    Counts(&'static [[u64; 2]]),
    Ratios(&'static [f64]),
}

pub static EXAMPLES: [Example; 4] = [
    Example {
        id: "d-dimer",
        names: &[
            "< 250",
            "250–499",
            "500–749",
            "750–999",
            "1,000–1,499",
            "1,500–2,499",
            "2,500–4,999",
            "≥ 5,000",
        ],
        figures: Figures::Ratios(&[0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0]),
        unit: "ng/mL",
        least_likely: 50.0,
        pretests: [15.0, 5.0, 40.0],
        result: (2, "620"),
        threshold: Some(Probability::percent(3.0)),
        citation: "Kohn MA, Klok FA, van Es N. Acad Emerg Med 2017;24(7):832-837",
        doi: "10.1111/acem.13191",
    },
    Example {
        id: "ferritin",
        names: &["> 100", "> 45–100", "> 18–45", "≤ 18"],
        figures: Figures::Counts(&[[8, 108], [7, 27], [23, 13], [47, 2]]),
        unit: "µg/L",
        least_likely: 0.0,
        pretests: [36.0, 10.0, 70.0],
        result: (2, "30"),
        threshold: None,
        citation: "Guyatt GH et al. Am J Med 1990;88:205-209",
        doi: "10.1016/0002-9343(90)90143-2",
    },
    Example {
        id: "bi-rads",
        names: &["2", "3", "4", "5"],
        figures: Figures::Counts(&[[0, 50], [3, 138], [279, 657], [165, 5]]),
        unit: "",
        least_likely: 0.0,
        pretests: [35.0, 15.0, 60.0],
        result: (3, ""),
        threshold: None,
        citation: "Orel SG et al. Radiology 1999;211(3):845-850",
        doi: "10.1148/radiology.211.3.r99jn31845",
    },
    Example {
        id: "hanley",
        names: &["1", "2", "3", "4", "5"],
        figures: Figures::Counts(&[[3, 33], [2, 6], [2, 6], [11, 11], [33, 2]]),
        unit: "",
        least_likely: 0.0,
        pretests: [45.0, 10.0, 80.0],
        result: (3, ""),
        threshold: None,
        citation: "Hanley JA, McNeil BJ. Radiology 1982;143(1):29-36",
        doi: "10.1148/radiology.143.1.7063747",
    },
];

impl Example {
    pub const D_DIMER: &Self = &EXAMPLES[0];
    pub const FERRITIN: &Self = &EXAMPLES[1];

    pub fn with_id(id: &str) -> Option<&'static Self> {
        EXAMPLES.iter().find(|example| example.id == id)
    }

    pub fn is_counted(&self) -> bool {
        matches!(self.figures, Figures::Counts(_))
    }

    pub fn levels(&self) -> Vec<Level> {
        let named = |(level, name): (Level, &&str)| Level { name: (*name).into(), ..level };
        let levels: Vec<Level> = match self.figures {
            Figures::Counts(counts) => counts
                .iter()
                .map(|&[diseased, healthy]| Level {
                    counts: LevelCounts { diseased, healthy },
                    ..Level::default()
                })
                .collect(),
            Figures::Ratios(ratios) => {
                ratios.iter().map(|&ratio| Level { ratio: Some(ratio), ..Level::default() }).collect()
            }
        };
        levels.into_iter().zip(self.names).map(named).collect()
    }

    pub fn pretests(&self) -> [Probability; 3] {
        self.pretests.map(Probability::percent)
    }

    pub fn label(&self) -> String {
        t!("levels-example", id = self.id)
    }

    pub fn names(&self) -> Names {
        Names {
            test: t!("levels-example-test", id = self.id),
            condition: t!("levels-example-condition", id = self.id),
        }
    }

    /// Who was studied, and how far the figures can be trusted.
    pub fn caveat(&self) -> String {
        t!("levels-example-caveat", id = self.id)
    }
}
