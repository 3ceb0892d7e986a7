[Version "1"]
[Game "klondike"]
[Draw "1"]
[Passes "unlimited"]
[TakeBack "yes"]
[Auto "yes"]
[Seed "744"]
[Tableau "TS / KC 3H / KH 3C AH / JD KD 8D JC / 6S TH TD 8H QS / 9H 6C 9D 6D 7C 9C / 8S 5S QH 3D 9S 3S QC"]
[Stock "AD 7H 8C AS JH 4S 2H JS 5H 5D 7D TC 6H 4D 2D QD 2S 4C 4H AC 2C KS 7S 5C"]
[Title "An easy win"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{A friendly deal, and one habit is enough for it: make the moves that turn over hidden cards, and let the rest wait. Both red aces have gone to their foundations by themselves. Nothing else fits, so we draw.}
1. draw draw draw {J♥ fits either black queen, and 10♠ could follow it to empty column 1. But no king is in sight to use the gap, and J♥ will come round again.} [Highlights "JH"]
4. draw draw
  [Ask "2♥ has gone to its foundation. Which move turns over a card?"]
  [Reply draw "You can draw later. Look at what follows 2♥."]
6. 3H>F! {3♥ is no loss to the columns: it could only hold a black 2, and a 2 needs no holding once its ace is on a foundation. K♣ now lies alone, ready for a red queen.}
7. draw draw draw draw draw draw draw draw draw
  [Ask "Q♦ has been drawn. Which move gives a card on hidden cards a place to go?"]
  [Reply draw "That does no harm, but look at column 4 first. What is J♣ waiting for?"]
16. QD>KC! {This stock card earns its place, because J♣ is waiting for it, and covers three hidden cards.} [Arrows "JC>QD"]
17. JC>QD {That brings out 8♦, which fits 9♣ at once.} [Arrows "8D>9C"]
18. 8D>9C
  [Ask "Both black queens fit K♦. Which one digs where most cards are hidden?"]
  [Reply QS>KD "That turns a card over too. But count the hidden cards under each queen."]
19. QC>KD! {Q♣ lay on six hidden cards and Q♠ on four. Dig where there is most to dig.}
  (19. QS>KD {This wins too, but it leaves six cards hidden under Q♣.})
20. draw 3S>F {2♠ has cleared the way for 3♠, and another card turns over in column 7.}
22. draw draw {4♥ could go to its foundation now, but that would turn nothing over. It can wait.}
24. draw draw {Three more cards followed 2♣ to the foundations, and K♥ has appeared just when Q♠ needs it.} [Arrows "QS>KH"]
26. QS>KH 8H>9S {8♥ takes the black 9. 8♦ fits there too, but moving it would turn nothing over.}
  (27. 8D>9S {Nothing turns over. This only swaps which 9 is free for 8♥.})
28. 9C>TD {Both black 9s fit 10♦. 9♣ had five hidden cards under it and 9♠ has four, so 9♣ goes.}
29. 7C>8D {Either red 8 would do for 7♣. What matters is the card that it uncovers.}
30. 6D>7C TD>JC {10♦ takes its whole run to J♣. It could have gone sooner, but column 6 had more hidden cards.}
32. 9S>TH {And there is the other red 10, so 9♠ gets its turn after all.}
33. 9D>TS {The eighth move in a row to turn a card over.}
34. draw draw {7♠ fits 8♥, but no red 6 on a hidden card is waiting for it. Leave it.}
36. draw 6C>F {6♣ goes to its foundation, and the last hidden card of column 6 turns over.}
38. redeal {The second pass. K♦ needs an empty column, and we know how to make one: J♥ is two draws away, and 10♠ can go on it.} [Highlights "KD TS"]
39. draw draw JH>QS! {Now J♥ has a job to do.}
42. TS>JH KD>1 {The gap was made for this king, and is filled at once.}
44. draw draw JS>QH {J♠ gives 10♥ somewhere to go.} [Arrows "TH>JS"]
47. TH>JS JD>QC {Q♥ lies on the last two hidden cards, and K♣ already has a queen. So we empty column 4 for K♠, which is still in the stock.}
49. draw draw draw draw draw draw KS>4 {The king that we were waiting for.}
56. QH>KS {Nothing is hidden now. Go through the stock, and the rest plays itself.}
57. draw redeal {All 52 cards are on the foundations, and every stock card that we played had a job to do.}
