## Each metric is the message metric-<slug>.
## .short is its name inside a formula, a sentence or a narrow column.
## .aliases are what else it is called, with commas between them.
## $condition reads after “have”, as in “the disease”.

metric-sensitivity =
    .name = Sensitivity
    .short = sensitivity
    .aliases = recall, true positive rate, TPR, hit rate
    .meaning = Of people who have { $condition }, the share who test positive.

metric-specificity =
    .name = Specificity
    .short = specificity
    .aliases = true negative rate, TNR, selectivity
    .meaning = Of people who do not have { $condition }, the share who test negative.

metric-ppv =
    .name = Positive predictive value
    .short = PPV
    .aliases = PPV, precision
    .meaning = Of people who test positive, the share who have { $condition }.

metric-npv =
    .name = Negative predictive value
    .short = NPV
    .aliases = NPV
    .meaning = Of people who test negative, the share who do not have { $condition }.

metric-lr_positive =
    .name = Positive likelihood ratio
    .short = LR+
    .aliases = LR+
    .meaning = A positive result multiplies the odds of { $condition } by this much.

metric-lr_negative =
    .name = Negative likelihood ratio
    .short = LR−
    .aliases = LR−
    .meaning = A negative result multiplies the odds of { $condition } by this much.

metric-accuracy =
    .name = Accuracy
    .short = accuracy
    .aliases = proportion correct
    .meaning = Of everyone tested, the share whose result is right.

metric-fpr =
    .name = False positive rate
    .short = FPR
    .aliases = FPR, fall-out, 1 − specificity
    .meaning = Of people who do not have { $condition }, the share who get a false alarm.

metric-fnr =
    .name = False negative rate
    .short = FNR
    .aliases = FNR, miss rate, 1 − sensitivity
    .meaning = Of people who have { $condition }, the share the test misses.

metric-fdr =
    .name = False discovery rate
    .short = FDR
    .aliases = FDR, 1 − PPV
    .meaning = Of people who test positive, the share who do not have { $condition }.

metric-for =
    .name = False omission rate
    .short = FOR
    .aliases = FOR, 1 − NPV
    .meaning = Of people who test negative, the share who have { $condition } all the same.

metric-balanced_accuracy =
    .name = Balanced accuracy
    .short = balanced accuracy
    .aliases = macro-averaged recall
    .meaning = The accuracy if half of those tested had { $condition }. A coin toss scores 50%.

metric-f1 =
    .name = F1 score
    .short = F1
    .aliases = F-measure, Dice coefficient
    .meaning = A blend of PPV and sensitivity from 0 to 1, pulled towards the lower one. It ignores true negatives.

metric-mcc =
    .name = Matthews correlation coefficient
    .short = MCC
    .aliases = MCC, phi coefficient
    .meaning = The correlation between result and truth: 1 is perfect, 0 is chance and −1 is always wrong.

metric-fowlkes_mallows =
    .name = Fowlkes-Mallows index
    .short = Fowlkes-Mallows
    .aliases = FM, G-measure
    .meaning = The geometric mean of PPV and sensitivity, from 0 to 1. It ignores true negatives.

metric-youden_j =
    .name = Youden’s J
    .short = Youden’s J
    .aliases = Youden index, informedness
    .meaning = How far the test sits above the chance line of the ROC plot: 1 is perfect and 0 is chance.

metric-kappa =
    .name = Cohen’s kappa
    .short = kappa
    .aliases = κ, Heidke skill score
    .meaning = Agreement between result and truth beyond what chance gives: 1 is perfect and 0 is chance.

metric-dor =
    .name = Diagnostic odds ratio
    .short = DOR
    .aliases = DOR, LR+ ÷ LR−
    .meaning = The odds of a positive result with { $condition }, over the odds without it. A useless test scores 1.

metric-prevalence_threshold =
    .name = Prevalence threshold
    .short = prevalence threshold
    .aliases = PT
    .meaning = The prevalence at the bend of the PPV curve on a linear axis. Below it, a useful test’s PPV falls away quickly.

metric-prevalence =
    .name = Prevalence
    .short = prevalence
    .aliases = base rate
    .meaning = Of everyone tested, the share who have { $condition }.

## Why a metric has no ordinary value

remark-nobody-diseased = Undefined, because nobody has { $condition }.
remark-nobody-healthy = Undefined, because everybody has { $condition }.
remark-nobody-positive = Undefined, because nobody tests positive.
remark-nobody-negative = Undefined, because nobody tests negative.
remark-empty-table = Undefined, because the table is empty.
remark-infinite = { $cell ->
    [tp] Infinite, because there are no true positives.
    [fp] Infinite, because there are no false positives.
    [fn] Infinite, because there are no false negatives.
   *[tn] Infinite, because there are no true negatives.
}
