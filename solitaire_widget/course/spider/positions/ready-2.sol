[Version "1"]
[Game "spider"]
[Suits "4"]
[Seed "11"]

4>8 4>1 10>1 5>6 deal 8>3 9>3 9>10 1>10 deal
