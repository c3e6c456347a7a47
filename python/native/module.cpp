// redgrid._engine. The Python beside it checks arguments and gives results their public form.

#include <future>
#include <mutex>

#include <pybind11/stl.h>

#include "batch.hpp"
#include "redgrid/api/advice.hpp"
#include "redgrid/api/data_set.hpp"
#include "redgrid/api/grade.hpp"
#include "redgrid/api/json/steps.hpp"
#include "redgrid/api/ratings.hpp"
#include "redgrid/base/choice.hpp"
#include "redgrid/formats/writer.hpp"
#include "redgrid/library/rows.hpp"

namespace redgrid::python {
namespace {

/// Threads, and seconds for each puzzle.
using Limits = std::pair<int, std::optional<double>>;

v1::Control control_of(Limits limits) {
  v1::Control control{.threads = limits.first};
  if (limits.second) control.timeout = Stop::Seconds(*limits.second);
  return control;
}

/// Python runs signal handlers only on a thread that asks, so the work goes to another while this
/// one waits without the GIL, and asks now and then.
void run_interruptibly(Limits limits, const std::function<void(const v1::Control&)>& work) {
  constexpr std::chrono::milliseconds kPause(20);
  std::atomic<bool> cancel = false;
  v1::Control control = control_of(limits);
  control.cancel = &cancel;
  // If the system grants no thread, the work is deferred, and `get` does it.
  std::future<void> done =
      std::async(std::launch::async | std::launch::deferred, [&] { work(control); });
  const auto finishes_soon = [&] {
    const py::gil_scoped_release released;
    return done.wait_for(kPause) != std::future_status::timeout;
  };
  while (!finishes_soon()) {
    if (!cancel && PyErr_CheckSignals() != 0) cancel = true;
  }
  if (cancel) throw py::error_already_set();
  done.get();
}

void run_solver(const Batch& batch, Limits limits,
                const std::function<void(const v1::Control&)>& work) {
  batch.is_one_classic() ? work(control_of(limits)) : run_interruptibly(limits, work);
}

py::object owned(PyObject* made) {
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(made);
}

template <class Make>
py::list list_of(std::size_t size, Make make) {
  py::list list(size);
  for (std::size_t i = 0; i < size; ++i) {
    PyList_SET_ITEM(list.ptr(), i, py::object(make(i)).release().ptr());
  }
  return list;
}

py::list names_of(const std::vector<Verdict>& verdicts) {
  const std::vector<py::str> names(kVerdictNames.all.begin(), kVerdictNames.all.end());
  return list_of(verdicts.size(),
                 [&](std::size_t i) { return names[static_cast<std::size_t>(verdicts[i])]; });
}

Goal proof_of(bool first) { return first ? Goal::FirstSolution : Goal::Uniqueness; }

/// Nearly every solution is 81 digits. So each row gets such a str beforehand, which the threads
/// fill in while nothing else can see it, and the few others are put right afterwards.
py::tuple solve_texts(py::object puzzles, bool first, Limits limits) {
  const Batch batch(std::move(puzzles));
  std::vector<Verdict> verdicts(batch.size());
  const py::list lines = list_of(
      batch.size(), [](std::size_t) { return owned(PyUnicode_New(PackedGrid().size(), '9')); });
  std::mutex others_mutex;
  std::vector<std::pair<std::size_t, std::string>> others;

  const auto many = [&](std::size_t row, const PackedSolutions& found) {
    std::copy(found.verdicts.begin(), found.verdicts.end(), &verdicts[row]);
    for (const PackedGrid& grid : found.grids) {
      auto* __restrict out = PyUnicode_1BYTE_DATA(PyList_GET_ITEM(lines.ptr(), row));
      for (const std::uint8_t digit : grid) *out++ = '0' + digit;
      ++row;
    }
  };
  const auto one = [&](std::size_t row, const Solution& found, Alphabet alphabet) {
    verdicts[row] = found.verdict;
    const std::scoped_lock lock(others_mutex);
    if (found.grid) others.emplace_back(row, to_line(*found.grid, alphabet));
  };
  run_solver(batch, limits, [&](const v1::Control& control) {
    library::solve_rows(batch.rows(), proof_of(first), control, {many, one});
  });

  for (const auto& [row, line] : others) lines[row] = line;
  for (std::size_t row = 0; row < batch.size(); ++row) {
    if (!has_solution(verdicts[row])) lines[row] = py::none();
  }
  return py::make_tuple(names_of(verdicts), lines);
}

/// `solutions` has the shape of `puzzles`, and starts as zeros.
py::list solve_digits(py::object puzzles, const py::buffer& solutions, bool first, Limits limits) {
  const Batch batch(std::move(puzzles));
  const py::buffer_info target = solutions.request(/*writable=*/true);
  std::vector<Verdict> verdicts(batch.size());
  const auto put = [&](std::size_t row, Verdict verdict, std::span<const std::uint8_t> digits) {
    verdicts[row] = verdict;
    if (!has_solution(verdict)) return;
    std::copy(digits.begin(), digits.end(),
              static_cast<std::uint8_t*>(target.ptr) + row * digits.size());
  };
  const auto many = [&](std::size_t row, const PackedSolutions& found) {
    for (std::size_t i = 0; i < found.grids.size(); ++i) {
      put(row + i, found.verdicts[i], found.grids[i]);
    }
  };
  const auto one = [&](std::size_t row, const Solution& found, Alphabet /*alphabet*/) {
    put(row, found.verdict, found.grid ? found.grid->digits() : std::span<const std::uint8_t>());
  };
  run_solver(batch, limits, [&](const v1::Control& control) {
    library::solve_rows(batch.rows(), proof_of(first), control, {many, one});
  });
  return names_of(verdicts);
}

py::list check(py::object puzzles, Limits limits) {
  const Batch batch(std::move(puzzles));
  std::vector<Verdict> verdicts;
  run_solver(batch, limits, [&](const v1::Control& control) {
    verdicts = library::check_rows(batch.rows(), control);
  });
  return names_of(verdicts);
}

py::tuple count(py::object puzzles, std::uint64_t limit, Limits limits) {
  const Batch batch(std::move(puzzles));
  std::vector<Count> counts;
  run_interruptibly(limits, [&](const v1::Control& control) {
    counts = library::count_rows(batch.rows(), limit, control);
  });
  const auto solutions = [&](std::size_t i) { return py::int_(counts[i].solutions); };
  const auto exact = [&](std::size_t i) {
    return py::bool_(counts[i].end == Count::End::Exhausted);
  };
  return py::make_tuple(list_of(counts.size(), solutions), list_of(counts.size(), exact));
}

/// Python parses a long array far faster than a text for each row, but hears no signal meanwhile.
py::list in_arrays(const std::vector<std::string>& objects) {
  constexpr std::size_t kArrayBytes = 1 << 18;
  py::list arrays;
  for (auto object = objects.begin(); object != objects.end();) {
    std::string array;
    while (object != objects.end() && array.size() < kArrayBytes) (array += ',') += *object++;
    array.front() = '[';
    arrays.append(py::bytes(array += ']'));
  }
  return arrays;
}

using RowWork = std::function<api::Json(std::size_t row, const formats::Entry&, const Stop&)>;

py::list json_for_each(const Batch& batch, Limits limits, bool lenient, const RowWork& work) {
  std::vector<std::string> objects(batch.size());
  const auto answer = [&](std::size_t row, const formats::Entry& entry, const Stop& stop) {
    objects[row] = api::to_text(work(row, entry, stop));
  };
  const library::Refusal refuse = [&](std::size_t row, const Error& error) {
    objects[row] = api::to_text({{"verdict", "unreadable"}, {"error", error.what()}});
  };
  run_interruptibly(limits, [&](const v1::Control& control) {
    library::for_each_row(batch.rows(), control, answer, lenient ? refuse : nullptr);
  });
  return in_arrays(objects);
}

py::list rate(py::object puzzles, const std::optional<std::string>& scale_name, bool lenient,
              Limits limits) {
  std::optional<api::Scale> scale;
  if (scale_name) scale = one_of(api::kScaleNames, *scale_name);
  return json_for_each(Batch(std::move(puzzles)), limits, lenient,
                       [&](std::size_t, const formats::Entry& entry, const Stop& stop) {
                         return api::ratings_json(api::rate(entry.givens, scale, stop));
                       });
}

py::list explain(py::object puzzles, const std::string& language_code, bool compact, bool lenient,
                 Limits limits) {
  const Language language = Language::named(language_code);
  return json_for_each(Batch(std::move(puzzles)), limits, lenient,
                       [&](std::size_t, const formats::Entry& entry, const Stop& stop) {
                         if (compact) return api::compact_json(api::explain(entry, stop), entry);
                         return api::explanation_json(
                             api::explain(entry, stop),
                             {entry.givens.shape(), entry.alphabet, language});
                       });
}

/// A text for each puzzle.
using Written = std::optional<std::vector<std::string_view>>;

py::list grade(py::object puzzles, const Written& answers, const Written& steps, Limits limits) {
  return json_for_each(Batch(std::move(puzzles)), limits, /*lenient=*/false,
                       [&](std::size_t row, const formats::Entry& entry, const Stop& stop) {
                         api::Attempt attempt;
                         if (answers) attempt.answer = answers->at(row);
                         if (steps) attempt.steps = steps->at(row);
                         return api::grading_json(api::grade(entry, attempt, stop),
                                                  entry.givens.shape());
                       });
}

py::list disguise(py::object puzzles, std::uint64_t seed, std::uint64_t first, Limits limits) {
  return json_for_each(Batch(std::move(puzzles)), limits, /*lenient=*/false,
                       [&](std::size_t row, const formats::Entry& entry, const Stop&) -> api::Json {
                         const formats::Entry other =
                             api::disguised(entry, Random(seed, first + row));
                         if (!other.progress) return formats::entry_line(other);
                         return trim(formats::Writer(formats::format_named("json")).write(other));
                       });
}

py::list assign_splits(py::object puzzles, api::Splits::Shares shares, Limits limits) {
  const api::Splits splits(std::move(shares));
  return json_for_each(Batch(std::move(puzzles)), limits, /*lenient=*/false,
                       [&](std::size_t, const formats::Entry& entry, const Stop&) -> api::Json {
                         return splits.of(api::canonical_form(entry.givens));
                       });
}

py::list generate(const py::dict& options, std::uint64_t seed, std::size_t count,
                  std::uint64_t first, Limits limits) {
  v1::Recipe recipe;
  const auto take = [&]<class Value>(const char* name, Value& value) {
    value = options[name].cast<Value>();
  };
  take("size", recipe.size);
  take("level", recipe.level);
  take("needs", recipe.needs);
  take("symmetry", recipe.symmetry);
  take("clues", recipe.clues);
  take("se", recipe.se);
  take("rules", recipe.rules);
  take("boxes", recipe.boxes);
  take("minutes", recipe.minutes);
  take("minimal", recipe.minimal);
  take("mask", recipe.mask);
  take("near", recipe.near);
  std::vector<v1::Puzzle> puzzles;
  run_interruptibly(limits, [&](const v1::Control& control) {
    puzzles = v1::generate(recipe, seed, count, first, control);
  });
  return list_of(count, [&](std::size_t i) { return py::str(puzzles[i].givens); });
}

py::tuple call(const std::string& operation, const std::string& request, Limits limits) {
  v1::Reply reply;
  run_interruptibly(
      limits, [&](const v1::Control& control) { reply = v1::call(operation, request, control); });
  return py::make_tuple(reply.status, py::bytes(reply.json));
}

/// A message may quote part of a character.
void raise_input_error(std::string_view message, std::optional<std::size_t> row) {
  const py::object type = py::module_::import("redgrid._types").attr("InputError");
  const py::object text = owned(PyUnicode_DecodeUTF8(message.data(), message.size(), "replace"));
  PyErr_SetObject(type.ptr(), type(text, row).ptr());
}

void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const v1::Error& error) {
    raise_input_error(error.what(), error.row());
  } catch (const Error& error) {
    raise_input_error(error.what(), std::nullopt);
  }
}

}  // namespace

PYBIND11_MODULE(_engine, module) {
  py::register_local_exception_translator(translate);
  module.attr("version") = v1::version();
  module.def("solve_texts", solve_texts);
  module.def("solve_digits", solve_digits);
  module.def("check", check);
  module.def("count", count);
  module.def("rate", rate);
  module.def("explain", explain);
  module.def("grade", grade);
  module.def("disguise", disguise);
  module.def("split", assign_splits);
  module.def("generate", generate);
  module.def("call", call);
}

}  // namespace redgrid::python
