### The words that contestants read, in German. Model-translated from en.ftl; no native speaker has checked them.
### en.ftl says what each message is for.

language = de

## Lists, numbers and dates

and = { $first } und { $second }
or = { $first } oder { $second }
then = { $first }, dann { $second }
comma = { $first }, { $second }
semicolon = { $first }; { $second }
quoted = „{ $text }“
points = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
seconds = { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
}
contestants = { $count } Teilnehmer
teams = { $count } { $count ->
    [one] Team
   *[other] Teams
}
date-and-time = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year } um { $time } Uhr ({ $zone })

## Notes and marks.

cell-names = r2c5 ist das Feld in Zeile 2, Spalte 5.
cell-names-split = r2c5 ist das Feld in Zeile 2, Spalte 5. In einem geteilten Feld ist r2c5a die kleinere und r2c5b die größere Ziffer.
cell-names-here = Dabei gilt: { $names }
cell-names-in-notes = In diesen Anmerkungen gilt: { $names }
note = N{ $number }: { $meaning }
note-with-cells = N{ $number } ({ $cells }): { $meaning }
legend = { $place }{ $order ->
    [reading] , in Lesereihenfolge
    [reversed] , in umgekehrter Lesereihenfolge
   *[any] {""}
}: { $meaning }
legend-cells = { helper-cells }: { $meaning }
legend-cells-marked = { helper-cells } (markiert mit { $mark }): { $meaning }
legend-cells-only = { helper-cells } bedeutet die Markierung mit { $mark } nur Folgendes: { $meaning }
helper-cells = { $several ->
    [yes] Jeweils in { $cells }
   *[no] In { $cells }
}
legend-decoration = In { $cells } ist die Markierung mit { $mark } nur eine Zeichnung.
reach-each-cell = In den Feldern mit { $mark }
reach-together = In den Feldern mit { $mark }, zusammengenommen
reach-region = In jedem Gebiet mit { $mark }
reach-cage = In { $mark }
reach-arrow = Auf { $mark }, vom Anfang zur Spitze
reach-line = Auf { $mark }
reach-line-from-top = Auf { $mark }, vom oberen Ende aus (bei gleicher Höhe vom linken)
reach-line-from-bottom = Auf { $mark }, vom unteren Ende aus (bei gleicher Höhe vom rechten)
reach-cell = Im Feld mit { $mark }
reach-two = In den beiden Feldern neben { $mark }
reach-four = In den vier Feldern mit { $mark } an ihrer gemeinsamen Ecke
reach-bar = In den { $count } Feldern entlang { $mark }
reach-edge = { $from ->
    [cell] Von einem Feld mit { $mark } in Pfeilrichtung bis zum Rand
   *[outside] Von { $mark } bis zum gegenüberliegenden Rand
}
reach-box = Von { $mark } bis zur ersten Blockgrenze
reach-first = { $units ->
    [digits] Für die ersten { $count } Ziffern
   *[cells] In den ersten { $count } Feldern
} ab { $from ->
    [cell] einem Feld mit { $mark }
   *[outside] { $mark }
}
mark-plain = { $shape ->
    [ring] einem Ring
    [square-frame] einem quadratischen Rahmen
    [diamond-frame] einem rautenförmigen Rahmen
    [line] einer dünnen Linie
    [cage] einem gestrichelten Käfig
    [pointer] einem kleinen Pfeil
    [outside] einem Pfeil außerhalb des Gitters
   *[arrow] einem Pfeil
}
mark-coloured = { $shape ->
    [ring] einem { helper-colour-stem }en Ring
    [square-frame] einem { helper-colour-stem }en quadratischen Rahmen
    [diamond-frame] einem { helper-colour-stem }en rautenförmigen Rahmen
    [circle] einem { helper-colour-stem }en Kreis
    [square] einem { helper-colour-stem }en Quadrat
    [diamond] einer { helper-colour-stem }en Raute
    [shade] { helper-colour-stem }em Hintergrund
    [line] einer dünnen { helper-colour-stem }en Linie
    [broad-line] einer breiten { helper-colour-stem }en Linie
    [cage] einem gestrichelten { helper-colour-stem }en Käfig
    [dot] einem { helper-colour-stem }en Punkt
    [bar] einem { helper-colour-stem }en Balken
    [pointer] einem kleinen { helper-colour-stem }en Pfeil
    [outside] einem { helper-colour-stem }en Pfeil außerhalb des Gitters
   *[arrow] einem { helper-colour-stem }en Pfeil
}
helper-colour-stem = { $colour ->
    [black] schwarz
    [white] weiß
    [red] rot
    [orange] orangefarben
    [yellow] gelb
    [green] grün
    [blue] blau
    [purple] violett
    [pink] rosafarben
   *[grey] grau
}
mark-labelled = { $mark } mit { $label }
label-n = einer Zahl n
label-any = einer Beschriftung
label-coloured = { $label } in { $colour ->
    [black] Schwarz
    [white] Weiß
    [red] Rot
    [orange] Orange
    [yellow] Gelb
    [green] Grün
    [blue] Blau
    [purple] Violett
    [pink] Rosa
   *[grey] Grau
}
label-outside = { $label } außerhalb des Gitters

## Rules.

