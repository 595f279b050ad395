## Choosing a set

practice-kind-label = Kind
practice-kind = { $kind ->
   *[predictive] What a result means
    [table] Reading a table
    [ratios] Likelihood ratios
    [interval] Judging an interval
    [levels] Result levels
    [rounds] Screening again
    [readers] Model against reader
    [mixed] Mixed
    [all] Mixed, every kind
}
practice-set-number = Set number
practice-not-a-set-number = A set number is a whole number, such as 27.
practice-set-name = Set { $seed } ({ $kind })
practice-same-for-all = The same set number gives everyone the same problems.

## Problems

practice-heading = Can you work it out?
practice-title = Problem { $number } · { $kind }
practice-extra-title = Extra problem · { $kind }
practice-solution = The working
# Offers an extra problem of a kind that was missed.
practice-again = { $kind ->
   *[predictive] Try another test result
    [table] Try another table
    [ratios] Try another likelihood ratio
    [interval] Try another interval
    [levels] Try another result level
    [rounds] Try another programme
    [readers] Try another model
}
practice-next = Next problem
# As it reads after “in”.
practice-setting = { $setting ->
   *[screening] a screening programme
    [general-practice] general practice
    [emergency] an emergency department
    [specialist] a specialist clinic
    [ward] a hospital ward
}
practice-predictive-scene = In { $setting }, { $prevalence } of those tested have a disease. A test has a sensitivity of { $sensitivity } and a specificity of { $specificity }. Think of { $people } people.
practice-table-scene = A study in { $setting } gives this table.
practice-table-sum = { $sum } = { $value }.
practice-ratios-scene = In { $setting }, you put a patient’s chance of a disease at { $chance }. { $is_positive ->
    [yes] The test is positive, and its likelihood ratio (LR+) is { $ratio }.
   *[no] The test is negative, and its likelihood ratio (LR−) is { $ratio }.
}
practice-ratios-ask = What is the chance now?
practice-odds-before = Before the test, the odds are { $ill } with the disease to { $well } without.
practice-odds-multiplied = Multiply the first: { $ill } × { $ratio } = { $after }. The odds are now { $after } to { $well }.
practice-odds-after = That is { $after } out of { $all } in all, so the chance is { $after } ÷ { $all } = { $chance }.
practice-interval-scene = A test finds { $found } of { $cases } cases: a sensitivity of { $value } (95% confidence interval { $low } to { $high }). You need at least { $need }.
practice-interval-ask = What does the study show?
practice-interval-good = It is good enough
practice-interval-not-good = It is not good enough
practice-interval-cannot-tell = This study cannot tell
practice-interval-good-needs = For that, even the lower limit must be above what you need.
practice-interval-not-good-needs = For that, even the upper limit must be below what you need.
practice-interval-cannot-tell-needs = For that, what you need must lie between the two limits.
practice-interval-compare = Compare what you need with both limits, not with the estimate.
practice-interval-above = The whole interval is above what you need.
practice-interval-below = The whole interval is below what you need.
practice-interval-across = The interval has values on both sides of what you need, so a larger study is needed.
practice-levels-scene = In { $setting }, you put a patient’s chance of a disease at { $chance }. The result is { $level ->
    [high] high
   *[borderline] borderline
}. The laboratory calls anything above normal “positive”. A study of the test gave this table.
practice-levels-result = Result
practice-levels-ill = Disease
practice-levels-well = No disease
practice-level = { $level ->
   *[normal] Normal
    [borderline] Borderline
    [high] High
    [total] Total
}
practice-levels-own-row = { $level ->
    [high] Use the row for high results alone, not all the positives.
   *[borderline] Use the row for borderline results alone, not all the positives.
}
practice-levels-ratio = It holds { $ill } of { $all_ill } with the disease, and { $well } of { $all_well } without. Its likelihood ratio is { $ill_share } ÷ { $well_share } = { $ratio }.
practice-rounds-scene = { $is_steady ->
    [yes] In each round of a screening programme, { $later } of people without the disease get a false alarm.
   *[no] In the first round of a screening programme, { $first } of people without the disease get a false alarm. In each later round, { $later } do.
} Someone attends { $rounds } rounds and never has the disease. Assume that the rounds are independent.
practice-rounds-ask = What is their chance of at least one false alarm?
practice-rounds-opposite = Start with the opposite: the chance of being cleared every time.
practice-rounds-steady = Each round clears { $cleared } of them. Multiply that for all { $rounds } rounds: { $cleared } to the power of { $rounds } = { $always }.
practice-rounds-falling = The first round clears { $first } of them, and each of the other { $more } clears { $later }. So { $first } × ({ $later } to the power of { $more }) = { $always }.
practice-rounds-rest = Everyone else has at least one false alarm: 100% − { $always } = { $answer }.
practice-readers-scene = A paper says that its model beats a radiologist, with a sensitivity of { $claimed } against { $reader }. The radiologist gave { $false_alarms } false alarms in { $healthy } people without the disease. Here is the model, on the same scans.
practice-readers-threshold = Threshold
practice-readers-ask = In a fair comparison with the radiologist, what is the model’s sensitivity?
practice-readers-specificity = The radiologist cleared { $cleared } of { $healthy }: a specificity of { $specificity }.
practice-readers-row = Find the threshold where the model’s specificity is { $specificity } too. Its sensitivity there is { $model }.
practice-readers-verdict = { $is_ahead ->
    [yes] That is above the radiologist’s { $reader }, but by less than the paper claims. A paired comparison would show whether the gap could be chance.
   *[no] That is below the radiologist’s { $reader }. The model’s lead came from allowing it more false alarms.
}

## What has been mastered

practice-mastery = What you have mastered
practice-mastery-rule = Master a kind with { $needed } in a row, right at the first try. This is kept only in this browser.
practice-not-tried = Not tried
practice-missed = Needs practice
practice-learning = { $right } of { $needed }
practice-mastered = Mastered
practice-clear = Clear this record
practice-cleared = Your record was cleared.
practice-undo = Undo

## Worksheets

practice-sheet-heading = What will your class work on?
practice-sheet-not-a-count = A sheet has from 1 to { $most } problems.
practice-sheet-count = Problems
practice-sheet = Sheet
practice-sheet-questions = Questions
practice-sheet-key = Answer key
practice-sheet-print = Print
practice-sheet-save = Save for Moodle (GIFT)
practice-sheet-title = { $is_key ->
    [yes] Answer key: { $set }
   *[no] Worksheet: { $set }
}
practice-sheet-answer = Answer: { $answer }
practice-sheet-blank = Answer: __________{ $is_percentage ->
    [yes] {" "}%
   *[no] {""}
}

## The file for Moodle

practice-gift-title = Posttest { $set }, problem { $number }
