#pragma once

#include <map>
#include <tuple>

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include "app/print/typesetter.hpp"

namespace redgrid::print {

struct Release {
  void operator()(cairo_t* context) const { cairo_destroy(context); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  void operator()(cairo_font_options_t* options) const { cairo_font_options_destroy(options); }
  void operator()(PangoFontDescription* font) const { pango_font_description_free(font); }
  void operator()(PangoAttrList* list) const { pango_attr_list_unref(list); }
  void operator()(PangoFontMap* fonts) const { g_object_unref(fonts); }
  void operator()(PangoContext* context) const { g_object_unref(context); }
  void operator()(PangoLayout* layout) const { g_object_unref(layout); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Release>;

struct CairoImage final : Image {
  int width() const override { return cairo_image_surface_get_width(surface.get()); }
  int height() const override { return cairo_image_surface_get_height(surface.get()); }

  Owned<cairo_surface_t> surface;
};

class PangoTypesetter final : public Typesetter {
 public:
  PangoTypesetter();

  void use_font(const std::string& family) override;
  std::string accept_up_to(int longest, const std::string& text, const Message& what) override;
  std::shared_ptr<const Image> read_image(const std::string& bytes, int most_megapixels) override;
  double width(const draw::Text& text) override;
  std::vector<draw::Text> wrap(const draw::Text& text, double limit, double leading) override;
  std::unique_ptr<Pdf> begin_pdf(const std::string& title, const std::string& author) override;
  std::string to_png(const draw::Scene& scene, int dots_per_inch) override;
  std::string to_eps(const draw::Scene& scene) override;

  /// Draws it in the context's present colour.
  void show(cairo_t* context, const draw::Text& text);

 private:
  Owned<PangoLayout> lay_out(const draw::Text& text) const;
  PangoLayoutLine* line_of(const draw::Text& text);
  bool has_glyphs(const std::string& text) const;

  std::string families_ = "Open Sans,sans-serif";
  /// How far down this font's digits must go to be in the middle of a cell, in their size.
  double digit_drop_ = 0;
  Owned<PangoFontMap> fonts_{pango_cairo_font_map_new()};
  Owned<PangoContext> context_{pango_font_map_create_context(fonts_.get())};
  /// A book sets the same few digits many thousands of times.
  std::map<std::tuple<double, bool, std::string>, Owned<PangoLayout>> lines_;
};

}  // namespace redgrid::print
