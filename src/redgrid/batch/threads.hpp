#pragma once

namespace redgrid {

/// The most that a user may ask for.
inline constexpr int kMostThreads = 1024;

/// The number of threads that this process can run at once.
int available_threads();

/// As many as are wanted, unless a cap on the address space (`ulimit -v`, or a cluster's) would
/// then leave too little of it for the work. At least 1.
int affordable_threads(int wanted);

}  // namespace redgrid
