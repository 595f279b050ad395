## The counts. $first and $second are the tests’ names throughout.

compare-controls = Counts
compare-unnamed = { $is_first ->
    [yes] Test A
   *[no] Test B
}
compare-namesake = { $is_first ->
    [yes] { $name } (first)
   *[no] { $name } (second)
}
compare-name = { $is_first ->
    [yes] First test
   *[no] Second test
}
compare-group = { $is_diseased ->
    [yes] With the disease
   *[no] Without the disease
}
compare-result = { $is_positive ->
    [yes] positive
   *[no] negative
}
compare-cell = { $is_diseased ->
    [yes] With the disease
   *[no] Without the disease
}: { $cell ->
    [both] both tests positive
    [first] only the first test positive
    [second] only the second test positive
   *[neither] both tests negative
}
compare-cells-do-not-fit = Those cells do not fit from this box. It has room for { $rows } down and { $columns } across.
compare-swap = Swap the tests
compare-method = Method: { $level }% intervals, paired
compare-method-note = The method applies to each test alone. Differences always take Newcombe’s paired interval and the exact <term>McNemar test</term>.
compare-example = This example is made up.
compare-mixed = { $count ->
    [1] One count is still the example’s.
   *[other] { $count } counts are still the example’s.
}
compare-caption = { $first } and { $second } were compared in { $cases ->
    [1] 1 person
   *[other] { $cases } people
} with the disease and { $others } without it, counting only those with a definite result on both.
compare-empty = Both tables are empty. Enter at least one count.
compare-not-four-counts = Give four counts: both positive, first only, second only, both negative.
compare-too-many-names = Give two names, one for each test.

## The answer. $gap is a size in percentage points.

compare-answer = Which test is better
# $low and $high have no signs.
compare-allowed = { $side ->
    [higher] <b>{ $low }</b> to <b>{ $high }</b> points higher
    [lower] <b>{ $high }</b> to <b>{ $low }</b> points lower
   *[either] from <b>{ $low }</b> points lower to <b>{ $high }</b> higher
}
compare-trade-off = { $is_example ->
    [yes] In this made-up example it
   *[no] It
} is a trade-off: <b>{ $finder }</b> finds more cases (<disease>{ $found } points</disease> higher <term>sensitivity</term>), but <b>{ $clearer }</b> raises fewer false alarms (<healthy>{ $cleared } points</healthy> higher <term>specificity</term>).
compare-better = <b>{ $leader }</b> is better both ways: it finds more cases (<disease>{ $found } points</disease> higher <term>sensitivity</term>) and raises fewer false alarms (<healthy>{ $cleared } points</healthy> higher <term>specificity</term>).
# $allowed is compare-allowed, for the other rate.
compare-one-clear = { $is_sensitivity ->
    [yes] <b>{ $leader }</b> finds more cases (<disease>{ $gap } points</disease> higher <term>sensitivity</term>), { $other ->
        [missing] but <term>specificity</term> cannot be compared, as nobody is free of the disease.
        [borderline] but the difference in <term>specificity</term> is borderline: for { $first } it could be { $allowed }.
       *[unclear] with no clear difference in <term>specificity</term>: for { $first } it could be { $allowed }.
    }
   *[no] <b>{ $leader }</b> raises fewer false alarms (<healthy>{ $gap } points</healthy> higher <term>specificity</term>), { $other ->
        [missing] but <term>sensitivity</term> cannot be compared, as nobody has the disease.
        [borderline] but the difference in <term>sensitivity</term> is borderline: for { $first } it could be { $allowed }.
       *[unclear] with no clear difference in <term>sensitivity</term>: for { $first } it could be { $allowed }.
    }
}
compare-one-group = { $is_borderline ->
    [yes] There is a borderline difference
   *[no] There is no clear difference
} { $is_sensitivity ->
    [yes] in <term>sensitivity</term> (for { $first } it could be { $allowed }), and <term>specificity</term> cannot be compared, as nobody is free of the disease.
   *[no] in <term>specificity</term> (for { $first } it could be { $allowed }), and <term>sensitivity</term> cannot be compared, as nobody has the disease.
}
# $found and $cleared are compare-allowed.
compare-neither-clear = { $case ->
    [both] Both differences are <b>borderline</b>
    [sensitivity] There is <b>no clear difference</b>, though sensitivity is borderline
    [specificity] There is <b>no clear difference</b>, though specificity is borderline
    [agreed] The tests agreed on everyone, so there is <b>no clear difference</b>
   *[unclear] There is <b>no clear difference</b>
}: against { $second }, the <term>sensitivity</term> of { $first } could be { $found }, and its <term>specificity</term> { $cleared }.

