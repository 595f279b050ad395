## Opening a file

data-controls = Your file
data-choose-file = Choose or drop a file
data-file-kinds = CSV, TSV or xlsx. It never leaves your browser.
data-progress = Reading the file
data-cancel = Cancel
data-paste = Paste a table
data-paste-placeholder = Or paste rows here
data-go-back = Go back to { $file }
data-sheet = Sheet
data-title = Title
data-title-hint = For saved figures and handouts. The file’s name is never on them.
data-examples = Examples and a template
data-download-template = Download a template
# A CSV file. Keep its commas and numbers. The page asks what any word that it does not know means.
data-template =
    truth,score,second_score,subgroup
    positive,0.91,62,site A
    negative,0.22,35,site A
    positive,0.47,41,site B
    negative,0.53,44,site B
data-still-open = What is below is still from { $file }.
# Keep “score,mean_radius” as it is.
data-link-reading = Write each part like score,mean_radius.

## How it is read

data-change-labels = Change what { $count } labels mean
data-use-order = Use this order
data-use-meanings = Use these meanings
data-not-a-grade = Enter one of the grades, such as { $grade }.

## Its first rows

data-preview = What was read
data-preview-label = Preview
data-preview-size = the first { $shown } of { $rows } rows
data-print-rows = Print these rows
data-header = Header row
data-header-line = Line { $line }: { $text }
data-no-header = None: the first line is data

## What a column is used as, under its name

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

# Stands before data-columns-used.
data-file-name = { $file }:{" "}
data-columns-used = { $score } against the truth in { $truth }.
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
data-credit-authors = From Wolberg, Mangasarian, Street and Street,
data-credit-repository = UCI Machine Learning Repository
data-credit-changes = Four of its measurements, with a tune/test split added.

## A file with no scores

data-as-study = A test with two results has no curve, so this is a 2×2 study in which { $positive } is the disease.
data-link-counts = Put these counts in a link
data-as-matrix = This column holds predicted classes, so it is shown as a matrix.
data-link-matrix = Put these counts and class names in a link

## The answer. $ill and $well are numbers of people, and $positive and $negative are their labels.

data-answer = How well the score does
data-auc = AUC
data-auc-is = AUC { $auc }.
data-groups = { $ill } { $positive } against { $well } { $negative }.
data-groups-many = { $ill } { $positive } against { $well } with the { $labels } other labels.
data-delong = { $level }% CI { $range } (DeLong).
data-no-delong-same-scores = The DeLong interval does not apply, because all the scores are the same.
data-no-delong-one-person = The DeLong interval does not apply, because a group has only one person.
data-no-delong-no-overlap = The DeLong interval does not apply, because the groups do not overlap.
# $threshold reads like “≥ 0.14”.
data-is-positive = <b>{ $threshold }</b> is positive
data-rates = { $is_test_set ->
    [yes] On the test rows, sensitivity is { $sensitivity } and specificity { $specificity }.
   *[no] On these rows, sensitivity is { $sensitivity } and specificity { $specificity }.
}
# “It” is the threshold.
data-chosen-by-hand = If you chose it by looking at these rows, expect worse in new patients.
data-chosen-on-tuning-rows = The threshold was chosen on the { $set } rows.
data-cross-validated = Cross-validated, they are { $sensitivity } and { $specificity }.
data-too-few-to-validate = That is optimistic. Cross-validation needs at least { $least } people in each group.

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
data-roc-band = The band is a { $level }% pointwise bootstrap.
data-roc-key = { $auc } { $score }
data-roc-areas = On the rows that have every score: { $areas }.
# One of those $areas.
data-roc-area = { $score } AUC { $auc } (n = { $rows })
data-average-precision = { $has_other_prevalence ->
    [yes] Average precision is { $value }, at the file’s own prevalence.
   *[no] Average precision is { $value }.
}

## At the threshold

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
data-pairs-note = These are paired DeLong tests on the rows that have every score. They are not adjusted for making several.

## Subgroups

data-subgroups-by = by { $column }
data-subgroup-column = Subgroup column
data-no-subgroups = None
data-all-rows = All rows
data-subgroup-with-size = { $name } ({ $size })
data-subgroups-note = The threshold is { $threshold } in every subgroup. Rates have { $intervals }, and the AUC has DeLong’s where the groups overlap.

## Calibration

data-calibration = Calibration
data-calibration-people = People
data-calibration-predicted = Predicted risk
data-calibration-observed = Share with the disease
data-calibration-perfect = perfect
data-calibration-description = Calibration: { $tenths }.
# One of those $tenths.
data-calibration-tenth = { $predicted } predicted, { $observed } observed
data-calibration-note = Each dot is one tenth of the range of risks. Bars are { $intervals }.
data-brier = The Brier score is { $brier }. Giving everyone the average risk would score { $average }. Lower is better.

## Net benefit

data-benefit = Net benefit
data-benefit-across = Risk at which you would treat
data-benefit-up = Net benefit per 100
data-benefit-nobody = treat nobody
data-benefit-all = treat all
data-benefit-score = use the score
data-benefit-description = Net benefit per 100 people: { $readings }.
# One of those $readings.
data-benefit-reading = at { $risk }, { $by_score } with the scores and { $for_all } for treating all
data-benefit-note = Net benefit is the cases found, less false alarms weighted by the odds of that risk. The score helps where its line is the highest. It is at this file’s prevalence.
data-benefit-from = Treat from
data-benefit-of-score = Net benefit of the score
data-benefit-of-all = Net benefit of treating all

## The results paragraph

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
data-report-subgroups = Subgroups were by { $column }, with their sizes in brackets.
# A $p that is [below] reads like “<0.001”.
data-report-pair = In the { $rows } rows with every score, the AUC was { $first_auc } for { $first } and { $second_auc } for { $second }, a difference of { $difference }; paired DeLong test, { $p_kind ->
    [below] P { $p }
    [none] no P value, as the difference does not vary
   *[exact] P = { $p }
}.
data-report-brier = The Brier score was { $brier }.
