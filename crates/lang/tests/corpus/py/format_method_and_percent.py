print("{} and {}".format("salt", 2), "{1}{0}{1}".format("a", "b"), "{x:.1f}".format(x=2.25))
print("{:<6}{:>6}{:8.2f}".format("pen", 3, 1.5))
print("%s is %d years and %.2f m, 100%%" % ("Pupil 1", 15, 1.7))
print("%5d|%-5s|%05.1f" % (42, "ab", 2.35), "%d" % 3.9)
