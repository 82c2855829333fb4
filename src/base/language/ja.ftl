### The words that contestants read, in Japanese. Model-translated from en.ftl; no native speaker has checked them.
### en.ftl says what each message is for.

language = ja

## Lists, numbers and dates

and = { $first }と{ $second }
or = { $first }、または{ $second }
then = { $first }→{ $second }
comma = { $first }、{ $second }
semicolon = { $first }；{ $second }
quoted = 「{ $text }」
points = { $points }点
seconds = { $count }秒
contestants = { $count }人
teams = { $count }チーム
date-and-time = { $year }年{ $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}{ $day }日 { $time }（{ $zone }）

## Notes and marks

cell-names = r2c5は上から2行目、左から5列目のマスを表します。
cell-names-split = r2c5は上から2行目、左から5列目のマスを表します。分割されたマスでは、r2c5aが小さい方の数字、r2c5bが大きい方の数字です。
cell-names-here = ここで、{ $names }
cell-names-in-notes = これらの注では、{ $names }
note = N{ $number }：{ $meaning }
note-with-cells = N{ $number }（{ $cells }）：{ $meaning }
legend = { $place }{ $order ->
    [reading] （上の行から順に、各行は左から右へ）
    [reversed] （下の行から順に、各行は右から左へ）
   *[any] {""}
}：{ $meaning }
legend-cells = { helper-cells }について：{ $meaning }
legend-cells-marked = { helper-cells }（{ $mark }）について：{ $meaning }
legend-cells-only = { helper-cells }では、{ $mark }は次の意味だけを持ちます：{ $meaning }
helper-cells = { $several ->
    [yes] { $cells }の各組
   *[no] { $cells }
}
legend-decoration = { $cells }にある{ $mark }は、ただの飾りです。
reach-each-cell = { $mark }がある各マス
reach-together = { $mark }があるマス全体
reach-region = { $mark }の各領域
reach-cage = { $mark }の中のマス
reach-arrow = { $mark }が通るマス（根元から順に）
reach-line = { $mark }が通るマス
reach-line-from-top = { $mark }が通るマス（上側の端から順に。両端が同じ高さなら左の端から）
reach-line-from-bottom = { $mark }が通るマス（下側の端から順に。両端が同じ高さなら右の端から）
reach-cell = { $mark }があるマス
reach-two = { $mark }をはさむ2マス
reach-four = { $mark }を囲む4マス
reach-bar = { $mark }に沿った{ $count }マス
reach-edge = { helper-from }盤面の向こう端まで
reach-box = { $mark }から見て、最初のブロック境界まで
reach-first = { helper-from }最初の{ helper-units }
helper-from = { $from ->
    [cell] { $mark }があるマス（そのマスを含む）から、その向きに
   *[outside] { $mark }から見て、
}
helper-units = { $units ->
    [digits] { $count }個の数字
   *[cells] { $count }マス
}
mark-plain = { $shape ->
    [ring] 丸枠
    [square-frame] 四角枠
    [diamond-frame] ひし形枠
    [line] 細線
    [cage] 破線のケージ
    [pointer] 小さな矢印
    [outside] 盤面の外の矢印
   *[arrow] 矢印
}
mark-coloured = { $shape ->
    [ring] { helper-colour }丸枠
    [square-frame] { helper-colour }四角枠
    [diamond-frame] { helper-colour }ひし形枠
    [circle] { helper-colour }丸
    [square] { helper-colour }四角
    [diamond] { helper-colour }ひし形
    [shade] { helper-colour }網掛け
    [line] { helper-colour }細線
    [broad-line] { helper-colour }太線
    [cage] { helper-colour }破線のケージ
    [dot] { helper-colour }ドット
    [bar] { helper-colour }棒
    [pointer] 小さな{ helper-colour }矢印
    [outside] 盤面の外の{ helper-colour }矢印
   *[arrow] { helper-colour }矢印
}
helper-colour = { $colour ->
    [black] 黒い
    [white] 白い
    [red] 赤い
    [orange] オレンジ色の
    [yellow] 黄色の
    [green] 緑色の
    [blue] 青い
    [purple] 紫色の
    [pink] ピンク色の
   *[grey] 灰色の
}
mark-labelled = { $label }付きの{ $mark }
label-n = 数n
label-any = ラベル
label-coloured = { helper-colour }{ $label }
label-outside = 盤面の外の{ $label }

## Rules

