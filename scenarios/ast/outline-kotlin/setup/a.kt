package a.b

import c.d.E
import c.d.*
import x.Y as Z

const val K = 1
var v: Int = 2
private val pv = 3
typealias Al = Int
fun f(a: Int) { val loc = 1 }
private fun pf() {}
internal fun inf() {}
fun String.ext() = 1
@Ann
class C(val a: Int, b: Int) : B() {
    val p = 1
    private var q = 2
    constructor(x: String) : this(1, 2)
    init { val z = 1 }
    fun m() {}
    protected fun pm() {}
    internal fun im() {}
    companion object {
        fun cf() {}
    }
    class Nested {
        fun n() {}
    }
    object O
}
data class D(val x: Int)
private class P
interface I {
    val ip: Int
    fun m()
}
enum class E {
    A, B;
    fun m() {}
}
object O {
    val p = 1
    fun m() {}
}
sealed interface SI
annotation class An
