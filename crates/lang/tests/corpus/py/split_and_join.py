print("a b  c ".split(), "a b  c ".split(" "), "a,b,,c".split(","), "".split(), "".split(","))
print("key=value=more".split("=", 1), "one\ntwo\n".splitlines())
print("-".join(["a", "b", "c"]), "".join(reversed("abc")), ", ".join(str(n) for n in range(3)))
