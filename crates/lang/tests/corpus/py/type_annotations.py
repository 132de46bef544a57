count: int = 0
names: list[str] = []
label: str

def first(items: list[int]) -> int | None:
    return items[0] if items else None

print(count, names, first([]))