regions-lettered = In den gefärbten Feldern mit demselben kleinen Buchstaben wiederholt sich keine Ziffer.
regions-outlined = In einem umrandeten grauen Gebiet wiederholt sich keine Ziffer.
cages-joined = Durch einen Strich verbundene Käfige bilden einen einzigen Käfig.
outside-one-grid = Ein Hinweis neben einer Zeile oder Spalte eines Gitters gilt nur für dieses Gitter.
outside-arrowhead = Steht ein Hinweis neben zwei Reihen, zeigt eine kleine Pfeilspitze auf die Reihe, für die er gilt.
outside-plain = Eine ohne Zusatz angegebene Zahl
outside-lettered = Eine Zahl mit vorangestelltem { $letter }
pair-sum = die Summe { $value }
pair-difference = die Differenz { $value }
pair-product = das Produkt { $value }
pair-quotient = den Quotienten { $value }
pair-double = das Verhältnis 1:2 (eine ist das Doppelte der anderen)
pair-sum-or-difference = { $value } als Summe oder als Differenz
pair-secret = den Wert des Gitters als Summe oder als Differenz
pair-means = Diese beiden Ziffern haben { $demand }.
arithmetic = Eine Zahl mit +, −, × oder ÷ zwischen zwei Feldern ist die Summe, die Differenz, das Produkt bzw. der Quotient ihrer Ziffern, wobei die größere zuerst genommen wird.
arithmetic-corner = Auf einer Ecke zeigt ein Strich durch eine solche Zahl auf ihre beiden Felder.
arrow-means = Die erste Ziffer ist die Summe der übrigen.
arrow-long-means = Die ersten { $count } Ziffern sind, als eine Zahl gelesen, die Summe der übrigen.
arrow = Die Summe der Ziffern auf einem Pfeil ist die Zahl in seinem Kreis. Die Ziffern dürfen sich wiederholen, soweit die anderen Regeln es zulassen.
arrow-long = Ein länglicher Kreis enthält eine einzige Zahl, die von links nach rechts oder von oben nach unten gelesen wird.
between-means = Die inneren Ziffern liegen dem Wert nach echt zwischen der ersten und der letzten.
between = Die Ziffern auf einer Linie zwischen zwei Doppelringen liegen dem Wert nach echt zwischen den Ziffern in diesen Ringen.
odd-means = Jede Ziffer ist ungerade.
even-means = Jede Ziffer ist gerade.
odd = In einem grauen Kreis steht eine ungerade Ziffer.
even = In einem grauen Quadrat steht eine gerade Ziffer.
candidates-means = Jede Ziffer ist eine der folgenden: { $values }.
candidates = Ein Feld mit kleinen Ziffern in eckigen Klammern enthält eine dieser Ziffern.
clone-means = Hier stehen dieselben Ziffern wie in { $cells }, in derselben Reihenfolge.
clone = Gefärbte Formen mit derselben Beschriftung (etwa =a) enthalten dieselben Ziffern an denselben Positionen.
antidiagonal = Die Felder jeder gepunkteten Diagonale enthalten { helper-different }.
count-means = Diese Felder enthalten { helper-different }.
helper-different = { $count ->
    [one] alle dieselbe Ziffer
   *[other] genau { $count } verschiedene Ziffern
}
count = Eine Zahl hinter # in der Ecke eines durchgezogen umrandeten Käfigs gibt an, wie viele verschiedene Ziffern er enthält.
disjoint-groups = Felder an derselben Position in verschiedenen Blöcken enthalten verschiedene Ziffern.
distinct-means = Diese Ziffern sind alle verschieden.
regions-bordered = In einem fett umrandeten Gebiet wiederholt sich keine Ziffer.
diagonals = Auf einer gestrichelten Diagonale wiederholt sich keine Ziffer.
dots = Zwei Ziffern, zwischen denen { $sign ->
    [white] ein weißer Punkt
    [black] ein schwarzer Punkt
    [x] ein X
    [v] ein V
    [bar] ein Balken
   *[diamond] eine Raute
} steht, haben { $demand }.
dots-some-marked = Fehlt zwischen zwei Feldern ein Zeichen, besagt das nichts, sofern keine Regel hier etwas anderes festlegt.
dots-all-marked = Überall, wo zwei waagerecht oder senkrecht benachbarte Ziffern { $demands } haben, ist dies markiert.
figure-sum = Jede der unter dem Gitter abgebildeten Figuren liegt genau einmal im Gitter. Sie darf gedreht, aber nicht gespiegelt werden. Die Figuren berühren einander nicht, auch nicht diagonal.
figure-sum-circle = Eine Zahl in einem fett gezeichneten Kreis ist die Summe der Ziffern in denjenigen der vier umliegenden Felder, die zu einer Figur gehören.
figure-sum-means = Die Ziffern in denjenigen dieser Felder, die zu einer Figur gehören, haben die Summe { $sum }.
formula-means = { $formula }, wobei a, b, c … diese Ziffern in { $order ->
    [listed] dieser Reihenfolge
   *[reading] Lesereihenfolge
} sind.
formula = Für je { helper-shape }, in Lesereihenfolge mit a, b … bezeichnet, gilt: { $formula }.
formula-all-marked = Alle solchen Stellen sind markiert. Für je { helper-shape }, in Lesereihenfolge mit a, b … bezeichnet, gilt an allen anderen Stellen nicht: { $formula }.
formula-text-all-marked = Alle solchen Stellen sind markiert. Für je { helper-shape } gilt an allen anderen Stellen nicht: { $text }
helper-shape = { $shape ->
    [adjacent] zwei waagerecht oder senkrecht benachbarte Felder
    [touching] zwei waagerecht, senkrecht oder diagonal benachbarte Felder
    [diagonal] zwei diagonal benachbarte Felder
    [knight] zwei Felder im Abstand eines Springerzugs
    [opposite] zwei punktsymmetrisch zur Gittermitte liegende Felder
    [triple] drei aufeinanderfolgende Felder einer Zeile oder Spalte
   *[square] vier Felder eines 2×2-Quadrats
}
fortress-means = Jede Ziffer ist größer als die Ziffern in allen waagerecht oder senkrecht benachbarten Feldern, die nicht selbst zu diesen Feldern gehören.
fortress = Die Ziffer in einem grauen Feld mit kleinen Pfeilspitzen ist größer als jede Nachbarziffer, auf die eine der Spitzen zeigt.
indexer-column-means = Eine Ziffer X in Spalte C bedeutet, dass die Ziffer C in Spalte X derselben Zeile steht.
indexer-row-means = Eine Ziffer X in Zeile R bedeutet, dass die Ziffer R in Zeile X derselben Spalte steht.
indexer-box-means = Eine Ziffer X an Position P ihres Blocks bedeutet, dass die Ziffer P an Position X dieses Blocks steht, zeilenweise gezählt.
indexer = In einem mit „{ $label }“ markierten Feld gilt: { $meaning }
killer-means = Diese Ziffern sind alle verschieden und haben die Summe { $sum }.
killer = In einem gestrichelten Käfig wiederholt sich keine Ziffer. Eine Zahl in seiner Ecke ist die Summe seiner Ziffern.
modular-means = In je { $modulus } aufeinanderfolgenden Feldern haben keine zwei Ziffern bei Division durch { $modulus } denselben Rest.
entropic-means = In je 3 aufeinanderfolgenden Feldern sind keine zwei Ziffern beide niedrig (1 bis 3), beide mittel (4 bis 6) oder beide hoch (7 bis 9).
line-marked = Auf einer mit { $label } markierten Linie gilt: { $meaning }
antiknight = Felder im Abstand eines Springerzugs (wie im Schach) enthalten verschiedene Ziffern.
antiking = Felder, die sich berühren, auch nur diagonal, enthalten verschiedene Ziffern.
nonconsecutive = Ziffern in waagerecht oder senkrecht benachbarten Feldern haben nie die Differenz 1.
symmetric-unequal = Zwei punktsymmetrisch zur Gittermitte liegende Felder enthalten verschiedene Ziffern.
palindrome-means = Diese Ziffern ergeben von beiden Enden gelesen dieselbe Folge.
palindrome = Eine mit P markierte Linie ergibt von beiden Enden gelesen dieselbe Ziffernfolge.
quadro = Kein Quadrat aus 2×2 Feldern enthält vier ungerade oder vier gerade Ziffern.
battenburg-means = Eine Diagonale dieses Quadrats enthält nur ungerade Ziffern, die andere nur gerade.
battenburg = Von den vier Ziffern um ein kleines Quadrat mit Schachbrettmuster sind die beiden auf der einen Diagonale ungerade, die auf der anderen gerade. Das Zeichen verrät nicht, welche Diagonale welche ist.
battenburg-all-marked = Überall, wo in einem 2×2-Quadrat die eine Diagonale nur ungerade und die andere nur gerade Ziffern enthält, ist dies markiert.
average-means = Die mittlere Ziffer ist der Durchschnitt der beiden anderen.
average = Eine Ziffer auf einer kurzen grauen Linie ist der Durchschnitt der beiden Nachbarziffern, auf die die Linie zeigt.
average-all-marked = Überall, wo eine Ziffer der Durchschnitt ihrer beiden Nachbarziffern in einer Zeile oder einer Spalte ist, ist dies markiert.
consecutive-means = Diese beiden Ziffern haben die Differenz 1.
diagonal-consecutive = Zwei Ziffern, die ein Balken über eine Ecke hinweg verbindet, haben die Differenz 1.
diagonal-consecutive-all-marked = Überall, wo zwei diagonal benachbarte Ziffern die Differenz 1 haben, ist dies markiert.
rising-means = In dieser Reihenfolge ist jede Ziffer größer als die vorherige.
falling-means = In dieser Reihenfolge ist jede Ziffer kleiner als die vorherige.
rossini = Die drei Ziffern, die einem dünnen Pfeil außerhalb des Gitters in seiner Zeile oder Spalte am nächsten stehen, steigen in Pfeilrichtung an.
rossini-all-marked = Überall, wo die ersten drei Ziffern einer Zeile oder Spalte, gleich von welchem Ende aus gesehen, steigen oder fallen, ist dies markiert.
signs-some-marked = Fehlt ein Zeichen, besagt das nichts, sofern keine Regel hier etwas anderes festlegt.
placement = Jeder der unter dem Gitter abgebildeten Ausschnitte liegt irgendwo im Gitter, weder gedreht noch gespiegelt. Seine Ziffern überdecken keine vorgegebene Ziffer und keine Ziffer eines anderen Ausschnitts; seine leeren Felder dürfen alles überdecken.
search-nine-means = Die { $top } steht hier genau einmal, und die erste Ziffer gibt an, wie viele Schritte es bis zu ihr sind.
search-nine = Ein grauer Pfeil zeigt auf die einzige { $top } zwischen ihm und dem Rand, und die Ziffer auf dem Pfeil gibt an, wie viele Schritte es bis zu dieser { $top } sind.
eliminate-means = Die erste Ziffer steht in keinem der übrigen Felder.
eliminate = Eine Ziffer mit einem kleinen Pfeil in ihrem Feld kommt in Richtung dieses Pfeils nirgends noch einmal vor.
product-means = Diese Ziffern haben das Produkt { $value } und dürfen sich wiederholen.
product = Eine Zahl mit × in der Ecke eines durchgezogen umrandeten Käfigs ist das Produkt seiner Ziffern. Diese dürfen sich wiederholen, soweit die anderen Regeln es zulassen.
quad-means = Diese Felder enthalten alle folgenden Ziffern: { $values }.
quad = Jede Ziffer in einem kleinen Kreis kommt in den vier umliegenden Feldern mindestens so oft vor, wie sie angegeben ist.
outside = Grau hinterlegte Ziffern außerhalb des Gitters stehen in beliebiger Reihenfolge { $units ->
    [digits] unter den ersten { $count } Ziffern
   *[cells] { $count ->
        [one] im ersten Feld
       *[other] in den ersten { $count } Feldern
    }
} der jeweiligen Zeile oder Spalte, von dieser Seite aus gezählt.
quad-max-means = Die erste Ziffer ist größer als jede der drei anderen.
quad-max = Ein Pfeil in einem Kreis zeigt auf eine Ziffer, die größer ist als jede der drei anderen Ziffern um den Kreis.
queens-one = Jede { $digit } ist eine Dame wie im Schach: Auf keiner Diagonale, ob lang oder kurz, stehen zwei davon.
queens-several = Die Ziffern { $digits } sind Damen wie im Schach: Keine von ihnen steht zweimal auf derselben Diagonale, ob lang oder kurz.
region-sum-means = Jeder ununterbrochene Abschnitt dieser Felder innerhalb eines Blocks hat dieselbe Summe.
region-sum = Die Blockgrenzen teilen eine mit S markierte Linie in Abschnitte, die alle dieselbe Summe haben.
renban-means = Diese Ziffern bilden eine lückenlose Zahlenfolge, in beliebiger Reihenfolge und ohne Wiederholung.
renban = Die durch eine mit R markierte Linie verbundenen Felder enthalten aufeinanderfolgende Ziffern, in beliebiger Reihenfolge und ohne Wiederholung.
sandwich-means = Die { $low } und die { $high } stehen hier je genau einmal, und die Ziffern, die zwischen ihnen stehen, haben die Summe { $sum }.
sandwich = { $clue } außerhalb des Gitters ist die Summe der Ziffern, die in der jeweiligen Zeile oder Spalte zwischen der { $low } und der { $high } stehen.
sandwich-ends = Eine solche Zeile oder Spalte enthält sowohl die { $low } als auch die { $high }.
sequence-means = Diese Ziffern sind alle verschieden und steigen oder fallen in gleich großen Schritten.
sequence = Die Ziffern auf einer mit Q markierten Linie sind alle verschieden und steigen oder fallen in gleich großen Schritten, wie etwa 2 5 8.
skyscraper-means = Genau { $count } dieser Ziffern { $count ->
    [one] ist größer als alle vor ihr
   *[other] sind größer als alle vor ihnen
}.
skyscraper = Die Ziffern sind die Höhen von Hochhäusern. Eine Zahl in einem Quadrat außerhalb des Gitters gibt an, wie viele Häuser von dort zu sehen sind; ein höheres verdeckt niedrigere dahinter.
sum-means = Diese Ziffern haben die Summe { $sum } und dürfen sich wiederholen.
little-killer = Eine Zahl mit einem kleinen Pfeil ist die Summe der Ziffern auf der Diagonale, in die er zeigt. Dort dürfen sich Ziffern wiederholen, soweit die anderen Regeln es zulassen.
sum = Eine Zahl ohne Zusatz in der Ecke eines durchgezogen umrandeten Käfigs ist die Summe seiner Ziffern. Diese dürfen sich wiederholen, soweit die anderen Regeln es zulassen.
thermo = Auf einem Thermometer ist, von der Kugel aus gesehen, jede Ziffer größer als die vorherige.
greater = Ein >-Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.
touchy = Jede Ziffer hat waagerecht oder senkrecht mindestens eine Nachbarziffer, die sich um 1 von ihr unterscheidet.
numbered-room-means = Die X-te dieser Ziffern ist { $digits }, wobei X die erste Ziffer ist.
hidden-skyscraper-means = Die erste Ziffer, die kleiner ist als eine der Ziffern vor ihr, ist { $digits }.
next-to-nine-means = Die { $top } steht hier genau einmal, und direkt neben ihr stehen in dieser Folge genau diese Ziffern: { $digits }.
numbered-room = { $clue } außerhalb des Gitters ist die X-te Ziffer von dieser Seite aus, wobei X die erste Ziffer ist.
hidden-skyscraper = { $clue } außerhalb des Gitters ist die Höhe des ersten verdeckten Hochhauses von dieser Seite aus: Die Ziffern sind Höhen, und ein höheres Haus verdeckt niedrigere dahinter.
next-to-nine = { $clue } außerhalb des Gitters steht in der jeweiligen Zeile oder Spalte direkt neben der { $top }, gleich auf welcher Seite. Ist nur eine angegeben, steht die { $top } an einem Ende.
whisper-means = In dieser Folge benachbarte Ziffern unterscheiden sich um mindestens { $least }.
whisper = Auf einer mit W{ $least } markierten Linie unterscheiden sich entlang der Linie benachbarte Ziffern um mindestens { $least }.
x-sum-means = Die ersten X dieser Ziffern haben die Summe { $sum }, wobei X die erste Ziffer ist.
x-sum = Eine Zahl in einem Kreis außerhalb des Gitters ist die Summe der ersten X Ziffern von dieser Seite aus, wobei X die erste Ziffer ist.
zipper-means = Alle Paare von Feldern, die gleich weit von der Mitte entfernt sind, haben dieselbe Summe. Gibt es ein mittleres Feld, enthält es diese Summe.

