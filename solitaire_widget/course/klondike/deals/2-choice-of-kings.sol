[Version "1"]
[Game "klondike"]
[Draw "1"]
[Passes "unlimited"]
[TakeBack "yes"]
[Auto "yes"]
[Seed "1860"]
[Tableau "6H / 9S AC / 7D 5D 7C / TD QS 3D 9D / KH 6S 3H 5C 8S / 3S 8H AD JS AS 4C / 8C 3C QC 2H KD 7H KC"]
[Stock "QD KS TH JD 4S 9H QH 2S 4D 4H AH TS 2D 8D 9C 2C 5S TC 6C 6D 5H 7S JC JH"]
[Title "A choice of kings"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{Empty columns are scarce in this deal, and kings are not. Watch which king gets each gap. The first is K♣, on six hidden cards.} [Highlights "KC"]
1. 8S>9D {First the moves that turn a card over. 8♠ lay on four hidden cards.}
2. 5C>6H {5♣ joins 6♥. That does not spoil column 1, since the two can leave together.}
3. 3H>4C
  [Ask "K♣ lies on six hidden cards. How can you make room for it?"]
  [Reply QD>KC "That fits, but K♣ is still lying on its hidden cards."]
  [Otherwise "Look for a column with nothing hidden in it."]
4. 6H>7C! {This move turns nothing over, but K♣ is ready for the gap.} [Arrows "KC>1"]
5. KC>1 7H>8S {7♥ moves on, and shows a second king.}
7. 6S>7H {And a third. K♥ has no card under it, so it can stay where it is. But K♦ lies on four hidden cards, and has no gap.} [Highlights "KH KD"]
8. draw {The fourth king is in the stock. Q♦, just under it, would have fitted K♣, but no black jack was waiting for her.} [Highlights "KS"]
  (8. QD>KC {This wins too. It just does nothing yet.})
9. draw draw draw draw draw draw {2♠ fits 3♥, and the next two draws fit 5♣. None of them would turn a card over, so they can wait.}
15. draw draw draw draw draw draw
  [Ask "We have let several stock cards go by. Which move now gives a card on hidden cards a place to go?"]
  [Reply draw "That does no harm, but 8♦ would let a card in column 3 move."]
21. 8D>9S! {8♦ is different: 7♣ needs it.} [Arrows "7C>8D"]
22. 7C>8D 4C>5D {5♦ could go to 6♠ straight away, but it takes 4♣ on board first. That digs into column 6.}
24. 5D>6S {Now 5♦ moves, and column 3 has no hidden card left.}
25. draw draw draw draw draw draw draw draw draw draw
35. redeal {The second pass. J♠ has appeared since we last saw Q♦, so now she has a job.} [Arrows "QD>KC"]
36. QD>KC JS>QD draw TH>JS {10♥ is the card that 9♠ needs to go on. When 9♠ leaves, column 2 will be empty.}
40. 9S>TH
  [Ask "One gap, and kings everywhere. Which one gets it?"]
  [Reply KS>2 "That loses. K♠ turns nothing over, and K♦ is left with nowhere to go."]
  [Reply KH>2 "K♥ has no card under it. Moving it only moves the gap."]
  [Reply KC>2 "K♣ has no card under it. Moving it only moves the gap."]
  [Otherwise "Look at what lies under each king."]
41. KD>2! {K♦ lay on four hidden cards. A king that turns a card over repays the gap at once.}
  (41. KS>2? {This loses. K♠ could have stayed in the stock for as long as it liked. K♦ cannot wait, for it sits on four hidden cards.} [Highlights "KD"])
42. QC>KD {Q♣ fits either red king. The point is the card under her.}
43. draw JD>QC {J♦ is the first link of a chain: then 10♠ from the stock, then 9♦, which lies on three hidden cards.}
45. draw draw draw draw draw draw draw TS>JD {The second link.} [Arrows "9D>TS"]
53. 9D>TS 3D>4C {3♦ cannot go to its foundation until 2♦ does, but 4♣ will hold it.}
55. QS>KH {K♥ never needed a gap: it is the deepest card of column 5, and can take Q♠ where it is.}
56. draw draw 9C>TD {9♣ is for 8♥, which covers the last hidden card.} [Arrows "8H>9C"]
59. 8H>9C {Nothing is hidden. All that is left is to go through the stock, and move cards to the foundations.}
60. draw draw draw 6C>F draw 6D>F 7D>F draw 6H>F 7C>F
70. 8C>F 8D>F draw draw draw redeal draw draw draw draw
80. 9C>F draw TC>F draw JD>F draw JC>F QC>F draw redeal
90. draw KC>F KD>F KS>F draw {Two kings needed a gap, and each got one. The other two managed without.}