regions-lettered = 同じ小さな文字が付いた網掛けのマスどうしでは、数字は重複しません。
regions-outlined = 線で囲まれた灰色の各領域では、数字は重複しません。
cages-joined = 短い線でつながったケージは、合わせて1つのケージです。
outside-one-grid = 盤面の行や列の外側にあるヒントは、その盤面だけに適用されます。
outside-arrowhead = ヒントが2つの並びに接している場合は、小さな矢じりが対象の並びを指しています。
outside-plain = 何も付いていない数
outside-lettered = { $letter }に続く数
pair-sum = 和が{ $value }
pair-difference = 差が{ $value }
pair-product = 積が{ $value }
pair-quotient = 大きい方が小さい方の{ $value }倍
pair-double = 一方が他方の2倍
pair-sum-or-difference = 和または差が{ $value }
pair-secret = 和または差がその盤面の値
pair-means = この2つの数字は、{ $demand }になります。
arithmetic = 2マスの間にある＋、−、×、÷付きの数は、それぞれ2マスの数字の和、差、積、商です。計算では大きい方の数字を先にします。
arithmetic-corner = この数がマスの角にある場合は、数を貫く短い線が対象の2マスを指しています。
arrow-means = 先頭の数字は、残りの数字の和になります。
arrow-long-means = 先頭の{ $count }個の数字を順に並べてできる数は、残りの数字の和になります。
arrow = 矢印上の数字の和は、その矢印の丸に入る数になります。ほかのルールに反しない限り、矢印上の数字は重複してもかまいません。
arrow-long = 細長い丸の中の数字は、左から右、または上から下に読んで1つの数とします。
between-means = 途中の数字はどれも、先頭と末尾の数字の間の値になります（両端と同じ値は入りません）。
between = 2つの二重丸を結ぶ線上の数字はどれも、両端の二重丸に入る数字の間の値になります（両端と同じ値は入りません）。
odd-means = どの数字も奇数です。
even-means = どの数字も偶数です。
odd = 灰色の丸には奇数が入ります。
even = 灰色の四角には偶数が入ります。
candidates-means = どの数字も{ $values }のいずれかです。
candidates = 角かっこの中に小さな数字が書かれたマスには、そのいずれかが入ります。
clone-means = { $cells }と同じ数字が、同じ順に入ります。
clone = 同じラベル（=aなど）が付いた網掛けの図形どうしでは、同じ位置に同じ数字が入ります。
antidiagonal = 点線の各対角線には、ちょうど{ $count }種類の数字が入ります。
count-means = これらのマスには、ちょうど{ $count }種類の数字が入ります。
count = 実線のケージの隅にある#に続く数は、そのケージに入る数字が何種類かを表します。
disjoint-groups = 各ブロック内で同じ位置にあるマスどうしには、異なる数字が入ります。
distinct-means = これらの数字はすべて異なります。
regions-bordered = 太線で囲まれた各領域では、数字は重複しません。
diagonals = 破線の各対角線上では、数字は重複しません。
dots = { $sign ->
    [white] 白いドット
    [black] 黒いドット
    [x] X
    [v] V
    [bar] 棒
   *[diamond] ひし形
}をはさむ2つの数字は、{ $demand }になります。
dots-some-marked = ほかのルールに定めがない限り、2マスの間に印がないことは何も意味しません。
dots-all-marked = 辺で隣り合う2つの数字について、{ $demands }になる箇所には、すべて印が付いています。
figure-sum = 盤面の下にある各図形は、盤面内に1回ずつ配置されます。回転はできますが、裏返しはできません。図形どうしは、角も含めて接しません。
figure-sum-circle = 太線の丸の中の数は、それを囲む4マスのうち、図形に含まれるマスの数字の和です。
figure-sum-means = これらのマスのうち、図形に含まれるマスの数字の和は{ $sum }になります。
formula-means = これらの数字を{ $order ->
    [listed] この順に
   *[reading] 上の行から順に、各行は左から右へ
}a、b、c…とすると、{ $formula } が成り立ちます。
formula = { helper-shape }のどの組でも、数字を上の行から順に、各行は左から右へa、b…とすると、{ $formula } が成り立ちます。
formula-all-marked = 該当する箇所には、すべて印が付いています。それ以外の{ helper-shape }では、数字を上の行から順に、各行は左から右へa、b…とすると、{ $formula } は成り立ちません。
formula-text-all-marked = 該当する箇所には、すべて印が付いています。それ以外の{ helper-shape }では、次の条件は成り立ちません：{ $text }
helper-shape = { $shape ->
    [adjacent] 辺で隣り合う2マス
    [touching] 辺または角で接する2マス
    [diagonal] 角だけで接する2マス
    [knight] チェスのナイトが1手で移動できる位置にある2マス
    [opposite] 盤面の中心に関して点対称の位置にある2マス
    [triple] 縦または横に連続して並ぶ3マス
   *[square] 2×2の正方形をなす4マス
}
fortress-means = どの数字も、辺で隣り合うマス（これらのマス自体は除く）のどの数字よりも大きくなります。
fortress = 小さな矢じりがある灰色のマスの数字は、矢じりが指す隣のどのマスの数字よりも大きくなります。
indexer-column-means = C列目のマスの数字がXなら、同じ行のX列目に数字Cが入ります。
indexer-row-means = R行目のマスの数字がXなら、同じ列のX行目に数字Rが入ります。
indexer-box-means = ブロック内でP番目のマスの数字がXなら、同じブロックのX番目のマスに数字Pが入ります。マスは上の行から順に、各行は左から右へ数えます。
indexer = 「{ $label }」の印があるマスについて、{ $meaning }
killer-means = これらの数字はすべて異なり、その和は{ $sum }になります。
killer = 破線の各ケージの中では、数字は重複しません。ケージの隅にある数は、そのケージに入る数字の和です。
modular-means = 連続する{ $modulus }マス以内に、{ $modulus }で割った余りが等しい数字が2つ入ることはありません。
entropic-means = 連続する3マス以内に、小（1～3）、中（4～6）、大（7～9）の同じ区分の数字が2つ入ることはありません。
line-marked = { $label }の印がある線上では、{ $meaning }
antiknight = チェスのナイトが1手で移動できる位置にあるマスどうしには、異なる数字が入ります。
antiking = 辺または角で接するマスどうしには、異なる数字が入ります。
nonconsecutive = 辺で隣り合うマスの数字の差が1になることはありません。
symmetric-unequal = 盤面の中心に関して点対称の位置にある2マスには、異なる数字が入ります。
palindrome-means = これらの数字は、どちらの端から読んでも同じ並びになります。
palindrome = Pの印がある線上の数字は、どちらの端から読んでも同じ並びになります。
quadro = どの2×2の4マスも、すべて奇数、またはすべて偶数になることはありません。
battenburg-means = この正方形では、一方の対角の2マスが奇数、もう一方の対角の2マスが偶数になります。
battenburg = 小さな市松模様の四角を囲む4マスでは、一方の対角の2マスが奇数、もう一方の対角の2マスが偶数になります。どちらが奇数かは、印からはわかりません。
battenburg-all-marked = 2×2の4マスで、一方の対角の2マスが奇数、もう一方の対角の2マスが偶数になる箇所には、すべて印が付いています。
average-means = 中央の数字は、ほかの2つの数字の平均になります。
average = 短い灰色の線上の数字は、その線が指す両隣の数字の平均になります。
average-all-marked = ある数字が、左右または上下の両隣の数字の平均になる箇所には、すべて印が付いています。
consecutive-means = この2つの数字は、差が1になります。
diagonal-consecutive = 角をまたぐ棒で結ばれた2つの数字は、差が1になります。
diagonal-consecutive-all-marked = 角だけで接する2つの数字の差が1になる箇所には、すべて印が付いています。
rising-means = これらの数字は、この順に大きくなります（同じ数字は続きません）。
falling-means = これらの数字は、この順に小さくなります（同じ数字は続きません）。
rossini = 盤面の外に細い矢印がある行や列では、矢印に最も近い3つの数字が、矢印の指す向きに順に大きくなります。
rossini-all-marked = どの行や列でも、どちらの端から見ても、最初の3つの数字が順に大きくなるか順に小さくなる箇所には、すべて印が付いています。
signs-some-marked = ほかのルールに定めがない限り、印がないことは何も意味しません。
placement = 盤面の下にある各ピースは、回転も裏返しもせずに、盤面内のどこかに配置されます。ピースの数字は、初めから入っている数字やほかのピースの数字とは重なりません。ピースの空白のマスは、何と重なってもかまいません。
search-nine-means = ここには{ $top }がちょうど1つ入り、先頭の数字は、その{ $top }が何マス先にあるかを表します。
search-nine = 灰色の矢印が指す方向には、盤面の端までに{ $top }がちょうど1つ入ります。矢印のマスの数字は、その{ $top }が何マス先にあるかを表します。
eliminate-means = 先頭の数字は、残りのどのマスにも入りません。
eliminate = 小さな矢印があるマスの数字は、その矢印が指す方向のどのマスにも入りません。
product-means = これらの数字の積は{ $value }になります。数字は重複してもかまいません。
product = 実線のケージの隅にある×付きの数は、そのケージに入る数字の積です。ほかのルールに反しない限り、数字は重複してもかまいません。
quad-means = これらのマスには、{ $values }がすべて入ります。
quad = 小さな丸の中の各数字は、それを囲む4マスのいずれかに入ります。同じ数字が複数書かれていれば、少なくともその個数だけ入ります。
outside = 盤面の外にある灰色地の数字は、その行や列の、その側から見て最初の{ helper-units }の中に、順不同で入ります。
quad-max-means = 先頭の数字は、残りの3つのどの数字よりも大きくなります。
quad-max = 丸の中の矢印が指す数字は、その丸を囲むほかの3つのどの数字よりも大きくなります。
queens-one = { $digit }はチェスのクイーンです。長短を問わず、どの斜めの並びにも{ $digit }が2つ入ることはありません。
queens-several = { $digits }はチェスのクイーンです。これらの数字はそれぞれ、長短を問わず、どの斜めの並びの中でも重複しません。
region-sum-means = これらのマスの並びをブロックの境界で区切ると、各区間の数字の和はすべて等しくなります。
region-sum = Sの印がある線をブロックの境界で区切ると、その線の各区間の数字の和はすべて等しくなります。
renban-means = これらの数字は重複のない連番になります（順不同）。
renban = Rの印がある線で結ばれたマスには、重複のない連番の数字が入ります（順不同）。
sandwich-means = ここには{ $low }と{ $high }がちょうど1つずつ入り、その2つにはさまれた数字の和は{ $sum }になります。
sandwich = 盤面の外にある{ $clue }は、その行や列で{ $low }と{ $high }にはさまれた数字の和です。
sandwich-ends = その行や列には、{ $low }と{ $high }の両方が入ります。
sequence-means = これらの数字はすべて異なり、一定の差で順に増えるか、順に減ります。
sequence = Qの印がある線上の数字はすべて異なり、「2 5 8」のように一定の差で順に増えるか、順に減ります。
skyscraper-means = これらの数字のうち、それより前のどの数字よりも大きいものは、先頭を含めてちょうど{ $count }個です。
skyscraper = 数字はビルの高さを表します。盤面の外の四角の中の数は、そこから見えるビルの数です。高いビルの後ろにある、それより低いビルは見えません。
sum-means = これらの数字の和は{ $sum }になります。数字は重複してもかまいません。
little-killer = 小さな矢印付きの数は、その矢印が指す斜めの並びに入る数字の和です。ほかのルールに反しない限り、その並びの数字は重複してもかまいません。
sum = 実線のケージの隅にある記号なしの数は、そのケージに入る数字の和です。ほかのルールに反しない限り、数字は重複してもかまいません。
thermo = 温度計上の数字は、球の部分から先端に向かって順に大きくなります（同じ数字は続きません）。
greater = 2マスの間にある不等号（>）は、とがった側が小さい方の数字を指します。
touchy = どの数字も、差が1である数字の少なくとも1つと辺で隣り合います。
numbered-room-means = 先頭の数字をXとすると、先頭からX番目の数字は{ $digits }です。
hidden-skyscraper-means = それより前のいずれかの数字より小さい数字のうち、最初のものは{ $digits }です。
next-to-nine-means = ここには{ $top }がちょうど1つ入り、この並びでその隣にある数字をすべて挙げると{ $digits }です。
numbered-room = 盤面の外にある{ $clue }は、その側から見て先頭の数字をXとしたとき、その側からX番目に入る数字です。
hidden-skyscraper = 盤面の外にある{ $clue }は、その側から見て、隠れて見えない最初のビルの高さです。数字はビルの高さを表し、高いビルの後ろにある、それより低いビルは見えません。
next-to-nine = 盤面の外にある{ $clue }は、その行や列で{ $top }の隣に入る数字です（順不同）。ヒントの数字が1つだけの場合、{ $top }は端に入ります。
whisper-means = この並びで隣り合う数字の差は{ $least }以上になります。
whisper = W{ $least }の印がある線上で隣り合う数字の差は{ $least }以上になります。
x-sum-means = 先頭の数字をXとすると、先頭からX個の数字の和は{ $sum }になります。
x-sum = 盤面の外の丸の中の数は、その側から見て先頭の数字をXとしたとき、先頭からX個の数字の和です。
zipper-means = 中央から等距離にある2マスの数字の和は、どの組でも等しくなります。中央にマスがある場合、そこにはその和が入ります。

