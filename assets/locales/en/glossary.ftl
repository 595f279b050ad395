## Terms that are not metrics. The metrics' entries come from their own messages.
##
## A term's aliases are the other names that find it, with commas between them.
## crates/lessons/src/glossary.rs lists the terms in the order they are shown.

term-two-by-two-table = 2×2 table
    .aliases = confusion matrix, contingency table, two-by-two table
    .meaning = People counted by test result and by truth: true positives, false positives, false negatives and true negatives. With more classes it has a row and a column for each.

term-true-positive = True positive
    .aliases = TP, found, hit
    .meaning = Someone who has the disease and tests positive.

term-false-positive = False positive
    .aliases = FP, false alarm, type I error, type 1 error
    .meaning = Someone who tests positive but does not have the disease.

term-false-negative = False negative
    .aliases = FN, missed, miss, type II error, type 2 error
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
    .aliases = CI, interval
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
    .aliases = reference, gold standard, ground truth
    .meaning = The best available way to decide who really has the disease.

term-roc-curve = ROC curve
    .aliases = ROC, ROC plot, receiver operating characteristic
    .meaning = A plot of the share of cases found against the share of the others who get a false alarm, at every threshold. The nearer the top left corner, the better the test.

term-spectrum-effect = Spectrum effect
    .aliases = spectrum bias
    .meaning = Sensitivity and specificity change with the kind of patient tested, such as how severe their disease is.

term-threshold = Threshold
    .aliases = cut-off, operating point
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

term-pre-test-probability = Pre-test probability
    .aliases = prior probability
    .meaning = The chance that a patient has the disease before the result is known. It is the prevalence among patients like them.

term-likelihood-ratio = Likelihood ratio
    .aliases = LR
    .meaning = How many times more often a result comes from someone with the disease than from someone without it. The result multiplies the odds of disease by this much, so a ratio of 1 changes nothing.

term-bayes-theorem = Bayes’ theorem
    .aliases = Bayes’ rule, Bayes
    .meaning = The rule that turns the chance before a test into the chance after it. The odds before, times the likelihood ratio, give the odds after.

term-frequency-tree = Frequency tree
    .aliases = natural frequencies, tree
    .meaning = A crowd of people split first by who has the disease, and then by their test result.

term-precision-recall-curve = Precision-recall curve
    .aliases = precision and recall, PR curve
    .meaning = PPV, which is also called precision, plotted against sensitivity, which is also called recall, at every threshold. Unlike the ROC curve, it changes with prevalence.

term-wilson-interval = Wilson interval
    .aliases = Wilson
    .meaning = A confidence interval for a percentage that stays between 0% and 100%, and works for small counts.

term-clopper-pearson-interval = Clopper-Pearson interval
    .aliases = Clopper-Pearson, exact interval
    .meaning = A cautious confidence interval for a percentage. It holds the truth at least as often as it claims, so it is usually wider than Wilson’s.

term-precision-of-an-estimate = Precision of an estimate
    .aliases = precision, wanted precision, margin of error
    .meaning = How far a confidence interval reaches on each side of a result, such as ±5 points. More people make it narrower.

term-buderers-formula = Buderer’s formula
    .aliases = Buderer, Buderer’s number
    .meaning = The usual way to work out how many people a study needs, from the expected sensitivity or specificity, the wanted precision and the prevalence. It gives too few near 100%.

term-comparator = Comparator
    .aliases = {""}
    .meaning = Another test that a new one is checked against when there is no reference standard. The result is then agreement, not accuracy.

term-f-beta-score = F-beta score
    .aliases = F-beta, F2
    .meaning = A blend of PPV and sensitivity in which sensitivity counts β times as much. With β of 1 it is the F1 score.

term-weighted-average = Weighted average
    .aliases = weighted
    .meaning = The average of each class’s result, with each class counted by its size. The common classes dominate it.

term-subgroup = Subgroup
    .aliases = subgroup analysis, stratum, heterogeneity
    .meaning = Part of a study’s people, such as one site or one age band, scored by itself.

term-delongs-method = DeLong’s method
    .aliases = DeLong, DeLong test, DeLong interval
    .meaning = The usual way to put a confidence interval on an AUC, or to test whether two AUCs from the same people differ. It assumes nothing about the shape of the scores.

term-tuning-rows = Tuning rows
    .aliases = tuning set, validation set
    .meaning = People set aside for choosing the threshold. Choosing it there keeps the test rows fresh, so their result is not flattered.

term-test-rows = Test rows
    .aliases = test set, held-out set
    .meaning = People who played no part in fitting a model or choosing its threshold. They show how it does in people it has not seen.

term-bootstrap = Bootstrap
    .aliases = pointwise bootstrap
    .meaning = Drawing many new samples from a study’s own people, to see how much a result varies by chance. A pointwise band holds for each point of a curve alone, not for the whole curve at once.

