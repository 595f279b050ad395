use futures_lite::future::block_on;
use numbers::Printed;
use posttest_metrics::paper::{CHECKED, Claims, Finding, Fits, LARGEST_STUDY, Rounding};
use posttest_metrics::{Cells, Counts, Metric};

fn claims(texts: &[String], total: u64, diseased: Option<u64>) -> Claims {
    let figures = CHECKED
        .into_iter()
        .zip(texts)
        .filter_map(|(metric, text)| Some((metric, Printed::percent(text).ok()?)));
    Claims { figures: figures.collect(), total, diseased: diseased.map_or(0..=total, |known| known..=known) }
}

fn check(texts: &str, total: u64, diseased: Option<u64>) -> Finding {
    block_on(claims(&texts.split(',').map(String::from).collect::<Vec<_>>(), total, diseased).check())
}

#[test]
fn published_figures_give_their_table_or_their_conflict() {
    let table = Counts::new(7, 14, 10, 840);
    assert_eq!(
        check("41.2,98.4,33.3,98.8", 871, None),
        Finding::Fit(Fits {
            tables: 1,
            least: table,
            most: table,
            groups: [[17; 2], [854; 2]],
            rounding: Rounding::Nearest
        })
    );
    assert_eq!(check("87.2,90.7", 819, Some(198)), Finding::Conflict(vec![Metric::Sensitivity]));
}

#[test]
fn the_largest_study_does_not_overflow() {
    let Finding::Fit(fits) =
        check("80.000,90.000,88.889,81.818,85.000,84.211", 2 * LARGEST_STUDY, Some(LARGEST_STUDY))
    else {
        panic!()
    };
    assert!(fits.least.0.0[0] <= 800_000 && fits.most.0.0[0] >= 800_000 && fits.tables <= 121);
    // Any split of 100,000 correct results between the two groups.
    let Finding::Fit(fits) = check(",,,,100.000", 100_000, None) else { panic!() };
    assert_eq!(fits.tables, 100_001);
}

fn brute_force(texts: &[String], total: u64, diseased: Option<u64>, rounding: Rounding) -> Vec<[u64; 4]> {
    let fits = |table: Counts, (metric, text): (Metric, &String)| {
        let half_unit =
            0.5 / 10_f64.powi(text.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32));
        text.parse().map_or(true, |printed: f64| {
            metric.of(table).is_ok_and(|value| {
                let excess = 100.0 * value - printed;
                (rounding != Rounding::CutShort && excess.abs() <= half_unit + 1e-9)
                    || (rounding != Rounding::Nearest && (-1e-9..2.0 * half_unit - 1e-9).contains(&excess))
            })
        })
    };
    let mut tables = Vec::new();
    for cases in diseased.map_or(0..=total, |known| known..=known) {
        for (tp, tn) in (0..=cases).flat_map(|tp| (0..=total - cases).map(move |tn| (tp, tn))) {
            let cells = [tp, total - cases - tn, cases - tp, tn];
            if CHECKED.into_iter().zip(texts).all(|figure| fits(Counts(Cells(cells)), figure)) {
                tables.push(cells);
            }
        }
    }
    tables
}

#[test]
fn the_search_agrees_with_brute_force() {
    let (mut random, mut conflicts) = (fastrand::Rng::with_seed(2), 0);
    for round in 0..400 {
        let most = if round % 20 == 0 { 60 } else { 12 };
        let cells = [(); 4].map(|()| random.u64(..most));
        let (total, diseased) = (cells.iter().sum(), random.bool().then_some(cells[0] + cells[2]));
        let texts = CHECKED.map(|metric| match (metric.of(Counts(Cells(cells))), random.u8(..12)) {
            (Ok(value), 0..6) => format!("{:.*}", random.usize(..3), 100.0 * value),
            (_, 6) => random.u8(..=100).to_string(),
            _ => String::new(),
        });
        match block_on(claims(&texts, total, diseased).check()) {
            Finding::Fit(fits) => {
                let tables = brute_force(&texts, total, diseased, fits.rounding);
                assert_eq!(
                    brute_force(&texts, total, diseased, Rounding::Nearest).is_empty(),
                    fits.rounding != Rounding::Nearest
                );
                let column = |cell: usize| tables.iter().map(move |table| table[cell]);
                assert_eq!(fits.tables, tables.len() as u64, "{texts:?} {total}");
                assert_eq!(fits.least.0.0, [0, 1, 2, 3].map(|cell| column(cell).min().unwrap()));
                assert_eq!(fits.most.0.0, [0, 1, 2, 3].map(|cell| column(cell).max().unwrap()));
            }
            Finding::Conflict(metrics) => {
                conflicts += 1;
                let fit_without = |left_out: Option<Metric>| {
                    let keeps = |metric| metrics.contains(&metric) && Some(metric) != left_out;
                    let kept: Vec<_> = CHECKED
                        .into_iter()
                        .zip(&texts)
                        .map(|(metric, text)| if keeps(metric) { text.clone() } else { String::new() })
                        .collect();
                    !brute_force(&kept, total, diseased, Rounding::Mixed).is_empty()
                };
                assert!(
                    !fit_without(None) && metrics.iter().all(|&metric| fit_without(Some(metric))),
                    "{texts:?}"
                );
            }
        }
    }
    assert!((40..300).contains(&conflicts));
}

#[test]
fn a_true_paper_is_never_called_impossible() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let [tp, fp, fn_, tn] = [(); 4].map(|()| random.u64(1..150));
        let shares =
            [(tp, tp + fn_), (tn, tn + fp), (tp, tp + fp), (tn, tn + fn_), (tp + tn, tp + fp + fn_ + tn)];
        let figures = CHECKED.into_iter().zip(shares).map(|(metric, (part, whole))| {
            let decimals = random.u32(1..5);
            let scale = 10_u64.pow(decimals);
            let units = (2 * scale * part + if random.bool() { whole } else { 0 }) / (2 * whole);
            let text = format!("{}.{:02$}", units / scale, units % scale, decimals as usize);
            (metric, Printed::as_in_a_paper(&text).unwrap().0)
        });
        let claims =
            Claims { figures: figures.collect(), total: tp + fp + fn_ + tn, diseased: tp + fn_..=tp + fn_ };
        assert!(matches!(block_on(claims.clone().check()), Finding::Fit(_)), "{claims:?}");
    }
}
