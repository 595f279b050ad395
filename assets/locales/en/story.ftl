## The story. A number of people such as $ill reads like “200”, “about 9” or “fewer than 1”, and has a count to agree with.

story-back = Back
story-skip = Skip to the sliders
story-to-crowd = Find out
story-to-tested = Test them
story-to-positives = Look at the positives
story-to-prevalence = { $is_rare ->
    [yes] What if it were commoner?
   *[no] What if it were rarer?
}
story-to-negatives = And a negative result?
story-to-explore = Explore these numbers
story-to-lesson = Start the first lesson

## Small print

story-enlarged = { $count } people would be too few to show this.
story-held-fixed = Here sensitivity and specificity stay the same. In real life they shift with the kind of patient.
story-per-mark = One mark is up to { $count } people.
story-rounded = Rounded to whole people.
story-source = The test’s rates: { $citation }.

## 1. The guess

story-guess-title = Your patient tests { $result }. How worried should they be?
story-no-guess-title = With these numbers, nobody tests { $result }
story-given = { $prevalence } of those tested have { $condition }. The test finds { $sensitivity } of people who have it, and clears { $specificity } of those who do not.
story-question = <b>Of 100 people who test positive, how many have it?</b>
story-no-question = So there is nothing to guess.
story-guess-label = Your guess
story-guess = { $count } in 100
story-no-guess-yet = Slide to guess
story-guess-none = none
story-guess-all = all

## 2. The crowd

story-crowd-title = Start with { $count } people
story-crowd = { $prevalence } have { $condition }. That is <disease>{ $ill } { $ill_count ->
    [one] person
   *[other] people
}</disease>, { $are_few ->
    [yes] hidden among
   *[no] mixed in with
} <healthy>{ $well } who { $well_count ->
    [one] does
   *[other] do
} not</healthy>.
story-crowd-unknown = Nobody knows yet who is who.
story-crowd-nobody = <healthy>None of them</healthy> has { $condition }.
story-crowd-everybody = <disease>Every one of them</disease> has { $condition }.
story-term-prevalence = The share who have it, { $prevalence }, is called the <term>prevalence</term>.

## 3. The test

story-tested-title = Test everyone
story-found = Of { $ill } with { $condition }, the test finds { $count ->
    [0] <disease>nobody</disease>
    [one] { $rate }: <disease>{ $found } person</disease>
   *[other] { $rate }: <disease>{ $found } people</disease>
}.
story-found-no-cases = There are no cases for the test to find.
story-alarms = Of { $well } without it, the test is wrong for { $count ->
    [0] nobody, so there are <healthy>no false alarms</healthy>
    [one] { $rate }: <healthy>{ $alarms } person</healthy>
   *[other] { $rate }: <healthy>{ $alarms } people</healthy>
}.
story-alarms-many = It is wrong for only { $rate } of the others. But { $rate } of { $well } is <healthy>{ $alarms } people</healthy>.
story-alarms-no-others = Everyone has it, so there can be no false alarms.
story-term-accuracy = Finding { $sensitivity } of cases is the test’s <term>sensitivity</term>. Clearing { $specificity } of the others is its <term>specificity</term>.

## 4. The positives

story-positives-title = { $verdict ->
    [nobody] Nobody tests positive
    [none] Every positive is a false alarm
    [few] Most positives are false alarms
    [half] Half the positives are false alarms
    [about-half] About half the positives are false alarms
    [all] Every positive is a real case
   *[most] Most positives are real cases
}
story-positives = Your patient is one of <b>{ $all }</b> positives, and <disease>{ $count ->
    [0] none of them has
    [one] { $found } of them has
   *[other] { $found } of them have
} { $condition }</disease>. That share is the <term>positive predictive value</term>, or PPV.
story-no-positives = The share of positives who have it is the <term>positive predictive value</term>, or PPV. With no positives, there is no PPV.
story-term-ppv = The share who have it is the <term>positive predictive value</term>, or PPV.
story-change = { $is_positive ->
    [yes] { $way ->
        [up] The positive result raises their chance from { $before } to { $after }.
        [down] The positive result lowers their chance from { $before } to { $after }.
       *[same] The positive result leaves their chance at { $before }.
    }
   *[no] { $way ->
        [up] A negative result raises the chance of disease from { $before } to { $after }.
        [down] A negative result lowers the chance of disease from { $before } to { $after }.
       *[same] A negative result leaves the chance of disease at { $before }.
    }
}
story-you-said = You said { $guess }
story-truth = It is { $ppv }

