try:
    value = int("x")
except (ValueError, TypeError) as e:
    print(repr(e), str(e).upper()[:7], e.args[0][:7])
