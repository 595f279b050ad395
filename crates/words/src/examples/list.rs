//! The published figures are checked against tests/fixtures/published.json.

use super::PrevalenceSource::{Derived, Illustrative, Reported};
use super::{Example, Study};
use metrics::{Probability, Rates};

const fn rates(sensitivity: f64, specificity: f64, prevalence: f64) -> Rates {
    Rates {
        sensitivity: Probability::percent(sensitivity),
        specificity: Probability::percent(specificity),
        prevalence: Probability::percent(prevalence),
    }
}

/// A percentage from counts, with no more digits than a link keeps.
const fn percent_of(part: u32, whole: u32) -> f64 {
    (part as f64 / whole as f64 * 1e12).round() / 1e10
}

pub static EXAMPLES: [Example; 20] = [
    Example { id: "screening", rates: rates(90.0, 95.0, 2.0), study: None },
    Example { id: "rare", rates: rates(95.0, 95.0, 1.0), study: None },
    Example { id: "very-specific", rates: rates(90.0, 99.0, 1.0), study: None },
    Example { id: "always-negative", rates: rates(0.0, 100.0, 1.0), study: None },
    Example {
        id: "mammography",
        rates: rates(86.9, 88.9, 0.59),
        study: Some(Study {
            test: "mammography",
            condition: "breast cancer",
            prevalence: Derived,
            citation: "Lehman CD et al. Radiology 2017;283(1):49-58",
            doi: Some("10.1148/radiol.2016161174"),
        }),
    },
    Example {
        id: "covid-antigen-symptomatic",
        rates: rates(80.0, 98.9, 17.62),
        study: Some(Study {
            test: "the antigen test",
            condition: "SARS-CoV-2",
            prevalence: Derived,
            citation: "Pray IW et al. MMWR Morb Mortal Wkly Rep 69(5152), 1 January 2021",
            doi: Some("10.15585/mmwr.mm695152a3"),
        }),
    },
    Example {
        id: "covid-antigen-asymptomatic",
        rates: rates(41.2, 98.4, 1.95),
        study: Some(Study {
            test: "the antigen test",
            condition: "SARS-CoV-2",
            prevalence: Derived,
            citation: "Pray IW et al. MMWR Morb Mortal Wkly Rep 69(5152), 1 January 2021",
            doi: Some("10.15585/mmwr.mm695152a3"),
        }),
    },
    Example {
        id: "fit",
        rates: rates(79.0, 94.0, 0.5),
        study: Some(Study {
            test: "FIT",
            condition: "colorectal cancer",
            prevalence: Illustrative,
            citation: "Lee JK et al. Ann Intern Med 2014;160(3):171",
            doi: Some("10.7326/M13-1484"),
        }),
    },
    Example {
        id: "d-dimer",
        rates: rates(97.0, 41.0, 15.0),
        study: Some(Study {
            test: "D-dimer",
            condition: "pulmonary embolism",
            prevalence: Illustrative,
            citation: "Patel P et al. Blood Adv 2020;4(18):4296",
            doi: Some("10.1182/bloodadvances.2019001052"),
        }),
    },
    Example {
        id: "hs-troponin",
        rates: rates(94.0, 73.0, 15.0),
        study: Some(Study {
            test: "troponin T",
            condition: "myocardial infarction",
            prevalence: Illustrative,
            citation: "Al-Saleh A et al. CMAJ Open 2(3):E199",
            doi: None,
        }),
    },
    Example {
        id: "hiv-acute",
        rates: rates(79.8, 99.9, 0.19),
        study: Some(Study {
            test: "the HIV assay",
            condition: "acute HIV",
            prevalence: Reported,
            citation: "Peters PJ et al. JAMA 2016;315(7):682-690",
            doi: Some("10.1001/jama.2016.0286"),
        }),
    },
    Example {
        id: "nipt-trisomy-21",
        rates: rates(99.3, 99.9, 0.42),
        study: Some(Study {
            test: "cell-free DNA",
            condition: "a trisomy 21 pregnancy",
            prevalence: Derived,
            citation: "Taylor-Phillips S et al. BMJ Open 2016;6(1):e010002",
            doi: Some("10.1136/bmjopen-2015-010002"),
        }),
    },
    Example {
        id: "psa-symptomatic",
        rates: rates(93.0, 20.0, 30.0),
        study: Some(Study {
            test: "PSA",
            condition: "prostate cancer",
            prevalence: Illustrative,
            citation: "Merriel SWD et al. BMC Med 2022;20(1):54",
            doi: Some("10.1186/s12916-021-02230-y"),
        }),
    },
    Example {
        id: "idx-dr",
        rates: rates(87.2, 90.7, 23.8),
        study: Some(Study {
            test: "IDx-DR",
            condition: "retinopathy",
            prevalence: Reported,
            citation: "Abramoff MD et al. NPJ Digit Med 2018;1:39",
            doi: Some("10.1038/s41746-018-0040-6"),
        }),
    },
    Example {
        id: "epic-sepsis",
        rates: rates(33.0, 83.0, 7.0),
        study: Some(Study {
            test: "the Epic model",
            condition: "sepsis",
            prevalence: Reported,
            citation: "Wong A et al. JAMA Intern Med 2021;181(8):1065-1070",
            doi: Some("10.1001/jamainternmed.2021.2626"),
        }),
    },
    Example {
        id: "wong-2021",
        rates: rates(percent_of(843, 2552), percent_of(29_775, 35_903), percent_of(2552, 38_455)),
        study: Some(Study {
            test: "the Epic model",
            condition: "sepsis",
            prevalence: Derived,
            citation: "Wong A et al. JAMA Intern Med 2021;181(8):1065-1070",
            doi: Some("10.1001/jamainternmed.2021.2626"),
        }),
    },
    Example {
        id: "lung-ct",
        rates: rates(94.4, 72.6, 0.7),
        study: Some(Study {
            test: "low-dose CT",
            condition: "lung cancer",
            prevalence: Derived,
            citation: "Aberle DR et al. N Engl J Med 2013;369(10):920-931",
            doi: Some("10.1056/NEJMoa1208962"),
        }),
    },
    Example {
        id: "hpv",
        rates: rates(94.6, 94.1, 1.0),
        study: Some(Study {
            test: "the HPV test",
            condition: "CIN 2 or 3",
            prevalence: Illustrative,
            citation: "Mayrand MH et al. N Engl J Med 2007;357(16):1579-1588",
            doi: Some("10.1056/NEJMoa071430"),
        }),
    },
    Example {
        id: "pap",
        rates: rates(55.4, 96.8, 1.0),
        study: Some(Study {
            test: "the Pap test",
            condition: "CIN 2 or 3",
            prevalence: Illustrative,
            citation: "Mayrand MH et al. N Engl J Med 2007;357(16):1579-1588",
            doi: Some("10.1056/NEJMoa071430"),
        }),
    },
    Example {
        id: "phq-9",
        rates: rates(88.0, 85.0, 10.0),
        study: Some(Study {
            test: "the PHQ-9",
            condition: "major depression",
            prevalence: Illustrative,
            citation: "Levis B et al. BMJ 2019;365:l1476",
            doi: Some("10.1136/bmj.l1476"),
        }),
    },
];
