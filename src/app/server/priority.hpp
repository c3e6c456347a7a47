#pragma once

namespace redgrid::server {

/// The priority of the thread that made this. Only Linux gives a thread its own; elsewhere this
/// does nothing.
class Priority {
 public:
  Priority();

  /// From any thread. There is no way back, except for a privileged user.
  void lower() const;

 private:
  [[maybe_unused]] int thread_ = 0;
};

}  // namespace redgrid::server
