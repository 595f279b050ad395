## The Result levels page. $number is a level's place, from 1.

levels-caption = Pre-test probability { $pretest }, and the result { $result }.
levels-unnamed = Level { $number }
levels-tab-cut-off = Compare with one cut-off
levels-tab-editor = Edit or paste levels

## Examples

levels-own = Your own levels
levels-example = { $id ->
    [d-dimer] D-dimer for pulmonary embolism
    [ferritin] Ferritin for iron deficiency
    [bi-rads] BI-RADS, in lesions sent for biopsy
   *[hanley] Hanley’s ratings of CT images
}
levels-example-test = { $id ->
    [d-dimer] D-dimer
    [ferritin] Ferritin
    [bi-rads] BI-RADS
   *[hanley] CT rating
}
# As it reads after “have”.
levels-example-condition = { $id ->
    [d-dimer] pulmonary embolism
    [ferritin] iron deficiency
    [bi-rads] breast cancer
   *[hanley] an abnormality
}
levels-example-caveat = { $id ->
    [d-dimer] The ratios are a fitted approximation to five pooled studies, not observed values, so they have no intervals. We could not confirm whether the units are fibrinogen-equivalent (FEU). The pre-test groups are illustrative.
    [ferritin] Anaemic patients over 65; a lower ferritin is more suggestive. The counts are second-hand, and those of the last two levels are derived from the printed ratios. The pre-test groups are illustrative.
    [bi-rads] Every lesion had been sent for biopsy, so these ratios do not carry over to screening. Category 0 is left out. The pre-test groups are illustrative.
   *[hanley] 109 CT images, rated from 1 (definitely normal) to 5 (definitely abnormal). The counts are second-hand, and the pre-test groups are illustrative.
}

## The patient's result. $value, $first and $second are in quotation marks.

levels-controls = The test and the patient
levels-level = Level
levels-value = { $has_unit ->
    [yes] Result, { $unit }
   *[no] Result
}
levels-not-a-value = { $has_unit ->
    [yes] Enter the result as a number in { $unit }, or choose its level.
   *[no] Enter the result as a number with no unit, or choose its level.
}
levels-other-unit = { $value } is very low in { $unit }. If your laboratory reports mg/L or µg/mL, multiply it by 1,000. If not, type “{ $value } { $unit }”.
levels-in-both = { $value } fits both { $first } and { $second }. Choose the level.
levels-between = { $value } falls between { $first } and { $second }. Round it as your laboratory does, or choose the level.
levels-outside = No level’s name covers { $value }. Check it, or choose the level.

## The answer. $ill reads like “27”, “about 27”, “fewer than 1” or “almost all”, and has $count to agree with.

# $result reads like “D-dimer 500–749 ng/mL”.
levels-headline = <b>{ $chance }</b> after { $result }
levels-headline-with-limits = { $are_alike ->
    [yes] <b>{ $chance }</b> (its whole 95% CI rounds to this) after { $result }
   *[no] <b>{ $chance }</b> (95% CI { $low } to { $high }) after { $result }
}
levels-in-people = Of { $size } patients like this one, <disease>{ $ill } { $count ->
    [one] has
   *[other] have
} { $condition }</disease>.
levels-too-rare = The smaller group is too rare to draw among { $size } people.
levels-none-seen = The study saw no case at this level, but of { $size } patients like this one, <disease>{ $ill } could still have { $condition }</disease>.
levels-all-seen = The study saw only cases at this level, but of { $size } patients like this one it may be that just <disease>{ $ill } { $count ->
    [one] has
   *[other] have
} { $condition }</disease>.
levels-direction = { $is_up ->
    [yes] This result makes it <b>more</b> likely.
   *[no] This result makes it <b>less</b> likely.
}
levels-against-cut-off = { $is_up ->
    [yes] One cut-off calls this result negative, yet it makes the disease <b>more</b> likely.
   *[no] One cut-off calls this result positive, yet it makes the disease <b>less</b> likely.
}
levels-no-change = This result leaves the chance much as it was.
levels-given-certainty = A ratio of 0 or ∞ claims a certainty that no study can show.
levels-contradiction = The pre-test probability and this level’s ratio contradict each other. One makes the disease certain, and the other makes it impossible.
levels-to-patient = { $is_limit ->
    [yes] Use this limit in One patient
   *[no] Use this result in One patient
}
levels-carried-limit = { $name }, at its 95% limit
levels-quiz-scene = A patient’s chance of { $condition } is <b>{ $pretest }</b> before the test. The result is <b>{ $result }</b>, which has a <term>likelihood ratio</term> of <b>{ $ratio }</b>.
levels-quiz-ask = What is the chance of { $condition } now?

## The grid

levels-grid = The chance after each result
levels-grid-hint = press a cell to choose it
levels-with-unit = { $name }, { $unit }
levels-changes-odds = Changes the odds
levels-ratio = Likelihood ratio
levels-ratio-heading = { $is_counted ->
    [yes] Likelihood ratio (95% CI)
   *[no] Likelihood ratio
}
# $change reads like “÷ 3.3”.
levels-at-least = { $change } or more
levels-group = { $group ->
    [low] Low
    [high] High
   *[moderate] Moderate
}
levels-this-patient = Patient
levels-before = { $pretest } before
levels-after = Chance after, from { $pretest }
levels-advice = Zone
levels-zone-unsure = not sure
levels-rule-out-below = Rule out below
levels-treat-from = Treat from
levels-other-pretests = Other pre-test groups
levels-crossed-thresholds = The chance to rule out below cannot be above the chance to treat from, so nothing is shaded.
levels-shaded-below = { $is_own ->
    [yes] Blue is below your threshold of { $threshold }.
   *[no] Blue is below { $threshold }, the threshold that the study used.
}
levels-shaded-from = Red is at or above your threshold of { $threshold }.
levels-method = From { $ill } with the disease and { $well } without; intervals by the log method.
levels-no-intervals = Ratios that are given without counts have no intervals.

