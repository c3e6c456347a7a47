#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "app/server/http.hpp"

namespace redgrid::server {

/// Bounds the memory that large bodies take while they arrive, wait for a thread, or wait for a
/// client to read them. One client may have a quarter of it, and the last quarter is kept for
/// bodies of the size that the page usually sends. For one thread only.
class Allowance {
 public:
  explicit Allowance(std::size_t bytes) : most_(bytes) {}

  /// What one connection holds, until it claims something else or ends.
  class Claim {
   public:
    explicit Claim(Allowance& allowance) : allowance_(allowance) {}
    Claim(const Claim&) = delete;
    ~Claim() { release(); }

    /// The refusal to send if there is no room. A small body is always let through.
    std::optional<Response> renew(const std::string& client, std::size_t bytes);
    void release();

   private:
    Allowance& allowance_;
    std::string client_;
    std::size_t bytes_ = 0;
  };

 private:
  std::size_t most_;
  std::size_t held_ = 0;
  std::map<std::string, std::size_t> held_by_;
};

}  // namespace redgrid::server
