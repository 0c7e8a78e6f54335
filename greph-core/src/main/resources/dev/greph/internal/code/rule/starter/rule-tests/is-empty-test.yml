id: is-empty
valid:
  - |
    boolean none(java.util.List<String> names) { return names.isEmpty(); }
  - |
    boolean none(java.util.BitSet bits) { return bits.size() == 0; }
invalid:
  - |
    boolean none(java.util.List<String> names) { return names.size() == 0; }
