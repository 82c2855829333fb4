### The words that contestants read, in English. The syntax is Fluent's: projectfluent.org.
###
### To translate: change what follows each `=`. Keep the ids, every { $value }, and the names in
### [brackets] that are not plural forms. Any number can choose a plural form, as in `points`.
### Many messages are put into others, and arrive there in one grammatical form.
### Messages of your own, for others to use, have ids that start with `helper-`.

# The language's code. It chooses the plural rules.
language = en

## Lists, numbers and dates

and = { $first } and { $second }
or = { $first } or { $second }
then = { $first }, then { $second }
comma = { $first }, { $second }
semicolon = { $first }; { $second }
quoted = “{ $text }”
points = { $points } { $points ->
    [one] point
   *[other] points
}
seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
contestants = { $count } { $count ->
    [one] contestant
   *[other] contestants
}
teams = { $count } { $count ->
    [one] team
   *[other] teams
}
# $month is from 1 to 12. $time is such as 14:00:00, and $zone such as UTC+01:00.
date-and-time = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year } at { $time } ({ $zone })
helper-nth = { $place }{ NUMBER($place, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
}

## Notes and marks. A $meaning is one of the `-means` messages, or a setter's own sentence.

cell-names = r2c5 is the cell in row 2, column 5.
cell-names-split = r2c5 is the cell in row 2, column 5. In a split cell, r2c5a is the smaller digit and r2c5b the larger.
# $names is one of the two above.
cell-names-here = Here, { $names }
cell-names-in-notes = In these notes, { $names }
# The grid bears the labels N1, N2…
note = N{ $number }: { $meaning }
note-with-cells = N{ $number } ({ $cells }): { $meaning }
# $place is one of the `reach-` messages.
legend = { $place }{ $order ->
    [reading] , in reading order
    [reversed] , against reading order
   *[any] {""}
}: { $meaning }
# $cells is such as r1c1 r1c2. With $several, it is some such lists, and $meaning holds for each alone.
legend-cells = In { helper-cells }: { $meaning }
legend-cells-marked = In { helper-cells } ({ $mark }): { $meaning }
legend-cells-only = In { helper-cells }, { $mark } means only this: { $meaning }
helper-cells = { $several ->
    [yes] each of { $cells }
   *[no] { $cells }
}
legend-decoration = In { $cells }, { $mark } is only a drawing.
# In these, $mark is one of the `mark-` or `label-` messages, and has one grammatical form.
reach-each-cell = In the cells with { $mark }
reach-together = In the cells with { $mark }, together
reach-region = In each region of { $mark }
reach-cage = In { $mark }
reach-arrow = Along { $mark }, from its tail
reach-line = Along { $mark }
reach-line-from-top = Along { $mark }, from its upper end (the left one if they are level)
reach-line-from-bottom = Along { $mark }, from its lower end (the right one if they are level)
reach-cell = In the cell with { $mark }
reach-two = In the two cells beside { $mark }
reach-four = In the four cells round { $mark }
reach-bar = In the { $count } cells that { $mark } lies along
# A cell with the mark is the first of those that these are about.
reach-edge = From { helper-from } to the far edge
reach-box = From { $mark } to the first box border
reach-first = In the first { $count } { helper-units } from { helper-from }
helper-from = { $from ->
    [cell] a cell with { $mark }
   *[outside] { $mark }
}
helper-units = { $units ->
    [digits] digits
   *[cells] cells
}
mark-plain = { $shape ->
    [ring] a ring
    [square-frame] a square frame
    [diamond-frame] a diamond frame
    [line] a thin line
    [cage] a dashed cage
    [pointer] a small arrow
    [outside] an arrow outside the grid
   *[arrow] an arrow
}
# $colour is black, white, grey, red, orange, yellow, green, blue, purple or pink.
mark-coloured = { $shape ->
    [ring] { helper-a } { $colour } ring
    [square-frame] { helper-a } { $colour } square frame
    [diamond-frame] { helper-a } { $colour } diamond frame
    [circle] { helper-a } { $colour } circle
    [square] { helper-a } { $colour } square
    [diamond] { helper-a } { $colour } diamond
    [shade] { $colour } shading
    [line] a thin { $colour } line
    [broad-line] a broad { $colour } line
    [cage] a dashed { $colour } cage
    [dot] { helper-a } { $colour } dot
    [bar] { helper-a } { $colour } bar
    [pointer] a small { $colour } arrow
    [outside] { helper-a } { $colour } arrow outside the grid
   *[arrow] { helper-a } { $colour } arrow
}
helper-a = { $colour ->
    [orange] an
   *[other] a
}
# $label is a text in quotes, or one of the next two.
mark-labelled = { $mark } with { $label }
label-n = a number n
label-any = a label
label-coloured = { $label } in { $colour }
label-outside = { $label } outside the grid

## Rules. A `-means` message follows a list of cells and a colon, and any of its numbers may be `n`.

regions-lettered = No digit repeats among the shaded cells that bear the same small letter.
regions-outlined = No digit repeats in an outlined grey region.
cages-joined = Cages that a stroke joins are one cage.
outside-one-grid = A clue beside a row or column of a grid is about that grid alone.
outside-arrowhead = Where a clue is beside two lines, a small arrowhead points at its own.
# These two are the $clue of a rule with numbers outside the grid, and start its sentence.
outside-plain = A plain number
outside-lettered = A number after { $letter }
# These are a $demand: what two digits do.
pair-sum = add up to { $value }
pair-difference = differ by { $value }
pair-product = multiply to { $value }
pair-quotient = have the quotient { $value }
pair-double = are a digit and its double
pair-sum-or-difference = have { $value } as their sum or their difference
pair-secret = have the grid's value as their sum or their difference
pair-means = these two digits { $demand }.
arithmetic = A number with +, −, × or ÷ between two cells is the sum, difference, product or quotient of their digits, with the larger taken first.
arithmetic-corner = On a corner, a stroke through such a number points at its two cells.
arrow-means = the first digit is the sum of the others.
arrow-long-means = the first { $count } digits spell the sum of the others.
arrow = The digits along an arrow add up to the number in its circle, and may repeat if the other rules allow.
arrow-long = A long circle holds one number, read from left to right or downwards.
between-means = the inner digits lie strictly between the first and the last.
between = The digits on a line between two double rings lie strictly between the digits in those rings.
odd-means = each digit is odd.
even-means = each digit is even.
odd = A grey circle holds an odd digit.
even = A grey square holds an even digit.
candidates-means = each digit is one of { $values }.
candidates = A cell with small digits in square brackets holds one of them.
clone-means = these are the same digits as { $cells }, in order.
clone = Shaded shapes with the same label (such as =a) hold the same digits in the same positions.
antidiagonal = Each dotted diagonal holds exactly { helper-different }.
count-means = these cells hold exactly { helper-different }.
helper-different = { $count } different { $count ->
    [one] digit
   *[other] digits
}
count = A number after # in the corner of a solid cage counts the different digits in it.
disjoint-groups = Cells in the same position of different boxes hold different digits.
distinct-means = these digits all differ.
regions-bordered = No digit repeats in a region with a thick border.
diagonals = No digit repeats along a dashed diagonal.
dots = Two digits with { $sign ->
    [white] a white dot
    [black] a black dot
    [x] an X
    [v] a V
    [bar] a bar
   *[diamond] a diamond
} between them { $demand }.
dots-some-marked = A missing sign between two cells says nothing, unless a rule here says so.
dots-all-marked = Wherever two digits that share a side { $demands }, it is marked.
figure-sum = Each figure below the grid lies in it once, perhaps turned but never mirrored. Figures do not touch, even at a corner.
figure-sum-circle = A number in a bold circle is the sum of those of the four cells round it that lie in a figure.
figure-sum-means = those of these cells that lie in a figure add up to { $sum }.
formula-means = { $formula }, where a, b, c… are these digits in { $order ->
    [listed] that order
   *[reading] reading order
}.
formula = For any { helper-shape }, called a, b… in reading order: { $formula }.
formula-all-marked = All such places are marked: this is false of any other { helper-shape }, called a, b… in reading order: { $formula }.
formula-text-all-marked = All such places are marked: this is false of any other { helper-shape }: { $text }
helper-shape = { $shape ->
    [adjacent] two cells that share a side
    [touching] two cells that touch at a side or a corner
    [diagonal] two cells that touch only at a corner
    [knight] two cells a knight's move apart
    [opposite] two cells opposite each other through the centre
    [triple] three cells side by side in a row or column
   *[square] four cells in a 2×2 square
}
fortress-means = each digit is greater than those that share a side with it and are not such cells.
fortress = A grey cell with small arrowheads is greater than each neighbour that they point at.
indexer-column-means = a digit X in column C means that the digit C stands in column X of the same row.
indexer-row-means = a digit X in row R means that the digit R stands in row X of the same column.
indexer-box-means = a digit X at position P of its box means that the digit P stands at position X of that box, counting row by row.
indexer = In a cell marked “{ $label }”, { $meaning }
killer-means = these digits all differ, and add up to { $sum }.
killer = No digit repeats in a dashed cage. A number in its corner is the sum of its digits.
modular-means = within any { $modulus } cells that follow each other, no two digits leave the same remainder when divided by { $modulus }.
entropic-means = within any 3 cells that follow each other, no two digits are both low (1 to 3), both middle (4 to 6) or both high (7 to 9).
line-marked = On a line marked { $label }, { $meaning }
antiknight = Cells a chess knight's move apart hold different digits.
antiking = Cells that touch, even at a corner, hold different digits.
nonconsecutive = Digits in cells that share a side never differ by 1.
symmetric-unequal = Two cells opposite each other through the grid's centre hold different digits.
palindrome-means = these digits read the same from both ends.
palindrome = A line marked P reads the same from both ends.
quadro = No 2×2 square of cells holds four odd digits, or four even ones.
battenburg-means = one diagonal of this square is odd, and the other even.
battenburg = Of the four digits round a small chequered square, one diagonal is odd and the other even. The sign does not say which.
battenburg-all-marked = Wherever a 2×2 square has one odd and one even diagonal, it is marked.
average-means = the middle digit is the average of the other two.
average = A digit on a short grey line is the average of the two neighbours that the line points at.
average-all-marked = Wherever a digit is the average of its two neighbours in a row or a column, it is marked.
consecutive-means = these two digits differ by 1.
diagonal-consecutive = Two digits joined by a bar across a corner differ by 1.
diagonal-consecutive-all-marked = Wherever two digits that touch only at a corner differ by 1, it is marked.
rising-means = these digits rise strictly, in that order.
falling-means = these digits fall strictly, in that order.
rossini = The three digits nearest to a thin arrow outside the grid, in its row or column, rise in the direction that it points.
rossini-all-marked = Wherever the first three digits of a row or column rise or fall, seen from either end, it is marked.
signs-some-marked = A missing sign says nothing, unless a rule here says so.
placement = Each fragment below the grid stands somewhere in it, neither turned nor mirrored. Its digits cover no given digit and no digit of another fragment; its blank cells may cover anything.
search-nine-means = the { $top } stands here once, and the first digit counts the steps to it.
search-nine = A grey arrow points at the only { $top } between it and the edge, and the digit on the arrow counts the steps to that { $top }.
eliminate-means = the first digit is in none of the other cells.
eliminate = A digit with a small arrow in its cell does not stand again anywhere in the direction of that arrow.
product-means = these digits multiply to { $value }, and may repeat.
product = A number with × in the corner of a solid cage is the product of its digits, which may repeat if the other rules allow.
quad-means = these cells hold all of { $values }.
quad = Each digit in a small circle stands in one of the four cells round it, at least as often as it is listed.
outside = Digits on grey outside the grid stand, in any order, in the first { $count } { helper-units } of that row or column from that side.
quad-max-means = the first digit is greater than the other three.
quad-max = An arrow in a circle points at a digit that is greater than the other three round it.
queens-one = The { $digit }s are chess queens: no diagonal line, long or short, holds two.
queens-several = The digits { $digits } are chess queens: none of them stands twice on any diagonal line, long or short.
region-sum-means = each run of these cells within one box has the same sum.
region-sum = Box borders cut a line marked S into stretches that all have the same sum.
renban-means = these digits are consecutive, in any order and without repeats.
renban = The cells joined by a line marked R hold consecutive digits, in any order and without repeats.
sandwich-means = the { $low } and the { $high } stand here once each, and the digits between them add up to { $sum }.
sandwich = { $clue } outside the grid is the sum of the digits between the { $low } and the { $high } in that row or column.
sandwich-ends = Such a row or column holds both the { $low } and the { $high }.
sequence-means = these digits all differ, and rise or fall in equal steps.
sequence = The digits along a line marked Q all differ, and rise or fall in equal steps, as 2 5 8 do.
skyscraper-means = exactly { $count } of these digits are higher than all before them.
skyscraper = Digits are the heights of buildings. A number in a square outside the grid counts the buildings seen from there; a taller one hides lower ones behind it.
sum-means = these digits add up to { $sum }, and may repeat.
little-killer = A number with a small arrow is the sum of the diagonal that it points along. Digits may repeat there if the other rules allow.
sum = A plain number in the corner of a solid cage is the sum of its digits, which may repeat if the other rules allow.
thermo = Digits rise strictly along a thermometer, starting from its bulb.
greater = A > sign between two cells points at the smaller digit.
touchy = Every digit shares a side with at least one digit that differs from it by 1.
numbered-room-means = the Xth of these digits is { $digits }, where X is the first.
hidden-skyscraper-means = the first digit that is lower than one before it is { $digits }.
next-to-nine-means = the { $top } stands here once, and all the digits next to it in this list are { $digits }.
numbered-room = { $clue } outside the grid is the Xth digit from that side, where X is the first digit.
hidden-skyscraper = { $clue } outside the grid is the height of the first hidden building from that side: digits are heights, and a taller one hides lower ones behind it.
next-to-nine = { $clue } outside the grid is a neighbour of the { $top } in that row or column, in no set order. Where a clue gives only one neighbour, the { $top } is at an end.
whisper-means = neighbours in this list differ by at least { $least }.
whisper = Neighbours on a line marked W{ $least } differ by at least { $least }.
x-sum-means = the first X of these digits add up to { $sum }, where X is the first.
x-sum = A number in a circle outside the grid is the sum of the first X digits from that side, where X is the first digit.
zipper-means = pairs of cells equally far from the middle all have the same sum. A middle cell holds that sum.

## The booklet

puzzle-heading = Puzzle { $id }
# $points is such as "3 points".
per-cell = { $points } for each cell
per-cell-over = { $points } for each cell over { $over }
# The points of a group's puzzles, by how many of them are solved.
ladder = { $first } for the first, { $last } for each further
ladder-long = { $first } for the first, then { $between }, { $last } for each further
ladder-even = { $each } for each
group-points = group points
group-ladder = Points go by how many of them you solve, whichever they are: { $ladder }.
# $symbols is one of the next two. $lines is `boxes`, `lines` (there are no boxes) or `houses`.
fill-grid = Fill the grid with { $symbols }, so that none repeats in a { helper-lines }.
fill-grids = Fill the { $count } grids of { $size }×{ $size } with { $symbols }, so that none repeats in a { helper-lines } of any one grid. Where grids overlap, they share their cells.
fill-houses = Fill the cells with { $symbols }, so that none repeats in a house.
fill-digits = the digits 1 to { $size }
fill-symbols = the symbols { $list }
short-houses = A { helper-lines } with fewer than { $size } cells leaves some digits out.
helper-lines = { $lines ->
    [houses] house
    [lines] row or column
   *[boxes] row, column or box
}
cell = row { $row }, column { $column }
# A house is a set of cells in which no digit repeats. $list joins some of the next four.
houses = The houses are: { $list }.
houses-rows = { $several ->
    [yes] each of the rows { $numbers }
   *[no] row { $numbers }
}
houses-columns = { $several ->
    [yes] each of the columns { $numbers }
   *[no] column { $numbers }
}
houses-bordered = each region with a thick border
houses-lettered = the cells with the same small letter, as listed here
houses-list = { $lists }. Here, { $names }
own-boxes = Each grid has its own boxes, { $height } high and { $width } wide. The grids' top left cells are in { $corners }.
holes = Black cells stay empty. Answers, and clues that look along a line, skip them, but the cells on two sides of one are not neighbours.
split-cells = A cell with a slash holds two digits, the smaller above the slash. It is read as both, the smaller first, in whichever direction.
symbols-count = In that order, they count as the digits 1 to { $size } in the rules.
symbols-rise = In that order, they go from the lowest to the highest.
chains = Find two or more chains of cells that all read the same digits in the same order.
chains-steps = A chain steps between cells that share a side. No cell is used twice, in one chain or in two.
chains-points = Points are for the cells of all your chains together.
group-distinct = No two of their grids have the same digit in the same cell.
group-shared = They share the digits in their marked cells.
# $link is one of the next four.
group = Puzzles { $ids } are solved together. { $link }
group-values = Each grid takes one of these values, and no two take the same one: { $names }. Which is whose is for you to find.
group-rules = Each grid takes one of these extra rules, and no two take the same one: { $names }. Which is whose is for you to find.
shared-means = these hold the same digits as { $cells } of puzzle { $id }, in order.
no-extra-rule = No extra rule.
# Which of a group's values or rules a grid has.
takes = Takes: { $name }
chains-answer = Answer: the number of chains, an x, then the digits of one chain from its start. For example, 2x{ $digits } says that two chains each read { $digits }.
answer-parts = The answer's parts are { $labels }.
# $cells is one of the `key-` messages below.
key-part = { $label }: { $cells }
key-row = row { $row }, left to right
key-column = column { $column }, top to bottom
key-box = box { $number }, row by row
key-diagonal-down = diagonal, from top left
key-diagonal-up = diagonal, from bottom left
# $cell, $first and $last are the message `cell`.
key-cell = the cell in { $cell }
key-line = from { $first } to { $last }
key-cells = its { $count } marked cells, in the order of their numbers
instructions = Instructions
instructions-lead = These are the rules and the points of the round.
instructions-examples = The grids here are examples, and the real ones come at the start.
example = Example
example-solution = Solution
example-key = Answer
more-clues = More is explained beside the real grid.
cover-authors = Puzzles by { $authors }
cover-solutions = With solutions. Not for contestants.
cover-time = Time
cover-answers = Answers
cover-points = Points
# The boxes that a contestant and a marker fill in.
box-name = Name
box-number = Number
box-time = Time
box-points = Points
table-puzzle = Puzzle
table-name = Name
table-key = Key
table-total = Total
# A total to which a chain puzzle adds.
total-plus = { $total } + puzzle { $id }
key-sheet = Key sheet
best-claim = A best claim. Any true one earns { $rate }.
time-allowed = You have { helper-minutes }.
time-allowed-exactly = You have { helper-minutes } and { $seconds } { $seconds ->
    [one] second
   *[other] seconds
}.
helper-minutes = { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}
# $at is the message `date-and-time`.
round-opens = The round opens on { $at }.
round-closes = The round closes on { $at }.
attempt-counted = If you answer a puzzle more than once, your { $attempt ->
    [first] first
    [best] best
   *[last] last
} answer counts.
part-credit = In puzzle { $id }, each right part earns { $points }.
part-credit-and-cost = In puzzle { $id }, each right part earns { $points }, and each wrong one costs { $cost }.
bonus-all-right = With every puzzle right, each minute left earns { $points }.
# $rate is the points for each minute left.
bonus-one-wrong = With every puzzle answered and just one wrong, it earns { $rate }.
bonus-minor = With just one minor slip, you keep { $share }% of the bonus.
bonus-by-place = The first to finish with every puzzle right earn extra points, in order: { $figures }.
marked-on-paper = Write your solutions in the round's booklet. They are marked on paper.
key-labels = Labels like { $label } mark the parts of each answer. For each part, send what stands in its cells, givens included: in the direction of its black arrow, or in the order that the puzzle gives.
all-parts = A puzzle is right only when all its parts are. Spaces and letter case do not matter.
penalty = A wrong puzzle costs { $points }.
retries = Try by try, a right answer earns { $shares } of its points.

## Scores, term by term. These are clauses, with no capital and no full stop.

verdict = { $verdict ->
    [right] right
    [partial] partial
    [wrong] wrong
    [damaged] damaged
    [undecided] undecided
    [late] late
    [void] void
   *[missing] missing
}
term-puzzle = puzzle { $id }
term-bonus = bonus
term-place-bonus = place bonus
term-adjustment = adjustment
disqualified = disqualified
score-nothing = nothing scores
score-accepted = accepted by a ruling
score-minor = a minor slip
score-set = points set by a ruling
score-few-cells = the chains are there, but cover too few cells to score
score-penalty = the penalty is { $points }
score-marked = as marked on paper
score-damaged = a spreadsheet turned it into a number; it waits for a ruling
score-undecided = it waits for a ruling
score-late = sent only outside the allowed time
stop-finish = their finish
stop-last-answer = their last answer
stop-wait = { $time } after their last answer
bonus-state-right = all right
bonus-state-wrong = all answered, one wrong
bonus-state-minor = all right but for a minor slip
finish-unknown = it is not known when they finished
withheld-void = every puzzle is void
withheld-waiting = held back until puzzle { $id } is ruled right or wrong
withheld-incomplete = the one-wrong rate needs a complete answer of the key's length to puzzle { $id }
withheld-no-finish = the one-wrong rate needs a finish, and they have none
withheld-no-time = it is not known how much time they had left
withheld-over-time = they finished after their time had run out
score-ruling = by a ruling
withheld-unsolved = { $count } { $count ->
    [one] puzzle
   *[other] puzzles
} not solved
# $price is one of the `ladder` or `per-cell` messages.
score-ladder = the { helper-spelt-nth } solved in “{ $group }”: { $price }
score-chains = { $cells } { $cells ->
    [one] cell
   *[other] cells
} in all, at { $price }
score-retry = { $share }% of { $worth } after { $tries } wrong { $tries ->
    [one] try
   *[other] tries
}
# $state is a `bonus-state-` message, $stopped_by a `stop-` one, and $sum one of the next three.
bonus = { $state }; the clock stopped at { $stop } of { $deadline } ({ $stopped_by }); { $sum } = { $points }
bonus-minutes = { $minutes } full { $minutes ->
    [one] minute
   *[other] minutes
} × { $rate }
bonus-time = { $time } left × { $rate } a minute
bonus-share = { $sum } × { $percent }%
bonus-rounded = { $bonus }, to the nearest { $step }
finish-place = { $shared ->
    [yes] equal { helper-spelt-nth }
   *[no] { helper-spelt-nth }
} to finish, at { $time }
finish-unpaid = { $finish }; the bonus is for { $count } { $count ->
    [one] place
   *[other] places
}
helper-spelt-nth = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
    [9] ninth
    [10] tenth
   *[other] { helper-nth }
}

