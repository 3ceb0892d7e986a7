[Version "1"]
[Game "klondike"]
[Draw "1"]
[Passes "unlimited"]
[TakeBack "yes"]
[Auto "yes"]
[Seed "3991"]
[Tableau "6S / 5C KH / TC 4C 5D / AH 6H 4D 2H / KD QD 9H TD AC / 5S 7H 8C 9S 3S 7S / 7D 3H JH JD KS 2S AS"]
[Stock "QH 4S 8H AD 8S 9C JC 6D 6C 3D TH 8D 5H 3C 7C TS 9D QC 2C QS JS 4H 2D KC"]
[Title "A rush to the foundations"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{This player never lets a card wait, and moves each one to its foundation as soon as it fits. It starts well: the deal can be won. One natural move will change that, and it will be bad luck.}
1. 5D>6S {A good start: a card turns over.}
2. 4C>5D {And another.}
3. QH>KS {Q♥ turns nothing over and could have waited, but it does no harm here.}
4. draw draw draw draw 9C>TD {9♣ onto 10♦: again harmless.}
9. draw JC>QH {J♣ does have a job, for 10♦ can go on it.} [Arrows "TD>JC"]
11. TD>JC
  [Ask "Two cards could be played here. Which one turns a card over?"]
  [Reply 8S>9H "That fits, but it puts a stock card into play and turns nothing over."]
12. 9H>TC! {9♥ turns a card over. Playing 8♠ from the waste first would not have.}
13. 8S>9H 8H>9C {8♥ gives 7♠ a card to go on, and 7♠ lies on five hidden cards.}
  [Ask "Which move turns a card over now?"]
  [Reply draw "That does no harm, but see what 8♥ can take."]
15. 7S>8H {3♠ fits its foundation, and 2♥ fits 3♠. Either move turns a card over, and on the cards in view they are about as good as each other.} [Highlights "3S 2H"]
16. 3S>F {The game is now lost, by bad luck. 2♥ lies on three hidden cards, and nobody could see that this black 3 was its only way off them.} [Highlights "2H"]
  (16. 2H>3S {This wins, as the hidden cards happen to lie. 2♥ uses the 3 first, and a card turns over in column 4. 3♠ can go to its foundation later. The rest of this line is the solver's, which knows the hidden cards.}
  17. draw draw draw draw draw draw draw draw draw draw
  27. draw QC>KH draw draw draw JS>QD draw draw draw redeal
  37. draw draw draw 3D>F 4D>F 6H>7S KS>4 JD>QC draw TH>JS
  47. 9S>TH draw draw draw 5D>F draw draw TS>JD draw 9D>TS
  57. 8C>9D 7H>8C draw draw draw redeal 5S>F KH>6 5C>F 6D>F
  67. 6C>F draw draw 7C>F draw draw draw KC>2 QD>KC redeal
  77. draw draw QS>KD JH>QS draw {Won, by letting one card wait.})
17. 4S>F {4♠ follows, and buries 3♠ on the foundation.}
18. 6D>7S draw 3D>4C {3♦ is the wrong colour for 2♥.}
21. draw draw 8D>9S draw draw {Here is the other black 3. It needs a red 4 to go on, and none is face up in the columns.} [Highlights "3C"]
26. draw 7C>8D draw draw draw QC>KH draw draw draw JS>QD
36. draw {4♥ would take 3♣, but it needs a black 5, and neither has been seen.} [Highlights "4H"]
37. draw 3D>F draw redeal draw TH>JS 9S>TH {One more card turns over, but 2♥ has not moved.}
44. draw draw 3C>F {Now both black 3s are on the foundations, with no red 4 to come back to. Nor can 2♥ go to its foundation: A♥ is hidden under it. The game is lost. That was bad luck, but it shows what a card in a column can be for.} [Highlights "2H"]