## The booklet

puzzle-heading = Rätsel { $id }
per-cell = { $points } für jedes Feld
per-cell-over = { $points } für jedes Feld über { $over } hinaus
ladder = { $first } für das erste, { $last } für jedes weitere
ladder-long = { $first } für das erste, dann { $between }, { $last } für jedes weitere
ladder-even = { $each } für jedes
group-points = Gruppenpunkte
group-ladder = Die Punkte richten sich danach, wie viele dieser Rätsel Sie lösen, gleich welche: { $ladder }.
fill-grid = Füllen Sie das Gitter so mit { $symbols }, dass sie sich in { helper-lines } wiederholen.
fill-grids = Füllen Sie die { $count } Gitter der Größe { $size }×{ $size } so mit { $symbols }, dass sie sich innerhalb jedes einzelnen Gitters in { helper-lines } wiederholen. Wo sich Gitter überlappen, teilen sie sich die Felder.
fill-houses = Füllen Sie die Felder so mit { $symbols }, dass sie sich in keiner Einheit wiederholen.
fill-digits = den Ziffern 1 bis { $size }
fill-symbols = den Symbolen { $list }
short-houses = In { $lines ->
    [houses] einer Einheit
    [lines] einer Zeile oder Spalte
   *[boxes] einer Zeile, einer Spalte oder einem Block
} mit weniger als { $size } Feldern kommen nicht alle Ziffern vor.
helper-lines = { $lines ->
    [houses] keiner Einheit
    [lines] keiner Zeile und keiner Spalte
   *[boxes] keiner Zeile, keiner Spalte und keinem Block
}
cell = Zeile { $row }, Spalte { $column }
houses = Die Einheiten sind: { $list }.
houses-rows = { $several ->
    [yes] jede der Zeilen { $numbers }
   *[no] Zeile { $numbers }
}
houses-columns = { $several ->
    [yes] jede der Spalten { $numbers }
   *[no] Spalte { $numbers }
}
houses-bordered = jedes fett umrandete Gebiet
houses-lettered = jeweils die Felder mit demselben kleinen Buchstaben, wie hier aufgeführt
houses-list = { $lists }. Dabei gilt: { $names }
own-boxes = Jedes Gitter hat eigene Blöcke der Höhe { $height } und der Breite { $width }. Die linken oberen Felder der Gitter liegen in { $corners }.
holes = Schwarze Felder bleiben leer. Antworten sowie Hinweise, die für eine Reihe von Feldern gelten, überspringen sie; die Felder zu beiden Seiten eines schwarzen Feldes sind aber nicht benachbart.
split-cells = Ein Feld mit Schrägstrich enthält zwei Ziffern, die kleinere über dem Strich. Gelesen werden beide, und zwar in jeder Richtung die kleinere zuerst.
symbols-count = In dieser Reihenfolge zählen sie in den Regeln als die Ziffern 1 bis { $size }.
symbols-rise = In dieser Reihenfolge gehen sie vom kleinsten zum größten Wert.
chains = Finden Sie zwei oder mehr Ketten aus Feldern, die alle dieselben Ziffern in derselben Reihenfolge enthalten.
chains-steps = Eine Kette führt von Feld zu Feld, waagerecht oder senkrecht zum Nachbarn. Kein Feld wird zweimal verwendet, weder in einer Kette noch in zwei verschiedenen.
chains-points = Punkte gibt es für die Felder aller Ihrer Ketten zusammen.
group-distinct = Keine zwei ihrer Gitter haben im selben Feld dieselbe Ziffer.
group-shared = Die Ziffern in ihren markierten Feldern sind ihnen gemeinsam.
group = Die Rätsel { $ids } werden zusammen gelöst. { $link }
group-values = Zu jedem Gitter gehört einer dieser Werte, und zwar zu jedem ein anderer: { $names }. Die Zuordnung müssen Sie selbst herausfinden.
group-rules = Zu jedem Gitter gehört eine dieser Zusatzregeln, und zwar zu jedem eine andere: { $names }. Die Zuordnung müssen Sie selbst herausfinden.
shared-means = Hier stehen dieselben Ziffern wie in { $cells } von Rätsel { $id }, in derselben Reihenfolge.
no-extra-rule = Keine Zusatzregel.
takes = Zuordnung: { $name }
chains-answer = Antwort: die Anzahl der Ketten, ein x und dann die Ziffern einer Kette von ihrem Anfang an. Zum Beispiel bedeutet 2x{ $digits }, dass zwei Ketten jeweils { $digits } lauten.
answer-parts = Die Antwort besteht aus den Teilen { $labels }.
key-part = { $label }: { $cells }
key-row = Zeile { $row }, von links nach rechts
key-column = Spalte { $column }, von oben nach unten
key-box = Block { $number }, zeilenweise
key-diagonal-down = Diagonale, von links oben
key-diagonal-up = Diagonale, von links unten
key-cell = das Feld in { $cell }
key-line = von { $first } bis { $last }
key-cells = die { $count } dafür markierten Felder, in der Reihenfolge ihrer Nummern
instructions = Anleitung
instructions-lead = Dies sind die Regeln und die Punkte der Runde.
instructions-examples = Die Gitter hier sind Beispiele; die Wettbewerbsrätsel erhalten Sie beim Start.
example = Beispiel
example-solution = Lösung
example-key = Antwort
more-clues = Weitere Erklärungen stehen beim Wettbewerbsrätsel.
cover-authors = Rätsel von { $authors }
cover-solutions = Mit Lösungen. Nicht für Teilnehmer.
cover-time = Zeit
cover-answers = Antworten
cover-points = Punkte
box-name = Name
box-number = Nummer
box-time = Zeit
box-points = Punkte
table-puzzle = Rätsel
table-name = Name
table-key = Lösungscode
table-total = Gesamt
total-plus = { $total } + Rätsel { $id }
key-sheet = Lösungsblatt
best-claim = Eine bestmögliche Antwort. Jede zutreffende bringt { $rate }.
time-allowed = Sie haben { helper-minutes } Zeit.
time-allowed-exactly = Sie haben { helper-minutes } und { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
} Zeit.
helper-minutes = { $minutes } { $minutes ->
    [one] Minute
   *[other] Minuten
}
round-opens = Die Runde beginnt am { $at }.
round-closes = Die Runde endet am { $at }.
attempt-counted = Wenn Sie ein Rätsel mehrmals beantworten, zählt Ihre { $attempt ->
    [first] erste
    [best] beste
   *[last] letzte
} Antwort.
part-credit = Bei Rätsel { $id } bringt jeder richtige Teil { $points }.
part-credit-and-cost = Bei Rätsel { $id } bringt jeder richtige Teil { $points }, und jeder falsche kostet { $cost }.
bonus-all-right = Sind alle Rätsel richtig, bringt jede verbleibende Minute { $points }.
bonus-one-wrong = Sind alle Rätsel beantwortet und ist nur eines falsch, bringt sie { $rate } { $rate ->
    [one] Punkt
   *[other] Punkte
}.
bonus-minor = Bei nur einem kleinen Fehler behalten Sie { $share } % des Bonus.
bonus-by-place = Die Ersten, die abgeben und alle Rätsel richtig haben, erhalten Zusatzpunkte, der Reihe nach: { $figures }.
marked-on-paper = Tragen Sie Ihre Lösungen in das Rätselheft ein. Sie werden auf Papier korrigiert.
key-labels = Beschriftungen wie { $label } kennzeichnen die Teile jeder Antwort. Senden Sie für jeden Teil den Inhalt seiner Felder, einschließlich der Vorgaben: in Richtung seines schwarzen Pfeils oder in der beim Rätsel angegebenen Reihenfolge.
all-parts = Ein Rätsel ist nur dann richtig, wenn alle seine Teile richtig sind. Leerzeichen sowie Groß- und Kleinschreibung spielen keine Rolle.
penalty = Ein falsch gelöstes Rätsel kostet { $points }.
retries = Eine richtige Antwort bringt, Versuch für Versuch, diesen Anteil der Punkte: { $shares }.

