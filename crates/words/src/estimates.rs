//! Estimates and their intervals, in sentences and tables.

use crate::{Grid, Hook, Text, print, t, text};
use metrics::{Confidence, Estimate, Interval, Method, Unit};
use std::borrow::Cow;

/// The value and both limits, with enough digits to tell the limits apart.
///
/// ```
/// # use metrics::{Confidence, Counts, Metric};
/// # use posttest_words::estimates::printed;
/// let print = |counts| printed(Metric::Sensitivity.estimate(counts, Confidence::default()));
/// assert_eq!(print(Counts::new(88, 45, 12, 855)), ["88%", "80.2%", "93.0%"]);
/// assert_eq!(print(Counts::new(4_100_000, 1, 900_000, 1)), ["82.000%", "81.966%", "82.034%"]);
/// ```
pub fn printed(Estimate { value, interval, unit }: Estimate) -> [String; 3] {
    let (Ok(value), Some(Interval { low, high, .. })) = (value, interval) else {
        return [print::outcome(unit, value), String::new(), String::new()];
    };
    let usual = [value, low, high].map(|number| print::in_unit(unit, number));
    if usual[1] != usual[2] {
        return usual;
    }
    let (scale, sign) = if unit == Unit::Percent { (100.0, "%") } else { (1.0, "") };
    let step = [value - low, high - value].into_iter().filter(|&gap| gap > 0.0).fold(high - low, f64::min);
    [value, low, high].map(|number| print::to_resolve(number * scale, step * scale) + sign)
}

/// As in "88% (80.2% to 93.0%)".
pub fn in_words(estimate: Estimate) -> String {
    Reported::new("", estimate).text().to_string()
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

    /// As in "88% (80.2% to 93.0%)".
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
