stock = {"pen": 3, "ink": 0}
stock["pad"] = 5
stock["pen"] += 1
print(stock, len(stock), "ink" in stock, stock.get("cap"), stock.get("cap", 0))
for item, count in stock.items():
    print(item, count)
del stock["ink"]
stock.update({"ink": 9})
print(list(stock.keys()), list(stock.values()), stock.pop("pen"), stock)
print(stock.keys(), stock.values(), stock.items())
