## The three steps, and the state that stands beside each

data-step-choose = Choose a file
data-step-confirm = Confirm the reading
data-step-result = See the result
data-step-start = Start here
data-step-needs-you = Needs your attention
data-step-ready = Ready
data-step-done = Done
data-step-waiting = Waiting
data-step-example = Example
data-step-named-example = Example: { $name }
data-no-result = The result appears here once step 2 is settled.
data-to-result = { $is_example ->
    [yes] See the example’s result
   *[no] Go to the result
}

## Opening a file

data-controls = Your file
data-choose-file = Choose or drop your file
data-file-kinds = CSV, TSV or xlsx, with each person’s true status and test result. It never leaves your browser.
data-progress = Reading the file
data-cancel = Cancel
data-paste = Paste a table
data-paste-placeholder = Or paste rows here
data-go-back = Go back to { $file }
data-sheet = Sheet
data-title = Title
data-title-hint = For figures and handouts, which never name the file.
data-examples = Examples and a template
data-download-template = Download a template
# A CSV file. Keep its commas and numbers. The page asks what any word that it does not know means.
data-template =
    truth,score,second_score,subgroup
    positive,0.91,62,site A
    negative,0.22,35,site A
    positive,0.47,41,site B
    negative,0.53,44,site B
data-still-open = The reading and the result are still from { $file }.
# Keep “score,mean_radius” as it is.
data-link-reading = Write each part like score,mean_radius.

## How it is read

data-more-choices = More choices
data-split-note = <term>Tuning rows</term> pick the threshold. <term>Test rows</term> give the result.
data-change-labels = Change what { $count } labels mean
data-use-order = Use this order
data-use-meanings = Use these meanings
data-not-a-grade = Enter one of the grades, such as { $grade }.

## Its first rows

data-preview = What was read
data-preview-label = Preview
data-preview-size = { $shown } of { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}
data-print-rows = Print these rows
data-header = Header row
data-header-line = Line { $line }: { $text }
data-no-header = None: the first line is data

## What a column is used as, above its name

data-role-group = a group’s scores
data-role-headings = headings
data-role-counts = counts
data-role-people = number of people
data-role-truth = truth
data-role-result = test result
data-role-split = tune/test
data-role-predicted = predicted label
data-role-person = person
data-role-compared = compared
data-role-subgroup = subgroup

## Which rows were used. $set is the label of the test rows or the tuning rows, in quotation marks.

# Stands before data-rows-used.
data-file-name = { $file }:{" "}
# $reasons has a data-left-out-lines for each reason.
data-rows-used = { $is_test_set ->
    [yes] { $used } { $set } rows used
   *[no] { $used } used
}, { $reason_count ->
    [0] { $skipped } left out.
    [1] { $skipped } left out, <b>{ $reasons }</b>
   *[other] { $skipped } left out: <b>{ $reasons }</b>
}
# $reason is data-left-out, or data-left-out-why where it is the only one. $count is how many lines are named.
data-left-out-lines = { $count ->
    [0] { $reason }.
    [one] { $reason } (line { $lines }).
   *[other] { $reason } (lines { $lines }).
}
data-left-out = { $reason ->
    [no-truth] { $people } with no truth
    [no-result] { $people } with no result
    [label] { $people } labelled { $cell }
    [value] { $people } with the result { $cell }
    [other-set] { $people } outside the test set
   *[other] { $people } with other labels or results
}
data-left-out-why = { $reason ->
    [no-truth] with no truth
    [no-result] with no result
    [label] labelled { $cell }
    [value] with the result { $cell }
    [other-set] outside the test set
   *[other] with other labels or results
}
# As in: “CRP” (higher is positive) for “sepsis” = “yes”, in 120 rows.
data-caption = { $direction ->
    [higher] { $score } (higher is positive)
    [lower] { $score } (lower is positive)
   *[none] { $score }
} for { $has_two_sides ->
    [yes] { $truth } = { $positive }
   *[no] { $truth }
}, { $is_test_set ->
    [yes] in { $used } test rows.
   *[no] in { $used } rows.
}
data-titled-caption = { $title }: { $caption }
# A citation, which goes on with links to the repository and the licence.
data-link-caption = { $parts }.
data-link-threshold = threshold { $threshold }
data-credit-authors = Data from Wolberg, Mangasarian, Street and Street,
data-credit-repository = UCI Machine Learning Repository
data-credit-changes = Four of its measurements, with a tune/test split added.

## A file with no scores

data-as-study = A test with two results has no curve, so this is a 2×2 study in which { $positive } is the disease.
data-link-counts = Put these counts in a link
data-as-matrix = This column holds predicted classes, so it is shown as a matrix.
data-link-matrix = Put these counts and class names in a link

## The answer. $ill and $well are numbers of people, and $positive and $negative are their labels.

