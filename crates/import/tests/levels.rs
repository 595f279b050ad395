//! Pasted result levels, and the ranges in their names.
#![cfg(test)]

use posttest_import::paste::{Answers, Block, Fault, Levels, Question, Unsettled, levels};
use posttest_import::range::{Match, Range};

type Level = (String, u64, u64);

/// Guyatt 1990, the least suggestive level first.
const FERRITIN: [(&str, u64, u64); 4] =
    [(">100", 8, 108), (">45 to 100", 7, 27), (">18 to 45", 23, 13), ("≤18", 47, 2)];
/// Hanley and McNeil 1982.
const RATINGS: [(&str, u64, u64); 5] = [("1", 3, 33), ("2", 2, 6), ("3", 2, 6), ("4", 11, 11), ("5", 33, 2)];

fn read(text: &str, picks: &[usize]) -> Result<Vec<Level>, Unsettled> {
    match levels(text, &Answers { picks: picks.into(), ..Answers::default() }).reading? {
        Levels::Counts(read) => {
            Ok(read.into_iter().map(|(name, it)| (name, it.diseased, it.healthy)).collect())
        }
        Levels::Ratios(ratios) => panic!("{ratios:?}"),
    }
}

fn owned(levels: &[(&str, u64, u64)]) -> Vec<Level> {
    levels.iter().map(|&(name, diseased, healthy)| (name.into(), diseased, healthy)).collect()
}

