### The words that contestants read, in Czech. Model-translated from en.ftl; no native speaker has checked them.
### en.ftl says what each message is for.

language = cs

## Lists, numbers and dates

and = { $first } a { $second }
or = { $first } nebo { $second }
then = { $first }, poté { $second }
comma = { $first }, { $second }
semicolon = { $first }; { $second }
quoted = „{ $text }“
points = { $points } { $points ->
    [one] bod
    [few] body
    [many] bodu
   *[other] bodů
}
seconds = { $count } { $count ->
    [one] sekunda
    [few] sekundy
   *[other] sekund
}
contestants = { $count } { $count ->
    [one] soutěžící
    [few] soutěžící
   *[other] soutěžících
}
teams = { $count } { $count ->
    [one] tým
    [few] týmy
   *[other] týmů
}
date-and-time = { $day }. { $month ->
    [1] ledna
    [2] února
    [3] března
    [4] dubna
    [5] května
    [6] června
    [7] července
    [8] srpna
    [9] září
    [10] října
    [11] listopadu
   *[12] prosince
} { $year }, { $time } ({ $zone })

## Notes and marks

cell-names = r2c5 označuje políčko v řádku 2 a sloupci 5.
cell-names-split = r2c5 označuje políčko v řádku 2 a sloupci 5. V rozděleném políčku je r2c5a menší číslice a r2c5b větší.
cell-names-here = Zápis { $names }
cell-names-in-notes = V těchto poznámkách { $names }
note = N{ $number }: { $meaning }
note-with-cells = N{ $number } ({ $cells }): { $meaning }
legend = { $place }{ $order ->
    [reading] , v pořadí čtení (zleva doprava a shora dolů)
    [reversed] , proti pořadí čtení (zprava doleva a zdola nahoru)
   *[any] {""}
}: { $meaning }
legend-cells = Pro { helper-cells } platí: { $meaning }
legend-cells-marked = Pro { helper-cells } (označeno { $mark }) platí: { $meaning }
legend-cells-only = Pro { helper-cells } znamená označení { $mark } pouze toto: { $meaning }
helper-cells = { $several ->
    [yes] každý ze seznamů { $cells }
   *[no] { $cells }
}
legend-decoration = V { $cells } je označení { $mark } pouhou kresbou.
reach-each-cell = V políčkách označených { $mark }
reach-together = Ve všech políčkách označených { $mark } dohromady
reach-region = V každé oblasti označené { $mark }
reach-cage = V políčkách ohraničených { $mark }
reach-arrow = V políčkách spojených { $mark }, od začátku šipky k hrotu
reach-line = V políčkách spojených { $mark }
reach-line-from-top = V políčkách spojených { $mark }, od horního konce čáry (při stejné výšce od levého)
reach-line-from-bottom = V políčkách spojených { $mark }, od dolního konce čáry (při stejné výšce od pravého)
reach-cell = V políčku označeném { $mark }
reach-two = Ve dvou políčkách oddělených { $mark }
reach-four = Ve čtyřech políčkách kolem rohu označeného { $mark }
reach-bar = Ve { $count } políčkách podélně označených { $mark }
reach-edge = Od { helper-from } až po protější okraj
reach-box = Od místa označeného { $mark } po první hranici bloku
reach-first = V { helper-first } od { helper-from }
helper-from = { $from ->
    [cell] políčka označeného { $mark } (včetně)
   *[outside] místa označeného { $mark }
}
helper-first = { $count ->
    [one] { $units ->
        [digits] první číslici
       *[cells] prvním políčku
    }
   *[other] prvních { $count } { $units ->
        [digits] číslicích
       *[cells] políčkách
    }
}
mark-plain = { $shape ->
    [ring] kroužkem
    [square-frame] čtvercovým rámečkem
    [diamond-frame] kosočtvercovým rámečkem
    [line] tenkou čarou
    [cage] čárkovanou klecí
    [pointer] malou šipkou
    [outside] šipkou vně tabulky
   *[arrow] šipkou
}
mark-coloured = { $shape ->
    [ring] { helper-colour }ým kroužkem
    [square-frame] { helper-colour }ým čtvercovým rámečkem
    [diamond-frame] { helper-colour }ým kosočtvercovým rámečkem
    [circle] { helper-colour }ým kruhem
    [square] { helper-colour }ým čtvercem
    [diamond] { helper-colour }ým kosočtvercem
    [shade] { helper-colour }ým podbarvením
    [line] tenkou { helper-colour }ou čarou
    [broad-line] širokou { helper-colour }ou čarou
    [cage] { helper-colour }ou čárkovanou klecí
    [dot] { helper-colour }ou tečkou
    [bar] { helper-colour }ým proužkem
    [pointer] malou { helper-colour }ou šipkou
    [outside] { helper-colour }ou šipkou vně tabulky
   *[arrow] { helper-colour }ou šipkou
}
helper-colour = { $colour ->
    [black] čern
    [white] bíl
    [grey] šed
    [red] červen
    [orange] oranžov
    [yellow] žlut
    [green] zelen
    [blue] modr
    [purple] fialov
    [pink] růžov
   *[other] barevn
}
mark-labelled = { $mark } s { $label }
label-n = číslem n
label-any = popiskem
label-coloured = { $label } v { helper-colour }é barvě
label-outside = { $label } vně tabulky

## Rules

