## The 2×2 study. $is_agreement is yes where the comparator is another test, and not a reference standard.

study-controls = Counts
study-swap-signs = Swap positive and negative
# The heading of the row for indeterminate results.
study-neither = Neither (if any)
study-indeterminate-box = { $is_agreement ->
    [yes] { $is_first ->
        [yes] Indeterminate, comparator positive
       *[no] Indeterminate, comparator negative
    }
   *[no] { $is_first ->
        [yes] Indeterminate with the disease
       *[no] Indeterminate without it
    }
}
study-indeterminate-overall = These figures are for the whole study, not for any one subgroup.
study-type-over = Type your own counts over these.
study-total = { $people ->
    [one] { $people } person in all
   *[other] { $people } people in all
}
# $intervals reads like “95% Wilson intervals”.
study-method = Method: { $intervals }
study-method-note = <term>Wilson</term> suits most studies. <term>Clopper-Pearson</term> is more cautious.
study-is-agreement = The comparator is another test, not a reference standard
study-agreement-note = A <term>reference standard</term> settles who has the disease. Any other <term>comparator</term> can show only agreement.
study-empty = The table is empty. Enter at least one count.
study-origin-example = These counts are a made-up example.
study-origin-pooled = These counts are the subgroups added up.
study-origin-mixed = Still the example’s: { $counts }.
study-adopt = They are mine
study-caption-counts = { $people } people: { $counts }.
study-caption-intervals = Rates have { $intervals }.
study-link-subgroups = Give each a name, TP, FP, FN and TN.
# These two read after “at”, as $prevalence in other messages.
study-given-prevalence = a prevalence of { $rate }
study-own-prevalence = this study’s prevalence of { $rate }{ $has_indeterminate ->
    [yes] {" "}among definite results
   *[no] {""}
}

## Tabs

study-tab-sure = How sure?
study-tab-indeterminate = Indeterminate
study-tab-clinic = In my clinic
study-tab-size = How many to enrol?
study-tab-reference = If the reference errs
study-tab-report = Write it up

## Names of entries in the glossary

study-term-interval = confidence interval
study-term-reference = reference standard
study-term-spectrum = spectrum effect

## A pasted table

study-paste-hint = From a spreadsheet, paper or console
study-paste-too-many = That is { $count } studies. There can be up to { $most }.
study-paste-table = { $is_agreement ->
    [yes] Read as: { $cases } were positive on the comparator, and { $found } of them tested positive.
   *[no] Read as: { $cases } had the disease, and { $found } of them tested positive.
}
study-paste-subgroups = { $is_agreement ->
    [yes] Read as: { $count } subgroups. In all, { $cases } were positive on the comparator, and { $found } of them tested positive.
   *[no] Read as: { $count } subgroups. In all, { $cases } had the disease, and { $found } of them tested positive.
}

## Names where the comparator is another test

study-agreement-cell = { $cell ->
    [tp] Both positive
    [fp] Only the test positive
    [fn] Only the comparator positive
   *[tn] Both negative
}
study-agreement-counts = both positive { $both }, only the test positive { $test }, only the comparator positive { $comparator }, both negative { $neither }
study-agreement-name = { $metric ->
    [sensitivity] Positive percent agreement
    [specificity] Negative percent agreement
   *[accuracy] Overall agreement
}
study-agreement-short = { $metric ->
    [sensitivity] PPA
    [specificity] NPA
   *[accuracy] overall agreement
}
study-agreement-in-sentence = { $metric ->
    [sensitivity] positive percent agreement
    [specificity] negative percent agreement
   *[accuracy] overall agreement
}
# As it reads after “has”, in place of “the disease”.
study-positive-comparator = a positive comparator

## The answer

