#pragma once

#include "redgrid/api/operation.hpp"

namespace redgrid::print {

/// `print`, which the server adds to the engine's own operations.
api::Operation print_operation();

}  // namespace redgrid::print
