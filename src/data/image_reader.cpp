// Decodes a folder's images into one array of bytes, with the classes that their folders name.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <set>

#include "core/parallel.h"
#include "data/array_values.h"
#include "data/classes.h"
#include "data/file_cache.h"
#include "data/image_folder.h"
#include "data/readers.h"
#include "io/file.h"
#include "io/image.h"
#include "io/unicode.h"

namespace ansatz::data {
namespace {

// The folder just below the list's own; empty for an image that lies loose in it.
std::string class_folder(const std::string& name) {
  const std::size_t slash = name.find('/');
  return slash == std::string::npos ? "" : io::composed(name.substr(0, slash));
}

ImageList usable_images(const std::filesystem::path& folder, bool with_classes,
                        const std::string& setting, core::Diagnostics& warnings) {
  ImageList list = list_images(folder);
  const core::Place place{setting, io::file_place(folder).label};
  if (!list.unsupported.empty()) {
    warnings.push_back(data_warning(
        place, core::tr("images skipped for their format: %1, such as %2; save them as PNG or JPEG")
                   .with(list.unsupported.size(), io::excerpt(list.unsupported.front()))));
  }
  if (list.names.empty()) {
    throw core::InputError(place,
                           core::tr("the folder has no PNG, JPEG, BMP, GIF, TGA or PNM images"));
  }
  const std::size_t loose = std::erase_if(list.names, [&](const std::string& name) {
    return with_classes && class_folder(name).empty();
  });
  if (list.names.empty()) {
    throw core::InputError(place, core::tr("the images have no classes; put them in a folder for "
                                           "each class, or set \"reconstruct\""));
  }
  if (loose > 0) {
    warnings.push_back(data_warning(
        place,
        core::tr("images skipped because they are in no folder of a class: %1").with(loose)));
  }
  return list;
}

io::Array decode_all(const ImageList& list, const io::ImageShape& shape) {
  const std::size_t count = list.names.size();
  io::Array array({}, {static_cast<std::int64_t>(count), shape.channels, shape.height, shape.width},
                  io::file_place(list.folder));
  // The first fault in the list's order is reported, whichever thread meets one first.
  std::vector<std::exception_ptr> faults(count);
  std::atomic<std::size_t> end = count;
  core::parallel_for(count, core::available_threads(), [&](std::size_t index, int) {
    try {
      if (index < end) {
        io::read_image(list.folder / list.names[index], shape,
                       array.data() + index * (array.size() / count));
      }
    } catch (...) {
      faults[index] = std::current_exception();
      end = index;
    }
  });
  for (const std::exception_ptr& fault : faults) {
    if (fault) {
      std::rethrow_exception(fault);
    }
  }
  return array;
}

SampleFile image_file(const ImageList& list, const Encoding& encoding, Targets targets) {
  const std::vector<std::int64_t>& axes = encoding.inputs.at(0).shape;
  const io::ImageShape shape{static_cast<int>(axes.at(0)), static_cast<int>(axes.at(1)),
                             static_cast<int>(axes.at(2))};
  SampleFile file;
  file.keep_all(list.names.size());
  file.place = [names = list.names](std::size_t row) { return core::Text::plain(names[row]); };
  const Variable& target = encoding.targets.at(0);
  if (targets == Targets::needed && !target.classes.empty()) {
    const ClassIndex index(target.classes);
    std::vector<float> positions;
    positions.reserve(list.names.size());
    for (const std::string& name : list.names) {
      const std::optional<std::size_t> position = index.find(class_folder(name));
      if (!position) {
        throw core::InputError(io::file_place(list.folder / name),
                               unknown_class(class_folder(name), target.name, target.classes));
      }
      positions.push_back(static_cast<float>(*position));
    }
    file.targets = {label_values(std::move(positions))};
  }
  const std::string key = fmt::format("images {}\n{}", fmt::join(axes, " "), stamp_of(list));
  file.inputs = {
      array_values(cached<io::Array>(key, [&] { return decode_all(list, shape); }), false)};
  if (targets == Targets::needed && target.classes.empty()) {
    file.targets = file.inputs;
  }
  return file;
}

Variable image_variable(const ImageSource& source, const ImageList& list) {
  const auto in_range = [](std::int64_t side) { return side >= 1 && side <= longest_image_side; };
  if (source.size.size() > 2 || !std::ranges::all_of(source.size, in_range)) {
    throw core::InputError({"problem.size"}, core::tr("give a height and a width from 1 to %1, or "
                                                      "one number for both")
                                                 .with(longest_image_side));
  }
  const io::ImageShape first = io::image_shape(list.folder / list.names.front());
  return {.name = "image",
          .shape = {source.colour.value_or(first.channels == 3) ? 3 : 1,
                    source.size.empty() ? first.height : source.size.front(),
                    source.size.empty() ? first.width : source.size.back()}};
}

Variable class_variable(std::span<const ImageList> lists) {
  std::set<std::string> classes;
  for (const ImageList& list : lists) {
    for (const std::string& name : list.names) {
      if (const auto [folder, is_new] = classes.insert(class_folder(name));
          is_new && !io::is_utf8(*folder)) {
        throw core::InputError({"problem.folder"},
                               core::tr("the name of the folder \"%1\" is not UTF-8; rename it")
                                   .with(io::excerpt(*folder)));
      }
    }
  }
  if (classes.size() > max_classes) {
    throw core::InputError(
        {"problem.folder"},
        core::tr("there are more than the limit of %1 classes").with(max_classes));
  }
  Variable variable{.name = "class", .classes = {classes.begin(), classes.end()}};
  sort_naturally(variable.classes);
  return variable;
}

}  // namespace

Samples read_samples(const ImageSource& source, const std::filesystem::path& folder) {
  if (source.folder.empty()) {
    throw core::InputError({"problem.folder"},
                           core::tr("there are no images yet; choose their folder"));
  }
  const std::vector<std::string> settings{"problem.folder", "problem.test_folder"};
  Samples samples;
  std::vector<ImageList> lists(source.test_folder.empty() ? 1 : 2);
  for (std::size_t index = 0; index < lists.size(); ++index) {
    read_for_setting(settings[index], [&] {
      lists[index] = usable_images(folder / (index == 0 ? source.folder : source.test_folder),
                                   !source.reconstruct, settings[index], samples.warnings);
    });
  }
  Encoding& encoding = samples.encoding;
  read_for_setting(settings.front(),
                   [&] { encoding.inputs = {image_variable(source, lists.front())}; });
  encoding.targets = source.reconstruct ? encoding.inputs : std::vector{class_variable(lists)};
  for (std::size_t index = 0; index < lists.size(); ++index) {
    read_for_setting(settings[index], [&] {
      samples.files.push_back(image_file(lists[index], encoding, Targets::needed));
    });
  }
  return samples;
}

Samples read_samples(const ImageSource& source, const OtherFiles& other) {
  const bool with_classes = other.targets == Targets::needed && !source.reconstruct;
  Samples samples{.encoding = other.encoding};
  for (const std::filesystem::path& path : other.paths) {
    ImageList list{.folder = path.parent_path(), .names = {path.filename()}};
    if (std::error_code absent; std::filesystem::is_directory(path, absent)) {
      list = usable_images(path, with_classes, "", samples.warnings);
    } else if (with_classes) {
      const std::filesystem::path own =
          std::filesystem::absolute(path).lexically_normal().parent_path();
      list = {.folder = own.parent_path(), .names = {own.filename() / path.filename()}};
    }
    samples.files.push_back(image_file(list, other.encoding, other.targets));
  }
  return samples;
}

}  // namespace ansatz::data
