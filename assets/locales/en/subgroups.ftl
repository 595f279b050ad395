## Results by subgroup or class

subgroups-heading = Subgroup
subgroups-label = Results by subgroup
subgroups-lower-limit = { $measure } lower limit
subgroups-upper-limit = { $measure } upper limit
subgroups-differ = The subgroups plainly differ in { $measures }, so the overall figure may describe none of them.
# $findings is a list of the clause below.
subgroups-findings = In “{ $name }”, { $findings }.
subgroups-finding = { $measure } was { $estimate }
subgroups-title = Subgroups
