[Version "1"]
[Game "spider"]
[Suits "4"]
[Auto "yes"]
[Seed "8"]
[Tableau "3S AH 6D 2H QH AD / 3C 4H 5C 2S 7S 8S / 9D 9S 9H 7H JC TD / 2H 5C QC 3H 6C 5H / TS 7H TC 9D 8C / 5S 4H 4D AS JD / 7D TH 4S 3H 4D / AC 5H KD 8H 6H / JC AS 9H AC 2D / 5D TH 2C 9C 4S"]
[Stock "3S 7S JH 2S 6H 8D TS AH QD TD JS KD 9C KC 2C 8H JD 4C QS TC KS 7D KH 8D KC 2D 8C 6D 3D 8S 7C 9S KS AD QC KH 6S 5D QH JH JS 3D 6C QD 7C 3C 5S 4C QS 6S"]
[Title "Four suits, without peeking"]
[Annotator "Model-written; claims about the cards are checked by tests"]

{Four suits, played by the coach with no undo and no sight of a hidden card. Four cards are certain to turn over. Count them before you go on.}
1. 1>9 3>6
  [Ask "Which move joins two cards of one suit?"]
  [Reply 3>1 "That turns a card too, but it mixes suits. Take the join first."]
  [Reply deal "There are still cards to turn over. Look at the hearts."]
  [Otherwise "Look for a card, and the next higher card of its own suit."]
3. 4>8 {Three joins in suit, and three cards turned. Take these first: they leave every column clean.}
4. 3>1 {The first junk. No join is on offer, and a card turns over.}
5. 8>3 3>8 8>3 3>6 {Five hearts move as one, and another card turns over. That is what the joins were for.}
9. 2>3 2>3 4>3 4>7 4>8 4>3 {Fourteen moves, and fourteen cards turned.}
  [Ask "Any card may go in an empty column. How can you make room?"]
  [Reply 1>8 "That is a join, and can follow. But one column is down to a single card."]
  [Otherwise "Look for a column with nothing hidden in it."]
15. 4>7 {That empties column 4.}
16. 10>3 5>10 1>8 6>4x5 {Column 6 was a mixed run in two pieces. The hearts wait in the empty column, so that the diamonds can move.}
20. 6>1 4>1 {The hearts follow, and that empties column 4 again. We turned a card, and only borrowed the column.}
22. 6>2 6>1 7>6 1>4x1 {4♦ steps aside, so that 4♥ can take its place on 5♥.}
26. 6>1 3>6 4>3 {That empties column 4 once more, and eight hearts now move as one.}
29. 1>4x8 5>1 5>8 4>8 5>10 3>4x1 3>10 4>10 3>5 2>4x2 {A risk. A card turns over, but no 3 is uncovered, so these spades have no sure way out.}
39. 7>2 7>10 4>10 {The new cards were helpful: 3♥ has come, and that empties column 4.}
42. 7>4x1 8>7 3>8 7>3x9 {A deal needs a card in every column. These hearts are a good way to fill one, since a card turns over in column 7.}
46. deal 3>9 3>9 {That empties column 3. The hearts were joined before the deal, so nine cards leave in one move.}
49. 4>1 8>9 6>8 6>5 1>5 8>10 7>3x1 7>10 10>1 5>6x4
59. 5>2 6>2 1>6x5 {A swap. J♦ was on Q♥, and J♥ is on Q♦. The diamonds wait in an empty column.}
62. 9>1 6>9 {Each jack is on its own queen, and both columns are empty again. The hearts run from queen to ace.}
64. 10>6x2 10>2 10>7x1 {Now a long dig. Column 10 was a run in six pieces, with only one column empty. But 4♠ and 7♦ are places to wait too.}
67. 10>4 7>4 10>7x1 10>9 7>9 4>7x1 4>9 7>9 10>7x1 10>8 {Eleven moves for this: a card turns over in column 10.}
77. 7>8 {And that empties column 7, so the dig cost us no column.}
78. 2>7x5 2>8 7>8 9>7x1 9>4 7>4 9>7x1 9>2 7>2 4>7x1
88. 4>2 10>2 {Borrow first, and spend last. 2♠ stays in column 7, and a card turns over just before we deal.}
90. deal 1>9 1>2 {Twelve hearts move as one. They need only K♥, and none is face up yet.}
93. 3>10
  [Ask "No column is empty. How can you make room?"]
  [Otherwise "One column has a single card."]
