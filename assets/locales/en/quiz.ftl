## Asking

quiz-ask-after-positive = { $has_it ->
    [yes] Someone tests positive. What is the chance that they have { $condition }?
   *[no] Someone tests positive. What is the chance that they do not have { $condition }?
}
quiz-ask-after-negative = { $has_it ->
    [yes] Someone tests negative. What is the chance that they have { $condition } all the same?
   *[no] Someone tests negative. What is the chance that they do not have { $condition }?
}
# $name is the metric's short name. Those that are abbreviations are spelt out.
quiz-ask-metric = { $metric ->
    [ppv] What is the positive predictive value (PPV)?
    [npv] What is the negative predictive value (NPV)?
    [fpr] What is the false positive rate?
    [fnr] What is the false negative rate?
    [lr_positive] What is the likelihood ratio of a positive result?
    [lr_negative] What is the likelihood ratio of a negative result?
    [f1] What is the F1 score?
    [mcc] What is the Matthews correlation coefficient?
    [fowlkes_mallows] What is the Fowlkes-Mallows index?
    [youden_j] What is Youden’s J?
    [kappa] What is Cohen’s kappa?
    [dor] What is the diagnostic odds ratio?
   *[other] What is the { $name }?
}
# In place of the name of a test that has none.
quiz-your-prevalence = Where you work, the prevalence is { $prevalence }.
quiz-a-test = a test
quiz-scene-table = These are the results of { $test } for { $condition }.
quiz-scene-rates = Of the people you test, { $prevalence } have { $condition }. You use { $test }, with a sensitivity of { $sensitivity } and a specificity of { $specificity }.
quiz-rows = The study’s results
quiz-zero = Zero
quiz-infinite = Infinite
quiz-undefined = It is not defined

## Answering

quiz-your-percentage = Your answer (%)
quiz-your-score = Your answer (up to 1)
quiz-your-number = Your answer
quiz-not-a-ratio = Enter a ratio, such as 4, 0.25 or 80/20.
quiz-check = Check
quiz-check-again = Try again
quiz-skip = Show the answer
# The top of a frequency tree.
quiz-tree-top = Everyone tested
# A group of people in a frequency tree.
quiz-branch = { $branch ->
    [diseased] Have the disease
    [healthy] Do not have it
    [tp] Have it, test positive
    [fn] Have it, test negative
    [fp] No disease, test positive
   *[tn] No disease, test negative
}
quiz-branch-refused = { $branch }: { $advice }

## Feedback

quiz-right = <b>Right.</b>
quiz-close = <b>Close.</b>
quiz-wrong = <b>Not quite.</b>
# $is_over is for more than 100%.
quiz-you-said = { $is_over ->
    [yes] Your answer comes to { $guess }.
   *[no] You said { $guess }.
}
quiz-direction = { $is_high ->
    [yes] That is too high.
   *[no] That is too low.
}
# The people below the line of the answer's fraction. “same” is where the learner had those right.
quiz-start-from = { $group ->
    [same] The question is about the rest of those people.
    [diseased] Look only at the people with the disease.
    [healthy] Look only at the people without the disease.
    [positive] Look only at the people who test positive, with the disease or not.
    [negative] Look only at the people who test negative, with the disease or not.
   *[everyone] Count out of everyone tested.
}
quiz-answer-is = The answer is <b>{ $answer }</b>.
quiz-answer-in-tree = The answer is in the tree below.
quiz-branch-wrong = “{ $branch }” is { $people }, not { $guess }.

## What a wrong number really is

