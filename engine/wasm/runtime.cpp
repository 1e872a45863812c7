// What the C++ library would otherwise ask an operating system for. With these in place a module
// has no WASI import. They are built without LTO, which would drop them before they are missed.

#include <cstdlib>
#include <string>

void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }

extern "C" {
void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
void __cxa_pure_virtual() { __builtin_trap(); }
}