study-answer = What the study found
study-answer-found = { $is_example ->
    [yes] In this made-up example, the
   *[no] The
} test found <disease>{ $found } of { $cases }</disease> { $cases ->
    [one] case
   *[other] cases
} and cleared <healthy>{ $cleared } of { $others }</healthy> without the disease.
study-answer-agreed = { $is_example ->
    [yes] In this made-up example, the
   *[no] The
} test agreed with the <term>comparator</term> on <disease>{ $found } of its { $cases }</disease> positives and <healthy>{ $cleared } of its { $others }</healthy> negatives.
study-answer-only-cases = { $is_agreement ->
    [yes] The test agreed with the <term>comparator</term> on <disease>{ $found } of its { $cases }</disease> positives.
   *[no] The test found <disease>{ $found } of { $cases }</disease> cases.
}
study-answer-only-others = { $is_agreement ->
    [yes] The test agreed with the <term>comparator</term> on <healthy>{ $cleared } of its { $others }</healthy> negatives.
   *[no] The test cleared <healthy>{ $cleared } of { $others }</healthy> without the disease.
}
study-answer-no-others = { $is_agreement ->
    [yes] No sample was negative on the comparator.
   *[no] With nobody free of the disease, this study cannot give its <term>specificity</term>.
}
study-answer-no-cases = { $is_agreement ->
    [yes] No sample was positive on the comparator.
   *[no] With no cases, this study cannot give its <term>sensitivity</term>.
}
study-answer-no-definite = { $count ->
    [one] The only result was indeterminate
   *[other] All { $count } results were indeterminate
}, so the test gave nobody an answer.
# $limit is an end of the confidence interval. $name reads like “sensitivity”.
study-answer-doubt = { $is_zero ->
    [yes] Allowing for chance, its { $name } could be as high as <b>{ $limit }</b>.
   *[no] Allowing for chance, its { $name } could be as low as <b>{ $limit }</b>.
}

## Confidence intervals

study-intervals = Confidence intervals
study-intervals-subtitle = { $level }%, { $method }
study-bar = { $metric ->
    [sensitivity] { $part } of { $whole } with the disease
    [specificity] { $part } of { $whole } without it
    [ppv] { $part } of { $whole } positives
   *[npv] { $part } of { $whole } negatives
}
study-bar-agreement = { $metric ->
    [sensitivity] { $part } of { $whole } comparator positives
    [specificity] { $part } of { $whole } comparator negatives
   *[accuracy] { $part } of { $whole } samples
}
# Under a subgroup’s name. $measure reads like “sensitivity”.
study-bar-subgroup = { $is_weakest ->
    [yes] Lowest { $measure }: { $part } of { $whole }
   *[no] Highest { $measure }: { $part } of { $whole }
}
# $rate reads like “Sensitivity”.
study-bar-overall = { $rate }, overall
study-intervals-ends = Lowest and highest { $name }
# As in “LR+ 17.6 13.1 to 23.6”.
study-summary = { $name } <b>{ $value }</b> { $range }
study-ratios-method = Each <term>likelihood ratio</term> has a log interval.
study-kappa-method = Interval: { $method }
study-intervals-rates = Rates in this study
study-intervals-ratios = Ratios (log scale; 1 is no use)
study-intervals-other-rates = Other rates
study-intervals-scores = Scores
study-intervals-pooled = Overall figures add the subgroups up.
study-intervals-caution = PPV and NPV hold only at this study’s <term>prevalence</term> of { $prevalence }{ $has_indeterminate ->
    [yes] {" "}among definite results.
   *[no] .
}
study-intervals-agreement = Agreement is not accuracy: both tests may be wrong.
# $remark is a whole sentence, such as the one below.
study-intervals-remark = For { $metrics }: { $remark }
study-intervals-corrected = The interval adds 0.5 to each cell, and is opened out to reach the value.
# $methods is a list of the item below.
study-intervals-methods = Other methods: { $methods }.
study-intervals-method = { $metric }, { $method }

## Every metric

