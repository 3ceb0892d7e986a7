[Version "1"]
[Game "spider"]
[Suits "2"]
[Seed "18"]

8>5 3>1
