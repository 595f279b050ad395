## What is open

reading-example = { $example ->
    [model] Made-up model with subgroups
    [readers] Made-up model and three readers
   *[wisconsin] Wisconsin breast cancer data
}
reading-pasted-rows = Pasted rows

## Names for columns and labels that a file does not name itself

reading-name-unnamed = Column { $place }
reading-name-repeated = { $name } (column { $place })
reading-name-row = Row
reading-name-group = Group
reading-name-value = Value
reading-name-row-heading = Row heading
reading-name-column-heading = Column heading
reading-name-people = People
reading-name-blank = (blank)
reading-name-other-words = (other words)
reading-name-date = (a date)
reading-name-not-given = (not given)

## The label of each list. $is_main is for the main score column, whose name goes without saying.

# $item, where it is an empty cell.
reading-label-blank = A blank
reading-label-layout = Layout
reading-label-truth = Truth column
reading-label-score = Score column
reading-label-positive = Positive label
reading-label-positive-result = { $is_main ->
    [yes] Positive result
   *[no] Positive result in { $column }
}
reading-label-diagnosis = { $item } means
reading-label-meaning = { $is_main ->
    [yes] { $item } is
   *[no] { $item } in { $column } is
}
reading-label-grade = { $is_main ->
    [yes] Rank of { $item }
   *[no] Rank of { $item } in { $column }
}
reading-label-direction = { $is_main ->
    [yes] Direction
   *[no] Direction of { $column }
}
reading-label-risk = The scores are predicted risks
reading-label-dot = { $is_main ->
    [yes] A dot
   *[no] A dot in { $column }
}
reading-label-comma = { $is_main ->
    [yes] A comma
   *[no] A comma in { $column }
}
reading-label-percent = { $is_main ->
    [yes] With no %
   *[no] With no % in { $column }
}
reading-label-classes = The test gives
reading-label-confidence = The score is
reading-label-summaries = Odd rows
reading-label-repeats = Several rows for a person
reading-label-split = Tune/test column
reading-label-test-rows = Test rows
reading-label-tuning-rows = Tuning rows
reading-label-first-test = First test
reading-label-second-test = Second test

## The options in those lists, which are also the answers to questions

reading-option-confidence = Confidence in the label in { $column }
reading-option-counted-by = { $column } is the number of people in each row
reading-option-thousands = Thousands: { $value }
reading-option-decimals = Decimals: { $value }
reading-option-fraction = A fraction: { $value }%
reading-option-percentage = A percentage: { $value }%
reading-option-chance = The chance of disease
reading-option-same-classes = A prediction of the same classes
reading-option-own-scale = A score on its own scale
reading-option-not-people = Not people: leave them out
reading-option-people = People: keep them
reading-option-own-class = A class of its own
reading-option-cross-validate = None: cross-validate
reading-option-every-row = Use every row
reading-option-pooled = Every row, pooled
reading-option-none = None
reading-option-yes = Yes
reading-option-no = No
reading-option-row-for-each-person = A row for each person
reading-option-column-for-each-group = A column of scores for each group
reading-option-counts = A table of counts
reading-option-positive = Positive
reading-option-negative = Negative
reading-option-left-out = Left out
reading-option-indeterminate = Indeterminate
reading-option-higher = Higher is positive
reading-option-lower = Lower is positive
reading-option-above = Above every score
reading-option-below = Below every score
reading-option-as-written = A real measurement
reading-option-first-row = One row each: the first
reading-option-mean = One row each: the mean
reading-option-most-positive = One row each: the most positive
reading-answer-with-rows = { $rows ->
    [one] { $label } ({ $rows } row)
   *[other] { $label } ({ $rows } rows)
}

## How common a label or a value is. Each stands alone, and is also the $share of a question's detail.

reading-share-of-groups = { $ill } of { $all_ill } with the disease, and { $well } of { $all_well } without
reading-share-of-rows = { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}

## Questions, and the details under them

