def attempt(action):
    try:
        action()
    except Exception as error:
        print("Error:", error)

attempt(lambda: 1 / 0)
attempt(lambda: int("abc"))
attempt(lambda: float("abc"))
attempt(lambda: [1][5])
attempt(lambda: "a"[5])
attempt(lambda: {}["key"])
attempt(lambda: [].pop())
attempt(lambda: [1].remove(2))
attempt(lambda: "a" + 1)
attempt(lambda: 1 + "a")
