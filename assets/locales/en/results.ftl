## People. $cell is tp, fp, fn or tn.

the-disease = the disease
names-test = Test: { $test }.
names-condition = Condition: { $condition }.
# As it reads after “people who test”.
result = { $is_positive ->
    [yes] positive
   *[no] negative
}
result-on-test = { $is_positive ->
    [yes] positive on { $test }
   *[no] negative on { $test }
}
cell-name = { $cell ->
    [tp] True positives
    [fp] False positives
    [fn] False negatives
   *[tn] True negatives
}
cell-aside = { $cell ->
    [tp] true pos.
    [fp] false pos.
    [fn] false neg.
   *[tn] true neg.
}
cell-symbol = { $cell ->
    [tp] TP
    [fp] FP
    [fn] FN
   *[tn] TN
}
counts = TP { $tp }, FP { $fp }, FN { $fn }, TN { $tn }
people-about = about { $count }
people-fewer-than-one = fewer than 1
people-with-fate = { $cell ->
    [tp] { $number } found
    [fp] { $count ->
        [one] { $number } false alarm
       *[other] { $number } false alarms
    }
    [fn] { $number } missed
   *[tn] { $number } cleared
}

## Tables

table-label = People by test result and disease
table-disease = Disease
table-no-disease = No disease
table-test-positive = Test positive
table-test-negative = Test negative
table-comparator-positive = Comparator positive
table-comparator-negative = Comparator negative
table-total = Total
table-metric = Metric
table-value = Value

## What a result means

# In place of a number that is not defined.
none = none
# An answer card's large number, and its name.
headline = <b>{ $value }</b> { $name }
predictive-nobody = Nobody tests { $result }, so there is no { $metric }.
predictive-few = { $count ->
    [0] Fewer than 1 in { $size } people test { $result }.
   *[other] About { $count } in { $size } people test { $result }.
}
predictive-share = { $is_positive ->
    [yes] Of those who do, <disease>{ $share } have { $condition }</disease>.
   *[no] Of those who do, <healthy>{ $share } are clear of { $condition }</healthy>.
}
# $all, $right and $wrong read like “670”, “about 9” or “fewer than 1”. Each has a count to agree with.
predictive-in-people = Of <b>{ $all }</b> { $all_count ->
    [one] person who tests
   *[other] people who test
} { $result }, { $kind ->
    [positive] <disease>{ $right } { $right_count ->
        [one] has
       *[other] have
    } { $condition }</disease> and <healthy>{ $wrong } { $wrong_count ->
        [one] does not
       *[other] do not
    }</healthy>
   *[negative] <healthy>{ $right } { $right_count ->
        [one] is
       *[other] are
    } { $kind ->
        [negative-named] clear of { $condition }
       *[negative] clear
    }</healthy> and <disease>{ $wrong } { $wrong_count ->
        [one] is missed
       *[other] are missed
    }</disease>
}.
spectrum-effect = Sensitivity and specificity are held fixed. In real patients they shift too: the spectrum effect.
best-guess = { $is_positive ->
    [yes] Calling everyone positive would score { $accuracy }.
   *[no] Calling everyone negative would score { $accuracy }.
}

## The worked example

steps-prevalence = Test { $size } people. Prevalence: { $rate } × { $size } = <disease>{ $ill } have { $condition }</disease>. The other <healthy>{ $well } do not</healthy>.
steps-sensitivity = Test those who have it. Sensitivity: { $rate } × { $ill } = <disease>{ $found } test positive</disease>. The other <disease>{ $missed } are missed</disease>.
steps-specificity = Test those who do not. Specificity: { $rate } × { $well } = <healthy>{ $cleared } test negative</healthy>. The other <healthy>{ $alarms } are false alarms</healthy>.
steps-conclusion = { $is_positive ->
    [yes] In all, { $people } test positive. { $metric } = { $sum } = <b>{ $value }</b>.
   *[no] In all, { $people } test negative. { $metric } = { $sum } = <b>{ $value }</b>.
}

## The sum in odds

odds-before = Odds before: { $chance } ÷ { $rest } = <b>{ $odds }</b>
odds-multiply = { $is_positive ->
    [yes] Multiply by the LR+: { $before } × { $ratio } = <b>{ $after }</b>
   *[no] Multiply by the LR−: { $before } × { $ratio } = <b>{ $after }</b>
}
odds-after = { $is_finite ->
    [yes] Back to a probability: { $odds } ÷ (1 + { $odds }) = <b>{ $chance }</b>
   *[no] Back to a probability: <b>{ $chance }</b>
}

## Confidence intervals

range = { $low } to { $high }
estimate = { $value } ({ $low } to { $high })
rate-of-people = <b>{ $value }</b> ({ $part } of { $whole }; { $level }% CI { $low } to { $high })
p-in-words = { $kind ->
    [below] p < { $p }
    [above] p > { $p }
   *[exact] p = { $p }
}
intervals = { $level }% { $method } intervals
estimates-from = { $level }% CI from
estimates-to = to
estimates-method = Method
method-wilson = Wilson
method-clopper-pearson = Clopper-Pearson
method-log = log
method-corrected-log = log, 0.5 correction
method-from-ratio = from the likelihood ratio
method-from-corrected-ratio = from the likelihood ratio, 0.5 correction
method-newcombe = Newcombe
method-newcombe-paired = Newcombe, paired
method-transformed-wilson = transformed Wilson
method-delta = logit delta, 0.5 correction
method-delong = DeLong
