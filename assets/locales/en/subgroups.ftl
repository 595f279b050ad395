## Results by subgroup or class

subgroups-heading = Subgroup
subgroups-label = Results by subgroup
subgroups-lower-limit = { $measure } lower limit
subgroups-upper-limit = { $measure } upper limit
# $findings is a list of the clause below.
subgroups-findings = In “{ $name }”, { $findings }.
subgroups-finding = { $measure } was { $estimate }
subgroups-title = Subgroups

## Whether they differ by more than chance. $measure reads like “sensitivity”.

# $groups is one or more of the phrase below it.
subgroups-weakest = The lowest { $measure } was { $groups }.
# $rate reads like “40.0% (40 of 100; 95% CI 30.9% to 49.8%)”.
subgroups-weakest-group = in <b>{ $name }</b>, at { $rate }
subgroups-differ-clearly = The subgroups differ by more than chance.
# $p reads like “p = 0.042”.
subgroups-clear-difference = The subgroups differed in { $measure } by more than chance ({ $test }, { $p }).
subgroups-no-clear-difference = The subgroups showed no clear difference in { $measure } ({ $test }, { $p }).
subgroups-untested = The subgroups could not be compared in { $measure }, which fewer than two of them measured ({ $none }).
subgroups-no-p = no p-value
subgroups-test = { $test ->
    [fisher] Fisher’s exact test
    [simulated] chi-square test by simulation
   *[chi-square] chi-square test
}
