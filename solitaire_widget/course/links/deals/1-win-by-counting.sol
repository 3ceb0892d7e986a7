[Version "1"]
[Game "links"]
[Auto "yes"]
[Seed "8"]
[Tableau "QS 7C 4H 2D / 8H 9S JD 7D JC / 6D 6S KH 8S 5D / TH 6H 7S AH QH / 5H 9D 3H 4S TC / 7H KC 5C AD JS / TS TD 4C 8D"]
[Stock "4D QC AC 3C AS 9C 2S 6C JH 5S 8C 3D QD KS 2C 9H 2H KD 3S"]
[Title "A win by counting"]
[Annotator "Model-written; marks and claims of a win or loss are checked by the solver"]

{Count before the first move. For each family, count its cards in the piles, and take away four. That is how many table pairs it has: pairs with both cards from the piles.

A and Q: none. 2 and J: none. 3 and 10: one. 4 and 9: one. 5 and 8: two. 6 and 7: three.}
  [Ask "Three pairs are on offer. Which does the count allow?"]
  [Reply 2D+JC "That loses. The piles have just four 2s and jacks, and the stock needs them all."]
  [Reply 2D+JS "That loses. The piles have just four 2s and jacks, and the stock needs them all."]
  [Reply draw "That does no harm, but there is a pair that the count allows."]
1. 5D+8D! {The count allows two table pairs of 5s and 8s, and this is the first. 2♦ and the jacks must wait for the stock.} [Highlights "2D JC JS"]
  (1. 2D+JC? {This loses on the first move. Three 2s and a jack are in the stock, and only two jacks are left for them.})
2. draw draw draw AC+QH {A♣ takes Q♥, which frees A♥ for the queen in the waste.} [Arrows "AH>QC"]
6. AH+QC draw 3C+TC {A waste card takes its partner from the piles. That never costs any of the count.}
9. draw draw 4S+9C! {4♠ had three cards under it and 4♣ has two.}
12. draw 2S+JC {2♠ could take J♣ or J♠. J♣ frees 7♦, and the 6s and 7s have three table pairs to make.}
14. draw 6C+7S {7♠ frees 6♥, which can then take 7♦.}
16. 6H+7D draw! {2♦ could have taken J♦ or J♠, but the count allows no table pair of 2s and jacks. So we drew, and here is a jack in the waste.} [Highlights "2D JD JS"]
18. 2D+JH {This is what 2♦ was waiting for. 3♥ and 10♥ are a pair that the count allows, but two more 3s are to come, so we keep 10♥ ready for one of them.}
19. draw 5S+8S KH draw draw 3D+TH {And there is one of them.}
25. draw draw KS draw 2C+JS {J♠ was covering A♦, the partner of the queen in the waste. That starts a chain.} [Arrows "AD>QD"]
30. AD+QD 5C+8C KC 6S+7H {The second of the three table pairs of 6s and 7s. Two are left in the piles, and three pairs of them have gone: 2 + 3 − 4 allows one more. No 6 or 7 is left in the stock or the waste to need them.}
34. draw
  [Ask "9♥ can take either 4. Look ahead: which pair starts to dig out Q♠, for the ace in the waste?"]
  [Reply 4C+9H "That is no mistake: it frees 10♦. But which 4 is in the same pile as Q♠?"]
35. 4H+9H! {4♥ frees 7♣ for 6♦, and that frees Q♠ for the ace in the waste.}
36. 6D+7C AS+QS draw 2H+JD
  [Ask "9♠ can take the 4 in the waste or the 4 in the piles. Which?"]
  [Reply 4D+9S "That loses. 4♣ then needs 9♦, which is under 3♥, whose partners are both under 4♣."]
  [Reply draw "That does no harm, but one of the two pairs can be made now."]
  [Otherwise "One of the two pairs with 9♠ opens everything."]
40. 4C+9S! {4♣ must go in a table pair, and 9♠ is its last chance. It frees 10♦, which takes 3♥, which frees 9♦ for the waste.}
  (40. 4D+9S? {This loses. 4♣ needs 9♦, 9♦ is under 3♥, and both 10s are under 4♣.} [Highlights "4C 3H"])
41. 3H+TD 4D+9D 5H+8H {The second table pair of 5s and 8s, exactly as we counted.}
44. draw KD draw 3S+TS {Every stock card that needed a partner found one.}