data-answer = How well the score does
# $threshold reads like “≥ 0.14”, or is “nobody” where there are no positives.
data-statement = { $rows ->
    [test] In the <term>test rows</term>,
    [test-pooled] In all the <term>test rows</term> together,
    [pooled] In all rows together,
   *[all] In these rows,
} { $has_positives ->
    [yes] { $score } at a <term>threshold</term> of { $threshold }
   *[no] calling { $threshold } positive
} found <disease>{ $found } of { $ill }</disease> { $ill ->
    [one] case
   *[other] cases
} and cleared <healthy>{ $cleared } of { $well }</healthy> without the disease.
# As in “Sensitivity 95%”.
data-rate = { $name } { $value }
data-auc = AUC
data-auc-is = AUC { $auc }.
data-auc-with-interval = <term>AUC</term> { $auc } ({ $level }% <term>CI</term> { $range }, <term>DeLong</term>)
data-auc-alone = <term>AUC</term> { $auc } (the <term>DeLong</term> interval does not apply, because { $reason ->
    [same-scores] all the scores are the same
    [one-person] a group has only one person
   *[no-overlap] the groups do not overlap
})
data-groups = Cases are { $positive }, and the rest { $negative }.
data-groups-many = Cases are { $positive }, and the rest have { $labels } other labels.
data-chosen-by-hand = If you chose the threshold by looking at these rows, expect worse in new patients.
data-chosen-on-tuning-rows = The threshold was chosen on separate <term>tuning rows</term>, labelled { $set }.
data-chosen-on-same-rows = A threshold tuned on the same rows is optimistic.
data-cross-validated = <term>Cross-validation</term> gives sensitivity { $sensitivity } and specificity { $specificity }.
data-too-few-to-validate = <term>Cross-validation</term> needs at least { $least } people in each group.

## Beside the picture

data-rule-meaning = { $rule ->
    [youden] <term>Youden’s J</term> picks the highest sum of sensitivity and specificity.
    [sens] Picks the fewest false alarms that the required sensitivity allows.
    [spec] Picks the fewest misses that the required specificity allows.
    [cost] Picks the lowest total cost of misses and false alarms.
    [f1] Picks the highest <term>F1 score</term>, a blend of sensitivity and <term>PPV</term>.
   *[none] Drag or type a threshold, or let a rule pick one.
}
data-rule-settings = Rule settings

## Tabs

data-tab-overall = How good overall?
data-tab-sure = How sure?
data-tab-clinic = In my clinic
data-tab-threshold = Which threshold?
data-tab-subgroups = Subgroups
data-tab-risks = Are the risks right?
data-tab-report = Write it up

## Cautions

data-below-chance = The AUC is below 0.5, so the direction or the positive label may be the wrong way round. Nothing has been flipped.
data-take-higher = Take higher as positive
data-take-lower = Take lower as positive
data-same-scores = Every row has the same score, so no threshold separates the groups.
data-tied-thresholds = { $count } thresholds are equally good ({ $thresholds }). The strictest was taken.
data-none-that-specific = No observed score is that specific, so nobody is called positive.
data-nobody-is-best = At this cost, the best choice is to call nobody positive.
data-no-calibration = There is no calibration plot, because risks must run from 0 to 1, with higher as positive.

## Scores and curves

data-scores-legend = Positive: { $threshold }.
data-rank-axis = Rank of { $score }
data-roc-band = The band is a { $level }% pointwise <term>bootstrap</term>.
data-roc-key = { $auc } { $score }
data-roc-areas = On the rows that have every score: { $areas }.
# One of those $areas.
data-roc-area = { $score } AUC { $auc } (n = { $rows })
data-average-precision = { $has_other_prevalence ->
    [yes] <term>Average precision</term> is { $value }, at the file’s own prevalence.
   *[no] <term>Average precision</term> is { $value }.
}

## At the threshold

data-own-clinic = What a result means depends on the <term>prevalence</term> where you test. Set yours.
data-own-prevalence = Use the file’s prevalence
data-metrics = At this threshold
data-metrics-label = Metrics at this threshold
data-metric-at-own-prevalence = { $metric } at the file’s prevalence
data-metric-validated = { $has_tuning_rows ->
    [yes] { $metric }, threshold from the tuning rows
   *[no] { $metric }, cross-validated
}
data-link-study = Put these counts in a link, as a 2×2 study

## Rules

data-save-thresholds = Save all thresholds as CSV
data-no-threshold = no threshold
data-rule-not-met = no score meets it
data-one-of-tied = { $threshold } (1 of { $ties } tied)
# $prevalence reads like “a prevalence of 2%”.
data-rules-prevalence = Errors are at { $prevalence }.
data-rules-rows = { $has_tuning_rows ->
    [yes] Each rule chooses on the tuning rows, and is scored on the test rows.
   *[no] Each rule is tuned and scored on the same rows, so it is optimistic.
}
data-nobody-is-cheaper = Calling nobody positive would cost less than any threshold.