## The booklet

puzzle-heading = 問題{ $id }
per-cell = 1マスにつき{ $points }
per-cell-over = { $over }マスを超えた分の1マスにつき{ $points }
ladder = 1問目は{ $first }点、以降は1問につき{ $last }点
ladder-long = 1問目は{ $first }点、続いて{ $between }点、以降は1問につき{ $last }点
ladder-even = 1問につき{ $each }点
group-points = グループ配点
group-ladder = 得点は、どの問題を解いたかによらず、正解した問題の数で決まります。{ $ladder }です。
fill-grid = 盤面を{ $symbols }で埋めてください。どの{ helper-lines }にも、同じものが重複してはいけません。
fill-grids = { $size }×{ $size }の盤面{ $count }個を{ $symbols }で埋めてください。各盤面のどの{ helper-lines }にも、同じものが重複してはいけません。盤面が重なる部分では、マスを共有します。
fill-houses = マスを{ $symbols }で埋めてください。どのユニットにも、同じものが重複してはいけません。
fill-digits = 1～{ $size }の数字
fill-symbols = 記号「{ $list }」
short-houses = { $size }マスに満たない{ helper-lines }には、入らない数字があります。
helper-lines = { $lines ->
    [houses] ユニット
    [lines] 行・列
   *[boxes] 行・列・ブロック
}
cell = { $row }行{ $column }列
houses = ユニットは次のとおりです：{ $list }。
houses-rows = { $several ->
    [yes] { $numbers }行目の各行
   *[no] { $numbers }行目
}
houses-columns = { $several ->
    [yes] { $numbers }列目の各列
   *[no] { $numbers }列目
}
houses-bordered = 太線で囲まれた各領域
houses-lettered = 同じ小さな文字が付いたマスの各組（一覧のとおり）
houses-list = { $lists }。ここで、{ $names }
own-boxes = 各盤面には、縦{ $height }マス、横{ $width }マスのブロックがそれぞれにあります。各盤面の左上のマスは、{ $corners }です。
holes = 黒マスには何も入りません。解答や、並びに沿って見るヒントでは黒マスを飛ばします。ただし、黒マスをはさむ2マスは隣り合うとはみなしません。
split-cells = 斜線のあるマスには2つの数字が入り、小さい方を斜線の上に書きます。このマスは、どの方向から読む場合も、小さい方を先にして両方の数字を読みます。
symbols-count = ルールでは、これらの記号をこの順に1～{ $size }の数字とみなします。
symbols-rise = これらの記号は、この順に大きくなるものとします。
chains = 同じ数字が同じ順に並ぶマスのチェーンを、2本以上見つけてください。
chains-steps = チェーンは、辺で隣り合うマスをたどります。同じチェーンの中でも、別のチェーンとの間でも、同じマスを2回使うことはできません。
chains-points = 得点は、すべてのチェーンのマス数の合計で決まります。
group-distinct = どの2つの盤面でも、同じ位置のマスに同じ数字が入ることはありません。
group-shared = 印の付いたマスの数字は、これらの問題で共通です。
group = 問題{ $ids }は、組にして解きます。{ $link }
group-values = 各盤面には、次の値のいずれか1つが割り当てられます：{ $names }。2つの盤面が同じ値になることはありません。どの盤面がどの値かは、ご自身で見つけてください。
group-rules = 各盤面には、次の追加ルールのいずれか1つが割り当てられます：{ $names }。2つの盤面が同じルールになることはありません。どの盤面がどのルールかは、ご自身で見つけてください。
shared-means = 問題{ $id }の{ $cells }と同じ数字が、同じ順に入ります。
no-extra-rule = 追加ルールはありません。
takes = 割り当て：{ $name }
chains-answer = 解答：チェーンの本数、x、1本のチェーンの数字（始点から順に）を続けて書きます。たとえば2x{ $digits }は、{ $digits }と並ぶチェーンが2本あることを表します。
answer-parts = 解答は{ $labels }の各パートからなります。
key-part = { $label }：{ $cells }
key-row = { $row }行目（左から右へ）
key-column = { $column }列目（上から下へ）
key-box = ブロック{ $number }（上の行から順に、左から右へ）
key-diagonal-down = 対角線（左上から）
key-diagonal-up = 対角線（左下から）
key-cell = { $cell }のマス
key-line = { $first }から{ $last }まで
key-cells = 印の付いた{ $count }マス（番号順）
instructions = インストラクション
instructions-lead = このラウンドのルールと配点です。
instructions-examples = ここに載っている盤面は例題で、本番の問題は開始時に示されます。
example = 例題
example-solution = 完成図
example-key = 解答
more-clues = 本番の盤面には、さらに説明が添えられます。
cover-authors = 問題作成：{ $authors }
cover-solutions = 完成図付き。選手には配布しないでください。
cover-time = 時間
cover-answers = 解答方法
cover-points = 点数
box-name = 氏名
box-number = 番号
box-time = 時間
box-points = 得点
table-puzzle = 問題
table-name = 名称
table-key = 正答
table-total = 合計
total-plus = { $total }＋問題{ $id }の得点
key-sheet = 正答一覧
best-claim = 最善の解答の一例です。成立する解答であれば、{ $rate }が与えられます。
time-allowed = 制限時間は{ $minutes }分です。
time-allowed-exactly = 制限時間は{ $minutes }分{ $seconds }秒です。
round-opens = ラウンドは{ $at }に開始します。
round-closes = ラウンドは{ $at }に終了します。
attempt-counted = 同じ問題に複数回解答した場合は、{ $attempt ->
    [first] 最初の
    [best] 最も良い
   *[last] 最後の
}解答を採点します。
part-credit = 問題{ $id }では、正解したパート1つにつき{ $points }を得ます。
part-credit-and-cost = 問題{ $id }では、正解したパート1つにつき{ $points }を得て、不正解のパート1つにつき{ $cost }点減点されます。
bonus-all-right = 全問正解の場合、残り時間1分につき{ $points }が加算されます。
bonus-one-wrong = 全問に解答して不正解が1問だけの場合は、1分につき{ $rate }点です。
bonus-minor = 軽微なミスが1つだけの場合は、ボーナスの{ $share }%が加算されます。
bonus-by-place = 全問正解で早く終了した選手には、先着順に次の点数が加算されます：{ $figures }。
marked-on-paper = 答えは問題冊子に書き込んでください。採点は紙面で行います。
key-labels = { $label }のようなラベルは、解答の各パートを示します。パートごとに、そのマスの内容を、初めから入っているものも含めて送信してください。順序は、黒い矢印の向き、または問題で指定された順です。
all-parts = すべてのパートが正しい場合にのみ、その問題は正解となります。空白や、大文字と小文字の違いは問いません。
penalty = 不正解の問題は、1問につき{ $points }減点されます。
retries = 正解の得点は、何回目の解答で正解したかに応じて、1回目から順に配点の{ $shares }となります。