## Why an answer is wrong. $part is a letter, or `none` where the key has one part.

# $line and $marked are one of the `line-` messages, or some cells' names.
why-other-line = { helper-part } is { $line }; the marked { $kind ->
    [row] row
    [column] column
   *[box] box
} is { $number }
why-other-cells = { helper-part } is { $line }; the marked cells are { $marked }
why-and = { $first }, and { $second }
line-row = row { $number }
line-column = column { $number }
line-box = box { $number }
line-diagonal-down = diagonal down
line-diagonal-up = diagonal up
why-backwards = this is the whole key read backwards
why-part-backwards = { helper-part } is read backwards
why-parts-backwards = parts { $parts } are read backwards
why-keyboard = this is the key, typed on the digit row of a Czech, Slovak or French keyboard without Shift
why-swapped = these are the right parts in another order
why-other-puzzle = this is the key of puzzle { $id }
why-left-out = the { $symbol } at { helper-place } is left out
why-extra = there is an extra { $symbol } at { helper-place }
why-changed = { helper-place } is { $sent }; it should be { $key }
why-exchanged = the { $first } and { $second } at { helper-place } are exchanged
why-part-missing = this is right as far as it goes, but { helper-part } is missing
why-parts-missing = this is right as far as it goes, but parts { $parts } are missing
why-popular = { $senders } of the { $tried } who tried sent this: the key or the printed puzzle may be at fault
helper-part = { $part ->
    [none] this
   *[other] part { $part }
}
helper-place = { $part ->
    [none] place { $place }
   *[other] place { $place } of part { $part }
}
# These two stand before an answer and its key, one above the other.
compare-sent = sent
compare-key = key

