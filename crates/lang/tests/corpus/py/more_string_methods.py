s = "name: value: more"
print(s.partition(": "), s.rsplit(": ", 1), s.removeprefix("name"), s.casefold(), s.istitle(), "12".isdecimal())
print(s.startswith(("x", "n")), s.count("e", 5), s.rindex("e"), s.rstrip("ero"), s.find("a", 2, 5))