## Scores, term by term

verdict = { $verdict ->
    [right] 正解
    [partial] 部分点
    [wrong] 不正解
    [damaged] データ破損
    [undecided] 判定保留
    [late] 時間外
    [void] 無効
   *[missing] 未解答
}
term-puzzle = 問題{ $id }
term-bonus = ボーナス
term-place-bonus = 着順ボーナス
term-adjustment = 得点調整
disqualified = 失格
score-nothing = すべて得点なし
score-accepted = 裁定により正解と認定
score-minor = 軽微なミス
score-set = 裁定により得点を決定
score-few-cells = チェーンは成立しているが、マス数が足りず得点なし
score-penalty = { $points }の減点
score-marked = 紙面での採点による
score-damaged = 表計算ソフトで数値に変換されたため裁定待ち
score-undecided = 裁定待ち
score-late = 時間外の送信のみ
stop-finish = 終了の宣言時
stop-last-answer = 最後の解答時
stop-wait = 最後の解答の{ $time }後
bonus-state-right = 全問正解
bonus-state-wrong = 全問解答、1問不正解
bonus-state-minor = 軽微なミス1つを除き全問正解
finish-unknown = 終了時刻が不明
withheld-void = 全問が無効
withheld-waiting = 問題{ $id }の正誤が裁定されるまで保留
withheld-incomplete = 1問不正解時のボーナスには、問題{ $id }に正答と同じ長さの完全な解答が必要
withheld-no-finish = 1問不正解時のボーナスに必要な終了の宣言なし
withheld-no-time = 残り時間が不明
withheld-over-time = 制限時間を過ぎてから終了
score-ruling = 裁定による
withheld-unsolved = 正解していない問題が{ $count }問
score-ladder = 「{ $group }」で{ $place }問目の正解：{ $price }
score-chains = 合計{ $cells }マス、{ $price }
score-retry = 誤答{ $tries }回のため{ $worth }点の{ $share }%
bonus = { $state }；制限時間{ $deadline }のうち{ $stop }で計時停止（{ $stopped_by }）；{ $sum } = { $points }
bonus-minutes = 残り{ $minutes }分（秒は切り捨て） × { $rate }
bonus-time = 残り{ $time } × 毎分{ $rate }点
bonus-share = { $sum } × { $percent }%
bonus-rounded = { $bonus }（{ $step }点単位で四捨五入）
finish-place = { $time }に{ $shared ->
    [yes] 同着の{ $place }着
   *[no] { $place }着
}で終了
finish-unpaid = { $finish }；ボーナスは{ $count }着まで

