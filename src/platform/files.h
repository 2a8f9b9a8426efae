// What std::filesystem cannot do with files. Faults are thrown as std::system_error.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace ansatz::platform {

class File {
 public:
  enum class Use {
    read,
    write,   // one that exists, such as a pipe
    create,  // one that does not
    lock,    // made if it is missing
  };

  // A file that it creates gets exactly the `permissions`, if they are given.
  File(const std::filesystem::path& path, Use use,
       std::optional<std::filesystem::perms> permissions = {});
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] std::size_t size() const;
  // Returns how many bytes it has read: 0 at the end.
  [[nodiscard]] std::size_t read(std::span<char> block) const;
  void write(std::string_view bytes) const;
  // Waits until the disk has it. That holds for a folder too.
  void sync() const;
  // A network file system may report a failed write only here.
  void close();

  // False if another File has the lock, in any process. It ends with the File or its process. On a
  // file system without locks, nobody has it and everybody gets it.
  [[nodiscard]] bool try_lock() const;
  [[nodiscard]] bool locked_by_another() const;

 private:
  int descriptor_;
};

void require_writable(const std::filesystem::path& path);

// A text that changes when the file is written or replaced. Empty if there is no file.
std::string version_of(const std::filesystem::path& path);

}  // namespace ansatz::platform
