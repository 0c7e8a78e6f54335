require("a")
require 'b'
require x
require "a", "b"
require "#{a}"
K.require "c"
require "d" if x
require File.join("a")
module A::B
  A::X = 1
  x = 1
  K ||= 1
  module N
    def n; end
    L = 1
    class D; end
  end
  class << self
    def s; end
  end
  def a=(b); end
  def +(b); end
end
class C
  module M
    def mm; end
  end
  def self.x; end
  def O.y; end
  A, B = 1, 2
  class D; Z = 1; end
end
class << self
  def top; end
end
def self.sing; def insing; end; end