# $item, where it is an empty cell.
reading-ask-blank = a blank
reading-ask-meaning = What does { $item } mean in { $column }?
reading-ask-meanings = What do these mean in { $column }?
reading-detail-label = The column has { $labels }, and { $item } is in { $share }.
reading-detail-diagnoses = This is only a proposal. Change what is wrong, or choose the one disease under “Positive label”.
reading-detail-proposal = This is only a proposal. Change what is wrong.
reading-detail-oddity = It is there for { $share }. Leaving out a very high or very low result would bias the answer.
reading-detail-oddities = This is only a proposal. Leaving out a very high or very low result would bias the answer.
reading-ask-layout = How is this file laid out?
reading-ask-truth = Which column says who really has the disease?
reading-ask-score = Which column holds the test’s result?
reading-ask-positive = In { $column }, who has the disease?
reading-ask-positive-result = In { $column }, which is a positive result?
reading-ask-grades = Are the grades of { $column } in the right order?
reading-detail-grades = Rank 1 is the lowest. Grades with the same rank count as one.
reading-ask-direction = Does a lower or a higher { $column } point to the disease?
reading-ask-thousands = What number is { $cell } in { $column }?
reading-detail-thousands = The column’s other numbers do not show whether its mark is for thousands or decimals.
reading-ask-percent = Most of { $column } has a % sign. What is { $cell }?
reading-ask-column = What is { $column }?
reading-detail-confidence = It is never below { $lowest }, as if it were the confidence in whichever class was predicted.
reading-detail-classes = It has the same values as { $truth }.
reading-ask-summaries = Are the rows named { $labels } in { $column } people?
reading-ask-repeats = By { $column }, the { $rows } rows come from { $people } people. How should they count?
reading-detail-repeats = One person’s rows tend to agree, so using every row makes the intervals too narrow. With one row each, a person has the disease if any row that is used does.
reading-ask-test-rows = Which rows in { $column } are the test set?
reading-detail-test-rows = The results are for those rows only. A model flatters the rows that it was fitted on.

## What was done to the rows

reading-note-spellings = Different spellings were merged into { $labels }.
reading-note-not-people = { $count ->
    [one] Line { $lines } is a note or a summary, not a person.
   *[other] Lines { $lines } are notes or summaries, not people.
}
reading-note-read-as = { $cell } was read as { $value }.
reading-note-above-limit = { $rows ->
    [one] { $rows } “>{ $limit }” value was ranked just above { $limit }.
   *[other] { $rows } “>{ $limit }” values were ranked together, just above { $limit }.
}
reading-note-below-limit = { $rows ->
    [one] { $rows } “<{ $limit }” value was ranked just below { $limit }.
   *[other] { $rows } “<{ $limit }” values were ranked together, just below { $limit }.
}
reading-note-ranked-above = { $count ->
    [one] In { $column }, { $values } was ranked above every score.
   *[other] In { $column }, { $values } were ranked above every score.
}
reading-note-ranked-below = { $count ->
    [one] In { $column }, { $values } was ranked below every score.
   *[other] In { $column }, { $values } were ranked below every score.
}
reading-note-as-positive = { $count ->
    [one] In { $column }, { $values } was counted as positive.
   *[other] In { $column }, { $values } were counted as positive.
}
reading-note-as-negative = { $count ->
    [one] In { $column }, { $values } was counted as negative.
   *[other] In { $column }, { $values } were counted as negative.
}
reading-note-grades = The grades were ranked { $grades }.
# One of those $grades.
reading-note-grade = { $grade } ({ $rank })
reading-note-no-positive = No result was positive.
reading-note-positive = A result of { $results } was positive.
reading-note-indeterminate = A result of { $results } was counted as indeterminate.
reading-note-confidence = { $score } is the confidence in { $label }, and was turned into the probability of disease.
reading-note-repeats = The { $rows } rows came from { $people } people.
reading-note-every-row = Each row was counted as independent, so the intervals may be too narrow.
reading-note-first-row = Only each person’s first row was used.
reading-note-mean = Each person has the mean of their scores, and has the disease if any of their rows does.
reading-note-most-positive = Each person has their most positive result, and has the disease if any of their rows does.
reading-note-in-both-sets = By { $column }, some people are in both the tuning and the test rows, which flatters the result.
reading-note-pooled = The sets in { $column } were pooled. A model flatters any rows that it was fitted on.
reading-note-repeated-name = { $column } repeats a name. If it is a second block of people, move them under the first.

