class Team:
    members = []
    size = 0

    def join(self, name):
        self.members.append(name)
        self.size += 1

a, b = Team(), Team()
a.join("x")
print(b.members, a.size, b.size, Team.size)