## Tables. Headings are short, and in lower case.

column-name = name
column-country = country
column-team = team
column-category = category
column-official = official
column-official-short = off.
column-points = points
column-bonus = bonus
column-adjustment = adj.
column-total = total
column-elapsed = elapsed
column-finished = finished
column-place = place
column-by-points = by points
column-seed = seed
column-start = start
column-solved = solved
column-time = time
column-members-who-count = members who count
column-size = size
column-members = members
column-puzzle = puzzle
column-puzzle-name = name
column-attempts = attempts
column-tried = tried
column-right = right
column-share-right = of those who tried
column-share-solved = solved, of everyone
column-round = round
column-rank = rank
column-score = score
column-verdict = verdict
column-answer = answer
column-notes = notes
# Keep the letter D, which stands in the table.
note-disqualified = D in place of a rank: disqualified.
provisional = Provisional: these results may still change.
provisional-running = Provisional: the round is still running.
# $reasons are some of the next three.
provisional-because = Provisional: { $reasons }
awaited-rounds = This is the table after { $played } of { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}.
awaited-playoff = The play-off is still to be decided.
awaited-tie = A tie for a seat in the play-off is not settled.
column-round-short = R{ $id }
season-weight = Round { $id } counts ×{ $weight }.
season-shown = Round { $id } is only shown, and does not count.
season-scaled = Each round is scaled so that its winner has { $winner }.
season-official = Rounds played unofficially do not count.
tie-fewer-rounds = fewer rounds played
tie-best-rounds = the better best rounds
tie-without-bonus = the higher total without bonuses
tie-round = the better rank in round { $id }
# $rules are `tie-` messages.
season-ties = Ties go to { $rules }.
tie-then = { $first }, then to { $second }
season-by-rank = Each round gives points by rank: { $points }{ $has_more ->
    [yes] …
   *[no] {"."}
}
season-best = A total is of the best { $best } { $best ->
    [one] round
   *[other] rounds
}; the others are struck out.
playoff = Play-off
playoff-stage = Play-off: stage { $stage }
playoff-named-stage = Play-off: { $stage }
# $who is one of the next four.
playoff-decided = A play-off decided the top places. It was for { $who }.
playoff-to-come = The play-off is for { $who }: those with a seed.
playoff-contestants = the best { $count } { helper-official }{ $count ->
    [one] contestant
   *[other] contestants
}
playoff-teams = the best { $count } { helper-official }{ $count ->
    [one] team
   *[other] teams
}
playoff-per-country = { $who }, at most { $most } from a country
playoff-absent = { $who }, passing over the absent
helper-official = { $official ->
    [yes] official{" "}
   *[no] {""}
}
playoff-starts-by-points = They start later the further they are behind seed 1 in points.
playoff-starts-apart = They start { $time } apart.
stage-winner = the winner of “{ $stage }”
stage-nth = the { helper-nth } of “{ $stage }”
stage-next = { $count ->
    [1] The winner goes on to “{ $stage }”.
   *[other] The first { $count } go on to “{ $stage }”.
}
teams-title = { $title }: teams
# $members is one of the next two.
team-total = A team's total is that of { $members }{ $has_rounds ->
    [yes] , and of its team rounds
   *[no] {""}
}.
team-all-members = all its members
team-best-members = its best { $best } { $best ->
    [one] member
   *[other] members
}
team-size = An official team has at least { $size } official { $size ->
    [one] member
   *[other] members
}.

