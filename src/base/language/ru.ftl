### The words that contestants read, in Russian. Model-translated from en.ftl; no native speaker has checked them.
### en.ftl says what each message is for.

language = ru

## Lists, numbers and dates

and = { $first } и { $second }
or = { $first } или { $second }
then = { $first }, затем { $second }
comma = { $first }, { $second }
semicolon = { $first }; { $second }
quoted = «{ $text }»
points = { $points } { $points ->
    [one] балл
    [few] балла
    [many] баллов
   *[other] балла
}
seconds = { $count } { $count ->
    [one] секунда
    [few] секунды
    [many] секунд
   *[other] секунды
}
contestants = { $count } { $count ->
    [one] участник
    [few] участника
   *[many] участников
}
teams = { $count } { $count ->
    [one] команда
    [few] команды
   *[many] команд
}
date-and-time = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
} { $year } г., { $time } ({ $zone })

## Notes and marks

cell-names = r2c5 — это клетка в строке 2, столбце 5.
cell-names-split = r2c5 — это клетка в строке 2, столбце 5. В разделённой клетке r2c5a — меньшая цифра, а r2c5b — большая из двух.
cell-names-here = Здесь { $names }
cell-names-in-notes = В этих примечаниях { $names }
note = N{ $number }: { $meaning }
note-with-cells = N{ $number } ({ $cells }): { $meaning }
legend = { $place }{ $order ->
    [reading] , в порядке чтения
    [reversed] , в порядке, обратном порядку чтения
   *[any] {""}
}: { $meaning }
legend-cells = В { helper-cells }: { $meaning }
legend-cells-marked = В { helper-cells } (отмечено { $mark }): { $meaning }
legend-cells-only = В { helper-cells } отметка { $mark } означает только следующее: { $meaning }
helper-cells = { $several ->
    [yes] каждом из наборов клеток { $cells }
   *[no] клетках { $cells }
}
legend-decoration = В клетках { $cells } отметка { $mark } — просто рисунок.
reach-each-cell = В клетках, отмеченных { $mark }
reach-together = Во всех вместе взятых клетках, отмеченных { $mark }
reach-region = В каждой области, выделенной { $mark }
reach-cage = В области, обведённой { $mark }
reach-arrow = Вдоль пути, отмеченного { $mark }, начиная с хвоста стрелки
reach-line = Вдоль пути, отмеченного { $mark }
reach-line-from-top = Вдоль пути, отмеченного { $mark }, начиная с верхнего конца (если концы на одной высоте — с левого)
reach-line-from-bottom = Вдоль пути, отмеченного { $mark }, начиная с нижнего конца (если концы на одной высоте — с правого)
reach-cell = В клетке, отмеченной { $mark }
reach-two = В двух клетках, стык которых отмечен { $mark }
reach-four = В четырёх клетках, общий угол которых отмечен { $mark }
reach-bar = В { $count } { $count ->
    [one] клетке
   *[other] клетках
} вдоль отрезка, отмеченного { $mark }
reach-edge = От { helper-from }, до дальнего края
reach-box = От места, отмеченного { $mark }, до первой границы блока
reach-first = { $units ->
    [digits] { $count ->
        [1] Для первой цифры
       *[other] Среди первых { $count } цифр
    }
   *[cells] { $count ->
        [1] В первой клетке
       *[other] В первых { $count } клетках
    }
}, считая от { helper-from }
helper-from = { $from ->
    [cell] клетки, отмеченной { $mark }
   *[outside] места, отмеченного { $mark }
}
mark-plain = { $shape ->
    [ring] кольцом
    [square-frame] квадратной рамкой
    [diamond-frame] ромбовидной рамкой
    [line] тонкой линией
    [cage] пунктирным контуром
    [pointer] маленькой стрелкой
    [outside] стрелкой за пределами сетки
   *[arrow] стрелкой
}
mark-coloured = { $shape ->
    [ring] { helper-colour-masculine } кольцом
    [square-frame] { helper-colour-feminine } квадратной рамкой
    [diamond-frame] { helper-colour-feminine } ромбовидной рамкой
    [circle] { helper-colour-masculine } кругом
    [square] { helper-colour-masculine } квадратом
    [diamond] { helper-colour-masculine } ромбом
    [shade] { helper-colour-feminine } заливкой
    [line] тонкой { helper-colour-feminine } линией
    [broad-line] широкой { helper-colour-feminine } линией
    [cage] { helper-colour-masculine } пунктирным контуром
    [dot] { helper-colour-feminine } точкой
    [bar] { helper-colour-feminine } полоской
    [pointer] маленькой { helper-colour-feminine } стрелкой
    [outside] { helper-colour-feminine } стрелкой за пределами сетки
   *[arrow] { helper-colour-feminine } стрелкой
}
helper-colour-masculine = { $colour ->
    [black] чёрным
    [white] белым
    [red] красным
    [orange] оранжевым
    [yellow] жёлтым
    [green] зелёным
    [blue] синим
    [purple] фиолетовым
    [pink] розовым
   *[grey] серым
}
helper-colour-feminine = { $colour ->
    [black] чёрной
    [white] белой
    [red] красной
    [orange] оранжевой
    [yellow] жёлтой
    [green] зелёной
    [blue] синей
    [purple] фиолетовой
    [pink] розовой
   *[grey] серой
}
mark-labelled = { $mark } с { $label }
label-n = числом n
label-any = надписью
label-coloured = { $label } { $colour ->
    [black] чёрного
    [white] белого
    [red] красного
    [orange] оранжевого
    [yellow] жёлтого
    [green] зелёного
    [blue] синего
    [purple] фиолетового
    [pink] розового
   *[grey] серого
} цвета
label-outside = { $label } за пределами сетки

## Rules

