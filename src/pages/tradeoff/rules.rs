use crate::components::{listed, number_field, rate_field};
use crate::content::{Grid, Hook, Text, Tone};
use crate::link::{Link, Reader};
use crate::view::{El, el};
use metrics::{Cell, Cohort, Metric, OperatingPoint, Probability, Rule};
use numbers::english::print;

const KEYS: [&str; 5] = ["youden", "sens", "spec", "cost", "f1"];
const RULE_NAMES: [&str; 5] =
    ["Youden’s J", "Required sensitivity", "Required specificity", "Least cost", "Best F1"];
const USUAL_TARGET: Probability = Probability::percent(95.0);
const USUAL_COST: f64 = 10.0;
const COST_RANGE: (f64, f64) = (0.001, 100_000.0);

/// The five ways to choose a threshold, and which is in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub active: Option<usize>,
    pub target: Probability,
    /// A miss, in false alarms.
    pub cost: f64,
}

impl Rules {
    pub fn read(reader: &mut Reader) -> Self {
        Self {
            active: reader.setting("rule", "a rule", &KEYS),
            target: reader.rate("target", "the required rate").unwrap_or(USUAL_TARGET),
            cost: reader.number("cost", "the cost of a miss", COST_RANGE).unwrap_or(USUAL_COST),
        }
    }

    pub fn write(self, link: &mut Link) {
        link.set("rule", self.active.map_or("", |active| KEYS[active]));
        link.set_rate("target", Some(self.target).filter(|&target| target != USUAL_TARGET));
        link.set_number("cost", self.cost, USUAL_COST);
    }

    pub fn all(self) -> [Rule; 5] {
        [
            Rule::Youden,
            Rule::Sensitivity(self.target),
            Rule::Specificity(self.target),
            Rule::Cost(self.cost),
            Rule::F1,
        ]
    }

    pub fn rule(self) -> Option<Rule> {
        self.active.map(|active| self.all()[active])
    }

    /// A rule's name with its setting.
    pub fn in_words(self, place: usize) -> String {
        match self.all()[place] {
            Rule::Sensitivity(target) => format!("Sensitivity of at least {}", print::rate(target)),
            Rule::Specificity(target) => format!("Specificity of at least {}", print::rate(target)),
            Rule::Cost(miss) => format!(
                "Least cost, 1 miss = {} false alarm{}",
                print::number(miss),
                if miss == 1.0 { "" } else { "s" }
            ),
            _ => RULE_NAMES[place].into(),
        }
    }
}

/// Reads and changes a page's rules.
#[derive(Clone, Copy)]
pub struct RulesControl<Now, Set>(pub Now, pub Set);

impl<Now: Fn() -> Rules + Copy + Send + Sync + 'static, Set: Fn(Rules) + Copy + 'static>
    RulesControl<Now, Set>
{
    pub fn list(self) -> El {
        let Self(now, set) = self;
        let options = || {
            [("", "By hand")]
                .into_iter()
                .chain(KEYS.into_iter().zip(RULE_NAMES))
                .map(|(key, name)| (key.into(), name.into()))
                .collect()
        };
        let on_choose =
            move |key: String| set(Rules { active: KEYS.iter().position(|&known| known == key), ..now() });
        let chosen = move || now().active.map_or("", |active| KEYS[active]).into();
        listed("Rule", Box::new(options), Box::new(chosen), Box::new(on_choose))
    }

    pub fn settings(self) -> El {
        let Self(now, set) = self;
        el("div.sliders")
            .child(rate_field(
                "Required sensitivity or specificity",
                Box::new(move || now().target),
                Box::new(move |target| set(Rules { target, ..now() })),
            ))
            .child(number_field(
                "False alarms as bad as one miss",
                COST_RANGE,
                Box::new(move || now().cost),
                Box::new(move |cost| set(Rules { cost, ..now() })),
            ))
    }
}

/// The rules side by side. Each result is a threshold in words, with its point if it has one.
pub fn comparison(
    rules: Rules,
    prevalence: Probability,
    results: [(String, Option<OperatingPoint>); 5],
) -> Grid {
    let mut grid = Grid::with_headings(&[
        "Rule",
        "Positive if",
        "Sensitivity",
        "Specificity",
        "Missed per 10,000",
        "False alarms per 10,000",
    ]);
    for (place, (threshold, point)) in results.into_iter().enumerate() {
        let tone = if rules.active == Some(place) { Tone::Strong } else { Tone::Plain };
        let numbers = point.map(|point| {
            let (rates, class) = (point.rates(prevalence), Some(KEYS[place].into()));
            let (cohort, hook) = (Cohort::new(rates, 10_000), |hook: Hook| hook.of_class(class.clone()));
            let [sensitivity, specificity] = [Metric::Sensitivity, Metric::Specificity].map(|metric| {
                Text::metric(metric, metric.of(rates))
                    .hooked(hook(Hook::new(metric.definition().slug, metric.of(rates))))
            });
            let [missed, alarms] = [Cell::FalseNegative, Cell::FalsePositive].map(|cell| {
                Text::toned(Tone::of(cell), cohort.in_figures(cell))
                    .hooked(hook(Hook::count(cell.slug(), cohort.people(cell))))
            });
            [sensitivity, specificity, missed, alarms]
        });
        grid.push(
            [Text::toned(tone, rules.in_words(place)), Text::toned(tone, threshold)]
                .into_iter()
                .chain(numbers.unwrap_or_default()),
        );
    }
    grid
}
