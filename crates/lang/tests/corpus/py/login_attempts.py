users = [["pupil1", "abc"], ["pupil2", "xyz"]]
attempts = 0
loggedIn = False
while attempts<3 and loggedIn==False :
  username=input ("Username:\t")
  password=input ("Password:\t")
  for user in users :
    if (user[0]==username) and (user[1]==password) :
      loggedIn=True
      break
  if not(loggedIn):
    attempts=attempts+1
    print ("Wrong."+" "+str(3-attempts)+" left")
print("Welcome" if loggedIn else "Locked")
