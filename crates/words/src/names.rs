use crate::examples::Example;
use crate::{sentences, t};

/// What the user calls the test and the condition. Either may be empty. Show them through [`Self::shown`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    pub test: String,
    pub condition: String,
}

impl Names {
    /// A published example's names are translated. Any others are the user's own.
    pub fn shown(&self) -> Self {
        Example::translated(self).unwrap_or_else(|| self.clone())
    }

    /// The condition as it reads after "have".
    pub fn condition(&self) -> String {
        if self.condition.is_empty() { t!("the-disease") } else { self.shown().condition }
    }

    /// A result as it reads after "test": "positive", or "positive on the D-dimer test".
    pub fn result(&self, is_positive: bool) -> String {
        if self.test.is_empty() {
            t!("result", is_positive = is_positive)
        } else {
            t!("result-on-test", is_positive = is_positive, test = self.shown().test)
        }
    }

    /// Says what "test" and "disease" stand for, where either has a name.
    pub fn legend(&self) -> String {
        let Self { test, condition } = self.shown();
        let test = (!test.is_empty()).then(|| t!("names-test", test = test));
        let condition = (!condition.is_empty()).then(|| t!("names-condition", condition = condition));
        sentences(test.into_iter().chain(condition))
    }
}
