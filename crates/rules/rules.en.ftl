name = Your own rules
moves = A move follows { COUNT($rules) ->
    [1] this rule
   *[other] one of these rules
}: { LIST(BRIEF($rules), between: "; ") }.
    .general = A move is whatever your rules allow.
how = Pick the position that you want to move to.
pieces = position
size = what is left
nameInPart = { $name } in part { $number }
ownPart = part { $number }

example-half = Take at most half
example-divisor = Take a divisor
example-prime = Take a prime
example-powers = Powers of two
example-race = Race to 100
example-multiply = Multiply to 1000
example-thirtyOne = Thirty-one
example-king = The king
example-rook = The rook
example-knight = The knight
example-three = Split into three
example-tromino = Three in a row
example-pegs = Jumping pegs
example-wheel = Round the clock
example-sides = Left against Right

## Why?

allowedBy = Line { $line } of the rules allows this move{ COUNT($values) ->
    [0] { "" }
   *[other] , with { AND($values) }
}:
allAllowedBy = The moves from here come from { COUNT($lines) ->
    [1] line
   *[other] lines
} { AND($lines) } of the rules.
partsAdd = The parts are played side by side, so each counts with its Grundy value.

## The editor

editor = Rules
allowsNoMove = Line { $line } allows no move in this figure. Check its ranges and conditions.
changesNothing = Line { $line } allows a move that changes nothing, at { $position }. A player who would lose can repeat it for ever. To forbid it, add a condition such as “if n > 0”.
addToSum = Use in a sum
reference = How to write rules
reference-notes = Write one kind of move a line. A result below 0 is no move. Whoever cannot move loses.
reference-take = take 1 or 2
reference-range = take at most half; / rounds down
reference-set = take 1, 3 or 4
reference-condition = only if the condition holds
reference-grow = numbers may grow
reference-two = two numbers
reference-split = split into parts that are played side by side
reference-side = for one player only; also Right:
reference-board = on a board, in all four directions
reference-rows = / begins the next row; letters are pieces
reference-title = the game’s name
reference-text = the rules in words, for the players
reference-comment = a note for yourself
reference-numbers = numbers
reference-functions = functions
reference-conditions = conditions
reference-sets = sets

## Mistakes

problem-inRules = Line { $line }: { $cause }
problem-inClaim = { $cause }
problem-otherNumbers = These rules need one number for each of { AND($names) }, but there { $count ->
    [1] is only one
   *[other] are { $count }
}.
problem-keepsGrowing = The numbers keep growing: play reaches more than { GROUPED($limit) } positions. Add a condition that ends the game, such as “if n < 100”, or start with smaller numbers.
problem-tooMuchWork = This would take more than the limit of { GROUPED($limit) } steps. Choose a smaller position or figure, or shorten a range.

ruleNone = There is no rule yet. Write one, such as “n -> n - 1”.
ruleUnknownSign = “{ $text }” has no meaning here. Remove it, or write it in words such as and, or, not.
ruleNotWhole = “{ $text }” is not read as a number. Use whole numbers without points or commas, and two points for a range, as in 1..5.
ruleNumberTooLarge = { $text } is too large. Numbers go up to 2^53 − 1.
ruleOpenQuote = This quote is not closed.
ruleTooLong = This line has more than the limit of { $limit } names and signs. Split it into several rules.
ruleTooDeep = More than { $limit } brackets are open here.
ruleTooManyRules = There may be at most { $limit } rules.
ruleTooManyNames = A position may have at most { $limit } numbers.
ruleTooManyParts = A rule may leave at most { $parts } parts, and have at most { $clauses } of “for” and “if”.
ruleNoOperator = Something is missing between “{ $first }” and “{ $second }”, such as + or *. If the rules came from a link, write each + there as %2B.
ruleInWords = Write the condition as a formula: “n mod 2 = 0” for even, “n mod 2 = 1” for odd, or “prime(n)”.
ruleOrInResult = A line has one result. Write each kind of move on a line of its own.
ruleBarForDivides = A bar only splits the result into parts. In a condition, write “divides” or “or”.
ruleNeedsArrow = An arrow is missing here. A rule looks like “n -> n - 1”, and a comment begins with #.
ruleNeedsStart = A rule begins with the names of the position’s numbers, as in “n -> n - 1”, or with a pattern in quotes.
ruleEndsEarly = Something is missing after “{ $text }”.
ruleNeedsNumber = A number or a name has to stand here, not “{ $text }”.
ruleNeedsPattern = A pattern in quotes has to follow the arrow, as in ".." -> "##".
ruleAfterPattern = Only “turned” can follow a pattern.
ruleNeedsName = A name such as k has to stand here.
ruleNeedsSign = A “{ $sign }” is missing here.
ruleNeedsSet = A set is missing here. Write “in” and then, for example, 1..3 or { "{" }1, 3, 4{ "}" }.
ruleOutOfPlace = “{ $text }” cannot stand here. Join conditions with “and”, and give each name a “for” of its own.
ruleUnknownLabel = “{ $text }:” is not known. A line can begin with Left:, Right:, Title: or Text:.
ruleTitleTwice = The game has a title already.
ruleMixed = A game is played either on numbers or on a board, but the rules have both.
ruleOtherNames = Every rule needs as many names as the first one, which has { $count }.
ruleOtherResult = The result needs { $count ->
    [1] one number. For another move, begin a new line. To split the heap, put | between the parts.
   *[other] { $count } numbers, one for each of “{ $names }”. Write those that stay as they are, too.
}
ruleNameTwice = The name { $text } is taken already. Choose another.
ruleUnknownName = { $text } is not known here: add “for { $text } in 1..3”.
ruleNameTooEarly = { $text } is not known yet: put its “for” before this place.
ruleNameIsProduct = { $text } is not known here. For a product, write { LIST($factors, between: " * ") }.
ruleNameBeforeBracket = { $text } is a number, not a function. For a product, write { $text } * (…).
ruleUnknownFunction = There is no function “{ $text }”. There are { AND($functions) }.
ruleNeedsOne = “{ $text }” needs exactly one number in its brackets.
ruleNeedsSeveral = “{ $text }” needs at least two numbers in its brackets.
ruleNotACondition = “{ $text }” is a number, not a condition. Compare it with something, as in “{ $text } = 0”.
ruleNotANumber = “{ $text }” is a condition, but a number has to stand here.
ruleNotAPattern = { $text } is not a pattern. Its cells are . for free, # for filled, and the letters A to Z.
ruleUnevenPattern = The rows of { $text } differ in length.
rulePatternTooLarge = A pattern may have at most { $limit } columns and rows.
ruleOtherShape = { $text } needs the shape of the first pattern: { $columns } wide and { $rows } high.
ruleOverflow = “{ $text }” grows past 2^53 − 1 at position { LIST($position) }. Keep the numbers smaller, for example with an “if”.
ruleOverflowInRange = “{ $text }” grows past 2^53 − 1 at position { LIST($position) }. Shorten the range in “{ $range }”.
ruleDivisionByZero = “{ $text }” divides by 0 at position { LIST($position) }. Rule that out with a condition before it.
ruleNegativeExponent = “{ $text }” has a negative exponent at position { LIST($position) }, and so is no whole number.
ruleNegativeRoot = “{ $text }” takes the root of a negative number at position { LIST($position) }.
ruleRangeTooLong = “{ $text }” has too many values to try at position { LIST($position) }. Shorten this range.
claimUnknownName = { $text } is not known here. Use { OR($names) }.
claimNotOne = Write one condition, such as “n mod 3 = 0”. Join several with “and” or “or”.