94. 3>9 {That empties column 3. J♦ would have done too, but J♠ is the 10's own suit.}
  (94. 3>7 {This makes room too, but puts a spade on a diamond.} [Right])
95. 9>4 6>10 6>7 1>3x1 1>9 1>3 1>8 7>1x3 7>8 8>6x2
105. 8>7x1 6>7 8>9 8>10 9>10 4>6x3 8>4 6>8 {A swap in which only one end gains: Q♣ is on K♣, and the spades are no worse off on K♦.}
113. 4>6x6 {The column must be filled before the deal, so we fill it with what is in the way. That uncovers 4♠.}
114. 7>4 {One last join before the row covers it.}
115. deal 2>4 {7♦ joins its suit, and that uncovers A♥. Call the ranks of the hearts.}
  [Ask "Which move clears a suit?"]
  [Otherwise "The new row brought the card that the hearts were waiting for."]
117. 2>3 {That clears a suit: the first, with three rows dealt.}
118. 3>9 8>4 8>1 8>3x1 {A king spends the empty column. But a card turns over in column 8, and only one more is hidden there.}
122. 8>4 8>6 {Both new cards had a place, and that empties column 8.}
124. 1>8x4 7>1 7>4 9>7x2 9>4 7>4 9>2 4>7x2 9>4 deal
134. 9>6 10>6 8>7 2>8 7>2 1>8 1>5 8>5 10>8 10>7
144. 10>1x3 5>10 1>5 10>6 7>6 2>1x9 {The column must be filled before the last row. Nine diamonds go there, and that uncovers 2♣ for A♣.}
150. 9>2 9>10 5>10 deal {The last row. 4 cards are still hidden, and only one suit has gone. First we need room.}
154. 1>9 6>8 7>10 7>2 {That empties column 7.}
158. 8>10 5>8 5>4 6>8 3>6 9>3 5>7x2 {Call the spades: king to jack in column 3, 10 to 7 in column 5, and 6 to ace in column 8. K♣ was in the way, and can go only to the empty column.}
165. 5>10 5>3 {That empties column 5, so we have a column back.}
  [Ask "Which move clears a suit?"]
  [Otherwise "The spades in column 3 end at the 7."]
167. 8>3 {That clears a suit: the second.}
168. 4>3 10>1 10>8 1>8 4>8 4>5x3 4>1 {Column 4 comes apart one piece at a time, and 3♦ waits while the cards under it move.}
175. 5>1 4>10 4>3 8>4 8>10 4>10 4>8 9>8 9>7 {Three empty columns. With this much room, the mixed runs are easy to sort.}
184. 6>7 10>4x1 10>5x3 10>6 10>3 5>3 4>3 1>4x3 1>6 2>5x2
194. 2>6 2>6 5>2 3>5x1 6>3 5>6 2>5x3 4>2 2>1 {That clears a suit: the third. The others are nearly ready.}
203. 3>2 2>7 8>1x6 2>8 1>2 8>1x2 2>8 2>3 2>1 5>2
213. 2>1 {The last hidden card turns over.}
214. 2>3 6>2x1 6>3 3>4x2 2>4 6>3 6>2x1 1>6 2>1 4>2x1
224. 4>1 6>1 2>6 6>3 1>6 {Won. Six of the eight suits went in the last 27 moves: the rest of the game was getting them ready.}
