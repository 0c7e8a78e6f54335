require "json"
require_relative 'x'
load "y"
MAX = 1
v = 2
def top(a)
  def inner; end
end
def self.sing; end
module M
  K = 1
  def m; end
  def self.s; end
  class In < B
    def im; end
  end
  module N; end
end
class A::C < B
  include M
  K = 1
  attr_reader :a, :b
  def initialize; end
  def m?; end
  def self.s; end
  class << self
    def cs; end
  end
  private def pd; end
  private
  def p; end
  class Nested; def n; end; end
end
describe "x" do
  def blk; end
end
