use crate::fixtures::*;
use posttest_metrics::{Cell, Cohort, Group, Metric, Rates};

#[test]
fn the_rates_cases_match() {
    for case in cases("rates") {
        let (input, expected) = (&case["input"], &case["expect"]);
        let [sensitivity, specificity, prevalence] =
            ["sensitivity", "specificity", "prevalence"].map(|key| probability(&input[key]));
        let rates = Rates { sensitivity, specificity, prevalence };
        assert_near(Metric::Ppv.of(rates).unwrap(), number(&expected["ppv"]), 1e-8, "PPV");
        assert_near(Metric::Npv.of(rates).unwrap(), number(&expected["npv"]), 1e-8, "NPV");
        let size = input["population"].as_u64().unwrap();
        let cohort = Cohort::new(rates, size);
        assert_eq!(cohort.size(), size);
        for cell in Cell::ALL {
            let unrounded = number(&expected["unrounded"][cell.slug()]);
            assert_near(cohort.expected(cell), unrounded, 1e-8, cell.slug());
            assert!((cohort.people(cell) as f64 - unrounded).abs() < 1.0);
            assert_eq!(cohort.is_rounded(cell), unrounded.fract() != 0.0);
        }
    }
}

#[test]
fn every_cohort_adds_up_and_stays_within_one_person() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20_000 {
        let (rates, size) = (random_rates(&mut random), 10_u64.pow(random.u32(1..=6)) + random.u64(..2));
        let cohort = Cohort::new(rates, size);
        assert_eq!(cohort.size(), size);
        for cell in Cell::ALL {
            assert!(
                (cohort.people(cell) as f64 - rates.expected(size as f64)[cell]).abs() < 1.0,
                "{rates:?}"
            );
        }
        let other_test = Rates { prevalence: rates.prevalence, ..random_rates(&mut random) };
        assert_eq!(cohort.people(Group::DISEASED), Cohort::new(other_test, size).people(Group::DISEASED));
    }
}

#[test]
fn a_larger_cohort_is_offered_only_where_it_helps() {
    assert_eq!(Cohort::larger_size(rates(90.0, 99.0, 0.02), 1000), Some(100_000));
    assert_eq!(Cohort::larger_size(rates(90.0, 95.0, 2.0), 10_000), None);
    assert_eq!(Cohort::larger_size(rates(100.0, 100.0, 2.0), 100), None);
    assert_eq!(Cohort::larger_size(rates(99.99, 95.0, 0.001), 1_000_000), None);
}