## Why an answer is wrong

why-other-line = { helper-part }は{ $line }の内容だが、指定は{ $kind ->
    [row] { $number }行目
    [column] { $number }列目
   *[box] ブロック{ $number }
}
why-other-cells = { helper-part }は{ $line }の内容だが、指定のマスは{ $marked }
why-and = { $first }。また、{ $second }
line-row = { $number }行目
line-column = { $number }列目
line-box = ブロック{ $number }
line-diagonal-down = 右下がりの対角線
line-diagonal-up = 右上がりの対角線
why-backwards = 正答の全体が逆順
why-part-backwards = { helper-part }は逆順
why-parts-backwards = パート{ $parts }は逆順
why-keyboard = チェコ語、スロバキア語、またはフランス語のキーボードの数字の段で、シフトキーを押さずに正答を入力したもの
why-swapped = 各パートは正しいが、順序が違う
why-other-puzzle = 問題{ $id }の正答と一致
why-left-out = { helper-place }の{ $symbol }が抜けている
why-extra = { helper-place }に余分な{ $symbol }がある
why-changed = { helper-place }が{ $sent }だが、正しくは{ $key }
why-exchanged = { helper-place }からの{ $first }と{ $second }が入れ替わっている
why-part-missing = 書かれた部分は正しいが、{ $part ->
    [none] 一部
   *[other] パート{ $part }
}が欠けている
why-parts-missing = 書かれた部分は正しいが、パート{ $parts }が欠けている
why-popular = 解答者{ $tried }人中{ $senders }人がこの解答を送信：正答または印刷された問題に誤りの可能性あり
helper-part = { $part ->
    [none] この解答
   *[other] パート{ $part }
}
helper-place = { $part ->
    [none] { $place }文字目
   *[other] パート{ $part }の{ $place }文字目
}
compare-sent = 解答
compare-key = 正答

