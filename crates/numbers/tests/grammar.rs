#![allow(clippy::unwrap_used, clippy::panic)]

use posttest_numbers::english::{print, read};
use posttest_numbers::{Language, Probability, Refusal, Written};

#[test]
fn the_field_cases_match() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/cases.json")).unwrap();
    let cases: Vec<_> = cases.iter().filter(|case| case["kind"] == "field").collect();
    assert_eq!(cases.len(), 18);
    for case in cases {
        let (text, expected) = (case["text"].as_str().unwrap(), &case["expect"]);
        let outcome = match case["field"].as_str() {
            Some("percent") => read::rate(text).map(Probability::get),
            _ => read::count(text).map(|count| count as f64),
        };
        assert_eq!(outcome.ok(), expected["value"].as_f64(), "{text:?}");
        if let Err(refusal) = outcome {
            let cause = match expected["must_name"][0].as_str().unwrap() {
                "the range 0 to 100" => Refusal::RateOutOfRange,
                "that a number is needed" if case["field"] == "percent" => Refusal::NotARate,
                "that a number is needed" => Refusal::NotACount,
                "that counts are whole numbers" => Refusal::FractionalCount,
                "that counts cannot be negative" => Refusal::NegativeCount,
                "that a count is needed, not a percentage" => Refusal::PercentForCount,
                "the largest count allowed" => Refusal::CountOutOfRange(0, 1_000_000_000),
                other => panic!("no refusal for {other}"),
            };
            assert_eq!(refusal, cause, "{text:?}");
        }
        if case["field"] == "percent" && expected["must_tell"].is_array() {
            assert_eq!(read::as_fraction(text), Some(Probability::percent(90.0)));
        }
    }
}

#[test]
fn rates_read_as_people_write_them() {
    for (text, fraction) in [
        ("1/800", 0.00125),
        ("1 IN 2,500", 0.0004),
        ("1 in 100 000", 0.00001),
        ("1 in 1.000.000", 0.000001),
        ("1 in every 4", 0.25),
        ("1 in 2,5", 0.4),
        ("3 out of 4", 0.75),
        ("5 per 100,000", 0.00005),
        ("86·9", 0.869),
        ("86,9\u{a0}%", 0.869),
        ("90 per cent", 0.9),
        ("９０％", 0.9),
        ("0,125", 0.00125),
        ("1e-3", 0.00001),
        ("-0", 0.0),
    ] {
        assert_eq!(read::rate(text).map(|rate| rate.get().to_bits()), Ok(f64::to_bits(fraction)), "{text}");
    }
}

#[test]
fn unclear_rates_are_refused_with_their_cause() {
    for (text, refusal) in [
        ("1 in 2.500", Refusal::AmbiguousMark(2500.0, 2.5)),
        ("1:800", Refusal::OddsOrRisk),
        ("3 in 2", Refusal::PartAboveWhole),
        ("1/0", Refusal::PartAboveWhole),
        ("0/0", Refusal::RateOutOfRange),
        ("−5", Refusal::RateOutOfRange),
        ("-1/-2", Refusal::RateOutOfRange),
        ("1e-12", Refusal::RateTooFine),
        ("9 5", Refusal::NotARate),
        ("inf", Refusal::NotARate),
        ("1 in", Refusal::NotARate),
        ("1,2,3", Refusal::NotARate),
    ] {
        assert_eq!(read::rate(text), Err(refusal), "{text}");
    }
}

