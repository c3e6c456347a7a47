#pragma once

namespace redgrid::print {

/// Pango cannot go on without memory or a thread, and then crashes the program. This has it call
/// `last_resort` instead, which must end the program in its own way.
void on_fatal_error(void (*last_resort)(const char* cause));

}  // namespace redgrid::print
