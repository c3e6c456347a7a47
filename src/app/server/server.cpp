#include "app/server/server.hpp"

#include <array>
#include <atomic>
#include <optional>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fcntl.h>
#include <fmt/core.h>

#include "app/server/work_pool.hpp"
#include "redgrid/board/error.hpp"

namespace redgrid::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using api::Failure;
using asio::ip::tcp;
using beast::error_code;
using namespace std::chrono_literals;

constexpr std::size_t kMaxHead = 16 << 10;
constexpr std::size_t kMaxBody = 1 << 20;

using Flag = std::shared_ptr<std::atomic<bool>>;

/// What all connections share. Only the I/O thread touches it.
struct Service {
  Settings settings;
  Router router;
  WorkPool* pool = nullptr;
  std::set<Flag> cancellations;  ///< One for each open connection.
};

Request to_request(http::request<http::string_body> message) {
  const std::string_view target = message.target();
  Request request{
      .method = message.method() == http::verb::head ? "GET" : std::string(message.method_string()),
      .path = std::string(target.substr(0, target.find('?'))),
      .body = std::move(message.body())};
  for (const auto& field : message) {
    request.headers.emplace(boost::to_lower_copy(std::string(field.name_string())), field.value());
  }
  return request;
}

Response perform(const Work& work, const Stop& stop) {
  if (stop.requested()) return refusal(Failure::Busy, "the server is too busy; try again soon");
  try {
    return work(stop);
  } catch (const std::exception& error) {
    return refusal(Failure::Internal, error.what());
  }
}

/// One client: read a head, read a body, answer, and again. Its pending operations keep it alive.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, Service& service) : stream_(std::move(socket)), service_(service) {
    service_.cancellations.insert(cancelled_);
  }
  ~Connection() { service_.cancellations.erase(cancelled_); }

  void read_head() {
    keep_alive_ = false;
    wants_body_ = true;
    parser_.emplace();
    parser_->header_limit(kMaxHead);
    parser_->body_limit(kMaxBody);
    stream_.expires_after(service_.settings.patience);
    http::async_read_header(stream_, buffer_, *parser_, then(&Connection::invite_body));
  }

 private:
  using Next = void (Connection::*)();

  /// A completion handler that goes on to `next` if all went well. Its type is always the same, so
  /// that each of Beast's operations is compiled once.
  std::function<void(error_code, std::size_t)> then(Next next) {
    return [self = shared_from_this(), next](error_code error, std::size_t) {
      error ? self->fail(error) : std::invoke(next, *self);
    };
  }

  void fail(error_code error) {
    if (error == http::error::body_limit) {
      write(refusal(Failure::TooLarge, "a request's body may be at most 1 MiB"));
    } else if (error == http::error::header_limit || error == http::error::buffer_overflow) {
      write(refusal(Failure::TooLarge, "a request's headers may be at most 16 KiB"));
    } else if (error != http::error::end_of_stream &&
               error.category() == make_error_code(http::error::bad_method).category()) {
      write(refusal(Failure::InvalidRequest, "this is not valid HTTP: " + error.message()));
    }
  }

  void invite_body() {
    static constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
    if (!beast::iequals(parser_->get()[http::field::expect], "100-continue")) return read_body();
    asio::async_write(stream_, asio::buffer(kContinue), then(&Connection::read_body));
  }

  void read_body() {
    stream_.expires_after(service_.settings.patience);
    http::async_read(stream_, buffer_, *parser_, then(&Connection::route));
  }

  void route() {
    keep_alive_ = parser_->get().keep_alive();
    wants_body_ = parser_->get().method() != http::verb::head;
    Answer answer = service_.router(to_request(parser_->release()));
    if (auto* response = std::get_if<Response>(&answer)) return write(std::move(*response));
    start(std::get<Work>(std::move(answer)));
  }

  void start(Work work) {
    // The job hands its hold on the connection back, so that only the I/O thread ever ends one.
    const bool taken = service_.pool->offer(
        [self = shared_from_this(), executor = stream_.get_executor(), work = std::move(work),
         stop = Stop(*cancelled_).within(service_.settings.work_time)]() mutable {
          Response response = perform(work, stop);
          asio::post(executor, [self = std::move(self), response = std::move(response)]() mutable {
            self->stream_.cancel();
            self->write(std::move(response));
          });
        });
    if (!taken)
      return write(refusal(Failure::Busy, "too many requests are waiting; try again soon"));

    // A socket that is readable with nothing to read has been closed by the client.
    stream_.socket().async_receive(asio::buffer(peeked_), tcp::socket::message_peek,
                                   [cancelled = cancelled_](error_code error, std::size_t) {
                                     if (error && error != asio::error::operation_aborted)
                                       *cancelled = true;
                                   });
  }

  void write(Response response) {
    message_ = {};
    message_.result(response.status);
    for (const auto& [name, value] : response.headers) message_.insert(name, value);
    message_.set("X-Content-Type-Options", "nosniff");
    message_.keep_alive(keep_alive_);
    message_.content_length(response.body.size());
    if (wants_body_) message_.body() = std::move(response.body);
    stream_.expires_after(service_.settings.patience);
    http::async_write(stream_, message_, then(&Connection::finish));
  }

  void finish() {
    message_ = {};
    if (keep_alive_) return read_head();
    // Closing with input unread would reset the connection, and the client could lose the answer.
    error_code ignored;
    std::ignore = stream_.socket().shutdown(tcp::socket::shutdown_send, ignored);
    stream_.expires_after(2s);
    discard_input();
  }

  void discard_input() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(kMaxHead), then(&Connection::discard_input));
  }

  beast::tcp_stream stream_;
  Service& service_;
  Flag cancelled_ = std::make_shared<std::atomic<bool>>(false);
  beast::flat_buffer buffer_{4 * kMaxHead};
  std::array<char, 1> peeked_{};
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> message_;
  bool keep_alive_ = false;
  bool wants_body_ = true;
};

