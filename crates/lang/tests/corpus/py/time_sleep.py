import time
for n in range(3, 0, -1):
    print(n, flush=True)
    time.sleep(0.001)
