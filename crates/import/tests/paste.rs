#![allow(clippy::unwrap_used, clippy::panic)]

use metrics::{Counts, Matrix};
use numbers::Refusal;
use posttest_import::paste::{self, Absent, Answers, Block, Fault, Pasted, Question, Unsettled};

const TABLE: Counts = Counts::new(43, 18, 7, 132);

/// Every reading that some answers lead to.
fn readings<T>(
    read: fn(&str, &Answers) -> Pasted<T>,
    text: &str,
    picks: Vec<usize>,
) -> Result<Vec<T>, Fault> {
    let options = match read(text, &Answers { picks: picks.clone(), ..Answers::default() }).reading {
        Ok(reading) => return Ok(vec![reading]),
        Err(Unsettled::Refused(fault)) => return Err(fault),
        Err(Unsettled::Ask(Question::WhichTable(options))) => options.len(),
        Err(Unsettled::Ask(Question::WhichCounts(options))) => options.len(),
        Err(Unsettled::Ask(Question::AreTheSamePeople(rows))) => rows.len() + 1,
        Err(Unsettled::Ask(Question::AreEmpty(_) | Question::IsTotal(_) | Question::IsEveryone(_))) => 2,
        Err(Unsettled::Ask(
            Question::WhoWasIll(options)
            | Question::WhoTestedPositive(options)
            | Question::WhichAreTrueCases(options),
        )) => options.len(),
    };
    assert!(options >= 2 && picks.len() < 3, "{text}");
    Ok((0..options).flat_map(|pick| readings(read, text, [&picks[..], &[pick]].concat())).flatten().collect())
}

fn tables(text: &str) -> Result<Vec<Counts>, Fault> {
    Ok(readings(paste::two_by_two, text, Vec::new())?
        .iter()
        .map(|(studies, _)| Counts::pooled(studies.iter().map(|study| study.1)))
        .collect())
}

fn matrices(text: &str) -> Result<Vec<(Vec<String>, Matrix)>, Fault> {
    readings(paste::matrix, text, Vec::new())
}

#[test]
fn headings_decide_the_layout_wherever_the_table_came_from() {
    for text in [
        "          Reference\nPrediction   0   1\n         0 132   7\n         1  18  43",
        "pred     0   1  All\ntruth\n0      132  18  150\n1        7  43   50\nAll    139  61  200",
        "       truth\ntest    FALSE TRUE\n  FALSE   132    7\n  TRUE     18   43",
        "          Outcome +    Outcome -      Total\nTest +           43           18         61\nTest -            7          132        139\nTotal            50          150        200",
        "Table 2. Test results\n\n;No cancer;Cancer\nTEST POSITIVE;18;43\nTEST NEGATIVE;132;7\n\nValues are counts.",
        "\"\",\"Disease present\",\"Disease absent\"\r\"Positive\",43,18\r\"Negative\",7,132",
        "| | Test + | Test − |\n|---|---|---|\n| **Disease** | 43 | 7 |\n| **No disease** | 18 | 132 |",
        "Actual \\ Predicted\tNo\tYes\nNo\t132\t18\nYes\t7\t43",
        "\tReference standard\t\nD-dimer\tPositive (n = 50)\tNegative (n = 150)\nPositive\t43 (86)\t18 (12)\nNegative\t7 (14)\t132 (88)",
        "col_0 0 1\ny_test\n0 132 18\n1 7 43",
        "   truth\npred Control AD\n Control 132 7\n AD 18 43",
        "           |   disease\n      test |  0   1 | Total\n-----------+--------+------\n 0 | 132  7 | 139\n 1 | 18 43 | 61\n-----------+--------+------\n Total | 150 50 | 200",
        "TP = 43, FN = 7, FP = 18, TN = 132",
        "Disease\nNo disease\nTotal\nTest positive\n43\n(86%)\n18\n(12%)\n61\nTest negative\n7\n(14%)\n132\n(88%)\n139",
        "\tDisease\t\tNo disease\t\nTest +\t43\t86\t18\t12\nTest -\t7\t14\t132\t88",
        "\tAll\tDisease\tNo disease\nTest +\t61\t43\t18\nTest -\t139\t7\t132",
        "43 (TP)\t18 (FP)\n7 (FN)\t132 (TN)",
        "{'tp': 43, 'fp': 18, 'fn': 7, 'tn': 132}",
        "\tSite A\tSite B\tAll\nTP\t40\t3\t43\nFP\t8\t10\t18\nFN\t5\t2\t7\nTN\t100\t32\t132",
        "Study TP FP FN TN Total Sensitivity\nAsh 2015 40 8 5 100 153 0.89\nElm 2017 3 10 2 32 47 0.60",
        "tn,fp,fn,tp\n132,18,7,43",
        "True positives: 43\nFalse positives: 18\nFalse negatives: 7\nTrue negatives: 132",
    ] {
        assert_eq!(tables(text), Ok(vec![TABLE]), "{text}");
    }
}