## 5. Another prevalence

story-prevalence-title = { $kind ->
   *[usual] Same test, different patients
    [never-positive] This test is never positive
    [never-right] This test never finds a case
    [never-wrong] This test raises no false alarms
}
story-prevalence-lead = { $kind ->
   *[usual] The commoner the disease, the more a positive can be trusted. <b>Drag the prevalence.</b>
    [never-positive] So it has no PPV, whoever is tested.
    [never-right] So its positives are wrong at any prevalence.
    [never-wrong] So its positives are right at any prevalence.
}
story-there = At { $prevalence }, testing { $size } people finds <disease>{ $found_count ->
    [0] no cases
    [one] { $found } case
   *[other] { $found } cases
}</disease> and raises <healthy>{ $alarm_count ->
    [0] no false alarms
    [one] { $alarms } false alarm
   *[other] { $alarms } false alarms
}</healthy>. The PPV is <b>{ $ppv }</b>.
story-there-nobody = At { $prevalence }, nobody tests positive.
story-tried = { $prevalence } have it
story-rare = rare
story-common = common

## 6. The negatives

story-negatives-title = { $verdict ->
    [nobody] Nobody tests negative
    [none] Every negative is a missed case
    [few] Most negatives are missed cases
    [half] Half the negatives are missed cases
    [about-half] About half the negatives are missed cases
    [all] Every negative is right
   *[most] Most negatives are right
}
story-back-to = Go back to a prevalence of { $prevalence }.
story-term-npv = The share who are clear, <b>{ $npv }</b>, is the <term>negative predictive value</term>, or NPV.
story-no-negatives = The share of negatives who are clear is the <term>negative predictive value</term>, or NPV.
story-moral = Before you trust a result, ask how likely the disease was before the test.

## In the picture

# $who is tp (also for everyone with the disease), fp, fn, tn or well.
story-picture-key = { $who ->
   *[tp] { $count ->
        [one] { $number } has { $condition }
       *[other] { $number } have { $condition }
    }
    [well] { $count ->
        [one] { $number } does not
       *[other] { $number } do not
    }
    [fp] { $count ->
        [one] { $number } is a false alarm
       *[other] { $number } are false alarms
    }
    [fn] { $count ->
        [one] { $number } is missed
       *[other] { $number } are missed
    }
    [tn] { $count ->
        [one] { $number } is clear
       *[other] { $number } are clear
    }
}
story-curve-column = 100 positives
story-curve-cases = Real cases
story-curve-alarms = False alarms
story-curve-ppv = PPV { $ppv }
story-curve-your-patient = Your patient

## The picture, for a screen reader

story-picture-guess = { $has_guess ->
    [yes] 100 people who test positive. Your guess fills in { $count } of them.
   *[no] 100 people who test positive. Your guess will fill some of them in.
}
story-picture-crowd = A crowd of { $count } people.
story-picture-tested = Those who test positive have left the crowd.
story-picture-positives = Those who test positive, in two groups.
story-picture-negatives = Those who test negative, in two groups.
story-picture-keys = Of them, { $first } and { $second }.
story-curve-description = { $has_curve ->
    [yes] The share of positives who are real cases, as a curve against prevalence.
   *[no] An empty chart of PPV against prevalence.
}
story-curve-reading = At { $prevalence }, the PPV is { $ppv }.
