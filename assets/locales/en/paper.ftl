## What the paper prints

paper-controls = What the paper prints
paper-clear = Clear
paper-title = Paper
paper-example = Antigen test, no symptoms (Pray et al., 2021)
paper-example-advice = Example: { $title }. Typing your own figures clears it.
paper-figures-advice = Enter any of these, with the digits as printed. 41.0 says more than 41.
paper-read-as-fraction = Read as { $rate }. Add % if it is a percentage.
paper-sizes-advice = Then the total, or both groups.
paper-everyone = People in all
paper-diseased = With the disease
paper-healthy = Without it
# As in “sensitivity 41.2%”. Other messages have this as $figure, or a list of them as $figures.
paper-figure = { $metric } { $value }
paper-size = { $key ->
   *[n] { $people } people
    [pos] { $people } with the disease
    [neg] { $people } without it
}
paper-caption = { $title } prints: { $figures }.
paper-caption-untitled = The paper prints: { $figures }.

## What is missing

paper-needs-size = Enter the number of people, or the size of each group.
paper-needs-other-group = Enter the total, or the size of the other group.
paper-needs-figure = Enter at least one figure from the paper.
paper-needs-fewer-sizes = Clear one size to check the rest.
paper-sizes-disagree = <b>The sizes disagree:</b> the groups come to { $groups }, but the total is { $total }.
paper-unchecked = The figures have not been checked against each other.

## What the search found

paper-answer = Tables that fit
paper-tables-fitting = { $count ->
    [one] Exactly <b>{ $number }</b> table of counts fits.
   *[other] In all, <b>{ $number }</b> tables of counts fit.
}
paper-narrow-it = More figures or group sizes would narrow them down.
# $number is 0.
paper-none-fit = As printed, <b>{ $number }</b> tables fit.
paper-partly-checked = <b>Partly checked.</b>
paper-searching = Searching…
# $part reads like “7” or “7 to 9”.
paper-one-group-fits = The { $figure } fits { $part } of { $people }.
paper-one-figure = With only the { $metric }, no figure could be checked against another.
paper-figures-agree = { $is_example ->
    [yes] In this published example, <b>the figures agree</b>.
   *[no] <b>The figures agree.</b>
}
paper-tables = { $tables ->
    [1] <b>Only one table</b> fits: { $cells }.
   *[other] More than one table fits: { $cells }.
}
paper-agreement-counts = both positive { $tp }, only the test positive { $fp }, only the comparator positive { $fn }, both negative { $tn }
paper-conflict = { $are_several ->
    [yes] No whole numbers of people give <b>{ $figures }</b> together in a study of this size.
   *[no] No whole numbers of people give <b>{ $figures }</b> in a study of this size.
}
paper-near-misses = Of { $people }, { $below } is { $below_rate } and { $above } is { $above_rate }.
paper-cut-short = That is if the paper cut its digits short. Rounded to the nearest, nothing fits.
paper-mixed-rounding = That is if the paper rounded some figures and cut others short.
paper-nothing-else-checked = Nothing else was checked.
paper-not-checked = Not checked: { $metrics }, for lack of the other group’s size.
paper-taken-as-percentages = These were taken as percentages. If they are fractions, type them without the % sign.
paper-explanations = There is usually an innocent reason: a figure was mistyped, the estimates were adjusted or weighted, some people were left out of one figure, a PPV or NPV was quoted at another prevalence, or a figure was rounded twice. Ask the authors for the 2×2 table.
paper-table = The table behind the figures
paper-ranges = range of each cell
paper-metrics = With intervals
paper-metrics-label = Metrics with intervals

## Tabs

paper-tab-checklist = What else should I ask?
paper-tab-table = The counts behind it

## The figures as printed, where no one table fits

paper-bar = { $is_printed ->
    [yes] as printed
   *[no] not given
}
# $people reads like “50” or “49 to 50”, and $most is its last number.
paper-bar-group = { $most ->
    [one] as printed, in { $people } person
   *[other] as printed, in { $people } people
}
paper-bar-conflict = does not fit
paper-bar-rough = about { $low } to { $high }
paper-bars-note = A sensitivity or specificity gets a bar when you give the size of its group.

## The appraisal

paper-appraisal = Appraisal
paper-appraisal-text = Appraisal as text
paper-appraisal-copy = Copy appraisal
paper-appraisal-part = { $number }. { $heading }. { $verdict }
# $verdict is its three sentences.
paper-appraisal-verdict = Verdict. { $verdict }
paper-not-assessed = Not assessed.
paper-yes-or-no = { $answer ->
    [yes] Yes
   *[no] No
}

