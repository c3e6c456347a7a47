#include "app/print/cairo/typesetter.hpp"

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <numbers>

#include <dlfcn.h>
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include "redgrid/base/error.hpp"
#include "redgrid/base/message.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/draw/board.hpp"

namespace redgrid::print {
namespace {

using draw::Text;

std::string on_one_line(const std::string& text) {
  std::string line;
  for (const char c : text) {
    const bool space = static_cast<unsigned char>(c) <= ' ';
    if (!space || (!line.empty() && line.back() != ' ')) line += space ? ' ' : c;
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

/// Lets no line end at the hyphen of a name such as X-Wing or 2-String Kite.
void keep_names_whole(PangoLayout* layout, std::string_view text) {
  const Owned<PangoAttrList> attributes(pango_attr_list_new());
  for (guint at = 1; at + 1 < text.size(); ++at) {
    static constexpr Chars kBefore = kCapitals | kNumerals;
    if (text[at] != '-' || !kBefore.has(text[at - 1]) || !kLetters.has(text[at + 1])) continue;
    PangoAttribute* unbroken = pango_attr_allow_breaks_new(FALSE);
    unbroken->start_index = at;
    unbroken->end_index = at + 2;
    pango_attr_list_insert(attributes.get(), unbroken);
  }
  pango_layout_set_attributes(layout, attributes.get());
}

/// The archive has its own copy of the libraries, and beside them a fonts.conf that names its font.
void use_bundled_fonts() {
  Dl_info place{};
  dladdr(reinterpret_cast<void*>(use_bundled_fonts), &place);
  const auto file = std::filesystem::path(place.dli_fname).replace_filename("fonts.conf");
  if (!std::filesystem::exists(file)) return;
  FcConfig* fonts = FcConfigCreate();
  FcConfigParseAndLoad(fonts, reinterpret_cast<const FcChar8*>(file.c_str()), FcTrue);
  FcConfigSetCurrent(fonts);
}

void pass_on(const char* /*domain*/, GLogLevelFlags /*level*/, const char* cause, void* handler) {
  reinterpret_cast<FatalHandler>(handler)(cause);
}

}  // namespace

Typesetter* redgrid_new_typesetter(FatalHandler on_fatal_error) {
  static std::once_flag once;
  std::call_once(once, use_bundled_fonts);
  const auto fatal = static_cast<GLogLevelFlags>(G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL);
  if (on_fatal_error != nullptr) {
    g_log_set_handler("GLib", fatal, pass_on, reinterpret_cast<void*>(on_fatal_error));
  }
  return new PangoTypesetter;
}

Owned<PangoLayout> PangoTypesetter::lay_out(const Text& text) const {
  const Owned<PangoFontDescription> font(pango_font_description_new());
  pango_font_description_set_family(font.get(), families_.c_str());
  pango_font_description_set_weight(font.get(),
                                    text.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font.get(), text.size * PANGO_SCALE);
  Owned<PangoLayout> layout(pango_layout_new(context_.get()));
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_text(layout.get(), text.text.c_str(), -1);
  return layout;
}

PangoLayoutLine* PangoTypesetter::line_of(const Text& text) {
  Owned<PangoLayout>& layout = lines_[{text.size, text.bold, text.text}];
  if (!layout) {
    layout = lay_out(text);
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  }
  return pango_layout_get_line_readonly(layout.get(), 0);
}

bool PangoTypesetter::has_glyphs(const std::string& text) const {
  return pango_layout_get_unknown_glyphs_count(lay_out({.text = text}).get()) == 0;
}

PangoTypesetter::PangoTypesetter() {
  // Paper has no pixels to fit the glyphs to.
  const Owned<cairo_font_options_t> options(cairo_font_options_create());
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context_.get(), options.get());
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
  if (!has_glyphs("1A")) throw Error(msg("printing needs a font, such as Open Sans"));
}

void PangoTypesetter::use_font(const std::string& family) {
  PangoFontFamily** families = nullptr;
  int count = 0;
  pango_font_map_list_families(fonts_.get(), &families, &count);
  const bool is_installed = std::any_of(families, families + count, [&](PangoFontFamily* known) {
    return lower(pango_font_family_get_name(known)) == lower(family);
  });
  g_free(static_cast<void*>(families));
  if (!is_installed) throw Error(msg("the font {name} is not installed", quote(family)));
  families_ = family + ',' + families_;
  lines_.clear();

  constexpr double kSize = 100;
  PangoRectangle ink{};
  pango_layout_line_get_extents(line_of({.text = "8", .size = kSize}), &ink, nullptr);
  const double rise = -(ink.y + ink.height / 2.0) / PANGO_SCALE / kSize;
  digit_drop_ = rise - draw::centred_digits({}, "", 1).at.y;
}

std::string PangoTypesetter::accept_up_to(int longest, const std::string& text,
                                          const Message& what) {
  std::string line = on_one_line(text);
  if (!g_utf8_validate(line.c_str(), -1, nullptr)) {
    throw Error(what.in_english() + " is not UTF-8");
  }
  if (g_utf8_strlen(line.c_str(), -1) > longest) {
    throw Error(msg("{text} is longer than the limit of {most} characters", what, longest));
  }
  if (has_glyphs(line)) return line;

  std::vector<std::string> missing;
  for (const char* at = line.c_str(); *at != '\0'; at = g_utf8_find_next_char(at, nullptr)) {
    const std::string character(at, g_utf8_find_next_char(at, nullptr) - at);
    const std::string name = fmt::format("'{}' (U+{:04X})", character, g_utf8_get_char(at));
    const bool is_new = std::find(missing.begin(), missing.end(), name) == missing.end();
    if (is_new && !has_glyphs(character)) missing.push_back(name);
  }
  throw Error(msg("no installed font has {characters} in {text}", listed(missing, Join::Or), what));
}

double PangoTypesetter::width(const Text& text) {
  PangoRectangle extent{};
  pango_layout_line_get_extents(line_of(text), nullptr, &extent);
  return static_cast<double>(extent.width) / PANGO_SCALE;
}

std::vector<Text> PangoTypesetter::wrap(const Text& text, double limit, double leading) {
  const Owned<PangoLayout> layout = lay_out(text);
  keep_names_whole(layout.get(), text.text);
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout.get(), static_cast<int>(limit * PANGO_SCALE));
  std::vector<Text> lines(pango_layout_get_line_count(layout.get()), text);
  for (int index = 0; Text & line : lines) {
    line.at.y += index * leading * text.size;
    const PangoLayoutLine* part = pango_layout_get_line_readonly(layout.get(), index++);
    line.text = on_one_line(text.text.substr(part->start_index, part->length));
  }
  return lines;
}

void PangoTypesetter::show(cairo_t* context, const Text& text) {
  const double before = text.anchor == Text::Anchor::Start    ? 0
                        : text.anchor == Text::Anchor::Middle ? width(text) / 2
                                                              : width(text);
  cairo_save(context);
  cairo_translate(context, text.at.x, text.at.y);
  cairo_rotate(context, text.turn * std::numbers::pi / 180);
  const bool is_in_cell = text.anchor == Text::Anchor::Middle && text.text.size() <= 2;
  cairo_move_to(context, -before, is_in_cell ? digit_drop_ * text.size : 0);
  pango_cairo_show_layout_line(context, line_of(text));
  cairo_new_path(context);
  cairo_restore(context);
}

}  // namespace redgrid::print
