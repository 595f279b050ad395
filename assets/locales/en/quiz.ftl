## Asking

quiz-ask-ppv = Someone tests positive. What is the chance that they have { $condition }?
quiz-ask-npv = Someone tests negative. What is the chance that they do not have { $condition }?
quiz-ask-metric = What is the { $metric }?
# In place of the name of a test that has none.
quiz-a-test = a test
quiz-scene-table = These are the results of { $test } for { $condition }.
quiz-scene-rates = Of the people you test, { $prevalence } have { $condition }. You use { $test }, with a sensitivity of { $sensitivity } and a specificity of { $specificity }.
quiz-zero = Zero
quiz-infinite = Infinite
quiz-undefined = It is not defined

## Answering

quiz-your-percentage = Your answer (%)
quiz-your-score = Your answer (up to 1)
quiz-your-number = Your answer
quiz-check = Check
quiz-skip = Show the answer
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
quiz-all-right = <b>All right.</b>
quiz-close = <b>Close.</b>
quiz-wrong = <b>Not quite.</b>
quiz-you-said = You said { $guess }.
quiz-answer-is = The answer is { $answer }.
quiz-answer-in-tree = The answer is in the tree below.
quiz-branch-wrong = “{ $branch }” is { $people }, not { $guess }.

## What a wrong number really is

# Its short name would read as an ordinary word.
quiz-false-omission-rate = false omission rate
quiz-slip-papers-prevalence = That is the { $metric } at the paper’s prevalence.
quiz-slip-not-a-limit = That is the { $metric } itself, not a limit of its interval.
quiz-slip-everyone = That is the { $metric } of everyone together.
quiz-slip-other-metric = { $metric ->
   *[sensitivity] That is the sensitivity, which is something else: of people who have the disease, the share who test positive.
    [specificity] That is the specificity, which is something else: of people who do not have the disease, the share who test negative.
    [ppv] That is the PPV, which is something else: of people who test positive, the share who have the disease.
    [npv] That is the NPV, which is something else: of people who test negative, the share who do not have the disease.
    [fdr] That is the FDR, which is something else: of people who test positive, the share who do not have the disease.
    [fpr] That is the FPR, which is something else: of people who do not have the disease, the share who get a false alarm.
    [for] That is the false omission rate, which is something else: of people who test negative, the share who have the disease all the same.
    [accuracy] That is the accuracy, which is something else: of everyone tested, the share whose result is right.
    [lr_positive] That is the LR+, which is something else: A positive result multiplies the odds of the disease by this much.
    [lr_negative] That is the LR−, which is something else: A negative result multiplies the odds of the disease by this much.
}

## The guess beside the answer, on a line

quiz-line-guess = Your guess: { $value }
quiz-line-answer = Answer: { $value }
# The answer after the learner has moved a slider.
quiz-line-now = Now: { $value }
