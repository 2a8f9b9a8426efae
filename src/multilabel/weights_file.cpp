#include "multilabel/weights_file.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <sstream>

#include "io/file.h"

namespace ansatz::multilabel {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(LabelReport) == 52);

constexpr std::array<char, 8> signature{'A', 'N', 'S', 'A', 'T', 'Z', 'L', '1'};

struct FileHeader {
  std::array<char, 8> start = signature;
  ModelShape shape;
};

template <class T>
void read_values(std::istream& file, std::span<T> values) {
  file.read(reinterpret_cast<char*>(values.data()), values.size_bytes());
}

template <class T>
std::string_view bytes_of(std::span<T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

std::array<std::string_view, 3> parts_of(const Label& label) {
  return {bytes_of(std::span(&label.report, 1)), bytes_of(std::span(label.features)),
          bytes_of(std::span(label.weights))};
}

std::uint32_t checksum_of(const Label& label) {
  uLong sum = 0;
  for (const std::string_view part : parts_of(label)) {
    // A null pointer would restart the sum.
    if (!part.empty()) {
      sum = crc32_z(sum, reinterpret_cast<const Bytef*>(part.data()), part.size());
    }
  }
  return sum;
}

enum class Record { sound, cut_short, damaged };

Record read_record(std::istream& file, ModelShape shape, Label& label) {
  const LabelReport& report = label.report;
  read_values(file, std::span(&label.report, 1));
  if (!file) {
    return Record::cut_short;
  }
  if (report.label >= shape.labels || report.nonzeros > shape.columns ||
      report.outcome > Outcome::failed) {
    return Record::damaged;
  }
  label.features.resize(report.nonzeros);
  label.weights.resize(report.nonzeros);
  std::uint32_t checksum = 0;
  read_values(file, std::span(label.features));
  read_values(file, std::span(label.weights));
  read_values(file, std::span(&checksum, 1));
  if (!file) {
    return Record::cut_short;
  }
  const auto outside = [&](std::uint32_t feature) { return feature >= shape.columns; };
  return checksum == checksum_of(label) && std::ranges::none_of(label.features, outside)
             ? Record::sound
             : Record::damaged;
}

core::InputError damage_at(const std::filesystem::path& path, std::uintmax_t offset) {
  return {io::file_place(path),
          core::tr("it is damaged at byte %1; resume the run to train the lost labels again")
              .with(offset)};
}

}  // namespace

std::vector<core::Choice> choices_of(Outcome /*tag*/) {
  return {{"converged", core::tr("Converged")},
          {"unconverged", core::tr("Not converged")},
          {"failed", core::tr("Failed")}};
}

ModelShape read_model_shape(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw core::InputError(
        io::file_place(path),
        core::tr("cannot read the file: %1").with(std::generic_category().message(errno)));
  }
  FileHeader header;
  read_values(file, std::span(&header, 1));
  if (!file || header.start != signature) {
    throw core::InputError(
        io::file_place(path),
        core::tr("it is not a multi-label model; choose the file labels.weights of a run"));
  }
  return header.shape;
}

WeightsFile::WeightsFile(std::filesystem::path path, Damage damage)
    : path_(std::move(path)),
      shape_(read_model_shape(path_)),
      sound_bytes_(sizeof(FileHeader)),
      file_(path_, std::ios::binary) {
  file_.seekg(sizeof(FileHeader));
  std::vector<std::pair<LabelReport, std::uintmax_t>> found;
  Label label;
  Record record = Record::sound;
  while ((record = read_record(file_, shape_, label)) == Record::sound) {
    found.emplace_back(label.report, std::exchange(sound_bytes_, file_.tellg()));
  }
  if (record == Record::damaged && damage == Damage::refuse) {
    throw damage_at(path_, sound_bytes_);
  }
  std::ranges::sort(found, {}, [](const auto& entry) { return entry.first.label; });
  for (const auto& [report, offset] : found) {
    if (reports_.empty() || reports_.back().label != report.label) {
      reports_.push_back(report);
      offsets_.push_back(offset);
    }
  }
}

std::optional<std::size_t> WeightsFile::find(std::uint32_t label) const {
  const auto found = std::ranges::lower_bound(reports_, label, {}, &LabelReport::label);
  return found != reports_.end() && found->label == label
             ? std::optional<std::size_t>(found - reports_.begin())
             : std::nullopt;
}

Label WeightsFile::read(std::size_t position) const {
  const std::lock_guard lock(mutex_);
  file_.clear();
  file_.seekg(offsets_.at(position));
  Label label;
  if (read_record(file_, shape_, label) != Record::sound) {
    throw damage_at(path_, offsets_[position]);
  }
  return label;
}

std::string records_of(std::span<const Label> labels) {
  std::string records;
  for (const Label& label : labels) {
    for (const std::string_view part : parts_of(label)) {
      records += part;
    }
    const std::uint32_t checksum = checksum_of(label);
    records += bytes_of(std::span(&checksum, 1));
  }
  return records;
}

std::vector<Label> labels_in(const std::string& records) {
  std::istringstream stream(records);
  std::vector<Label> labels;
  for (Label label; read_record(stream, {UINT32_MAX, UINT32_MAX}, label) == Record::sound;) {
    labels.push_back(label);
  }
  return labels;
}

void WeightsWriter::create(const std::filesystem::path& path, ModelShape shape) {
  const FileHeader header{.shape = shape};
  io::write_file(path, bytes_of(std::span(&header, 1)));
}

WeightsWriter::WeightsWriter(std::filesystem::path path, std::uintmax_t bytes)
    : path_(std::move(path)) {
  std::error_code error;
  std::filesystem::resize_file(path_, bytes, error);
  if (error) {
    throw core::Error(io::file_place(path_),
                      core::tr("cannot write the file: %1").with(error.message()));
  }
  file_.open(path_, std::ios::binary | std::ios::app);
}

void WeightsWriter::append(std::span<const Label> labels) {
  file_ << records_of(labels);
  if (!file_.flush()) {
    throw core::Error(
        io::file_place(path_),
        core::tr("cannot write the file: %1").with(std::generic_category().message(errno)));
  }
}

}  // namespace ansatz::multilabel
