// What the operating system is asked about the process itself.
#pragma once

namespace ansatz::core {

// The bytes of the machine's memory, or of the process's limit if that is lower.
double available_memory();

// Lowers the priority of this thread and of those that it starts, so that a window stays quick.
void give_way();

}  // namespace ansatz::core
