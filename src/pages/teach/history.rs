//! Undo and redo.

const MOST_UNDOS: usize = 200;
/// Typing after a longer pause is undone on its own.
const PAUSE_MILLISECONDS: f64 = 1500.0;

pub struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
    /// The field that was last typed in, and when.
    typing: Option<(String, f64)>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new(), typing: None }
    }
}

impl<T> History<T> {
    /// Keeps what a change replaced, unless that change only continues a run of typing.
    pub fn record(&mut self, before: T, typing: Option<(String, f64)>) {
        let pair = self.typing.as_ref().zip(typing.as_ref());
        if !pair.is_some_and(|(last, now)| last.0 == now.0 && now.1 - last.1 < PAUSE_MILLISECONDS) {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
        }
        (self.future, self.typing) = (Vec::new(), typing);
    }

    pub fn can_go(&self, is_back: bool) -> bool {
        !if is_back { &self.past } else { &self.future }.is_empty()
    }

    /// Undoes or redoes.
    pub fn go(&mut self, is_back: bool, now: T) -> Option<T> {
        let (from, to) =
            if is_back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        self.typing = None;
        from.pop().inspect(|_| to.push(now))
    }
}

#[test]
fn a_run_of_typing_is_undone_at_once_and_can_be_redone() {
    let mut history = History::default();
    for (before, field, time) in
        [("", "scene", 0.0), ("a", "scene", 300.0), ("ab", "scene", 9000.0), ("abc", "ask", 9100.0)]
    {
        history.record(before, Some((field.into(), time)));
    }
    assert_eq!(
        ["abc?", "abc", "ab", ""].map(|now| history.go(true, now)),
        [Some("abc"), Some("ab"), Some(""), None]
    );
    assert_eq!(history.go(false, ""), Some("ab"));
    history.record("ab", None);
    assert!(!history.can_go(false));
}
