#include "app/print/fatal_error.hpp"

#include "app/print/libraries.hpp"

namespace redgrid::print {

void on_fatal_error(void (*last_resort)(const char* cause)) {
  const GLogFunc pass_on = [](const char* /*domain*/, GLogLevelFlags /*level*/, const char* cause,
                              void* function) {
    reinterpret_cast<decltype(last_resort)>(function)(cause);
  };
  const auto fatal = static_cast<GLogLevelFlags>(G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL);
  g_log_set_handler("GLib", fatal, pass_on, reinterpret_cast<void*>(last_resort));
}

}  // namespace redgrid::print
