LIMIT = 50
prime = [True] * (LIMIT + 1)
for n in range(2, int(LIMIT ** 0.5) + 1):
    if prime[n]:
        for multiple in range(n * n, LIMIT + 1, n):
            prime[multiple] = False
print(*[n for n in range(2, LIMIT + 1) if prime[n]])
