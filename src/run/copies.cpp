#include "run/copies.h"

#include <algorithm>
#include <set>

#include "core/diagnostic.h"
#include "io/file.h"

namespace ansatz::run {
namespace {

constexpr std::uintmax_t large_file_bytes = 16'000'000;

void link_or_copy(const std::filesystem::path& source, const std::filesystem::path& copy) {
  std::error_code refused;
  std::filesystem::create_hard_link(std::filesystem::canonical(source), copy, refused);
  if (refused) {
    std::filesystem::copy_file(source, copy);
  }
}

}  // namespace

std::set<std::filesystem::path> files_below(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  for (const std::filesystem::directory_entry& entry :
       std::filesystem::recursive_directory_iterator(
           folder, std::filesystem::directory_options::follow_directory_symlink)) {
    if (entry.is_regular_file()) {
      files.insert(entry.path().lexically_relative(folder));
    }
  }
  return files;
}

std::filesystem::path free_file_name(
    const std::filesystem::path& folder, const std::filesystem::path& name,
    const std::function<bool(const std::filesystem::path&)>& usable) {
  std::filesystem::path free = name;
  for (int number = 2; exists(folder / free) && !(usable && usable(folder / free)); ++number) {
    free = name.stem().string() + "_" + std::to_string(number) + name.extension().string();
  }
  return free;
}

void keep_copy(const std::filesystem::path& source, const std::filesystem::path& copy) {
  try {
    if (std::filesystem::is_directory(source)) {
      for (const std::filesystem::path& file : files_below(source)) {
        std::filesystem::create_directories((copy / file).parent_path());
        link_or_copy(source / file, copy / file);
      }
    } else if (std::filesystem::file_size(source) > large_file_bytes) {
      link_or_copy(source, copy);
    } else {
      io::write_file(copy, io::read_file(source));
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw core::Error(
        {.label = core::Text::plain(source.string())},
        core::tr("it cannot be copied into the run: %1").with(error.code().message()));
  }
}

bool same_content(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code missing;
  if (std::filesystem::equivalent(a, b, missing)) {
    return true;
  }
  if (!std::filesystem::is_directory(a, missing) || !std::filesystem::is_directory(b, missing)) {
    return io::read_file(a) == io::read_file(b);
  }
  const std::set<std::filesystem::path> files = files_below(a);
  return files == files_below(b) &&
         std::ranges::all_of(files, [&](const std::filesystem::path& file) {
           return same_content(a / file, b / file);
         });
}

}  // namespace ansatz::run