#[test]
fn random_text_is_a_rate_in_range_or_refused() {
    let pieces =
        ["0", "1", "250", "999", ",", ".", " ", "%", "/", " in ", "e", "-", "−", "é", "'", ":", "inf"];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..20_000 {
        let text: String = (0..random.u8(..7)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(read::rate(&text).map_or(true, |rate| (0.0..=1.0).contains(&rate.get())), "{text}");
        assert!(read::count(&text).map_or(true, |count| count <= 1_000_000_000), "{text}");
    }
}

#[test]
fn a_printed_rate_reads_back_unchanged() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..5000 {
        let rate = Probability::percent(match random.u8(..4) {
            0 => 10_f64.powi(-random.i32(0..8)),
            1 => 100.0 - 10_f64.powi(-random.i32(0..8)),
            _ => f64::from(random.u16(..=10_000)) / 100.0,
        });
        assert_eq!(read::rate(&print::link_percent(rate)), Ok(rate));
        assert_eq!(read::rate(&print::rate(rate)), Ok(rate));
    }
}

#[test]
fn halves_round_up_and_the_ends_are_never_faked() {
    for (fraction, headline, detail) in [
        (0.0, "0%", "0%"),
        (1.0, "100%", "100%"),
        (0.125, "13%", "12.5%"),
        (0.285, "29%", "28.5%"),
        (0.00001, "0.001%", "0.001%"),
        (0.0000099, "<0.001%", "<0.001%"),
        (0.995, "99.5%", "99.5%"),
        (0.9998, "99.98%", "99.98%"),
        (0.99999, "99.999%", "99.999%"),
        (1.0_f64.next_down(), ">99.999%", ">99.999%"),
        (99.0 / 189.0, "52%", "52.4%"),
    ] {
        assert_eq!(
            (print::headline_percent(fraction).as_str(), print::percent(fraction).as_str()),
            (headline, detail)
        );
    }
    assert_eq!([-1e-7, -0.9999999, -1.0].map(print::score), [">−0.00001", "<−0.99999", "−1"]);
}

#[test]
fn a_doubtful_mark_is_settled_by_what_the_field_can_hold() {
    assert_eq!(["1,200", "1.200", "1,000"].map(read::count), [Ok(1200), Ok(1200), Ok(1000)]);
    assert_eq!(read::count("1.000"), Err(Refusal::AmbiguousMark(1000.0, 1.0)));
    assert_eq!(read::count("43\t118"), Err(Refusal::NotACount));
    assert_eq!(read::rate("1,200").map(Probability::get), Ok(0.012));
    assert_eq!([4.0, 1e6].map(|most| read::number_between("1,250", 0.0, most)), [Ok(1.25), Ok(1250.0)]);
}

#[test]
fn any_number_in_any_style_is_one_of_its_readings() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..20_000 {
        let (thousands_mark, decimal_mark) =
            [(',', '.'), ('.', ','), (' ', ','), ('’', '.'), ('\u{202f}', '.')][random.usize(..5)];
        let language = Language { decimal_mark, thousands_mark };
        let (digits, places) = (random.u32(1..10), random.u32(..5));
        let units = random.u64(..10_u64.pow(digits));
        let whole = posttest_numbers::print::count(units / 10_u64.pow(places), language);
        let decimals = format!("{:01$}", units % 10_u64.pow(places), places as usize);
        let text = if places == 0 { whole } else { format!("{whole}{decimal_mark}{decimals}") };
        let expected: f64 = format!("{units}e-{places}").parse().unwrap();
        let numeral = Written::parse(&format!(
            "{}{text}{}",
            ["", "<", "> "][random.usize(..3)],
            ["", "%", " H"][random.usize(..3)]
        ))
        .unwrap()
        .numeral;
        assert!(numeral.value == expected || numeral.as_thousands() == Some(expected), "{text}");
        assert_eq!(
            posttest_numbers::read::number_between(&text, 0.0, 1e12, language),
            Ok(expected),
            "{text}"
        );
    }
}

#[test]
fn printing_follows_the_language() {
    use posttest_numbers::print::{observed, percent, to_resolve};
    let language = Language { decimal_mark: ',', thousands_mark: '.' };
    assert_eq!(
        [percent(0.2687, language), to_resolve(1234.5, 1.0, language), observed(0.25, language)],
        ["26,9%", "1.234,5", "0,25"]
    );
}
