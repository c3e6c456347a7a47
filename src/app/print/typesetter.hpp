#pragma once

#include <memory>
#include <string>
#include <vector>

#include "redgrid/draw/scene.hpp"

struct _cairo;  // NOLINT(readability-identifier-naming): cairo_t, without its headers

namespace redgrid::print {

/// Measures and sets text in Open Sans, and what that lacks in any other installed font.
/// Each thread needs its own.
class Typesetter {
 public:
  /// Throws an Error if there are no fonts.
  Typesetter();
  ~Typesetter();

  /// A user's text on one line, with single spaces. Throws an Error that names each character that
  /// no font has, and if the text is not UTF-8 or is too long for a title page. `what` names it.
  std::string accept(const std::string& text, std::string_view what);

  double width(const draw::Text& text);

  /// The text as lines no wider than `limit`, each `leading` times its size below the last.
  std::vector<draw::Text> wrap(const draw::Text& text, double limit, double leading);
  /// The same number of lines, about equally long.
  std::vector<draw::Text> wrap_evenly(const draw::Text& text, double limit, double leading);

  /// Draws it in the context's present colour.
  void show(_cairo* context, const draw::Text& text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace redgrid::print
