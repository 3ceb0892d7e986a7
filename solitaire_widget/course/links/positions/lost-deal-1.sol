[Game "links"]
[Seed "0"]
