#pragma once

#include <string>

#include "redgrid/draw/scene.hpp"

namespace redgrid::draw {

/// A whole document, in which text stays text. The scene's text must be UTF-8.
std::string to_svg(const Scene& scene);

}  // namespace redgrid::draw
