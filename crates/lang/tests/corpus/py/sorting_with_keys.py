words = ["pear", "Fig", "apple", "kiwi"]
print(sorted(words), sorted(words, key=len), sorted(words, key=str.lower, reverse=True))
scores = [("a", 3), ("b", 9), ("c", 3)]
scores.sort(key=lambda pair: pair[1], reverse=True)
print(scores, min(scores, key=lambda pair: pair[1]), max(words, key=len), sorted("hello"))