#[test]
fn the_page_must_ask_where_the_headings_do_not_say() {
    for (text, choices) in [
        ("43,18\n7,132", 8),
        ("43 18 7 132", 8),
        ("Disease No disease Test + 43 18 Test - 7 132", 8),
        ("Reference\tPCR positive\tPCR negative\nPositive\t43\t18\nNegative\t7\t132", 2),
        ("\tRapid positive\tRapid negative\nLab test positive\t43\t7\nLab test negative\t18\t132", 2),
        ("predicted\nobserved 1 2\n1 132 18\n2 7 43", 4),
        ("array([[132, 18], [7, 43]])", 8),
        ("43\t18\t61\n7\t132\t139\n50\t150\t200", 8),
        ("Test results\n\tPositive\tNegative\nPositive\t43\t18\nNegative\t7\t132", 2),
    ] {
        let tables = self::tables(text).unwrap();
        assert!(tables.len() == choices && tables.contains(&TABLE), "{text}: {tables:?}");
    }
}

#[test]
fn a_count_that_may_have_a_space_in_it_is_not_split() {
    let table = "Disease Healthy\nPositive 43 18\nNegative 7 1 204";
    assert_eq!(tables(table), Err(Fault::SpacedThousands("Negative 7 1 204".into())));
}

#[test]
fn a_fault_is_named() {
    for (text, fault) in [
        ("43\t18\n7", Fault::Ragged(2)),
        ("43\t18.5\n7\t132", Fault::NotACount("18.5".into(), Refusal::FractionalCount)),
        ("86%\t12%\n14%\t88%", Fault::NotACount("86%".into(), Refusal::PercentForCount)),
        ("hello", Fault::NoTable),
        ("1 2 3\n4 5 6\n7 8 9", Fault::NotTwo(3)),
        ("\tPositive\tN\nCases\t80\t100\nControls\t30\t200", Fault::LineMissing),
    ] {
        assert_eq!(tables(text), Err(fault), "{text}");
    }
}

#[test]
fn a_matrix_is_turned_and_ordered_by_its_headings() {
    for (text, names) in [
        ("Actual \\ Predicted\tB\tA\tC\tTotal\nA\t2\t1\t3\t6\nB\t5\t4\t6\t15\nC\t8\t7\t9\t24", "A,B,C"),
        ("          Reference\nPrediction a b c\n a 1 4 7\n b 2 5 8\n c 3 6 9", "a,b,c"),
        (",Predicted x,Predicted y,Predicted z\nTrue x,1,2,3\nTrue y,4,5,6\nTrue z,7,8,9", "x,y,z"),
        ("\tpred\ntruth\t1\t2\t3\n1\t1\t2\t3\n2\t4\t5\t6\n3\t7\t8\t9", "1,2,3"),
    ] {
        let matrices = matrices(text).unwrap();
        assert_eq!((matrices[0].0.join(","), matrices.len()), (names.into(), 1), "{text}");
        assert_eq!(matrices[0].1.rows(), [[1, 2, 3], [4, 5, 6], [7, 8, 9]]);
    }
}

#[test]
fn rows_and_columns_must_name_the_same_classes() {
    assert_eq!(matrices("pred A B D\ntrue\nA 50 1 2\nB 3 47 4\nC 5 6 0"), Err(Fault::DifferentClasses));
}