/// Each table must give these levels with these answers, and must not be read with fewer.
fn assert_all(expected: &[(&str, u64, u64)], tables: &[(&str, &[usize])]) {
    let is_wrong = |(text, picks): &&(&str, &[usize])| {
        read(text, picks) != Ok(owned(expected))
            || picks
                .split_last()
                .is_some_and(|(_, fewer)| !matches!(read(text, fewer), Err(Unsettled::Ask(_))))
    };
    let wrong: Vec<_> = tables
        .iter()
        .filter(is_wrong)
        .map(|(text, picks)| format!("{text:?} {:?}", read(text, picks)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    let rows =
        [[">100", "8", "108"], [">45 to 100", "7", "27"], [">18 to 45", "23", "13"], ["≤18", "47", "2"]];
    for variant in 0..32 {
        let [is_reversed, is_swapped, is_across, has_totals, has_title] =
            [1, 2, 4, 8, 16].map(|bit| variant & bit > 0);
        let mut table: Vec<Vec<String>> = rows.iter().map(|row| row.map(String::from).into()).collect();
        _ = is_reversed.then(|| table.reverse());
        if has_totals {
            table.push(["Total", "85", "150"].map(String::from).into());
            for row in &mut table {
                row.push((row[1].parse::<u64>().unwrap() + row[2].parse::<u64>().unwrap()).to_string());
            }
        }
        table.insert(
            0,
            ["Ferritin", "Anaemia", "No anaemia", "Total"][..table[0].len()]
                .iter()
                .map(|&it| it.into())
                .collect(),
        );
        table.iter_mut().filter(|_| is_swapped).for_each(|row| row.swap(1, 2));
        if is_across {
            table = (0..table[0].len())
                .map(|column| table.iter().map(|row| row[column].clone()).collect())
                .collect();
        }
        for (separator, end) in [("\t", "\n"), (";", "\r\n"), (",", ",\n\n"), (" | ", "\n"), ("   ", "\n")] {
            let lines: Vec<_> = table.iter().map(|row| row.join(separator)).collect();
            let title = if has_title { "\u{feff}Table 2. Ferritin in 235 patients over 65\n" } else { "" };
            assert_all(&FERRITIN, &[(&format!("{title}{}{end}", lines.join(end)), &[])]);
        }
    }
}

#[test]
fn tables_from_papers_are_read() {
    assert_all(
        &FERRITIN,
        &[
            (
                "Ferritin, µg/L\tCases (n = 85)\tControls (n = 150)\tLR (95% CI)\n≤18\t47 (55%)\t2 (1%)\t41.47 (10.3–166)\n>18 to 45\t23 (27%)\t13 (9%)\t3.12 (1.7–5.8)\n>45 to 100\t7 (8%)\t27 (18%)\t0.46 (0.2–1.0)\n>100\t8 (9%)\t108 (72%)\t0.13 (0.07–0.25)\nCI, confidence interval.",
                &[],
            ),
            (
                "\tWith IDA\t\tWithout IDA\t\nFerritin\tn\t%\tn\t%\n≤18\t47\t55\t2\t1\n>18 to 45\t23\t27\t13\t9\n>45 to 100\t7\t8\t27\t18\n>100\t8\t9\t108\t72\nTotal\t85\t100\t150\t100",
                &[],
            ),
            (
                "Yes, n (%)\tNo, n (%)\n≤18\t47 (55.3)\t2 (1.3)\n>18 to 45\t23 (27.1)\t13 (8.7)\n>45 to 100\t7 (8.2)\t27 (18)\n>100\t8 (9.4)\t108 (72)",
                &[],
            ),
            (
                "| Ferritin | IDA | No IDA |\n|---|---|---|\n| >100 | 8 | 108 |\n| >45 to 100 | 7 | 27 |\n| >18 to 45 | 23 | 13 |\n| ≤18 | 47 | 2 |",
                &[],
            ),
            ("Controls,Cases,Ferritin\n108,8,>100\n27,7,>45 to 100\n13,23,>18 to 45\n2,47,≤18", &[]),
            // A PDF leaves only spaces, which cannot say where one heading ends.
            (
                "Ferritin Disease No disease\n≤18 47 (55) 2 (1)\n>18 to 45 23 (27) 13 (9)\n>45 to 100 7 (8) 27 (18)\n>100 8 (9) 108 (72)\nTotal 85 150",
                &[0],
            ),
            ("\tA\tB\n>100\t108\t8\n>45 to 100\t27\t7\n>18 to 45\t13\t23\n≤18\t2\t47\n\t150\t85", &[1]),
            ("\tIDA\tTotal\n>100\t8\t116\n>45 to 100\t7\t34\n>18 to 45\t23\t36\n≤18\t47\t49", &[0]),
            ("\tPatients\tIDA\n>100\t116\t8\n>45 to 100\t34\t7\n>18 to 45\t36\t23\n≤18\t49\t47", &[1, 1]),
        ],
    );
}

#[test]
fn levels_with_numbers_for_names_are_not_taken_for_counts() {
    assert_all(
        &RATINGS,
        &[
            (
                "Rating\t1\t2\t3\t4\t5\tTotal\nNormal\t33\t6\t6\t11\t2\t58\nAbnormal\t3\t2\t2\t11\t33\t51\nTotal\t36\t8\t8\t22\t35\t109",
                &[],
            ),
            ("Rating 1 2 3 4 5 Total\nNormal 33 6 6 11 2 58\nAbnormal 3 2 2 11 33 51", &[]),
            ("Rating,Normal,Abnormal\n1,33,3\n2,6,2\n3,6,2\n4,11,11\n5,2,33", &[]),
            ("5 33 2\n4 11 11\n3 2 6\n2 2 6\n1 3 33", &[0]),
            (
                "disease   0   1\nrating\n1        33   3\n2         6   2\n3         6   2\n4        11  11\n5         2  33",
                &[0],
            ),
            ("     1  2  3  4  5\n  0 33  6  6 11  2\n  1  3  2  2 11 33", &[]),
        ],
    );
    let unnamed = RATINGS.map(|(_, diseased, healthy)| ("", diseased, healthy));
    assert_all(
        &unnamed,
        &[("3 2 2 11 33\n33 6 6 11 2", &[0]), ("33\t3\n6\t2\n6\t2\n11\t11\n2\t33\n58\t51", &[0, 1])],
    );
}

#[test]
fn a_name_of_several_cells_stays_whole() {
    // Orel 1999.
    let expected =
        [("BI-RADS 2", 0, 50), ("BI-RADS 3", 3, 138), ("BI-RADS 4", 279, 657), ("BI-RADS 5", 165, 5)];
    let text = "BI-RADS 2 0 50\nBI-RADS 3 3 138\nBI-RADS 4 279 657\nBI-RADS 5 165 5\nTotal 447 850";
    assert_all(&expected, &[(text, &[0])]);
}

#[test]
fn a_level_that_adds_up_by_chance_stays() {
    let text = "\tCases\tControls\nLow\t10\t30\nMid\t20\t20\nHigh\t30\t50";
    assert_eq!(read(text, &[]).unwrap().len(), 3);
    assert_eq!(read("10 30\n20 20\n30 50", &[]), Err(Unsettled::Ask(Question::IsTotal(vec![30, 50]))));
}

#[test]
fn what_cannot_be_levels_is_refused_with_its_cause() {
    let thirteen: String = (1..=13).map(|level| format!("L{level}\t{level}\t{}\n", 20 - level)).collect();
    for (rows, fault) in [
        (
            "Low\t1\t9\nMid\t4\t5\nHigh\t8\t2\nTotal\t14\t16",
            Fault::TotalDisagrees { parts: vec![1, 4, 8], total: 14 },
        ),
        ("≥1\t48\t25\n≥2\t46\t19\n≥3\t44\t13", Fault::Cumulative),
        ("Low\t9%\t72%\nMid\t36%\t27%\nHigh\t55%\t1%", Fault::Percentages),
        ("Low\t1\t9\t4\nMid\t4\t5\t7\nHigh\t8\t2\t3", Fault::NotTwoGroups(3, 3)),
        (&thirteen, Fault::NumberOfLevels(13)),
    ] {
        assert_eq!(read(&format!("\tCases\tControls\n{rows}"), &[]), Err(fault.into()), "{rows}");
    }
    for bad in ["n/a", "4.5", "-4"] {
        let text = format!("\tCases\tControls\nLow\t{bad}\t9\nMid\t4\t5\nHigh\t8\t2");
        assert!(
            matches!(read(&text, &[]), Err(Unsettled::Refused(Fault::NotACount(cell, _))) if cell == bad),
            "{bad}"
        );
    }
}

#[test]
fn selected_counts_keep_their_names() {
    let text = "\tCases\tUnknown\tControls\nLow\t1\t4\t9\nMid\t4\t7\t5\nHigh\t8\t3\t2";
    let block = Some(Block { rows: vec![1, 2, 3], columns: vec![1, 3] });
    let Ok(Levels::Counts(read)) = levels(text, &Answers { block, ..Answers::default() }).reading else {
        panic!()
    };
    assert_eq!((read[2].0.as_str(), read[2].1.diseased, read[2].1.healthy), ("High", 8, 2));
}

#[test]
fn ratios_from_a_pdf_have_only_spaces_between_them() {
    let expected = [("> 100", 0.13), (">45 to 100", 0.46), ("Grade 2", 3.0), ("≤18", 41.47)];
    for text in [
        "Ferritin, µg/L LR (95% CI)\n≤18 41.47 (10.3–166)\nGrade 2 3 (1.7–5.8)\n>45 to 100 0.46 (0.2–1.0)\n> 100 0.13 (0.07–0.25)",
        "Table 2\nResult Likelihood ratio\n> 100 0,13\n>45 to 100 0,46\nGrade 2 3\n≤18 41,47",
    ] {
        let expected = Levels::Ratios(expected.map(|(name, ratio)| (name.into(), ratio)).into());
        assert_eq!(levels(text, &Answers::default()).reading, Ok(expected), "{text}");
    }
}

#[test]
fn an_interval_is_never_taken_for_the_ratio() {
    let read = |text: &str| levels(text, &Answers::default()).reading;
    let expected = [("<5", 0.04), ("5-11", 0.35), (">11", 14.0)].map(|(name, ratio)| (name.into(), ratio));
    for (heading, between) in [("LR (95% CI)", " to "), ("LR 95% CI", "-"), ("LR 95% CI", " "), ("LR", " – ")]
    {
        let rows = "<5 0.04 0.02~0.08\n5-11 0.35 0.25~0.49\n>11 14 10~20".replace('~', between);
        let text = format!("Troponin {heading}\n{rows}");
        assert_eq!(read(&text), Ok(Levels::Ratios(expected.to_vec())), "{text}");
    }
    for (text, quoted) in [
        ("Troponin LR\n<5 0.04\n>11 14 10 20", ">11 14 10 20"),
        ("Troponin LR 95% CI\n<5 0.04 0.02 0.08\n>11 1.4 10 20", ">11 1.4 10 20"),
        ("Troponin LR\n<5 0.04\n>11 1 204", ">11 1 204"),
        ("Troponin LR\n<5 0.04\n>11 10 to 20", ">11 10 to 20"),
        ("Troponin\tLR\n<5\t0.04\n>11\t10 to 20", "10 to 20"),
    ] {
        assert_eq!(read(text), Err(Fault::NotARatio(quoted.into()).into()), "{text}");
    }
    assert_eq!(read("Cutoff LR\n≥1 1.5\n≥2 4.5\n≥3 13"), Err(Fault::RatiosOfCutOffs.into()));
}

#[test]
fn a_count_that_may_have_a_space_in_it_is_not_split() {
    let table = |first: &str| format!("PCT Cases Controls\n<0.1 3 {first}\n0.1-0.5 20 310\n>0.5 77 45");
    assert_eq!(read(&table("1 204"), &[0]), Err(Fault::SpacedThousands("<0.1 3 1 204".into()).into()));
    assert_eq!(read(&table("1204"), &[0]).unwrap()[0], ("<0.1".into(), 3, 1204));
}

#[test]
fn ratios_are_read_under_their_heading() {
    let read =
        levels("D-dimer\tLR (95% CI)\n≥5,000\t8\n250-4999\t0,98 (0.8-1.2)\n<250\t1/16", &Answers::default());
    let expected = [("<250", 0.0625), ("250-4999", 0.98), ("≥5,000", 8.0)];
    assert_eq!(read.reading, Ok(Levels::Ratios(expected.map(|(name, ratio)| (name.into(), ratio)).into())));
}

#[test]
fn no_text_or_answer_panics() {
    let pieces = [
        "1", "2", "0", "17", "\t", "\t", "\n", "\n", " ", ",", "to", "Total", "%", "<5", "(", ")", "LR", "é",
        "-", ".",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1500 {
        let text: String = (0..random.u8(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let picks = (0..3).map(|_| random.usize(..2)).collect();
        let grid = levels(&text, &Answers::default()).grid;
        let mut some = |count: usize| (0..count).filter(|_| random.bool()).collect();
        let block = Block { rows: some(grid.rows.len()), columns: some(grid.width()) };
        _ = levels(&text, &Answers { block: random.bool().then_some(block), picks, doubts_headings: false });
        _ = Range::parse(&text);
    }
}

fn find(value: &str, names: &[&str]) -> Match {
    let ranges: Vec<_> = names.iter().map(|name| Range::parse(name)).collect();
    Range::parse(value).unwrap().among(&ranges)
}

#[test]
fn a_result_finds_its_level_however_the_names_are_written() {
    for names in [
        ["<250", "250-499", "500–4,999", "≥5,000"],
        ["under 250 ng/mL", "250 to 499", "500 - 4 999", "5000 or more"],
        ["Low (less than 250)", "250 to <500", "500 ≤ x < 5000", "5000+"],
        ["[-Inf,250)", "[250,500)", "[500, 5000)", "[5e+03,Inf)"],
        ["249 or less", ">=250 and <500", "4999-500", "greater than or equal to 5000"],
        ["CA125 up to 249", "over 249 to 499", "from 500 to under 5000", "at least 5,000 /1.73m2"],
    ] {
        for (value, level) in [
            ("0", 0),
            ("249", 0),
            ("250", 1),
            ("499", 1),
            ("620", 2),
            ("5,000", 3),
            ("<150", 0),
            (">10000", 3),
        ] {
            assert_eq!(find(value, &names), Match::Level(level), "{value} in {names:?}");
        }
    }
    let ferritin = FERRITIN.map(|level| level.0);
    assert_eq!(
        ["100", "45", "45,5", "18"].map(|value| find(value, &ferritin)),
        [1, 2, 1, 3].map(Match::Level)
    );
    assert_eq!(find("-1.8", &["≥ −1", "-2.5 to -1", "< -2.5"]), Match::Level(1));
    assert_eq!(find("160", &["<1:40", "1:40–1:80", "≥1:160"]), Match::Level(2));
}

#[test]
fn a_result_that_fits_no_one_level_gets_none() {
    assert_eq!(find("499.5", &["<250", "250-499", "500-749"]), Match::Between([1, 2]));
    assert_eq!(find("45", &[">45", "<45"]), Match::Between([1, 0]));
    assert_eq!(find("45", &["18-45", "45-100"]), Match::Both([0, 1]));
    assert_eq!(find("<300", &["<250", "250-499"]), Match::Both([0, 1]));
    assert_eq!(find("800", &["<250", "250-499", "High"]), Match::Outside);
    assert_eq!(find(">600", &["<500", "500-749"]), Match::Outside);
}
