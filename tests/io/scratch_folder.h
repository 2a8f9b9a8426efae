// A temporary folder for a test's files.
#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <string_view>

#include "io/file.h"

namespace ansatz::testing {

class ScratchFolder {
 public:
  [[nodiscard]] std::filesystem::path path() const { return folder_.path().toStdString(); }
  std::filesystem::path operator/(std::string_view name) const { return path() / name; }

  [[nodiscard]] std::filesystem::path file(std::string_view name, std::string_view bytes) const {
    io::write_file(*this / name, bytes);
    return *this / name;
  }

 private:
  QTemporaryDir folder_;
};

}  // namespace ansatz::testing
