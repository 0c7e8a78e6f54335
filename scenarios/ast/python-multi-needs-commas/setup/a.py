q(lazy=1)
q(0, lazy=2)
q(0, lazy=3, z=4)
q(lazy=5, z=6)