## Tables

column-name = 氏名
column-country = 国
column-team = チーム
column-category = 部門
column-official = 公式
column-official-short = 公式
column-points = 点数
column-bonus = ボーナス
column-adjustment = 調整
column-total = 合計
column-elapsed = 経過時間
column-finished = 終了
column-place = 順位
column-by-points = 得点順位
column-seed = シード
column-start = スタート
column-solved = 正解数
column-time = タイム
column-members-who-count = 集計対象メンバー
column-size = 人数
column-members = メンバー
column-puzzle = 問題
column-puzzle-name = 名称
column-attempts = 解答回数
column-tried = 解答者
column-right = 正解者
column-share-right = 正解率（解答者中）
column-share-solved = 正解率（全体）
column-round = ラウンド
column-rank = 順位
column-score = スコア
column-verdict = 判定
column-answer = 解答
column-notes = 備考
note-disqualified = 順位欄のDは失格を表します。
provisional = 暫定：この結果は変わる可能性があります。
provisional-running = 暫定：ラウンドはまだ進行中です。
provisional-because = 暫定：{ $reasons }
awaited-rounds = 全{ $rounds }ラウンド中、{ $played }ラウンド終了時点の順位表です。
awaited-playoff = プレーオフの結果はまだ決まっていません。
awaited-tie = プレーオフの出場枠をめぐる同点が決着していません。
column-round-short = R{ $id }
season-weight = ラウンド{ $id }は{ $weight }倍で集計します。
season-shown = ラウンド{ $id }は参考表示で、集計には含めません。
season-scaled = 各ラウンドの得点は、1位が{ $winner }点になるように換算します。
season-official = 非公式で出場したラウンドは、集計に含めません。
tie-fewer-rounds = 出場ラウンド数が少ない方
tie-best-rounds = 各ラウンドのスコアを高い順に比べて上回る方
tie-without-bonus = ボーナスを除いた合計が高い方
tie-round = ラウンド{ $id }の順位が良い方
season-ties = 同点の場合は、{ $rules }を上位とします。
tie-then = { $first }、次いで{ $second }
season-by-rank = 各ラウンドでは、順位に応じて1位から順に次の点数を与えます：{ $points }{ $has_more ->
    [yes] …
   *[no] 。
}
season-best = 合計は、成績の良い{ $best }ラウンド分です。それ以外には取り消し線を付けています。
playoff = プレーオフ
playoff-stage = プレーオフ：ステージ{ $stage }
playoff-named-stage = プレーオフ：{ $stage }
playoff-decided = 上位の順位はプレーオフで決まりました。対象は{ $who }でした。
playoff-to-come = プレーオフの対象は{ $who }で、表にシード順位を示しています。
playoff-contestants = { $official ->
    [yes] 公式選手の
   *[no] {""}
}上位{ $count }人
playoff-teams = { $official ->
    [yes] 公式チームの
   *[no] {""}
}上位{ $count }チーム
playoff-per-country = { $who }（同じ国からは{ $most }枠まで）
playoff-absent = 欠場者を除く{ $who }
playoff-starts-by-points = 第1シードとの得点差が大きいほど、遅れてスタートします。
playoff-starts-apart = { $time }間隔でスタートします。
stage-winner = 「{ $stage }」の勝者
stage-nth = 「{ $stage }」の{ $place }位
stage-next = { $count ->
    [1] 勝者が「{ $stage }」に進みます。
   *[other] { $count }位までが「{ $stage }」に進みます。
}
teams-title = { $title }：チーム
team-total = チームの合計は、{ $members }の得点{ $has_rounds ->
    [yes] とチームラウンドの得点
   *[no] {""}
}を足したものです。
team-all-members = メンバー全員
team-best-members = メンバーの上位{ $best }人
team-size = 公式チームには、公式選手が{ $size }人以上必要です。

## The results site

round = ラウンド{ $id }
pseudonym = 選手{ $code }
podium-seed = 第{ $seed }シード（{ $points }）
rank-of = { $rank }位／{ $field }
card-rank-by-points = 得点順位
card-official-rank = 公式順位
card-last-right = 最後の正解
card-final-place = 最終順位
card-seed = プレーオフのシード
card-no-rank = なし
card-scaled = { $points } ÷ 1位の{ $best } × { $winner }
card-by-rank = { $official ->
    [yes] 公式順位
   *[no] 順位
}{ $rank }位の点数
card-weight = このラウンドは{ $weight }倍で集計
card-struck = 成績上位のラウンドに入らず集計対象外
card-only-shown = このラウンドは参考表示
card-not-counted = 集計対象外
card-grid = 完成図（解答と異なるマスを丸枠で表示）
solution-summary = { $points }。{ $count }人中{ $right }人が正解しました。
solution-best = 最善の解答は{ $points }です。
solution-best-claim = 最善の解答
solution-value = この盤面の値は{ $name }でした。
solution-rule = この盤面のルールは「{ $name }」でした。
solution-void = この問題は無効です。どの選手の得点にもなりません。
solution-accepted = { $for_all ->
    [yes] { $label }でほかに正解と認められた解答
   *[no] { $label }で選手の異議申し立てにより認められた解答
}
solution-of = { $title }の完成図
site-results = 結果
site-puzzles = 問題
site-standings = 総合順位
site-teams = チーム
site-everyone = 全員
site-statistics = 問題別の統計
site-round-puzzles = { $title }：問題
site-unofficial = 非公式
figure-contestants = { $count ->
   *[other] 選手数
}
figure-best = 最高点
figure-middle = 中央値
figure-right = 正解率
chart-totals = 合計点の分布
chart-shares = 問題別の正解率
chart-totals-about = 合計点の棒グラフ
chart-totals-axis = 合計点
chart-shares-about = 各問題の配点と正解率の関係を示すグラフ
chart-shares-axis = 問題の配点
chart-bar = { $from }点以上{ $to }点未満：{ $contestants }
site-download = ダウンロード
site-back = 大会ページに戻る
site-footer = 採点：gridmark
site-search = 名前で検索
site-all-columns = すべての列を表示
site-by-puzzle = 問題別
site-solutions = 正答と完成図
site-wrong-answers = 多かった誤答
table-script-country = すべての国
table-script-team = すべてのチーム
table-script-category = すべての部門
table-script-filter = { $column }で絞り込む
table-script-nobody = 該当なし
table-script-found = { $all }件中{ $found }件

