use numbers::english::print;
use posttest_metrics::{Probability, Scale};

fn walk_up(scale: &Scale) -> Vec<String> {
    let step =
        |&rate: &Probability| (rate < Probability::ONE).then(|| scale.moved(rate, scale.position(rate) + 1));
    std::iter::successors(Some(Probability::ZERO), step).map(print::rate).collect()
}

#[test]
fn single_steps_reach_the_values_that_clinicians_ask_for() {
    let (accuracy, prevalence) = (walk_up(&Scale::accuracy()), walk_up(&Scale::prevalence()));
    for wanted in ["0%", "50%", "90%", "99%", "99.9%", "99.99%", "100%"] {
        assert!(accuracy.contains(&wanted.into()), "{wanted}");
    }
    for wanted in ["0%", "0.001%", "0.1%", "1%", "2%", "50%", "100%"] {
        assert!(prevalence.contains(&wanted.into()), "{wanted}");
    }
}

#[test]
fn a_typed_value_beside_an_end_can_step_both_ways() {
    let (scale, typed) = (Scale::accuracy(), Probability::percent(99.999));
    assert_eq!(scale.moved(typed, scale.position(typed) + 1), Probability::ONE);
    assert_eq!(scale.moved(typed, scale.position(typed) - 1), Probability::percent(99.99));
}
