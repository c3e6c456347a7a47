#pragma once

// Redgrid's C++ interface, as redgrid::solve and so on. v1.hpp describes it.

#include "redgrid/v1.hpp"

namespace redgrid {
using namespace v1;
}
