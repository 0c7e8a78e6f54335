py`f(1)`
