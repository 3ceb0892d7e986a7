[Version "1"]
[Game "spider"]
[Suits "4"]
[Seed "10"]

9>8 6>2 6>5 1>5 6>1 6>2
