//! Estimates and their intervals, in sentences and tables.

use crate::{Grid, Hook, Text, print, t, text};
use metrics::{Confidence, Counts, Estimate, Interval, Method, Metric, Unit};
use std::borrow::Cow;

/// The value and both limits, with the same decimals, and enough of them to tell the limits apart.
///
/// ```
/// # use metrics::{Confidence, Counts, Metric};
/// # use posttest_words::estimates::printed;
/// let print = |counts| printed(Metric::Sensitivity.estimate(counts, Confidence::default()));
/// assert_eq!(print(Counts::new(88, 45, 12, 855)), ["88.0%", "80.2%", "93.0%"]);
/// assert_eq!(print(Counts::new(4_100_000, 1, 900_000, 1)), ["82.000%", "81.966%", "82.034%"]);
/// ```
pub fn printed(Estimate { value, interval, unit }: Estimate) -> [String; 3] {
    let (Ok(value), Some(Interval { low, high, .. })) = (value, interval) else {
        return [print::outcome(unit, value), String::new(), String::new()];
    };
    match unit {
        Unit::Percent => print::percent_with_limits([value, low, high]),
        Unit::Ratio => print::ratio_with_limits([value, low, high]),
        Unit::Score => print::score_with_limits([value, low, high]),
    }
}

/// As in "88.0% (80.2% to 93.0%)".
pub fn in_words(estimate: Estimate) -> String {
    Reported::new("", estimate).text().to_string()
}

/// As in "88.0% (88 of 100; 95% CI 80.2% to 93.0%)", unless the rate is about nobody.
pub fn rate_of_people(metric: Metric, counts: Counts, confidence: Confidence) -> Option<Text> {
    let (estimate, fraction) = (metric.estimate(counts, confidence), metric.definition().fraction);
    estimate.interval?;
    let [part, whole] = [fraction.numerator, fraction.denominator].map(|group| counts.people(group));
    let ([value, low, high], level) = (printed(estimate), confidence.level.name());
    Some(text!(
        "rate-of-people",
        value = value,
        part = part,
        whole = whole,
        level = level,
        low = low,
        high = high
    ))
}

/// A p-value as a manuscript gives it, with the digits that keep it on its own side of 0.01, 0.05 and 0.1.
///
/// ```
/// # use posttest_words::estimates::p_in_words;
/// let expected = ["p < 0.001", "p = 0.004", "p = 0.042", "p = 0.04996", "p = 0.42", "p > 0.99"];
/// assert_eq!([7.9e-5, 0.0042, 0.042, 0.04996, 0.42, 1.0].map(p_in_words), expected);
/// ```
pub fn p_in_words(p: f64) -> String {
    let hides_its_side = |places: &i32| {
        let rounded = (p * 10_f64.powi(*places)).round() / 10_f64.powi(*places);
        [0.01, 0.05, 0.1].into_iter().any(|limit| (p < limit) != (rounded < limit))
    };
    let places = (if p < 0.1 { 3 } else { 2 }..12).find(|places| !hides_its_side(places)).unwrap_or(12);
    let (kind, p) = match p {
        ..0.001 => ("below", print::number(0.001)),
        ..=0.99 => ("exact", print::to_resolve(p, 10_f64.powi(1 - places))),
        _ => ("above", print::number(0.99)),
    };
    t!("p-in-words", kind = kind, p = p)
}

/// A difference between two rates and both its limits, in percentage points with their signs. They have
/// one decimal, or more where one would print as 0 or 100, or the limits alike.
///
/// ```
/// # use metrics::{Estimate, Interval, Method, Unit};
/// let print = |[value, low, high]: [f64; 3]| {
///     let interval = Interval { low, high, method: Method::NewcombePaired };
///     posttest_words::estimates::in_points(Estimate::new(Ok(value), Some(interval), Unit::Score))
/// };
/// assert_eq!(print([0.0, -0.0571, 0.0571]), ["0.0", "−5.7", "+5.7"]);
/// assert_eq!(print([0.05, 0.0003, 0.1]), ["+5.00", "+0.03", "+10.00"]);
/// assert_eq!(print([0.9998, 0.99, 1.0]), ["+99.98", "+99.00", "+100.00"]);
/// ```
pub fn in_points(estimate: Estimate) -> [String; 3] {
    let (Ok(value), Some(Interval { low, high, .. })) = (estimate.value, estimate.interval) else {
        return printed(estimate);
    };
    let sizes = [value, low, high, high - low, 1.0 - value.abs()].map(|number| number.abs() * 100.0);
    let finest = sizes.into_iter().filter(|&size| size > 1e-12).fold(0.1, f64::min);
    [value, low, high].map(|number| {
        format!("{}{}", if number > 0.0 { "+" } else { "" }, print::to_resolve(number * 100.0, finest * 10.0))
    })
}

