## The box, and the grid under it

paste-label = Paste a table
paste-grid = What was pasted
paste-read-another-way = Read it another way
paste-select = Select the counts
paste-undo = Undo the paste
paste-tick-the-counts = Tick the rows and columns that hold the counts, without the totals.
paste-tick = { $is_row ->
    [yes] Row { $number }
   *[no] Column { $number }
}
paste-use-counts = Use these counts
paste-results-wait-for-answer = The results wait for your answer about the pasted table.
paste-results-wait-for-repair = The results wait until the marked entry is put right.

## Questions, each followed by its answers

paste-which-table = There is more than one table here. Which do you want?
paste-table-that-starts = The one that starts { $counts }
paste-which-counts = Which numbers go with TP, FP, FN and TN?
paste-same-people = Each row has { $ill } with the disease and { $well } without. Are they the same people?
paste-same-people-named = The same people: use { $name }
paste-same-people-in-row = The same people: use row { $number }
paste-different-people = Different people: add them up
paste-who-was-ill = How many people really had the disease?
paste-who-was-ill-of-two = Did { $first } or { $second } people really have the disease?
paste-who-tested-positive = Of those { $ill }, how many tested positive?
paste-named-line = { $is_row ->
    [yes] { $total }: the row { $name }
   *[no] { $total }: the column { $name }
}
paste-first-line = { $is_row ->
    [yes] { $total }: the first row
   *[no] { $total }: the first column
}
paste-second-line = { $is_row ->
    [yes] { $total }: the second row
   *[no] { $total }: the second column
}
paste-true-cases = Which cases were truly { $class }?
paste-true-cases-of-two = Were { $first } or { $second } cases truly { $class }?
# $class, where it has no name.
paste-unnamed-class = class { $number }
paste-true-side = { $is_row ->
    [yes] { $total }: rows are the true class
   *[no] { $total }: columns are the true class
}
paste-are-empty = { $is_row ->
    [yes] { $count ->
        [one] { $classes } has a column but no row. Would that row be all zeros?
       *[other] { $classes } have columns but no rows. Would those rows be all zeros?
    }
   *[no] { $count ->
        [one] { $classes } has a row but no column. Would that column be all zeros?
       *[other] { $classes } have rows but no columns. Would those columns be all zeros?
    }
}
paste-fill-with-zeros = Yes: fill in zeros
paste-copy-missed = { $count ->
    [one] No: the copy missed it
   *[other] No: the copy missed them
}

## Why a paste has no reading

paste-too-long = That is more than { $characters } characters, or { $lines } rows or columns. Open a file of rows on the Your data page.
paste-no-table = No table of counts was found. Paste at least two rows of two numbers.
paste-ragged = Row { $number } has fewer counts than the others. Put a count in every cell.
paste-not-a-count = { $cell } cannot be used.
paste-total-disagrees = A total does not match its cells: { $sum } is not { $total }.
paste-size-disagrees = A heading says { $total } people, but its cells are { $sum }. Use them only if they are counts, not percentages.
paste-percentages = These look like percentages, and intervals need counts. Use them only if each is a number of people.
paste-line-missing = One row or column is a total, so a line of counts is missing. Work it out and type the counts in.
paste-not-square = The counts are { $rows } down and { $columns } across. They need the same classes both ways. People in a row or column that you untick are left out of every result.
paste-not-two = This table has { $rows } rows of counts, not 2. If they are classes, paste it on the Classes page.
paste-too-many-classes = A matrix can have 2 to { $most } classes.
paste-different-classes = The rows and the columns name different classes. Check the headings.
paste-not-copied = { $is_row ->
    [yes] The paste has no row for { $classes }. Copy the whole table, and paste it again.
   *[no] The paste has no column for { $classes }. Copy the whole table, and paste it again.
}