tcp::acceptor listen(asio::io_context& io, const Settings& settings) {
  try {
    const auto found = tcp::resolver(io).resolve(settings.host, std::to_string(settings.port),
                                                 tcp::resolver::passive);
    tcp::acceptor acceptor(io, found.begin()->endpoint());
    // A browser that we start must not go on holding the port.
    fcntl(acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
    return acceptor;
  } catch (const boost::system::system_error& error) {
    const bool taken = error.code() == asio::error::address_in_use;
    throw Error(fmt::format("cannot listen on {} port {}: {}{}", settings.host, settings.port,
                            error.code().message(), taken ? " (--port 0 picks a free one)" : ""));
  }
}

}  // namespace

class Server::Listener {
 public:
  Listener(const Settings& settings, Router router)
      : service_{settings, std::move(router), &pool_},
        acceptor_(listen(io_, settings)),
        pool_(settings.threads, settings.most_waiting) {
    accept();
  }
  ~Listener() {
    for (const Flag& cancelled : service_.cancellations) *cancelled = true;
  }

  tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

  void run(const Stop& stop) {
    while (!stop.requested()) io_.run_for(100ms);
  }

 private:
  void accept() {
    if (service_.cancellations.size() >= service_.settings.most_connections) return accept_later();
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      if (error) return accept_later();
      std::ignore = socket.set_option(tcp::no_delay(true), error);
      std::make_shared<Connection>(std::move(socket), service_)->read_head();
      accept();
    });
  }

  /// Out of room or of file descriptors. New clients wait in the system's queue meanwhile.
  void accept_later() {
    pause_.expires_after(50ms);
    pause_.async_wait([this](error_code) { accept(); });
  }

  // Destroyed from the last: jobs post to the context, whose connections refer to the service.
  Service service_;
  asio::io_context io_{1};
  tcp::acceptor acceptor_;
  asio::steady_timer pause_{io_};
  WorkPool pool_;
};

Server::Server(const Settings& settings, Router router)
    : listener_(std::make_unique<Listener>(settings, std::move(router))) {}

Server::~Server() = default;

std::uint16_t Server::port() const { return listener_->endpoint().port(); }

std::string Server::address() const {
  const asio::ip::address ip = listener_->endpoint().address();
  const std::string host =
      ip.is_unspecified() ? (ip.is_v6() ? "::1" : "127.0.0.1") : ip.to_string();
  return fmt::format("http://{}:{}/", ip.is_v6() ? fmt::format("[{}]", host) : host, port());
}

void Server::run(const Stop& stop) { listener_->run(stop); }

}  // namespace redgrid::server