## Other scores

data-compare = Compare scores
data-compare-with = Compare with
data-stop = Stop
data-stop-comparing = Stop comparing { $score }
data-reversed = The AUC of { $scores } is below 0.5, so its direction may be the wrong way round.
data-pairs-label = Paired comparisons
data-pairs-scores = Scores
data-pairs-rows = Common rows
data-pairs-first = First AUC
data-pairs-second = Second AUC
data-pairs-difference = Difference
data-pairs-difference-with-interval = Difference ({ $level }% CI)
data-pairs-p = P value
data-no-p = none: no variance
data-pairs-one-group = These rows lack one of the two groups.
data-pairs-note = Each <term>P value</term> is from a paired <term>DeLong</term> test on the rows that have every score. They are not adjusted for making several.

## Subgroups

data-subgroups-by = by { $column }
data-subgroup-column = Subgroup column
data-subgroups-hint = Choose a column, such as site or sex, to see whether the test does as well in each group.
data-no-subgroups = None
data-all-rows = All rows
data-subgroup-with-size = { $name } ({ $size })
data-subgroups-note = The threshold is { $threshold } in every subgroup. Rates have { $intervals }, and the AUC has DeLong’s where the groups overlap.
data-subgroups-yes-or-no-note = Bars are { $intervals }.
data-subgroups-too-many = Columns with more than { $most } different values are not offered: { $columns }.

## Calibration

data-calibration = Calibration
data-calibration-people = People
data-calibration-predicted = Predicted risk
data-calibration-observed = Share with the disease
data-calibration-perfect = perfect
data-calibration-description = Calibration: { $tenths }.
# One of those $tenths.
data-calibration-tenth = { $predicted } predicted, { $observed } observed
data-calibration-note = { $is_whole ->
    [yes] Each dot is one tenth of the range of risks. Bars are { $intervals }.
   *[no] Each dot is one tenth of the range up to { $reach }, and the last takes any higher risks. Bars are { $intervals }, cut at the top of the plot.
}
data-brier = The <term>Brier score</term> is { $brier }. Giving everyone the average risk would score { $average }. Lower is better.

## Net benefit

data-benefit = Net benefit
data-benefit-across = Risk at which you would treat
data-benefit-up = Net benefit per 100
data-benefit-nobody = treat nobody
data-benefit-all = treat all
data-benefit-score = use the score
data-benefit-description = Net benefit per 100 people: { $readings }.
# One of those $readings.
data-benefit-reading = treating from { $risk }, { $by_score } with the score and { $for_all } for treating all
data-benefit-note = The score helps where its line is the highest. Net benefit is the cases found, less false alarms weighted by the odds of that risk, at this file’s prevalence.
data-benefit-from = Treat from
data-benefit-of-score = Net benefit of the score
data-benefit-of-all = Net benefit of treating all

## The results paragraph

data-report-rows = { $test } was assessed against { $truth } in { $used } records ({ $has_left_out ->
    [yes] left out: { $left_out }
   *[no] none left out
}).
data-report-people = { $is_test_set ->
    [yes] Of { $used } in the { $set } set analysed
   *[no] Of { $used } analysed
} ({ $has_left_out ->
    [yes] left out: { $left_out }
   *[no] none left out
}), { $ill } had the target condition ({ $positive } in { $truth }) and { $well } did not ({ $negative }).
data-report-auc = { $has_interval ->
    [yes] The area under the ROC curve for { $score } was { $auc } ({ $level }% CI { $low } to { $high }, DeLong).
   *[no] The area under the ROC curve for { $score } was { $auc }.
}
data-report-precision = Average precision was { $value }.
data-report-threshold = { $has_positives ->
    [yes] Results { $threshold } were called positive
   *[no] No result was called positive
} ({ $chosen ->
    [by-hand] a threshold set by hand
    [on-tuning-rows] chosen on the { $set } rows: { $rule }
   *[on-same-rows] chosen on the same data: { $rule }
}{ $has_prevalence ->
    [yes] , at a prevalence of { $prevalence }
   *[no] {""}
}).
data-report-intervals = These are { $intervals }.
data-report-validation = In { $folds }-fold cross-validation of that choice, sensitivity was { $sensitivity } and specificity { $specificity }.
data-report-pooled = The figures for all rows together may describe none of them.
data-report-subgroups = Subgroups were by { $column }, with their sizes in brackets.
# $p reads like “p = 0.042”.
data-report-pair = In the { $rows } rows with every score, the AUC was { $first_auc } for { $first } and { $second_auc } for { $second }, a difference of { $difference }; paired DeLong test, { $has_p ->
    [yes] { $p }
   *[no] no p-value, as the difference does not vary
}.
data-report-brier = The Brier score was { $brier }.
