let é = eval(s);