## Scores, term by term.

verdict = { $verdict ->
    [right] richtig
    [partial] teilweise richtig
    [wrong] falsch
    [damaged] beschädigt
    [undecided] ungeklärt
    [late] verspätet
    [void] annulliert
   *[missing] fehlt
}
term-puzzle = Rätsel { $id }
term-bonus = Bonus
term-place-bonus = Platzbonus
term-adjustment = Anpassung
disqualified = disqualifiziert
score-nothing = nichts wird gewertet
score-accepted = durch Juryentscheid anerkannt
score-minor = ein kleiner Fehler
score-set = Punkte durch Juryentscheid festgelegt
score-few-cells = die Ketten sind vorhanden, haben aber zu wenige Felder, um Punkte zu bringen
score-penalty = der Abzug beträgt { $points }
score-marked = wie auf Papier bewertet
score-damaged = eine Tabellenkalkulation hat daraus eine Zahl gemacht; der Juryentscheid steht aus
score-undecided = der Juryentscheid steht aus
score-late = nur außerhalb der erlaubten Zeit gesendet
stop-finish = Abgabe
stop-last-answer = letzte Antwort
stop-wait = { $time } nach der letzten Antwort
bonus-state-right = alles richtig
bonus-state-wrong = alles beantwortet, ein Rätsel falsch
bonus-state-minor = alles richtig bis auf einen kleinen Fehler
finish-unknown = der Zeitpunkt der Abgabe ist unbekannt
withheld-void = alle Rätsel sind annulliert
withheld-waiting = zurückgehalten, bis die Jury Rätsel { $id } als richtig oder falsch wertet
withheld-incomplete = der Bonus bei einem falschen Rätsel setzt für Rätsel { $id } eine vollständige Antwort in der Länge des Lösungscodes voraus
withheld-no-finish = der Bonus bei einem falschen Rätsel setzt eine Abgabe voraus, und diese fehlt
withheld-no-time = die Restzeit ist unbekannt
withheld-over-time = die Abgabe erfolgte nach Ablauf der Zeit
score-ruling = durch Juryentscheid
withheld-unsolved = { $count } Rätsel nicht gelöst
score-ladder = das { $place }. gelöste Rätsel in „{ $group }“: { $price }
score-chains = insgesamt { $cells } { $cells ->
    [one] Feld
   *[other] Felder
}; es gibt { $price }
score-retry = { $share } % von { $worth } nach { $tries } { $tries ->
    [one] Fehlversuch
   *[other] Fehlversuchen
}
bonus = { $state }; die Uhr stoppte bei { $stop } von { $deadline } ({ $stopped_by }); { $sum } = { $points }
bonus-minutes = { $minutes } volle { $minutes ->
    [one] Minute
   *[other] Minuten
} × { $rate }
bonus-time = { $time } Restzeit × { $rate } pro Minute
bonus-share = { $sum } × { $percent } %
bonus-rounded = { $bonus }, gerundet auf Vielfache von { $step }
finish-place = { $shared ->
    [yes] geteilter { $place }. Platz
   *[no] { $place }. Platz
} bei der Abgabe, nach { $time }
finish-unpaid = { $finish }; den Bonus gibt es für { $count ->
    [one] den ersten Platz
   *[other] die ersten { $count } Plätze
}

