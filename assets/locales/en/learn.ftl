## The list of lessons

learn-title = What does a test result mean?
learn-story-title = A positive test is not a diagnosis
learn-story-about = Follow { $people } people through a good test, and see why.
learn-story-start = Start: two minutes
# Over lessons that name no part of their own.
learn-more-lessons = More lessons
learn-partly-done = { $done } of { $steps }
learn-done = Done
learn-progress-kept = Your progress is kept only in this browser.
learn-progress-clear = Clear my progress
learn-progress-cleared = Your progress was cleared.
learn-progress-undo = Undo

## A lesson

learn-all-lessons = All lessons
step-position = Step { $number } of { $count }
learn-back = Back
learn-present = Present
learn-next = Next
learn-remember = What to remember
learn-next-lesson = Next lesson
learn-up-next = Up next
learn-practise = Practise on new cases
learn-broken-step = This step cannot be shown, because its screen or one of its numbers is missing. Only the lesson’s author can mend that.
learn-enlarge-figure = Fill the screen with this figure

## A lecturer's own lesson

learn-not-ours = This lesson is its author’s work, not one of Posttest’s own.
learn-edit = Edit this lesson
marks-title = You scored { $marks } of { $count }
marks-none = That is the end
marks-step = { $number }. { $title }
marks-outcome = { $outcome ->
    [first] Right: 1
    [second] Right at the second try: 0.5
    [open] Not answered yet
   *[wrong] Not right: 0
}
marks-unfinished = Answer the rest to finish the lesson.
marks-sent = Your course has your marks.
marks-again = Start again
course-not-found = This lesson is not connected to a course, so your marks are not recorded. Open it from your course page.
course-review = This is a review or a preview. Nothing you do here changes your grade.
course-not-saved = Your course did not take your last answer. Check your connection. It is sent again with your next step.

## The glossary

learn-find = Find a term
learn-find-examples = recall, precision, PPA…
learn-found-nothing = No term has that name.
learn-formula-key = In a formula, TP is people found, FN people missed, FP false alarms and TN people cleared.
learn-aliases = Also: { $aliases }

## What is wrong with a link

learn-no-such-lesson = There is no such lesson. Choose one from the list.

## What is wrong with a lesson's file. The names of its fields are the same in every language.

learn-file-not-toml = Line { $line } is damaged or cut off, or this is not a lesson file.
learn-file-bad-field = Line { $line } does not fit the lesson format: { $detail }
learn-file-unclear-answer = The step at line { $line } needs either “answer”, or “choices” and the number of the “right” one.
learn-file-unknown-picture = The picture at line { $line } must be one of these: { $pictures }.
learn-file-nothing-asked = The step at line { $line } has a part of a question, but no “ask”.
learn-file-uneven-reasons = The step at line { $line } needs as many “reasons” as “choices”.
learn-file-unclear-move = The “move” of the step at line { $line } needs a step with no “ask”, and two or more “values” that fit its “key”. One must be the link’s own.
learn-file-unclear-range = The “vary” of the step at line { $line } needs two numbers from 0 up for each input, with the lower first.
learn-file-long-list = The step at line { $line } has a list of more than { $most }.
learn-file-too-large = A lesson can have up to { $kilobytes } kB of text.
learn-file-step-count = A lesson can have 1 to { $most } steps, and this one has { $count }.
learn-file-damaged-link = Part of the link is missing or changed. Ask for it again.
