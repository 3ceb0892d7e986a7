[Version "1"]
[Game "tripeaks"]
[Wrap "yes"]
[Auto "yes"]
[Seed "1681"]
[Tableau "AC 2D 4S / 9C 3H KS 5H QS JD / QC 3C QH TD 7C 8S 7S 6D 5C / 6H TH 7H 4C 7D 3D QD TC 5S AS"]
[Stock "4D 6C 6S 8C 8H KC 2C KH 2H KD JS AD 9D 9H 5D 2S 3S JC TS 9S 8D AH JH 4H"]
[Title "Down to the last card"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{This deal can be won. Two cards fit 4♦, so follow each chain to its end before you touch either.}
  [Ask "Which card begins the longest chain?"]
  [Reply 5S "After 5♠ the face-up cards stop at three: 5, 6, 7 or 5, 4, 3."]
1. 3D {First downwards, and then back: 3, 4, 5, 6, 7 is a chain of five.}
2. 4C 5S 6H {Either 7 would finish the chain.}
  [Ask "Which 7 turns over the most cards?"]
  [Reply 7H "That turns over one card. The other 7 has a gap on each side."]
5. 7D {It turns over 10♦ and 7♣.}
6. draw 7H {7♣ fits too, but 7♥ turns over Q♥.}
8. draw 7C draw draw draw QD {Three cards fit K♣. Q♦ turns over 8♠, and leaves both a queen and an ace.}
14. draw AS draw QH draw draw draw TH {Of the three 10s, we take one that turns over two cards.}
22. draw draw TC draw {Again there is a fork: 10♦ or 8♠.} [Highlights "TD 8S"]
  [Ask "Which card begins the longest chain now?"]
  [Reply TD "No face-up card follows 10♦."]
26. 8S 7S 6D 5C {A chain of four. 5♥ would have fitted too, but 5♣ turns over J♦.}
30. draw draw 3C draw draw QS JD QC {10♦ would have fitted J♦ too. But only two of a queen's neighbours were unseen, against three of a 10's.}
38. draw 9C TD draw draw draw KS draw draw {The stock is empty, and two cards are face down. Count what has gone: they are an ace and a 2.} [Highlights "3H 5H"]
  [Ask "3♥ and 5♥ both fit. Which leads to a win?"]
  [Reply 3H "That loses. After it you can reach 5♥ or the 2, but never both."]
47. 5H! {Only 3♥ leads on to the 2 and the ace, so it must come after 5♥ and 4♠.}
  (47. 3H?? {This loses, wherever the ace and the 2 lie.})
48. 4S 3H 2D AC {Won, with no card to spare.}