## Why a file is not open

reading-no-worker = The file reader did not start. Check your connection, then reload the page.
reading-crashed = The browser ran out of memory, or could not make sense of the file. Try a file with fewer columns or rows.
reading-closed-by-reload = Reloading the page closed your file. Open it again to go on. Until then, this is an example.
reading-file-too-large = A file can be up to { $most } MB. Save only the columns you need, as CSV.
reading-file-workbook-too-large = A workbook can be up to { $most } MB. Save only the columns you need, as CSV.
reading-file-unpacked-too-large = Unpacked, a workbook can be up to { $most } MB. Save only the columns you need, as CSV.
reading-file-unreadable = The file could not be read. It may be damaged, or have changed since it was chosen. (the browser refused)
reading-file-old-or-locked = This is an old Excel file, or one with a password. Save it as .xlsx or CSV with no password.
reading-file-not-text = This is not a text file or an .xlsx workbook. Save it as CSV or .xlsx.
reading-file-not-a-workbook = This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.
reading-file-no-sheets = The workbook has no sheets.
reading-file-damaged-sheet = The sheet “{ $sheet }” could not be read. It may be damaged.
reading-file-no-table = No table was found. It needs at least two columns, and one row for each person.
reading-file-too-many-columns = A table can have up to { $most } columns. Save only those you need.
reading-file-too-many-rows = A file can have up to { $most } rows.
reading-file-long-cell = Line { $line } has a cell of more than { $most } characters. Shorten it, or save only the columns you need.
reading-file-unclosed-quote = A quotation mark near line { $line } is never closed, and would swallow the rows after it. Remove it or close it.
reading-file-extra-cells = Line { $line } has more cells than the { $columns } columns. If a value has a comma in it, such as 0,82, put it in quotes or save the file with semicolons or as .xlsx.

## Why a file that is open has no result

reading-empty-table = The table is empty.
reading-empty-truth = The truth column { $column } is empty.
reading-truth-is-not-labels = { $is_counted ->
    [yes] The truth column { $column } has { $values } different values, not two or a few labels.
   *[no] The truth column { $column } has more than { $values } different values, not two or a few labels.
}
reading-choose-the-truth = Choose the column that says who has the disease.
reading-same-column = The truth and the score are the same column. Choose another for one of them.
reading-too-many-people = The counts can come to { $most } people. Enter a larger 2×2 table on the 2×2 study page.
reading-too-many-classes = These columns have { $classes } classes. The limit is { $most }.
reading-other-unit = The column { $column } has { $cell } on line { $line }, among values in { $unit }. Give them all in one unit.
reading-not-scores = The column { $column } does not hold numbers or a few grades: it has { $cell } on line { $line }.
reading-empty-scores = The column { $column } does not hold numbers or a few grades: it is empty.
reading-infinite = The column { $column } has { $cell } on line { $line }. Replace it with a number beyond all the others, or empty the cell.
reading-one-group = { $lacks_positives ->
    [yes] There are no positive cases with a score.
   *[no] There are no negative cases with a score.
}
reading-one-group-in-test-rows = { $lacks_positives ->
    [yes] There are no positive cases with a score among the { $rows } rows.
   *[no] There are no negative cases with a score among the { $rows } rows.
}
reading-needs-both-groups = The truth column has { $labels }, and an ROC curve needs both kinds.
reading-one-group-in-tuning-rows = { $lacks_positives ->
    [yes] The tuning rows have no positive cases with a score. Choose other tuning rows, or none.
   *[no] The tuning rows have no negative cases with a score. Choose other tuning rows, or none.
}

## Thresholds

# The headings of the spreadsheet of all thresholds. They have no spaces, so that scripts can use them.
reading-csv-threshold = { $is_lower ->
    [yes] positive_at_or_below
   *[no] positive_at_or_above
}
reading-csv-cell = { $cell ->
    [tp] tp
    [fp] fp
    [fn] fn
   *[tn] tn
}
reading-csv-metric = { $metric ->
    [sensitivity] sensitivity
    [specificity] specificity
    [ppv] ppv
   *[npv] npv
}
