using System;
public class Program {
  public static void Main(String[] args) {
    String[,] users = new String[,] {{"pupil1","abc"},{"pupil2","xyz"}};
    Int32 attempts=0; Boolean loggedIn=false;
    while(attempts<3&&loggedIn==false){
      Console.Write("Username:\t"); string username=Console.ReadLine(), password=Console.ReadLine();
      for(int i=0;i<users.Length/2;++i){
        if((users[i,0]==username)&&(users[i,1]==password)){loggedIn=true;break;};
      }
      if(!loggedIn){attempts+=1;Console.WriteLine("Wrong. "+(3-attempts).ToString()+" left");}
    }
    Console.WriteLine(loggedIn?"Welcome":"Locked");
  }
}
