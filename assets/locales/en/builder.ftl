## The lesson builder

builder-lesson-title = Lesson title
builder-untitled = My lesson
builder-example = An example. Change anything to make it yours.
builder-not-kept-yet = Kept once you change it
builder-saved = Saved in this browser
builder-not-saved = Not saved
builder-from-link = This lesson came in a link. It is someone else’s work, not one of Posttest’s own.
builder-storage-refused = This browser is full or refuses to keep your lesson. Save it as a file before you close this tab.
builder-changed-elsewhere = This lesson was changed in another tab, and you now see that version. Undo brings back the one you had.
builder-deleted-elsewhere = This lesson was deleted in another tab. Change anything to keep it again, or save it as a file.
builder-kept-both = This lesson was also changed in another tab. Both versions are now under My lessons.
builder-not-changed = That change was not kept. { $reason }
builder-no-results = The numbers of a Your data step did not load. Check your connection, and reload.
builder-most-steps = A lesson can have up to { $most } steps.
builder-undo = Undo
builder-redo = Redo
builder-save = Save as a file

## Its steps

builder-steps = Steps
builder-this-step = This step
builder-numbered = { $number }. { $title }
builder-no-title = No title
builder-step-about = { $kind }, from { $page }
# Beside a step that has a warning.
builder-check-step = Warning
builder-add-step = Add a step
builder-add-next-step = Add the next step
builder-move-up = Move up
builder-move-down = Move down
builder-copy-step = Copy

## One step

builder-kind = Kind of step
builder-kind-name = { $kind ->
    [number] Number
    [choice] Choice
    [tree] Tree
   *[text] Text
}
builder-step-title = Step title
builder-scene = Scene
builder-describe = Write the screen’s numbers in
builder-input-sentence = { $label }: { $value }.
builder-glossary-marks = A word in [[double brackets]] opens the glossary.
builder-scene-patient = Before any test, your patient’s chance of { $condition } is { $pretest }.
builder-scene-rates = { $is_first ->
    [yes] A test
   *[no] Another test
}, with a sensitivity of { $sensitivity } and a specificity of { $specificity }, is { $is_positive ->
    [yes] positive.
   *[no] negative.
}
builder-scene-ratios = { $is_first ->
    [yes] A test
   *[no] Another test
}, with an LR+ of { $positive } and an LR− of { $negative }, is { $is_positive ->
    [yes] positive.
   *[no] negative.
}
builder-scene-level = { $is_first ->
    [yes] The result has a likelihood ratio of { $ratio }.
   *[no] Another result has a likelihood ratio of { $ratio }.
}
builder-scene-result = { $is_positive ->
    [yes] Your patient tests positive.
   *[no] Your patient tests negative.
}
builder-slider = This step has a slider for “{ $label }”.
builder-remove-slider = Remove the slider
builder-question = Question
builder-tree-question = Fill in the tree for { $people } people, from the top down.
builder-answer = Answer
builder-result = { $label }, { $value }
builder-no-answer = Choose a result
builder-options = Options. Tick the right one.
builder-option = Option { $number }
builder-reason = Feedback on option { $number }
builder-option-is-right = Option { $number } is right
builder-add-option = Add an option
builder-remove-option = Remove option { $number }
builder-explanation = Explanation
builder-more = Hint and source
builder-hint = Hint after a wrong first try
builder-source = Source
builder-remember-note = Write one point on each line. Students see them at the end, beside their marks.

## Live numbers

builder-insert = Insert a live number
builder-insert-in = Insert a live number: { $field }
builder-insert-key = Typing { "{" } in any text opens this list.
builder-find-number = Find a number
builder-no-numbers = This step’s screen has no such number.
builder-inputs = What you set
builder-people = People
builder-results = Results

## Warnings

