## Panels

explore-controls = Sliders
explore-answer = What a result means
explore-people = People, sorted by result
explore-tree = Frequency tree
explore-curve = PPV against prevalence
explore-roc = ROC plot
explore-steps = The sums
explore-metrics = Every metric

## Tabs

explore-tab-changes = What changes it?
explore-tab-steps = Step by step
explore-tab-table = As a 2×2 table
explore-tab-workload = Workload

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
explore-sensitivity-hint = Share with the disease who test positive
explore-specificity-hint = Share without it who test negative
explore-setting = Setting shown
explore-first = First setting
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
explore-to-story = New to this? See it as a two-minute story
explore-to-patient = Use this test for one patient
explore-to-threshold = Move this test’s threshold
explore-to-sheet = Make a sheet for the patient

## Results

explore-caption = { $has_second ->
    [yes] Sensitivity { $sensitivity }, specificity { $specificity }, prevalence { $prevalence } (second setting { $second }).
   *[no] Sensitivity { $sensitivity }, specificity { $specificity }, prevalence { $prevalence }.
}
explore-caption-source = The test’s rates are from { $citation }.
explore-headline-at = <b>{ $value }</b> { $name } at { $prevalence }
# For a screen reader, before the sentence that explains it.
explore-spoken = { $name } { $value }.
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
explore-held-fixed = Sensitivity and specificity are held fixed. In patients they shift: the <term>spectrum effect</term>.
explore-roc-model = One test is one point. The curve and its <term>AUC</term> are a <term>binormal model</term>, not data.
explore-roc-no-model = No curve is drawn, because a <term>binormal model</term> never reaches exactly 0% or 100%.

## Every metric

explore-formula = Formula
explore-value-at = At { $prevalence } prevalence
# Above two columns of values.
explore-at-both = at { $first } and { $second }
explore-meaning = <b>{ $name }.</b> { $meaning }
explore-aliases = Also called: { $aliases }
explore-who-it-counts = Who it counts
explore-numerator = Numerator
explore-denominator = Denominator
explore-term-people = { $name }: { $people }
explore-term-rate = { $name }: { $part } of { $whole }
# These two follow the formula.
explore-working = = { $sum } <b>{ $remark }</b>
explore-working-assumed = = the rate you set <b>{ $remark }</b>
explore-moves = Move with prevalence
explore-does-not-move = The same at any prevalence

## Workload

workload-title = Alerts and misses a day
workload-cases = People tested a day
workload-at = { $cases ->
    [one] At 1 person a day
   *[other] At { $cases } people a day
}
workload-expected = On average
workload-alerts = Alerts
workload-false-alerts = False alerts
workload-misses = Missed cases
workload-to-evaluate = Worked up to find one case, or <term>NNE</term>
workload-how-often = { $kind ->
    [none] none
    [one] about one a day
    [days] about one every { $number } days
    [years] about one every { $number } years
    [rarer] fewer than one in { $number } years
   *[daily] { $number } a day
}
workload-none-found = { $has_disease ->
    [yes] no alert finds a case
   *[no] nobody has the disease, so no case is found
}
workload-no-alerts = { $has_cases ->
    [yes] not defined: the test never alerts
   *[no] not defined: nobody is tested
}
workload-key = { $cell ->
    [tp] True alerts: { $often }
    [fp] False alerts: { $often }
   *[fn] Missed, with no alert: { $often }
}
workload-description = { $has_heading ->
    [yes] { $heading }. { $keys }.
   *[no] { $keys }.
}
workload-legend = People tested a day: { $cases }.
workload-once = An alert is a positive result. Each person is tested once, so repeat alerts are not counted.
workload-ask = How many people who test positive must be worked up to find one case?
