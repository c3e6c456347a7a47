#pragma once

// Scenes as PDF and PNG.

#include <memory>
#include <string>

#include "app/print/typesetter.hpp"

namespace redgrid::print {

/// A vector PDF with its fonts embedded, a page at a time.
class Pdf {
 public:
  Pdf(Typesetter& typesetter, const std::string& title, const std::string& author = "");
  ~Pdf();

  /// Each page is as large as its scene. A `bookmark` leads to it in a viewer's outline.
  void add_page(const draw::Scene& scene, const std::string& bookmark = "");

  /// The whole file.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// On white, with level and upright lines moved onto whole pixels. The file records its resolution.
/// Throws an Error if it would be too large.
std::string to_png(const draw::Scene& scene, int dots_per_inch, Typesetter& typesetter);

}  // namespace redgrid::print
