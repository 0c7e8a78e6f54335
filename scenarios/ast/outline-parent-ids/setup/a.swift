@preconcurrency import A
import B
@testable import C
func d(e: Int) {}
