// The image files below a folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ansatz::data {

struct ImageList {
  std::filesystem::path folder;
  std::vector<std::string> names;        // relative to the folder, in natural order
  std::vector<std::string> unsupported;  // images in formats that cannot be read
};

// Passes over hidden files and folders, and other kinds of file. Throws InputError.
ImageList list_images(const std::filesystem::path& folder);

// It changes when an image is added, removed or written.
std::string stamp_of(const ImageList& list);

}  // namespace ansatz::data