concern-no-screen = Its screen cannot be shown. Change the screen.
concern-no-answer = It has no answer on its screen. Choose another answer, kind or screen.
concern-unknown-name = Its screen has no number called “{ $name }”. Take that out of the text.
concern-no-question = It asks nothing. Write the question.
concern-unclear-options = An option is empty, or the same as another.
concern-text-gives-answer = The text gives the answer away: { $answer }.
concern-figure-gives-answer = The figure before the answer may give it away.
concern-earlier-step = Step { $number } may already have shown this answer.
concern-nothing-to-work-from = It gives students no live number or figure to work from.
concern-no-total = Students need to know how many people the tree starts with. Insert “Everyone tested”.
concern-outside-range = { $label }: the screen has { $value }, but students get { $least } to { $most }. Check the range.
concern-other-screens = Some of its numbers come from other screens, which may not fit each student’s. Check them, or stop varying.
concern-unfair = { $is_tree ->
    [yes] These numbers can be rounded to whole people in two ways. Use more people, or rounder rates.
   *[no] A usual slip gives this answer too, so wrong working could earn the mark. Try other numbers.
}
concern-typed-number = { $number } is typed, so it will not follow the screen. Insert a live number if it should.

## A step's screen

screen = Screen
screen-summary = { $page }. { $inputs } { $count ->
    [0] No figure.
   *[other] Shows { $panels }.
}
screen-change = Change
screen-change-long = Change the screen
screen-page = Page
screen-shows = Shows
screen-after = After the answer
screen-before = Before the answer
screen-before-too = Show a figure before the answer, to work from
screen-other-screens = This step also takes numbers from other screens, made to fit these. If you change these, you will be asked to replace those.
screen-examples-only = A step can show this page’s examples, which are the same for every student. Your own file is never in a lesson.
screen-use = Use this screen
screen-cancel = Cancel
screen-change-all = { $count ->
    [one] Also change the other step that has these numbers
   *[other] Also change the { $count } other steps that have these numbers
}

## Each student's own numbers

ranges = Give each student their own numbers
ranges-from = { $label } from
ranges-to = to
ranges-stop = Stop varying: { $label }
ranges-another = Vary another
ranges-upside-down = The lower end must come first.
ranges-shared = { $count ->
    [one] Step { $steps } has the same number, and follows it.
   *[other] Steps { $steps } have the same number, and follow it.
}
ranges-copied = { $count ->
    [one] Step { $steps } has this study’s rates, and follows them.
   *[other] Steps { $steps } have this study’s rates, and follow them.
}
ranges-choice = Check that the right option stays right across the whole range.
ranges-one-variant = Only one set of numbers in these ranges gives every step an answer, so all students get the same. Widen a range, or vary another input.
ranges-unfair = Step { $number } has no fair answer in these ranges. Follow its warning, or change the ranges. Until then, every student gets the numbers as you wrote them.

## The preview

preview = What a student sees
preview-moment = Before or after the answer
preview-numbers = Whose numbers
preview-as-written = As written
preview-another = Another student’s

## The lecturer's lessons

library = My lessons
library-start = Start another
library-blank = A blank lesson
library-example = The example
library-open-file = Open a file
library-built-in = Built-in lesson
library-copy = Copy this built-in lesson
library-from-file = This lesson came from a file. It is its author’s work, not one of Posttest’s own.
library-copied = This is your own copy. Where you change its numbers, check that its words still hold.
library-bad-file = “{ $name }” was not opened. { $reason }
library-unreadable = The browser could not read it.
library-own = In this browser
library-about = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}{ $is_unsaved ->
    [yes] , not saved
   *[no] {""}
}
library-delete = Delete
library-delete-named = Delete “{ $title }”
library-deleted = “{ $title }” was deleted.
library-note = Lessons are kept only in this browser, and clearing its data removes them. Save each as a file too.

## Giving a lesson to students

