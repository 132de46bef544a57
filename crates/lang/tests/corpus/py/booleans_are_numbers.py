print(True + True, True * 10, sum([True, False, True]), int(False))
print(str(True), f"{False}", "yes" * True, ["no", "yes"][3 > 2])
