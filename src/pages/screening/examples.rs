//! Published false-alarm rates, joined to made-up rates of disease.

use charts::ReportedChance;
use metrics::screening::Programme;
use metrics::{Probability, Rates};
use words::t;

#[derive(Debug, PartialEq)]
pub struct Example {
    pub id: &'static str,
    pub programme: Programme,
    /// What the study found, for women who started at 40.
    pub reported: ReportedChance,
    pub citation: &'static str,
    pub doi: Option<&'static str>,
}

/// Only the two specificities are a study's.
const fn mammography(specificity: f64, later_specificity: f64, incidence: f64) -> Programme {
    Programme {
        first: Rates {
            sensitivity: Probability::percent(87.0),
            specificity: Probability::percent(specificity),
            prevalence: Probability::percent(0.5),
        },
        later_specificity: Probability::percent(later_specificity),
        incidence: Probability::percent(incidence),
    }
}

pub const USUAL: Example = Example {
    id: "hubbard-annual",
    programme: mammography(83.7, 90.4, 0.2),
    reported: ReportedChance { rounds: 10, chance: 0.613, limits: Some([0.594, 0.631]) },
    citation: "Hubbard RA et al. Ann Intern Med 2011;155(8):481-492",
    doi: Some("10.7326/0003-4819-155-8-201110180-00004"),
};

pub static EXAMPLES: [Example; 3] = [
    USUAL,
    Example {
        id: "hubbard-biennial",
        programme: mammography(83.7, 90.4, 0.4),
        reported: ReportedChance { rounds: 5, chance: 0.416, limits: Some([0.406, 0.425]) },
        ..USUAL
    },
    Example {
        id: "uk-age-trial",
        programme: mammography(95.1, 96.8, 0.2),
        reported: ReportedChance { rounds: 7, chance: 0.205, limits: None },
        citation: "Cancer Epidemiol Biomarkers Prev 2010;19(11):2758-2764",
        doi: None,
    },
];

impl Example {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        EXAMPLES.iter().find(|example| example.id == id)
    }

    pub fn label(&self) -> String {
        t!("screening-example", id = self.id)
    }

    /// The chance for someone who never has the disease depends on nothing else.
    pub fn has_false_alarms_of(&self, programme: Programme) -> bool {
        let specificities = |it: Programme| (it.first.specificity, it.later_specificity);
        specificities(self.programme) == specificities(programme)
    }
}
