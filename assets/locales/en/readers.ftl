## Model against readers. $score and $reader are the names of columns, in quotation marks.

readers-title = Model against readers
readers-tab = Against readers
readers-choose = Readers
readers-only-yes-or-no = Only a column with two results can be ticked. A reader’s grades have a curve of their own: choose that column under “Compare with”.
readers-hint = Tick each column that holds a <term>reader</term>’s yes or no, to see it beside the <term>ROC curve</term>.
readers-none-comparable = No reader has people both with and without the disease, so there is nothing to match.
readers-one = With no more false alarms than { $reader }, { $score } found <b>{ $model } of { $cases }</b> { $cases ->
    [one] case
   *[other] cases
} and the <term>reader</term> found <b>{ $own }</b>: { $is_clear ->
    [yes] a clear difference.
   *[no] no clear difference.
}
readers-as-many = With no more false alarms, { $score } found <b>as many cases</b> as each <term>reader</term>.
readers-more = Allowed as many false alarms as each <term>reader</term>, { $score } found <b>more cases</b> than { $is_all ->
    [yes] { $all ->
        [2] both readers.
       *[other] all { $all } readers.
    }
   *[no] { $count } of the { $all } readers, and as many as the rest.
}
readers-fewer = Allowed as many false alarms as each <term>reader</term>, { $score } found <b>fewer cases</b> than { $is_all ->
    [yes] { $all ->
        [2] both readers.
       *[other] all { $all } readers.
    }
   *[no] { $count } of the { $all } readers, and as many as the rest.
}
readers-mixed = Allowed as many false alarms as each <term>reader</term>, { $score } found <b>more cases</b> than { $more } of the { $all } readers and <b>fewer</b> than { $fewer }.
readers-no-clear-difference = Chance could explain any gap, so there is <b>no clear difference</b>.
readers-clearly-ahead = { $is_all ->
    [yes] It is clearly ahead of each.
   *[no] It is clearly ahead of { $count } of them.
}
readers-clearly-behind = { $is_all ->
    [yes] It is clearly behind each.
   *[no] It is clearly behind { $count } of them.
}
readers-clearly-both = It is clearly ahead of { $ahead }, and clearly behind { $behind }.

## Its notes

readers-matched = For each reader, the model’s threshold is the most sensitive that gives no more false alarms. It was matched on these same people, and the intervals do not allow for that.
readers-test-rows = Only the <term>test rows</term> count.
readers-own-rows = { $is_test_set ->
    [yes] Each comparison uses the <term>test rows</term> that the reader called, so its square may lie off the curve.
   *[no] Each comparison uses the rows that the reader called, so its square may lie off the curve.
}
readers-method = { $several ->
    [yes] A difference is clear only if Newcombe’s { $level }% interval and the exact <term>McNemar test</term> both rule out chance. Neither is adjusted for several readers.
   *[no] A difference is clear only if Newcombe’s { $level }% interval and the exact <term>McNemar test</term> both rule out chance.
}

## Its figure

readers-key-reader = Reader
readers-key-curve = { $score }, AUC { $auc }
readers-key-matched = Model at a reader’s specificity
readers-point = { $name }: { $sensitivity }
readers-numbered = { $number }. { $name }
# $readers reads like “1. reader_a; 2. reader_b”.
readers-numbers = The readers are { $readers }.
readers-description = The model’s ROC curve, with a point for each reader.
readers-described = { $name }: sensitivity { $own } at a false positive rate of { $fpr }, where the model has { $model }.

## Its table

readers-table = Each reader against the model
readers-heading-reader = Reader
readers-heading-rows = Rows
readers-heading-specificity = Reader’s specificity
readers-heading-sensitivity = Reader’s sensitivity
readers-heading-threshold = Matched threshold
readers-heading-model-specificity = Model’s specificity
readers-heading-model = Model’s sensitivity
readers-heading-difference = Model minus reader, in points ({ $level }% CI)
readers-heading-saved-difference = Sensitivity, model minus reader
readers-heading-p = P value
readers-with-rows = { $name } ({ $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
})
readers-people = { $part } of { $whole }
readers-at = { $has_positives ->
    [yes] at { $threshold }
   *[no] { $threshold } positive
}
# $p reads like “p = 0.042”.
readers-difference = { $value } ({ $low } to { $high }) { $p }
readers-one-group = Needs people with and without the disease

## In the results paragraph

readers-report = In { $people } people, { $reader } had a sensitivity of { $own } at a specificity of { $specificity }; at no lower specificity, { $score } had a sensitivity of { $model }, a difference of { $difference } percentage points ({ $level }% CI { $low } to { $high }; { $p }).
readers-report-method = These differences have Newcombe’s paired interval and the exact McNemar test. Each threshold was matched to its reader on the same people, which the intervals do not allow for.
readers-role = reader

## Two yes/no columns

two-tests-title = Two yes/no tests on the same people
two-tests-tab = Two readers
two-tests-hint = Choose another yes/no column to see whether it does better on the same people.
two-tests-open = Compare { $first } with { $second }
two-tests-rows = { $people ->
    [0] Nobody has
    [one] { $people } person has
   *[other] { $people } people have
} both results. { $left_out ->
    [0] Nobody is left out.
    [one] { $left_out } is left out for lacking a yes or no.
   *[other] { $left_out } are left out for lacking a yes or no.
}
two-tests-link = The link holds eight counts and these two names.
two-tests-role = second test

## Cutting a score into levels

cuts-title = The score in levels
cuts-tab = In levels
cuts-label = Cut points
cuts-hint = { $has_unit ->
    [yes] Type your own in { $unit }, with a comma and a space between.
   *[no] Type your own, with a comma and a space between.
} { $is_lower ->
    [yes] A result at a cut point goes in the level below it.
   *[no] A result at a cut point goes in the level above it.
}
cuts-too-many = That is { $count } cut points. Give up to { $most }.
cuts-not-read = { $text } is not a cut point. { $advice }
cuts-one-or-several = { $text } could be one cut point or several. Write “{ $several }” for several, or end it with “;” for one.
cuts-table = People in each level
cuts-score = { $has_unit ->
    [yes] { $score } ({ $unit })
   *[no] { $score }
}
cuts-ratio = Likelihood ratio
cuts-ratio-with-interval = Likelihood ratio ({ $level }% CI)
cuts-empty = nobody in this level
cuts-note = Each level has its own <term>interval likelihood ratio</term>. Cut points picked to suit these rows will flatter the test.
cuts-open = Open in Result levels
cuts-link = The link holds these counts and the levels’ names.

## The name of a level. $from is the cut point that it includes, and $next the one that it stops short of.
## Result levels reads the signs in them.

cuts-first = { $is_lower ->
    [yes] >{ $next }
   *[no] <{ $next }
}
cuts-between = { $is_lower ->
    [yes] >{ $next } to { $from }
   *[no] { $from } to <{ $next }
}
cuts-last = { $is_lower ->
    [yes] ≤ { $from }
   *[no] ≥ { $from }
}
cuts-from-to = { $low } to { $high }

## Indeterminate results in a column of scores

file-indeterminate-threshold = The definite results are at the threshold of { $threshold }.