## Why an answer is wrong.

why-other-line = { helper-part } ist { $line }; markiert ist aber { $kind ->
    [row] Zeile
    [column] Spalte
   *[box] Block
} { $number }
why-other-cells = { helper-part } ist { $line }; die Markierung gilt aber für { $marked }
why-and = { $first }, und { $second }
line-row = Zeile { $number }
line-column = Spalte { $number }
line-box = Block { $number }
line-diagonal-down = die Diagonale von links oben
line-diagonal-up = die Diagonale von links unten
why-backwards = dies ist der ganze Lösungscode, rückwärts gelesen
why-part-backwards = { helper-part } ist rückwärts gelesen
why-parts-backwards = die Teile { $parts } sind rückwärts gelesen
why-keyboard = dies ist der Lösungscode, ohne Umschalttaste auf der Ziffernreihe einer tschechischen, slowakischen oder französischen Tastatur getippt
why-swapped = dies sind die richtigen Teile in anderer Reihenfolge
why-other-puzzle = dies ist der Lösungscode von Rätsel { $id }
why-left-out = an { helper-place } fehlt „{ $symbol }“
why-extra = an { helper-place } ist „{ $symbol }“ zu viel
why-changed = an { helper-place } steht „{ $sent }“; richtig wäre „{ $key }“
why-exchanged = an { helper-place } sind „{ $first }“ und „{ $second }“ vertauscht
why-part-missing = so weit richtig, aber { helper-part } fehlt
why-parts-missing = so weit richtig, aber die Teile { $parts } fehlen
why-popular = { $senders } von { $tried }, die es versucht haben, sendeten dies: Der Lösungscode oder das gedruckte Rätsel könnte fehlerhaft sein
helper-part = { $part ->
    [none] dies
   *[other] Teil { $part }
}
helper-place = { $part ->
    [none] Stelle { $place }
   *[other] Stelle { $place } von Teil { $part }
}
compare-sent = gesendet
compare-key = Lösungscode

