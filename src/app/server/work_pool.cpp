#include "app/server/work_pool.hpp"

namespace redgrid::server {

WorkPool::WorkPool(int threads, std::size_t most_waiting) : room_(threads + most_waiting) {
  for (int i = 0; i < threads; ++i) threads_.emplace_back([this] { work(); });
}

WorkPool::~WorkPool() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool WorkPool::offer(Job job) {
  const std::scoped_lock lock(mutex_);
  if (room_ == 0) return false;
  --room_;
  waiting_.push_back(std::move(job));
  wake_.notify_one();
  return true;
}

void WorkPool::work() {
  std::unique_lock lock(mutex_);
  for (;;) {
    wake_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
    if (closing_) return;
    const Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    job();
    lock.lock();
    ++room_;
  }
}

}  // namespace redgrid::server
