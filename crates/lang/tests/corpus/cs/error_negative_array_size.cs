int size = -1;
int[] cells = new int[size];
