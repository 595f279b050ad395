use super::Patient;
use crate::content::{Text, Tone, odds};
use metrics::bedside::Zone;
use numbers::english::print;

pub const INDEPENDENCE: &str = "Each test starts from the last result. That assumes their errors are independent, which a repeat of the same test rarely achieves. The true change is often smaller.";

pub fn in_people(patient: &Patient) -> Text {
    let Some(posttest) = patient.posttest() else { return Text::new(contradiction(patient)) };
    let results = match patient.tests[..] {
        [only] => format!("a {} result{}", only.result(), patient.names.on_test()),
        _ => "these results".into(),
    };
    let rarer = posttest.get().min(1.0 - posttest.get());
    let size = [100, 1000, 10_000, 100_000, 1_000_000]
        .into_iter()
        .find(|&size| rarer == 0.0 || rarer * size as f64 >= 2.0)
        .unwrap_or(1_000_000);
    let expected = posttest.get() * size as f64;
    let have = (expected + 1e-9).round() as u64;
    let number = match have {
        _ if posttest.is_certain() || (expected - have as f64).abs() < 1e-9 * rarer => print::count(have),
        0 => "fewer than 1".into(),
        _ if have == size => "almost all".into(),
        _ => format!("about {}", print::count(have)),
    };
    let verb = if have == 1 || (have == 0 && !posttest.is_certain()) { "has" } else { "have" };
    Text::new(format!("Of {} patients like this one with {results}, ", print::count(size)))
        .with(Tone::Disease, format!("{number} {verb} {}", patient.names.condition()))
        .plain(".")
}

fn contradiction(patient: &Patient) -> String {
    let odds = patient.odds();
    let (number, test) = (odds.len(), patient.tests[odds.len() - 1]);
    if test.ratio().is_none() {
        return format!(
            "With these rates, test {number} is never {} in anyone. Check the rates or the result.",
            test.result()
        );
    }
    let (before, after) =
        if odds[number - 1] > 0.0 { ("certain", "impossible") } else { ("impossible", "certain") };
    format!(
        "These contradict each other. Before test {number} the disease was {before}, and its result makes it {after}. One of the 0% or 100% figures must be wrong."
    )
}

fn zone_name(zone: Zone, patient: &Patient) -> &'static str {
    match (zone, patient.thresholds) {
        (Zone::RuleOut, _) => "rule out",
        (Zone::Treat, _) => "treat",
        (Zone::Test, [None, _]) => "do not treat",
        (Zone::Test, _) => "test further",
    }
}

/// Where the patient stands, and whether the last test could have moved them.
pub fn decision(patient: &Patient) -> Text {
    if patient.thresholds == [None, None] {
        return Text::new("Enter either threshold to see whether a result could change the decision.");
    }
    if patient.has_crossed_thresholds() {
        return Text::new("The test threshold cannot be above the treat threshold.");
    }
    let (Some(posttest), [.., last]) = (patient.posttest(), &patient.tests[..]) else {
        return Text::default();
    };
    let zone = |probability| Zone::of(probability, patient.thresholds);
    let before = patient.probabilities()[patient.tests.len() - 1];
    let change = |(is_positive, result): (bool, &str)| {
        let after =
            before.after(last.accuracy.ratio(is_positive)?).filter(|&after| zone(after) != zone(before))?;
        let verb = if is_positive == last.is_positive { "changed" } else { "would have changed" };
        Some(format!(
            " A {result} result {verb} that to “{}” ({}).",
            zone_name(zone(after), patient),
            patient.percent(after.get())
        ))
    };
    let changes: String = [(true, "positive"), (false, "negative")].into_iter().filter_map(change).collect();
    let changes = if changes.is_empty() {
        " Neither result could change that, so the test does not help this decision.".into()
    } else {
        changes
    };
    let which = if patient.tests.len() > 1 { "the last" } else { "the" };
    Text::new(format!("At {}, the patient is now in the ", patient.percent(posttest.get())))
        .strong(format!("“{}”", zone_name(zone(posttest), patient)))
        .plain(format!(" zone. Before {which} test it was “{}”.{changes}", zone_name(zone(before), patient)))
}

/// The lines of the sum.
pub fn arithmetic(patient: &Patient) -> Vec<Text> {
    let tests: Vec<_> =
        patient.tests.iter().map(|test| (test.is_positive, test.ratio().unwrap_or_default())).collect();
    odds::working(patient.pretest, &tests, &patient.odds(), &|posttest| patient.percent(posttest))
}