## The results site

round = Round { $id }
# For a contestant whose only name is an e-mail address.
pseudonym = Solver { $code }
# $points is such as "3 points".
podium-seed = seed { $seed } with { $points }
rank-of = { $rank } of { $field }
# These stand under a figure at the top of a score card.
card-rank-by-points = rank by points
card-official-rank = official rank
card-last-right = last right answer
card-final-place = final place
card-seed = play-off seed
# In place of an official rank.
card-no-rank = none
# How a round's points became its score in a season.
card-scaled = { $points } ÷ the winner's { $best } × { $winner }
card-by-rank = the points for { $official ->
    [yes] official rank
   *[no] rank
} { $rank }
card-weight = the round counts ×{ $weight }
card-struck = not one of their best rounds
card-only-shown = the round is only shown
card-not-counted = not counted
card-grid = The solution, with a ring on each cell in which the answer differs
# $points is what the puzzle earns, such as "3 points".
solution-summary = { $points }. Solved by { $right } of { $count } { $count ->
    [one] contestant
   *[other] contestants
}.
solution-best = The best claim earns { $points }.
solution-best-claim = Best claim
solution-value = This grid took the value { $name }.
solution-rule = This grid took the rule “{ $name }”.
solution-void = This puzzle is void: it counts for nobody.
# $label is a puzzle's id, or a part's such as 1A.
solution-accepted = { $for_all ->
    [yes] Also accepted for { $label }
   *[no] Accepted for { $label } on a contestant's claim
}
solution-of = The solution of { $title }
site-results = Results
site-puzzles = Puzzles
site-standings = Standings
site-teams = Teams
site-everyone = Everyone
site-statistics = Puzzle statistics
site-round-puzzles = { $title }: puzzles
site-unofficial = unofficial
# This and the next three stand under a figure.
figure-contestants = { $count ->
    [one] contestant
   *[other] contestants
}
figure-best = best total
figure-middle = middle total
figure-right = of answers right
chart-totals = Contestants by total
chart-shares = Share who solved each puzzle
chart-totals-about = A bar chart of the totals
chart-totals-axis = total points
chart-shares-about = A chart of each puzzle's points against the share who solved it
chart-shares-axis = points for the puzzle
# $contestants is such as "3 contestants".
chart-bar = { $contestants } from { $from } to under { $to }
site-download = Download
site-back = Back to the contest
site-footer = Graded with gridmark
site-search = Search for a name
site-all-columns = Show all columns
site-by-puzzle = Puzzle by puzzle
site-solutions = Keys and solutions
site-wrong-answers = Commonest wrong answers
# A script fills in the values of these, so they cannot choose a plural form.
table-script-country = All countries
table-script-team = All teams
table-script-category = All categories
table-script-filter = Filter by { $column }
table-script-nobody = nobody matches
table-script-found = { $found } of { $all }

