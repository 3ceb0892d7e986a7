[Version "1"]
[Game "links"]
[Auto "yes"]
[Seed "367"]
[Tableau "6S JH 8H 3C / 4S 4C 8C 9C 5H / JD 7D 3H 6D JS / 2C TD TS 4H 6C / AH 3S 8D 2H 2S / QD 9D 7H 7C QS / 6H AS 9S 2D"]
[Stock "KD 8S TH 5C 5D 3D KC KH 9H 5S TC 4D AC QH JC KS QC 7S AD"]
[Title "One greedy pair"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{This deal can be won, and the player will clear all but two cards. Count the aces and queens before you start: there are only four in the piles.} [Highlights "AH AS QD QS"]
1. 2D+JS {Seven 2s and jacks were dealt to the piles. Take away four, and they have three table pairs: this is the first. 2♦ frees a 9; 2♠ would only free another 2.}
2. draw KD draw 5H+8S {K♦ went alone, and 8♠ finds a partner at once.}
6. draw 3C+TH draw 5C+8H
  [Ask "2♠ and J♥ are both in the piles. If the count allows the pair, make it. If not, draw."]
  [Reply draw "It does. Five 2s and jacks are in the piles, and one pair of them has gone: 5 + 1 − 4 allows two table pairs."]
10. 2S+JH! {The second of the three table pairs of 2s and jacks.}
11. draw draw draw KC draw KH draw draw draw draw {Now the waste is growing. At last a card with a partner: in fact it has two.} [Highlights "9S 9C"]
21. 4D+9S
  [Ask "A♠ and Q♠ are a pair, and the waste is five cards deep. What would you play?"]
  [Reply AS+QS "That is what the player did, and it loses. How many aces and queens were dealt to the piles?"]
22. AS+QS?? {It starts a long chain of pairs, and it loses. Two aces and two queens are still in the stock, and only one of each is left for them.} [Highlights "AH QD"]
  (22. draw! {This wins. The very next card is an ace, and it takes Q♠.}
  23. AC+QS 6C+7C 6D+7H 3H+TC 4H+9C 5S+8C 4C+9H 3D+TS 4S+9D 6S+7D
  33. 2H+JD 5D+8D 3S+TD draw AS+QH draw 2C+JC draw KS draw
  43. AH+QC draw 6H+7S draw AD+QD {Won. All four aces and queens in the piles went to partners from the stock.})
23. 6H+7C {Nothing looks wrong. The 6s and 7s have three table pairs to make, and 6♥ empties its pile.}
24. 6D+7H {6♦ frees 3♥, the partner of the top card of the waste.} [Arrows "3H>TC"]
25. 3H+TC 6C+7D {6♣ had four cards under it and 6♠ has none, so 6♠ is the one to keep for the stock's 7.}
27. 2H+JD 4H+9C {9♣ frees 8♣ for 5♠, the top card of the waste.}
29. 5S+8C 4C+9H 3D+TS 5D+8D {The waste is clear, after twelve removals in a row.}
33. 3S+TD 4S+9D draw AC+QD {The first ace takes the last queen.}
37. draw AH+QH {And the first queen takes the last ace.}
39. draw 2C+JC draw KS draw {Here is the second queen, and no ace is left in the piles.} [Highlights "QC"]
44. draw 6S+7S draw {A♦ lies on Q♣. They add up to 13, but two waste cards never pair. The game was lost at move 22, by a pair that a count to four would have ruled out.}