regions-lettered = V podbarvených políčkách označených stejným drobným písmenem se číslice neopakují.
regions-outlined = V ohraničené šedé oblasti se číslice neopakují.
cages-joined = Klece spojené čárkou tvoří jednu klec.
outside-one-grid = Nápověda u řádku nebo sloupce některé tabulky platí jen pro tuto tabulku.
outside-arrowhead = Leží-li nápověda u dvou řad, malý hrot ukazuje na tu, ke které patří.
outside-plain = Samotné číslo
outside-lettered = Číslo za písmenem { $letter }
pair-sum = mají součet { $value }
pair-difference = mají rozdíl { $value }
pair-product = mají součin { $value }
pair-quotient = mají podíl { $value }
pair-double = jsou v poměru 1:2 (jedna je dvojnásobkem druhé)
pair-sum-or-difference = mají součet nebo rozdíl { $value }
pair-secret = mají součet nebo rozdíl rovný hodnotě dané tabulky
pair-means = tyto dvě číslice { $demand }.
arithmetic = Číslo se znaménkem +, −, × nebo ÷ mezi dvěma políčky udává součet, rozdíl, součin nebo podíl jejich číslic, přičemž větší z nich se bere jako první.
arithmetic-corner = Leží-li takové číslo v rohu, čárka, která jím prochází, ukazuje na jeho dvě políčka.
arrow-means = první číslice je součtem ostatních.
arrow-long-means = { $count ->
    [one] první číslice udává
    [few] první { $count } číslice tvoří číslo, které udává
   *[other] prvních { $count } číslic tvoří číslo, které udává
} součet ostatních.
arrow = Součet číslic podél šipky se rovná číslu v jejím kroužku. Číslice se na šipce mohou opakovat, pokud to ostatní pravidla dovolují.
arrow-long = Ovál obsahuje jedno číslo, které se čte zleva doprava nebo shora dolů.
between-means = vnitřní číslice leží hodnotou mezi první a poslední a nerovnají se první ani poslední.
between = Číslice na čáře mezi dvěma dvojitými kroužky leží hodnotou mezi číslicemi v těchto kroužcích a nerovnají se číslici v žádném z obou kroužků.
odd-means = každá číslice je lichá.
even-means = každá číslice je sudá.
odd = Šedý kruh obsahuje lichou číslici.
even = Šedý čtverec obsahuje sudou číslici.
candidates-means = každá číslice je jednou z těchto: { $values }.
candidates = Políčko s malými číslicemi v hranatých závorkách obsahuje jednu z nich.
clone-means = jsou zde stejné číslice jako v { $cells }, ve stejném pořadí.
clone = Podbarvené tvary se stejným popiskem (například =a) obsahují stejné číslice na stejných pozicích.
antidiagonal = Každá tečkovaná diagonála obsahuje právě { helper-different }.
count-means = tato políčka obsahují právě { helper-different }.
helper-different = { $count } { $count ->
    [one] různou číslici
    [few] různé číslice
   *[other] různých číslic
}
count = Číslo za znakem # v rohu klece ohraničené plnou čarou udává, kolik různých číslic klec obsahuje.
disjoint-groups = Políčka na stejné pozici v různých blocích obsahují různé číslice.
distinct-means = tyto číslice jsou navzájem různé.
regions-bordered = V tučně ohraničené oblasti se číslice neopakují.
diagonals = Na čárkované diagonále se číslice neopakují.
dots = Dvě číslice, mezi nimiž je { $sign ->
    [white] bílá tečka
    [black] černá tečka
    [x] X
    [v] V
    [bar] proužek
   *[diamond] kosočtverec
}, { $demand }.
dots-some-marked = Z chybějící značky mezi dvěma políčky nic neplyne, pokud zde některé pravidlo neříká jinak.
dots-all-marked = Vyznačeny jsou všechny případy, kdy dvě číslice sousedící stranou { $demands }.
figure-sum = Každý útvar zobrazený pod tabulkou v ní leží právě jednou; může být otočený, ale ne zrcadlově převrácený. Útvary se navzájem nedotýkají, a to ani rohem.
figure-sum-circle = Číslo v tučném kroužku udává součet číslic v těch ze čtyř okolních políček, která leží v některém útvaru.
figure-sum-means = číslice v těch z těchto políček, která leží v některém útvaru, mají součet { $sum }.
formula-means = { $formula }, kde a, b, c… jsou tyto číslice { $order ->
    [listed] v uvedeném pořadí
   *[reading] v pořadí čtení (zleva doprava a shora dolů)
}.
formula = Pro každá { helper-shape } (v pořadí čtení je nazvěme a, b…) platí: { $formula }.
formula-all-marked = Všechna taková místa jsou vyznačena: pro žádná jiná { helper-shape } (v pořadí čtení je nazvěme a, b…) neplatí: { $formula }.
formula-text-all-marked = Všechna taková místa jsou vyznačena: pro žádná jiná { helper-shape } neplatí: { $text }
helper-shape = { $shape ->
    [adjacent] dvě políčka sousedící stranou
    [touching] dvě políčka dotýkající se stranou nebo rohem
    [diagonal] dvě políčka dotýkající se pouze rohem
    [knight] dvě políčka vzdálená na skok šachového jezdce
    [opposite] dvě políčka souměrná podle středu tabulky
    [triple] tři po sobě jdoucí políčka v řádku nebo sloupci
   *[square] čtyři políčka tvořící čtverec 2×2
}
fortress-means = každá číslice je větší než číslice, které s ní sousedí stranou a samy v takovém políčku neleží.
fortress = Číslice v šedém políčku s malými hroty je větší než každá sousední číslice, na kterou hroty ukazují.
indexer-column-means = číslice X ve sloupci C znamená, že číslice C leží ve sloupci X téhož řádku.
indexer-row-means = číslice X v řádku R znamená, že číslice R leží v řádku X téhož sloupce.
indexer-box-means = číslice X na pozici P svého bloku znamená, že číslice P leží na pozici X téhož bloku; pozice se počítají po řádcích.
indexer = Pro políčko označené „{ $label }“ platí: { $meaning }
killer-means = tyto číslice jsou navzájem různé a mají součet { $sum }.
killer = V čárkované kleci se číslice neopakují. Číslo v jejím rohu udává součet číslic v kleci.
modular-means = v { $modulus ->
    [one] každém { $modulus } políčku
   *[other] každých { $modulus } po sobě jdoucích políčkách
} dávají číslice navzájem různé zbytky po dělení číslem { $modulus }.
entropic-means = v žádných 3 po sobě jdoucích políčkách nejsou dvě číslice nízké (1 až 3), dvě střední (4 až 6) ani dvě vysoké (7 až 9).
line-marked = Na čáře označené { $label } platí: { $meaning }
antiknight = Políčka vzdálená na skok šachového jezdce obsahují různé číslice.
antiking = Políčka, která se dotýkají, byť jen rohem, obsahují různé číslice.
nonconsecutive = Číslice v políčkách sousedících stranou se nikdy neliší o 1.
symmetric-unequal = Dvě políčka souměrná podle středu tabulky obsahují různé číslice.
palindrome-means = tyto číslice se čtou z obou konců stejně.
palindrome = Číslice na čáře označené P se čtou z obou konců stejně.
quadro = Žádný čtverec 2×2 políčka neobsahuje čtyři liché ani čtyři sudé číslice.
battenburg-means = na jedné diagonále tohoto čtverce jsou liché číslice a na druhé sudé.
battenburg = Ze čtyř číslic kolem malé šachovnice jsou na jedné diagonále liché a na druhé sudé. Značka neurčuje, která diagonála je která.
battenburg-all-marked = Vyznačeny jsou všechny čtverce 2×2, které mají na jedné diagonále liché číslice a na druhé sudé.
average-means = prostřední číslice je průměrem zbylých dvou.
average = Číslice na krátké šedé čáře je průměrem dvou sousedních číslic, ke kterým čára míří.
average-all-marked = Vyznačeny jsou všechny případy, kdy je číslice průměrem svých dvou sousedů v řádku nebo ve sloupci.
consecutive-means = tyto dvě číslice se liší o 1.
diagonal-consecutive = Dvě číslice spojené proužkem přes roh se liší o 1.
diagonal-consecutive-all-marked = Vyznačeny jsou všechny případy, kdy se dvě číslice dotýkající se pouze rohem liší o 1.
rising-means = tyto číslice v daném pořadí ostře rostou (každá je větší než předchozí).
falling-means = tyto číslice v daném pořadí ostře klesají (každá je menší než předchozí).
rossini = Tři číslice nejblíže tenké šipce vně tabulky, v jejím řádku nebo sloupci, rostou ve směru této šipky.
rossini-all-marked = Vyznačeny jsou všechny případy, kdy první tři číslice řádku nebo sloupce, brané z kterékoli strany, rostou nebo klesají.
signs-some-marked = Z chybějící značky nic neplyne, pokud zde některé pravidlo neříká jinak.
placement = Každý dílek zobrazený pod tabulkou leží někde v ní, a to bez otočení i bez zrcadlového převrácení. Jeho číslice nepřekrývají žádnou zadanou číslici ani číslici jiného dílku; jeho prázdná políčka mohou překrývat cokoli.
search-nine-means = číslice { $top } je zde právě jednou a první číslice udává počet kroků k ní.
search-nine = Šedá šipka ukazuje na jedinou číslici { $top } mezi šipkou a okrajem. Číslice na šipce udává počet kroků k této číslici { $top }.
eliminate-means = první číslice není v žádném z ostatních políček.
eliminate = Číslice v políčku s malou šipkou se už nikde ve směru této šipky nevyskytuje.
product-means = tyto číslice mají součin { $value } a mohou se opakovat.
product = Číslo se znakem × v rohu klece ohraničené plnou čarou udává součin jejích číslic. Ty se mohou opakovat, pokud to ostatní pravidla dovolují.
quad-means = tato políčka obsahují všechny z číslic { $values }.
quad = Každá číslice z malého kroužku leží v některém ze čtyř okolních políček, a to tolikrát, kolikrát je uvedena.
outside = Číslice na šedém podkladu vně tabulky leží v libovolném pořadí { $units ->
    [digits] na { $count ->
        [one] místě první číslice
       *[other] místech prvních { $count } číslic
    }
   *[cells] v { $count ->
        [one] prvním políčku
       *[other] prvních { $count } políčkách
    }
} daného řádku nebo sloupce z dané strany.
quad-max-means = první číslice je větší než zbylé tři.
quad-max = Šipka v kroužku ukazuje na číslici, která je větší než zbylé tři číslice kolem kroužku.
queens-one = Číslice { $digit } představují šachové dámy: na žádné diagonále, dlouhé ani krátké, neleží dvě.
queens-several = Číslice { $digits } představují šachové dámy: žádná z nich neleží dvakrát na téže diagonále, dlouhé ani krátké.
region-sum-means = každý souvislý úsek těchto políček v rámci jednoho bloku má stejný součet.
region-sum = Hranice bloků dělí čáru označenou S na úseky, které mají všechny stejný součet.
renban-means = tyto číslice tvoří sadu po sobě jdoucích číslic, v libovolném pořadí a bez opakování.
renban = Políčka spojená čarou označenou R obsahují po sobě jdoucí číslice, v libovolném pořadí a bez opakování.
sandwich-means = číslice { $low } a { $high } jsou zde každá právě jednou a číslice ležící mezi nimi mají součet { $sum }.
sandwich = { $clue } vně tabulky udává součet číslic, které v daném řádku nebo sloupci leží mezi číslicemi { $low } a { $high }.
sandwich-ends = Takový řádek nebo sloupec obsahuje číslici { $low } i číslici { $high }.
sequence-means = tyto číslice jsou navzájem různé a rostou nebo klesají se stále stejným rozdílem.
sequence = Číslice podél čáry označené Q jsou navzájem různé a rostou nebo klesají se stále stejným rozdílem, například 2 5 8.
skyscraper-means = právě { $count } z těchto číslic { $count ->
    [one] je vyšší než všechny před ní
    [few] jsou vyšší než všechny před nimi
   *[other] je vyšších než všechny před nimi
}.
skyscraper = Číslice představují výšky budov. Číslo ve čtverečku vně tabulky udává, kolik budov je z daného místa vidět; vyšší budova zakrývá nižší za sebou.
sum-means = tyto číslice mají součet { $sum } a mohou se opakovat.
little-killer = Číslo s malou šipkou udává součet číslic na diagonále ve směru šipky. Číslice se na ní mohou opakovat, pokud to ostatní pravidla dovolují.
sum = Samotné číslo v rohu klece ohraničené plnou čarou udává součet jejích číslic. Ty se mohou opakovat, pokud to ostatní pravidla dovolují.
thermo = Číslice na teploměru směrem od baňky ostře rostou (každá je větší než předchozí).
greater = Znak > mezi dvěma políčky ukazuje hrotem na menší číslici.
touchy = Každá číslice sousedí stranou alespoň s jednou číslicí, která se od ní liší o 1.
numbered-room-means = X-tá z těchto číslic je { $digits }, kde X je první z nich.
hidden-skyscraper-means = první číslice, která je nižší než některá před ní, je { $digits }.
next-to-nine-means = číslice { $top } je zde právě jednou a v tomto seznamu s ní sousedí právě toto: { $digits }.
numbered-room = { $clue } vně tabulky udává X-tou číslici z dané strany, kde X je první číslice z této strany.
hidden-skyscraper = { $clue } vně tabulky udává výšku první zakryté budovy z dané strany: číslice představují výšky budov a vyšší budova zakrývá nižší za sebou.
next-to-nine = { $clue } vně tabulky leží v daném řádku nebo sloupci hned vedle číslice { $top }, z kterékoli strany. Je-li zadáno jen jedno, leží číslice { $top } na kraji.
whisper-means = sousední číslice v tomto seznamu se liší alespoň o { $least }.
whisper = Sousední číslice na čáře označené W{ $least } se liší alespoň o { $least }.
x-sum-means = prvních X z těchto číslic má součet { $sum }, kde X je první z nich.
x-sum = Číslo v kroužku vně tabulky udává součet prvních X číslic z dané strany, kde X je první číslice z této strany.
zipper-means = všechny dvojice políček stejně vzdálených od středu mají stejný součet. Je-li uprostřed políčko, obsahuje tento součet.

