// What the operating system is asked about the process itself.
#pragma once

#include <cstddef>

namespace ansatz::platform {

// The bytes of the machine's memory, or of the process's limit if that is lower.
double available_memory();

// A hint, for memory that is aligned to such a page.
void prefer_huge_pages(void* start, std::size_t bytes);

// Lowers the priority of this thread and of those that it starts, so that a window stays quick.
void give_way();

// Calls `stop`, as a signal handler, where the process would be ended by the user or the system.
void on_stop_request(void (*stop)(int));

// Of standard error.
struct Terminal {
  bool takes_escape_codes = false;
  int rows = 24;
  int columns = 80;
};
Terminal terminal();

}  // namespace ansatz::platform
