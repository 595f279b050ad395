## The navigation

section-learn = Learn
section-explore = Explore
section-patient = Patient
section-research = Research
section-teach = Teach


page-explore = Explore
page-threshold = Threshold
page-patient = One patient
page-levels = Result levels
page-screening = Screening again
page-sheet = Patient sheet
page-compare = Compare tests
page-study = 2×2 study
page-classes = Classes
page-data = Your data
page-paper = Check a paper
page-lessons = Lessons
page-story = Story
page-practice = Practice
page-teach = Lesson builder
page-plan = Class plan
page-worksheets = Worksheets
page-not-found = Page not found

## Each page's title

question-explore = What does a positive result mean?
question-threshold = Where should positive begin?
question-patient = Does this patient have the disease?
question-levels = What does this value mean?
question-screening = What if we screen again?
question-sheet = How do I explain this result?
question-compare = Is one test better?
question-study = How good is this test?
question-classes = Which class does it get wrong?
question-data = How well does my test or model do?
question-paper = Do this paper’s figures hold up?
question-glossary = What does this term mean?
question-teach = How can I make a lesson of my own?
question-plan = How can I teach this in one class?

## Around every page

app-name = Posttest
app-title = { $page } · Posttest
app-pages = Pages
app-pages-of = Pages in { $section }
app-tabs = More detail
app-explain = Explain: { $term }
app-dark = Dark
app-glossary = Glossary
app-disclaimer = Posttest is for teaching. It is not clinical advice.
app-privacy = Nothing you enter leaves your browser.
app-offline-ready = Ready for offline use.
app-open-in-full = Open in full
app-stop-presenting = Stop presenting
app-displaced = These numbers took the place of your entries here.
app-bring-back = Bring mine back

## Sharing

share = Share
share-title = Share this screen
share-own-file = Your file stays in this browser. The link, the QR code and the embed open the example, with your rule and intervals. To share your results, print them or save a figure.
share-site = Address where Posttest is hosted
share-site-used = The link, the QR code and the embed code use the address you gave.
share-site-invalid = That is not a web address, so students cannot reach the links below.
share-site-local = Students cannot reach this address: it only works on this computer.
share-ask = Ask first
share-add-to-lesson = Add to my lesson
share-ask-nothing = No: show the answer at once
share-by-link = Link and QR code
share-link = Link
share-copy-link = Copy link
share-qr-code = QR code for the link
share-no-qr-code = There is no QR code for this link. Copy it instead.
share-enlarge = Fill the screen
share-shrink = Back
share-keep = Keep a copy
share-download = Download for offline use
share-download-note = { $has_own_file ->
    [yes] The download is one file that works with no network. It opens on the example, not on your file.
   *[no] The download is one file. It opens on this screen, with no network.
}
share-downloading = Getting the file ready…
share-download-failed = The file could not be fetched. Check your connection, then try again.
share-print = Print a handout
share-embed = Embed in a course page
share-panels = Panels
share-missing-panels = Why some panels are missing
share-needs-no-file = “{ $panel }” depends on the file, and an embed cannot hold yours.
share-needs-two-tests = “Two tests as one” needs exactly two tests, each with a sensitivity and a specificity.
share-needs-table = “The table behind the figures” needs both group sizes, and a table that fits the figures.
share-needs-one-table = “With intervals” needs figures that only one table fits.
share-needs-indeterminate = “Indeterminate results” needs a count of them.
share-needs-both-groups = “At your prevalence” needs a reference standard, and people with and without the disease.
share-needs-reference = “An imperfect reference standard” does not apply to agreement with a comparator.
share-needs-survey = “True prevalence from a survey” needs a reference standard, not a comparator.
share-needs-scores = “Compare scores” needs a second column of scores.
share-needs-readers = “Model against readers” needs a column of a reader’s yes/no calls.
share-needs-pair = “Two yes/no tests on the same people” needs two columns of yes/no results.
share-needs-levels = “The score in levels” needs a score with enough values to divide.
share-needs-subgroups = “Subgroups” needs a column that sorts people into groups.
share-needs-risks = “Calibration” needs scores that are predicted risks.
share-needs-benefit = “Net benefit” needs scores that are predicted risks.
share-embed-code = Embed code
share-copy-embed-code = Copy embed code
share-embed-note = Paste it into the HTML view of your page’s editor. It will look like this:
share-preview = Preview
share-preview-label = Preview of the embed
# These two are in the embed code.
share-frame-title = Posttest: { $page }
share-frame-link = Open this in Posttest
