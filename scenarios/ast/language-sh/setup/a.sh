cp a b
ls -l
