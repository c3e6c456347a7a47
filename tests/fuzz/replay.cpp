// Stands in for libFuzzer where there is none: checks each file in a folder, and mutates nothing.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "fuzz/libfuzzer.hpp"
#include "fuzz/target.hpp"

std::size_t LLVMFuzzerMutate(std::uint8_t* /*data*/, std::size_t size, std::size_t /*room*/) {
  return size;
}

int main(int count, char** arguments) {
  redgrid::fuzz::require(count == 2 && !std::filesystem::is_empty(arguments[1]),
                         "the one argument is a folder of inputs");
  for (const auto& file : std::filesystem::directory_iterator(arguments[1])) {
    std::cerr << file.path() << '\n';
    std::ostringstream input;
    input << std::ifstream(file.path(), std::ios::binary).rdbuf();
    redgrid::fuzz::check(input.str());
  }
}
