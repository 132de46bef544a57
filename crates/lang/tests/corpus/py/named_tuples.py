import collections
Card = collections.namedtuple("Card", ["rank", "suit"])
hand = [Card(9, "H"), Card(suit="S", rank=2), Card(*(5, "D"))]
print(sorted(hand), max(hand, key=lambda card: card.rank).suit, hand[0] == (9, "H"), hand[0][:1], hand[0] + (1,), len(hand[0]), f"{hand[1]}")
for rank, suit in hand:
    print(rank, suit)
for bad in ((1,), (1, 2, 3)):
    try:
        Card(*bad)
    except TypeError:
        print("wrong count")