## Tables.

column-name = Name
column-country = Land
column-team = Team
column-category = Kategorie
column-official = offiziell
column-official-short = off.
column-points = Punkte
column-bonus = Bonus
column-adjustment = Anp.
column-total = Gesamt
column-elapsed = Dauer
column-finished = Abgabe
column-place = Platz
column-by-points = nach Punkten
column-seed = Setzplatz
column-start = Start
column-solved = gelöst
column-time = Zeit
column-members-who-count = gewertete Mitglieder
column-size = Größe
column-members = Mitglieder
column-puzzle = Rätsel
column-puzzle-name = Name
column-attempts = Versuche
column-tried = versucht
column-right = richtig
column-share-right = Anteil richtig
column-share-solved = gelöst, von allen
column-round = Runde
column-rank = Rang
column-score = Wertung
column-verdict = Bewertung
column-answer = Antwort
column-notes = Anmerkungen
note-disqualified = D anstelle eines Rangs: disqualifiziert.
provisional = Vorläufig: Diese Ergebnisse können sich noch ändern.
provisional-running = Vorläufig: Die Runde läuft noch.
provisional-because = Vorläufig: { $reasons }
awaited-rounds = Dies ist der Stand nach { $played } von { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}.
awaited-playoff = Das Play-off ist noch nicht entschieden.
awaited-tie = Ein Gleichstand um einen Platz im Play-off ist noch nicht aufgelöst.
column-round-short = R{ $id }
season-weight = Runde { $id } zählt ×{ $weight }.
season-shown = Runde { $id } wird nur angezeigt und zählt nicht.
season-scaled = Jede Runde wird so umgerechnet, dass ihr Sieger { $winner } erhält.
season-official = Inoffiziell gespielte Runden zählen nicht.
tie-fewer-rounds = die kleinere Zahl gespielter Runden
tie-best-rounds = das höhere Ergebnis in den besten Runden
tie-without-bonus = die höhere Gesamtpunktzahl ohne Boni
tie-round = der bessere Rang in Runde { $id }
season-ties = Bei Gleichstand entscheidet { $rules }.
tie-then = { $first }, dann { $second }
season-by-rank = Jede Runde bringt Punkte nach Rang: { $points }{ $has_more ->
    [yes] {" "}…
   *[no] {"."}
}
season-best = Für die Gesamtpunktzahl { $best ->
    [one] zählt die beste Runde
   *[other] zählen die besten { $best } Runden
}; die übrigen werden gestrichen.
playoff = Play-off
playoff-stage = Play-off: Stufe { $stage }
playoff-named-stage = Play-off: { $stage }
playoff-decided = Über die vorderen Plätze hat ein Play-off entschieden. Es war offen für { $who }.
playoff-to-come = Das Play-off ist offen für { $who }: alle mit einem Setzplatz.
playoff-contestants = { $count ->
    [one] den besten { $official ->
        [yes] offiziellen Teilnehmer
       *[no] Teilnehmer
    }
   *[other] die besten { $count } { $official ->
        [yes] offiziellen Teilnehmer
       *[no] Teilnehmer
    }
}
playoff-teams = { $count ->
    [one] das beste { $official ->
        [yes] offizielle Team
       *[no] Team
    }
   *[other] die besten { $count } { $official ->
        [yes] offiziellen Teams
       *[no] Teams
    }
}
playoff-per-country = { $who }, höchstens { $most } pro Land
playoff-absent = { $who }, wobei Abwesende übergangen werden
playoff-starts-by-points = Je größer der Punkterückstand auf Setzplatz 1, desto später der Start.
playoff-starts-apart = Gestartet wird im Abstand von { $time }.
stage-winner = Sieger aus „{ $stage }“
stage-nth = { $place }. Platz aus „{ $stage }“
stage-next = { $count ->
    [1] Der Sieger kommt weiter in „{ $stage }“.
   *[other] Die ersten { $count } kommen weiter in „{ $stage }“.
}
teams-title = { $title }: Teams
team-total = Die Gesamtpunktzahl eines Teams ergibt sich aus den Punkten { $members }{ $has_rounds ->
    [yes] {" "}und seiner Teamrunden
   *[no] {""}
}.
team-all-members = aller seiner Mitglieder
team-best-members = { $best ->
    [one] seines besten Mitglieds
   *[other] seiner besten { $best } Mitglieder
}
team-size = Ein offizielles Team hat mindestens { $size } { $size ->
    [one] offizielles Mitglied
   *[other] offizielle Mitglieder
}.

## The results site

round = Runde { $id }
pseudonym = Teilnehmer { $code }
podium-seed = Setzplatz { $seed }, { $points }
rank-of = { $rank } von { $field }
card-rank-by-points = Rang nach Punkten
card-official-rank = offizieller Rang
card-last-right = letzte richtige Antwort
card-final-place = Endplatzierung
card-seed = Setzplatz im Play-off
card-no-rank = keiner
card-scaled = { $points } ÷ { $best } (Sieger) × { $winner }
card-by-rank = die Punkte für { $official ->
    [yes] den offiziellen Rang
   *[no] Rang
} { $rank }
card-weight = die Runde zählt ×{ $weight }
card-struck = Streichergebnis, keine der besten Runden
card-only-shown = die Runde wird nur angezeigt
card-not-counted = nicht gewertet
card-grid = Die Lösung, mit einem Ring in jedem Feld, in dem die Antwort abweicht
solution-summary = { $points }. { $right } von { $count } { $count ->
    [one] Teilnehmer
   *[other] Teilnehmern
} { $right ->
    [one] hat
   *[other] haben
} es gelöst.
solution-best = Die bestmögliche Antwort bringt { $points }.
solution-best-claim = Bestmögliche Antwort
solution-value = Zu diesem Gitter gehörte der Wert { $name }.
solution-rule = Zu diesem Gitter gehörte die Regel „{ $name }“.
solution-void = Dieses Rätsel ist annulliert: Es zählt für niemanden.
solution-accepted = { $for_all ->
    [yes] Für { $label } ebenfalls anerkannt
   *[no] Für { $label } auf Einspruch eines Teilnehmers anerkannt
}
solution-of = Die Lösung von { $title }
site-results = Ergebnisse
site-puzzles = Rätsel
site-standings = Rangliste
site-teams = Teams
site-everyone = Alle
site-statistics = Rätselstatistik
site-round-puzzles = { $title }: Rätsel
site-unofficial = inoffiziell
figure-contestants = { $count ->
   *[other] Teilnehmer
}
figure-best = höchste Gesamtpunktzahl
figure-middle = Median der Gesamtpunktzahlen
figure-right = der Antworten richtig
chart-totals = Teilnehmer nach Gesamtpunktzahl
chart-shares = Lösungsquote je Rätsel
chart-totals-about = Ein Säulendiagramm der Gesamtpunktzahlen
chart-totals-axis = Gesamtpunktzahl
chart-shares-about = Ein Diagramm, das die Punkte jedes Rätsels seiner Lösungsquote gegenüberstellt
chart-shares-axis = Punkte für das Rätsel
chart-bar = { $contestants } mit { $from } bis unter { $to }
site-download = Herunterladen
site-back = Zurück zum Wettbewerb
site-footer = Ausgewertet mit gridmark
site-search = Namen suchen
site-all-columns = Alle Spalten anzeigen
site-by-puzzle = Rätsel für Rätsel
site-solutions = Lösungscodes und Lösungen
site-wrong-answers = Häufigste falsche Antworten
table-script-country = Alle Länder
table-script-team = Alle Teams
table-script-category = Alle Kategorien
table-script-filter = Nach { $column } filtern
table-script-nobody = keine Treffer
table-script-found = { $found } von { $all }

