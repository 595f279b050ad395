## Choosing a set

practice-kind-label = Kind
practice-kind-mixed = Mixed
practice-kind = { $kind ->
   *[predictive] PPV and NPV
    [table] Reading a table
    [ratios] Likelihood ratios
    [interval] Judging an interval
}
practice-set-number = Set number
practice-same-for-all = The same set number gives everyone the same problems.

## Problems

practice-title = Practice: problem { $number }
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
practice-table-sum = { $formula } = { $sum } = { $value }.
practice-ratios-scene = In { $setting }, you put a patient’s chance of a disease at { $chance }. { $is_positive ->
    [yes] The test is positive, and its LR+ is { $ratio }.
   *[no] The test is negative, and its LR− is { $ratio }.
}
practice-ratios-ask = What is the chance now?
# Ends a line of the sum in odds as a sentence.
practice-ratios-line = { $line }.
practice-interval-scene = A test finds { $found } of { $cases } cases: a sensitivity of { $value } (95% CI { $low } to { $high }). You need at least { $need }.
practice-interval-ask = What does the study show?
practice-interval-good = It is good enough
practice-interval-not-good = It is not good enough
practice-interval-cannot-tell = This study cannot tell
practice-interval-compare = Compare what you need with both limits, not with the estimate.
practice-interval-above = The whole interval is above what you need.
practice-interval-below = The whole interval is below what you need.
practice-interval-across = The interval has values on both sides of what you need, so a larger study is needed.

## Worksheets

practice-sheet-count = Problems
practice-sheet = Sheet
practice-sheet-questions = Questions
practice-sheet-key = Answer key
practice-sheet-print = Print
practice-sheet-save = Save for Moodle (GIFT)
practice-sheet-title = { $is_key ->
    [yes] Answer key: set { $seed }
   *[no] Worksheet: set { $seed }
}
practice-sheet-answer = Answer: { $answer }
practice-sheet-blank = Answer: __________ %

## The file for Moodle

practice-gift-title = Posttest set { $seed }, problem { $number }
# A table's four counts, as a sentence of the question.
practice-gift-table = { $counts }.
practice-gift-advice = Give a percentage to one decimal place, without the % sign.
