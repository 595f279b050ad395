## The Threshold page. $threshold reads like “≥ 1.64”, or is one of these two words.

threshold-everybody = everybody
threshold-caption-model = A binormal model with AUC { $auc } and spread { $spread }, at { $prevalence } prevalence.
threshold-caption-by-hand = Positive: { $threshold }.
threshold-caption-by-rule = Positive: { $threshold } ({ $rule }).

## Tabs

threshold-tab-trade = What is the trade-off?
threshold-tab-right = How often is it right?
threshold-tab-rules = Which rule is best?
threshold-tab-tuning = Can tuning mislead?

## Controls

threshold-controls = Sliders
threshold-hint = Scores from here up are positive
threshold-model-stops = The model stops at { $score }.
threshold-separation = Separation (AUC)
threshold-separation-hint = How far apart the curves are: 0.5 is a coin toss
threshold-unequal = Curves of different widths
threshold-spread = Spread
threshold-spread-hint = Width of the disease curve; 1 is equal
threshold-youden-note = <term>Youden’s J</term> picks the highest sum of sensitivity and specificity.
threshold-f1-note = <term>F1</term> balances sensitivity against PPV.
threshold-no-curve = No two overlapping curves give a sensitivity or specificity of exactly 0% or 100%.
threshold-no-curve-remedy = Use 0.1% or 99.9% instead

## The answer

threshold-answer = What this threshold does
threshold-headline = <b>{ $threshold }</b> is positive
# $missed reads like “about 20 missed”, and $alarms like “490 false alarms”.
threshold-errors = In { $size } people, expect <disease>{ $missed }</disease> and <healthy>{ $alarms }</healthy>.
threshold-call-nobody = { $is_almost ->
    [yes] The best choice is to call almost nobody positive.
   *[no] The best choice is to call nobody positive.
}
threshold-call-everybody = { $is_almost ->
    [yes] The best choice is to call almost everybody positive.
   *[no] The best choice is to call everybody positive.
}
# Follows either of the last two.
threshold-errors-briefly = Per { $size }: <disease>{ $missed }</disease> and <healthy>{ $alarms }</healthy>.

## The table and the figures

threshold-metrics = <term>Sensitivity</term> { $sensitivity }, <term>specificity</term> { $specificity }, <term>NPV</term> { $npv }, <term>F1</term> { $f1 }.
threshold-score-axis = Test score (0 is the healthy average)
threshold-scaled = areas are numbers of people
threshold-scale = Scale by prevalence
threshold-scores-legend = Counts are per { $size } people.
threshold-auc = Raising <term>sensitivity</term> lowers <term>specificity</term>. Model <term>AUC</term> { $auc }.
threshold-precision-note = <term>Precision</term> moves with prevalence, and <term>recall</term> does not.
threshold-rules-note = <term>Youden’s J</term> ignores prevalence and harm. <term>F1</term> follows prevalence, but takes no account of harm either.

## Tuning on the test set

threshold-tuning = Tuning on the test set
threshold-draw-again = Draw again
threshold-set-size = Test set size
threshold-set-size-hint = Half have the disease. Each study picks the threshold that scores best on its own set.
threshold-simulating = Simulating { $studies } studies…
threshold-optimism = On average, tuning on the test set overstates <term>balanced accuracy</term> by <b>{ $points }</b> percentage points.
threshold-tuning-legend = { $studies } simulated studies of { $people } people each.
threshold-tuning-table = Balanced accuracy, reported and true
threshold-typical-study = A typical study
threshold-average-study = Average of { $studies }
threshold-reported = Tuned and scored on one set
threshold-honest = Scored on a fresh set
threshold-truth = True, in future patients
threshold-histogram-across = Reported minus true (percentage points)
threshold-histogram-up = Share of studies
threshold-histogram-reported = same set
threshold-histogram-honest = fresh set
threshold-histogram-truth = the truth
