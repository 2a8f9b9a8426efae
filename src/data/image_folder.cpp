// Walks a folder to a bounded depth, which also ends a loop of links.
#include "data/image_folder.h"

#include "data/classes.h"
#include "data/file_cache.h"
#include "io/file.h"
#include "io/image.h"

namespace ansatz::data {
namespace {

constexpr int deepest_folder = 8;
constexpr std::size_t most_entries = 2'000'000;

}  // namespace

ImageList list_images(const std::filesystem::path& folder) {
  ImageList list{.folder = folder};
  try {
    std::size_t entries = 0;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::follow_directory_symlink);
    for (; entry != end(entry); ++entry) {
      if (++entries > most_entries || entry.depth() > deepest_folder) {
        throw core::InputError(io::file_place(folder),
                               core::tr("it holds more than %1 million files, or folders more than "
                                        "%2 deep; choose the folder of the images alone")
                                   .with(most_entries / 1'000'000, deepest_folder));
      }
      const std::filesystem::path& path = entry->path();
      if (path.filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (const io::FileKind kind = io::kind_of_file(path);
                 kind != io::FileKind::other && entry->is_regular_file()) {
        (kind == io::FileKind::image ? list.names : list.unsupported)
            .push_back(path.lexically_relative(folder).string());
      }
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw core::InputError(io::file_place(folder),
                           core::tr("cannot read the folder: %1").with(error.code().message()));
  }
  sort_naturally(list.names);
  sort_naturally(list.unsupported);
  return list;
}

std::string stamp_of(const ImageList& list) {
  std::size_t hash = list.unsupported.size();
  for (const std::string& name : list.names) {
    hash = std::hash<std::string>()(std::to_string(hash) + file_stamp(list.folder / name));
  }
  return list.folder.string() + '\n' + std::to_string(hash) + '\n';
}

}  // namespace ansatz::data
