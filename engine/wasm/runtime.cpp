// What the C++ library would otherwise ask an operating system for. With these in place a module
// has no WASI import. They are built without LTO, which would drop them before they are missed.

#include <cstdlib>
#include <string>

void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }

extern "C" {
void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
void __cxa_pure_virtual() { __builtin_trap(); }
}

namespace {
unsigned allocation_count = 0;
}

/// Counted, so that a benchmark can show that a steady frame makes none.
void* operator new(size_t size) {
  ++allocation_count;
  void* memory = std::malloc(size);
  if (!memory) __builtin_trap();
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

__attribute__((export_name("allocations"))) unsigned allocations() { return allocation_count; }
