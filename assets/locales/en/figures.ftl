## Labels inside figures have little room: a long one is set smaller, and then shortened.
## A description is for someone who cannot see the figure.

figure-credit = Drawn by Posttest.

## The people

# $number prints $count, or is “<1”.
figure-people-heading = { $is_positive ->
    [yes] { $count ->
        [one] { $number } tests positive
       *[other] { $number } test positive
    }
   *[no] { $count ->
        [one] { $number } tests negative
       *[other] { $number } test negative
    }
}
figure-people-description = { $count } people, grouped by test result.
# As in “Test positive: 180 found and 490 false alarms.”
figure-result-description = { $result }: { $diseased } and { $healthy }.

## The tree

figure-tree-people = people
# Words to drop from the start of the user's name for a condition, with commas between them.
figure-tree-articles = the
figure-tree-disease = disease
figure-tree-no-disease = no disease
figure-tree-without = no { $condition }
figure-tree-have-it = have it
figure-tree-do-not-have-it = do not have it
figure-tree-positive = test +
figure-tree-negative = test −
# Under a box that holds $count people.
figure-tree-fate = { $cell ->
    [tp] found
    [fp] { $count ->
        [one] false alarm
       *[other] false alarms
    }
    [fn] missed
   *[tn] cleared
}
figure-tree-blank-description = A blank tree for { $count } people.
# Each number reads like “670”, “about 9” or “fewer than 1”.
figure-tree-description = Of { $all } people, { $ill } have { $condition }: { $found } test positive and { $missed } negative. The other { $well } do not: { $alarms } test positive and { $cleared } negative.

## The chance of disease against prevalence

figure-prevalence-axis = Prevalence
figure-prevalence-log-axis = Prevalence (log scale)
figure-prevalence-chance-axis = Chance of disease
figure-prevalence-after-positive = after a positive
figure-prevalence-after-negative = after a negative
figure-prevalence-guess = your guess
# In place of a chance that is not defined.
figure-prevalence-no-value = no value
figure-prevalence-marker = { $whose ->
    [yours] yours: { $chance } at { $prevalence }
    [study] study: { $chance } at { $prevalence }
   *[assumed] { $chance } at { $prevalence }
}{ $is_off_scale ->
    [yes] {" "}(off scale)
   *[no] {""}
}
figure-prevalence-reading = At { $prevalence }: { $positive } after a positive, { $negative } after a negative.
figure-prevalence-description = The chance of disease against prevalence.

## ROC space

figure-roc-across = False positive rate (1 − specificity)
figure-roc-up = Sensitivity
figure-coin-toss = coin toss
figure-roc-this-test = this test
figure-roc-model = model
figure-roc-model-auc = model AUC { $auc }
figure-roc-test-description = This test has a sensitivity of { $sensitivity } at a false positive rate of { $fpr }.
figure-roc-model-description = The binormal model through it has an AUC of { $auc }.
figure-roc-no-model-description = No binormal curve passes through it.

## A test with a threshold. $threshold reads like “≥ 1.64”.

figure-roc-description = The ROC curve. At the threshold, { $threshold }: sensitivity { $sensitivity }, FPR { $fpr }.
figure-rule-youden = highest above chance
figure-rule-sensitivity = required sensitivity
figure-rule-specificity = required specificity
figure-rule-cost = equal cost
figure-rule-f1 = equal F1
figure-precision-across = Recall (sensitivity)
figure-precision-up = Precision (PPV)
figure-precision-marker = PPV { $ppv }
figure-precision-description = Precision against recall. At the threshold, { $threshold }: sensitivity { $sensitivity }, PPV { $ppv }.
figure-sweep-across = Threshold
figure-sweep-up = Value
figure-sweep-description = Each metric against the threshold. At the threshold, { $threshold }: sensitivity { $sensitivity }, specificity { $specificity }, PPV { $ppv }.
figure-scores-diseased = disease
figure-scores-healthy = no disease
figure-scores-description = The scores of people with and without the disease.

## One patient

figure-line-rule-out = Rule out below { $threshold }
figure-line-treat = Treat from { $threshold }
# $name reads like “Before” or “After a positive”.
figure-line-step = { $name }: { $chance }
figure-line-description = { $name }: { $chance }.
# $heading reads like “Before: 2%”, and $key like “2 of 100”.
figure-crowd-description = { $heading }, or { $key }.
figure-guessed-people = { $has_guess ->
    [yes] 100 people. Your answer fills in about { $count } of them.
   *[no] 100 people. Your answer will fill some of them in.
}
figure-nomogram-before = Before
figure-nomogram-ratio = Likelihood ratio
figure-nomogram-after = After
figure-nomogram-description = A Fagan nomogram from { $before }, through a likelihood ratio of { $ratio }, to { $after }.
figure-nomogram-unfinished-description = A Fagan nomogram from { $before }.

## Estimates, classes and guesses

figure-forest-row = { $name } { $estimate }
# $rows has semicolons between its rows.
figure-forest-description = { $title }: { $rows }.
figure-classes-predicted = Predicted class
figure-classes-true = True class
figure-classes-description = True class against predicted class.
figure-classes-row-description = { $name }: { $right } of { $count } right.
# Each is a label with its number.
figure-guess-description = { $guess }. { $value }.