## The booklet

puzzle-heading = Úloha { $id }
per-cell = { $points } za každé políčko
per-cell-over = { $points } za každé políčko nad počet { $over }
ladder = { $first } za první, { $last } za každou další
ladder-long = { $first } za první, poté { $between }, za každou další { $last }
ladder-even = { $each } za každou
group-points = body za sadu
group-ladder = Body závisí na tom, kolik z těchto úloh vyřešíte, nikoli které: { $ladder }.
fill-grid = Vyplňte tabulku { $symbols } tak, aby se neopakovaly v { helper-lines }.
fill-grids = Vyplňte { $count } { $count ->
    [one] tabulku
    [few] tabulky
   *[other] tabulek
} { $size }×{ $size } { $symbols } tak, aby se v rámci jedné tabulky neopakovaly v { helper-lines }. Kde se tabulky překrývají, mají políčka společná.
fill-houses = Vyplňte políčka { $symbols } tak, aby se neopakovaly v žádné skupině.
fill-digits = číslicemi 1 až { $size }
fill-symbols = symboly { $list }
short-houses = Má-li { $lines ->
    [houses] skupina
    [lines] řádek nebo sloupec
   *[boxes] řádek, sloupec nebo blok
} méně než { $size } { $size ->
    [one] políčko
    [few] políčka
   *[other] políček
}, některé číslice tam chybějí.
helper-lines = { $lines ->
    [houses] žádné skupině
    [lines] žádném řádku ani sloupci
   *[boxes] žádném řádku, sloupci ani bloku
}
cell = v řádku { $row } a sloupci { $column }
houses = Skupiny jsou tyto: { $list }.
houses-rows = { $several ->
    [yes] každý z řádků { $numbers }
   *[no] řádek { $numbers }
}
houses-columns = { $several ->
    [yes] každý ze sloupců { $numbers }
   *[no] sloupec { $numbers }
}
houses-bordered = každá tučně ohraničená oblast
houses-lettered = políčka se stejným drobným písmenem podle uvedeného seznamu
houses-list = { $lists }. Zápis { $names }
own-boxes = Každá tabulka má vlastní bloky o výšce { $height } a šířce { $width }. Levá horní políčka tabulek jsou { $corners }.
holes = Černá políčka zůstávají prázdná. V odpovědích a u nápověd, které se týkají celé řady políček, se přeskakují, ale políčka po stranách černého políčka spolu nesousedí.
split-cells = Políčko s lomítkem obsahuje dvě číslice, menší z nich nad lomítkem. Čtou se obě, a to v kterémkoli směru nejprve menší.
symbols-count = V tomto pořadí v pravidlech zastupují číslice 1 až { $size }.
symbols-rise = V tomto pořadí jdou od nejnižšího po nejvyšší.
chains = Najděte dva nebo více řetězců políček, které všechny obsahují stejné číslice ve stejném pořadí.
chains-steps = Řetězec prochází políčky sousedícími stranou. Žádné políčko nelze použít dvakrát, ani v jednom řetězci, ani ve dvou různých.
chains-points = Body se udělují za políčka všech vašich řetězců dohromady.
group-distinct = Žádné dvě z jejich tabulek nemají ve stejném políčku stejnou číslici.
group-shared = Číslice ve vyznačených políčkách mají společné.
group = Úlohy { $ids } se řeší společně. { $link }
group-values = Každé tabulce náleží jedna z těchto hodnot, každé jiná: { $names }. Která patří ke které tabulce, musíte zjistit sami.
group-rules = V každé tabulce platí jedno z těchto doplňkových pravidel, v každé jiné: { $names }. Které patří ke které tabulce, musíte zjistit sami.
shared-means = jsou zde stejné číslice jako v { $cells } úlohy { $id }, ve stejném pořadí.
no-extra-rule = Žádné doplňkové pravidlo.
takes = Přiřazeno: { $name }
chains-answer = Odpověď: počet řetězců, písmeno x a poté číslice jednoho řetězce od jeho začátku. Například 2x{ $digits } znamená dva řetězce, každý s číslicemi { $digits }.
answer-parts = Části odpovědi: { $labels }.
key-part = { $label }: { $cells }
key-row = řádek { $row }, zleva doprava
key-column = sloupec { $column }, shora dolů
key-box = blok { $number }, po řádcích
key-diagonal-down = diagonála z levého horního rohu
key-diagonal-up = diagonála z levého dolního rohu
key-cell = políčko { $cell }
key-line = od políčka { $first } po políčko { $last }
key-cells = { $count } { $count ->
    [one] označené políčko
    [few] označená políčka
   *[other] označených políček
} této části, v pořadí podle jejich čísel
instructions = Instrukce
instructions-lead = Zde jsou pravidla a bodování kola.
instructions-examples = Uvedené tabulky jsou jen příklady, soutěžní dostanete při startu.
example = Příklad
example-solution = Řešení
example-key = Odpověď
more-clues = Další vysvětlení najdete u soutěžní tabulky.
cover-authors = Úlohy: { $authors }
cover-solutions = Obsahuje řešení. Není určeno soutěžícím.
cover-time = Čas
cover-answers = Odpovědi
cover-points = Body
box-name = Jméno
box-number = Číslo
box-time = Čas
box-points = Body
table-puzzle = Úloha
table-name = Název
table-key = Klíč
table-total = Celkem
total-plus = { $total } + úloha { $id }
key-sheet = Přehled klíčů
best-claim = Jedna z nejlepších odpovědí. Každá platná získává { $rate }.
time-allowed = Na řešení máte { helper-minutes }.
time-allowed-exactly = Na řešení máte { helper-minutes } a { $seconds } { $seconds ->
    [one] sekundu
    [few] sekundy
   *[other] sekund
}.
helper-minutes = { $minutes } { $minutes ->
    [one] minutu
    [few] minuty
   *[other] minut
}
round-opens = Začátek kola: { $at }.
round-closes = Konec kola: { $at }.
attempt-counted = Odpovíte-li na úlohu vícekrát, počítá se vaše { $attempt ->
    [first] první
    [best] nejlepší
   *[last] poslední
} odpověď.
part-credit = V úloze { $id } získáte za každou správnou část { $points }.
part-credit-and-cost = V úloze { $id } získáte za každou správnou část { $points } a za každou chybnou ztratíte { $cost } { $cost ->
    [one] bod
    [few] body
    [many] bodu
   *[other] bodů
}.
bonus-all-right = Máte-li všechny úlohy správně, získáte za každou zbývající minutu { $points }.
bonus-one-wrong = Odpovíte-li na všechny úlohy a právě jedna bude chybně, získáte za minutu { $rate } { $rate ->
    [one] bod
    [few] body
    [many] bodu
   *[other] bodů
}.
bonus-minor = Při jediné drobné chybě vám zůstane { $share } % bonusu.
bonus-by-place = První soutěžící, kteří skončí se všemi úlohami správně, získají body navíc, podle pořadí: { $figures }.
marked-on-paper = Řešení zapisujte do soutěžního sešitu. Opravují se na papíře.
key-labels = Popisky jako { $label } označují části každé odpovědi. Za každou část odešlete obsah jejích políček včetně zadaných číslic: ve směru její černé šipky nebo v pořadí uvedeném u úlohy.
all-parts = Úloha je správně, jen jsou-li správně všechny její části. Na mezerách a velikosti písmen nezáleží.
penalty = Za chybně vyřešenou úlohu ztratíte { $points }.
retries = Správná odpověď získá pokus za pokusem { $shares } bodů za úlohu.

