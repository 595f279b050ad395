## The matrix and its names

classes-class = Class
classes-unnamed = Class { $number }
classes-example = { $name ->
    [Normal] Normal
    [Benign] Benign
   *[Malignant] Malignant
}
classes-caption = { $cases } cases in { $classes } classes.
classes-empty = The matrix is empty. Enter at least one count.
classes-not-a-matrix = Give 2 to { $most } rows, each with one count for every class.
classes-too-many-names = There are more names than classes.

## Entering it

classes-counts = Counts
classes-name = Name of class { $number }
classes-cell = True class { $row }, predicted class { $column }
classes-row-option = { $number }. { $name }
classes-row-name = Name
classes-row-called = Its cases were predicted as
classes-row-next = Next true class
classes-add = Add a class
classes-remove = Remove the last class
classes-paste-hint = Up to { $most } classes, with their names
classes-paste-outcome = Read as: { $classes } classes, with { $cases } true cases of { $name }.

## The answer. $names lists $count classes. $found and $right read like “3 of 10”.

classes-answer = The weakest class
classes-share = { $part } of { $whole }
classes-accuracy = { $is_example ->
    [yes] In this made-up example, <b>{ $accuracy }</b> of cases get the right class.
   *[no] Overall, <b>{ $accuracy }</b> of cases get the right class.
}
classes-all-right = Even the lowest <term>sensitivity</term> is { $rate }.
classes-all-alike = Every class has the same <term>sensitivity</term>, { $rate }.
classes-none-hidden = No class is far below that. The lowest <term>sensitivity</term> is { $rate }, in <b>{ $names }</b>.
classes-hidden = { $count ->
    [1] That average hides <b>{ $names }</b>, with only <disease>{ $found }</disease> recognised: a <term>sensitivity</term> of { $rate }.
   *[other] That average hides <b>{ $names }</b>, each with a <term>sensitivity</term> of <disease>{ $rate }</disease>.
}
classes-lowest = The lowest <term>sensitivity</term> is { $rate }, in { $names }.
# It follows classes-hidden where $is_also is yes, and otherwise classes-lowest.
classes-overcalled = { $is_also ->
    [yes] And
   *[no] But
} calls of <b>{ $names }</b> are often wrong: { $count ->
    [1] <disease>{ $right }</disease> are right, a <term>PPV</term> of { $ppv }
   *[other] a <term>PPV</term> of <disease>{ $ppv }</disease>
}.

## Tabs

classes-tab-matrix = Which mistakes?
classes-tab-metrics = Class by class
classes-tab-averages = On average
classes-tab-one = One class

## The heat map

classes-matrix = Confusion matrix
classes-cells = Cells
classes-cells-counts = Counts
classes-cells-percentages = Row %
classes-shading = Shading is each cell’s share of its row.
classes-worst-mistake = Yellow marks the mistake with the largest share: { $truth } called { $called }.
classes-short-count = { $is_millions ->
    [yes] { $count }M
   *[no] { $count }k
}
classes-saved-corner = True \ Predicted

## Each class. $intervals reads like “95% Wilson intervals”.

classes-intervals = Sensitivity by class
classes-recognised = Share recognised
classes-all-cases = All cases
classes-bar = { $part } of { $whole } recognised
classes-intervals-note = Bars are { $intervals }. A rare class has a wide <term>confidence interval</term>.
classes-metrics = Each class against the rest
classes-metrics-label = Metrics by class
classes-metrics-note = In brackets are { $intervals }. F1 takes a transformed Wilson interval.

## Averages

classes-averages = Averages
classes-average = Average
classes-average-name = { $average ->
    [macro] <term>Macro average</term>
    [micro] <term>Micro average</term>
   *[weighted] <term>Weighted average</term>
}
classes-agreement = { $is_defined ->
   *[yes] Over all classes, <term>kappa</term> is { $kappa } and <term>MCC</term> is { $mcc }.
    [no] Over all classes, <term>kappa</term> is { $kappa } and <term>MCC</term> is { $mcc }, because only one class is present or predicted.
}
classes-averages-note = Macro gives each class the same weight. Micro and weighted give each case the same weight, so they hide a rare class most.
classes-left-out = { $metric ->
    [sensitivity] Macro and weighted sensitivity leave out { $names } (no true cases).
    [specificity] Macro and weighted specificity leave out { $names } (no other cases).
    [ppv] Macro and weighted PPV leave out { $names } (never predicted).
   *[f1] Macro and weighted F1 leave out { $names } (neither present nor predicted).
}
classes-as-zero = Counting such a class as 0, as scikit-learn does by default, gives { $by_class } (macro) and { $by_case } (weighted).

## One class

classes-one = One class
classes-one-label = One class against the rest
classes-truly-this = Truly this
classes-truly-another = Truly another
classes-called-this = Called this
classes-called-another = Called another

## The paragraph. Each rate reads like “88.0% (88 of 100; 95% CI 80.2% to 93.0%)”.

classes-report-overall = { $is_example ->
    [yes] In this made-up example, accuracy
   *[no] Accuracy
} over { $classes } classes was { $accuracy }.
classes-report-kappa = Unweighted Cohen’s kappa was { $kappa }.
classes-report-class = { $lacks ->
    [calls] For { $name }, sensitivity was { $sensitivity }; it was never predicted.
    [cases] For { $name }, PPV was { $ppv }; it had no true cases.
    [both] { $name } had no true cases and was never predicted.
   *[nothing] For { $name }, sensitivity was { $sensitivity } and PPV was { $ppv }.
}
classes-report-macro = Macro-averaged sensitivity was { $sensitivity }, PPV { $ppv } and F1 { $f1 }.
classes-report-methods = Sensitivity and positive predictive value (PPV) are for each class against all others, with { $intervals }.
