//! Shows how a threshold that is tuned on the test set flatters the result.

use super::inputs::TEST_SETS;
use super::{TUNING, Threshold};
use crate::browser::work::in_slices;
use crate::components::{NumberControl, button, drawing, prose};
use crate::content::{Grid, Hook, Text, Tone};
use crate::screen::{Screen, State};
use crate::view::{El, memo};
use charts::{Axis, Curve, Curves, Ink};
use leptos::prelude::*;
use metrics::Binormal;
use metrics::tuning::{Trial, simulate};
use numbers::english::print;
use std::rc::Rc;

const REPEATS: u32 = 1000;
/// The histogram runs this many percentage points to each side, whatever the size, so that the shrinking shows.
const REACH: i32 = 25;

type Reading = fn(&Trial) -> f64;
const WAYS: [(&str, &str, Reading); 2] = [
    ("reported", "Tuned and scored on one set", |trial| trial.reported),
    ("honest", "Scored on a fresh set", |trial| trial.honest),
];

fn mean(trials: &[Trial], reading: impl Fn(&Trial) -> f64) -> f64 {
    trials.iter().map(reading).sum::<f64>() / trials.len() as f64
}

pub fn panel(state: State<Threshold>, model: Memo<Binormal>) -> El {
    TUNING.view(move |panel| {
        let screen = Screen::get();
        let wanted = memo(move || (model.get(), state.read().test_set, state.read().seed));
        // A new simulation waits until the slider rests.
        let settled = Memo::new(move |last: Option<&Option<_>>| {
            Some(wanted.get()).filter(|now| !screen.is_sliding() || last == Some(&Some(*now)))
        });
        let trials = in_slices::<Vec<Trial>>(Box::new(move || {
            settled
                .get()
                .map(|(model, people, seed)| Box::pin(simulate(model, people as u32, REPEATS, seed)) as _)
        }));
        let trials = memo(move || trials.get().unwrap_or_default());
        let size = NumberControl {
            label: "Test set size",
            stops: TEST_SETS.into(),
            value: Box::new(move || state.read().test_set as f64),
            on_value: Rc::new(move |people| {
                state.edit(|inputs| inputs.test_set = 2 * (people / 2.0).round() as u64)
            }),
            hint: "Half have the disease. Each study picks the threshold that scores best on its own set.",
        };
        panel
            .tool(button("Draw again", move || {
                state.edit(|inputs| inputs.seed = inputs.seed % 1_000_000_000 + 1)
            }))
            .child(size.view())
            .child(prose("p.result", move || sentence(&trials.read())))
            .plot(drawing(move || histogram(&trials.read())), None)
            .table(
                "table.wide",
                "Balanced accuracy, reported and true",
                Rc::new(move || grid(&trials.read())),
            )
            .legend(Rc::new(move || {
                format!("1,000 simulated studies of {} people each.", print::count(state.read().test_set))
            }))
    })
}

fn sentence(trials: &[Trial]) -> Text {
    if trials.is_empty() {
        return Text::new("Simulating 1,000 studies…");
    }
    let optimism = mean(trials, |trial| trial.reported - trial.truth);
    Text::new("On average, tuning on the test set overstates balanced accuracy by ")
        .with(Tone::Strong, print::to_resolve(100.0 * optimism, if optimism < 0.01 { 0.1 } else { 1.0 }))
        .hooked(Hook::new("optimism", Ok(optimism)))
        .plain(" percentage points.")
}

fn grid(trials: &[Trial]) -> Grid {
    let mut grid = Grid::with_headings(&["Balanced accuracy", "A typical study", "Average of 1,000"]);
    let truth: (_, _, Reading) = ("truth", "True, in future patients", |trial| trial.truth);
    // Some draws go against the rule, so the study shown is the middle one.
    let mut ranked = trials.to_vec();
    ranked.sort_by(|a, b| (a.reported - a.honest).total_cmp(&(b.reported - b.honest)));
    for (slug, name, reading) in WAYS.into_iter().chain([truth]) {
        let cells = ranked.get(ranked.len() / 2).map(|typical| {
            let average = mean(trials, reading);
            [
                Text::new(print::percent(reading(typical))),
                Text::new(print::percent(average)).hooked(Hook::new(format!("mean_{slug}"), Ok(average))),
            ]
        });
        grid.push([Text::new(name)].into_iter().chain(cells.unwrap_or_default()));
    }
    grid
}

fn histogram(trials: &[Trial]) -> Curves {
    const WIDTH: f64 = 0.5;
    let shares = WAYS.map(|(.., reading)| {
        // Scores move in whole patients, so each study is spread over its neighbours to hide the comb.
        let spread =
            (mean(trials, |trial| (100.0 * (reading(trial) - trial.truth)).powi(2)).sqrt() / 2.5).max(WIDTH);
        let height = |x: f64| {
            mean(trials, |trial| (1.0 - (100.0 * (reading(trial) - trial.truth) - x).abs() / spread).max(0.0))
                / spread
        };
        (-2 * REACH..=2 * REACH)
            .map(|step| f64::from(step) * WIDTH)
            .map(|x| (x, height(x)))
            .filter(|_| !trials.is_empty())
            .collect::<Vec<_>>()
    });
    let top = shares.iter().flatten().map(|&(_, share)| share).fold(0.1, f64::max) * 1.15;
    let x = (Axis::numbers(-f64::from(REACH), REACH.into()), "Reported minus true (percentage points)");
    let mut figure =
        Curves::on(x, (Axis::percent(0.0, top), "Share of studies"), sentence(trials).to_string());
    for (points, (ink, label, at)) in
        shares.into_iter().zip([(Ink::ACCENT, "same set", 0.55), (Ink::TEXT, "fresh set", 0.43)])
    {
        figure.areas.push((
            [(-f64::from(REACH), 0.0)]
                .into_iter()
                .chain(points.clone())
                .chain([(REACH.into(), 0.0)])
                .collect(),
            ink.faded(0.12),
        ));
        figure.lines.push(Curve::new(points, ink, label, at));
    }
    figure.guides.push(([(0.0, 0.0), (0.0, top)], "the truth"));
    figure
}
