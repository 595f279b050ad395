## Results that were neither positive nor negative. $is_agreement is yes where the comparator is another test.

indeterminate-title = Indeterminate results
# The name of an entry in the glossary.
indeterminate-term = indeterminate result
# $share reads like “81.7% (76.9% to 85.6%)”.
indeterminate-yield = <b>{ $definite } of { $tested }</b> results were definite: a <term>yield</term> of { $share }.
indeterminate-yield-name = Yield
indeterminate-handling = { $handling ->
    [left_out] Left out
    [as_positive] Counted positive
    [as_negative] Counted negative
   *[as_wrong] { $is_agreement ->
        [yes] Counted as disagreeing
       *[no] Counted wrong
    }
}
indeterminate-people = { $whole ->
    [0] nobody
   *[other] { $part } of { $whole }
}
indeterminate-part = Count
indeterminate-whole = Out of
indeterminate-note = { $is_agreement ->
    [yes] Leaving indeterminate results out can flatter a test. Counting them as disagreeing is the worst case.
   *[no] Leaving indeterminate results out can flatter a test. Counting them wrong, or <term>intention to diagnose</term>, is the worst case.
}
indeterminate-none = No result was indeterminate, so every way of counting gives the same figures.
# $name reads like “sensitivity”.
indeterminate-missing = { $is_agreement ->
    [yes] { $metric ->
        [sensitivity] No comparator positive had a definite result
       *[specificity] No comparator negative had a definite result
    }
   *[no] { $metric ->
        [sensitivity] Nobody with the disease had a definite result
       *[specificity] Nobody without the disease had a definite result
    }
}, so definite results give no { $name }.
indeterminate-left-out = This leaves out { $count ->
    [one] { $count } indeterminate result
   *[other] { $count } indeterminate results
}: { $is_agreement ->
    [yes] { $diseased } positive on the comparator and { $healthy } negative.
   *[no] { $diseased } with the disease and { $healthy } without.
}

## In a headline. $rates is one or two of the clause below it.

indeterminate-caution = These figures leave out { $count ->
    [one] { $count } indeterminate result
   *[other] { $count } indeterminate results
}. { $is_agreement ->
    [yes] Counted as disagreeing,
   *[no] Counted wrong,
} { $count ->
    [one] it brings
   *[other] they bring
} { $rates }.
indeterminate-rate = { $is_pooled ->
    [yes] overall { $name }
   *[no] { $name }
} to <b>{ $rate }</b>

## In a results paragraph

indeterminate-report = Of { $tested } results, { $count } { $count ->
    [one] was
   *[other] were
} indeterminate ({ $is_agreement ->
    [yes] { $diseased } positive and { $healthy } negative on the comparator
   *[no] { $diseased } with and { $healthy } without the target condition
}) and { $count ->
    [one] was
   *[other] were
} left out of the main analysis.
indeterminate-report-yield = The yield of definite results was { $share } ({ $level }% CI { $low } to { $high }).
# $rates reads like “sensitivity was 80.0% (80 of 100; 95% CI 71.1% to 86.7%)”.
indeterminate-report-as-wrong = { $is_agreement ->
    [yes] With indeterminate results counted as disagreements, { $rates }.
   *[no] With indeterminate results counted as wrong (intention to diagnose), { $rates }.
}