## 1. Accuracy. $is_agreement is yes where the comparator is only another test.

paper-headline = Accuracy as the headline
paper-baseline-unknown = Without the size of each group, what ignoring the test would score is unknown.
paper-cases-found = The tables that fit have { $cases } cases.
paper-accuracy = { $is_agreement ->
    [yes] Overall agreement is { $accuracy }.
   *[no] Accuracy is { $accuracy }.
}
paper-accuracy-conflict = { $is_agreement ->
    [yes] Overall agreement is printed as { $printed }, but the figures do not agree. The two rates give about { $implied }.
   *[no] Accuracy is printed as { $printed }, but the figures do not agree. The two rates give about { $implied }.
}
paper-accuracy-printed = { $is_agreement ->
    [yes] Overall agreement is printed as { $printed }.
   *[no] Accuracy is printed as { $printed }.
}
paper-accuracy-implied = { $is_agreement ->
    [yes] The two rates give an overall agreement of about { $implied }.
   *[no] The two rates give an accuracy of about { $implied }.
}
paper-headline-question = Is accuracy the headline result?
paper-headline-verdict = { $answer ->
    [yes] The headline is accuracy, which depends on prevalence. Judge it against that of ignoring the test.
   *[no] The paper does not rest on accuracy.
}

## 2. Intervals

paper-intervals = Sensitivity and specificity
paper-interval = { $is_exact ->
    [yes] The { $metric } is { $value } in { $people } people (95% CI { $low } to { $high }, Wilson).
   *[no] The printed { $metric } of { $value } in { $people } people would have a 95% CI of about { $low } to { $high } (Wilson).
}
paper-ratios = From the rounded figures, LR+ is { $positive } and LR− is { $negative }.
paper-intervals-question = Are both given with intervals?
paper-intervals-verdict = { $answer ->
    [yes] The paper gives both with intervals. Ask whether the lower limits would still be good enough.
   *[no] The paper does not give both with intervals. Ask for them.
}

## 3. Real use

paper-real-use = PPV in real use
paper-prevalence = Prevalence in real use
paper-ppv-unknown = { $lack ->
    [reference] Not assessed: agreement with another test gives no PPV.
    [consistency] Not assessed: the figures do not agree.
    [rates] Not assessed: it needs the sensitivity and the specificity.
    [results] Not assessed: at this prevalence, everybody might get the same result.
   *[prevalence] Not assessed: it needs the prevalence where the test would be used.
}
paper-ppv = At a prevalence of { $prevalence }, the PPV would be { $ppv }.
paper-ppv-estimate = At a prevalence of { $prevalence }, the PPV would be { $ppv } (95% CI { $limits }, { $method }).
paper-ppv-range = At a prevalence of { $prevalence }, the PPV would be { $ppv }, since more than one table fits the printed digits.
paper-about = about { $value }

## 4. The threshold

paper-threshold = The threshold
# The name of its entry in the glossary.
paper-term-threshold = threshold
paper-threshold-question = How was the threshold chosen?
paper-threshold-answer = { $answer ->
    [before] Before the study, or on other data
    [same] On the same data
   *[unstated] Not stated
    [none] The test has no threshold
}
paper-threshold-verdict = { $answer ->
    [before] The threshold was fixed without the test data, so it does not flatter the result.
    [same] The threshold was tuned on the data it was scored on. Expect worse results in new patients.
   *[unstated] The paper does not say how the threshold was chosen. Ask how, and on which data.
    [none] The test has no threshold to choose.
}

## 5. Subgroups

paper-subgroups = Subgroups
paper-subgroups-question = Are results given by subgroup?
paper-subgroups-answer = { $answer ->
    [similar] Yes, and they are alike
    [differ] Yes, and they differ
   *[no] No
}
paper-subgroups-verdict = { $answer ->
    [similar] Results are alike across the subgroups reported. Check that the small ones had enough cases.
    [differ] Results differ between subgroups, so the overall figures may not apply to your patients.
   *[no] No subgroups are reported. The average may hide a group in which the test fails.
}

## 6. The reference standard

