#pragma once

namespace redgrid::server {

/// The priority of the thread that made this. Only Linux gives a thread its own; elsewhere this
/// does nothing.
class Priority {
 public:
  Priority();

  // From any thread. There is no way back, except for a privileged user.

  /// To a third of another thread's share.
  void lower() const;
  /// To the time that no other thread wants.
  void forfeit() const;

 private:
  [[maybe_unused]] int thread_ = 0;
};

}  // namespace redgrid::server