## Score slips, start lists and certificates

certificates = Urkunden
certificate = Urkunde
certificate-took-part = Hat teilgenommen
certificate-date = Datum
certificate-organiser = Veranstalter
certificate-place = { $shared ->
    [yes] Geteilter { $place }. Platz
   *[no] { $place }. Platz
}
certificate-category = { $place }. Platz in der Kategorie { $category }
certificate-official = { $place }. Platz unter den offiziellen Teilnehmern
slip-team = Team
slip-finished = Abgabe nach { $time }.
slip-note = { $name }: { $words }.
starts-teams = Teams
slips = Ergebniszettel
slip-provisional = vorläufig
slip-check = Vergleichen Sie diese Angaben mit Ihrem Heft und melden Sie der Jury jede Abweichung vor Ablauf der Einspruchsfrist.
starts = Startliste
starts-note = Startliste. Alle Starts und Zeiten zählen ab dem ersten Start der jeweiligen Stufe.

## The contest pages

refused-code = dieser Zugangscode ist falsch oder wurde ersetzt
refused-code-hint = prüfen Sie jedes Zeichen oder bitten Sie den Veranstalter um einen neuen
refused-missing-hint = prüfen Sie die Adresse
refused-not-ready = dies ist noch nicht bereit
refused-not-ready-hint = versuchen Sie es später erneut; dem Veranstalter wurde der Grund angezeigt
refused-disk = dies wurde nicht gespeichert: Der Server kann nicht auf seinen Datenträger schreiben, der möglicherweise voll ist
refused-disk-hint = informieren Sie den Veranstalter und versuchen Sie es erneut
refused-role = dies ist nicht für { $role ->
    [organiser] den Veranstalter
    [judge] die Jury
    [marker] Korrektoren
   *[contestant] Teilnehmer
} bestimmt
refused-role-hint = melden Sie sich ab und mit einem dafür berechtigten Zugang wieder an
refused-site = diese Anfrage kam von einer anderen Website
refused-site-hint = öffnen Sie die Seite des Wettbewerbs und versuchen Sie es dort erneut
refused-logged-out = Sie sind nicht angemeldet
refused-logged-out-hint = verwenden Sie den Zugangscode oder den Link, den Sie erhalten haben
refused-size = diese Anfrage überschreitet die Grenze von { $limit }
refused-size-hint = senden Sie weniger auf einmal
refused-cut-short = die Anfrage kam nicht vollständig an, und es wurde nichts gespeichert
refused-cut-short-hint = senden Sie sie erneut
refused-no-round = es gibt keine Runde { $id }
refused-contestants-only = dies ist für Teilnehmer bestimmt
refused-contestants-only-hint = melden Sie sich mit dem Zugangscode eines Teilnehmers an
refused-no-call = diese Seite oder diesen Aufruf gibt es nicht
refused-paper = diese Runde wird auf Papier gelöst
refused-paper-hint = geben Sie Ihr Heft im Saal ab
refused-teams-only = diese Runde ist für Teams
refused-teams-only-hint = melden Sie sich mit dem Zugangscode Ihres Teams an
refused-no-teams = diese Runde ist nicht für Teams
refused-no-teams-hint = melden Sie sich mit Ihrem eigenen Zugangscode an
refused-not-entered = an dieser Runde kann nur teilnehmen, wen der Veranstalter eingetragen hat
refused-not-entered-hint = bitten Sie ihn um einen Zugangscode
refused-closed = diese Runde ist beendet
refused-closed-hint = die Ergebnisse finden Sie auf der Seite des Wettbewerbs
refused-not-open = diese Runde hat noch nicht begonnen
refused-not-open-hint = kommen Sie wieder, wenn es so weit ist
refused-not-started = Sie haben diese Runde nicht gestartet
refused-not-started-hint = starten Sie sie zuerst
refused-unknown-label = das Rätsel { $label } ist unbekannt, daher wurde nichts gespeichert
refused-empty = diese Einsendung enthält keine Antwort
refused-empty-hint = geben Sie eine ein; eine Antwort lässt sich ersetzen, aber nicht zurücknehmen
refused-too-often = dies wurde nicht gespeichert: Sie haben in einer Minute 60-mal gesendet
refused-too-often-hint = warten Sie einen Moment und senden Sie es erneut
refused-message = eine Nachricht muss 1 bis 2000 Zeichen lang sein
refused-message-hint = gehen Sie zurück und schreiben Sie sie neu
refused-not-out = die Ergebnisse sind noch nicht veröffentlicht
refused-no-card-hint = Ihre Auswertung erscheint zusammen mit ihnen
refused-unknown-puzzle = das Rätsel { $id } ist unbekannt
refused-unknown-puzzle-hint = gehen Sie zurück und wählen Sie eines aus
refused-claims = Einsprüche sind derzeit nicht möglich
refused-claims-hint = eine Frage können Sie trotzdem senden
refused-messages = Sie haben in einer Stunde 30 Nachrichten gesendet
refused-messages-hint = warten Sie die Antworten ab
refused-not-out-hint = sehen Sie nach der Runde noch einmal nach
refused-no-page = diese Seite gibt es nicht
refused-password = der Name oder das Passwort ist falsch
refused-password-hint = versuchen Sie es erneut oder melden Sie sich mit Ihrem Zugangscode an; der Veranstalter kann Ihnen einen neuen geben
refused-sign-up = für diesen Wettbewerb kann man sich nicht selbst registrieren
refused-sign-up-hint = bitten Sie den Veranstalter um einen Zugangscode
refused-address = eine E-Mail-Adresse wird in den Ergebnissen nie angezeigt
refused-address-hint = geben Sie Ihren Namen an
refused-short-password = dieses Passwort ist zu kurz
refused-short-password-hint = verwenden Sie mindestens 8 Zeichen
refused-name-taken = der Name { $name } ist bereits vergeben
refused-name-taken-hint = wenn es Ihrer ist, melden Sie sich an oder bitten Sie den Veranstalter um einen Zugangscode; andernfalls ergänzen Sie eine Initiale
refused-name = der Name { $name } kann nicht verwendet werden
refused-name-hint = schreiben Sie ihn anders, in einer Zeile
sentence = { $words }.
page-sent = Ihre Nachricht wurde gesendet.
page-log-in = Anmelden
page-rounds = Runden
page-this-round = Diese Runde
page-card = Meine Auswertung
page-log-out = Abmelden
page-footer = Durchgeführt mit gridmark
stage-final = Endgültig
stage-open = Läuft
stage-waiting = Noch nicht begonnen
stage-closed = Beendet
stage-not-ready = Nicht bereit
message-no-reply = Noch keine Antwort.
message-questions = Fragen
message-ask = Frage an die Jury
message-send = Frage senden
stage-until = bis { $at }
stage-opens = Beginn: { $at }
stage-claims = Einsprüche bis { $at }
stage-closing = Die letzten Uhren laufen noch.
message-claim = Ihr Einspruch zu Rätsel { $id }
message-question = Ihre Frage
message-reply = Antwort
home-round = Die Runde
home-log-in-or-sign-up = Anmelden oder registrieren
home-answers = Meine Antworten
home-go-on = Weiterlösen
home-start = Anleitung und Start
login-welcome = Willkommen, { $name }
login-link = Dieser Link ist für { $name } bestimmt. Wenn Sie das nicht sind, schließen Sie diese Seite.
login-as = Als { $name } anmelden
login-code = Ihr Zugangscode
login-with-password = Mit Passwort
login-name = Name
login-password = Passwort
login-by-password = Mit Passwort anmelden
login-new = Neu hier?
login-new-name = Ihr Name, wie er in den Ergebnissen erscheinen soll
login-new-password = Ein neues Passwort mit mindestens 8 Zeichen
login-sign-up = Registrieren
login-signed-up = Sie sind registriert. Mit diesem Zugangscode können Sie sich anmelden, falls Sie Ihr Passwort vergessen. Er wird nur jetzt angezeigt; bitte notieren Sie ihn.
login-go-on = Zu den Runden
page-home = Zur Seite des Wettbewerbs.
page-back = Oder verwenden Sie die Zurück-Schaltfläche Ihres Browsers.
start-as = Als { $name } starten
start-examples = Regeln und Beispiele öffnen
start-feedback = Sie erfahren sofort, ob eine Antwort richtig ist.
practice-done = Beim Server angekommen: { $at }. In der Runde steht in dieser Zeile „Gespeichert“.
start-warning = Lesen Sie zuerst die Anleitung unten. Sobald Sie starten, sehen Sie die Rätsel, und Ihre Uhr läuft. Eine Pause ist nicht möglich.
practice = Probe
practice-note = Probieren Sie das Senden aus, bevor Ihre Uhr läuft. Die Probe zählt nicht und wird nicht aufbewahrt.
practice-digits = neun beliebige Ziffern
play-save = Speichern
play-claim-bonus = Bonus beanspruchen
play-finish = Abgeben
play-claim-bonus-now = Den Bonus jetzt beanspruchen?
play-finish-now = Jetzt abgeben?
play-deadline = Ihre Zeit läuft bis { $at }.
play-saved-means = Nur eine Antwort mit dem Vermerk „Gespeichert“ ist beim Server angekommen. „Gespeichert“ heißt nicht, dass sie richtig ist.
play-saved-whole = Für das ganze Rätsel gespeichert:
play-save-puzzle = Rätsel { $id } speichern
play-when-loaded = beim Laden dieser Seite
play-stop-warning = Ihre Uhr wird gestoppt, und spätere Antworten zählen nicht. Nur die Jury kann das rückgängig machen.
play-stop = Ja, meine Uhr stoppen
play-go-on = Nein, weiterlösen
play-booklet = Rätselheft zum Drucken öffnen
play-over = Ihre Runde ist vorbei. Was Sie jetzt senden, wird für die Jury aufbewahrt, zählt aber nicht.
play-on-screen = Am Bildschirm lösen
play-show = Rätsel anzeigen
claim-lead = Wenn Sie ein Rätsel gelöst haben und es nicht gewertet wurde, melden Sie das der Jury bis { $at }.
claim-closed = Die Einspruchsfrist ist abgelaufen.
claim-not-yet = Einsprüche sind möglich, sobald die Runde beendet ist.
claim-column-answer = Rätsel und Ihre Antwort
claim-column-verdict = Bewertung
claim-no-answers = Von Ihnen liegen in dieser Runde keine Antworten vor.
claims = Einsprüche
claim-choose = Auswählen …
claim-text = Was ist passiert?
claim-send = Einspruch senden

