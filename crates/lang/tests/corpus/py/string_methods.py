s = "  Hello, World  "
print(s.strip(), s.lstrip(), s.rstrip(), s.upper(), s.lower(), sep="|")
s = s.strip()
print(s.find("o"), s.find("o", 5), s.rfind("o"), s.find("z"), s.index("W"), s.count("l"))
print(s.replace("l", "L"), s.replace("l", "", 1), s.startswith("He"), s.endswith("x"))
print("the cat's HAT".title(), "the CAT".capitalize(), s.swapcase(), "xxaxx".strip("x"))
print("World" in s, "world" not in s, "=" * 10)
