open module a { }
