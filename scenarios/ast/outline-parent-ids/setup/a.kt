import a.b as c
import d.e
fun f(g: Int) {}
