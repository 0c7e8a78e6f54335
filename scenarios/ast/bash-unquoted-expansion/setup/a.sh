cp $a "$b"
