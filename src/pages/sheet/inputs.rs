use super::portion::{Bound, Portion};
use super::{next_steps, wording};
use crate::state::Inputs;
use crate::state::explore::Explore;
use crate::state::link::{Link, Reader};
use lessons::Wording;
use metrics::{Metric, Probability, Rates};
use words::Hook;
use words::examples::Example;

/// The numbers of figures that a sheet can have.
pub const SIZES: [u64; 2] = [100, 1000];

/// What a link with no test opens on.
const WORKED_EXAMPLE: &str = "mammography";

#[derive(Clone, Debug, PartialEq)]
pub struct PatientSheet {
    /// Only its rates, names and source.
    pub explore: Explore,
    pub is_positive: bool,
    /// Where there is none, the numbers decide.
    pub chosen_size: Option<u64>,
    /// Empty unless the clinician asked for the next steps to be in the link.
    pub linked_steps: String,
}

impl PatientSheet {
    pub fn rates(&self) -> Rates {
        self.explore.rates
    }

    /// The metric that is the chance of disease after the result.
    pub fn metric(&self) -> Metric {
        if self.is_positive { Metric::Ppv } else { Metric::FalseOmissionRate }
    }

    /// There is none for a result that cannot occur.
    pub fn posttest(&self) -> Option<Probability> {
        self.metric().of(self.rates()).ok().map(Probability::nearest)
    }

    pub fn posttest_hook(&self) -> Hook {
        Hook::new("posttest", self.posttest().map(Probability::get))
    }

    /// 100 figures, unless they would hide the smaller group or what the result changed.
    pub fn size(&self) -> u64 {
        let [few, many] = SIZES;
        let Some(posttest) = self.posttest() else { return self.chosen_size.unwrap_or(few) };
        let is_unchanged = |size| Portion::of(size, self.rates().prevalence) == Portion::of(size, posttest);
        let ill = Portion::of(few, posttest);
        let can_be_seen = ill.bound == Bound::Exactly || ill.count.min(ill.rest().count) >= 2;
        let shows_the_change = !is_unchanged(few) || is_unchanged(many);
        self.chosen_size.unwrap_or(if can_be_seen && shows_the_change { few } else { many })
    }

    /// Those who have the disease, of the people who are tested.
    pub fn before(&self) -> Portion {
        Portion::of(self.size(), self.rates().prevalence)
    }

    /// Those who have it, of as many people with this result.
    pub fn after(&self) -> Option<Portion> {
        self.posttest().map(|chance| Portion::of(self.size(), chance))
    }
}

impl Inputs for PatientSheet {
    const PATH: &str = "sheet";

    fn read(reader: &mut Reader) -> Self {
        let Explore { rates, names, source, .. } = Explore::read(reader);
        let explore = Explore { rates, names, source, ..Explore::default() };
        let has_test =
            ["sens", "spec", "prev", "test", "condition", "example"].iter().any(|key| reader.has(key));
        let example = Example::with_id(WORKED_EXAMPLE).filter(|_| !has_test);
        Self {
            explore: example.map(|example| explore.with_example(example)).unwrap_or(explore),
            is_positive: reader.setting("result", &["pos", "neg"]) != Some(1),
            chosen_size: reader
                .choice("people", &["100", "1000"])
                .and_then(|place| SIZES.get(place).copied()),
            linked_steps: reader
                .value("next", |text| next_steps::lines(text).map(|_| text.to_owned()))
                .unwrap_or_default(),
        }
    }

    fn write(&self, link: &mut Link) {
        self.explore.write(link);
        link.set("result", if self.is_positive { "pos" } else { "neg" });
        link.set("people", &self.chosen_size.map(|size| size.to_string()).unwrap_or_default());
        link.set("next", &self.linked_steps);
    }

    fn wording(&self) -> Wording {
        let result = words::t!("builder-scene-result", is_positive = self.is_positive);
        let scene = self.explore.wording().scene.map(|rates| words::sentences([rates, result]));
        Wording { scene, ..Wording::default() }
    }

    fn caption(&self) -> String {
        wording::small_print(self)
    }

    fn results(&self) -> Vec<Hook> {
        vec![self.posttest_hook()]
    }
}

#[cfg(test)]
impl PatientSheet {
    pub fn from_keys(keys: &str) -> Self {
        Self::read(&mut Reader::new(&Link::parse(&format!("#/sheet?{keys}"))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_survives_a_round_trip() {
        let keys =
            "sens=80&spec=70&prev=3&test=a+scan&condition=gout&result=neg&people=1000&next=Rest.%0ACall+us.+";
        assert_eq!(PatientSheet::from_keys(keys).link().to_string(), format!("#/sheet?{keys}"));
    }

    #[test]
    fn the_picture_grows_only_where_that_shows_more() {
        // By hand: 18/67, 2/933, 9/9.09, 1, and 10.6/101 after 10%.
        for (keys, size, ill) in [
            ("sens=90&spec=95&prev=2", 100, 27),
            ("sens=90&spec=95&prev=2&result=neg", 1000, 2),
            ("sens=90&spec=99.9&prev=10", 1000, 990),
            ("sens=90&spec=100&prev=2", 100, 100),
            ("sens=52&spec=50&prev=10", 1000, 104),
            ("sens=90&spec=95&prev=2&people=1000", 1000, 269),
        ] {
            let sheet = PatientSheet::from_keys(keys);
            assert_eq!((sheet.size(), sheet.after().unwrap().count), (size, ill), "{keys}");
        }
    }
}