regions-lettered = В закрашенных клетках с одной и той же маленькой буквой цифры не повторяются.
regions-outlined = В каждой обведённой серой области цифры не повторяются.
cages-joined = Обведённые области, соединённые чертой, считаются одной областью.
outside-one-grid = Подсказка рядом со строкой или столбцом одной из сеток относится только к этой сетке.
outside-arrowhead = Если подсказка стоит рядом с двумя рядами, маленький наконечник стрелки указывает, к какому из них она относится.
outside-plain = Число без пометок
outside-lettered = Число после буквы { $letter }
pair-sum = дают в сумме { $value }
pair-difference = отличаются на { $value }
pair-product = дают в произведении { $value }
pair-quotient = дают в частном { $value }
pair-double = отличаются ровно в два раза
pair-sum-or-difference = дают в сумме или в разности { $value }
pair-secret = дают в сумме или в разности значение этой сетки
pair-means = эти две цифры { $demand }.
arithmetic = Число со знаком +, −, × или ÷ между двумя клетками равно соответственно сумме, разности, произведению или частному их цифр; первой берётся большая из цифр.
arithmetic-corner = Если такое число стоит на углу, проходящая через него черта указывает на две его клетки.
arrow-means = первая цифра равна сумме остальных.
arrow-long-means = число, записанное первыми { $count } цифрами, равно сумме остальных цифр.
arrow = Сумма цифр вдоль стрелки равна числу в её круге. Цифры на стрелке могут повторяться, если это не запрещено другими правилами.
arrow-long = В вытянутом круге стоит одно число, которое читается слева направо или сверху вниз.
between-means = все промежуточные цифры по величине лежат строго между первой и последней.
between = Цифры на линии между двумя двойными кольцами по величине лежат строго между цифрами в этих кольцах.
odd-means = каждая цифра нечётная.
even-means = каждая цифра чётная.
odd = В сером круге стоит нечётная цифра.
even = В сером квадрате стоит чётная цифра.
candidates-means = каждая цифра — одна из следующих: { $values }.
candidates = В клетке с маленькими цифрами в квадратных скобках стоит одна из этих цифр.
clone-means = здесь стоят те же цифры, что и в { $cells }, в том же порядке.
clone = В закрашенных фигурах с одинаковой пометкой (например, =a) на одних и тех же местах стоят одинаковые цифры.
antidiagonal = На каждой диагонали, отмеченной точечной линией, ровно { helper-different }.
count-means = в этих клетках ровно { helper-different }.
helper-different = { $count } { $count ->
    [one] различная цифра
    [few] различные цифры
   *[many] различных цифр
}
count = Число после знака # в углу области со сплошным контуром показывает, сколько в ней различных цифр.
disjoint-groups = В клетках, занимающих одно и то же место в разных блоках, стоят разные цифры.
distinct-means = все эти цифры различны.
regions-bordered = В каждой области с жирной границей цифры не повторяются.
diagonals = На каждой диагонали, отмеченной пунктиром, цифры не повторяются.
dots = Две цифры, между которыми стоит { $sign ->
    [white] белая точка
    [black] чёрная точка
    [x] знак X
    [v] знак V
    [bar] полоска
   *[diamond] ромб
}, { $demand }.
dots-some-marked = Отсутствие знака между двумя клетками ничего не означает, если в этих правилах не сказано иное.
dots-all-marked = Отмечены все случаи, когда две цифры в соседних по стороне клетках { $demands }.
figure-sum = Каждая из фигур, показанных под сеткой, расположена в ней ровно один раз. Фигуры можно поворачивать, но нельзя отражать. Они не касаются друг друга даже углами.
figure-sum-circle = Число в жирном круге равно сумме цифр в тех из четырёх клеток вокруг него, которые заняты фигурами.
figure-sum-means = сумма цифр в тех из этих клеток, которые заняты фигурами, равна { $sum }.
formula-means = { $formula }, где a, b, c… — эти цифры { $order ->
    [listed] в указанном порядке
   *[reading] в порядке чтения
}.
formula = Для любых { helper-shape }, выполняется условие (a, b… — их цифры в порядке чтения): { $formula }.
formula-all-marked = Отмечены все такие места: для любых других { helper-shape }, следующее условие не выполняется (a, b… — их цифры в порядке чтения): { $formula }.
formula-text-all-marked = Отмечены все такие места: для любых других { helper-shape }, следующее условие не выполняется: { $text }
helper-shape = { $shape ->
    [adjacent] двух клеток, имеющих общую сторону
    [touching] двух клеток, касающихся стороной или углом
    [diagonal] двух клеток, касающихся только углом
    [knight] двух клеток, связанных ходом коня
    [opposite] двух клеток, симметричных относительно центра сетки
    [triple] трёх клеток, идущих подряд в строке или столбце
   *[square] четырёх клеток, образующих квадрат 2×2
}
fortress-means = каждая цифра больше всех соседних по стороне цифр, которые сами не стоят в таких клетках.
fortress = Цифра в серой клетке с маленькими наконечниками стрелок больше каждой соседней цифры, на которую они указывают.
indexer-column-means = цифра X в столбце C означает, что цифра C стоит в столбце X той же строки.
indexer-row-means = цифра X в строке R означает, что цифра R стоит в строке X того же столбца.
indexer-box-means = цифра X на позиции P своего блока означает, что цифра P стоит на позиции X того же блока (позиции считаются по строкам).
indexer = В клетке с пометкой «{ $label }» { $meaning }
killer-means = все эти цифры различны, а их сумма равна { $sum }.
killer = В области с пунктирным контуром цифры не повторяются. Число в её углу равно сумме её цифр.
modular-means = в пределах любых { $modulus } клеток подряд никакие две цифры не дают одинакового остатка при делении на { $modulus }.
entropic-means = в пределах любых 3 клеток подряд нет ни двух малых цифр (от 1 до 3), ни двух средних (от 4 до 6), ни двух больших (от 7 до 9).
line-marked = На линии с пометкой { $label } { $meaning }
antiknight = В клетках, связанных ходом шахматного коня, стоят разные цифры.
antiking = В клетках, которые касаются друг друга хотя бы углом, стоят разные цифры.
nonconsecutive = Цифры в соседних по стороне клетках не могут отличаться на 1.
symmetric-unequal = В любых двух клетках, симметричных относительно центра сетки, стоят разные цифры.
palindrome-means = ряд этих цифр читается одинаково с обоих концов.
palindrome = Ряд цифр на линии с пометкой P читается одинаково с обоих концов.
quadro = Ни в одном квадрате 2×2 не могут стоять четыре нечётные или четыре чётные цифры.
battenburg-means = на одной диагонали этого квадрата цифры нечётные, а на другой — чётные.
battenburg = Из четырёх цифр вокруг квадратика с шахматной раскраской две на одной диагонали нечётные, а две на другой — чётные. Знак не указывает, где какие.
battenburg-all-marked = Отмечены все квадраты 2×2, в которых на одной диагонали цифры нечётные, а на другой — чётные.
average-means = цифра посередине равна среднему арифметическому двух других.
average = Цифра на короткой серой линии равна среднему арифметическому двух соседних цифр, на которые указывает эта линия.
average-all-marked = Отмечены все случаи, когда цифра равна среднему арифметическому двух своих соседей по строке или по столбцу.
consecutive-means = эти две цифры отличаются на 1.
diagonal-consecutive = Две цифры, соединённые полоской через угол, отличаются на 1.
diagonal-consecutive-all-marked = Отмечены все случаи, когда две цифры в клетках, касающихся только углом, отличаются на 1.
rising-means = эти цифры строго возрастают в указанном порядке.
falling-means = эти цифры строго убывают в указанном порядке.
rossini = Тонкая стрелка за пределами сетки означает, что три ближайшие к ней цифры её строки или столбца возрастают в направлении стрелки.
rossini-all-marked = Отмечены все случаи, когда первые три цифры строки или столбца, считая с любого конца, возрастают или убывают.
signs-some-marked = Отсутствие знака ничего не означает, если в этих правилах не сказано иное.
placement = Каждый из фрагментов, показанных под сеткой, расположен где-то в ней без поворотов и отражений. Его цифры не накладываются ни на заданные цифры, ни на цифры других фрагментов; его пустые клетки могут накладываться на что угодно.
search-nine-means = цифра { $top } встречается здесь ровно один раз, а первая цифра равна числу шагов до неё.
search-nine = Серая стрелка указывает на цифру { $top }, единственную между стрелкой и краем сетки. Цифра на стрелке равна числу шагов до этой цифры { $top }.
eliminate-means = первая цифра не встречается ни в одной из остальных клеток.
eliminate = Цифра в клетке с маленькой стрелкой больше нигде не встречается в направлении этой стрелки.
product-means = произведение этих цифр равно { $value }; цифры могут повторяться.
product = Число со знаком × в углу области со сплошным контуром равно произведению её цифр. Они могут повторяться, если это не запрещено другими правилами.
quad-means = в этих клетках есть все перечисленные цифры: { $values }.
quad = Каждая цифра из маленького круга встречается в четырёх клетках вокруг него по меньшей мере столько раз, сколько она в нём указана.
outside = Цифры на сером фоне за пределами сетки стоят в любом порядке { $units ->
    [digits] { $count ->
        [1] на месте первой цифры
       *[other] среди первых { $count } цифр
    }
   *[cells] { $count ->
        [1] в первой клетке
       *[other] в первых { $count } клетках
    }
} соответствующей строки или столбца, считая с этой стороны.
quad-max-means = первая цифра больше каждой из трёх остальных.
quad-max = Стрелка в круге указывает на цифру, которая больше каждой из трёх остальных цифр вокруг этого круга.
queens-one = Цифры { $digit } — шахматные ферзи: ни на одной диагонали, длинной или короткой, нет двух таких цифр.
queens-several = Цифры { $digits } — шахматные ферзи: ни одна из них не встречается дважды ни на одной диагонали, длинной или короткой.
region-sum-means = на всех непрерывных участках из этих клеток, на которые их делят границы блоков, сумма цифр одинакова.
region-sum = Границы блоков делят линию с пометкой S на участки с одинаковой суммой цифр.
renban-means = это набор последовательных цифр в любом порядке и без повторов.
renban = Клетки, соединённые линией с пометкой R, содержат набор последовательных цифр в любом порядке и без повторов.
sandwich-means = цифры { $low } и { $high } встречаются здесь ровно по одному разу, а сумма цифр, стоящих между ними, равна { $sum }.
sandwich = { $clue } за пределами сетки равно сумме цифр, стоящих между цифрами { $low } и { $high } в соответствующей строке или столбце.
sandwich-ends = В такой строке или столбце есть и цифра { $low }, и цифра { $high }.
sequence-means = все эти цифры различны и возрастают или убывают с постоянным шагом.
sequence = Все цифры вдоль линии с пометкой Q различны и возрастают или убывают с постоянным шагом, например 2 5 8.
skyscraper-means = ровно { $count } из этих цифр больше всех предшествующих.
skyscraper = Цифры обозначают высоту зданий. Число в квадрате за пределами сетки показывает, сколько зданий видно с этого места; более высокое здание скрывает более низкие, стоящие за ним.
sum-means = сумма этих цифр равна { $sum }; цифры могут повторяться.
little-killer = Число с маленькой стрелкой равно сумме цифр на диагонали, вдоль которой она направлена. Цифры там могут повторяться, если это не запрещено другими правилами.
sum = Число без пометок в углу области со сплошным контуром равно сумме её цифр. Они могут повторяться, если это не запрещено другими правилами.
thermo = Цифры вдоль термометра строго возрастают, начиная с колбы.
greater = Знак > между двумя клетками указывает остриём на меньшую цифру.
touchy = У каждой цифры есть хотя бы одна соседняя по стороне цифра, которая отличается от неё на 1.
numbered-room-means = X-я из этих цифр равна { $digits }, где X — первая из них.
hidden-skyscraper-means = первая из цифр, которые меньше хотя бы одной из предшествующих, равна { $digits }.
next-to-nine-means = цифра { $top } встречается здесь ровно один раз, и все её соседи в этом ряду — это { $digits }.
numbered-room = { $clue } за пределами сетки равно X-й цифре с этой стороны, где X — первая цифра.
hidden-skyscraper = { $clue } за пределами сетки равно высоте первого скрытого здания с этой стороны: цифры обозначают высоту зданий, и более высокое здание скрывает более низкие, стоящие за ним.
next-to-nine = { $clue } за пределами сетки указывает цифру, которая стоит рядом с цифрой { $top } (с любой стороны от неё) в соответствующей строке или столбце. Если указана только одна цифра, то { $top } стоит с краю.
whisper-means = соседние в этом ряду цифры отличаются не менее чем на { $least }.
whisper = Соседние цифры на линии с пометкой W{ $least } отличаются не менее чем на { $least }.
x-sum-means = сумма первых X из этих цифр равна { $sum }, где X — первая из них.
x-sum = Число в круге за пределами сетки равно сумме первых X цифр с этой стороны, где X — первая цифра.
zipper-means = во всех парах клеток, равноудалённых от середины, сумма цифр одинакова. Если есть средняя клетка, в ней стоит эта сумма.

