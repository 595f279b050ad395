## Panels

explore-controls = Sliders
explore-answer = What a result means
explore-people = People, sorted by result
explore-tree = Frequency tree
explore-curve = PPV against prevalence
explore-roc = ROC plot
explore-metrics = Every metric

## After a panel's title

explore-at = at { $prevalence }
explore-unrounded = from unrounded numbers
explore-one-icon = one icon each
explore-people-per-dot = { $people ->
    [one] one dot each
   *[other] one dot is up to { $people } people
}
explore-drag-point = drag the point

## Controls

explore-reset = Reset
explore-own-numbers = Your own numbers
explore-sensitivity-hint = With disease: how many test positive
explore-specificity-hint = Without it: how many test negative
explore-second = Second setting
explore-second-hint = Prevalence there: { $frequency }
explore-compare = Compare two settings
explore-rename = Rename
explore-test = Test
explore-test-hint = As in “test positive on a mammogram”
explore-condition = Condition
explore-condition-hint = As in “have breast cancer”
explore-transpose = Transpose
explore-positives-only = Positives only
explore-cohort = Cohort
explore-cohort-option = { $people } people
explore-more-people = Show more people
explore-axis = Axis
explore-log = Log
explore-linear = Linear
explore-to-patient = Use this test for one patient
explore-to-threshold = Move this test’s threshold

## Results

explore-caption = { $has_second ->
    [yes] Sensitivity { $sensitivity }, specificity { $specificity }, prevalence { $prevalence } (second setting { $second }).
   *[no] Sensitivity { $sensitivity }, specificity { $specificity }, prevalence { $prevalence }.
}
explore-caption-source = The test’s rates are from { $citation }.
explore-headline-at = <b>{ $value }</b> { $name } at { $prevalence }
# For a screen reader, before the sentence that explains it.
explore-spoken = { $name } { $value }.
explore-steps = Step by step
explore-steps-rounding = These are averages. The pictures and the table round them to whole people.
explore-changed-prevalence = You have changed the prevalence.
explore-accuracy = Accuracy is { $accuracy }.
explore-marks = Solid marks have { $condition }, and hollow ones do not.
explore-too-rare = { $who ->
    [tp] Among these { $size }, fewer than one is found on average.
    [fp] Among these { $size }, fewer than one is a false alarm on average.
    [fn] Among these { $size }, fewer than one is missed on average.
    [tn] Among these { $size }, fewer than one is cleared on average.
   *[ill] Among these { $size }, fewer than one has it on average.
}
explore-roc-model = One test is one point. The curve through it is a binormal model, not data.
explore-roc-no-model = No curve is drawn, because a binormal model never reaches exactly 0% or 100%.

## Every metric

explore-formula = Formula
explore-point-at-metric = Point at a metric to see who it counts
explore-who-it-counts = Who it counts
explore-numerator = Numerator
explore-denominator = Denominator
explore-term-people = { $name }: { $people }
explore-term-rate = { $name }: { $part } of { $whole }
# These two follow the formula.
explore-working = = { $sum } <b>{ $remark }</b>
explore-working-assumed = = the rate you set <b>{ $remark }</b>
explore-moves = Moves with prevalence
explore-does-not-move = Same at any prevalence
