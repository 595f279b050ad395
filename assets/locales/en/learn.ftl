## The list of lessons

learn-lessons = Lessons
learn-introduction = Each takes about five minutes. Make a guess first, then see what happens.
learn-not-begun = { $steps ->
    [one] { $steps } question
   *[other] { $steps } questions
}
learn-partly-done = { $done } of { $steps } done
learn-done = ✓ Done
learn-progress-kept = Your progress is kept only in this browser.
learn-progress-clear = Clear my progress
learn-progress-cleared = Your progress was cleared.
learn-progress-undo = Undo
learn-more = More
learn-practice = Practice
learn-practice-about = Endless problems with worked solutions
learn-worksheets = Worksheets
learn-worksheets-about = To print, or to import into Moodle
learn-glossary = Glossary
learn-glossary-about = Every term, by any of its names

## A lesson

learn-all-lessons = All lessons
learn-position = Question { $number } of { $count }
learn-summary = Summary
learn-previous = Previous
learn-next = Next
learn-remember = What to remember
learn-next-lesson = Next lesson: { $title }
learn-unknown-name = This step asks for “{ $name }”, which its link does not give.

## The glossary

learn-find = Find a term
learn-find-examples = recall, precision, PPA…
learn-found-nothing = No term has that name.
learn-aliases = Also: { $aliases }

## What is wrong with a link

learn-no-such-lesson = There is no such lesson. Choose one from the list.

## What is wrong with a lesson's file. The names of its fields are the same in every language.

learn-file-not-toml = Line { $line } cannot be read as TOML.
learn-file-bad-field = Line { $line } does not fit the lesson format: { $detail }
learn-file-unclear-answer = The step at line { $line } needs either “answer”, or “choices” and the number of the “right” one.