## Score slips, start lists and certificates

certificates = Certificates
certificate = Certificate
certificate-took-part = Took part
certificate-date = Date
certificate-organiser = Organiser
certificate-place = { $shared ->
    [yes] Equal { helper-nth } place
   *[no] { helper-nth } place
}
certificate-category = { helper-nth } in { $category }
certificate-official = { helper-nth } among official contestants
slip-team = Team
slip-finished = Finished at { $time }.
slip-note = { $name }: { $words }.
# After a title and a colon.
starts-teams = teams
slips = Score slips
slip-provisional = provisional
slip-check = Check these against your paper, and tell a judge of any difference before protests close.
starts = Start list
starts-note = Start list. Each start and each time counts from the first start of its stage.

## The contest pages

# A refusal is a cause and a hint. Each is given a capital and a full stop when it is shown.
refused-code = this code is wrong, or has been replaced
refused-code-hint = check each letter, or ask the organiser for a new one
refused-missing-hint = check the address
refused-not-ready = this is not ready yet
refused-not-ready-hint = try again later; the organiser has been shown why
refused-disk = this was not saved: the server cannot write to its disk, which may be full
refused-disk-hint = tell the organiser, and try again
refused-role = this is not for the { $role ->
    [organiser] organiser
    [judge] judge
    [marker] marker
   *[contestant] contestant
}
refused-role-hint = log out, and log in as someone whom it is for
refused-site = this request came from another site
refused-site-hint = open the contest's own page, and try again there
refused-logged-out = you are not logged in
refused-logged-out-hint = use the code or the link that you were given
refused-size = this request is over the limit of { $limit }
refused-size-hint = send less at once
refused-cut-short = the request did not arrive whole, and nothing was saved
refused-cut-short-hint = send it again
refused-no-round = there is no round { $id }
refused-contestants-only = this is for contestants
refused-contestants-only-hint = log in with a contestant's code
refused-no-call = there is no such page or call
refused-paper = this round is solved on paper
refused-paper-hint = hand in your booklet in the hall
refused-teams-only = this round is for teams
refused-teams-only-hint = log in with your team's code
refused-no-teams = this round is not for teams
refused-no-teams-hint = log in with your own code
refused-not-entered = this round is only for those whom the organiser has entered
refused-not-entered-hint = ask them for a code
refused-closed = this round has closed
refused-closed-hint = see the contest's page for its results
refused-not-open = this round is not open yet
refused-not-open-hint = come back when it is
refused-not-started = you have not started this round
refused-not-started-hint = start it first
refused-unknown-label = unknown puzzle { $label }, so nothing was saved
refused-empty = this sending holds no answer
refused-empty-hint = type one; an answer can be replaced, but not taken back
refused-too-often = this was not saved: you have sent 60 times in a minute
refused-too-often-hint = wait a moment, and send it again
refused-message = a message has 1 to 2,000 characters
refused-message-hint = go back, and write it again
refused-not-out = the results are not out yet
refused-no-card-hint = your card comes with them
refused-unknown-puzzle = unknown puzzle { $id }
refused-unknown-puzzle-hint = go back, and choose one
refused-claims = claims are not open
refused-claims-hint = you can still send a question
refused-messages = you have sent 30 messages in an hour
refused-messages-hint = wait for the replies
refused-not-out-hint = look again after the round
refused-no-page = there is no such page
refused-password = this name or password is wrong
refused-password-hint = try again, or log in with your code; the organiser can give you a new one
refused-sign-up = this contest takes no sign-ups
refused-sign-up-hint = ask the organiser for a code
refused-address = an address is never shown in the results
refused-address-hint = give your name
refused-short-password = this password is too short
refused-short-password-hint = use at least 8 characters
refused-name-taken = the name { $name } is taken
refused-name-taken-hint = if it is yours, log in, or ask the organiser for a code; if not, add an initial
refused-name = the name { $name } cannot be used
refused-name-hint = write it another way, on one line
sentence = { $words }.
page-sent = Your message has been sent.
page-log-in = Log in
page-rounds = Rounds
page-this-round = This round
page-card = My card
page-log-out = Log out
page-footer = Run with gridmark
# The results can no longer change.
stage-final = Final
stage-open = Open
stage-waiting = Not open yet
stage-closed = Closed
stage-not-ready = Not ready
message-no-reply = No reply yet.
message-questions = Questions
message-ask = Ask the judges
message-send = Send question
# Here and below, $at is a time, with its date unless that is today.
stage-until = until { $at }
stage-opens = Opens { $at }
stage-claims = Claims until { $at }
stage-closing = The last clocks are running out.
message-claim = Your claim on puzzle { $id }
message-question = Your question
message-reply = Reply
home-round = The round
home-log-in-or-sign-up = Log in or sign up
home-answers = My answers
home-go-on = Go on solving
home-start = Instructions and start
login-welcome = Welcome, { $name }
login-link = This link is for { $name }. If that is not you, close this page.
login-as = Log in as { $name }
login-code = Your code
login-with-password = With a password
login-name = Name
login-password = Password
login-by-password = Log in with password
login-new = New here?
login-new-name = Your name, as the results will show it
login-new-password = A new password, of 8 characters or more
login-sign-up = Sign up
login-signed-up = You are signed up. This code logs you in if you forget your password. It is shown only now, so write it down.
login-go-on = Go to the rounds
page-home = Go to the contest's page.
page-back = Or use your browser's Back button.
start-as = Start as { $name }
start-examples = Open the rules and examples
start-feedback = You are told at once whether an answer is right.
practice-done = It reached the server, { $at }. In the round, this line says “Saved”.
start-warning = Read the instructions below first. When you press Start, you see the puzzles and your clock runs. It cannot be paused.
practice = Practice
practice-note = Try a sending before your clock runs. It does not count, and is not kept.
practice-digits = any nine digits
play-save = Save
play-claim-bonus = Claim Bonus
play-finish = Finish
play-claim-bonus-now = Claim the bonus now?
play-finish-now = Finish now?
play-deadline = Your time ends { $at }.
play-saved-means = Only an answer marked “Saved” has reached the server. “Saved” does not mean right.
play-saved-whole = Saved for the whole puzzle:
play-save-puzzle = Save puzzle { $id }
play-when-loaded = when this page was loaded
play-stop-warning = Your clock stops, and no later answer counts. Only a judge can undo this.
play-stop = Yes, stop my clock
play-go-on = No, go on solving
play-booklet = Open the booklet, to print
play-over = Your round is over. Anything that you send now is kept for the judges, but does not count.
play-on-screen = Solve on screen
play-show = Show the puzzle
# Here a claim is a protest to the judges. Elsewhere it is the answer to a chain puzzle.
claim-lead = If you solved a puzzle and it was not counted, tell the judges by { $at }.
claim-closed = Claims are closed.
claim-not-yet = Claims open when the round has closed.
claim-column-answer = Puzzle and your answer
claim-column-verdict = Verdict
claim-no-answers = You have no answers in this round.
claims = Claims
claim-choose = Choose…
claim-text = What happened
claim-send = Send claim