## Scores, term by term

verdict = { $verdict ->
    [right] správně
    [partial] částečně
    [wrong] chybně
    [damaged] poškozeno
    [undecided] nerozhodnuto
    [late] pozdě
    [void] anulováno
   *[missing] chybí
}
term-puzzle = úloha { $id }
term-bonus = bonus
term-place-bonus = bonus za pořadí
term-adjustment = úprava
disqualified = diskvalifikace
score-nothing = nic se neboduje
score-accepted = uznáno rozhodčími
score-minor = drobná chyba
score-set = body stanovili rozhodčí
score-few-cells = řetězce v tabulce jsou, ale na zisk bodů pokrývají příliš málo políček
score-penalty = penalizace činí { $points }
score-marked = podle opravy na papíře
score-damaged = tabulkový procesor převedl odpověď na číslo; čeká se na rozhodnutí
score-undecided = čeká se na rozhodnutí
score-late = odesláno jen mimo povolený čas
stop-finish = ukončení
stop-last-answer = poslední odpověď
stop-wait = { $time } po poslední odpovědi
bonus-state-right = vše správně
bonus-state-wrong = vše zodpovězeno, jedna úloha chybně
bonus-state-minor = vše správně až na drobnou chybu
finish-unknown = čas ukončení není znám
withheld-void = všechny úlohy jsou anulovány
withheld-waiting = zadrženo do rozhodnutí, zda je úloha { $id } správně, nebo chybně
withheld-incomplete = sazba při jedné chybě vyžaduje u úlohy { $id } úplnou odpověď stejné délky, jakou má klíč
withheld-no-finish = sazba při jedné chybě vyžaduje ukončení, a to chybí
withheld-no-time = není známo, kolik času zbývalo
withheld-over-time = ukončeno až po vypršení času
score-ruling = z rozhodnutí rozhodčích
withheld-unsolved = { $count } { $count ->
    [one] nevyřešená úloha
    [few] nevyřešené úlohy
   *[other] nevyřešených úloh
}
score-ladder = { $place }. vyřešená úloha v sadě „{ $group }“: { $price }
score-chains = celkem { $cells } { $cells ->
    [one] políčko
    [few] políčka
   *[other] políček
}, sazba { $price }
score-retry = { $share } % z { $worth } po { $tries } { $tries ->
    [one] chybném pokusu
   *[other] chybných pokusech
}
bonus = { $state }; čas se zastavil na { $stop } z { $deadline } ({ $stopped_by }); { $sum } = { $points }
bonus-minutes = { $minutes } { $minutes ->
    [one] celá minuta
    [few] celé minuty
   *[other] celých minut
} × { $rate }
bonus-time = zbývající čas { $time } × { $rate } za minutu
bonus-share = { $sum } × { $percent } %
bonus-rounded = { $bonus }, zaokrouhleno na nejbližší násobek { $step }
finish-place = { $shared ->
    [yes] dělené { $place }.
   *[no] { $place }.
} místo v pořadí ukončení, v čase { $time }
finish-unpaid = { $finish }; bonus se uděluje jen za { $count } { $count ->
    [one] místo
    [few] místa
   *[other] míst
}

