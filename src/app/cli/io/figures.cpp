#include "app/cli/io/figures.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "app/cli/console.hpp"
#include "app/cli/io/output.hpp"
#include "redgrid/board/error.hpp"
#include "redgrid/draw/svg.hpp"

namespace redgrid::cli {

Option figures_option(std::string& folder) {
  return text("--figures", "DIR", folder, "Where to write the SVG files (default: figures)");
}

void make_folder(const std::string& folder) {
  if (std::error_code error; std::filesystem::create_directories(folder, error), error) {
    throw Error(fmt::format("{}: {}", folder, error.message()));
  }
}

void write_figures(const std::vector<experiments::Figure>& figures, const std::string& folder) {
  for (const experiments::Figure& figure : figures) {
    Output file((std::filesystem::path(folder) / (figure.name + ".svg")).string());
    file.write(to_svg(figure.scene));
    file.finish();
  }
  report(fmt::format("wrote {} figures to {}", figures.size(), folder));
}

}  // namespace redgrid::cli
