class A { int x = list.size(); }
