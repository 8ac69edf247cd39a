name = Eigene Regeln
moves = Ein Zug folgt { COUNT($rules) ->
    [1] dieser Regel
   *[other] einer dieser Regeln
}: { LIST(BRIEF($rules), between: "; ") }.
    .general = Ein Zug ist, was deine Regeln erlauben.
how = Wähle die Stellung, zu der du ziehen willst.
pieces = Stellung
size = was übrig ist
nameInPart = { $name } in Teil { $number }
ownPart = Teil { $number }

example-half = Höchstens die Hälfte
example-divisor = Nimm einen Teiler
example-prime = Nimm eine Primzahl
example-powers = Zweierpotenzen
example-race = Wettlauf zur 100
example-multiply = Malnehmen bis 1000
example-thirtyOne = Einunddreißig
example-king = Der König
example-rook = Der Turm
example-knight = Der Springer
example-three = In drei Teile
example-tromino = Drei in einer Reihe
example-pegs = Springende Steine
example-wheel = Rund um die Uhr
example-sides = Links gegen Rechts

## Warum?

allowedBy = Zeile { $line } der Regeln erlaubt diesen Zug{ COUNT($values) ->
    [0] { "" }
   *[other] , mit { AND($values) }
}:
allAllowedBy = Die Züge von hier stammen aus { COUNT($lines) ->
    [1] Zeile
   *[other] den Zeilen
} { AND($lines) } der Regeln.
partsAdd = Die Teile werden nebeneinander gespielt; jeder zählt also mit seinem Grundy-Wert.

## Der Editor

editor = Regeln
allowsNoMove = Zeile { $line } erlaubt in dieser Abbildung keinen Zug. Prüfe ihre Bereiche und Bedingungen.
changesNothing = Zeile { $line } erlaubt bei { $position } einen Zug, der nichts ändert. Wer verlieren würde, kann ihn ewig wiederholen. Eine Bedingung wie „if n > 0“ verbietet ihn.
addToSum = In einer Summe verwenden
reference = So schreibst du Regeln
reference-notes = Jede Zeile ist eine Art von Zug. Ein Ergebnis unter 0 ist kein Zug. Wer nicht ziehen kann, verliert.
reference-take = nimm 1 oder 2
reference-range = nimm höchstens die Hälfte; / rundet ab
reference-set = nimm 1, 3 oder 4
reference-condition = nur wenn die Bedingung gilt
reference-grow = Zahlen dürfen wachsen
reference-two = zwei Zahlen
reference-split = zerlege in Teile, die nebeneinander gespielt werden
reference-side = nur für eine Seite; ebenso Right:
reference-board = auf einem Brett, in allen vier Richtungen
reference-rows = / beginnt die nächste Reihe; Buchstaben sind Steine
reference-title = der Name des Spiels
reference-text = die Regeln in Worten, für die Spielenden
reference-comment = eine Notiz für dich
reference-numbers = Zahlen
reference-functions = Funktionen
reference-conditions = Bedingungen
reference-sets = Mengen

## Fehler

problem-inRules = Zeile { $line }: { $cause }
problem-inClaim = { $cause }
problem-otherNumbers = Diese Regeln brauchen je eine Zahl für { AND($names) }, hier { $count ->
    [1] steht aber nur eine
   *[other] stehen aber { $count }
}.
problem-keepsGrowing = Die Zahlen wachsen immer weiter: Das Spiel erreicht mehr als { GROUPED($limit) } Stellungen. Ergänze eine Bedingung, die es beendet, etwa „if n < 100“, oder beginne mit kleineren Zahlen.
problem-tooMuchWork = Das bräuchte mehr als die erlaubten { GROUPED($limit) } Schritte. Wähle eine kleinere Stellung oder Abbildung, oder kürze einen Bereich.