## Score slips, start lists and certificates

certificates = 賞状
certificate = 賞状
certificate-took-part = 参加
certificate-date = 日付
certificate-organiser = 主催者
certificate-place = { $shared ->
    [yes] 同点第{ $place }位
   *[no] 第{ $place }位
}
certificate-category = 部門「{ $category }」第{ $place }位
certificate-official = 公式選手中 第{ $place }位
slip-team = チーム
slip-finished = { $time }に終了。
slip-note = { $name }：{ $words }。
starts-teams = チーム
slips = 得点票
slip-provisional = 暫定
slip-check = ご自身の答案と照合し、相違があれば異議申し立ての締め切りまでに審判にお知らせください。
starts = スタートリスト
starts-note = スタートリストです。各スタートとタイムは、そのステージの最初のスタートから計ります。

## The contest pages

refused-code = このコードは間違っているか、新しいものに変更されています
refused-code-hint = 1文字ずつ確認するか、主催者に再発行を依頼してください
refused-missing-hint = アドレスを確認してください
refused-not-ready = まだ準備ができていません
refused-not-ready-hint = しばらくしてからもう一度お試しください。原因は主催者に表示されています
refused-disk = 保存されませんでした。サーバーがディスクに書き込めません。空き容量がない可能性があります
refused-disk-hint = 主催者に連絡してから、もう一度お試しください
refused-role = { $role ->
    [organiser] 主催者
    [judge] 審判
    [marker] 採点者
   *[contestant] 選手
}はこの機能を利用できません
refused-role-hint = ログアウトして、権限のあるアカウントでログインしてください
refused-site = このリクエストは別のサイトから送信されました
refused-site-hint = 大会のページを開き、そこからもう一度お試しください
refused-logged-out = ログインしていません
refused-logged-out-hint = お受け取りになったコードまたはリンクを使用してください
refused-size = このリクエストは上限（{ $limit }）を超えています
refused-size-hint = 一度に送信する量を減らしてください
refused-cut-short = リクエストが途中までしか届かなかったため、何も保存されませんでした
refused-cut-short-hint = もう一度送信してください
refused-no-round = ラウンド{ $id }は存在しません
refused-contestants-only = この機能は選手専用です
refused-contestants-only-hint = 選手のコードでログインしてください
refused-no-call = そのようなページや機能はありません
refused-paper = このラウンドは紙で解答します
refused-paper-hint = 会場で冊子を提出してください
refused-teams-only = このラウンドはチーム戦です
refused-teams-only-hint = チームのコードでログインしてください
refused-no-teams = このラウンドはチーム戦ではありません
refused-no-teams-hint = ご自身のコードでログインしてください
refused-not-entered = このラウンドには、主催者が登録した方だけが参加できます
refused-not-entered-hint = 主催者にコードの発行を依頼してください
refused-closed = このラウンドは終了しました
refused-closed-hint = 結果は大会のページでご覧ください
refused-not-open = このラウンドはまだ始まっていません
refused-not-open-hint = 始まってからもう一度アクセスしてください
refused-not-started = このラウンドをまだスタートしていません
refused-not-started-hint = 先にスタートしてください
refused-unknown-label = 問題{ $label }は存在しないため、何も保存されませんでした
refused-empty = 送信内容に解答が含まれていません
refused-empty-hint = 解答を入力してください。解答は上書きできますが、取り消しはできません
refused-too-often = 1分間の送信が60回に達したため、保存されませんでした
refused-too-often-hint = 少し待ってから、もう一度送信してください
refused-message = メッセージの長さは1～2,000文字です
refused-message-hint = 前のページに戻って、書き直してください
refused-not-out = 結果はまだ発表されていません
refused-no-card-hint = 成績表は結果と同時に公開されます
refused-unknown-puzzle = 問題{ $id }は存在しません
refused-unknown-puzzle-hint = 前のページに戻って、問題を選んでください
refused-claims = 現在、異議申し立ては受け付けていません
refused-claims-hint = 質問は送信できます
refused-messages = 1時間のメッセージ送信が30件に達しました
refused-messages-hint = 返信をお待ちください
refused-not-out-hint = ラウンド終了後にもう一度ご確認ください
refused-no-page = そのようなページはありません
refused-password = 名前またはパスワードが間違っています
refused-password-hint = もう一度試すか、コードでログインしてください。コードは主催者が再発行できます
refused-sign-up = この大会では参加登録を受け付けていません
refused-sign-up-hint = 主催者にコードの発行を依頼してください
refused-address = メールアドレスは結果に表示できません
refused-address-hint = 名前を入力してください
refused-short-password = パスワードが短すぎます
refused-short-password-hint = 8文字以上にしてください
refused-name-taken = 「{ $name }」という名前はすでに使われています
refused-name-taken-hint = ご本人の場合は、ログインするか、主催者にコードの発行を依頼してください。別の方の場合は、イニシャルなどを加えてください
refused-name = 「{ $name }」という名前は使用できません
refused-name-hint = 別の表記で、1行で入力してください
sentence = { $words }。
page-sent = メッセージを送信しました。
page-log-in = ログイン
page-rounds = ラウンド一覧
page-this-round = このラウンド
page-card = 自分の成績表
page-log-out = ログアウト
page-footer = 運営システム：gridmark
stage-final = 確定
stage-open = 開催中
stage-waiting = 開始前
stage-closed = 終了
stage-not-ready = 準備中
message-no-reply = まだ返信はありません。
message-questions = 質問
message-ask = 審判に質問する
message-send = 質問を送信
stage-until = { $at }まで
stage-opens = { $at }に開始
stage-claims = 異議申し立ては{ $at }まで
stage-closing = 競技中の選手の制限時間が終わるのを待っています。
message-claim = 問題{ $id }への異議申し立て
message-question = あなたの質問
message-reply = 返信
home-round = ラウンド
home-log-in-or-sign-up = ログイン・参加登録
home-answers = 自分の解答
home-go-on = 解答を続ける
home-start = インストラクションとスタート
login-welcome = ようこそ、{ $name }さん
login-link = このリンクは{ $name }さん専用です。ご本人でない場合は、このページを閉じてください。
login-as = { $name }としてログイン
login-code = コード
login-with-password = パスワードを使う
login-name = 名前
login-password = パスワード
login-by-password = パスワードでログイン
login-new = 初めての方
login-new-name = 名前（結果に表示されます）
login-new-password = 新しいパスワード（8文字以上）
login-sign-up = 参加登録
login-signed-up = 登録が完了しました。パスワードを忘れた場合は、このコードでログインできます。表示されるのは今回だけですので、控えておいてください。
login-go-on = ラウンド一覧へ
page-home = 大会のページへ移動してください。
page-back = または、ブラウザーの「戻る」ボタンを押してください。
start-as = { $name }としてスタート
start-examples = ルールと例題を開く
start-feedback = 解答の正誤はすぐに表示されます。
practice-done = サーバーに届きました（{ $at }）。本番では、この行に「保存済み」と表示されます。
start-warning = 先に下のインストラクションをお読みください。「スタート」を押すと問題が表示され、計時が始まります。一時停止はできません。
practice = 練習
practice-note = 計時が始まる前に、送信を試せます。採点も保存もされません。
practice-digits = 任意の数字9個
play-save = 保存
play-claim-bonus = ボーナスを申請
play-finish = 終了
play-claim-bonus-now = 今すぐボーナスを申請しますか？
play-finish-now = 今すぐ終了しますか？
play-deadline = 制限時間は{ $at }までです。
play-saved-means = サーバーに届いているのは、「保存済み」と表示された解答だけです。「保存済み」は正解という意味ではありません。
play-saved-whole = 問題全体の解答として保存済み：
play-save-puzzle = 問題{ $id }を保存
play-when-loaded = （ページ読み込み時点）
play-stop-warning = 計時が止まり、以降の解答は採点されません。この操作を取り消せるのは審判だけです。
play-stop = はい、計時を止めます
play-go-on = いいえ、解答を続けます
play-booklet = 印刷用の冊子を開く
play-over = あなたのラウンドは終了しました。これ以降に送信した内容は審判の確認用に保存されますが、採点されません。
play-on-screen = 画面上で解く
play-show = 問題を表示
claim-lead = 解けた問題が得点になっていない場合は、{ $at }までに審判にお知らせください。
claim-closed = 異議申し立ての受け付けは終了しました。
claim-not-yet = 異議申し立ては、ラウンドの終了後に受け付けます。
claim-column-answer = 問題とあなたの解答
claim-column-verdict = 判定
claim-no-answers = このラウンドには、あなたの解答がありません。
claims = 異議申し立て
claim-choose = 選択…
claim-text = 状況の説明
claim-send = 異議を送信

