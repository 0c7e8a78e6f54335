id: no-eval
valid: ['parse(s)']
invalid: ['eval(s)']
