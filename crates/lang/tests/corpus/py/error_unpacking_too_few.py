first, last = "single".split()
