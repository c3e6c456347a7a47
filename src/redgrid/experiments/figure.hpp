#pragma once

#include <string>

#include "redgrid/draw/scene.hpp"

namespace redgrid::experiments {

struct Figure {
  std::string name;  ///< Fit for a file: "detection-error".
  draw::Scene scene;
};

}  // namespace redgrid::experiments
