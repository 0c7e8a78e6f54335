@testable import A.B
import class A.C
import C
@available(x)
public func f() {}
final public class A {
  @objc
  public func m() {}
  struct N { func n() {}
    init() {} }
  var p: Int { func inP() {} }
  static func == (a: A, b: A) {}
  public init?(a: Int) {}
  @objc
  init(b: Int) {}
}
class B { public func x() {} }
package struct S { init() {} }
indirect enum E { init() {} }
public actor Ac { init() {} }
public extension X { public func e() {}
  init() {}
  struct In {} }
protocol P { static func s() }
func + (a: A) {}