## Why an answer is wrong

why-other-line = { helper-part } je { $line }; označen je však { $kind ->
    [row] řádek
    [column] sloupec
   *[box] blok
} { $number }
why-other-cells = { helper-part } je { $line }; označena jsou však jiná políčka: { $marked }
why-and = { $first }; dále { $second }
line-row = řádek { $number }
line-column = sloupec { $number }
line-box = blok { $number }
line-diagonal-down = klesající diagonála
line-diagonal-up = stoupající diagonála
why-backwards = jde o celý klíč zapsaný pozpátku
why-part-backwards = { helper-part } je zapsána pozpátku
why-parts-backwards = části { $parts } jsou zapsány pozpátku
why-keyboard = jde o klíč napsaný v číselné řadě české, slovenské nebo francouzské klávesnice bez klávesy Shift
why-swapped = jde o správné části v jiném pořadí
why-other-puzzle = jde o klíč úlohy { $id }
why-left-out = na { helper-place } chybí { $symbol }
why-extra = na { helper-place } přebývá { $symbol }
why-changed = na { helper-place } je { $sent }, má tam být { $key }
why-exchanged = na { helper-place } jsou prohozeny znaky { $first } a { $second }
why-part-missing = odeslané je správně, ale chybí { $part ->
    [none] zbytek
   *[other] část { $part }
}
why-parts-missing = odeslané je správně, ale chybějí části { $parts }
why-popular = takto { $senders ->
    [one] odpověděl
    [few] odpověděli
   *[other] odpovědělo
} { $senders } z celkem { $tried }, kteří úlohu zkusili: chyba může být v klíči nebo ve vytištěném zadání
helper-part = { $part ->
    [none] odeslaná odpověď
   *[other] část { $part }
}
helper-place = { $part ->
    [none] { $place }. pozici
   *[other] { $place }. pozici části { $part }
}
compare-sent = odesláno
compare-key = klíč

