import math as m, random as r
from random import randint, choice as pick
from math import *
print(m.floor(2.5), ceil(2.5), randint(3, 3), pick([7]), r.uniform(2, 2), inf > 1)
