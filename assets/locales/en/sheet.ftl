## The sheet. A frightened patient reads it, so it has no term of art, and gives no advice.
## $condition reads after “have”, and may be plural, so no “it” stands for it.
## $test reads after “on”.

sheet-panel = Sheet for the patient
sheet-title = { $has_name ->
    [yes] Your result on { $test }
   *[no] Your test
} was { $is_positive ->
    [yes] positive
   *[no] negative
}.
sheet-title-of-example = Your { $example ->
    [mammography] mammogram
    [covid-antigen-symptomatic] rapid COVID test
    [covid-antigen-asymptomatic] rapid COVID test
    [fit] stool test (FIT)
    [d-dimer] D-dimer blood test
    [hs-troponin] troponin blood test
    [hiv-acute] HIV test
    [nipt-trisomy-21] prenatal DNA test
    [psa-symptomatic] PSA blood test
    [idx-dr] eye screening
    [epic-sepsis] sepsis check
    [wong-2021] sepsis check
    [lung-ct] lung scan
    [hpv] HPV test
    [pap] Pap test
    [phq-9] mood questionnaire
   *[other] test
} was { $is_positive ->
    [yes] positive
   *[no] negative
}.
# An example’s condition in everyday words, where its usual $name is not.
sheet-condition = { $example ->
    [covid-antigen-symptomatic] the COVID virus
    [covid-antigen-asymptomatic] the COVID virus
    [fit] bowel cancer
    [d-dimer] a blood clot in the lungs
    [hs-troponin] a heart attack
    [hiv-acute] a recent HIV infection
    [nipt-trisomy-21] a pregnancy with Down syndrome
    [idx-dr] more than mild diabetic eye disease
    [hpv] precancer of the cervix
    [pap] precancer of the cervix
   *[other] { $name }
}
sheet-question = What does that mean?

# $share is how many people with the result have the condition: very-few is under 1%, few under 2%,
# some under 20%, many under 45%, half up to 55%, and nearly-all over 99%.
sheet-after-positive = { $share ->
    [none] <b>By these figures, nobody with this result has { $condition }.</b>
    [very-few] <b>Very few people with this result have { $condition }.</b> This test alone cannot tell who does.
    [many] <b>Most people with this result do not have { $condition }.</b> Many do, and this test alone cannot tell who.
    [half] <b>About half of the people with this result have { $condition }.</b> This test alone cannot tell who does.
    [most] <b>Most people with this result have { $condition }.</b> Some do not, and this test alone cannot tell who.
    [nearly-all] <b>Almost everyone with this result has { $condition }.</b> A few do not, and this test alone cannot tell who.
    [all] <b>By these figures, everyone with this result has { $condition }.</b>
   *[some] <b>Most people with this result do not have { $condition }.</b> This test alone cannot tell who does.
}
sheet-after-negative = { $share ->
    [none] <b>By these figures, nobody with this result has { $condition }.</b>
    [very-few] <b>Very few people with this result have { $condition }.</b> The test can be wrong, so the chance is not zero.
    [few] <b>Most people with this result do not have { $condition }.</b> A few do, so this is not an all-clear.
    [many] <b>This result is not an all-clear.</b> Many people with this result still have { $condition }.
    [half] <b>This result is not an all-clear.</b> About half of the people with this result still have { $condition }.
    [most] <b>This result is not an all-clear.</b> Most people with this result still have { $condition }.
    [nearly-all] <b>This result is not an all-clear.</b> Almost everyone with this result still has { $condition }.
    [all] <b>This result is not an all-clear.</b> By these figures, everyone with this result still has { $condition }.
   *[some] <b>This result is not an all-clear.</b> Some people with this result still have { $condition }.
}
sheet-not-certain = No test is perfect, so that is not certain.
sheet-weak = The result changes the chance only a little.
sheet-tells-nothing = <b>This result tells you nothing about whether you have { $condition }.</b> By these figures, the result is just as common in people who do as in people who do not.
sheet-backwards = { $is_positive ->
    [yes] <b>By these figures, the test points the wrong way.</b> A positive result makes it less likely that you have { $condition }, not more.
   *[no] <b>By these figures, the test points the wrong way.</b> A negative result makes it more likely that you have { $condition }, not less.
}
sheet-assumed = { $has_it ->
    [yes] <b>These figures assume that everyone who is tested has { $condition }.</b> No result could change that, but in real life it is not certain.
   *[no] <b>These figures assume that nobody who is tested has { $condition }.</b> No result could change that, but in real life it is not certain.
}
sheet-impossible = { $is_positive ->
    [yes] <b>These figures cannot say what your result means.</b> By them, nobody would get a positive result, so they do not fit your case.
   *[no] <b>These figures cannot say what your result means.</b> By them, nobody would get a negative result, so they do not fit your case.
}

