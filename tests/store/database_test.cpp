#include "app/store/database.hpp"

#include <atomic>
#include <thread>

#include <gtest/gtest.h>

#include "app/store/connection.hpp"
#include "app/store/secret.hpp"

namespace redgrid::store {
namespace {

TEST(DatabaseTest, AChangeThatFailsTakesNoOtherWithIt) {
  const std::filesystem::path folder = std::filesystem::temp_directory_path() / fresh_secret();
  Database database(folder);
  database.write([](Connection& sql) { sql.exec("CREATE TABLE numbers (n)"); });

  std::atomic<int> failures = 0;
  const auto count_from = [&](int first) {
    for (int n = first; n < first + 25; ++n) {
      try {
        database.write([n](Connection& sql) {
          sql.run("INSERT INTO numbers VALUES (?)", n);
          if (n % 2 == 1) sql.exec("INSERT INTO nowhere VALUES (1)");
        });
      } catch (const StorageFault&) {
        ++failures;
      }
    }
  };
  std::vector<std::thread> writers;
  for (int first = 0; first < 200; first += 25) writers.emplace_back(count_from, first);
  for (std::thread& writer : writers) writer.join();

  EXPECT_EQ(failures, 100);
  database.read([](Connection& sql) {  // 0 + 2 + ... + 198
    EXPECT_EQ(sql.number("SELECT sum(n) FROM numbers"), 9900);
  });
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace redgrid::store
