use super::*;
use words::examples::Example;

const AWKWARD: [f64; 11] = [0.0, 0.001, 0.1, 1.0, 2.0, 30.0, 50.0, 70.0, 99.0, 99.999, 100.0];

/// The keys of each sheet, and its rates as fractions.
fn many_sheets() -> Vec<(String, [f64; 3])> {
    let mut random = fastrand::Rng::with_seed(1);
    let awkward = (0..AWKWARD.len().pow(3)).map(|mix| [1, 11, 121].map(|place| AWKWARD[mix / place % 11]));
    let ordinary: Vec<_> =
        (0..700).map(|_| [(); 3].map(|()| f64::from(random.u16(..=1000)) / 10.0)).collect();
    let sheets = awkward.chain(ordinary).enumerate().flat_map(|(place, percents @ [sens, spec, prev])| {
        let people = ["", "&people=100", "&people=1000"][place % 3];
        ["pos", "neg"].map(|result| {
            let keys = format!("sens={sens}&spec={spec}&prev={prev}&condition=gout&result={result}{people}");
            (keys, percents.map(|percent| percent / 100.0))
        })
    });
    sheets.collect()
}

fn all_words(sheet: &PatientSheet) -> String {
    let [have, have_not] = labels(sheet).map(|label| label.to_string());
    sentences([title(sheet), in_brief(sheet), heading(sheet), have, have_not, small_print(sheet)])
}

#[test]
fn the_words_follow_the_numbers() {
    for (keys, [sens, spec, prev]) in many_sheets() {
        let sheet = PatientSheet::from_keys(&keys);
        let said = answer(&sheet).to_string();
        let [with_it, without_it] = if sheet.is_positive { [sens, 1.0 - spec] } else { [1.0 - sens, spec] };
        let chance = prev * with_it / (prev * with_it + (1.0 - prev) * without_it);
        assert_eq!(chance.is_nan(), said.contains("cannot say what your result means"), "{keys}: {said}");
        let Some(ill) = sheet.after() else { continue };

        let (youden, is_open) = (sens + spec - 1.0, prev > 0.0 && prev < 1.0);
        assert_eq!(said.contains("tells you nothing"), is_open && youden.abs() < 1e-12, "{keys}: {said}");
        assert_eq!(said.contains("the wrong way"), is_open && youden < -1e-12, "{keys}: {said}");
        assert_eq!(said.contains("certain"), chance == 0.0 || chance == 1.0, "{keys}: {said}");
        for (words, holds) in [
            ("nobody with", chance == 0.0),
            ("Very few", chance < 0.01),
            ("Most people with this result do not", chance < if sheet.is_positive { 0.45 } else { 0.02 }),
            ("Many ", chance > 0.19),
            ("bout half", (0.44..0.56).contains(&chance)),
            ("ost people with this result have", chance > 0.55),
            ("ost people with this result still have", chance > 0.55),
            ("lmost everyone", chance > 0.99),
            ("everyone with", chance > 0.99),
            ("only a little", (chance - prev).abs() < 0.06),
        ] {
            assert!(holds || !said.contains(words), "{keys}: {said}");
        }
        if !sheet.is_positive && is_open && youden > 1e-12 && chance >= 0.02 {
            assert!(said.starts_with("This result is not an all-clear."), "{keys}: {said}");
        }

        let expected = chance * ill.size as f64;
        let is_true = match ill.bound {
            Bound::Exactly => expected == ill.count as f64,
            Bound::About => {
                (expected - ill.count as f64).abs() < 0.5001 && (1..ill.size).contains(&ill.count)
            }
            Bound::FewerThan => expected > 0.0 && expected < 1.0,
            Bound::MoreThan => expected > ill.count as f64 && chance < 1.0,
        };
        assert!(is_true, "{keys}: {ill:?}");
        assert_eq!(ill.whole_people() + u64::from(ill.has_part()) + ill.rest().whole_people(), ill.size);
        assert_eq!(sheet.before().size, ill.size);
    }
}

#[test]
fn no_sheet_has_a_term_of_art_or_a_broken_sentence() {
    let examples = Example::all()
        .iter()
        .flat_map(|example| ["pos", "neg"].map(|result| format!("example={}&result={result}", example.id)));
    for keys in many_sheets().into_iter().map(|(keys, _)| keys).step_by(7).chain(examples) {
        let said = all_words(&PatientSheet::from_keys(&keys)).to_lowercase();
        for banned in [
            "sensitiv",
            "specific",
            "prevalence",
            "predictive",
            "ppv",
            "npv",
            "likelihood",
            "probabilit",
            "odds",
            "infarction",
            "embolism",
            "trisomy",
            "retinopathy",
            "cin 2",
            "should",
            "{",
            "<",
            "  ",
            "..",
            " 1 have ",
            " 1 do not",
            "your the ",
            "have it",
            "has it",
            "your a ",
        ] {
            assert!(!said.contains(banned), "{keys} has “{banned}”: {said}");
        }
    }
}

#[test]
fn a_sheet_reads_as_written() {
    // By hand: 0.5127 / (0.5127 + 11.0345) is 4.4%, and 0.0773 / (0.0773 + 88.3755) is 0.087%.
    assert_eq!(
        all_words(&PatientSheet::from_keys("")),
        "Your mammogram was positive. Most people with this result do not have breast cancer. This test alone \
         cannot tell who does. The chance before the test: fewer than 1 in 100. With this result: about 4 in 100. \
         Of 100 people with a positive result About 4 have breast cancer. About 96 do not. For them, the result is \
         a false alarm, or has another cause. Of all who are tested, 0.59% have breast cancer. The test is positive in 86.9% of those \
         who do, and negative in 88.9% of those who do not. Source: Lehman CD et al. Radiology 2017;283(1):49-58."
    );
    let negative = PatientSheet::from_keys("result=neg");
    assert_eq!(chance_after(&negative).to_string(), "fewer than 1 in 1,000");
    assert_eq!(labels(&negative)[1].to_string(), "More than 999 do not.");
    let named = PatientSheet::from_keys("test=blood+cultures&condition=gallstones");
    assert_eq!(title(&named), "Your result on blood cultures was positive.");
}

#[test]
fn the_source_answers_only_for_its_own_figures() {
    for (keys, has_citation, words) in [
        ("example=mammography", true, "do not. Source: Lehman"),
        ("example=mammography&prev=5", true, "Your clinician entered the first figure."),
        ("example=d-dimer", true, "The first figure is only an example."),
        ("example=mammography&sens=80", false, "Your clinician entered these figures."),
        ("example=rare", false, "made up for teaching."),
    ] {
        let said = small_print(&PatientSheet::from_keys(keys));
        assert!(said.contains(words) && said.contains("et al.") == has_citation, "{keys}: {said}");
    }
}
