if on:
    class K:
        ready = True
        def m(self):
            new(1)
