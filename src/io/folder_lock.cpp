#include "io/folder_lock.h"

#include "io/file.h"

namespace ansatz::io {
namespace {

constexpr const char* lock_file_name = ".lock";

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder) {
  try {
    file_.emplace(folder / lock_file_name, platform::File::Use::lock);
  } catch (const std::system_error&) {
    return;  // The first real write will name the fault.
  }
  if (!file_->try_lock()) {
    throw core::InputError(file_place(folder),
                           core::tr("another program is writing to it; wait until that has ended"));
  }
}

bool is_locked(const std::filesystem::path& folder) {
  try {
    return platform::File(folder / lock_file_name, platform::File::Use::read).locked_by_another();
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace ansatz::io
