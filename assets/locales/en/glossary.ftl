## Terms that are not metrics. The metrics' entries come from their own messages.
##
## A term's aliases are the other names that find it, with commas between them.
## crates/lessons/src/glossary.rs lists the terms in the order they are shown.

term-two-by-two-table = 2×2 table
    .aliases = confusion matrix, contingency table, 2x2 table
    .meaning = People counted by test result and by truth: true positives, false positives, false negatives and true negatives. With more classes it has a row and a column for each.

term-true-positive = True positive
    .aliases = TP, found, hit
    .meaning = Someone who has the disease and tests positive.

term-false-positive = False positive
    .aliases = FP, false alarm, type I error
    .meaning = Someone who tests positive but does not have the disease.

term-false-negative = False negative
    .aliases = FN, missed, type II error
    .meaning = Someone who has the disease but tests negative.

term-true-negative = True negative
    .aliases = TN, cleared
    .meaning = Someone who does not have the disease and tests negative.

term-area-under-the-curve = Area under the curve
    .aliases = AUC, AUROC, c-statistic
    .meaning = The chance that someone with the disease scores higher than someone without it. 0.5 is a coin toss and 1 is perfect.

term-average-precision = Average precision
    .aliases = AP, area under the precision-recall curve, AUPRC
    .meaning = The PPV averaged over every level of sensitivity. A useless test scores the prevalence.

term-binormal-model = Binormal model
    .aliases = {""}
    .meaning = A model in which each group’s scores follow a bell curve. It turns one sensitivity and specificity into a whole ROC curve.

term-brier-score = Brier score
    .aliases = {""}
    .meaning = The average squared gap between a predicted risk and what happened. Lower is better.

term-calibration = Calibration
    .aliases = {""}
    .meaning = How well predicted risks match reality: of those given a risk of 20%, about 20% should have the disease.

term-class-imbalance = Class imbalance
    .aliases = {""}
    .meaning = One group is much larger than the other, as the healthy are in screening. Accuracy then says little.

term-confidence-interval = Confidence interval
    .aliases = CI, Wilson interval, Clopper-Pearson interval
    .meaning = The range of true values that fit a study’s result. Of many 95% intervals, about 95% hold the truth. It allows for chance, but not for bias.

term-cross-validation = Cross-validation
    .aliases = {""}
    .meaning = Choosing on part of the data and scoring on the rest, in turn, so that nobody is scored by a choice they helped to make.

term-macro-average = Macro average
    .aliases = {""}
    .meaning = The plain average of each class’s result. A rare class counts as much as a common one.

term-micro-average = Micro average
    .aliases = {""}
    .meaning = The result after pooling all cases. The common classes dominate it.

term-net-benefit = Net benefit
    .aliases = decision curve
    .meaning = The share of people rightly treated, less the share needlessly treated, weighted by the odds of the risk at which you would treat.

term-odds = Odds
    .aliases = {""}
    .meaning = The chance of something divided by the chance of its not happening. A probability of 20% is odds of 0.25.

term-positive-percent-agreement = Positive percent agreement
    .aliases = PPA
    .meaning = Of samples that are positive on another test, the share that are positive on this one. It replaces sensitivity where there is no reference standard.

term-negative-percent-agreement = Negative percent agreement
    .aliases = NPA
    .meaning = Of samples that are negative on another test, the share that are negative on this one. It replaces specificity where there is no reference standard.

term-post-test-probability = Post-test probability
    .aliases = posterior probability
    .meaning = The chance of disease once the result is known.

term-prospective-validation = Prospective validation
    .aliases = {""}
    .meaning = Trying a fixed test on new patients as they arrive, in the setting where it would be used.

term-reader-study = Reader study
    .aliases = {""}
    .meaning = A study that compares clinicians’ decisions with and without a tool.

term-reference-standard = Reference standard
    .aliases = gold standard, ground truth
    .meaning = The best available way to decide who really has the disease.

term-roc-curve = ROC curve
    .aliases = receiver operating characteristic
    .meaning = Sensitivity plotted against the false positive rate, at every threshold.

term-spectrum-effect = Spectrum effect
    .aliases = spectrum bias
    .meaning = Sensitivity and specificity change with the kind of patient tested, such as how severe their disease is.

term-threshold = Threshold
    .aliases = cut-off, cutoff, operating point
    .meaning = The score at which a result starts to be called positive.

term-fagan-nomogram = Fagan nomogram
    .aliases = nomogram
    .meaning = A chart on which a straight line from the pre-test probability, through the likelihood ratio, meets the post-test probability.

term-screening = Screening
    .aliases = {""}
    .meaning = Testing people who have no symptoms. Few of them have the disease, so even a good test can give more false alarms than true positives.

term-snnout-and-sppin = SnNout and SpPin
    .aliases = SnNout, SpPin, rule out, rule in
    .meaning = The saying that a sensitive test rules out when negative, and a specific one rules in when positive. It can fail: what a result does depends on its likelihood ratio, which needs both rates.

term-test-and-treat-thresholds = Test and treat thresholds
    .aliases = test threshold, treat threshold, treatment threshold
    .meaning = Chances of disease at which your decision changes. Below the test threshold you rule the disease out. From the treat threshold you treat.