## The contest pages' script

page-script-finished = 終了
page-script-left = 残り{ $time }
page-script-time-up = 時間切れ
page-script-go = スタート！
page-script-starts-in = 開始まで { $time }
hall-waiting = 結果はここに表示されます。
page-script-no-limit = 時間制限なし
page-script-no-answer = 未解答
page-script-unsaved = 未保存
page-script-retrying = まだ保存されていません。再試行中…
page-script-sending = 送信中…
page-script-saved = 保存済み（{ $at }、受付番号{ $receipt }）
page-script-late = 保存されましたが、時間外のため採点されません
page-script-still-saved = { $answer }が保存されたままです。解答は上書きのみ可能です。
page-script-overtaken = 別の端末であとからこの欄が保存されたため、{ $answer }は送信されませんでした。
page-script-stranger = 「{ $symbol }」はこの問題で使う文字ではありません。
page-script-length = { $typed }文字入力されていますが、正しくは{ $asked }文字です。
page-script-lacks-part = すべてのパートを送信するまで判定されません
page-script-count = { $all }件中{ $count }件
page-script-all-unsaved = 未保存：{ $which }
page-script-all-saved = { $all }件中{ $count }件保存済み
page-script-logged-out = ログアウトしています。再読み込みして、もう一度ログインしてください
page-script-offline = 接続できません
page-script-changed = 主催者がラウンドの内容を変更しました。このページを再読み込みしてください
page-script-news = 新しいメッセージがあります。ご確認ください
page-script-announcement = お知らせ
page-script-reply = あなたへの返信
page-script-empty = 未解答：{ $labels }。
page-script-odd = 文字数または文字の誤り：{ $labels }。
page-script-still-running = 計時が止まっていない可能性があります（{ $cause }）。もう一度ボタンを押してください。
