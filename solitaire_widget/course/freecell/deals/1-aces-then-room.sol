[Version "1"]
[Game "freecell"]
[Cells "4"]
[Auto "yes"]
[Seed "26"]
[Tableau "5S TS 4C JD 7S AH 9C / QC 8C QH TC 7H TD 8D / 2C 9H 3S KC 7D KH TH / AS 4D AC 7C JS 8H AD / 3H QD KS 2H 2D 9S / 8S 5C QS JC JH 3D / 5D 9D 4S 5H 6D 3C / 6H KD 6C 6S 4H 2S"]
[Title "First the aces, then room"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{This is deal 26. Find the aces and 2s before you move. A♦ has gone by itself, and A♥ has one card over it. Both black aces are deep in column 4. The hard one is 2♣, the deepest card of column 3.} [Highlights "AH AC AS 2C"]
1. 9S>TH {This needs no cell, and frees 2♦.}
2. 9C>cell {One cell buys two cards: A♥, and then 2♥.}
3. 8H>9S {Now for column 4. 8♥ has a card to go on, so it needs no cell.} [Highlights "AC AS"]
4. 7S>8D JS>cell {No red queen is uncovered, so J♠ must wait in a cell.}
6. 7C>8H {A♣ is free, and two cells still are.}
  [Ask "Which move frees the last ace?"]
  [Otherwise "A♠ is in column 4. What covers it, and where can that go?"]
7. 4D>cell! {A♠ goes, 2♠ follows, and column 4 is empty. That was well worth a third cell.}
8. 3D>F 4D>F {4♦ is out of its cell again. Neither black 3 will miss it: 3♣ can go on 4♥, and 3♠ can go to its foundation as soon as it is uncovered.}
10. 3C>4H 6D>7S {Two moves that use no cell. They start the work on 4♠, in column 7.} [Highlights "4S"]
12. KS>4 {A good reason to fill an empty column: only 3♥ and Q♦ are left in column 5, and both can move.}
13. QD>KS 3H>F {We have an empty column again, and a king to build on.}
  [Ask "Which move frees a cell, and keeps the empty column?"]
  [Reply JS>5 "That frees a cell, but it costs the empty column, which is worth more. J♠ has another place."]
  [Otherwise "Look at the two cards in the cells. Which has a card to go on?"]
15. JS>QD! {Count now. Three free cells let four cards move at once, and the empty column doubles that to eight.}
  [Ask "2♣ is still buried. Which move takes four cards off it, and keeps the empty column?"]
  [Reply TH>5 "That takes four cards off, but it fills the empty column. The run has a card to go on."]
  [Otherwise "Column 3 ends in a run from 10♥. What can a red 10 go on?"]
16. TH>JS! {Five cards still cover 2♣. 3♠ will go to its foundation, so four need a place. We have three cells and a column: just enough.} [Highlights "KH 7D KC 9H"]
17. KH>5 {A king takes the column, since it can never go on another card.}
18. 7D>cell {Two cells are left, for K♣ and 9♥.}
19. KC>cell {3♠ goes. With one cell left, a move that is not part of the plan is dangerous.}
20. 9H>cell! {The last cell, as we counted. 2♣, 3♣ and 4♥ go, and column 3 is empty.}
  (20. JH>cell?? {This loses. It fills the last cell and frees nothing.})
21. 5H>6S {4♠ is free. With every cell full, the empty column is all the room that we have.}
22. JD>3 {So we fill it only because we can see the next one. 4♣ goes, and 10♠ can follow the jack.}
23. TS>JD {5♠ goes, and column 1 is empty.}
24. 9D>TS {And now column 7. Two empty columns let four cards move at once, even with no free cell.}
25. 9C>1 8D>9C 9C>TD {A useful trick. 9♣ borrowed a column, collected its run, and took it back to column 2. A cell is free, and both columns are still empty.}
28. 6D>F 7D>F {That frees a second cell. 5♣ is the last low card that is buried, with three cards over it.} [Highlights "5C"]
30. JH>1 JC>7 QS>KH {Each jack takes a column, and the queen has her king. 5♣ and 6♣ go.}
33. KD>cell {That frees 6♥, and the foundations race ahead.}
34. TD>JC 9H>F TC>JH {Only Q♥ is in the way of 8♣.}
37. QH>6 {Won. Each time that we filled the last cell or the last column, we had first seen how to get room back.}
