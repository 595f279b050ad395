use import::reading::{Answers, Subject};
use metrics::normal;

/// Each example's key in a link.
pub const EXAMPLES: [&str; 3] = ["wisconsin", "model", "readers"];

pub fn text(example: usize) -> String {
    match example {
        0 => include_str!("../../../assets/data/wdbc.csv").into(),
        1 => made_up_model(),
        _ => include_str!("../../../assets/data/readers.csv").into(),
    }
}

/// One that has several scores opens on one of them.
pub fn presets(example: usize) -> Answers {
    let mut answers = Answers::default();
    if let Some(&score) = ["worst_concave_points", "risk"].get(example) {
        answers.set(Subject::Score.of_file(), score.into());
    }
    answers
}

/// A risk model that is well calibrated at two sites, and weaker and overconfident at a third.
fn made_up_model() -> String {
    const PREVALENCE: f64 = 0.15;
    let (mut random, mut text) =
        (fastrand::Rng::with_seed(6), String::from("outcome,risk,older_score,site\n"));
    for row in 0..3000 {
        let (site, separation) =
            [("North", 1.8), ("South", 1.8), ("North", 1.8), ("South", 1.8), ("Rural", 0.8)][row % 5];
        let is_diseased = random.f64() < PREVALENCE;
        let mut noise = || normal::quantile(random.f64().max(1e-9));
        let signal = noise() + if is_diseased { separation } else { 0.0 };
        let odds = PREVALENCE / (1.0 - PREVALENCE) * (1.8 * signal - 1.8 * 1.8 / 2.0).exp();
        text += &format!(
            "{},{:.4},{:.0},{site}\n",
            u8::from(is_diseased),
            odds / (1.0 + odds),
            40.0 + 8.0 * (signal + 0.9 * noise())
        );
    }
    text
}
