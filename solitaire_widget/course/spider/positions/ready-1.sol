[Version "1"]
[Game "spider"]
[Suits "4"]
[Seed "15"]

8>2 5>7 1>3 deal 2>7 2>1 6>5 4>10 3>2 deal 6>5 6>5 6>7
