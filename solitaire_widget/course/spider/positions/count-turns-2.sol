[Version "1"]
[Game "spider"]
[Suits "4"]
[Seed "235"]
