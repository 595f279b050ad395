use crate::state::rules::Rules;
use metrics::{Cell, Cohort, Metric, OperatingPoint, Probability, Rates, Rule};
use words::{Grid, Hook, Text, Tone, metric, people, t};

const COHORT: u64 = 10_000;

/// The rules side by side. Each result is a threshold in words, with its point if it has one.
pub fn comparison(
    rules: Rules,
    prevalence: Probability,
    results: [(String, Option<OperatingPoint>); 5],
) -> Grid {
    let mut grid = Grid::with_headings([
        Text::new(t!("tradeoff-rule")),
        Text::new(t!("tradeoff-positive-if")),
        metric::full_term(Metric::Sensitivity),
        metric::full_term(Metric::Specificity),
        Text::new(t!("tradeoff-missed", size = COHORT)),
        Text::new(t!("tradeoff-alarms", size = COHORT)),
    ]);
    let keyed = rules.all().into_iter().zip(Rules::KEYS);
    for (place, ((rule, key), (threshold, point))) in keyed.zip(results).enumerate() {
        let tone = if rules.active == Some(place) { Tone::Strong } else { Tone::Plain };
        let name_tone = if rule == Rule::Youden && tone == Tone::Plain { Tone::Term } else { tone };
        let words = [Text::toned(name_tone, rules.in_words(place)), Text::toned(tone, threshold)];
        let numbers = point.map(|point| consequences(point.rates(prevalence)).map(|text| text.of_class(key)));
        grid.push(words.into_iter().chain(numbers.unwrap_or_default()));
    }
    grid
}

fn consequences(rates: Rates) -> [Text; 4] {
    let cohort = Cohort::new(rates, COHORT);
    let [sensitivity, specificity] =
        [Metric::Sensitivity, Metric::Specificity].map(|metric| Text::metric(metric, metric.of(rates)));
    let [missed, alarms] = [Cell::FalseNegative, Cell::FalsePositive].map(|cell| {
        let hook = Hook::count(cell.slug(), cohort.people(cell));
        Text::result(hook, people::in_figures(&cohort, cell)).in_tone(Tone::of(cell))
    });
    [sensitivity, specificity, missed, alarms]
}
