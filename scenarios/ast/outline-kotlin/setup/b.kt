import a
import a.b.C;
import a.`in`.D
// c

@Ann
fun f() {}
protected fun pr() {}
public fun pu() {}
@Suppress("private")
class A {
    @Ann
    val p = 1
    val (a, b) = x
    val String.ext: Int get() = 1
    private constructor() {}
    @Ann
    constructor(a: Int) {}
    private companion object Named {
        val c = 1
    }
    interface I {
        fun i()
    }
    enum class E { X }
    private class P
    private object O
    init {
        fun inInit() {}
        val z = 1
    }
    val q: Int
        private set
    fun m() { val s = "private " }
}
class PC private constructor(val a: Int)
interface I {
    companion object { }
    class N
    object O
    private fun p() {}
}
object O {
    class N
    object O2
}
private object PO
enum class E {
    A;
    val v = 1
    class N
}
val top = object : X {
    fun inObj() {}
}
class WithEnum {
    enum class E { X }
}