## The contest pages' script.

page-script-finished = Abgegeben
page-script-left = noch { $time }
page-script-time-up = Die Zeit ist um
page-script-go = Los!
page-script-starts-in = Beginn in { $time }
hall-waiting = Hier erscheinen die Ergebnisse.
page-script-no-limit = Kein Zeitlimit
page-script-no-answer = Noch keine Antwort
page-script-unsaved = Nicht gespeichert
page-script-retrying = Noch nicht gespeichert. Neuer Versuch …
page-script-sending = Wird gesendet …
page-script-saved = Gespeichert { $at }, Beleg { $receipt }
page-script-late = Gespeichert, aber verspätet: zählt nicht
page-script-still-saved = { $answer } ist weiterhin gespeichert. Eine Antwort lässt sich nur ersetzen.
page-script-overtaken = { $answer } wurde nicht gesendet, da ein anderes Gerät hier später eine Antwort gespeichert hat.
page-script-stranger = „{ $symbol }“ ist kein Symbol dieses Rätsels.
page-script-length = Die Länge ist { $typed }, sollte aber { $asked } sein.
page-script-lacks-part = Wird erst bewertet, wenn alle Teile gesendet sind
page-script-count = { $count } von { $all }
page-script-all-unsaved = Nicht gespeichert: { $which }
page-script-all-saved = { $count } von { $all } gespeichert
page-script-logged-out = Sie sind abgemeldet. Laden Sie die Seite neu und melden Sie sich wieder an
page-script-offline = keine Verbindung
page-script-changed = Der Veranstalter hat die Runde geändert. Laden Sie diese Seite neu
page-script-news = Es gibt eine neue Nachricht. Jetzt lesen
page-script-announcement = Mitteilung
page-script-reply = Antwort an Sie
page-script-empty = Noch keine Antwort: { $labels }.
page-script-odd = Falsche Länge oder falsches Symbol: { $labels }.
page-script-still-running = Ihre Uhr läuft möglicherweise noch ({ $cause }). Drücken Sie die Schaltfläche erneut.
