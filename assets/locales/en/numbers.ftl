## Numbers, lists and quotations

not-defined = not defined
frequency = { $is_exact ->
    [yes] { $part } in { $whole }
   *[no] about { $part } in { $whole }
}
# $most is all but the last, with commas between them.
list-and = { $most } and { $last }
list-or = { $first } or { $second }
quoted = “{ $text }”

## Why a typed number was not used

number-read-as = Read as { $taken }, not { $meant }.
number-not-a-rate = Enter a number, such as 12.5 or 1 in 800.
number-rate-out-of-range = Enter a percentage from 0 to 100.
number-part-above-whole = The first number cannot be larger than the second.
number-rate-too-fine = That is within 1 in a billion of 0% or 100%. Round it.
number-odds-or-risk = A colon can mean odds or risk. Write it like 1 in 800.
number-ambiguous-mark = That could mean { $thousands } or { $decimal }. Leave out thousands marks.
number-not-a-count = Enter a number of people, such as 120.
number-percent-for-count = Enter a count of people, not a percentage.
number-negative-count = A count cannot be negative.
number-fractional-count = A count is a whole number.
number-count-out-of-range = Enter a count from { $least } to { $most }.
number-not-between = Enter a number from { $least } to { $most }.
number-not-a-score = Enter a number, such as 0.5.
number-other-sign = { $is_at_least ->
    [yes] This threshold takes ≥. Enter the lowest score that counts as positive.
   *[no] This threshold takes ≤. Enter the highest score that counts as positive.
}
number-percent-for-score = These scores are not percentages. Enter it as the file has it.
number-not-a-figure = Enter the figure as it is printed, such as 41.2 or 0.412.
number-too-many-decimals = Round it to a percentage with up to { $most } decimals.
