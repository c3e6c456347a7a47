#pragma once

// cairo and Pango, loaded at the first call. They bring some thirty shared libraries with them, and
// linking those would more than double the time that every other command takes to start.
//
// Each name below hides the function of that name within this namespace, so calls read as usual.
// A function that is used but not listed fails to link.

#include <memory>

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

namespace redgrid::print {

/// Throws an Error if the libraries are not installed.
void* find_function(const char* name);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#define REDGRID_ON_DEMAND(name)                                                             \
  inline const auto name = [](auto... arguments) {                                          \
    static const auto function = reinterpret_cast<decltype(&::name)>(find_function(#name)); \
    return function(arguments...);                                                          \
  }
// NOLINTEND(bugprone-macro-parentheses)

REDGRID_ON_DEMAND(cairo_arc);
REDGRID_ON_DEMAND(cairo_close_path);
REDGRID_ON_DEMAND(cairo_create);
REDGRID_ON_DEMAND(cairo_destroy);
REDGRID_ON_DEMAND(cairo_fill_preserve);
REDGRID_ON_DEMAND(cairo_font_options_create);
REDGRID_ON_DEMAND(cairo_font_options_destroy);
REDGRID_ON_DEMAND(cairo_font_options_set_antialias);
REDGRID_ON_DEMAND(cairo_font_options_set_hint_metrics);
REDGRID_ON_DEMAND(cairo_font_options_set_hint_style);
REDGRID_ON_DEMAND(cairo_image_surface_create);
REDGRID_ON_DEMAND(cairo_line_to);
REDGRID_ON_DEMAND(cairo_move_to);
REDGRID_ON_DEMAND(cairo_new_path);
REDGRID_ON_DEMAND(cairo_pdf_surface_add_outline);
REDGRID_ON_DEMAND(cairo_pdf_surface_create_for_stream);
REDGRID_ON_DEMAND(cairo_pdf_surface_set_metadata);
REDGRID_ON_DEMAND(cairo_pdf_surface_set_size);
REDGRID_ON_DEMAND(cairo_restore);
REDGRID_ON_DEMAND(cairo_rotate);
REDGRID_ON_DEMAND(cairo_save);
REDGRID_ON_DEMAND(cairo_scale);
REDGRID_ON_DEMAND(cairo_set_dash);
REDGRID_ON_DEMAND(cairo_set_line_width);
REDGRID_ON_DEMAND(cairo_set_source_rgb);
REDGRID_ON_DEMAND(cairo_status);
REDGRID_ON_DEMAND(cairo_status_to_string);
REDGRID_ON_DEMAND(cairo_stroke_preserve);
REDGRID_ON_DEMAND(cairo_surface_destroy);
REDGRID_ON_DEMAND(cairo_surface_finish);
REDGRID_ON_DEMAND(cairo_surface_show_page);
REDGRID_ON_DEMAND(cairo_surface_status);
REDGRID_ON_DEMAND(cairo_surface_write_to_png_stream);
REDGRID_ON_DEMAND(cairo_translate);

REDGRID_ON_DEMAND(pango_cairo_context_set_font_options);
REDGRID_ON_DEMAND(pango_cairo_font_map_new);
REDGRID_ON_DEMAND(pango_cairo_show_layout_line);
REDGRID_ON_DEMAND(pango_context_set_round_glyph_positions);
REDGRID_ON_DEMAND(pango_font_description_free);
REDGRID_ON_DEMAND(pango_font_description_new);
REDGRID_ON_DEMAND(pango_font_description_set_absolute_size);
REDGRID_ON_DEMAND(pango_font_description_set_family);
REDGRID_ON_DEMAND(pango_font_description_set_weight);
REDGRID_ON_DEMAND(pango_font_map_create_context);
REDGRID_ON_DEMAND(pango_layout_get_line_count);
REDGRID_ON_DEMAND(pango_layout_get_line_readonly);
REDGRID_ON_DEMAND(pango_layout_get_unknown_glyphs_count);
REDGRID_ON_DEMAND(pango_layout_line_get_extents);
REDGRID_ON_DEMAND(pango_layout_new);
REDGRID_ON_DEMAND(pango_layout_set_font_description);
REDGRID_ON_DEMAND(pango_layout_set_single_paragraph_mode);
REDGRID_ON_DEMAND(pango_layout_set_text);
REDGRID_ON_DEMAND(pango_layout_set_width);
REDGRID_ON_DEMAND(pango_layout_set_wrap);

REDGRID_ON_DEMAND(g_base64_encode);
REDGRID_ON_DEMAND(g_free);
REDGRID_ON_DEMAND(g_log_set_handler);
REDGRID_ON_DEMAND(g_object_unref);
REDGRID_ON_DEMAND(g_utf8_find_next_char);
REDGRID_ON_DEMAND(g_utf8_get_char);
REDGRID_ON_DEMAND(g_utf8_strlen);
REDGRID_ON_DEMAND(g_utf8_validate);

#undef REDGRID_ON_DEMAND

struct Release {
  void operator()(cairo_t* context) const { cairo_destroy(context); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  void operator()(cairo_font_options_t* options) const { cairo_font_options_destroy(options); }
  void operator()(PangoFontDescription* font) const { pango_font_description_free(font); }
  void operator()(PangoFontMap* fonts) const { g_object_unref(fonts); }
  void operator()(PangoContext* context) const { g_object_unref(context); }
  void operator()(PangoLayout* layout) const { g_object_unref(layout); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Release>;

}  // namespace redgrid::print