## The booklet

puzzle-heading = Задача { $id }
per-cell = { $points } за каждую клетку
per-cell-over = { $points } за каждую клетку сверх { $over }
ladder = { $first } за первую, { $last } за каждую следующую
ladder-long = { $first } за первую, затем { $between }, далее { $last } за каждую следующую
ladder-even = { $each } за каждую
group-points = баллы группы
group-ladder = Баллы зависят от того, сколько из этих задач вы решите, неважно каких: { $ladder }.
fill-grid = Заполните сетку { $symbols } так, чтобы они не повторялись в { helper-lines }.
fill-grids = Заполните { $count } { $count ->
    [one] сетку
    [few] сетки
   *[many] сеток
} { $size }×{ $size } { $symbols } так, чтобы они не повторялись в { helper-lines } каждой отдельной сетки. Там, где сетки перекрываются, клетки у них общие.
fill-houses = Заполните клетки { $symbols } так, чтобы они не повторялись ни в одной зоне.
fill-digits = цифрами от 1 до { $size }
fill-symbols = символами { $list }
short-houses = Если в { $lines ->
    [houses] зоне
    [lines] строке или столбце
   *[boxes] строке, столбце или блоке
} меньше { $size } { $size ->
    [one] клетки
   *[other] клеток
}, некоторых цифр там не будет.
helper-lines = { $lines ->
    [houses] зонах
    [lines] строках и столбцах
   *[boxes] строках, столбцах и блоках
}
cell = строка { $row }, столбец { $column }
houses = Зонами считаются: { $list }.
houses-rows = { $several ->
    [yes] каждая из строк { $numbers }
   *[no] строка { $numbers }
}
houses-columns = { $several ->
    [yes] каждый из столбцов { $numbers }
   *[no] столбец { $numbers }
}
houses-bordered = каждая область с жирной границей
houses-lettered = клетки с одной и той же маленькой буквой, перечисленные здесь
houses-list = { $lists }. Здесь { $names }
own-boxes = У каждой сетки свои блоки высотой { $height } и шириной { $width }. Левые верхние клетки сеток: { $corners }.
holes = Чёрные клетки остаются пустыми. В ответах и в подсказках, действующих вдоль ряда, они пропускаются, но клетки по обе стороны от чёрной не считаются соседними.
split-cells = В клетке с косой чертой стоят две цифры, меньшая — над чертой. В любом направлении читаются обе цифры, и первой — меньшая.
symbols-count = В правилах они в указанном порядке соответствуют цифрам от 1 до { $size }.
symbols-rise = Они перечислены в порядке возрастания.
chains = Найдите две или более цепочки клеток, в которых читаются одни и те же цифры в одном и том же порядке.
chains-steps = Цепочка идёт по соседним по стороне клеткам. Ни одну клетку нельзя использовать дважды — ни в одной цепочке, ни в разных.
chains-points = Баллы начисляются за клетки всех ваших цепочек вместе.
group-distinct = Ни в каких двух из этих сеток в одной и той же клетке не стоит одна и та же цифра.
group-shared = Цифры в отмеченных клетках у них общие.
group = Задачи { $ids } решаются вместе. { $link }
group-values = Каждой сетке соответствует одно из этих значений, причём разным сеткам — разные: { $names }. Какое значение у какой сетки, вам предстоит определить.
group-rules = В каждой сетке действует одно из этих дополнительных правил, причём в разных сетках — разные: { $names }. Какое правило в какой сетке, вам предстоит определить.
shared-means = здесь стоят те же цифры, что и в { $cells } задачи { $id }, в том же порядке.
no-extra-rule = Дополнительного правила нет.
takes = Соответствует: { $name }
chains-answer = Ответ: число цепочек, буква x, затем цифры одной цепочки от её начала. Например, 2x{ $digits } означает две цепочки, в каждой из которых читается { $digits }.
answer-parts = Части ответа: { $labels }.
key-part = { $label }: { $cells }
key-row = строка { $row }, слева направо
key-column = столбец { $column }, сверху вниз
key-box = блок { $number }, по строкам
key-diagonal-down = диагональ, из левого верхнего угла
key-diagonal-up = диагональ, из левого нижнего угла
key-cell = клетка ({ $cell })
key-line = от клетки ({ $first }) до клетки ({ $last })
key-cells = { $count } { $count ->
    [one] отмеченная клетка
    [few] отмеченные клетки
   *[many] отмеченных клеток
}, в порядке их номеров
instructions = Инструкция
instructions-lead = Здесь приведены правила и баллы тура.
instructions-examples = Сетки даны для примера, а настоящие вы получите на старте.
example = Пример
example-solution = Решение
example-key = Ответ
more-clues = Остальные пояснения даны рядом с настоящей сеткой.
cover-authors = Авторы задач: { $authors }
cover-solutions = С решениями. Не для участников.
cover-time = Время
cover-answers = Ответы
cover-points = Баллы
box-name = Фамилия, имя
box-number = Номер
box-time = Время
box-points = Баллы
table-puzzle = Задача
table-name = Название
table-key = Ключ
table-total = Итого
total-plus = { $total } + задача { $id }
key-sheet = Лист ключей
best-claim = Один из лучших ответов. Любой верный ответ приносит { $rate }.
time-allowed = На решение даётся { helper-minutes }.
time-allowed-exactly = На решение даётся { helper-minutes } { $seconds } { $seconds ->
    [one] секунда
    [few] секунды
   *[many] секунд
}.
helper-minutes = { $minutes } { $minutes ->
    [one] минута
    [few] минуты
   *[many] минут
}
round-opens = Тур открывается { $at }.
round-closes = Тур закрывается { $at }.
attempt-counted = Если вы ответите на задачу несколько раз, засчитывается { $attempt ->
    [first] первый
    [best] лучший
   *[last] последний
} ответ.
part-credit = В задаче { $id } каждая верная часть ответа приносит { $points }.
part-credit-and-cost = В задаче { $id } каждая верная часть ответа приносит { $points }, а за каждую неверную снимается { $cost } { $cost ->
    [one] балл
    [few] балла
    [many] баллов
   *[other] балла
}.
bonus-all-right = Если все задачи решены верно, каждая оставшаяся минута приносит { $points }.
bonus-one-wrong = Если даны ответы на все задачи и только один из них неверен, каждая оставшаяся минута приносит { $rate } { $rate ->
    [one] балл
    [few] балла
    [many] баллов
   *[other] балла
}.
bonus-minor = Если допущена только одна мелкая ошибка, вы сохраняете { $share }% бонуса.
bonus-by-place = Те, кто первыми закончат, верно решив все задачи, получают дополнительные баллы в порядке финиша: { $figures }.
marked-on-paper = Записывайте решения в буклет тура. Они проверяются на бумаге.
key-labels = Метки вида { $label } обозначают части каждого ответа. Для каждой части отправьте содержимое её клеток, включая заданные цифры: в направлении её чёрной стрелки или в порядке, указанном в задаче.
all-parts = Задача решена верно, только если верны все части ответа. Пробелы и регистр букв не учитываются.
penalty = За неверно решённую задачу снимается { $points }.
retries = От попытки к попытке верный ответ приносит { $shares } баллов за задачу.

