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
page-teach = Class plan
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
question-teach = How can I teach this in one class?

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
share-ask-nne = Number needed to evaluate
share-ask-posttest = The chance after the result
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
share-download-failed = The file could not be fetched. Check your connection, then try again.
share-print = Print a handout
share-embed = Embed in a course page
share-panels = Panels
share-embed-code = Embed code
share-copy-embed-code = Copy embed code
share-embed-note = Paste it into the HTML view of your page’s editor. It will look like this:
share-preview = Preview
share-preview-label = Preview of the embed
# These two are in the embed code.
share-frame-title = Posttest: { $page }
share-frame-link = Open this in Posttest
