#include "app/server/allowance.hpp"

#include <utility>

namespace redgrid::server {

std::optional<Response> Allowance::Claim::renew(const std::string& client, std::size_t bytes) {
  constexpr std::size_t kSmall = 64 << 10;
  constexpr std::size_t kOrdinary = 256 << 10;
  release();
  if (bytes <= kSmall) return std::nullopt;

  // Only what is already held counts, so that no body is too large ever to get through.
  const auto own = allowance_.held_by_.find(client);
  if (own != allowance_.held_by_.end() && own->second >= allowance_.most_ / 4) {
    return refusal(api::Failure::TooManyRequests, "too many of your large requests are under way");
  }
  if (allowance_.held_ >= (bytes <= kOrdinary ? allowance_.most_ : allowance_.most_ / 4 * 3)) {
    return refusal(api::Failure::Busy, "too many large requests are under way; try again soon");
  }
  client_ = client;
  allowance_.held_by_[client] += bytes;
  allowance_.held_ += bytes;
  bytes_ = bytes;
  return std::nullopt;
}

void Allowance::Claim::release() {
  if (bytes_ == 0) return;
  const auto own = allowance_.held_by_.find(client_);
  own->second -= bytes_;
  if (own->second == 0) allowance_.held_by_.erase(own);
  allowance_.held_ -= std::exchange(bytes_, 0);
}

}  // namespace redgrid::server
