total = 1 + \
    2
days = [
    "Mon",  # a comment inside brackets
    "Tue",
]
if (total == 3 and
        len(days) == 2): print("one line"); print("two statements")
