"""How the first release named the ticks of the built-in lessons: by their words then. Never edit this."""

FIRST_KEYS: dict[str, tuple[str, dict[str, str]]] = {
    "klondike/table": (
        "lesson/klondike/b3ecbbbb50a1/",
        {
            "columns": "51c17c5fff00-0",
            "stock": "aa983a1a76b4-0",
            "waste": "8dbd52bff8d2-0",
            "foundations": "a2b0697bdb17-0",
            "find-hearts": "8331ee791c5d-0",
        },
    ),
    "klondike/foundations": (
        "lesson/klondike/b6357eae8a3b/",
        {
            "ace": "31925e31f34c-0",
            "in-order": "410677ca02a7-0",
            "no-skipping": "e1bfa5b32b8f-0",
            "three-of-hearts": "c1c9d501d225-0",
        },
    ),
    "klondike/build-down": (
        "lesson/klondike/d19ae89c47e9/",
        {
            "red-on-black": "04494c7c0815-0",
            "wrong-colour": "26883ee4dbf2-0",
            "place-the-jack": "d49d569a0862-0",
            "move-a-run": "62373593e4a8-0",
            "split-a-run": "3c1e63c18359-0",
            "split-to-uncover": "97bb6d1c410a-0",
        },
    ),
    "klondike/hidden-cards": (
        "lesson/klondike/3b5a231ed1eb/",
        {
            "turn-over": "e26827ed8c65-0",
            "choose-to-turn-over": "0e3763a6abe4-0",
            "only-a-king": "f8b735071bae-0",
            "king-to-gap": "cf254d0d9611-0",
            "make-room": "d6248a085b55-0",
        },
    ),
    "klondike/stock": (
        "lesson/klondike/5df1ac93e9f7/",
        {
            "draw": "f0bf06696302-0",
            "play-the-waste": "3f0af5f7177b-0",
            "redeal": "c22c07417b2d-0",
            "buried-ace": "27f99a3a9e8a-0",
        },
    ),
    "klondike/first-win": (
        "lesson/klondike/937b5e2c1a63/",
        {
            "first-move": "880a60acea06-0",
            "move-the-run": "40d0869fc422-0",
            "automatic-ace": "401937949e41-0",
            "play-the-waste": "5ec2980e3d89-0",
            "three-more": "066fcf87f233-0",
            "king-to-gap": "70cebb32c795-0",
            "four-more": "0c0a96fca5b0-0",
            "all-the-2s": "d3bd6dd4108d-0",
            "win": "6bd81d25d001-0",
        },
    ),
    "klondike/take-back": (
        "lesson/klondike/0c89edeaff7e/",
        {
            "take-back": "107e352b08a3-0",
            "use-it": "4471670eac2d-0",
            "find-a-take-back": "0d69fef62f3d-0",
            "no-taking-back": "a27bb6591811-0",
        },
    ),
    "klondike/automatic": (
        "lesson/klondike/565d1d3d9d69/",
        {
            "low-cards": "0cc1a97928b5-0",
            "two-above": "833761e8412b-0",
            "lowest-foundation": "7382304a48d0-0",
            "automatic-draw": "42872ebf3768-0",
        },
    ),
    "klondike/undo": (
        "lesson/klondike/a8283ade3185/",
        {"undo": "87859f0e7d3a-0", "try-the-other": "4784d26a44d2-0"},
    ),
    "klondike/draw-three": (
        "lesson/klondike/380457a4f6b8/",
        {
            "draw-three": "76f13e941f9b-0",
            "top-card-only": "5c08eed509d3-0",
            "free-the-next": "b27923451efb-0",
            "shift-the-threes": "49619ec7f152-0",
        },
    ),
    "klondike/passes": (
        "lesson/klondike/d0169eff8f2a/",
        {"two-passes": "c38c0b81c386-0", "one-pass": "9edbc2af4917-0", "take-the-chance": "a4362d12aa60-0"},
    ),
    "links/table": (
        "lesson/links/949df202c4a7/",
        {
            "piles": "6be4a93eed1e-0",
            "waste": "72466d7cb83d-0",
            "discard": "0a672a369082-0",
            "values": "2c0365681e66-0",
            "lowest-value": "8ba58192fe70-0",
        },
    ),
    "links/pairs": (
        "lesson/links/09406fef3fed/",
        {
            "thirteen": "1952cb89a391-0",
            "wrong-sum": "e388214da1eb-0",
            "find-the-partner": "fe8a3a42b3bc-0",
            "six-pairs": "e5f2880d1b76-0",
        },
    ),
    "links/kings": (
        "lesson/links/b4b994a24501/",
        {"king-alone": "574f4bfc591d-0", "king-in-the-way": "8fc3e0afaf08-0"},
    ),
    "links/available": (
        "lesson/links/5c2e81b9b19a/",
        {
            "covered": "d03ba7deb401-0",
            "uncover": "2ea90684a0b4-0",
            "choose-the-partner": "eb66ca7c1d00-0",
            "empty-stays-empty": "19ee784dbc5e-0",
            "empty-a-pile": "c649d90e0b7c-0",
        },
    ),
    "links/waste": (
        "lesson/links/5df1ac93e9f7/",
        {
            "draw": "b8e2026b916f-0",
            "pair-the-waste": "915e486be577-0",
            "two-in-the-waste": "7bbb6ce5cf83-0",
            "one-pass": "0a2a9187b005-0",
            "after-the-stock": "bde1c0c68a96-0",
        },
    ),
    "links/first-win": (
        "lesson/links/309e6e4f7176/",
        {
            "first-pair": "7a0ca07f5ed8-0",
            "second-pair": "ea0d69f57f33-0",
            "free-the-king": "38baa38d1e14-0",
            "reach-13": "1242de30dcd1-0",
            "reach-22": "d395f306bc7c-0",
            "reach-36": "86160623a6c4-0",
            "win": "4a0f6b612ab1-0",
        },
    ),
    "klondike/reveal": (
        "lesson/klondike/05afbbc27ff9/",
        {"reveal-1": "1625c2752b23-0", "reveal-2": "925ce6216bff-0"},
    ),
    "klondike/dig-deep": (
        "lesson/klondike/67c19a317936/",
        {"dig-deep-1": "10ade617e55c-0", "dig-deep-2": "4f485a74b0b3-0"},
    ),
    "klondike/king-ready": (
        "lesson/klondike/e4a28e1142cc/",
        {"king-ready-1": "e2e93862cdbb-0", "king-ready-2": "3ff09728abb3-0"},
    ),
    "klondike/choose-king": (
        "lesson/klondike/e9ed946d9337/",
        {"choose-king-1": "1e9c054f1193-0", "choose-king-2": "b4697f146b20-0"},
    ),
    "klondike/hold-back": (
        "lesson/klondike/bd431f03aa66/",
        {"hold-back-1": "57c183379b19-0", "hold-back-2": "dc66fe8bc538-0"},
    ),
    "klondike/stock-can-wait": (
        "lesson/klondike/6beb556e92e3/",
        {"stock-can-wait-1": "0535407d3d10-0", "stock-can-wait-2": "b789edad74ff-0"},
    ),
    "klondike/rescue": (
        "lesson/klondike/3cedbb9a6064/",
        {"take-back-1": "8970188c442c-0", "take-back-2": "6d5e9e08b489-0"},
    ),
    "klondike/plan-stock": (
        "lesson/klondike/8fa60f6aae51/",
        {"draw-three-1": "cad9155ff337-0", "draw-three-2": "09094cbf22e5-0"},
    ),
    "links/count": ("lesson/links/dcf7b008223c/", {"count-1": "050cbf650d4d-0", "count-2": "98d645a50dd2-0"}),
    "links/save-partners": (
        "lesson/links/843fe58fe70f/",
        {"partners-1": "90e46bf3bab1-0", "partners-2": "4a8b845faa1b-0"},
    ),
    "links/choose-equal": (
        "lesson/links/51d48a09106b/",
        {"choose-equal-1": "7a5b4d8d9de7-0", "choose-equal-2": "798ec2ff96e1-0"},
    ),
    "links/look-ahead": (
        "lesson/links/0c2d78f3ffe3/",
        {"look-ahead-1": "ec9a86ba91a4-0", "look-ahead-2": "12611ab91643-0"},
    ),
    "links/lost-deal": (
        "lesson/links/d121ebc25a4c/",
        {"lost-deal-1": "12a7d736d253-0", "lost-deal-2": "6ec4d814ea64-0"},
    ),
}
"""For a lesson's id: the beginning of its keys, and the end for each step's id."""
