[Game "links"]
[Seed "3"]
