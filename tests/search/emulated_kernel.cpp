// The AVX-512 kernel once more, on SIMDe's plain C++ versions of its instructions.

#include <simde/x86/avx512.h>

#ifndef _mm512_maskz_expand_epi32
// Older versions of SIMDe lack this one: the first lanes, dealt out to the lanes of the mask.
#define _mm512_maskz_expand_epi32 expand
static simde__m512i expand(simde__mmask16 mask, simde__m512i packed) {
  int from[16];
  int to[16] = {};
  simde_mm512_storeu_si512(from, packed);
  for (int lane = 0, rank = 0; lane < 16; ++lane) {
    if ((mask >> lane & 1) != 0) to[lane] = from[rank++];
  }
  return simde_mm512_loadu_si512(to);
}
#endif

#include "redgrid/search/lanes/kernel.cpp"  // NOLINT(bugprone-suspicious-include)
