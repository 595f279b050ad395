## Panels that the Threshold and Your data pages share

tradeoff-scores = Scores
tradeoff-roc = ROC curve
tradeoff-precision = Precision and recall
tradeoff-sweep = Metrics by threshold
tradeoff-rules = Rules for choosing a threshold
# Follows a panel's title.
tradeoff-at-prevalence = at { $prevalence } prevalence

## Rules

tradeoff-rule = Rule
tradeoff-by-hand = By hand
tradeoff-rule-sensitivity = Required sensitivity
tradeoff-rule-specificity = Required specificity
tradeoff-rule-cost = Least cost
tradeoff-rule-f1 = Best F1
tradeoff-sensitivity-of = Sensitivity of at least { $target }
tradeoff-specificity-of = Specificity of at least { $target }
# $cost need not be a whole number.
tradeoff-cost-of = { $is_one ->
    [yes] Least cost, 1 miss = { $cost } false alarm
   *[no] Least cost, 1 miss = { $cost } false alarms
}
tradeoff-target = Required sensitivity or specificity
tradeoff-cost = False alarms as bad as one miss
tradeoff-positive-if = Positive if
tradeoff-missed = Missed per { $size }
tradeoff-alarms = False alarms per { $size }

## Around the threshold

tradeoff-threshold = Threshold
# On screen, one of the next two follows it.
tradeoff-drag-line = drag the line;
tradeoff-unscaled = both groups are drawn the same size
tradeoff-rules-compared = Rules compared
# In place of a threshold that no score reaches.
tradeoff-nobody = nobody