## Tables

column-name = jméno
column-country = země
column-team = tým
column-category = kategorie
column-official = oficiální
column-official-short = ofic.
column-points = body
column-bonus = bonus
column-adjustment = úprava
column-total = celkem
column-elapsed = čas
column-finished = ukončeno
column-place = místo
column-by-points = podle bodů
column-seed = nasazení
column-start = start
column-solved = vyřešeno
column-time = čas
column-members-who-count = započtení členové
column-size = počet členů
column-members = členové
column-puzzle = úloha
column-puzzle-name = název
column-attempts = pokusy
column-tried = zkusilo
column-right = správně
column-share-right = z těch, kdo zkusili
column-share-solved = vyřešilo ze všech
column-round = kolo
column-rank = pořadí
column-score = skóre
column-verdict = hodnocení
column-answer = odpověď
column-notes = poznámky
note-disqualified = D namísto pořadí: diskvalifikace.
provisional = Předběžné výsledky: mohou se ještě změnit.
provisional-running = Předběžné výsledky: kolo stále probíhá.
provisional-because = Předběžné výsledky: { $reasons }
awaited-rounds = Toto je pořadí po { $played } z celkem { $rounds } { $rounds ->
    [one] kola
   *[other] kol
}.
awaited-playoff = Play-off ještě není rozhodnuto.
awaited-tie = O místě v play-off není při rovnosti výsledků dosud rozhodnuto.
column-round-short = K{ $id }
season-weight = Kolo { $id } se počítá ×{ $weight }.
season-shown = Kolo { $id } je uvedeno jen pro informaci a nezapočítává se.
season-scaled = Každé kolo se přepočítává tak, aby jeho vítěz měl { $winner } { $winner ->
    [one] bod
    [few] body
    [many] bodu
   *[other] bodů
}.
season-official = Kola odehraná neoficiálně se nezapočítávají.
tie-fewer-rounds = menší počet odehraných kol
tie-best-rounds = vyšší skóre v nejlepších kolech
tie-without-bonus = vyšší součet bez bonusů
tie-round = lepší pořadí v kole { $id }
season-ties = Při rovnosti rozhoduje { $rules }.
tie-then = { $first }, poté { $second }
season-by-rank = V každém kole se udělují body podle pořadí: { $points }{ $has_more ->
    [yes] …
   *[no] {"."}
}
season-best = Do součtu se { $best ->
    [one] počítá { $best } nejlepší kolo
    [few] počítají { $best } nejlepší kola
   *[other] počítá { $best } nejlepších kol
}; ostatní se škrtají.
playoff = Play-off
playoff-stage = Play-off: fáze { $stage }
playoff-named-stage = Play-off: { $stage }
playoff-decided = O předních místech rozhodlo play-off. Bylo určeno pro { $who }.
playoff-to-come = Play-off je určeno pro { $who }: jde o ty, kdo mají uvedeno nasazení.
playoff-contestants = { $count } { $official ->
    [yes] { $count ->
        [one] nejlepšího oficiálního soutěžícího
        [few] nejlepší oficiální soutěžící
       *[other] nejlepších oficiálních soutěžících
    }
   *[no] { $count ->
        [one] nejlepšího soutěžícího
        [few] nejlepší soutěžící
       *[other] nejlepších soutěžících
    }
}
playoff-teams = { $count } { $official ->
    [yes] { $count ->
        [one] nejlepší oficiální tým
        [few] nejlepší oficiální týmy
       *[other] nejlepších oficiálních týmů
    }
   *[no] { $count ->
        [one] nejlepší tým
        [few] nejlepší týmy
       *[other] nejlepších týmů
    }
}
playoff-per-country = { $who }, nejvýše { $most } z jedné země
playoff-absent = { $who }, s vynecháním nepřítomných
playoff-starts-by-points = Startují tím později, čím více bodů ztrácejí na prvního nasazeného.
playoff-starts-apart = Rozestup mezi starty: { $time }.
stage-winner = vítěz fáze „{ $stage }“
stage-nth = { $place }. z fáze „{ $stage }“
stage-next = { $count ->
    [1] Vítěz postupuje do fáze „{ $stage }“.
    [few] První { $count } postupují do fáze „{ $stage }“.
   *[other] Prvních { $count } postupuje do fáze „{ $stage }“.
}
teams-title = { $title }: týmy
team-total = Výsledek týmu tvoří body { $members }{ $has_rounds ->
    [yes] {" "}a body z týmových kol
   *[no] {""}
}.
team-all-members = všech jeho členů
team-best-members = jeho { $best ->
    [one] nejlepšího člena
   *[other] { $best } nejlepších členů
}
team-size = Oficiální tým má alespoň { $size } { $size ->
    [one] oficiálního člena
    [few] oficiální členy
   *[other] oficiálních členů
}.

## The results site

