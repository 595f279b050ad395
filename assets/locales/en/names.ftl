## What a lecturer picks from

# A number that is set on a page, by its key in a link.
input-name = { $kind ->
    [sens] Sensitivity
    [spec] Specificity
    [prev] Prevalence
    [pre] Pre-test probability
    [prev2] Second prevalence
    [spec2] Later specificity
    [incidence] Incidence
    [testat] Test threshold
    [treatat] Treat threshold
    [target] Required rate
    [expsens] Expected sensitivity
    [expspec] Expected specificity
    [truesens] True sensitivity
    [truespec] True specificity
    [refsens] Sensitivity of the reference
    [refspec] Specificity of the reference
    [ppv] Printed PPV
    [npv] Printed NPV
    [acc] Printed accuracy
    [f1] Printed F1
    [value] The patient’s measurement
    [n] People tested
    [perday] People tested a day
    [rounds] Rounds
    [tp] True positives
    [fp] False positives
    [fn] False negatives
    [tn] True negatives
    [id] Indeterminate, with the disease
    [ih] Indeterminate, without the disease
    [d] With the disease
    [h] Without the disease
    [pos] People with the disease
    [neg] People without the disease
    [positives] Positives in the survey
    [tested] People in the survey
    [set] People in the test set
    [lr_positive] Positive likelihood ratio
    [lr_negative] Negative likelihood ratio
    [cost] Cost of a miss
    [sd] Spread
    [beta] Weight in F-beta
    [times] Multiple of the study
    [within] Wanted precision
   *[other] Likelihood ratio
}
input-in-list = { $key ->
    [tests] { $name }, test { $item }
    [pre] { $name } { $item }
   *[other] { $name }, { $item_name }
}
input-in-matrix = “{ $row }” called “{ $column }”
input-pair = { $pair ->
    [both] positive on both
    [first] positive only on { $first }
    [second] positive only on { $second }
   *[neither] negative on both
}

# A result that is no metric of a 2×2 table.
result-name = { $slug ->
    [people] Everyone tested
    [diseased] People with the disease
    [healthy] People without the disease
    [positive] People who test positive
    [negative] People who test negative
    [posttest] The chance after the result
    [lr] Likelihood ratio
    [auc] Area under the ROC curve
    [average_precision] Average precision
    [threshold] Threshold
    [alerts] Alerts a day
    [false_alerts] False alerts a day
    [misses] Misses a day
    [nne] Number needed to evaluate
    [found] Cases found, for each person who starts
    [false_alarms] False alarms, for each person who starts
    [still_missed] Cases still missed, for each person who starts
    [any_false_alarm] Share of all who start who get a false alarm
    [any_false_alarm_if_never_diseased] Chance of a false alarm, if healthy
    [reported] The study’s own chance of a false alarm
    [sensitivity_difference] Difference in sensitivity
    [specificity_difference] Difference in specificity
    [p_value] P value
    [f_beta] F-beta
    [yield] Share with a definite result
    [true_prevalence] True prevalence
    [n_buderer] Sample size by Buderer’s formula
    [n_recommended] Recommended sample size
    [tables_fitting] Tables that fit
   *[other] { $slug }
}
result-part = { $part ->
    [low] { $result }, lower limit
    [high] { $result }, upper limit
    [at] { $result } at your prevalence
    [macro] { $result }, macro average
    [micro] { $result }, micro average
   *[weighted] { $result }, weighted average
}
# $class is a subgroup, a level, a class or one of two tests.
result-of-class = { $result } ({ $class ->
    [first] first test
    [second] second test
    [apparent] against an imperfect reference
    [left_out] indeterminate results left out
    [as_wrong] indeterminate results as wrong
    [as_positive] indeterminate results as positive
    [as_negative] indeterminate results as negative
   *[other] { $class }
})
# A difference between two percentages.
result-points = { $points } points
quiz-ask-result = { $name ->
    [posttest] What is the chance of the disease now?
    [tables_fitting] How many 2×2 tables fit these figures?
   *[other] Work this out: { $result }.
}
