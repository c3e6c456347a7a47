#include <array>
#include <memory>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/io/output.hpp"
#include "app/server/guard.hpp"
#include "app/server/routes.hpp"
#include "app/server/server.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace redgrid::cli {
namespace {

struct ServeArguments {
  server::Settings settings;
  std::vector<std::string> allowed_hosts;
  std::string data_folder;
  std::int64_t storage_mebibytes = store::Quotas().server >> 20;
  int most_classes = 1000;
  std::string class_password;
  bool open = false;
};

/// Returns at once: some openers last as long as the browser does.
void open_in_browser(std::string address) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  std::thread([opener, address = std::move(address)]() mutable {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int file : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      posix_spawn_file_actions_addopen(&files, file, "/dev/null", O_RDWR, 0);
    }
    // In a process group of its own, the browser outlives a Ctrl-C in this terminal.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    const bool opened =
        posix_spawnp(&child, opener.c_str(), &files, &attributes, arguments.data(), environ) == 0 &&
        waitpid(child, &status, 0) == child && status == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (!opened) report("Could not start a browser. Open the address above in yours.");
  }).detach();
}

Status serve(ServeArguments arguments) {
  arguments.settings.warn = report;
  arguments.settings.body_mebibytes = server::body_mebibytes_for;
  // Listening on an address is no reason to trust the pages on its other ports.
  if (!server::is_fixed(arguments.settings.host)) {
    arguments.allowed_hosts.push_back(arguments.settings.host);
  }
  if (arguments.data_folder.empty()) arguments.data_folder = store::default_folder().string();
  store::Journals journals(arguments.data_folder, {.server = arguments.storage_mebibytes << 20});
  store::Classes classes(journals, arguments.most_classes);
  arguments.settings.is_member = std::bind_front(&store::Classes::is_member, &classes);
  wind_down_within(std::chrono::seconds(2));
  server::Server server(arguments.settings,
                        server::routes(server::embedded_assets(), arguments.allowed_hosts, classes,
                                       arguments.class_password));
  Output().write_whole(server.address() + '\n');
  report("Redgrid is ready, and keeps games in " + arguments.data_folder + ". Ctrl-C stops it.");
  if (arguments.open) open_in_browser(server.address());
  server.run(interruption());
  return Status::Ok;
}

}  // namespace

Command serve_command() {
  const auto arguments = std::make_shared<ServeArguments>();
  server::Settings& settings = arguments->settings;
  return {
      .name = "serve",
      .summary = "Serve the game, its coach, classes and the HTTP API",
      .options = {text("--host", "ADDRESS", settings.host,
                       "Listen here (default: 127.0.0.1; 0.0.0.0 lets other machines in)"),
                  integer("--port", settings.port, 0, 65535, "Default 8199; 0 picks a free one"),
                  texts("--allow-host", "NAME", arguments->allowed_hosts,
                        "Also answer to this host name or address, and to pages that come from it"),
                  text("--data", "DIR", arguments->data_folder,
                       "Keep the players' games here (default: redgrid in your data folder)"),
                  integer(
                      "--max-storage", arguments->storage_mebibytes, 1, 1 << 30,
                      "The most that the database and its log may take, in MiB (default: 8192)"),
                  text("--class-password", "TEXT", arguments->class_password,
                       "Only those who know this may make a class"),
                  integer("--max-classes", arguments->most_classes, 0, 100'000,
                          "The most classes that the server keeps (default: 1000)"),
                  flag("--open", arguments->open, "Open the game in the browser"),
                  threads_option(settings.threads)},
      .run = [arguments] { return serve(*arguments); }};
}

}  // namespace redgrid::cli
