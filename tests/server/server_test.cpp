#include "app/server/server.hpp"

#include <array>
#include <future>
#include <semaphore>
#include <thread>

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <unistd.h>

namespace redgrid::server {
namespace {

using namespace std::chrono_literals;

/// A connection to the server under test, which gives up on a read after a minute.
class Client {
 public:
  explicit Client(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const timeval patience{.tv_sec = 60};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    EXPECT_EQ(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
  }
  Client(const Client&) = delete;
  ~Client() { close(socket_); }

  const Client& send(const std::string& bytes) const {
    EXPECT_EQ(write(socket_, bytes.data(), bytes.size()), std::ssize(bytes));
    return *this;
  }
  const Client& get(const std::string& path) const {
    return send("GET " + path + " HTTP/1.1\r\nConnection: close\r\n\r\n");
  }

  /// All that arrives until the server closes the connection.
  std::string rest() const {
    std::string text;
    std::array<char, 4096> buffer{};
    ssize_t size = 0;
    while ((size = read(socket_, buffer.data(), buffer.size())) > 0)
      text.append(buffer.data(), size);
    EXPECT_EQ(size, 0) << "the server did not close the connection";
    return text;
  }

 private:
  int socket_;
};

/// Serves /quick on the I/O thread, and on the pool /echo, /fault and /slow, which runs until
/// stopped.
class ServerTest : public testing::Test {
 protected:
  void start(Settings settings) {
    settings.port = 0;
    server_.emplace(settings, [this](const Request& request) -> Answer {
      if (request.path == "/quick") return Response{.body = "quick"};
      return [this, request](const Stop& stop) {
        if (request.path == "/fault") throw std::logic_error("a fault");
        if (request.path == "/echo") return Response{.body = request.body};
        started.release();
        while (!stop.requested()) std::this_thread::sleep_for(1ms);
        if (stop.cancelled()) cancelled.release();
        return Response{.body = "stopped"};
      };
    });
    thread_ = std::thread([this] { server_->run(Stop(done_)); });
  }

  void TearDown() override {
    done_ = true;
    if (thread_.joinable()) thread_.join();
    server_.reset();
  }

  Client client() const { return Client(server_->port()); }

  std::counting_semaphore<> started{0};
  std::counting_semaphore<> cancelled{0};

 private:
  std::optional<Server> server_;
  std::atomic<bool> done_ = false;
  std::thread thread_;
};

TEST_F(ServerTest, CancelsWorkWhenItsClientLeaves) {
  start({.work_time = 1h});
  {
    const Client leaving = client();
    leaving.get("/slow");
    ASSERT_TRUE(started.try_acquire_for(1min));
  }
  EXPECT_TRUE(cancelled.try_acquire_for(1min));
}

TEST_F(ServerTest, CancelsWorkWhenItShutsDown) {
  start({.work_time = 1h});
  const Client waiting = client();
  waiting.get("/slow");
  ASSERT_TRUE(started.try_acquire_for(1min));
  TearDown();
  EXPECT_TRUE(cancelled.try_acquire());
}

TEST_F(ServerTest, StopsWorkAtItsDeadline) {
  start({.work_time = 50ms});
  EXPECT_TRUE(client().get("/slow").rest().starts_with("HTTP/1.1"));
  EXPECT_FALSE(cancelled.try_acquire());
}

TEST_F(ServerTest, RefusesWorkWhenFullButStillAnswersWhatNeedsNone) {
  start({.threads = 1, .most_waiting = 0, .work_time = 1h});
  const Client busy = client();
  busy.get("/slow");
  ASSERT_TRUE(started.try_acquire_for(1min));
  EXPECT_TRUE(client().get("/echo").rest().starts_with("HTTP/1.1 503"));
  EXPECT_TRUE(client().get("/quick").rest().ends_with("quick"));
}

TEST_F(ServerTest, DropsAStalledClientAndLetsTheNextOneIn) {
  start({.most_connections = 1, .patience = 500ms});
  const Client stalled = client();
  stalled.send("GET /quick HT");
  EXPECT_TRUE(client().get("/quick").rest().ends_with("quick"));
  EXPECT_EQ(stalled.rest(), "");
}

TEST_F(ServerTest, AnswersPipelinedRequestsInOrder) {
  start({});
  const std::string answers =
      client()
          .send("POST /echo HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 5\r\n\r\nfirst")
          .get("/quick")
          .rest();
  EXPECT_TRUE(answers.starts_with("HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200"));
  EXPECT_NE(answers.find("firstHTTP/1.1 200"), std::string::npos);
  EXPECT_TRUE(answers.ends_with("quick"));
}

TEST_F(ServerTest, TurnsFaultsAndNonsenseIntoErrors) {
  start({});
  EXPECT_TRUE(client().get("/fault").rest().starts_with("HTTP/1.1 500"));
  EXPECT_TRUE(client().send("hello there\r\n\r\n").rest().starts_with("HTTP/1.1 400"));
}

}  // namespace
}  // namespace redgrid::server