study-metrics = Every metric
study-metrics-caution = Accuracy, F1, MCC and kappa also change with prevalence.
study-metrics-methods = Each kind of metric has its own <term>interval method</term>.
study-beta = <term>F-beta</term>, weight { $weight }
study-beta-weight = F-beta weight
study-beta-meaning = F1 treats a miss and a false alarm as equally bad, which is rarely so in a clinic. At this weight a miss counts as { $alarms } false alarms.

## Predictive values at another prevalence

study-curve = At your prevalence
study-curve-explore = Open in Explore
study-curve-band = The band is from the interval of LR+.
study-curve-own = Use this study’s prevalence
study-predictive = At { $prevalence }, the <term>PPV</term> is { $ppv } and the <term>NPV</term> is { $npv }.
study-predictive-from-counts = These are { $intervals }.
study-predictive-from-ratios = { $is_corrected ->
    [yes] These are { $level }% intervals from those of LR+ and LR−, with a 0.5 correction.
   *[no] These are { $level }% intervals from those of LR+ and LR−.
}

## Sample size

study-size = Sample size
study-size-slider = Study size
study-size-plan = A planned study.
study-size-planned = { $people } enrolled
# $name reads like “sensitivity”.
study-size-expected = Expected { $name }
study-size-prevalence = Expected prevalence
study-size-people = { $is_agreement ->
    [yes] { $multiple } × this study: { $cases } positive on the comparator and { $others } negative
   *[no] { $multiple } × this study: { $cases } with the disease and { $others } without
}
# $size is the message above.
study-size-legend = The second row of each is { $size }.
study-size-row = { $is_observed ->
    [yes] { $part } of { $whole }, observed
   *[no] { $part } of { $whole }
}
study-size-same-rate = the same rate in { $whole }
study-size-precision = Wanted precision, ± percentage points
study-enrol = People to enrol
study-enrol-advice = For ±{ $points } points at { $prevalence }, <b>enrol { $people } people</b>.
study-enrol-cases = { $is_agreement ->
    [yes] About { $cases } of them will be positive on the comparator.
   *[no] About { $cases } of them will have the disease.
}
# $rates is a list of the phrase below it.
study-enrol-expects = This assumes { $rates }.
study-enrol-expected-rate = a { $name } of { $rate }
study-enrol-empty-boxes = { $is_example ->
    [yes] What you have not given comes from the made-up example.
   *[no] What you have not given comes from this study.
}
study-enrol-definite = Enrol more to make up for indeterminate results.
study-enrol-rate = Assumed rate
study-enrol-corner = For ±{ $points } points
study-enrol-buderer = Buderer’s number
study-enrol-interval = Its Wilson interval
study-enrol-enough = Enough
study-enrol-nobody = nobody in this group
study-enrol-fails = none: the formula fails here
study-enrol-note = <term>Buderer’s formula</term> is too hopeful near 100%. At the size that is enough, both <term>Wilson</term> limits are as close as you asked.

## An imperfect reference standard

study-reference = An imperfect reference standard
study-reference-subtitle = a what-if at { $prevalence }
study-reference-test-sensitivity = Test’s true sensitivity
study-reference-test-specificity = Test’s true specificity
study-reference-sensitivity = Reference’s sensitivity
study-reference-specificity = Reference’s specificity
study-reference-table = True and apparent accuracy
study-reference-true = True
study-reference-seen = A study would see
study-reference-note = This assumes that the test and the reference err independently. If they share their errors, the test can look better than it is.

## A survey

study-survey = True prevalence from a survey
study-survey-example = an example; enter your own
study-survey-positives = Tested positive
study-survey-tested = People tested
study-survey-too-few = Enter the number tested. It must be at least the number who tested positive.
study-survey-waits = The estimate waits for both counts.
study-survey-one-group = There is no estimate. The correction needs both a sensitivity and a specificity, and this study has only one group.
study-survey-chance = There is no estimate, because this study does not show the test to be better than chance.
study-survey-share = { $share } tested positive.
study-survey-below = That is fewer than false alarms alone would give.
study-survey-above = That is more than the test would find if everyone had the disease.
study-survey-no-fit = <b>No prevalence fits</b>, so the test must perform differently in this survey.
study-survey-result = The <b>true prevalence</b> is about { $estimate }, with a { $level }% { $method } interval.
study-survey-note = The <term>Rogan-Gladen correction</term> allows for this test’s false alarms and misses. Its interval takes their rates as known, so it is too narrow if this study was small.