## The picture. The number in a label is set large, and the line breaks after it.

sheet-people = { $is_positive ->
    [yes] Of { $size } people with a positive result
   *[no] Of { $size } people with a negative result
}
sheet-have = { $bound ->
    [exactly] By these figures,
    [fewer] Fewer than
    [more] More than
   *[about] About
} <disease>{ $count }</disease> { $count ->
    [one] has
   *[other] have
} { $condition }.
sheet-have-not = { $bound ->
    [exactly] By these figures,
    [fewer] Fewer than
    [more] More than
   *[about] About
} <healthy>{ $count }</healthy> { $count ->
    [one] does
   *[other] do
} not.
sheet-misled = { $is_positive ->
    [yes] For them, the result is a false alarm, or has another cause.
   *[no] For them, the result is wrong.
}

## Below the picture

sheet-chance = Chance of having { $condition }
sheet-before = Before the test
sheet-after = With this result
sheet-portion = { $bound ->
    [exactly] { $count } in { $size }, by these figures
    [fewer] fewer than { $count } in { $size }
    [more] more than { $count } in { $size }
   *[about] about { $count } in { $size }
}
sheet-only-an-example = { $chance } (only an example)
sheet-no-chance = not known
sheet-in-brief = The chance before the test: { $before }. With this result: { $after }.
sheet-next = What happens next
sheet-next-in-brief = What happens next: { $steps }
sheet-figures = The figures behind this sheet
sheet-rates = Of all who are tested, { $prevalence } have { $condition }. The test is positive in { $sensitivity } of those who do, and negative in { $specificity } of those who do not.
# “The first figure” is the first of the three in sheet-rates.
sheet-source = { $origin ->
    [entered] Your clinician entered the first figure. Source of the other two: { $citation }.
    [illustrative] The first figure is only an example. Source of the other two: { $citation }.
   *[study] Source: { $citation }.
}
sheet-entered = Your clinician entered these figures.
sheet-made-up = These figures were made up for teaching.
sheet-credit = Made with Posttest, which explains numbers and gives no medical advice.
sheet-scan = Scan to see these figures on your phone.

## The clinician’s controls

sheet-controls = Controls for the clinician
sheet-result = Result
sheet-positive = Positive
sheet-negative = Negative
sheet-test-hint = As in “your result on the blood test”
sheet-size = People drawn
sheet-size-automatic = Auto
sheet-print = Print
sheet-steps-label = Next steps
sheet-steps-clear = { $is_undo ->
    [yes] Undo
   *[no] Clear
}
sheet-steps-left-over = These were written for another test or result, so they are not on this sheet.
sheet-steps-use = Put them on this sheet
sheet-steps-placeholder = In your own words. Leave it empty for lines to write on.
sheet-steps-length = { $used } of { $characters } characters, on up to { $lines } lines.
sheet-steps-too-long = The next steps are too long for the sheet. Shorten them to { $characters } characters on { $lines } lines.
sheet-steps-link = Put them in the link and QR code
sheet-steps-privacy = { $is_linked ->
    [yes] Anyone with the link can read them, and the browser’s history keeps it.
   *[no] They stay in this browser tab until you clear them or close it.
}
sheet-site-used = The QR code uses the address you gave.
sheet-site-local = The sheet has no QR code, because a phone cannot reach this copy of Posttest.
sheet-site-mistyped = That is not a web address, so the sheet has no QR code.
sheet-no-qr-code = The link is too long for a QR code. Leave the next steps out of it.
