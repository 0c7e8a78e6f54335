with o() as h:
    h.close()