## Scores, term by term

verdict = { $verdict ->
    [right] верно
    [partial] частично
    [wrong] неверно
    [damaged] искажено
    [undecided] на рассмотрении
    [late] с опозданием
    [void] аннулировано
   *[missing] нет ответа
}
term-puzzle = задача { $id }
term-bonus = бонус
term-place-bonus = бонус за место
term-adjustment = поправка
disqualified = дисквалификация
score-nothing = баллы не начисляются
score-accepted = принято решением жюри
score-minor = мелкая ошибка
score-set = баллы назначены решением жюри
score-few-cells = цепочки есть, но для начисления баллов в них слишком мало клеток
score-penalty = штраф — { $points }
score-marked = по итогам проверки на бумаге
score-damaged = электронная таблица превратила ответ в число; ожидается решение жюри
score-undecided = ожидается решение жюри
score-late = отправлено только вне отведённого времени
stop-finish = финиш
stop-last-answer = последний ответ
stop-wait = { $time } после последнего ответа
bonus-state-right = всё верно
bonus-state-wrong = даны все ответы, один неверен
bonus-state-minor = всё верно, кроме одной мелкой ошибки
finish-unknown = время финиша неизвестно
withheld-void = все задачи аннулированы
withheld-waiting = отложен, пока жюри не решит, верен ли ответ на задачу { $id }
withheld-incomplete = для бонуса при одном неверном ответе нужен полный ответ на задачу { $id } той же длины, что и ключ
withheld-no-finish = для бонуса при одном неверном ответе нужен финиш, а он не зафиксирован
withheld-no-time = неизвестно, сколько времени оставалось
withheld-over-time = финиш после истечения отведённого времени
score-ruling = по решению жюри
withheld-unsolved = { $count ->
    [one] не решена { $count } задача
    [few] не решены { $count } задачи
   *[many] не решено { $count } задач
}
score-ladder = { $place }-я решённая задача в группе «{ $group }»: { $price }
score-chains = всего { $cells } { $cells ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, из расчёта { $price }
score-retry = { $share }% от { $worth } после { $tries } { $tries ->
    [one] неверной попытки
   *[other] неверных попыток
}
bonus = { $state }; таймер остановлен на { $stop } из { $deadline } ({ $stopped_by }); { $sum } = { $points }
bonus-minutes = { $minutes } { $minutes ->
    [one] полная минута
    [few] полные минуты
   *[many] полных минут
} × { $rate }
bonus-time = остаток { $time } × { $rate } за минуту
bonus-share = { $sum } × { $percent }%
bonus-rounded = { $bonus }, с округлением до { $step }
finish-place = { $shared ->
    [yes] делёж { $place }-го места
   *[no] { $place }-е место
} на финише, время { $time }
finish-unpaid = { $finish }; бонус даётся за { $count } { $count ->
    [one] место
    [few] места
   *[many] мест
}

## Why an answer is wrong

why-other-line = { helper-in-part } — { $line }, а { $kind ->
    [row] отмечена строка
    [column] отмечен столбец
   *[box] отмечен блок
} { $number }
why-other-cells = { helper-in-part } — { $line }, а отмеченные клетки — { $marked }
why-and = { $first }; { $second }
line-row = строка { $number }
line-column = столбец { $number }
line-box = блок { $number }
line-diagonal-down = диагональ из левого верхнего угла
line-diagonal-up = диагональ из левого нижнего угла
why-backwards = это весь ключ, записанный в обратном порядке
why-part-backwards = { $part ->
    [none] ответ записан
   *[other] часть { $part } записана
} в обратном порядке
why-parts-backwards = части { $parts } записаны в обратном порядке
why-keyboard = это ключ, набранный в цифровом ряду чешской, словацкой или французской клавиатуры без клавиши верхнего регистра
why-swapped = это верные части в другом порядке
why-other-puzzle = это ключ задачи { $id }
why-left-out = { helper-place } пропущен символ { $symbol }
why-extra = { helper-place } стоит лишний символ { $symbol }
why-changed = { helper-place } стоит { $sent }, а должно быть { $key }
why-exchanged = { helper-place } переставлены местами { $first } и { $second }
why-part-missing = всё указанное верно, но { $part ->
    [none] ответ неполон
   *[other] не хватает части { $part }
}
why-parts-missing = всё указанное верно, но не хватает частей { $parts }
why-popular = так { $senders ->
    [one] ответил
   *[other] ответили
} { $senders } из { $tried } { $tried ->
    [one] решавшего
   *[other] решавших
}: возможна ошибка в ключе или в напечатанной задаче
helper-in-part = { $part ->
    [none] в ответе
   *[other] в части { $part }
}
helper-place = { $part ->
    [none] на позиции { $place }
   *[other] в части { $part } на позиции { $place }
}
compare-sent = ответ
compare-key = ключ

## Tables

column-name = имя
column-country = страна
column-team = команда
column-category = категория
column-official = офиц. зачёт
column-official-short = офиц.
column-points = баллы
column-bonus = бонус
column-adjustment = попр.
column-total = итого
column-elapsed = время
column-finished = финиш
column-place = место
column-by-points = по баллам
column-seed = посев
column-start = старт
column-solved = решено
column-time = время
column-members-who-count = участники в зачёте
column-size = численность
column-members = состав
column-puzzle = задача
column-puzzle-name = название
column-attempts = попытки
column-tried = решали
column-right = верно
column-share-right = из решавших
column-share-solved = решили, из всех
column-round = тур
column-rank = место
column-score = результат
column-verdict = вердикт
column-answer = ответ
column-notes = примечания
note-disqualified = D вместо места — дисквалификация.
provisional = Предварительные результаты: они ещё могут измениться.
provisional-running = Предварительные результаты: тур ещё идёт.
provisional-because = Результаты предварительные. { $reasons }
awaited-rounds = Это таблица после { $played } из { $rounds } { $rounds ->
    [one] тура
   *[other] туров
}.
awaited-playoff = Исход плей-офф ещё не определён.
awaited-tie = Делёж места, дающего выход в плей-офф, ещё не разрешён.
column-round-short = Т{ $id }
season-weight = Тур { $id } учитывается с коэффициентом { $weight }.
season-shown = Тур { $id } показан для справки и не учитывается.
season-scaled = Результаты каждого тура пересчитываются так, чтобы у его победителя было { $winner }.
season-official = Туры, сыгранные вне официального зачёта, не учитываются.
tie-fewer-rounds = меньше сыгранных туров
tie-best-rounds = выше результаты лучших туров
tie-without-bonus = больше сумма без бонусов
tie-round = лучше место в туре { $id }
season-ties = При равенстве выше тот, у кого { $rules }.
tie-then = { $first }, затем тот, у кого { $second }
season-by-rank = В каждом туре баллы начисляются по занятому месту: { $points }{ $has_more ->
    [yes] …
   *[no] {"."}
}
season-best = В сумму { $best ->
    [one] входит { $best } лучший тур
    [few] входят { $best } лучших тура
   *[many] входят { $best } лучших туров
}; остальные зачёркнуты.
playoff = Плей-офф
playoff-stage = Плей-офф: этап { $stage }
playoff-named-stage = Плей-офф: { $stage }
playoff-decided = Первые места определены в плей-офф. Его состав: { $who }.
playoff-to-come = Состав плей-офф: { $who }. У них указан номер посева.
playoff-contestants = { $count } { $count ->
    [one] лучший участник
    [few] лучших участника
   *[many] лучших участников
}{ helper-official }
playoff-teams = { $count } { $count ->
    [one] лучшая команда
    [few] лучшие команды
   *[many] лучших команд
}{ helper-official }
playoff-per-country = { $who }, не более { $most } от страны
playoff-absent = { $who }, без учёта отсутствующих
helper-official = { $official ->
    [yes] {" "}официального зачёта
   *[no] {""}
}
playoff-starts-by-points = Чем больше отставание по баллам от первого номера посева, тем позже старт.
playoff-starts-apart = Интервал между стартами — { $time }.
stage-winner = победитель этапа «{ $stage }»
stage-nth = { $place }-е место этапа «{ $stage }»
stage-next = { $count ->
    [1] Победитель выходит в этап «{ $stage }».
    [one] В этап «{ $stage }» выходит { $count } лучший.
   *[other] В этап «{ $stage }» выходят { $count } лучших.
}
teams-title = { $title }: команды
team-total = Результат команды — это сумма баллов { $members }{ $has_rounds ->
    [yes] {" "}и баллов за командные туры
   *[no] {""}
}.
team-all-members = всех её участников
team-best-members = { $best ->
    [1] её лучшего участника
    [one] { $best } её лучшего участника
   *[other] { $best } её лучших участников
}
team-size = В официальной команде должно быть не менее { $size } { $size ->
    [one] официального участника
   *[other] официальных участников
}.

## The results site

round = Тур { $id }
pseudonym = Участник { $code }
podium-seed = посев № { $seed }, { $points }
rank-of = { $rank } из { $field }
card-rank-by-points = место по баллам
card-official-rank = место в официальном зачёте
card-last-right = последний верный ответ
card-final-place = итоговое место
card-seed = посев в плей-офф
card-no-rank = нет
card-scaled = { $points } ÷ { $best } (результат победителя) × { $winner }
card-by-rank = баллы за { $rank }-е место{ $official ->
    [yes] {" "}в официальном зачёте
   *[no] {""}
}
card-weight = тур учитывается с коэффициентом { $weight }
card-struck = не входит в число лучших туров
card-only-shown = тур показан для справки
card-not-counted = не учитывается
card-grid = Решение, в котором обведены все клетки, где ответ с ним расходится
solution-summary = { $points }. { $right ->
    [one] Решил
   *[other] Решили
} { $right } из { $count } { $count ->
    [one] участника
   *[other] участников
}.
solution-best = Лучший ответ приносит { $points }.
solution-best-claim = Лучший ответ
solution-value = Этой сетке соответствует значение { $name }.
solution-rule = В этой сетке действует правило «{ $name }».
solution-void = Эта задача аннулирована: она никому не засчитывается.
solution-accepted = { $for_all ->
    [yes] Также принимается для { $label }
   *[no] Принято для { $label } по апелляции участника
}
solution-of = Решение: { $title }
site-results = Результаты
site-puzzles = Задачи
site-standings = Общий зачёт
site-teams = Команды
site-everyone = Все
site-statistics = Статистика по задачам
site-round-puzzles = { $title }: задачи
site-unofficial = вне зачёта
figure-contestants = { $count ->
    [one] участник
    [few] участника
   *[many] участников
}
figure-best = лучший результат
figure-middle = медианный результат
figure-right = верных ответов
chart-totals = Участники по сумме баллов
chart-shares = Доля решивших каждую задачу
chart-totals-about = Гистограмма сумм баллов
chart-totals-axis = сумма баллов
chart-shares-about = Диаграмма: баллы за каждую задачу и доля решивших её
chart-shares-axis = баллы за задачу
chart-bar = { $contestants }: не меньше { $from }, но меньше { $to }
site-download = Скачать
site-back = Назад к соревнованию
site-footer = Результаты подсчитаны в gridmark
site-search = Поиск по имени
site-all-columns = Показать все столбцы
site-by-puzzle = По задачам
site-solutions = Ключи и решения
site-wrong-answers = Самые частые неверные ответы
table-script-country = Все страны
table-script-team = Все команды
table-script-category = Все категории
table-script-filter = Фильтр: { $column }
table-script-nobody = никого не найдено
table-script-found = { $found } из { $all }

## Score slips, start lists and certificates

certificates = Дипломы
certificate = Диплом
certificate-took-part = За участие
certificate-date = Дата
certificate-organiser = Организатор
certificate-place = { $shared ->
    [yes] Разделённое { $place }-е место
   *[no] { $place }-е место
}
certificate-category = { $place }-е место в категории «{ $category }»
certificate-official = { $place }-е место в официальном зачёте
slip-team = Команда
slip-finished = Время финиша: { $time }.
slip-note = { $name }: { $words }.
starts-teams = команды
slips = Листки с результатами
slip-provisional = предварительно
slip-check = Сверьте эти данные со своей работой и сообщите судье о любых расхождениях до окончания приёма апелляций.
starts = Стартовый протокол
starts-note = Стартовый протокол. Время каждого старта и каждого результата отсчитывается от первого старта этапа.

## The contest pages

refused-code = этот код неверен или был заменён
refused-code-hint = проверьте каждую букву или попросите у организатора новый код
refused-missing-hint = проверьте адрес
refused-not-ready = это ещё не готово
refused-not-ready-hint = повторите попытку позже; организатору показана причина
refused-disk = данные не сохранены: сервер не может записать их на диск; возможно, он заполнен
refused-disk-hint = сообщите организатору и повторите попытку
refused-role = это недоступно { $role ->
    [organiser] организатору
    [judge] судье
    [marker] проверяющему
   *[contestant] участнику
}
refused-role-hint = выйдите и войдите как пользователь, которому это доступно
refused-site = этот запрос пришёл с другого сайта
refused-site-hint = откройте страницу самого соревнования и повторите попытку там
refused-logged-out = вы не вошли в систему
refused-logged-out-hint = воспользуйтесь выданным вам кодом или ссылкой
refused-size = размер запроса превышает предел в { $limit }
refused-size-hint = отправляйте меньше за один раз
refused-cut-short = запрос дошёл не полностью, и ничего не сохранено
refused-cut-short-hint = отправьте его ещё раз
refused-no-round = тура { $id } не существует
refused-contestants-only = это доступно только участникам
refused-contestants-only-hint = войдите с кодом участника
refused-no-call = такой страницы или такого метода нет
refused-paper = этот тур решается на бумаге
refused-paper-hint = сдайте буклет в зале
refused-teams-only = это командный тур
refused-teams-only-hint = войдите с кодом своей команды
refused-no-teams = этот тур не командный
refused-no-teams-hint = войдите со своим личным кодом
refused-not-entered = этот тур только для тех, кого зарегистрировал организатор
refused-not-entered-hint = попросите код у организатора
refused-closed = этот тур закрыт
refused-closed-hint = его результаты смотрите на странице соревнования
refused-not-open = этот тур ещё не открыт
refused-not-open-hint = вернитесь, когда он откроется
refused-not-started = вы ещё не начали этот тур
refused-not-started-hint = сначала начните его
refused-unknown-label = задача { $label } не найдена, поэтому ничего не сохранено
refused-empty = в отправленных данных нет ответа
refused-empty-hint = введите ответ; его можно заменить, но нельзя отозвать
refused-too-often = данные не сохранены: вы сделали 60 отправок за минуту
refused-too-often-hint = немного подождите и отправьте ещё раз
refused-message = в сообщении должно быть от 1 до 2000 символов
refused-message-hint = вернитесь и напишите его заново
refused-not-out = результаты ещё не опубликованы
refused-no-card-hint = ваша карточка появится вместе с ними
refused-unknown-puzzle = задача { $id } не найдена
refused-unknown-puzzle-hint = вернитесь и выберите задачу
refused-claims = апелляции сейчас не принимаются
refused-claims-hint = но вы можете задать вопрос
refused-messages = вы отправили 30 сообщений за час
refused-messages-hint = дождитесь ответов
refused-not-out-hint = загляните сюда после тура
refused-no-page = такой страницы нет
refused-password = неверное имя или пароль
refused-password-hint = повторите попытку или войдите по коду; организатор может выдать вам новый
refused-sign-up = на это соревнование нельзя зарегистрироваться самостоятельно
refused-sign-up-hint = попросите код у организатора
refused-address = адрес электронной почты никогда не показывается в результатах
refused-address-hint = укажите своё имя
refused-short-password = этот пароль слишком короткий
refused-short-password-hint = нужно не менее 8 символов
refused-name-taken = имя { $name } уже занято
refused-name-taken-hint = если это вы, войдите или попросите код у организатора; если нет, добавьте инициал
refused-name = имя { $name } использовать нельзя
refused-name-hint = напишите его иначе, в одну строку
sentence = { $words }.
page-sent = Ваше сообщение отправлено.
page-log-in = Войти
page-rounds = Туры
page-this-round = Этот тур
page-card = Моя карточка
page-log-out = Выйти
page-footer = Работает на gridmark
stage-final = Итоги подведены
stage-open = Открыт
stage-waiting = Ещё не открыт
stage-closed = Закрыт
stage-not-ready = Не готов
message-no-reply = Ответа пока нет.
message-questions = Вопросы
message-ask = Задайте вопрос жюри
message-send = Отправить вопрос
stage-until = до { $at }
stage-opens = Открытие: { $at }
stage-claims = Апелляции до { $at }
stage-closing = У последних участников истекает время.
message-claim = Ваша апелляция по задаче { $id }
message-question = Ваш вопрос
message-reply = Ответ
home-round = Тур
home-log-in-or-sign-up = Войти или зарегистрироваться
home-answers = Мои ответы
home-go-on = Продолжить решение
home-start = Инструкция и старт
login-welcome = Добро пожаловать, { $name }
login-link = Эта ссылка предназначена для пользователя { $name }. Если это не вы, закройте страницу.
login-as = Войти как { $name }
login-code = Ваш код
login-with-password = По паролю
login-name = Имя
login-password = Пароль
login-by-password = Войти по паролю
login-new = Впервые здесь?
login-new-name = Ваше имя, как оно будет указано в результатах
login-new-password = Новый пароль, не менее 8 символов
login-sign-up = Зарегистрироваться
login-signed-up = Вы зарегистрированы. По этому коду можно войти, если вы забудете пароль. Он показывается только сейчас, поэтому запишите его.
login-go-on = Перейти к турам
page-home = Перейти на страницу соревнования.
page-back = Или нажмите кнопку «Назад» в браузере.
start-as = Начать как { $name }
start-examples = Открыть правила и примеры
start-feedback = Вы сразу узнаете, верен ли ответ.
practice-done = Ответ дошёл до сервера: { $at }. Во время тура в этой строке будет написано «Сохранено».
start-warning = Сначала прочитайте инструкцию ниже. Когда вы нажмёте «Начать», откроются задачи и запустится ваш таймер. Поставить его на паузу нельзя.
practice = Пробная отправка
practice-note = Попробуйте отправить ответ до запуска таймера. Он не засчитывается и не сохраняется.
practice-digits = любые девять цифр
play-save = Сохранить
play-claim-bonus = Заявить бонус
play-finish = Завершить
play-claim-bonus-now = Заявить бонус сейчас?
play-finish-now = Завершить сейчас?
play-deadline = Ваше время — до { $at }.
play-saved-means = До сервера дошли только ответы с пометкой «Сохранено». «Сохранено» не значит «верно».
play-saved-whole = Сохранено для всей задачи:
play-save-puzzle = Сохранить задачу { $id }
play-when-loaded = на момент загрузки страницы
play-stop-warning = Ваш таймер остановится, и более поздние ответы не будут засчитаны. Отменить это может только судья.
play-stop = Да, остановить таймер
play-go-on = Нет, продолжить решение
play-booklet = Открыть буклет для печати
play-over = Ваш тур окончен. Всё, что вы отправите теперь, сохранится для жюри, но не будет засчитано.
play-on-screen = Решать на экране
play-show = Показать задачу
claim-lead = Если вы решили задачу, а она не засчитана, сообщите об этом жюри до { $at }.
claim-closed = Приём апелляций окончен.
claim-not-yet = Приём апелляций начнётся после закрытия тура.
claim-column-answer = Задача и ваш ответ
claim-column-verdict = Вердикт
claim-no-answers = В этом туре у вас нет ответов.
claims = Апелляции
claim-choose = Выберите…
claim-text = Что произошло
claim-send = Подать апелляцию

## The contest pages' script

page-script-finished = Завершено
page-script-left = Осталось { $time }
page-script-time-up = Время вышло
page-script-go = Старт!
page-script-starts-in = До начала { $time }
hall-waiting = Здесь появятся результаты.
page-script-no-limit = Время не ограничено
page-script-no-answer = Ответа пока нет
page-script-unsaved = Не сохранено
page-script-retrying = Пока не сохранено. Повторная попытка…
page-script-sending = Отправка…
page-script-saved = Сохранено: { $at }, квитанция { $receipt }
page-script-late = Сохранено, но с опозданием: не засчитывается
page-script-still-saved = Ответ { $answer } по-прежнему сохранён. Его можно только заменить.
page-script-overtaken = Ответ { $answer } не отправлен: с другого устройства сохранён более поздний.
page-script-stranger = Символа «{ $symbol }» в этой задаче нет.
page-script-length = Длина ответа — { $typed }, а должна быть { $asked }.
page-script-lacks-part = Не проверяется, пока не отправлены все части
page-script-count = { $count } из { $all }
page-script-all-unsaved = Не сохранено: { $which }
page-script-all-saved = Сохранено { $count } из { $all }
page-script-logged-out = вы вышли из системы. Обновите страницу и войдите снова
page-script-offline = нет соединения
page-script-changed = Организатор внёс изменения в тур. Обновите страницу
page-script-news = Есть новое сообщение. Прочитайте его
page-script-announcement = Объявление
page-script-reply = Ответ вам
page-script-empty = Пока без ответа: { $labels }.
page-script-odd = Неверная длина или недопустимый символ: { $labels }.
page-script-still-running = Возможно, ваш таймер ещё идёт ({ $cause }). Нажмите кнопку ещё раз.
