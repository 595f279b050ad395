use crate::{sentences, t};

/// What the user calls the test and the condition. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    pub test: String,
    pub condition: String,
}

impl Names {
    /// The condition as it reads after "have".
    pub fn condition(&self) -> String {
        if self.condition.is_empty() { t!("the-disease") } else { self.condition.clone() }
    }

    /// A result as it reads after "test": "positive", or "positive on the D-dimer test".
    pub fn result(&self, is_positive: bool) -> String {
        if self.test.is_empty() {
            t!("result", is_positive = is_positive)
        } else {
            t!("result-on-test", is_positive = is_positive, test = &self.test)
        }
    }

    /// Says what "test" and "disease" stand for, where either has a name.
    pub fn legend(&self) -> String {
        let test = (!self.test.is_empty()).then(|| t!("names-test", test = &self.test));
        let condition = (!self.condition.is_empty()).then(|| t!("names-condition", condition = &self.condition));
        sentences(test.into_iter().chain(condition))
    }
}
