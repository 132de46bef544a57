print("\x41\101", "a\qb", "é".upper(), "straße".title(), len("😀"), "😀b"[1], ord("€"))
print("one\
 line", '''it's''', "\\n", "█" * 3, "²".isdigit())
