## The One patient page. $number is a test's place, from 1.

# $tests are the next three messages, with commas between them.
patient-caption = Pre-test probability { $pretest }, { $tests }.
patient-caption-rates = { $is_positive ->
    [yes] then a positive test (sensitivity { $sensitivity }, specificity { $specificity })
   *[no] then a negative test (sensitivity { $sensitivity }, specificity { $specificity })
}
patient-caption-ratios = { $is_positive ->
    [yes] then a positive test (LR+ { $positive }, LR− { $negative })
   *[no] then a negative test (LR+ { $positive }, LR− { $negative })
}
patient-caption-level = { $has_name ->
    [yes] then the result { $name } (likelihood ratio { $ratio })
   *[no] then a result with a likelihood ratio of { $ratio }
}
patient-link-bad-test = Write each test like 90:95:pos, lr:18:0.1:neg or level:0.25:name.
patient-link-too-many = There can be up to { $most }.

## Tabs

patient-tab-decision = Treat, test or rule out?
patient-tab-working = How is it worked out?
patient-tab-combined = Both tests, or either?

## Controls

patient-controls = The patient and the tests
patient-pretest = Pre-test probability
patient-pretest-hint = Your estimate before testing: { $frequency }
patient-add-test = Add a test
patient-test = Test { $number }
patient-test-form = Test { $number } is given by
patient-by-rates = Sensitivity and specificity
patient-by-ratios = Likelihood ratios
patient-by-level = One result with its own ratio
# These two follow a percentage.
patient-sensitivity-hint = of those with the disease test positive
patient-specificity-hint = of those without it test negative
patient-ratios-hint = Each result multiplies the <term>odds</term> of disease by its <term>likelihood ratio</term>.
patient-ratios-swapped = Are these swapped? LR+ is usually above 1, and LR− below it.
patient-ratios-kept = No sensitivity and specificity give these ratios, so they are kept. One must be above 1 and the other below it.
patient-ratios-unreal = No real test has both ratios on the same side of 1. Only the one for this result is used.
patient-result = Result
patient-positive = Positive
patient-negative = Negative

## The answer

patient-answer = After the result
patient-headline = <b>{ $chance }</b> after testing
patient-no-answer = no answer
patient-almost-all = almost all
# $ill reads like “27”, “about 27”, “fewer than 1” or “almost all”, and has $count to agree with.
patient-in-people = Of { $size } patients like this one with { $results ->
    [positive] a positive result
    [negative] a negative result
    [positive-named] a positive result on { $test }
    [negative-named] a negative result on { $test }
    [level] this result
    [level-named] the result { $test }
   *[several] these results
}, <disease>{ $ill } { $count ->
    [one] has
   *[other] have
} { $condition }</disease>.
patient-impossible-result = { $is_positive ->
    [yes] With these rates, test { $number } is never positive in anyone. Check the rates or the result.
   *[no] With these rates, test { $number } is never negative in anyone. Check the rates or the result.
}
patient-contradiction = These contradict each other. { $was_certain ->
    [yes] Before test { $number } the disease was certain, and its result makes it impossible.
   *[no] Before test { $number } the disease was impossible, and its result makes it certain.
} One of the 0% or 100% figures must be wrong.
patient-independence = Each test starts from the last result. That assumes their errors are independent, which a repeat of the same test rarely achieves. The true change is often smaller.

## The figures

patient-people = Patients like this one
patient-people-marks = solid figures have { $condition }
patient-people-after-all = After { $count } tests
# $ill reads like “27”, “about 27”, “fewer than 1” or “almost all”.
patient-people-key = { $ill } of { $size }
patient-line = Chance of disease
patient-line-before = Before
patient-line-after = { $result ->
    [positive] After a positive
    [negative] After a negative
   *[level] After the result
}
patient-line-test = { $result ->
    [positive] Test { $number } positive
    [negative] Test { $number } negative
   *[level] After test { $number }
}
patient-nomogram = Fagan nomogram
patient-nomogram-hint = drag a marker
patient-nomogram-one = A straight line through the likelihood ratio gives the answer.
patient-nomogram-several = The likelihood ratio is that of all the results multiplied.
patient-nomogram-off-scale = This line does not fit on the scales.

## The decision. $zone is one of the four patient-zone messages.

patient-decision = Would it change what you do?
patient-test-threshold = Test threshold
patient-treat-threshold = Treat threshold
patient-no-thresholds = Enter the chance below which you would rule it out (test threshold), or the chance from which you would treat.
patient-crossed-thresholds = The test threshold cannot be above the treat threshold.
patient-zone-rule-out = rule out
patient-zone-treat = treat
patient-zone-do-not-treat = do not treat
patient-zone-test = test further
patient-now = At { $chance }, the patient is now in the <b>“{ $zone }”</b> zone.
patient-before = { $has_several ->
    [yes] Before the last test it was “{ $zone }”.
   *[no] Before the test it was “{ $zone }”.
}
patient-changed = { $is_positive ->
    [yes] A positive result changed that to “{ $zone }” ({ $chance }).
   *[no] A negative result changed that to “{ $zone }” ({ $chance }).
}
patient-would-have-changed = { $is_positive ->
    [yes] A positive result would have changed that to “{ $zone }” ({ $chance }).
   *[no] A negative result would have changed that to “{ $zone }” ({ $chance }).
}
patient-unchanged = Neither result could change that, so the test does not help this decision.

## The sums

patient-odds = The sum, in odds
patient-odds-multiply-level = Multiply by the result’s likelihood ratio: { $before } × { $ratio } = <b>{ $after }</b>
patient-odds-note = The <term>likelihood ratio</term> of a positive, LR+, is sensitivity ÷ (1 − specificity). That of a negative, LR−, is (1 − sensitivity) ÷ specificity. Each step is worked from unrounded numbers.
patient-combined = Two tests as one
patient-combined-table = Two tests combined
patient-positive-if = Positive if
patient-both-positive = Both positive
patient-either-positive = Either positive
patient-combined-note = Needing both gives fewer false alarms and more misses. Accepting either does the opposite. This too assumes independent errors.
