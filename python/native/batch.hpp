#pragma once

#include <string_view>
#include <vector>

#include <pybind11/pybind11.h>

#include "redgrid/library/batches.hpp"

namespace redgrid::python {

namespace py = pybind11;

/// Python's puzzles as rows that can be read without the GIL: one str, a tuple of them, or a
/// C-contiguous buffer of bytes of the shape (n, size, size) or (size, size).
class Batch {
 public:
  explicit Batch(py::object puzzles) : puzzles_(std::move(puzzles)) {
    if (py::isinstance<py::str>(puzzles_)) {
      read_texts(py::make_tuple(puzzles_), /*numbered=*/false);
    } else if (py::isinstance<py::tuple>(puzzles_)) {
      read_texts(puzzles_, /*numbered=*/true);
    } else {
      digits_ = py::buffer(puzzles_).request();
      rows_ = library::digit_rows(
          {static_cast<const std::uint8_t*>(digits_.ptr), static_cast<std::size_t>(digits_.size)},
          Shape::of(static_cast<int>(digits_.shape.back())));
      rows_.numbered = digits_.ndim == 3;
    }
  }
  Batch(const Batch&) = delete;

  const library::Rows& rows() const { return rows_; }
  std::size_t size() const { return rows_.size; }

  /// Whether solving it takes less time than starting a thread.
  bool is_one_classic() const {
    PackedGrid grid;
    return size() == 1 && rows_.read_plain(0, grid);
  }

 private:
  void read_texts(const py::tuple& items, bool numbered) {
    texts_.reserve(items.size());
    for (const py::handle item : items) {
      Py_ssize_t length = 0;
      const char* text = PyUnicode_AsUTF8AndSize(item.ptr(), &length);
      if (text == nullptr) {
        PyErr_Clear();
        const std::string type = Py_TYPE(item.ptr())->tp_name;
        throw v1::Error(
            type == "str" ? "the text is not valid Unicode" : "expected a str, but found " + type,
            numbered ? std::optional(texts_.size()) : std::nullopt);
      }
      texts_.emplace_back(text, length);
    }
    rows_ = library::text_rows(texts_);
    rows_.numbered = numbered;
  }

  py::object puzzles_;  ///< Owns what the rest refer to.
  std::vector<std::string_view> texts_;
  py::buffer_info digits_;
  library::Rows rows_;
};

}  // namespace redgrid::python