ruleNone = Hier steht noch keine Regel. Schreibe eine, etwa „n -> n - 1“.
ruleUnknownSign = „{ $text }“ hat hier keine Bedeutung. Lösche es, oder nimm Wörter wie and, or, not.
ruleNotWhole = „{ $text }“ wird nicht als Zahl gelesen. Schreibe ganze Zahlen ohne Punkt und Komma, und Bereiche mit zwei Punkten, etwa 1..5.
ruleNumberTooLarge = { $text } ist zu groß. Zahlen reichen bis 2^53 − 1.
ruleOpenQuote = Dieses Anführungszeichen wird nicht geschlossen.
ruleTooLong = Diese Zeile hat mehr als die erlaubten { $limit } Namen und Zeichen. Teile sie in mehrere Regeln.
ruleTooDeep = Hier sind mehr als { $limit } Klammern offen.
ruleTooManyRules = Erlaubt sind höchstens { $limit } Regeln.
ruleTooManyNames = Eine Stellung darf höchstens { $limit } Zahlen haben.
ruleTooManyParts = Eine Regel darf höchstens { $parts } Teile hinterlassen und höchstens { $clauses } „for“ und „if“ haben.
ruleNoOperator = Zwischen „{ $first }“ und „{ $second }“ fehlt etwas, etwa + oder *. Falls die Regeln aus einem Link stammen, schreibe dort jedes + als %2B.
ruleInWords = Schreibe die Bedingung als Formel: „n mod 2 = 0“ für gerade, „n mod 2 = 1“ für ungerade oder „prime(n)“.
ruleOrInResult = Eine Zeile hat nur ein Ergebnis. Schreibe jede Art von Zug in eine eigene Zeile.
ruleBarForDivides = Ein Strich zerlegt nur das Ergebnis in Teile. Schreibe in einer Bedingung „divides“ oder „or“.
ruleNeedsArrow = Hier fehlt ein Pfeil. Eine Regel sieht aus wie „n -> n - 1“, und ein Kommentar beginnt mit #.
ruleNeedsStart = Eine Regel beginnt mit den Namen für die Zahlen der Stellung, wie in „n -> n - 1“, oder mit einem Muster in Anführungszeichen.
ruleEndsEarly = Nach „{ $text }“ fehlt etwas.
ruleNeedsNumber = Hier muss eine Zahl oder ein Name stehen, nicht „{ $text }“.
ruleNeedsPattern = Auf den Pfeil muss ein Muster in Anführungszeichen folgen, wie in ".." -> "##".
ruleAfterPattern = Auf ein Muster kann nur „turned“ folgen.
ruleNeedsName = Hier muss ein Name stehen, etwa k.
ruleNeedsSign = Hier fehlt „{ $sign }“.
ruleNeedsSet = Hier fehlt eine Menge. Schreibe „in“ und dann zum Beispiel 1..3 oder { "{" }1, 3, 4{ "}" }.
ruleOutOfPlace = „{ $text }“ kann hier nicht stehen. Verbinde Bedingungen mit „and“, und gib jedem Namen ein eigenes „for“.
ruleUnknownLabel = „{ $text }:“ ist unbekannt. Eine Zeile kann mit Left:, Right:, Titel: oder Text: beginnen.
ruleTitleTwice = Das Spiel hat schon einen Titel.
ruleMixed = Gespielt wird entweder mit Zahlen oder auf einem Brett; diese Regeln mischen beides.
ruleOtherNames = Jede Regel braucht so viele Namen wie die erste, also { $count }.
ruleOtherResult = Das Ergebnis braucht { $count ->
    [1] eine Zahl. Ein anderer Zug gehört in eine neue Zeile. Um den Haufen zu zerlegen, setze | zwischen die Teile.
   *[other] { $count } Zahlen, je eine für „{ $names }“. Schreibe auch die hin, die gleich bleiben.
}
ruleNameTwice = Der Name { $text } ist schon vergeben. Wähle einen anderen.
ruleUnknownName = { $text } ist hier unbekannt: Ergänze „for { $text } in 1..3“.
ruleNameTooEarly = { $text } ist hier noch unbekannt: Sein „for“ muss vor dieser Stelle stehen.
ruleNameIsProduct = { $text } ist hier unbekannt. Ein Produkt schreibst du als { LIST($factors, between: " * ") }.
ruleNameBeforeBracket = { $text } ist eine Zahl, keine Funktion. Ein Produkt schreibst du als { $text } * (…).
ruleUnknownFunction = Eine Funktion „{ $text }“ gibt es nicht. Es gibt { AND($functions) }.
ruleNeedsOne = „{ $text }“ braucht genau eine Zahl in der Klammer.
ruleNeedsSeveral = „{ $text }“ braucht mindestens zwei Zahlen in der Klammer.
ruleNotACondition = „{ $text }“ ist eine Zahl, keine Bedingung. Vergleiche sie mit etwas, etwa „{ $text } = 0“.
ruleNotANumber = „{ $text }“ ist eine Bedingung, hier muss aber eine Zahl stehen.
ruleNotAPattern = { $text } ist kein Muster. Seine Felder sind . für frei, # für belegt und die Buchstaben A bis Z.
ruleUnevenPattern = Die Reihen von { $text } sind verschieden lang.
rulePatternTooLarge = Ein Muster darf höchstens { $limit } Spalten und Reihen haben.
ruleOtherShape = { $text } braucht die Form des ersten Musters: { $columns } breit und { $rows } hoch.
ruleOverflow = „{ $text }“ wächst bei der Stellung { LIST($position) } über 2^53 − 1. Halte die Zahlen kleiner, etwa mit einem „if“.
ruleOverflowInRange = „{ $text }“ wächst bei der Stellung { LIST($position) } über 2^53 − 1. Kürze den Bereich in „{ $range }“.
ruleDivisionByZero = „{ $text }“ teilt bei der Stellung { LIST($position) } durch 0. Schließe das vorher mit einer Bedingung aus.
ruleNegativeExponent = „{ $text }“ hat bei der Stellung { LIST($position) } einen negativen Exponenten und ist daher keine ganze Zahl.
ruleNegativeRoot = „{ $text }“ zieht bei der Stellung { LIST($position) } die Wurzel aus einer negativen Zahl.
ruleRangeTooLong = „{ $text }“ hat bei der Stellung { LIST($position) } zu viele Werte zum Durchprobieren. Kürze diesen Bereich.
claimUnknownName = { $text } ist hier unbekannt. Verwende { OR($names) }.
claimNotOne = Schreibe eine Bedingung, etwa „n mod 3 = 0“. Mehrere verbindest du mit „and“ oder „or“.
