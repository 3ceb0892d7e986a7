[Version "1"]
[Game "klondike"]
[Draw "1"]
[Passes "unlimited"]
[TakeBack "yes"]
[Auto "yes"]
[Seed "4522"]
[Tableau "AH / QD KC / QC 5S 4S / 9D 9S QH 8C / 5H 9H KS 8D 8S / 3D 6S KD 5C 5D 4D / TC 7C 2C 7H 2D AC JD"]
[Stock "3S 7S 7D TS 2H AS 2S QS 6C JC KH TH 3C 6H JS 3H AD 4C JH 4H TD 9C 6D 8H"]
[Title "A rescue by taking back"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{The spades race ahead in this game, and one of them has to come back from its foundation. Column 1 is empty from the start, because A♥ went to its foundation by itself.}
1. KC>1 {K♣ is ready for the gap, and turns a card over.}
2. 3S>4D {This player likes to empty the waste. It turns nothing over, but 3♠ will soon move on.}
3. draw 7D>8C {7♦ fits either black 8. There is nothing to choose between them yet.}
5. draw TS>JD {10♠ could have waited too.}
7. draw draw draw 3S>F {3♠ goes to its foundation to make way for 4♠, which lies on hidden cards.} [Arrows "4S>FS"]
11. 4S>F 5S>F {5♠ turns over the last card of column 3. But 4♦ could have used it first, and 4♦ lies on five hidden cards. Remember that.} [Highlights "4D"]
  (12. 4D>5S {This wins more simply: 4♦ uses the 5 while it is still in a column.})
13. JD>QC {J♦ finds a black queen, and digs into the column with the most hidden cards.}
14. draw draw 6C>7D {6♣ goes on 7♦, ready for a red 5.}
17. draw JC>QD {J♣ goes on Q♦. The run can still move to K♣ whenever a gap is wanted.}
19. draw draw TH>JC draw 3C>4D {3♣ is a place for 2♦, which lies on four hidden cards.} [Arrows "2D>3C"]
24. 2D>3C 7H>8S {7♥ takes the other black 8, and two more cards turn over.}
26. draw 6H>7C {6♥ is about to be very useful.}
  [Ask "4♦ lies on five hidden cards and needs a black 5. Can you find it one?"]
  [Reply draw "You could draw for ever: neither black 5 is in the stock."]
  [Otherwise "Look at the foundations."]
28. 5S>6H! {5♠ comes back from its foundation. Without taking back, there would have been no way to win.} [Arrows "4D>5S"]
29. 4D>5S {There goes 4♦ at last.}
30. 5D>6C {And the other black 5 was hidden two cards under 4♦, which could never have reached it.}
31. 4D>5C {4♦ moves across, so that 5♠ is free again.} [Arrows "5S>FS"]
32. 5S>F {5♠ has done its job. It goes back to its foundation, and leaves 6♥ for 5♣.}
33. 5C>6H
  [Ask "K♦ has turned over. What now?"]
  [Reply draw "K♦ can move now, if you make room."]
  [Otherwise "K♦ lies on hidden cards. What does a king need?"]
34. QD>KC! {This empties column 2, and makes a gap for K♦, which lies on two hidden cards.}
  (34. QC>KD! {This empties column 3 instead, and wins too: K♦ takes the run along.})
35. KD>2 {K♦ rather than K♥ from the waste, which would turn nothing over.}
36. 6S>F {6♠ goes to its foundation, to turn over the last card of column 6.}
37. draw draw 3H>F draw {A♦ at last, and five cards follow it.}
41. draw 6C>F draw draw draw draw 9C>TH {9♣ and then 8♥ will give 7♣ a place to go.}
48. draw 7D>F draw 8H>9C 7C>8H {The last hidden card of column 7 turns over.}
53. redeal 7S>F 7H>8C {7♥ slides to the other black 8, so that 8♠ can go to its foundation.} [Arrows "8S>FS"]
56. 8S>F 8D>F KS>6 {Column 6 has stood empty since move 40. Here is its king.}
59. 8C>9H {8♣ moves at last: it had covered three hidden cards since the deal.}
60. QH>KS 9S>F 9D>F 9H>TS {Nothing is hidden now.}
64. draw draw draw QH>F KH>F QS>F {A card on a foundation is not gone for good, as long as a column has room for it.}
