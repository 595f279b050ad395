## Controls on several pages

choose = Choose…
close = Close
remove = Remove
example = Example
prevalence = Prevalence
prevalence-nobody = Nobody tested has it
prevalence-everybody = Everybody tested has it
prevalence-hint = Of those tested, { $frequency } have it
confidence-intervals = Intervals
confidence-level = Confidence level
confidence-level-option = { $level }%
confidence-method = Method
cells-do-not-fit = Those cells do not fit from this box. Use “Paste a table”.

## Copying and saving

copy-done = Copied.
copy-by-hand = Selected. Copy it with Ctrl+C or ⌘C.
copy-paragraph = Copy paragraph
copy-paragraph-label = Results paragraph
copy-table = Copy table
copy-table-label = Table as text
menu = Present or save
menu-of-panel = Present or save: { $panel }
menu-present = Present
menu-save-as = Save as { $format }
menu-refused = This browser would not make the file.
menu-may-be-blocked = If nothing is saved, the page around this one has blocked it. Open Posttest in a tab of its own.
saved-figure-title = { $title }: { $subtitle }

## A page, or a part of one, that is not there

loading = Loading…
loading-failed = This part of Posttest did not load. Check your connection, or reload the page.
loading-updated = Posttest has been updated. Reload the page to go on. Your entries are kept, but you will have to open your file again.
loading-try-again = Try again
no-such-page = This link is to a page that Posttest does not have. It may have been cut short or mistyped.
no-such-page-home = Open the first page

## Panels on several pages

# $rate reads like “88% (80.2% to 93.0%)”.
named-rate = { $name }: { $rate }.
named-method = The ranges are { $intervals }.
table-title = The 2×2 table
table-rounded = rounded
table-swap = Swap rows and columns
open-as-study = Open as a 2×2 study
report-title = For a manuscript
