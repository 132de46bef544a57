'''
A description
'''
def f(x):  # a comment with a "quote
	if x:
		# only a comment
		return "#not a comment"
# a comment at the margin
	else:
		...

print(f(1), f(0));
