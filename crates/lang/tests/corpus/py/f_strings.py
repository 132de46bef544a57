name = "tea"
price = 1234.5
count = 7
print(f"{name} x{count} = {price * count}")
print(f"{price:.2f}|{price:,.2f}|{price:10.1f}|{price:<10.0f}|{price:e}")
print(f"{count:03}|{count:>4}|{count:<4}|{count:^5}|{count:+d}|{count:b}|{0.256:.1%}")
print(f"{name:10}|{name:>6}|{name:*^9}|{name!r}|{{braces}}|{name.upper()}")
width = 8
print(f"{price:{width}.1f}|{count=}|{'odd' if count % 2 else 'even'}")