pub fn method_name(method: Method) -> String {
    match method {
        Method::Wilson => t!("method-wilson"),
        Method::ClopperPearson => t!("method-clopper-pearson"),
        Method::Log => t!("method-log"),
        Method::CorrectedLog => t!("method-corrected-log"),
        Method::FromRatio => t!("method-from-ratio"),
        Method::FromCorrectedRatio => t!("method-from-corrected-ratio"),
        Method::Newcombe => t!("method-newcombe"),
        Method::NewcombePaired => t!("method-newcombe-paired"),
        Method::TransformedWilson => t!("method-transformed-wilson"),
        Method::Delta => t!("method-delta"),
        Method::DeLong => t!("method-delong"),
    }
}

/// As in "95% Wilson intervals".
pub fn intervals_in_words(confidence: Confidence) -> String {
    let method = if confidence.is_exact { Method::ClopperPearson } else { Method::Wilson };
    t!("intervals", level = confidence.level.name(), method = method_name(method))
}

/// An estimate with the name that its hooks take.
#[derive(Clone, Debug, PartialEq)]
pub struct Reported {
    slug: Cow<'static, str>,
    class: Option<String>,
    pub estimate: Estimate,
}

impl Reported {
    pub fn new(slug: impl Into<Cow<'static, str>>, estimate: Estimate) -> Self {
        Self { slug: slug.into(), class: None, estimate }
    }

    pub fn of_class(self, class: &str) -> Self {
        Self { class: Some(class.into()), ..self }
    }

    /// The value and its two limits.
    pub fn hooks(&self) -> [Hook; 3] {
        let Estimate { value, interval, .. } = self.estimate;
        [("", value.ok()), ("_low", interval.map(|it| it.low)), ("_high", interval.map(|it| it.high))].map(
            |(end, value)| Hook {
                slug: format!("{}{end}", self.slug).into(),
                value,
                class: self.class.clone(),
            },
        )
    }

    /// The value and its two limits, as results.
    pub fn cells(&self) -> [Text; 3] {
        let mut printed = printed(self.estimate).into_iter();
        self.hooks().map(|hook| Text::result(hook, printed.next().unwrap_or_default()))
    }

    /// As in "80.2% to 93.0%".
    pub fn range(&self) -> Text {
        let [_, low, high] = self.cells();
        if self.estimate.interval.is_some() {
            text!("range", low = low, high = high)
        } else {
            Text::default()
        }
    }

    /// As in "88.0% (80.2% to 93.0%)".
    pub fn text(&self) -> Text {
        let [value, low, high] = self.cells();
        if self.estimate.interval.is_some() {
            text!("estimate", value = value, low = low, high = high)
        } else {
            value
        }
    }

    /// Empty where there is no interval.
    pub fn method(&self) -> String {
        self.estimate.interval.map(|interval| method_name(interval.method)).unwrap_or_default()
    }
}

/// One row for each estimate.
pub fn estimate_grid(confidence: Confidence, rows: impl Iterator<Item = (Text, Reported)>) -> Grid {
    let from = t!("estimates-from", level = confidence.level.name());
    let mut grid = Grid::with_headings([
        t!("table-metric"),
        t!("table-value"),
        from,
        t!("estimates-to"),
        t!("estimates-method"),
    ]);
    for (name, reported) in rows {
        grid.push([name].into_iter().chain(reported.cells()).chain([Text::new(reported.method())]));
    }
    grid
}
