// Tells other processes that a folder is being written. The system drops the lock when its
// process ends, however it ends.
#pragma once

#include "platform/files.h"

namespace ansatz::io {

class FolderLock {
 public:
  // Throws InputError if another has it. On a file system without locks it does nothing.
  explicit FolderLock(const std::filesystem::path& folder);

 private:
  std::optional<platform::File> file_;
};

// Whether any FolderLock has it, in this process or another.
bool is_locked(const std::filesystem::path& folder);

}  // namespace ansatz::io
