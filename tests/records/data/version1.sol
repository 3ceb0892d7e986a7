[Version "1"]
[Game "klondike"]
[Draw "1"]
[Passes "3"]
[TakeBack "no"]
[Auto "yes"]
[Seed "7"]
[Tableau "3S / 3D AC / JD 8D 4S / 9S QH 6D 4C / TS 2D 7C 6S 2H / 9H 7H JH 8H 3H KH / 4H TH 7S 6C 8C JC TD"]
[Stock "TC QS JS 8S 4D 5S 9D QC 3C 2C KD KS KC QD 5H AD 6H AH 5D 7D AS 9C 2S 5C"]
[Title "A \"naïve\" start"]
["seed" "a tag of my own"]

{The ace has gone up by itself – déjà vu.} [Highlights "3D columns"]
  [Ask "What would you play here?"]
  [Reply draw "Look at the table first."]
  [Otherwise "Can you empty a column?"]
1. 3D>4C! {Room for a king \{at last\}.} [Arrows "KH>2"] [Outlook "unknown"]
  (1. draw? draw
    (2. 2H>3S!?)
  3. draw)
2. KH>2 [Cursor] 3H>4S