## The contest pages' script. It fills in the values, so they cannot choose a plural form.

page-script-finished = Finished
page-script-left = { $time } left
page-script-time-up = Time is up
page-script-go = Go!
page-script-starts-in = Starts in { $time }
hall-waiting = The results will appear here.
page-script-no-limit = No time limit
page-script-no-answer = No answer yet
page-script-unsaved = Not saved
page-script-retrying = Not saved yet. Trying again…
page-script-sending = Sending…
page-script-saved = Saved { $at }, receipt { $receipt }
page-script-late = Saved, but late: it does not count
page-script-still-saved = { $answer } is still saved. An answer can only be replaced.
page-script-overtaken = { $answer } was not sent, since another device has saved this later.
page-script-stranger = “{ $symbol }” is not a symbol of this puzzle.
page-script-length = The length is { $typed }, and should be { $asked }.
page-script-lacks-part = Not judged until every part is sent
page-script-count = { $count } of { $all }
page-script-all-unsaved = Not saved: { $which }
page-script-all-saved = { $count } of { $all } saved
# These two stand in brackets, as the cause of what went wrong.
page-script-logged-out = you are logged out. Reload, and log in again
page-script-offline = no connection
page-script-changed = The organiser has changed the round. Reload this page
page-script-news = There is a new message. Read it
page-script-announcement = Announcement
page-script-reply = Reply to you
page-script-empty = No answer yet: { $labels }.
page-script-odd = Wrong length or symbol: { $labels }.
page-script-still-running = Your clock may still be running ({ $cause }). Press the button again.
