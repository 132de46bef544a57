items = []
items[0] = "first"
