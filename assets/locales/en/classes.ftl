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
classes-corner = True{"\u00A0"}↓ Predicted{"\u00A0"}→
classes-name = Name of class { $number }
classes-cell = True class { $row }, predicted class { $column }
classes-add = Add a class
classes-remove = Remove the last
classes-paste-hint = Up to { $most } classes, with their names
classes-paste-outcome = Read as: { $classes } classes, with { $cases } true cases of { $name }.

## The answer. $names lists $count classes. $found and $right read like “3 of 10” or “30%”.

classes-answer = The weakest class
classes-lowest-sensitivity = lowest sensitivity
classes-share = { $part } of { $whole }
classes-all-right = Every case gets the right class.
classes-all-alike = Every class has the same sensitivity, with { $found } recognised.
classes-none-hidden = No class is far below the accuracy. The lowest sensitivity is in { $names }, with { $found } recognised.
classes-hidden = { $count ->
    [1] The averages hide <b>{ $names }</b>. Of its cases, <disease>{ $found }</disease> get the right class.
   *[other] The averages hide <b>{ $names }</b>. Of their cases, <disease>{ $found }</disease> get the right class.
}
classes-lowest = The lowest sensitivity is in { $names }.
# It follows classes-hidden where $is_also is yes, and otherwise classes-lowest.
classes-overcalled = { $is_also ->
    [yes] And
   *[no] But
} calls of <b>{ $names }</b> are often wrong: <disease>{ $count ->
    [1] { $right } are right, a PPV of { $ppv }
   *[other] a PPV of { $ppv }
}</disease>.
classes-accuracy = Of { $cases } cases, { $right } get the right class. { $level }% CI { $range } ({ $method }).

## The heat map

classes-matrix = Confusion matrix
classes-cells = Cells
classes-cells-counts = Counts
classes-cells-percentages = Row %
classes-shading = Shading is each cell’s share of its row, so a rare class shows as clearly as a common one.
classes-saved-corner = True \ Predicted

## Each class. $intervals reads like “95% Wilson intervals”.

classes-intervals = Sensitivity by class
classes-recognised = Share recognised
classes-all-cases = All cases
classes-intervals-note = Bars are { $intervals }. A rare class has a wide one.
classes-metrics = Each class against the rest
classes-metrics-label = Metrics by class
classes-metrics-note = In brackets are { $intervals }. F1 takes a transformed Wilson interval.

## Averages

classes-averages = Averages
classes-average = Average
classes-average-name = { $average ->
    [macro] macro
    [micro] micro
   *[weighted] weighted
}
classes-agreement = { $is_defined ->
   *[yes] Over all classes, kappa is { $kappa } and MCC is { $mcc }.
    [no] Over all classes, kappa is { $kappa } and MCC is { $mcc }, because only one class is present or predicted.
}
classes-averages-note = Macro gives each class the same weight. Micro and weighted give each case the same weight, so they hide a rare class most.
classes-left-out = { $metric ->
    [sensitivity] Macro and weighted sensitivity leave out { $names } (no true cases).
    [specificity] Macro and weighted specificity leave out { $names } (no other cases).
    [ppv] Macro and weighted PPV leave out { $names } (never predicted).
   *[f1] Macro and weighted F1 leave out { $names } (neither present nor predicted).
}
classes-left-out-flatters = That can flatter the average. By default, scikit-learn counts such a class as 0.

## One class

classes-one = One class
classes-one-label = One class against the rest
classes-truly-this = Truly this
classes-truly-another = Truly another
classes-called-this = Called this
classes-called-another = Called another
