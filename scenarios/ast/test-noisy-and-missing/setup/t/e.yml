id: no-eval
valid: ['eval(a)']
invalid: ['safe(b)']
