[Version "1"]
[Game "spider"]
[Suits "2"]
[Seed "203"]