term-p-value = P value
    .aliases = statistical significance
    .meaning = The chance of a difference at least this large if there were really none. It is not the chance that there is no difference.

term-rogan-gladen-correction = Rogan-Gladen correction
    .aliases = Rogan-Gladen
    .meaning = Works out the true prevalence from the share who test positive, by allowing for the test’s false alarms and misses.

term-overall-agreement = Overall agreement
    .aliases = {""}
    .meaning = Of all samples, the share on which two tests give the same result.

term-interval-method = Interval method
    .aliases = log method, Newcombe, transformed Wilson, logit delta
    .meaning = The formula behind a confidence interval. Percentages take Wilson or Clopper-Pearson, and ratios the log method. Sums of two rates take Newcombe’s, F1 a transformed Wilson, and other scores the logit delta method.

term-interval-likelihood-ratio = Interval likelihood ratio
    .aliases = stratum-specific likelihood ratio, multilevel likelihood ratio, level-specific likelihood ratio, interval LR, SSLR, result level
    .meaning = The likelihood ratio of one level of a result, such as a range of ferritin. It is the share of people with the disease who fall in that level, over the share of those without it who do.

term-screening-round = Screening round
    .aliases = round, repeat screening, prevalence round, incidence round
    .meaning = One invitation to everyone in a programme. The first finds disease that has built up over years. Later ones find only new and missed disease, so more of their positives can be false alarms.

term-incidence = Incidence
    .aliases = new cases, incidence rate
    .meaning = The share of people without a disease who develop it in a set time, such as between two screening rounds. Prevalence counts everyone who has it now.

term-cumulative-false-positive-risk = Cumulative false positive risk
    .aliases = cumulative risk, at least one false alarm, false-positive recall
    .meaning = The chance of at least one false alarm over several screening rounds. It grows with every round, but is less than the rounds’ chances added up.

term-independent-results = Independent results
    .aliases = independent, independence, conditional independence
    .meaning = Among people with the disease, or among those without it, one result says nothing about the next. In real life the same people tend to get the same wrong result again.

term-paired-comparison = Paired comparison
    .aliases = paired design, paired, head-to-head, within-patient comparison
    .meaning = Two tests given to the same people, so that a difference between the tests cannot come from who was tested.

term-discordant-pair = Discordant pair
    .aliases = discordant, discordant results, discordant people
    .meaning = Someone who is positive on one of two tests and negative on the other. Only these people show which test does better.

term-mcnemar-test = McNemar test
    .aliases = McNemar, McNemar’s test, exact McNemar test
    .meaning = Asks whether the people on whom two tests disagree split more unevenly than coin tosses would. It compares two sensitivities, or two specificities, from the same people.

term-reader = Reader
    .aliases = rater, observer, human reader, radiologist
    .meaning = A clinician who judges each case in a study, such as a radiologist reading scans. A reader who says only yes or no is one point on a ROC plot, and has no AUC.

term-matched-specificity = Matched specificity
    .aliases = sensitivity at matched specificity, same specificity, model against readers
    .meaning = Setting a model’s threshold so that it gives no more false alarms than a reader does. Only then is it fair to ask which finds more cases.

term-indeterminate-result = Indeterminate result
    .aliases = indeterminate, inconclusive, non-evaluable, uninterpretable, equivocal, non-diagnostic, invalid result
    .meaning = A result that is neither positive nor negative, such as a scan too blurred to read. Leaving these people out can make a test look better than it is.

term-yield = Yield
    .aliases = test yield, overall yield, definite results
    .meaning = Of everyone tested, the share who get a definite result, positive or negative. Some papers use “diagnostic yield” for something else: the share in whom disease is found.

term-intention-to-diagnose = Intention to diagnose
    .aliases = ITD, worst case, 3×2 table
    .meaning = Scoring a test on everyone who was meant to have it. Here each indeterminate result counts as wrong, which gives the lowest sensitivity and specificity that the study allows.

term-number-needed-to-evaluate = Number needed to evaluate
    .aliases = NNE, work-up to detection ratio, number needed to alert
    .meaning = How many people with an alert must be worked up to find one case. It is 1 divided by the PPV.

term-alert-fatigue = Alert fatigue
    .aliases = alarm fatigue, alert burden, workload
    .meaning = When so many alerts are false that staff stop acting on them, the true ones included.

term-chi-square-test = Chi-square test
    .aliases = chi-square, chi-squared, Pearson’s chi-square
    .meaning = Asks whether a share, such as sensitivity, differs between groups by more than chance. It needs fairly large counts.

term-fishers-exact-test = Fisher’s exact test
    .aliases = Fisher, Fisher’s test
    .meaning = Asks whether a share differs between groups by more than chance, by going through every way that the counts could have fallen. It suits small counts.
