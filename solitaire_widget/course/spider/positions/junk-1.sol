[Version "1"]
[Game "spider"]
[Suits "2"]
[Seed "401"]

1>9 8>9 8>2 2>8 3>1 4>7
