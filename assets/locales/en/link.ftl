## What is wrong with a link

# $meaning is the key, unless it holds a name or one of a few choices. $advice is a whole sentence.
link-bad-value = The link has “{ $key }={ $text }”, which cannot be used as { $meaning ->
    [any-name] a name
    [any-choice] a choice
    [sens] the sensitivity
    [spec] the specificity
    [prev] the prevalence
    [prev2] the second prevalence
    [spec2] the later specificity
    [incidence] the incidence
    [rounds] the number of rounds
    [perday] the cases a day
    [n] the number of people
    [example] an example
    [ask] a result to ask for
    [lesson] a lesson
    [level] a confidence level
    [ci] an interval method
    [pre] the pre-test probability
    [tests] a list of tests
    [testat] a threshold
    [treatat] a threshold
    [threshold] a threshold
    [sd] the spread
    [rule] a rule
    [target] the required rate
    [cost] the cost of a miss
    [set] the size of the test set
    [seed] a seed
    [tp] a count
    [fp] a count
    [fn] a count
    [tn] a count
    [positives] a count
    [tested] a count
    [against] the comparator
    [beta] the weight
    [times] a multiple of the study
    [within] the precision
    [truesens] a rate
    [truespec] a rate
    [refsens] a rate
    [refspec] a rate
    [groups] subgroups
    [d] the counts with the disease
    [h] the counts without the disease
    [m] a matrix
    [names] the names
    [class] a class
    [ppv] a printed percentage
    [npv] a printed percentage
    [acc] a printed percentage
    [f1] a printed percentage
    [pos] a number of people
    [neg] a number of people
    [reading] a reading of the example
    [compare] a list of columns
    [kind] a kind of problem
    [q] a problem’s number
    [count] the number of problems
    [result] the result
    [next] the next steps
    [step] a step
   *[other] a value
}. { $advice }
link-bad-section = The link goes to “{ $path }”. { $advice }
link-unknown-section = The link goes to “{ $path }”, which this page does not have.
link-too-long = This link is too long to read. The limit is { $limit } characters.
link-unknown-key = This page does not use “{ $key }” in the link. Check its spelling.
link-repeated-key = The link gives “{ $key }” more than one value.
link-choose-from = Choose from: { $choices }.
link-no-such-result = This screen has no such result. Choose one under Share.
link-choose-example = Choose one from the list.
link-too-many = There can be up to { $most }.
link-use-default = Use the default instead
link-dismiss = Dismiss
name-damaged = Part of the name is damaged or cut off.
name-too-long = A name can have up to { $limit } characters.
