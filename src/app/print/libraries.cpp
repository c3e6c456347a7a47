#include "app/print/libraries.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "redgrid/board/error.hpp"

namespace redgrid::print {
namespace {

/// It depends on all the others, so their functions are found through it too.
#ifdef __APPLE__
constexpr const char* kLibrary = "libpangocairo-1.0.0.dylib";
#else
constexpr const char* kLibrary = "libpangocairo-1.0.so.0";
#endif

void* found(void* handle) {
  if (handle != nullptr) return handle;
  throw Error(fmt::format("printing needs cairo and Pango to be installed: {}", dlerror()));
}

}  // namespace

void* find_function(const char* name) {
  static void* const library = found(dlopen(kLibrary, RTLD_LAZY));
  return found(dlsym(library, name));
}

}  // namespace redgrid::print

// GCC tells of a sanitizer by a macro, and Clang by a feature.
#ifdef __has_feature
#define REDGRID_HAS_FEATURE(name) __has_feature(name)
#else
#define REDGRID_HAS_FEATURE(name) 0
#endif

#if defined(__SANITIZE_ADDRESS__) || REDGRID_HAS_FEATURE(address_sanitizer)
// Fontconfig refers to its caches by offsets, which LeakSanitizer cannot follow.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }
#endif

#if defined(__SANITIZE_THREAD__) || REDGRID_HAS_FEATURE(thread_sanitizer)
// ThreadSanitizer sees these libraries allocate and copy, but not their locks and atomics.
extern "C" const char* __tsan_default_suppressions() {
  return "called_from_lib:libcairo.so\n"
         "called_from_lib:libfontconfig.so\n"
         "called_from_lib:libfreetype.so\n"
         "called_from_lib:libglib-2.0.so\n"
         "called_from_lib:libgobject-2.0.so\n"
         "called_from_lib:libharfbuzz.so\n"
         "called_from_lib:libpango-1.0.so\n"
         "called_from_lib:libpangocairo-1.0.so\n"
         "called_from_lib:libpangoft2-1.0.so\n";
}
#endif
