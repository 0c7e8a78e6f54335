if on:
    class K:
        def m(self):
            old(1)