round = Kolo { $id }
pseudonym = Řešitel { $code }
podium-seed = nasazení č. { $seed }, { $points }
rank-of = { $rank }. z { $field }
card-rank-by-points = pořadí podle bodů
card-official-rank = oficiální pořadí
card-last-right = poslední správná odpověď
card-final-place = konečné umístění
card-seed = nasazení v play-off
card-no-rank = žádné
card-scaled = { $points } ÷ { $best } (body vítěze) × { $winner }
card-by-rank = body za { $rank }. místo{ $official ->
    [yes] {" "}v oficiálním pořadí
   *[no] {""}
}
card-weight = kolo se počítá ×{ $weight }
card-struck = nepatří mezi nejlepší kola
card-only-shown = kolo je uvedeno jen pro informaci
card-not-counted = nezapočteno
card-grid = Řešení se zakroužkovanými políčky, v nichž se odpověď liší
solution-summary = { $points }. { $right ->
    [one] Vyřešil
    [few] Vyřešili
   *[other] Vyřešilo
} { $right } z celkem { $count } { $count ->
    [one] soutěžícího
   *[other] soutěžících
}.
solution-best = Nejlepší odpověď získává { $points }.
solution-best-claim = Nejlepší odpověď
solution-value = Této tabulce náležela hodnota { $name }.
solution-rule = V této tabulce platilo pravidlo „{ $name }“.
solution-void = Tato úloha je anulována: nikomu se nezapočítává.
solution-accepted = { $for_all ->
    [yes] U { $label } uznáno také
   *[no] U { $label } uznáno na základě protestu soutěžícího
}
solution-of = Řešení: { $title }
site-results = Výsledky
site-puzzles = Úlohy
site-standings = Pořadí
site-teams = Týmy
site-everyone = Všichni
site-statistics = Statistiky úloh
site-round-puzzles = { $title }: úlohy
site-unofficial = neoficiálně
figure-contestants = { $count ->
    [one] soutěžící
    [few] soutěžící
   *[other] soutěžících
}
figure-best = nejlepší výsledek
figure-middle = medián výsledků
figure-right = správných odpovědí
chart-totals = Soutěžící podle součtu bodů
chart-shares = Podíl úspěšných řešitelů jednotlivých úloh
chart-totals-about = Sloupcový graf součtů bodů
chart-totals-axis = body celkem
chart-shares-about = Graf bodů za jednotlivé úlohy a podílu jejich úspěšných řešitelů
chart-shares-axis = body za úlohu
chart-bar = { $contestants } se součtem alespoň { $from } a méně než { $to }
site-download = Stáhnout
site-back = Zpět na soutěž
site-footer = Vyhodnoceno programem gridmark
site-search = Hledat jméno
site-all-columns = Zobrazit všechny sloupce
site-by-puzzle = Po úlohách
site-solutions = Klíče a řešení
site-wrong-answers = Nejčastější chybné odpovědi
table-script-country = Všechny země
table-script-team = Všechny týmy
table-script-category = Všechny kategorie
table-script-filter = Filtr: { $column }
table-script-nobody = nikdo nenalezen
table-script-found = { $found } z { $all }

## Score slips, start lists and certificates

certificates = Diplomy
certificate = Diplom
certificate-took-part = Za účast
certificate-date = Datum
certificate-organiser = Pořadatel
certificate-place = { $shared ->
    [yes] Dělené { $place }. místo
   *[no] { $place }. místo
}
certificate-category = { $place }. místo v kategorii { $category }
certificate-official = { $place }. místo mezi oficiálními soutěžícími
slip-team = Tým
slip-finished = Ukončeno v čase { $time }.
slip-note = { $name }: { $words }.
starts-teams = týmy
slips = Výsledkové lístky
slip-provisional = předběžně
slip-check = Porovnejte tyto údaje se svým sešitem a každý rozdíl oznamte rozhodčímu před koncem lhůty pro protesty.
starts = Startovní listina
starts-note = Startovní listina. Všechny starty a časy se počítají od prvního startu dané fáze.

## The contest pages