## Subgroups

study-subgroup = Subgroup { $number }
study-pooled = Pooled
study-subgroups-add = Add a subgroup
study-subgroups-hint = Compare sites, sexes or scanners, each with its own four counts.
study-subgroups-caption = Pooled: { $counts }.
study-subgroups-legend = Bars are { $intervals }. The pooled result adds the subgroups up, and is marked on every row.
study-subgroups-other-table = It is not the same table as the main counts.
study-subgroups-separate = The comparison assumes that nobody is in two subgroups.
study-subgroups-definite = Subgroups hold definite results only.

## The paragraph for a manuscript

study-report-mixed = Enter your own, or press “They are mine”.
study-report-people = { $is_agreement ->
    [yes] Of { $everyone } samples, { $cases } were positive on the comparator.
   *[no] Of { $everyone } participants, { $cases } had the target condition.
}
# $rate reads like “88.0% (88 of 100; 95% CI 80.2% to 93.0%)”.
study-report-rate = { $name } was { $rate }.
study-report-estimate = { $value } ({ $level }% CI { $low } to { $high })
study-report-other-table = The subgroups, with { $people } people in all, do not add up to the main table.
study-report-overall = { $is_pooled ->
    [yes] Because the subgroups differed, the pooled figures that follow may describe none of them.
   *[no] Because the subgroups differed, the overall figures that follow may describe none of them.
}
study-report-only-cases = { $is_agreement ->
    [yes] Only positive percent agreement could be estimated, because no sample was negative on the comparator.
   *[no] Only sensitivity could be estimated, because nobody was free of the condition.
}
study-report-only-others = { $is_agreement ->
    [yes] Only negative percent agreement could be estimated, because no sample was positive on the comparator.
   *[no] Only specificity could be estimated, because nobody had the condition.
}
study-report-agreement = Overall agreement was { $overall } and Cohen’s kappa was { $kappa }.
study-report-result = { $is_positive ->
    [yes] In this sample, a positive result had a predictive value (PPV) of { $value } and a likelihood ratio (LR+) of { $ratio }.
   *[no] A negative result had a predictive value (NPV) of { $value } and a likelihood ratio (LR−) of { $ratio }.
}
study-report-unbounded = { $is_positive ->
    [yes] In this sample, a positive result had a predictive value (PPV) of { $value }. With no false positives, its likelihood ratio (LR+) had no finite estimate; the lower { $level }% confidence limit was { $low }.
   *[no] A negative result had a predictive value (NPV) of { $value }. With no true negatives, its likelihood ratio (LR−) had no finite estimate; the lower { $level }% confidence limit was { $low }.
}
study-report-nobody = { $is_positive ->
    [yes] Nobody tested positive, so the predictive value and likelihood ratio of a positive result could not be estimated.
   *[no] Nobody tested negative, so the predictive value and likelihood ratio of a negative result could not be estimated.
}
# $values is a list of the clause below it.
study-report-elsewhere = At an assumed prevalence of { $prevalence }, { $values }.
study-report-would-be = the { $name } would be { $value }
study-report-methods = { $others ->
    [ratios] Confidence intervals (CIs) are two-sided, by the { $method } method for proportions and the log method for likelihood ratios.
    [kappa] Confidence intervals (CIs) are two-sided, by the { $method } method for proportions and, for kappa, the delta method on the logit scale with 0.5 added to each cell.
   *[none] Confidence intervals (CIs) are two-sided, by the { $method } method.
}
study-report-corrected = Because of an empty cell, 0.5 was added to each cell for the limits of { $ratios }.
study-report-from-ratios = Limits at the assumed prevalence were derived from those of the likelihood ratios.
