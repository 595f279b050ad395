## Screening again: panels and tabs

screening-answer = What repeated screening does
screening-people = { $size } people
screening-chance = Chance of at least one false alarm
screening-table = Each round
screening-assumptions = What the model assumes
screening-tab-chance = How does the risk add up?
screening-tab-table = Round by round
screening-tab-assumptions = What is assumed?

## Controls

screening-rounds = Rounds
screening-first = First specificity
screening-later = Later specificity
screening-incidence = Incidence
screening-first-hint = First round: false alarms for { $share }
screening-later-hint = Each later round: false alarms for { $share }
screening-prevalence-hint = Share with the disease at the first round
screening-incidence-hint = Share who get it between two rounds
screening-example = { $id ->
    [hubbard-biennial] US mammography, every 2 years
    [uk-age-trial] UK mammography, every year
   *[hubbard-annual] US mammography, every year
}
# The citation follows.
screening-source = { $id ->
    [uk-age-trial] Sensitivity and the disease rates are illustrative. Only the false-alarm rates are from the UK Age trial.
   *[hubbard] Sensitivity and the disease rates are illustrative. Only the false-alarm rates are Hubbard’s.
}
screening-caption = { $rounds ->
    [one] One round.
   *[other] { $rounds } rounds, assumed to be independent.
} Sensitivity { $sensitivity }, specificity { $specificity } at first and { $later } later, prevalence { $prevalence }, incidence { $incidence } between rounds.
screening-caption-source = Only the false-alarm rates are from { $citation }; the others are illustrative.

## The answer

screening-headline = <b>{ $chance }</b> false-alarm risk if healthy
screening-reported-headline = <b>{ $chance }</b> reported
# $number reads like “18”, “about 23” or “fewer than 1”. This is $found in the next two messages.
screening-found = { $count ->
    [one] <disease>{ $number } case is found</disease>
   *[other] <disease>{ $number } cases are found</disease>
}
screening-in-people = Screen { $size } people { $rounds ->
    [one] once
   *[other] { $rounds } times
}: { $found }, and <healthy>{ $alarmed }</healthy> of the { $healthy } without the disease { $count ->
    [one] <healthy>gets a false alarm</healthy>.
   *[other] <healthy>get a false alarm</healthy>.
}
screening-all-diseased = Screen { $size } people { $rounds ->
    [one] once
   *[other] { $rounds } times
}: { $found }. Hardly anyone, if anyone, stays free of the disease.
screening-comparison = { $id ->
    [uk-age-trial] The trial reported { $reported } after { $rounds } rounds.
   *[hubbard] Hubbard reported { $reported } after { $rounds } rounds.
} This model gives { $model }, and <b>assumes that rounds are independent</b>.
screening-independent = This model <b>assumes that rounds are independent</b>: one false alarm makes the next no more likely.

## The people

screening-after = after round { $rounds }
# $example reads like “US mammography, every year”.
screening-example-after = after round { $rounds } ({ $example }; illustrative disease rates)
# Each follows a number of people.
screening-fate = { $cell ->
    [tp] found
    [fn] still missed
    [fp] no disease, at least one false alarm
   *[tn] never troubled
}
screening-key = { $number } { $fate }
screening-people-description = Of { $size } people who started: { $groups }.
screening-events = False alarms are events, not people: there are <b>{ $events }</b> in all. Of everyone who started, with or without disease later, <b>{ $share }</b> have had at least one.{ $has_misses ->
    [yes] {" "}Tests that missed a case along the way: <b>{ $misses }</b>. The model lets those cases wait for a later round.
   *[no] {""}
}

## The chance, round by round

screening-if-never-diseased = for someone who never has the disease
screening-chance-axis = Chance so far
screening-model-point = model { $chance } by round { $round }
screening-reported-point = reported { $chance }
screening-reported-range = reported { $chance } ({ $low } to { $high })
screening-chance-description = The chance of at least one false alarm, round by round: { $marks }.
screening-reported-description = By round { $round }, the study { $reported }.
screening-gap = { $has_interval ->
    [yes] The range is the study’s 95% confidence interval. Dependence between rounds may not explain the whole gap: its rates for each round pool ages 40 to 59, and its total is for a start at 40.
   *[no] Dependence between rounds may not explain the whole gap, since the reported figure is itself an estimate.
}
screening-real-risk = Where false alarms keep falling on the same people, the real chance is lower than this.

## The table

screening-table-subtitle = averages for { $size } people who start
screening-column-round = Round
screening-column-screened = Screened
screening-column-found = Found
screening-column-missed = Missed
screening-column-false-alarms = False alarms
screening-column-any = A false alarm so far, of all who started
screening-column-any-if-never = A false alarm so far, if never diseased
screening-no-positives = no positives

## What is assumed

screening-assumes-independence = <b>Rounds are independent.</b> One result makes the next no more likely. In life, false alarms may keep falling on the same people, and a case that is missed once may hide again.
screening-assumes-attendance = <b>Everyone attends every round.</b> People whose disease is found leave. Missed cases and people with a false alarm come back.
screening-assumes-disease = <b>New disease comes at a steady <term>incidence</term>.</b> Nobody dies, recovers or is diagnosed from symptoms between rounds, and sensitivity never changes.
screening-assumes-no-outcomes = <b>Only test results are counted.</b> The model cannot say whether finding a case helps that person, or how many cases would never have caused harm.

## As a question

screening-scene = People are screened { $rounds ->
    [one] <b>once</b>
   *[other] <b>{ $rounds } times</b>
}. Of those without the disease, <b>{ $first }</b> get a false alarm in the first round and <b>{ $later }</b> in each later one. { $prevalence } have the disease at the start, and { $incidence } get it between rounds. Take the rounds to be independent.
screening-ask = { $is_of_all ->
    [yes] Of all who start, counting those with the disease too, what share will have had at least one false alarm?
   *[no] What is the chance of at least one false alarm, for someone who never has the disease?
}
