import Foundation
import struct A.B
let k = 1
public var v: Int = 2
typealias Al = Int
func f(a: Int) { let loc = 1 }
public func pf() {}
private func prf() {}
@objc
open class C: B {
    let a = 1
    public var b: Int { return 1 }
    private var c = 2
    init() {}
    public init(a: Int) {}
    deinit {}
    func m() {}
    public static func s() {}
    open func o() {}
    fileprivate func fp() {}
    subscript(i: Int) -> Int { 1 }
    struct N { var n = 1 }
    typealias T = Int
}
public struct S { var x: Int
  func m() {} }
enum E { case a, b
  case c(Int)
  func m() {}
  var p: Int { 1 } }
public protocol P { var p: Int { get }
  func m()
  init()
  associatedtype T }
extension S: P { func e() {}
  var q: Int { 1 } }
actor Ac { func m() {} }