paper-reference = The reference standard
paper-reference-question = What was the test compared with?
paper-reference-answer = { $answer ->
    [sound] A sound, blinded reference for all
    [different] A reference that depends on the result
    [partial] A reference for some, or not blinded
    [test] Another imperfect test
   *[unstated] Not stated
}
paper-reference-verdict = { $answer ->
    [sound] Everyone had a sound reference standard, read without knowing the test result.
    [different] Positives and negatives had different references. That tends to make a test look better than it is.
    [partial] The reference was partial or not blinded. That can make the test look better than it is.
    [test] The comparator is another imperfect test, so these figures measure agreement and not accuracy.
   *[unstated] The paper does not describe its reference standard. Ask for it.
}

## 7. The patients

paper-patients = The patients
paper-patients-question = Who was tested?
paper-patients-answer = { $answer ->
    [series] Patients who might have the disease
    [cases] Known cases, and separate controls
   *[unstated] Not stated
}
paper-patients-verdict = { $answer ->
    [series] The test was tried where the diagnosis was in doubt. Ask whether those patients are like yours.
    [cases] Known cases are easier to tell from controls than real patients are. Such studies report about three times the diagnostic odds ratio (Lijmer et al., 1999).
   *[unstated] The paper does not say who was tested. Ask how they were chosen.
}

## The verdict. Each of its three parts is one sentence.

paper-verdict = Verdict
paper-verdict-use = In your patients
paper-verdict-sure = How sure
paper-verdict-doubt = Largest doubt
# Each chance reads like “11.2%”, “about 11%” or “47% to 100%”.
paper-use = At your prevalence of { $prevalence }, the chance of the disease would be <b>{ $positive }</b> after a positive result and <b>{ $negative }</b> after a negative one.
paper-use-unknown = { $lack ->
    [reference] Agreement with another test does not show what a result would mean for your patients.
    [consistency] Figures that disagree cannot show what a result would mean for your patients.
    [rates] What a result would mean for your patients is unknown without both the sensitivity and the specificity.
    [results] At your prevalence everybody might get the same result, which would tell you nothing.
   *[prevalence] What a result would mean for your patients is unknown without your prevalence.
}
# $positive and $negative read like “5.5% to 21.4%”.
paper-sure-chances = In a study of this size, those chances could be <b>{ $positive }</b> and <b>{ $negative }</b> (95% CIs).
# $first and $second are each a paper-sure-rate.
paper-sure-rates = In a study of this size, { $first } and { $second } (95% CIs).
paper-sure-one-rate = In a study of this size, { $rate } (95% CI), but too little was entered to say the same of the { $other }.
paper-sure-rate = { $is_exact ->
    [yes] { $metric } could be <b>{ $low } to { $high }</b>
   *[no] { $metric } could be about <b>{ $low } to { $high }</b>
}
paper-sure-conflict = No interval can be trusted until the figures agree.
paper-sure-unknown = How sure the study is cannot be said without the sensitivity, the specificity and the size of each group.
# $open counts the unanswered questions on the study's design.
paper-doubt = { $open ->
    [0] The largest doubt is that
   *[other] The largest doubt so far is that
} { $doubt ->
    [conflict] <b>the figures cannot all be true</b> as printed
    [reference-test] the test was compared with <b>another imperfect test</b>, so its accuracy is unknown
    [patients-cases] it compared <b>known cases with separate controls</b>, which flatters a test
    [reference-different] <b>the reference depended on the test result</b>, which flatters a test
    [threshold-same] the threshold was <b>tuned on the same data</b>, which flatters a test
    [threshold-unstated] the paper does not say <b>how the threshold was chosen</b>
    [patients-unstated] the paper does not say <b>who was tested</b>
    [reference-partial] the reference was <b>partial or not blinded</b>, which can flatter a test
    [reference-unstated] the paper does not say <b>what the test was compared with</b>
    [subgroups-differ] <b>results differ between subgroups</b>, so the overall figures may not fit your patients
   *[few] { $most ->
        [one] the { $metric } rests on <b>only { $people } person</b>
       *[other] the { $metric } rests on <b>only { $people } people</b>
    }
}{ $open ->
    [0] {""}
    [one] {" "}({ $open } design question is unanswered)
   *[other] {" "}({ $open } design questions are unanswered)
}.
paper-doubt-unknown = { $open ->
    [0] Nothing entered about its design gives a reason for doubt, but too little was entered to judge its size.
    [one] Nothing entered gives a reason for doubt so far, but { $open } design question is unanswered.
   *[other] Nothing entered gives a reason for doubt so far, but { $open } design questions are unanswered.
}
paper-doubt-none = Nothing entered gives a reason for doubt, though these questions do not cover every bias.
