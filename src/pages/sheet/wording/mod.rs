//! All that the sheet says. It has no term of art, and gives no advice.

#[cfg(test)]
mod tests;

use super::PatientSheet;
use super::portion::{Bound, Portion};
use metrics::{Probability, Rates};
use words::{Text, print, sentences, t, text};

/// A result that multiplies or divides the odds by less than this moves no chance by 6 in 100.
const WEAK_RATIO: f64 = 1.25;

/// The condition as it reads after "have". A published example's is in everyday words.
pub fn condition(sheet: &PatientSheet) -> String {
    let name = sheet.explore.names.condition();
    match sheet.explore.source {
        Some(example) => t!("sheet-condition", example = example.id, name = name),
        None => name,
    }
}

/// Which result this is, and of which test.
pub fn title(sheet: &PatientSheet) -> String {
    let (test, is_positive) = (sheet.explore.names.shown().test, sheet.is_positive);
    match sheet.explore.source {
        Some(example) => t!("sheet-title-of-example", example = example.id, is_positive = is_positive),
        None => t!("sheet-title", has_name = !test.is_empty(), test = test, is_positive = is_positive),
    }
}

/// What the result means.
pub fn answer(sheet: &PatientSheet) -> Text {
    let (condition, is_positive) = (condition(sheet), sheet.is_positive);
    let Rates { sensitivity, specificity, prevalence } = sheet.rates();
    let Some(ill) = sheet.after() else { return text!("sheet-impossible", is_positive = is_positive) };
    if prevalence.is_certain() {
        return text!("sheet-assumed", has_it = prevalence == Probability::ONE, condition = condition);
    }
    let (with_it, without_it) = if is_positive {
        (sensitivity.get(), specificity.complement().get())
    } else {
        (sensitivity.complement().get(), specificity.get())
    };
    let ratio = with_it / without_it;
    if (ratio - 1.0).abs() < 1e-9 {
        return text!("sheet-tells-nothing", condition = condition);
    }
    let is_backwards = (ratio > 1.0) != is_positive;
    let meaning = if is_backwards {
        text!("sheet-backwards", is_positive = is_positive, condition = condition)
    } else if is_positive {
        text!("sheet-after-positive", share = share(ill), condition = condition)
    } else {
        text!("sheet-after-negative", share = share(ill), condition = condition)
    };
    let caveat = if ill.bound == Bound::Exactly {
        t!("sheet-not-certain")
    } else if !is_backwards && ratio.max(1.0 / ratio) < WEAK_RATIO {
        t!("sheet-weak")
    } else {
        String::new()
    };
    Text::sentences([meaning, Text::new(caveat)])
}

/// Which words fit those who have the disease. It goes by the printed count, so the two agree.
fn share(ill: Portion) -> &'static str {
    match (ill.bound, ill.whole_people() * 1000 / ill.size) {
        (Bound::Exactly, 0) => "none",
        (Bound::Exactly, _) => "all",
        (Bound::MoreThan, _) | (_, 991..) => "nearly-all",
        (_, 0..10) => "very-few",
        (_, 10..20) => "few",
        (_, 20..200) => "some",
        (_, 200..450) => "many",
        (_, 450..=550) => "half",
        _ => "most",
    }
}

/// Stands above the picture.
pub fn heading(sheet: &PatientSheet) -> String {
    t!("sheet-people", size = sheet.size(), is_positive = sheet.is_positive)
}

/// Who has the disease and who does not, and for whom the result is wrong.
pub fn labels(sheet: &PatientSheet) -> [Text; 2] {
    let Some(ill) = sheet.after() else { return Default::default() };
    let healthy = ill.rest();
    let have = text!("sheet-have", bound = ill.bound_key(), count = ill.count, condition = condition(sheet));
    let have_not = text!("sheet-have-not", bound = healthy.bound_key(), count = healthy.count);
    let misled = if sheet.is_positive { healthy } else { ill };
    let fate = (misled.count > 0).then(|| t!("sheet-misled", is_positive = sheet.is_positive));
    let fate = Text::new(fate.unwrap_or_default());
    if sheet.is_positive {
        [have, Text::sentences([have_not, fate])]
    } else {
        [Text::sentences([have, fate]), have_not]
    }
}

/// The chance before the test. All else follows from it, so it says when it is only an example.
pub fn chance_before(sheet: &PatientSheet) -> String {
    let chance = sheet.before().in_words();
    if prevalence_origin(sheet) == "illustrative" {
        t!("sheet-only-an-example", chance = chance)
    } else {
        chance
    }
}

/// The chance after the result, with its hook.
pub fn chance_after(sheet: &PatientSheet) -> Text {
    Text::result(
        sheet.posttest_hook(),
        sheet.after().map_or_else(|| t!("sheet-no-chance"), Portion::in_words),
    )
}

/// The answer with its numbers, for a screen reader and a saved picture.
pub fn in_brief(sheet: &PatientSheet) -> String {
    let (before, after) = (chance_before(sheet), chance_after(sheet));
    sentences([answer(sheet).to_string(), t!("sheet-in-brief", before = before, after = after)])
}

/// The three rates, and where they come from.
pub fn small_print(sheet: &PatientSheet) -> String {
    let Rates { sensitivity, specificity, prevalence } = sheet.rates();
    let [sensitivity, specificity, prevalence] = [sensitivity, specificity, prevalence].map(print::rate);
    let rates = t!(
        "sheet-rates",
        condition = condition(sheet),
        sensitivity = sensitivity,
        specificity = specificity,
        prevalence = prevalence
    );
    sentences([rates, source(sheet)])
}

fn source(sheet: &PatientSheet) -> String {
    match sheet.explore.source.and_then(|example| example.study.as_ref()) {
        Some(study) => t!("sheet-source", citation = study.citation, origin = prevalence_origin(sheet)),
        None if sheet.explore.example().is_some() => t!("sheet-made-up"),
        None => t!("sheet-entered"),
    }
}

fn prevalence_origin(sheet: &PatientSheet) -> &'static str {
    let example = sheet.explore.source.filter(|example| example.rates.prevalence == sheet.rates().prevalence);
    match example.and_then(|example| example.study.as_ref()) {
        Some(study) if study.gives_prevalence() => "study",
        Some(_) => "illustrative",
        None => "entered",
    }
}
