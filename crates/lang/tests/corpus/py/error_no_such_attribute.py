word = "abc"
word.append("d")