#[test]
fn no_text_panics() {
    let pieces = [
        "0 ", "1 ", "12 ", "3 4\n", "0\t1\n", "1,0\n", " ", "\t", "\n", "\n", ",", "Total", "test", "+", "(",
        ")", "[[", "]", "é", "\"", "%", "-", "TP",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    let texts = (0..5000)
        .map(|_| (0..random.u8(..24)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>());
    assert!(texts.filter(|text| tables(text).is_ok() | matrices(text).is_ok()).count() > 10);
}

#[test]
fn the_user_can_point_out_counts_that_were_not_found() {
    let text = "Site\t2019\t\t\nPositive\t43\t5\t18\nNegative\t7\t9\t132";
    assert!(tables(text).is_err());
    let answers = Answers {
        block: Some(Block { rows: vec![1, 2], columns: vec![1, 3] }),
        picks: vec![0],
        ..Answers::default()
    };
    assert_eq!(paste::two_by_two(text, &answers).reading.unwrap().0[0].1, TABLE);
}

fn pick<T: Copy>(random: &mut fastrand::Rng, options: &[T]) -> T {
    options[random.usize(..options.len())]
}

/// A table with its true classes in rows, in a random layout. Each side has a caption and its names.
fn written_out(
    random: &mut fastrand::Rng,
    counts: &[Vec<u64>],
    mut sides: [(&str, Vec<String>); 2],
) -> String {
    let size = counts.len();
    let is_turned = random.bool();
    if is_turned {
        sides.swap(0, 1);
    }
    let [rows, columns] = [(); 2].map(|()| {
        if random.bool() && !sides[0].1[0].is_empty() {
            (0..size).rev().collect()
        } else {
            (0..size).collect::<Vec<_>>()
        }
    });
    let mut lines: Vec<Vec<u64>> = rows
        .iter()
        .map(|&row| {
            columns
                .iter()
                .map(|&column| if is_turned { counts[column][row] } else { counts[row][column] })
                .collect()
        })
        .collect();
    let [mut row_names, mut column_names] = [(&rows, &sides[0].1), (&columns, &sides[1].1)]
        .map(|(order, names)| order.iter().map(|&place| names[place].clone()).collect::<Vec<_>>());
    let (has_names, total) = (!row_names[0].is_empty(), pick(random, &["Total", "Sum", "All", "Gesamt"]));
    if random.bool() {
        lines.iter_mut().for_each(|line| line.push(line.iter().sum()));
        lines.push((0..=size).map(|column| lines.iter().map(|line| line[column]).sum()).collect());
        [&mut row_names, &mut column_names]
            .into_iter()
            .for_each(|names| names.push(if has_names { total.into() } else { String::new() }));
    }
    let (separator, style) = (pick(random, &["\t", ";", " | ", "   ", " ", "\n"]), random.u8(..6));
    let is_separated = ["\t", ";"].contains(&separator);
    let cell = |count: u64, whole: u64| match style {
        0 => format!("{count} ({:.1}%)", 100.0 * count as f64 / whole as f64),
        1 if count >= 1000 => format!("{},{:03}", count / 1000, count % 1000),
        2 if count == 0 && is_separated && size > 2 => String::new(),
        _ => count.to_string(),
    };
    let mut text = pick(random, &["", "", "Table 2. Accuracy against the reference standard\n"]).to_owned();
    if has_names {
        let corner = if is_separated || separator == " | " || !sides[0].0.is_empty() {
            format!("{}{separator}", sides[0].0)
        } else {
            String::new()
        };
        text += &if sides[1].0.is_empty() {
            String::new()
        } else {
            format!("{}{}\n", if is_separated { separator } else { "  " }, sides[1].0)
        };
        text += &format!(
            "{corner}{}{}\n",
            column_names.join(separator),
            if style == 3 { format!("{separator}Rate") } else { String::new() }
        );
    }
    for (name, line) in row_names.iter().zip(&lines) {
        let whole = line.iter().sum::<u64>().max(1);
        let cells =
            has_names.then(|| name.clone()).into_iter().chain(line.iter().map(|&count| cell(count, whole)));
        let cells = cells.chain(
            (style == 3 && has_names).then(|| format!("{:.2}%", 100.0 * line[0] as f64 / whole as f64)),
        );
        text += &(cells.collect::<Vec<_>>().join(separator) + "\n");
        if style == 4 && is_separated && has_names {
            text += &(line
                .iter()
                .map(|&count| format!("{separator}{:.1}%", 100.0 * count as f64 / whole as f64))
                .collect::<String>()
                + "\n");
        }
    }
    text
}

#[test]
fn a_known_table_in_any_layout_is_read_exactly_or_asked_about() {
    let truths = [
        ("", ["Disease", "No disease"]),
        ("Reference", ["Positive", "Negative"]),
        ("PCR assay", ["Detected", "Not detected"]),
        ("", ["Non-survivors", "Survivors"]),
        ("Lab test", ["+", "-"]),
        ("truth", ["1", "0"]),
        ("", ["Cancer", "Control"]),
        ("", ["", ""]),
    ];
    let tests = [
        ("", ["Test positive", "Test negative"]),
        ("Prediction", ["pos", "neg"]),
        ("AI diagnosis", ["Malignant", "Benign"]),
        ("", ["Sign present", "Sign absent"]),
        ("Ferritin", ["< 30", "≥ 30"]),
        ("pred", ["1", "0"]),
    ];
    let (mut random, mut settled, mut refused) = (fastrand::Rng::with_seed(7), 0, Vec::new());
    for _ in 0..3000 {
        let [tp, fp, fn_, tn] =
            [(); 4].map(|()| pick(&mut random, &[2, 30, 3000])).map(|least| random.u64(least..2 * least + 9));
        let truth = pick(&mut random, &truths);
        let test = if truth.1[0].is_empty() { truth } else { pick(&mut random, &tests) };
        let text = written_out(
            &mut random,
            &[vec![tp, fn_], vec![fp, tn]],
            [truth, test].map(|(caption, names)| (caption, names.map(String::from).into())),
        );
        match tables(&text) {
            Ok(tables) => {
                assert!(tables.contains(&Counts::new(tp, fp, fn_, tn)), "{text}\n{tables:?}");
                settled += usize::from(tables.len() == 1);
            }
            Err(fault) => refused.push(format!("{text}{fault:?}")),
        }
    }
    assert!(
        settled > 600 && refused.len() < 150,
        "{settled} {} {}",
        refused.len(),
        refused[..refused.len().min(12)].join("\n\n")
    );
}

#[test]
fn a_known_matrix_in_any_layout_is_read_exactly_or_asked_about() {
    let classes = [
        ["No DR", "Mild", "Moderate", "Severe DR"],
        ["AML", "CML", "CLL", "ALL"],
        ["0", "1", "2", "3"],
        ["Neg", "Trace", "1+", "2+"],
        ["Stage 1", "Stage 2", "Stage 3", "Stage 4"],
        [""; 4],
    ];
    let (mut random, mut refused) = (fastrand::Rng::with_seed(8), Vec::new());
    for _ in 0..1500 {
        let size = random.usize(3..=4);
        let counts: Vec<Vec<u64>> = (0..size)
            .map(|row| {
                (0..size)
                    .map(|column| if row == column { random.u64(20..2000) } else { random.u64(..9) })
                    .collect()
            })
            .collect();
        let names: Vec<String> =
            pick(&mut random, &classes)[..size].iter().map(|&name| name.into()).collect();
        let [truth, test] = pick(
            &mut random,
            &[["Actual", "Predicted"], ["", ""], ["test_labels", "knn"], ["Reference", ""]],
        );
        let text = written_out(&mut random, &counts, [(truth, names.clone()), (test, names.clone())]);
        let is_right = |(read, matrix): &(Vec<String>, Matrix)| {
            let place = |class: usize| {
                if names[0].is_empty() {
                    Some(class)
                } else {
                    names.iter().position(|name| *name == read[class])
                }
            };
            matrix.classes() == size
                && (0..size * size).all(|cell| {
                    place(cell / size).zip(place(cell % size)).is_some_and(|(row, column)| {
                        matrix.rows()[cell / size][cell % size] == counts[row][column]
                    })
                })
        };
        match matrices(&text) {
            Ok(matrices) => assert!(matrices.iter().any(is_right), "{text}\n{matrices:?}"),
            Err(fault) => refused.push(format!("{text}{fault:?}")),
        }
    }
    assert!(refused.len() < 150, "{} {}", refused.len(), refused[..refused.len().min(12)].join("\n\n"));
}

#[test]
fn numbers_that_are_not_what_they_seem_are_asked_about_or_refused() {
    for text in [
        "Reader\tTP\tFP\tFN\tTN\nA\t43\t18\t7\t132\nB\t40\t10\t10\t140",
        "\tCorrect\tIncorrect\nDisease\t43\t7\nNo disease\t132\t18",
        "\tTrue\tFalse\nPositive\t43\t18\nNegative\t132\t7",
        "\tTrue\tFalse\nPositive\t43\t18\nNegative\t7\t132",
    ] {
        let tables = tables(text).unwrap();
        assert!(tables.len() > 1 && tables.contains(&TABLE), "{text}");
    }
    for (text, fault) in [
        ("%\tDisease\tNo disease\nTest +\t86\t12\nTest -\t14\t88", Fault::Percentages),
        (
            "\tDisease (n=50)\tNo disease (n=150)\nTest +\t86\t12\nTest -\t14\t88",
            Fault::SizeDisagrees { parts: vec![86, 14], total: 50 },
        ),
        ("\tDisease\tNo disease\tTotal\nTest +\t43\t18\t61\nTotal\t50\t150\t200", Fault::LineMissing),
    ] {
        assert_eq!(tables(text), Err(fault), "{text}");
    }
}

#[test]
fn a_class_that_was_never_predicted_gets_its_zeros() {
    let expected = Matrix::new(vec![vec![30, 0, 2], vec![3, 0, 5], vec![4, 0, 25]]).unwrap();
    let text =
        "Predicted  cat  fox  All\nActual\ncat  30  2  32\ndog  3  5  8\nfox  4  25  29\nAll  37  32  69";
    let reading = paste::matrix(text, &Answers::default()).reading;
    assert_eq!(reading, Ok((["cat", "dog", "fox"].map(String::from).into(), expected)));
}

#[test]
fn an_absent_class_is_asked_about_unless_totals_show_that_it_is_empty() {
    let no_column = "Actual \\ Predicted\tcat\tdog\ncat\t30\t2\ndog\t3\t5\nfox\t4\t25";
    let no_row = "Actual \\ Predicted\tcat\tdog\tfox\ncat\t30\t3\t4\ndog\t2\t5\t25";
    // The totals of the columns that were copied say nothing of one that was not.
    let other_totals = format!("{no_column}\nTotal\t37\t32");
    let filled = Matrix::new(vec![vec![30, 2, 0], vec![3, 5, 0], vec![4, 25, 0]]).unwrap();
    for (text, is_row) in [(no_column, false), (no_row, true), (&other_totals, false)] {
        let read = |picks| paste::matrix(text, &Answers { picks, ..Answers::default() }).reading;
        let absent = Absent { is_row, classes: vec!["fox".into()] };
        assert_eq!(read(vec![]), Err(Unsettled::Ask(Question::AreEmpty(absent.clone()))), "{text}");
        assert_eq!(read(vec![0]).unwrap().1, if is_row { filled.transposed() } else { filled.clone() });
        assert_eq!(read(vec![1]), Err(Fault::NotCopied(absent).into()), "{text}");
    }
}

#[test]
fn a_line_of_indeterminate_results_is_read_on_the_side_of_the_test_only() {
    let read = |text: &str| paste::two_by_two(text, &Answers::default()).reading;
    let indeterminate = metrics::indeterminate::Indeterminate { diseased: 15, healthy: 40 };
    for text in [
        "\tDisease\tNo disease\nTest +\t43\t18\nIndeterminate\t15\t40\nTest -\t7\t132",
        "Test\tNo disease\tDisease\tTotal\nPositive\t18\t43\t61\nNegative\t132\t7\t139\nEquivocal\t40\t15\t55",
        "\tDisease\tNo disease\tTotal\nTest positive\t43\t18\t61\nNon-diagnostic\t15\t40\t55\nTest negative\t7\t132\t139\nTotal\t65\t190\t255",
        ",Test positive,Test inconclusive,Test negative\nDisease,43,15,7\nNo disease,18,40,132",
    ] {
        assert_eq!(read(text), Ok((vec![(String::new(), TABLE)], Some(indeterminate))), "{text}");
    }
    for text in [
        "\tDisease\tNo disease\nTest +\t43\t18\nWeak\t15\t40\nTest -\t7\t132",
        "\tTest +\tTest -\nReference +\t43\t7\nReference -\t18\t132\nIndeterminate\t15\t40",
    ] {
        assert_eq!(read(text), Err(Unsettled::Refused(Fault::NotSquare(3, 2))), "{text}");
    }
}
