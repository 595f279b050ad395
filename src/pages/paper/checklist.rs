//! Six things to ask of a paper. The page works out what it can, and gives no overall score.

use super::questions::{QUESTIONS, Question};
use super::{CHECKLIST, Review, finding};
use crate::components::{CopyBox, optional_rate_field, select};
use crate::content::SPECTRUM_EFFECT;
use crate::link::Inputs;
use crate::view::{El, el};
use metrics::Rates;
use metrics::paper::Rounding;
use metrics::{Confidence, Group, Interval, Level, Metric, Probability, Unit};
use numbers::Language;
use numbers::english::print;

/// A heading, what the page can work out, and the question that is left.
type Part = (&'static str, fn(Review) -> String, Option<usize>);

const PARTS: [Part; 6] = [
    ("Accuracy as the headline", baseline, Some(0)),
    ("Sensitivity and specificity", precision, Some(1)),
    ("PPV in real use", in_real_use, None),
    ("The threshold", |_| String::new(), Some(2)),
    ("Subgroups", |_| String::new(), Some(3)),
    ("The reference standard", |_| String::new(), Some(4)),
];

fn baseline(review: Review) -> String {
    let (paper, table) = (review.paper.read(), finding::only_table(review));
    let groups = table.map_or(paper.groups(), |table| {
        [Group::DISEASED, Group::HEALTHY].map(|group| Some(table.people(group)))
    });
    let Some((diseased, total)) = groups[0]
        .zip(groups[1])
        .map(|(diseased, healthy)| (diseased, diseased + healthy))
        .filter(|&(_, total)| total > 0)
    else {
        return "Without the size of each group, what ignoring the test would score is unknown.".into();
    };
    let printed = paper.figure(Metric::Accuracy).map(|figure| figure.in_words(Language::ENGLISH));
    let implied = paper
        .rates(Probability::nearest(diseased as f64 / total as f64))
        .and_then(|rates| Metric::Accuracy.of(rates).ok());
    let name = if paper.is_agreement() { "Overall agreement" } else { "Accuracy" };
    let opening = match (
        table.and_then(|table| Metric::Accuracy.of(table).ok()),
        printed,
        implied.map(print::headline_percent),
    ) {
        (Some(accuracy), ..) => format!("{name} is {}. ", print::percent(accuracy)),
        (_, Some(printed), Some(implied)) if review.has_conflict() => format!(
            "{name} is printed as {printed}, but the figures do not agree. The two rates give about {implied}. "
        ),
        (_, Some(printed), _) => format!("{name} is printed as {printed}. "),
        (_, None, Some(implied)) => format!(
            "The two rates give {} of about {implied}. ",
            if paper.is_agreement() { "an overall agreement" } else { "an accuracy" }
        ),
        _ => String::new(),
    };
    let (result, score) =
        if 2 * diseased > total { ("positive", diseased) } else { ("negative", total - diseased) };
    format!("{opening}Calling everyone {result} would score {}.", print::percent(score as f64 / total as f64))
}

fn precision(review: Review) -> String {
    let rate = |metric: Metric| {
        let (fits, fraction) = (review.fits()?, metric.definition().fraction);
        let is_pinned = fraction.denominator.cells().all(|cell| fits.least.0[cell] == fits.most.0[cell]);
        let estimate = metric.estimate(fits.least, Confidence::default());
        let [value, low, high] = estimate.printed();
        let people = print::count(fits.least.people(fraction.denominator));
        estimate.interval.filter(|_| is_pinned).map(|_| {
            format!(
                "The {} is {value} in {people} people (95% CI {low} to {high}, Wilson).",
                review.paper.read().name(metric)
            )
        })
    };
    let paper = review.paper.read();
    let roughly = |metric: Metric, people: Option<u64>| {
        let (figure, people) = (paper.figure(metric)?, people?);
        let Interval { low, high, .. } =
            Confidence::default().proportion(figure.fraction() * people as f64, people as f64)?;
        let [low, high] = [low, high].map(print::headline_percent);
        Some(format!(
            "The printed {} in {} people would have a 95% CI of about {low} to {high} (Wilson).",
            paper.quote(metric),
            print::count(people)
        ))
    };
    let ratios = paper
        .rates(Probability::HALF)
        .filter(|_| finding::only_table(review).is_none() && !review.has_conflict() && !paper.is_agreement())
        .map(|rates| {
            let [positive, negative] = [Metric::LrPositive, Metric::LrNegative]
                .map(|metric| Unit::Ratio.print_outcome(metric.of(rates)));
            format!("From the rounded figures, LR+ is {positive} and LR− is {negative}.")
        });
    let rates = [Metric::Sensitivity, Metric::Specificity]
        .into_iter()
        .zip(paper.groups())
        .filter_map(|(metric, people)| rate(metric).or_else(|| roughly(metric, people)));
    rates.chain(ratios).collect::<Vec<_>>().join(" ")
}

/// The least and the most that a printed sensitivity or specificity may stand for.
fn possible(review: Review, metric: Metric) -> [f64; 2] {
    let (paper, fits, fraction) = (review.paper.read(), review.whole_fits(), metric.definition().fraction);
    let rounding = fits.map_or(Rounding::Nearest, |fits| fits.rounding);
    let printed = paper.figure(metric).map_or([0.0, 1.0], |figure| rounding.range(figure));
    let group = paper.groups()[usize::from(metric == Metric::Specificity)].filter(|&people| people > 0);
    fits.zip(group).map_or(printed, |(fits, people)| {
        [fits.least, fits.most].map(|counts| counts.people(fraction.numerator) as f64 / people as f64)
    })
}

fn in_real_use(review: Review) -> String {
    let paper = review.paper.read();
    if paper.is_agreement() {
        return "Not assessed: agreement with another test gives no PPV.".into();
    }
    let Some(prevalence) = paper.prevalence else {
        return "Not assessed: it needs the prevalence where the test would be used.".into();
    };
    let ppv = match (finding::only_table(review), paper.rates(prevalence)) {
        (Some(table), _) => {
            let estimate = table.predictive_value(Metric::Ppv, prevalence, Level::default());
            let [value, low, high] = estimate.printed();
            estimate.interval.map_or(value.clone(), |interval| {
                format!("{value} (95% CI {low} to {high}, {})", interval.method.name())
            })
        }
        (None, Some(_)) if review.has_conflict() => return "Not assessed: the figures do not agree.".into(),
        (None, Some(_)) => {
            let [sensitivity, specificity] = [Metric::Sensitivity, Metric::Specificity]
                .map(|metric| possible(review, metric).map(Probability::nearest));
            let ends = [0, 1].map(|end| {
                Metric::Ppv
                    .of(Rates { sensitivity: sensitivity[end], specificity: specificity[end], prevalence })
                    .map(print::headline_percent)
            });
            match ends {
                [Ok(least), Ok(most)] if least == most => format!("about {least}"),
                [Ok(least), Ok(most)] => {
                    format!("{least} to {most}, since more than one table fits the printed digits")
                }
                _ => "not defined".into(),
            }
        }
        (None, None) => return "Not assessed: it needs the sensitivity and the specificity.".into(),
    };
    format!("At a prevalence of {}, the PPV would be {ppv}. {SPECTRUM_EFFECT}", print::rate(prevalence))
}

fn verdict(review: Review, (_, worked_out, question): Part) -> String {
    let answered = question.map_or("", |question| {
        review.paper.read().answers[question].map_or("", |answer| QUESTIONS[question].options[answer].verdict)
    });
    Some(format!("{} {answered}", worked_out(review)).trim().to_owned())
        .filter(|text| !text.is_empty())
        .unwrap_or("Not assessed.".into())
}

fn appraisal(review: Review) -> String {
    let parts = PARTS
        .into_iter()
        .enumerate()
        .map(|(place, part)| format!("\n{}. {}. {}", place + 1, part.0, verdict(review, part)));
    format!(
        "{}\n{} {}\n{}",
        review.paper.read().caption(),
        finding::in_words(review),
        finding::explanations(review),
        parts.collect::<String>()
    )
}

pub fn panel(review: Review) -> El {
    let paper = review.paper;
    let ask = move |place: usize| {
        let Question { text, options, .. } = QUESTIONS[place];
        let list = move || {
            [(String::new(), "Choose…".into())]
                .into_iter()
                .chain(
                    options
                        .iter()
                        .enumerate()
                        .map(|(answer, option)| (answer.to_string(), option.label.into())),
                )
                .collect()
        };
        let chosen = move || paper.read().answers[place].map(|answer| answer.to_string()).unwrap_or_default();
        let on_choose = move |answer: String| paper.edit(|paper| paper.answers[place] = answer.parse().ok());
        el("label.question").text(text).child(select(
            text,
            Box::new(list),
            Box::new(chosen),
            Box::new(on_choose),
        ))
    };
    let ask_prevalence = move || {
        let on_rate = move |rate| {
            paper.edit(|paper| paper.prevalence = rate);
            Ok(())
        };
        el("div.question").child(optional_rate_field(
            "Prevalence in real use".into(),
            Box::new(move || paper.read().prevalence),
            Box::new(on_rate),
        ))
    };
    let item = move |part: Part| {
        let finding = el("div")
            .child(el("h3").text(part.0))
            .child(el("p.result").live_text(move || verdict(review, part)));
        el("li").child(finding).child(part.2.map_or_else(ask_prevalence, ask))
    };
    CHECKLIST.view(move |panel| {
        panel.child(el("ul.checklist").children(PARTS.map(item))).child(
            CopyBox::new("Appraisal as text", 8, Box::new(move || appraisal(review))).view("Copy appraisal"),
        )
    })
}