## Cautions. $names is a list of levels.

levels-no-counts = There are no counts yet. Enter them under “Edit or paste levels”.
levels-empty-group = { $is_diseased ->
    [yes] Nobody in these counts has the disease, so no level has a likelihood ratio.
   *[no] Everybody in these counts has the disease, so no level has a likelihood ratio.
}
levels-empty-level = { $count ->
    [one] Nobody had the result { $names }, so it has no likelihood ratio.
   *[other] Nobody had the results { $names }, so they have no likelihood ratios.
}
levels-no-ratio = No likelihood ratio has been entered for { $names }.
levels-zero-cells = A count of 0 at { $names } does not make the answer certain, so the grid gives the whole 95% interval there, with 0.5 added to each count.
levels-out-of-order = The levels are out of order: { $first } has a higher ratio than { $second }, which follows it. That may be chance, or the order may be wrong.

## One cut-off

levels-cut-off = What would yes or no say?
levels-positive-from = Positive from
levels-cut-pools = { $is_positive ->
    [yes] Yes or no calls { $count } levels positive, and gives them all <b>{ $pooled }</b>. This patient’s own level gives <b>{ $own }</b>.
   *[no] Yes or no calls { $count } levels negative, and gives them all <b>{ $pooled }</b>. This patient’s own level gives <b>{ $own }</b>.
}
levels-cut-alone = { $is_positive ->
    [yes] This patient’s level is the only positive one, so yes or no gives the same <b>{ $own }</b>.
   *[no] This patient’s level is the only negative one, so yes or no gives the same <b>{ $own }</b>.
}
levels-read-as = Read as
levels-chance-after = Chance after
levels-called = { $is_positive ->
    [yes] Positive
   *[no] Negative
}
levels-cut-rates = This cut-off has a sensitivity of { $sensitivity } and a specificity of { $specificity }.
levels-other-source = Yes or no is from another source, taken here as positive from the usual 500 ng/mL: sensitivity { $sensitivity }, specificity { $specificity }. { $citation }.
levels-no-cut-off = Ratios alone cannot be pooled into one positive and one negative. That takes counts.
levels-roc = Each level is a slope of the ROC curve
levels-roc-key = Each slope is a <term>likelihood ratio</term> (LR), and the thick one is this patient’s. One cut-off keeps only the ring and its dashed lines, and throws away the yellow.
levels-slope = LR { $ratio }
levels-no-slope = empty
levels-auc = With every level, the <term>AUC</term> is { $auc }, with DeLong’s 95% interval.
levels-auc-no-interval = With every level, the <term>AUC</term> is { $auc }. It has no interval, because a group has only one person or nobody’s rank varies.
levels-auc-undefined = The <term>AUC</term> is { $auc }, because a curve needs people both with and without the disease.
levels-no-curve = Ratios alone cannot draw the curve. A <term>likelihood ratio</term> gives each slope, but only counts say how long it is.
levels-counted-example = See it with counts: ferritin

## The editor

levels-editor = The levels
levels-editor-order = least suggestive first
levels-form = The levels are given by
levels-form-counts = Counts
levels-name-heading = Name or range
levels-diseased = With the disease
levels-healthy = Without it
levels-name-field = Name of level { $number }
levels-ratio-field = Likelihood ratio of level { $number }
levels-count-field = { $is_diseased ->
    [yes] Level { $number }, with the disease
   *[no] Level { $number }, without the disease
}
levels-add = Add a level
levels-remove = Remove level { $number }
levels-reverse = Reverse the order
levels-swap = Swap with and without
levels-names-hint = Your own names, if you want them on the page and in saved figures:
levels-test-field = Test
levels-unit-field = Unit
levels-condition-field = Disease
levels-not-a-ratio = Enter a likelihood ratio from 0 to 1,000,000, such as 0.25 or 1/16.
levels-how-many = There can be 2 to { $most } levels, not { $count }.

## A pasted table

levels-paste-hint = Levels in rows or columns, with the numbers with and without the disease. Or a column headed LR.
levels-paste-outcome = Read { $count } levels, and put them in order from { $first } to { $last }, the most suggestive.
levels-paste-not-two-groups = The counts are { $rows } down and { $columns } across. Select two rows or two columns: one with the disease, and one without.
levels-paste-cumulative = These look like cut-offs, which count the same people again on each line. Use them only if each person is at one level.
levels-paste-ratios-of-cut-offs = These look like cut-offs, so each ratio is for everyone beyond its cut-off. A level needs the ratio of its own range. Use the paper’s counts, if it gives them.
levels-paste-spaced-thousands = { $line } has more numbers than another line. If a count has a space in it, as in 1 204, take the space out. If not, select the counts.
levels-paste-is-total = Is the line { $counts } the total of the others?
levels-paste-total = Yes: leave it out
levels-paste-level = No: it is a level
levels-paste-is-everyone = Who are the other { $total }?
levels-paste-only-healthy = Only people without the disease
levels-paste-everyone = Everyone, with or without it

## Links

levels-link-unpaired = Give both d and h: the counts with and without the disease.
levels-link-uneven = There are { $count } levels, and this list has { $given }. An item with a comma in it needs quotation marks.
levels-link-both = Give counts or ratios, not both, or add use=counts or use=ratios.
