//! Every metric and concept, found by any of its names.

use metrics::Metric;
use words::{message, metric, t};

/// Each is the message `term-<id>` in glossary.ftl.
const TERMS: &[&str] = &[
    "two-by-two-table",
    "true-positive",
    "false-positive",
    "false-negative",
    "true-negative",
    "area-under-the-curve",
    "average-precision",
    "binormal-model",
    "brier-score",
    "calibration",
    "class-imbalance",
    "confidence-interval",
    "cross-validation",
    "macro-average",
    "micro-average",
    "net-benefit",
    "odds",
    "positive-percent-agreement",
    "negative-percent-agreement",
    "post-test-probability",
    "prospective-validation",
    "reader-study",
    "reference-standard",
    "roc-curve",
    "spectrum-effect",
    "threshold",
    "fagan-nomogram",
    "screening",
    "snnout-and-sppin",
    "test-and-treat-thresholds",
    "pre-test-probability",
    "likelihood-ratio",
    "bayes-theorem",
    "frequency-tree",
    "precision-recall-curve",
    "wilson-interval",
    "clopper-pearson-interval",
    "precision-of-an-estimate",
    "buderers-formula",
    "comparator",
    "f-beta-score",
    "weighted-average",
    "subgroup",
    "delongs-method",
    "tuning-rows",
    "test-rows",
    "bootstrap",
    "p-value",
    "rogan-gladen-correction",
    "overall-agreement",
    "interval-method",
    "interval-likelihood-ratio",
    "screening-round",
    "incidence",
    "cumulative-false-positive-risk",
    "independent-results",
    "paired-comparison",
    "discordant-pair",
    "mcnemar-test",
    "reader",
    "matched-specificity",
    "indeterminate-result",
    "yield",
    "intention-to-diagnose",
    "number-needed-to-evaluate",
    "alert-fatigue",
    "chi-square-test",
    "fishers-exact-test",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub name: String,
    pub aliases: Vec<String>,
    pub meaning: String,
    pub formula: Option<String>,
}

impl Term {
    fn of_metric(metric: Metric) -> Self {
        let (name, short_name) = (metric::name(metric), metric::short_name(metric));
        let mut aliases = metric::aliases(metric);
        if as_typed(&name) != as_typed(&short_name) && !aliases.contains(&short_name) {
            aliases.insert(0, short_name);
        }
        let meaning = metric::meaning(metric, &t!("the-disease"));
        Self { name, aliases, meaning, formula: Some(metric::formula(metric)) }
    }

    fn of_concept(id: &str) -> Self {
        let [name, aliases, meaning] =
            ["", ".aliases", ".meaning"].map(|part| message::plain(&format!("term-{id}{part}"), Vec::new()));
        let aliases = aliases.split(',').map(str::trim).filter(|alias| !alias.is_empty());
        Self { name, aliases: aliases.map(String::from).collect(), meaning, formula: None }
    }

    /// Whether the text is one of the term's names, in full.
    pub fn is_named(&self, text: &str) -> bool {
        let wanted = as_typed(text);
        self.names().any(|name| name == wanted)
    }

    fn names(&self) -> impl Iterator<Item = String> {
        [&self.name].into_iter().chain(&self.aliases).map(|name| as_typed(name))
    }
}

/// Exact names first, then parts of names, then mentions. No text finds every term.
pub fn search(text: &str) -> Vec<Term> {
    let wanted = as_typed(text);
    let ranked = |term: Term| {
        let matches = [
            term.is_named(text),
            term.names().any(|name| name.contains(&wanted)),
            as_typed(&term.meaning).contains(&wanted),
        ];
        Some((matches.iter().position(|&holds| holds)?, term))
    };
    let terms = Metric::all().map(Term::of_metric).chain(TERMS.iter().copied().map(Term::of_concept));
    let mut found: Vec<_> = terms.filter_map(ranked).collect();
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, term)| term).collect()
}

/// Drops what someone typing a name would not bother with: case, hyphens, spaces and plurals.
fn as_typed(text: &str) -> String {
    let text = text.trim().to_lowercase().replace(['’', '\''], "").replace('×', "x").replace('−', "-");
    let letters: String = text.split([' ', '-']).map(|word| word.strip_suffix('s').unwrap_or(word)).collect();
    // The sign is all that tells LR− from LR.
    if text.ends_with("lr-") { letters + "-" } else { letters }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_and_the_file_hold_the_same_terms_each_with_its_parts() {
        let lines = include_str!("../../../assets/locales/en/glossary.ftl").lines();
        let keys: Vec<&str> = lines
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| Some(line.split_once(" =")?.0.trim()))
            .collect();
        let parts = |id| [format!("term-{id}"), ".aliases".into(), ".meaning".into()];
        assert_eq!(keys, TERMS.iter().flat_map(parts).collect::<Vec<_>>());
    }

    #[test]
    fn other_names_find_their_entry() {
        for (text, name) in [
            ("recall", "Sensitivity"),
            (" Hit Rate", "Sensitivity"),
            ("precision", "Positive predictive value"),
            ("ppa", "Positive percent agreement"),
            ("pretest", "Pre-test probability"),
            ("LR-", "Negative likelihood ratio"),
            ("youden's", "Youden’s J"),
            ("LR", "Likelihood ratio"),
            ("likelihood ratios", "Likelihood ratio"),
            ("cut off", "Threshold"),
            ("pre test probability", "Pre-test probability"),
            ("F1-score", "F1 score"),
            ("c statistic", "Area under the curve"),
            ("2 x 2", "2×2 table"),
            ("Youdens", "Youden’s J"),
            ("type 1 error", "False positive"),
            ("TPR", "Sensitivity"),
            ("false positives", "False positive"),
            ("Bayes", "Bayes’ theorem"),
            ("Buderer", "Buderer’s formula"),
            ("comparator", "Comparator"),
            ("F-beta", "F-beta score"),
            ("wanted precision", "Precision of an estimate"),
            ("stratum specific likelihood ratios", "Interval likelihood ratio"),
            ("multi-level likelihood ratio", "Interval likelihood ratio"),
            ("inconclusive", "Indeterminate result"),
            ("nonevaluable", "Indeterminate result"),
            ("NNE", "Number needed to evaluate"),
            ("alarm fatigue", "Alert fatigue"),
            ("McNemar's", "McNemar test"),
            ("p-value", "P value"),
            ("readers", "Reader"),
        ] {
            assert_eq!(search(text)[0].name, name);
        }
    }

    #[test]
    fn no_text_finds_every_term_in_order() {
        let all = search("");
        assert_eq!(all.len(), Metric::all().count() + TERMS.len());
        assert_eq!(all[0].name, "Sensitivity");
        assert!(all.iter().flat_map(Term::names).all(|name| !name.is_empty()));
    }
}
