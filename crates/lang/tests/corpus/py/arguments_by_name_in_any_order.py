def describe(**details):
    for key in details:
        print(key, details[key])

describe(a=1, b=2)
