[Version "1"]
[Game "klondike"]
[Draw "1"]
[Passes "unlimited"]
[TakeBack "yes"]
[Auto "yes"]
[Seed "1963"]
[Tableau "KD / 3S 9D / 5S KH 4S / TC JH 2H AC / QD 8D 6S TD 7D / 4D 8S 2S 9C KC 5C / TH 6C 5H QH 8C 7H 9H"]
[Stock "6D 5D TS QC AD JC 3H JD 9S QS 7C JS AH 4C KS 6H 2D 2C 8H AS 3D 4H 3C 7S"]
[Title "A deal that cannot be won"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{This deal cannot be won. Nothing on the table says so: the trouble is hidden. We will play it well, get stuck, and then see why it was nobody's fault.}
1. draw draw draw {Q♣ fits K♦, but no red jack is waiting for her. She can wait.}
4. draw draw draw {3♥ fits 4♠, and would turn nothing over.}
7. draw draw draw draw draw draw {2♥ follows A♥ to the foundation, and J♥ appears. Remember Q♣ and 10♠, now buried in the waste: this jack can go on the queen, and the 10 on the jack.} [Highlights "JH"]
13. draw draw draw draw draw draw draw draw draw {4♥ fits 5♣, but nothing needs it yet.}
22. draw draw redeal {All four aces are on the foundations, and we know the whole stock. So far this looks like a good game.}
25. draw draw
  [Ask "10♠ has come round again. Which move gives a card on hidden cards a place to go?"]
  [Reply draw "That does no harm, but two cards on the table need a black 10."]
27. TS>JH {10♠ has a job: two red 9s lie on hidden cards.}
  [Ask "Both red 9s fit 10♠. Which one digs where most cards are hidden?"]
  [Reply 9D>TS "That turns a card over too, but count the hidden cards under each 9."]
28. 9H>TS {9♥ lay on six hidden cards, and 9♦ on one.}
  (28. 9D>TS {The other 9 loses as well. Every line does.})
29. draw QC>KD {Q♣ now, for J♥.} [Arrows "JH>QC"]
31. JH>QC 9D>TC {The other black 10 has turned over, so 9♦ moves too.}
33. draw draw draw draw draw draw draw draw 4C>F {4♣ goes to its foundation to make way for 5♣, which lies on five hidden cards.} [Arrows "5C>FC"]
42. 5C>F draw draw draw draw 4H>F {Stuck. Switch on **Show hidden cards** and follow the knot.

7♥ and 7♦ each need a black 8. 8♣ is under 7♥, and 8♠ is under 9♣, in column 6. 9♣ needs a red 10, and those are under the two 7s.

Nor can any of the three go to its foundation. 7♥ must wait for 5♥ and 9♣ for 6♣, which are both under 7♥. 7♦ must wait for 4♦, which is under 9♣. The game was lost at the deal.} [Highlights "7H 7D KC"]