refused-code = tento kód je chybný nebo byl nahrazen jiným
refused-code-hint = zkontrolujte každý znak, nebo požádejte pořadatele o nový kód
refused-missing-hint = zkontrolujte adresu
refused-not-ready = toto ještě není připraveno
refused-not-ready-hint = zkuste to později; pořadateli se důvod zobrazil
refused-disk = nic se neuložilo: server nemůže zapisovat na disk, který je možná plný
refused-disk-hint = oznamte to pořadateli a zkuste to znovu
refused-role = toto není určeno pro { $role ->
    [organiser] pořadatele
    [judge] rozhodčí
    [marker] opravovatele
   *[contestant] soutěžící
}
refused-role-hint = odhlaste se a přihlaste se jako někdo, komu je to určeno
refused-site = tento požadavek přišel z jiného webu
refused-site-hint = otevřete přímo stránku soutěže a zkuste to znovu tam
refused-logged-out = nejste přihlášeni
refused-logged-out-hint = použijte kód nebo odkaz, který jste dostali
refused-size = tento požadavek překračuje limit { $limit }
refused-size-hint = odešlete toho najednou méně
refused-cut-short = požadavek nedorazil celý a nic se neuložilo
refused-cut-short-hint = odešlete jej znovu
refused-no-round = kolo { $id } neexistuje
refused-contestants-only = toto je určeno pro soutěžící
refused-contestants-only-hint = přihlaste se kódem soutěžícího
refused-no-call = taková stránka ani volání neexistuje
refused-paper = toto kolo se řeší na papíře
refused-paper-hint = odevzdejte svůj sešit v sále
refused-teams-only = toto kolo je určeno pro týmy
refused-teams-only-hint = přihlaste se kódem svého týmu
refused-no-teams = toto kolo není určeno pro týmy
refused-no-teams-hint = přihlaste se vlastním kódem
refused-not-entered = toto kolo je jen pro ty, které do něj pořadatel zapsal
refused-not-entered-hint = požádejte pořadatele o kód
refused-closed = toto kolo už skončilo
refused-closed-hint = výsledky najdete na stránce soutěže
refused-not-open = toto kolo ještě nezačalo
refused-not-open-hint = vraťte se, až začne
refused-not-started = toto kolo jste ještě nespustili
refused-not-started-hint = nejprve je spusťte
refused-unknown-label = neznámá úloha { $label }, proto se nic neuložilo
refused-empty = neodeslali jste žádnou odpověď
refused-empty-hint = napište ji; odpověď lze nahradit, ale nelze ji vzít zpět
refused-too-often = nic se neuložilo: během minuty jste odesílali už 60krát
refused-too-often-hint = chvíli počkejte a odešlete to znovu
refused-message = zpráva musí mít 1 až 2 000 znaků
refused-message-hint = vraťte se a napište ji znovu
refused-not-out = výsledky ještě nebyly zveřejněny
refused-no-card-hint = vaše karta bude zveřejněna spolu s nimi
refused-unknown-puzzle = neznámá úloha { $id }
refused-unknown-puzzle-hint = vraťte se a některou vyberte
refused-claims = protesty nyní nelze podávat
refused-claims-hint = stále však můžete poslat dotaz
refused-messages = během hodiny jste odeslali už 30 zpráv
refused-messages-hint = počkejte na odpovědi
refused-not-out-hint = podívejte se znovu po skončení kola
refused-no-page = taková stránka neexistuje
refused-password = chybné jméno nebo heslo
refused-password-hint = zkuste to znovu, nebo se přihlaste svým kódem; pořadatel vám může vydat nový
refused-sign-up = do této soutěže se nelze registrovat
refused-sign-up-hint = požádejte pořadatele o kód
refused-address = e-mailová adresa se ve výsledcích nikdy nezobrazuje
refused-address-hint = uveďte své jméno
refused-short-password = toto heslo je příliš krátké
refused-short-password-hint = použijte alespoň 8 znaků
refused-name-taken = jméno { $name } je už obsazené
refused-name-taken-hint = je-li vaše, přihlaste se nebo požádejte pořadatele o kód; pokud ne, přidejte iniciálu
refused-name = jméno { $name } nelze použít
refused-name-hint = napište je jinak, na jeden řádek
sentence = { $words }.
page-sent = Vaše zpráva byla odeslána.
page-log-in = Přihlásit se
page-rounds = Kola
page-this-round = Toto kolo
page-card = Moje karta
page-log-out = Odhlásit se
page-footer = Soutěž běží v programu gridmark
stage-final = Konečné výsledky
stage-open = Probíhá
stage-waiting = Ještě nezačalo
stage-closed = Skončilo
stage-not-ready = Není připraveno
message-no-reply = Zatím bez odpovědi.
message-questions = Dotazy
message-ask = Zeptejte se rozhodčích
message-send = Odeslat dotaz
stage-until = do { $at }
stage-opens = Začátek: { $at }
stage-claims = Protesty do { $at }
stage-closing = Posledním soutěžícím dobíhá čas.
message-claim = Váš protest k úloze { $id }
message-question = Váš dotaz
message-reply = Odpověď
home-round = Kolo
home-log-in-or-sign-up = Přihlásit se nebo zaregistrovat
home-answers = Moje odpovědi
home-go-on = Pokračovat v řešení
home-start = Instrukce a start
login-welcome = Vítejte, { $name }
login-link = Tento odkaz je určen pro účet { $name }. Pokud to nejste vy, zavřete tuto stránku.
login-as = Přihlásit se jako { $name }
login-code = Váš kód
login-with-password = Pomocí hesla
login-name = Jméno
login-password = Heslo
login-by-password = Přihlásit se heslem
login-new = Jste tu poprvé?
login-new-name = Vaše jméno, jak bude uvedeno ve výsledcích
login-new-password = Nové heslo, alespoň 8 znaků
login-sign-up = Zaregistrovat se
login-signed-up = Registrace je hotová. Tímto kódem se přihlásíte, pokud zapomenete heslo. Zobrazuje se jen teď, proto si jej poznamenejte.
login-go-on = Přejít na kola
page-home = Přejděte na stránku soutěže.
page-back = Nebo použijte tlačítko Zpět v prohlížeči.
start-as = Start jako { $name }
start-examples = Otevřít pravidla a příklady
start-feedback = Zda je odpověď správná, se dozvíte ihned.
practice-done = Dorazilo na server ({ $at }). Během kola bude na tomto řádku „Uloženo“.
start-warning = Nejprve si přečtěte instrukce níže. Jakmile stisknete Start, zobrazí se úlohy a začne vám běžet čas. Nelze jej pozastavit.
practice = Nanečisto
practice-note = Vyzkoušejte si odeslání, než vám začne běžet čas. Nepočítá se a neukládá se.
practice-digits = devět libovolných číslic
play-save = Uložit
play-claim-bonus = Uplatnit bonus
play-finish = Ukončit
play-claim-bonus-now = Uplatnit bonus nyní?
play-finish-now = Ukončit nyní?
play-deadline = Čas máte do { $at }.
play-saved-means = Na server dorazila jen odpověď označená „Uloženo“. „Uloženo“ neznamená, že je správná.
play-saved-whole = Uloženo pro celou úlohu:
play-save-puzzle = Uložit úlohu { $id }
play-when-loaded = v okamžiku načtení této stránky
play-stop-warning = Váš čas se zastaví a žádná pozdější odpověď se nezapočítá. Vrátit to může jen rozhodčí.
play-stop = Ano, zastavit můj čas
play-go-on = Ne, pokračovat v řešení
play-booklet = Otevřít sešit k tisku
play-over = Vaše kolo skončilo. Co odešlete nyní, uchová se pro rozhodčí, ale nezapočítá se.
play-on-screen = Řešit na obrazovce
play-show = Zobrazit úlohu
claim-lead = Pokud jste úlohu vyřešili a nebyla vám započtena, oznamte to rozhodčím do { $at }.
claim-closed = Lhůta pro protesty skončila.
claim-not-yet = Protesty lze podávat až po skončení kola.
claim-column-answer = Úloha a vaše odpověď
claim-column-verdict = Hodnocení
claim-no-answers = V tomto kole nemáte žádné odpovědi.
claims = Protesty
claim-choose = Vyberte…
claim-text = Co se stalo
claim-send = Odeslat protest

## The contest pages' script

page-script-finished = Ukončeno
page-script-left = Zbývá { $time }
page-script-time-up = Čas vypršel
page-script-go = Start!
page-script-starts-in = Začíná za { $time }
hall-waiting = Zde se zobrazí výsledky.
page-script-no-limit = Bez časového limitu
page-script-no-answer = Zatím bez odpovědi
page-script-unsaved = Neuloženo
page-script-retrying = Zatím neuloženo. Probíhá další pokus…
page-script-sending = Odesílá se…
page-script-saved = Uloženo ({ $at }), potvrzení { $receipt }
page-script-late = Uloženo, ale pozdě: nezapočítá se
page-script-still-saved = Odpověď { $answer } zůstává uložena. Odpověď lze pouze nahradit.
page-script-overtaken = Odpověď { $answer } nebyla odeslána, protože jiné zařízení sem uložilo novější.
page-script-stranger = „{ $symbol }“ nepatří mezi symboly této úlohy.
page-script-length = Délka je { $typed }, má být { $asked }.
page-script-lacks-part = Vyhodnotí se až po odeslání všech částí
page-script-count = { $count } z { $all }
page-script-all-unsaved = Neuloženo: { $which }
page-script-all-saved = Uloženo { $count } z { $all }
page-script-logged-out = jste odhlášeni. Načtěte stránku znovu a přihlaste se
page-script-offline = bez připojení
page-script-changed = Pořadatel změnil kolo. Načtěte tuto stránku znovu
page-script-news = Máte novou zprávu. Přečtěte si ji
page-script-announcement = Oznámení
page-script-reply = Odpověď pro vás
page-script-empty = Zatím bez odpovědi: { $labels }.
page-script-odd = Chybná délka nebo symbol: { $labels }.
page-script-still-running = Čas vám možná stále běží ({ $cause }). Stiskněte tlačítko znovu.
