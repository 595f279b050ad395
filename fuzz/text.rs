//! No text may make any reader panic, or anything that is worked out from what it read.
#![no_main]

use analysis::{Choices, Outcome, Session, Settings};
use import::file::Place;
use import::paste;
use numbers::Printed;
use numbers::english::{print, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(rate) = read::rate(&text) {
        let again = read::rate(&print::link_percent(rate));
        assert!(again.is_ok_and(|again| (again.get() - rate.get()).abs() < 1e-12));
    }
    _ = (read::count(&text), Printed::as_in_a_paper(&text));
    // The last bytes also choose the answers.
    let mut picks = bytes.iter().rev().map(|&byte| usize::from(byte)).cycle();
    let answers = paste::Answers {
        picks: picks.by_ref().take(bytes.len() % 4).map(|pick| pick % 4).collect(),
        doubts_headings: bytes.len() % 3 == 0,
        block: None,
    };
    _ = (paste::two_by_two(&text, &answers), paste::matrix(&text, &answers));
    _ = paste::levels(&text, &answers);
    // What a page writes into a link must read back with nothing wrong.
    if let Some((rewritten, _)) = posttest::rewrite_link(&text) {
        assert_eq!(posttest::rewrite_link(&rewritten).map(|(_, problems)| problems), Some(0), "{rewritten}");
    }
    let Ok(mut session) = Session::open(std::io::Cursor::new(bytes), bytes.len() as u64, &Place::default())
    else {
        return;
    };
    let mut choices = Choices::default();
    for pick in picks.take(6) {
        let (interpretation, outcome) = session.outcome(&choices, &Settings::default());
        let open =
            interpretation.decisions.iter().filter(|decision| decision.is_open || outcome != Outcome::Ask);
        let Some(decision) = open.cycle().nth(pick / 8) else { break };
        if let Some(option) = decision.options.iter().cycle().nth(pick % 8) {
            choices.answers.set(decision.topic.clone(), option.key());
        }
    }
});