# Each variant is the people above the line, and then those below it.
quiz-slip-share = { $share ->
    [tp-diseased] That is the share of people with the disease who test positive.
    [fn-diseased] That is the share of people with the disease who test negative.
    [fp-healthy] That is the share of people without the disease who test positive.
    [tn-healthy] That is the share of people without the disease who test negative.
    [tp-positive] That is the share of people with a positive result who have the disease.
    [fp-positive] That is the share of people with a positive result who do not have the disease.
    [fn-negative] That is the share of people with a negative result who have the disease.
    [tn-negative] That is the share of people with a negative result who do not have the disease.
    [tp-everyone] That is the share of everyone tested who have the disease and test positive.
    [fn-everyone] That is the share of everyone tested who have the disease and test negative.
    [fp-everyone] That is the share of everyone tested who get a false alarm.
    [tn-everyone] That is the share of everyone tested who have no disease and test negative.
    [diseased-everyone] That is the share of everyone who have the disease, whatever their result.
    [healthy-everyone] That is the share of everyone who do not have the disease, whatever their result.
    [tp_tn-everyone] That is the share of all results that are right.
   *[fp_fn-everyone] That is the share of all results that are wrong.
}
quiz-slip-count = { $group ->
    [tp] That is how many have the disease and test positive.
    [fn] That is how many have the disease and test negative.
    [fp] That is how many have no disease and test positive.
    [tn] That is how many have no disease and test negative.
    [diseased] That is how many have the disease, whatever their result.
    [healthy] That is how many do not have the disease, whatever their result.
    [positive] That is how many test positive.
    [negative] That is how many test negative.
    [tp_tn] That is how many results are right.
    [fp_fn] That is how many results are wrong.
   *[other] That is how many are left over.
}
quiz-slip-rate-of-everyone = That applies the test’s rate to everyone. First split them into those with the disease and those without.
quiz-slip-complement = That is the chance that they do not have the disease.
quiz-slip-odds = That is the odds: those with the disease over those without it. A chance is over both groups together.
quiz-slip-unchanged = That is the chance before the test. The result changes it.
quiz-slip-chance-times-ratio = That is the chance times the likelihood ratio. The ratio multiplies odds, so turn the chance into odds first.
quiz-slip-ratio-as-chance = That is the likelihood ratio itself. It is not a chance: it multiplies the odds that you started with.
quiz-slip-divided = That divides the odds by the likelihood ratio. Multiply them, whichever the result.
quiz-slip-other-ratio = That would be right for the opposite result.
quiz-slip-inverted = That is upside down. People with the disease go on top.
quiz-slip-mixed-results = That mixes two results. Compare how often the same result comes with the disease and without it.
quiz-slip-plain-mean = { $is_f1 ->
    [yes] That is the plain average of the two rates. F1 leans towards the lower one: start by doubling the people found.
   *[no] That is the plain average of the two rates, but one group is larger and counts for more.
}
quiz-slip-papers-prevalence = That is the { $metric } at the paper’s prevalence.
quiz-slip-other-setting = That is the figure you were given. It does not carry over to this case.
quiz-slip-other-group = That is the figure for the other group.
quiz-slip-everyone = That is the { $metric } of everyone together.
quiz-slip-not-a-limit = That is the { $metric } itself, not a limit of its interval.
quiz-slip-other-limit = That is the other end of the interval.
quiz-slip-textbook = That is what the textbook formula (Buderer’s) gives, and you have it right. But the real interval is lopsided, and its longer side needs more people.
quiz-slip-one-group = That counts only the people you are looking for. You must test many more to find them.
quiz-slip-times-prevalence = That multiplies by the prevalence. The rarer the disease, the more people you need, so divide.
quiz-slip-certainty = Rounded that far, it says there are no exceptions, and there are a few. Keep a decimal or two.
quiz-slip-as-positive = That treats the result as a plain “positive”, which lumps weak results with strong ones. Use the ratio of its own level.
quiz-slip-share-of-level = That is the share with the disease among the study’s people at this level. Your patient starts from a different chance.
quiz-slip-counts-as-ratio = That divides one count by the other, but the groups differ in size. Turn each into a share of its own group first.
quiz-slip-one-round = That is the chance in one round. Every further round is another chance of a false alarm.
quiz-slip-rounds-added = That adds the rounds up, so someone with two false alarms is counted twice. Start from the chance of being cleared every time.
quiz-slip-always-cleared = That is the chance of being cleared every time. Everyone else has at least one false alarm.
quiz-slip-more-false-alarms = There the model gives more false alarms than the reader, which buys it extra cases. Compare at the same specificity.
quiz-slip-fewer-false-alarms = There the model gives fewer false alarms than the reader, which is unfair to the model. Compare at the same specificity.
quiz-slip-readers-own = That is the reader’s sensitivity. At the same specificity, the model has its own.

## Where a tree went wrong. $fork is the people who split there.

quiz-fork-swapped = { $fork ->
    [diseased] The two results under “Have the disease” are swapped. Sensitivity is the share who test positive.
    [healthy] The two results under “Do not have it” are swapped. Specificity is the share who test negative.
   *[everyone] The two groups at the top are swapped.
}
quiz-fork-other-rate = { $fork ->
    [diseased] You used the specificity on people with the disease. They take the sensitivity.
   *[healthy] You used the sensitivity on people without the disease. They take the specificity.
}
quiz-fork-rate-of-everyone = { $fork ->
    [diseased] You applied the sensitivity to everyone. It applies only to people with the disease.
   *[healthy] You applied the specificity to everyone. It applies only to people without the disease.
}
quiz-fork-sum = { $fork ->
    [diseased] The two results under “Have the disease” must add up to that group.
    [healthy] The two results under “Do not have it” must add up to that group.
   *[everyone] The two groups at the top must add up to everyone tested.
}
quiz-fork-share = { $fork ->
    [diseased] Of those with the disease, the sensitivity is the share who test positive.
    [healthy] Of those without the disease, the specificity is the share who test negative.
   *[everyone] Start at the top: split everyone by how common the disease is, before any test.
}

## The cells that were used, beside the right ones

quiz-cells-used = You used
quiz-cells-needed = You need
quiz-cells-key = Divide the solid box by all that is inside the frame.
quiz-cells-positive = Test +
quiz-cells-negative = Test −
quiz-cells-sum = { $part } of { $whole }
# For a screen reader. $title is “You used” or “You need”.
quiz-cells-description = { $title }: { $cells }.
quiz-cells-share = { $part }, out of { $whole }
quiz-group = { $group ->
    [tp] people with the disease who test positive
    [fn] people with the disease who test negative
    [fp] people without the disease who test positive
    [tn] people without the disease who test negative
    [diseased] all people with the disease
    [healthy] all people without the disease
    [positive] all who test positive
    [negative] all who test negative
    [tp_tn] all whose result is right
    [fp_fn] all whose result is wrong
    [everyone] everyone tested
   *[other] everyone else
}

## The guess beside the answer, on a line

quiz-line-guess = Your guess: { $value }
quiz-line-answer = Answer: { $value }
# The answer after the learner has moved a slider.
quiz-line-now = Now: { $value }