## The people

compare-people = Where the tests disagree
compare-people-note = Only the <term>discordant pairs</term>, in bold, can show which test is better.
compare-group-size = { $is_diseased ->
    [yes] { $people } with the disease
   *[no] { $people } without the disease
}
# It follows a count.
compare-only-right = only { $name } was right
compare-both-right = { $count } both right
compare-both-wrong = { $count } both wrong
compare-no-disagreement = { $people ->
    [0] Nobody to compare them on
   *[other] The tests never disagreed
}
compare-bold-scale = A bold mark is up to { $bold } people
compare-faded-scale = A faded mark is up to { $faded } people
compare-both-scales = People per mark: up to { $bold } bold, { $faded } faded
compare-people-description = Of { $group }, only { $first } was right for { $first_right }, only { $second } for { $second_right }, both for { $both } and neither for { $neither }.
compare-saved-group = People
compare-saved-only = Only { $name } right
compare-saved-both = Both right
compare-saved-neither = Both wrong

## The differences

compare-intervals = The differences
compare-minus = { $first } minus { $second }
compare-axis = Percentage points
compare-favours = { $is_first ->
    [yes] { $name } better →
   *[no] ← { $name } better
}
compare-named-difference = { $name } { $value }
compare-line-description = { $name } of { $first } minus that of { $second }: { $value } points, with an interval of { $low } to { $high }.
compare-in-points = In points
compare-difference = Difference
compare-interval = { $level }% interval
compare-p-value = <term>McNemar test</term>
compare-verdict-heading = Verdict
compare-verdict = { $verdict ->
    [clear] <b>Clear difference</b>
    [borderline] Borderline
    [missing] Nobody to compare
   *[unclear] No clear difference
}
compare-intervals-note = Bars are Newcombe’s { $level }% paired intervals. The McNemar test is exact.
compare-saved-difference = { $first } minus { $second }, in percentage points
compare-missing = { $is_sensitivity ->
    [yes] Nobody had the disease, so sensitivity could not be compared.
   *[no] Everybody had the disease, so specificity could not be compared.
}
compare-borderline = { $is_sensitivity ->
    [yes] The difference in sensitivity is borderline
   *[no] The difference in specificity is borderline
}: { $spans_zero ->
    [yes] the McNemar test is significant, but the interval includes zero.
   *[no] the interval excludes zero, but the McNemar test is not significant.
}
compare-agreed = { $is_sensitivity ->
    [yes] The tests agreed on everyone with the disease, but could differ in other people.
   *[no] The tests agreed on everyone without the disease, but could differ in other people.
}

## Each test alone

compare-each = Each test alone
compare-rate-of = { $rate } of { $name }
compare-share = { $is_sensitivity ->
    [yes] { $part } of { $whole } with the disease
   *[no] { $part } of { $whole } without it
}
compare-each-note = Bars are { $intervals }. They ignore the pairing, so they can overlap even where the difference is clear.
compare-as-study = Open { $name } as a 2×2 study

## The paragraph

compare-report-mixed = Type over every count, or say that they are yours, to get a paragraph.
compare-report-rates = { $is_sensitivity ->
    [yes] Sensitivity
   *[no] Specificity
} was { $first_rate } for { $first } and { $second_rate } for { $second }.
compare-report-discordant = { $is_sensitivity ->
    [yes] Of those with the disease
   *[no] Of those without the disease
}, { $first_only } tested positive on { $first } only and { $second_only } on { $second } only.
# $p reads like “p = 0.004”.
compare-report-difference = { $is_sensitivity ->
    [yes] The difference in sensitivity
   *[no] The difference in specificity
} was { $value } percentage points ({ $level }% CI { $low } to { $high }; { $p }){ $is_unclear ->
    [yes] , which shows no clear difference.
   *[no] .
}
compare-report-methods = Differences are { $first } minus { $second }, with Newcombe’s interval for paired proportions and the exact two-sided McNemar test. Intervals for single proportions are by the { $method } method.

## Asking first

compare-ask = { $is_sensitivity ->
    [yes] Which test has the higher sensitivity?
   *[no] Which test has the higher specificity?
}
compare-ask-clearly = { $name }, clearly
