// The data of shared libraries that the engine refers to. ../CMakeLists.txt says why it is here.

#include <fmt/format-inl.h>

extern "C" {
/// glibc's hint that shared pointers need no atomic counts. Never giving it is always safe.
char __libc_single_threaded = 0;  // NOLINT(readability-identifier-naming)
}