give = Give to students
give-way = How
give-link = Link
give-package = Marked activity
give-quiz = Quiz questions
give-file = Offline file
give-in-class = Paper or projector
give-broken = { $count ->
    [one] Students could not do step { $steps }. Open it and follow its warning.
   *[other] Students could not do steps { $steps }. Open each and follow its warning.
}
give-warnings = { $count ->
    [one] Step { $steps } has a warning.
   *[other] Steps { $steps } have warnings.
}
give-link-about = The link holds the whole lesson, so copy it again after any change. Students see their own marks. You do not.
give-embed-about = Paste it into the HTML view of your page’s editor.
give-no-qr-code = This lesson is too long for a QR code. Put the link on your course page, or hand out the offline file.
give-dense-qr-code = This code is dense. Fill the screen with it, or put the link on your course page.
give-file-about = One HTML file that opens on this lesson, with no network. Send it to students, or add it to your course.
give-file-save = Save the HTML file
give-package-about = A SCORM 1.2 package for Moodle or another course platform. It sends each student’s score and answers to your gradebook, and lets them leave and resume.
give-package-save = Save the SCORM package
give-package-add = In Moodle, add an activity, and choose SCORM package.
give-package-upload = Name it, drop the zip file in as it is, and save.
give-practice-only = Marks are worked out in the student’s browser. They suit practice, not an exam.
give-saved = Saved: { $megabytes } MB{ $is_large ->
    [yes] , which is over Moodle’s usual limit.
   *[no] .
}
give-quiz-about = Each question becomes a category of variants, with its figure and worked feedback. The platform marks them.
give-quiz-empty = This lesson has no questions yet.
give-quiz-variants = Variants of each question
give-quiz-mend-count = Mend the number of variants first.
give-quiz-one-variant = Each question has one variant, since no numbers vary.
give-quiz-moodle = Save for Moodle (XML)
give-quiz-moodle-steps = In the question bank, import it as Moodle XML. In a quiz, add one random question from each category.
give-quiz-canvas = Save for Canvas (QTI)
give-quiz-canvas-steps = Under Import Course Content, choose “QTI .zip file”. It makes the quiz for you.
give-quiz-made = { $is_short ->
    [yes] Saved. The ranges allow only { $count } different variants.
   *[no] Saved.
}
give-quiz-in-parts = It is over Moodle’s usual limit of 2 MB, so it is { $count } files in one zip. Unzip it, and import each.
give-paper-about = Print worksheets A, B and C, each with its own numbers, and their key.
give-worksheet = Worksheets
give-present-about = Show one step at a time. A clicker or Page Down shows the answer first, and then goes on.

## On paper

handout-versions = { $count ->
    [one] There is one version, since no numbers vary.
   *[other] Each version starts a new page.
}
handout-about = { $is_key ->
    [yes] Answer key
   *[no] Worksheet
}{ $has_letter ->
    [yes] , version { $letter }
   *[no] {""}
}
handout-name = Name: ______________________

## In a quiz for a course platform

working-rates = Of { $people } people, { $prevalence } have the disease, which is { $diseased }. The test finds { $sensitivity } of them, and clears { $specificity } of the other { $healthy }.
working-cells = Among { $people } people, the true positives (TP) are { $tp }, the false positives (FP) { $fp }, the false negatives (FN) { $missed } and the true negatives (TN) { $tn }.
working-metric = { $name } = { $formula } = { $sum } = { $answer }
export-category = { $number } { $title }
export-variant = { $category }, variant { $number }
export-branch = { $branch }: { $people }
export-advice-percentage = Give a percentage as a number, such as 12.5. Do not round it to 0 or 100.
export-advice-number = Give a number, with a point for decimals.
export-advice-count = Give a whole number, with no commas.
export-decimal-comma = { $is_right ->
    [yes] Right, if you meant a decimal comma. Use a point here.
   *[no] Did you use a decimal comma? It was not read as one. Use a point here.
}
export-slip = If you said about { $guess }: { $reason }
