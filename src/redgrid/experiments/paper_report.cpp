#include "redgrid/experiments/paper_report.hpp"

#include <fmt/format.h>

#include "redgrid/board/notation.hpp"
#include "redgrid/draw/plot.hpp"

namespace redgrid::experiments {
namespace {

using namespace neural;

/// The paper's order of columns, as indexes into a PerSkill.
constexpr std::array kColumns{0, 2, 1, 3};

constexpr std::array kTitles{"Table 1. Detection",
                             "Table 2. Localisation by Equation 1 (all nine outputs alike)",
                             "Table 2 again. Localisation by the text (only the pattern's cells)"};

/// A gate's name, and how it did.
using Rows = std::array<std::pair<const char*, const Proficiency*>, 4>;

Rows rows_of(const PaperResult& result, const SetupResult& setup) {
  return {{{"untrained", &setup.untrained},
           {"trained", &setup.trained},
           {"always yes", &result.always_yes},
           {"coin flip", &result.coin_flip}}};
}

/// `cell` is asked for each skill's column.
template <class Cell>
std::string table_line(std::string_view gate, std::string_view source, Cell cell,
                       std::string_view freedom, std::string_view solved) {
  std::string line = fmt::format("{:<11}{:<8}", gate, source);
  for (int column : kColumns) line += fmt::format("{:>14}", cell(column));
  return line + fmt::format("{:>14}{:>8}\n", freedom, solved);
}

std::string with_spread(const RunningStats& spread) {
  return fmt::format("{:.1f} ± {:4.1f}", spread.mean(), spread.deviation());
}

std::string table_lines(std::string_view gate, const Proficiency& row) {
  std::string lines;
  if (const auto& paper = row.published) {
    lines += table_line(
        std::exchange(gate, ""), "paper", [&](int i) { return paper->uses[i]; },
        std::to_string(paper->degrees_of_freedom), paper->degrees_of_freedom == 0 ? "yes" : "no");
  }
  const Attempt& example = *row.example;
  lines += table_line(
      gate, "example", [&](int i) { return example.uses_of(kPaperSkills[i]); },
      std::to_string(example.end.degrees_of_freedom()), example.solved() ? "yes" : "no");
  return lines + table_line(
                     "", "mean", [&](int i) { return with_spread(row.uses[i]); },
                     with_spread(row.degrees_of_freedom),
                     fmt::format("{:.0f}%", 100 * row.solved.mean()));
}

std::string table(const PaperResult& result, const SetupResult& setup) {
  std::string text = fmt::format("{}\n", kTitles.at(static_cast<int>(setup.setup)));
  text += table_line(
      "", "", [](int i) { return kSkillNames[kPaperSkills[i]]; }, "freedom left", "solved");
  for (const auto& [gate, row] : rows_of(result, setup)) text += table_lines(gate, *row);
  const RunningStats& before = setup.untrained.seed_means;
  const RunningStats& after = setup.trained.seed_means;
  return text + fmt::format(
                    "Mean freedom left, seed by seed: untrained {:.0f} to {:.0f}, trained {:.0f} "
                    "to {:.0f}.\n",
                    before.least(), before.most(), after.least(), after.most());
}

std::string learning_table(const SetupResult& detection) {
  constexpr std::string_view kLine = "{:<15}{:>13}{:>14}{:>13}{:>11}{:>8}\n";
  std::string text = "What the trained detection networks know\n";
  text += fmt::format("{:>42}{:>24}\n", "synthetic", "real houses");
  text += fmt::format(kLine, "", "best epoch", "test F1", "with it", "precision", "recall");
  const auto share = [](double ratio) { return fmt::format("{:.2f}", ratio); };
  for (int i : kColumns) {
    const Learning& learning = detection.learning[i];
    const Tally& real = learning.real.detection;
    text += fmt::format(
        kLine, kSkillNames[kPaperSkills[i]], with_spread(learning.best_epochs),
        share(learning.synthetic.detection.f1()),
        share(static_cast<double>(real.positives()) / static_cast<double>(learning.real.slices)),
        share(real.precision()), share(real.recall()));
  }
  return text + "Guessing would have a precision equal to the share of houses with the pattern.\n";
}

draw::Scene error_figure(const SetupResult& setup) {
  std::vector<draw::Scene> panels;
  for (int i : kColumns) {
    const Learning& learning = setup.learning[i];
    draw::Plot plot{
        .title = fmt::format("{}: {}", kSetupNames[setup.setup], kSkillNames[kPaperSkills[i]]),
        .x_label = "Epoch",
        .y_label = "Mean squared error",
        .x_scale = draw::Scale::Counting,
        .y_scale = draw::Scale::Logarithmic,
        .series = {{"training"}, {"validation"}, {"test"}}};
    for (double epoch = 0; const Errors& errors : learning.curve) {
      plot.series[0].points.push_back({epoch, errors.training});
      plot.series[1].points.push_back({epoch, errors.validation});
      plot.series[2].points.push_back({epoch++, errors.test});
    }
    plot.highlight = {fmt::format("best, at epoch {}", learning.best_epoch),
                      plot.series[1].points.at(learning.best_epoch)};
    panels.push_back(to_scene(plot));
  }
  return draw::tiled(panels, 2, fmt::format("{}: error by epoch", kSetupNames[setup.setup]));
}

draw::Scene freedom_figure(const PaperResult& result, const SetupResult& setup) {
  draw::Plot plot{.title = fmt::format("{}: solving the example", kSetupNames[setup.setup]),
                  .x_label = "Solving step",
                  .y_label = "Degrees of freedom",
                  .x_scale = draw::Scale::Counting,
                  .y_scale = draw::Scale::Counting};
  for (const auto& [gate, row] : rows_of(result, setup)) {
    const Attempt& attempt = *row->example;
    std::vector<draw::Point> points{{0, static_cast<double>(attempt.first_degrees_of_freedom)}};
    for (const SkillUse& move : attempt.moves) {
      points.push_back({points.back().x + 1, static_cast<double>(move.degrees_of_freedom)});
    }
    plot.series.push_back({fmt::format("{} ({} left)", gate, points.back().y), points});
  }
  return to_scene(plot);
}

}  // namespace

std::string to_text(const PaperResult& result) {
  const PaperSettings& settings = result.settings;
  std::string text = fmt::format(
      "The experiment of Leu and Abbass: {} hidden units, {}, patience {}\n\n"
      "paper    Their result, on a puzzle that they do not give.\n"
      "example  Our first seed on one puzzle, with {} degrees of freedom at the start:\n"
      "         {}\n"
      "mean     With its standard deviation, over {} puzzles and {} seeds; {:.0f} at the start.\n",
      settings.hidden_units, kOptimiserNames[settings.optimiser], settings.patience,
      Position(result.example).degrees_of_freedom(), to_line(result.example), result.puzzles,
      settings.seeds, result.first_degrees_of_freedom.mean());
  for (const SetupResult& setup : result.setups) text += '\n' + table(result, setup);
  return text + '\n' + learning_table(result.setups.front());
}

std::vector<Figure> figures_of(const PaperResult& result) {
  std::vector<Figure> figures;
  for (const SetupResult& setup : result.setups) {
    const std::string name(kSetupNames[setup.setup]);
    figures.push_back({name + "-error", error_figure(setup)});
    figures.push_back({name + "-freedom", freedom_figure(result, setup)});
  }
  return figures;
}

}  // namespace redgrid::experiments
