// Reads an array for each variable, and finds its shape or its classes.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "data/array_values.h"
#include "data/classes.h"
#include "data/file_cache.h"
#include "data/readers.h"
#include "io/array_file.h"
#include "io/delimited.h"
#include "io/file.h"

namespace ansatz::data {
namespace {

using SampleShape = std::vector<std::int64_t>;

std::string sample_shape_text(const SampleShape& shape) {
  std::vector<std::string> axes(shape.size());
  std::ranges::transform(shape, axes.begin(),
                         [](std::int64_t axis) { return std::to_string(axis); });
  return "[" + core::join(axes) + "]";
}

// An array, and where it comes from.
struct ArrayInFile {
  SharedArray array;
  std::filesystem::path file;
  std::string key;
  std::string setting;

  [[nodiscard]] std::size_t rows() const { return array->shape().front(); }
  [[nodiscard]] std::size_t sample_size() const { return array->size() / rows(); }
  [[nodiscard]] core::Place place() const { return {setting, io::array_place(file, key).label}; }
  [[nodiscard]] core::Place place(std::size_t row) const {
    return {setting, core::tr("%1, sample %2").with(place().label, std::to_string(row))};
  }
  [[nodiscard]] double number(std::size_t row) const {
    double value = 0;
    array->copy(row, 1, 1, &value);
    return value;
  }

  [[nodiscard]] bool could_have_channels_last() const {
    const SampleShape& shape = array->shape();
    return shape.size() == 4 && (shape.back() == 1 || shape.back() == 3);
  }

  [[nodiscard]] bool has_channels_last() const {
    return could_have_channels_last() &&
           array->type() == io::ElementType{io::ElementKind::natural, 1};
  }

  [[nodiscard]] SampleShape shape(bool channels_last) const {
    SampleShape sample(array->shape().begin() + 1, array->shape().end());
    if (channels_last) {
      std::rotate(sample.begin(), sample.end() - 1, sample.end());
    } else if (sample.size() == 2) {
      sample.insert(sample.begin(), 1);
    }
    return sample;
  }
};

io::Array checked_array(const ArrayInFile& where) {
  io::Array array = io::read_array(where.file, where.key);
  if (array.shape().empty() || array.size() == 0 || array.shape().front() > INT32_MAX) {
    throw core::InputError(io::array_place(where.file, where.key),
                           core::tr("the shape is %1, but the first axis must count from 1 to 2 "
                                    "billion samples, and no axis may be empty")
                               .with(sample_shape_text(array.shape())));
  }
  if (const std::optional<std::size_t> element = array.first_non_finite()) {
    const std::size_t size = array.size() / array.shape().front();
    throw core::InputError({.label = where.place(*element / size).label},
                           core::tr("entry %1 is not a finite number; fill it, or remove the "
                                    "sample (both count from 0)")
                               .with(std::to_string(*element % size)));
  }
  return array;
}

// In an archive, it is the first of the `keys` that is there. With no `key_needed`, it may also be
// the only array.
ArrayInFile open_array(const std::filesystem::path& file, std::span<const std::string> keys,
                       bool key_needed, const std::string& setting) {
  ArrayInFile found{.file = file, .setting = setting};
  read_for_setting(setting, [&] {
    if (const auto present = io::npz_keys(file)) {
      const auto key = std::ranges::find_first_of(keys, *present);
      if (key == keys.end() && (key_needed || present->size() > 1)) {
        throw core::InputError(io::file_place(file),
                               core::tr("there is no array \"%1\"; the keys are %2")
                                   .with(keys.front(), core::join(*present)));
      }
      found.key = key == keys.end() ? present->front() : *key;
    }
    found.array = cached<io::Array>("array " + found.key + '\n' + file_stamp(file),
                                    [&] { return checked_array(found); });
  });
  return found;
}

// A variable as the source states it, and its array in each set of files.
struct ArrayVariable {
  const Array* stated = nullptr;
  std::string name;
  std::string setting;
  bool target = false;
  std::vector<ArrayInFile> arrays;
};

std::vector<ArrayVariable> stated_variables(const ArraySource& source) {
  std::vector<ArrayVariable> variables;
  for (const bool target : {false, true}) {
    const std::vector<Array>& arrays = target ? source.targets : source.inputs;
    const std::string list = target ? "problem.targets" : "problem.inputs";
    if (arrays.empty()) {
      throw core::InputError({list},
                             core::tr("there is no array yet; add one, and choose its file"));
    }
    std::set<std::string> names;
    for (const Array& array : arrays) {
      const std::string setting = core::child(list, names.size());
      if (array.file.empty()) {
        throw core::InputError({core::child(setting, "file")},
                               core::tr("the array has no file yet; choose one"));
      }
      const std::string file = std::filesystem::path(array.file).filename();
      const std::string name = !array.name.empty()  ? array.name
                               : !array.key.empty() ? array.key
                                                    : file.substr(0, file.find('.', 1));
      if (!names.insert(name).second) {
        throw core::InputError({core::child(setting, "name")},
                               core::tr("two arrays are called \"%1\"; rename one").with(name));
      }
      variables.push_back({&array, name, setting, target});
    }
  }
  return variables;
}

void open_stated(ArrayVariable& variable, const std::filesystem::path& folder, bool with_test) {
  const Array& array = *variable.stated;
  const std::string& key = array.key.empty() ? variable.name : array.key;
  variable.arrays.push_back(open_array(folder / array.file, std::span(&key, 1), !array.key.empty(),
                                       core::child(variable.setting, "file")));
  if (!with_test) {
    return;
  }
  const std::string setting = core::child(variable.setting, "test_file");
  if (array.test_file.empty() && (array.test_key.empty() || variable.arrays.front().key.empty())) {
    throw core::InputError({setting}, core::tr("\"%1\" has no test samples; give every array a "
                                               "test file or test key, or none of them")
                                          .with(variable.name));
  }
  const std::string& file = array.test_file.empty() ? array.file : array.test_file;
  const std::string& test_key = array.test_key.empty() ? key : array.test_key;
  variable.arrays.push_back(
      open_array(folder / file, std::span(&test_key, 1), !array.test_key.empty(), setting));
}

bool is_categorical(const ArrayVariable& variable, const SourceKind& source) {
  const ArrayInFile& main = variable.arrays.front();
  const bool labels = variable.target && main.sample_size() == 1 &&
                      (main.array->type().kind != io::ElementKind::real ||
                       has_loss(source, variable.name, LossType::categorical_cross_entropy));
  return variable.stated->categorical.value_or(labels || !variable.stated->classes.empty());
}

std::vector<std::string> classes_in(const ArrayVariable& variable) {
  const std::vector<std::string>& names = variable.stated->classes;
  if (std::set(names.begin(), names.end()).size() < names.size() || names.size() > max_classes) {
    throw core::InputError(
        {core::child(variable.setting, "classes")},
        core::tr("the classes must all differ, and be at most %1").with(max_classes));
  }
  if (!names.empty()) {
    return names;
  }
  std::set<double> codes;
  for (const ArrayInFile& part : variable.arrays) {
    for (std::size_t row = 0; row < part.rows() && codes.size() <= max_classes; ++row) {
      // Adding 0 turns -0 into 0.
      codes.insert(part.number(row) + 0.0);
    }
  }
  if (codes.size() > max_classes) {
    throw core::InputError({core::child(variable.setting, "categorical")},
                           core::tr("\"%1\" has more than the limit of %2 classes; if its numbers "
                                    "are amounts, set \"categorical\" to false")
                               .with(variable.name, max_classes));
  }
  std::vector<std::string> classes(codes.size());
  std::ranges::transform(codes, classes.begin(), core::number_text);
  return classes;
}

Variable encoded_variable(const ArrayVariable& variable, const SourceKind& source,
                          core::Diagnostics& warnings) {
  const ArrayInFile& main = variable.arrays.front();
  if (is_categorical(variable, source)) {
    return {.name = variable.name, .classes = classes_in(variable)};
  }
  const SampleShape shape = main.shape(main.has_channels_last());
  if (main.could_have_channels_last() && !main.has_channels_last() && shape.front() > 4) {
    warnings.push_back(data_warning(
        main.place(), core::tr("samples of shape %1 are taken for %2 channels; if the channels are "
                               "last, move that axis to the front, or save the array as bytes")
                          .with(sample_shape_text(shape), shape.front())));
  }
  return {.name = variable.name, .shape = shape};
}

std::shared_ptr<const Values> labels_in(const ArrayInFile& part, const ArrayVariable& stated,
                                        const Variable& variable, core::Diagnostics& warnings) {
  if (part.sample_size() != 1) {
    throw core::InputError(part.place(),
                           core::tr("classes need one number for each sample, but a sample has %1; "
                                    "save their positions, or set \"categorical\" to false")
                               .with(part.sample_size()));
  }
  const bool named = !stated.stated->classes.empty();
  std::map<double, float> position_of;
  for (std::size_t index = 0; index < variable.classes.size(); ++index) {
    const double code =
        named ? static_cast<double>(index) : io::cell_number(variable.classes[index]).value_or(0);
    position_of.emplace(code, index);
  }
  std::vector<float> positions(part.rows(), NAN);
  std::size_t unseen = 0;
  for (std::size_t row = 0; row < positions.size(); ++row) {
    if (const auto found = position_of.find(part.number(row)); found != position_of.end()) {
      positions[row] = found->second;
    } else if (named) {
      throw core::InputError(part.place(row),
                             core::tr("the class is %1, but \"classes\" names those from 0 to %2")
                                 .with(part.number(row), variable.classes.size() - 1));
    } else if (stated.target) {
      throw core::InputError(part.place(row), unknown_class(core::number_text(part.number(row)),
                                                            variable.name, variable.classes));
    } else {
      ++unseen;
    }
  }
  if (unseen > 0) {
    warnings.push_back(data_warning(
        part.place(),
        core::tr("samples with a category that the model has not seen, taken for none: %1")
            .with(unseen)));
  }
  return label_values(std::move(positions));
}

std::shared_ptr<const Values> numbers_in(const ArrayInFile& part, const Variable& variable) {
  const bool usual = part.has_channels_last();
  if (part.shape(usual) == variable.shape) {
    return array_values(part.array, usual);
  }
  if (part.could_have_channels_last() && part.shape(!usual) == variable.shape) {
    return array_values(part.array, !usual);
  }
  if (part.sample_size() == 1 && variable.size() == 1) {
    return array_values(part.array, false);
  }
  throw core::InputError(
      part.place(),
      core::tr("its samples have the shape %1, but those of \"%2\" have %3; the first "
               "axis must count the samples")
          .with(sample_shape_text(part.shape(usual)), variable.name,
                sample_shape_text(variable.shape)));
}

// Adds the samples of each set of files. The inputs come first among the variables.
void add_array_files(Samples& samples, const std::vector<ArrayVariable>& variables) {
  for (std::size_t set = 0; set < variables.front().arrays.size(); ++set) {
    const ArrayInFile& first = variables.front().arrays[set];
    SampleFile& file = samples.files.emplace_back();
    file.keep_all(first.rows());
    file.place = [named = ArrayInFile{.file = first.file.filename(), .key = first.key}](
                     std::size_t row) { return named.place(row).label; };
    for (const ArrayVariable& stated : variables) {
      const ArrayInFile& part = stated.arrays[set];
      if (part.rows() != first.rows()) {
        throw core::InputError(part.place(),
                               core::tr("it has %1 samples, but \"%2\" has %3; all arrays must "
                                        "have as many, along their first axis")
                                   .with(part.rows(), variables.front().name, first.rows()));
      }
      auto& values = stated.target ? file.targets : file.inputs;
      const Variable& variable =
          (stated.target ? samples.encoding.targets : samples.encoding.inputs).at(values.size());
      values.push_back(variable.classes.empty()
                           ? numbers_in(part, variable)
                           : labels_in(part, stated, variable, samples.warnings));
    }
  }
}

bool is_same_array(const Array& left, const Array& right) {
  return left.file == right.file && left.key == right.key &&
         (!left.key.empty() || left.name == right.name || !left.file.ends_with(".npz"));
}

}  // namespace

Samples read_samples(const ArraySource& source, const std::filesystem::path& folder) {
  std::vector<ArrayVariable> variables = stated_variables(source);
  const bool with_test = std::ranges::any_of(variables, [](const ArrayVariable& variable) {
    return !variable.stated->test_file.empty() || !variable.stated->test_key.empty();
  });
  Samples samples;
  for (ArrayVariable& variable : variables) {
    open_stated(variable, folder, with_test);
    (variable.target ? samples.encoding.targets : samples.encoding.inputs)
        .push_back(encoded_variable(variable, source, samples.warnings));
  }
  add_array_files(samples, variables);
  return samples;
}

Samples read_samples(const ArraySource& source, const OtherFiles& other) {
  std::vector<ArrayVariable> variables = stated_variables(source);
  if (other.targets == Targets::ignored) {
    variables.resize(source.inputs.size());
  }
  const bool one_archive = other.paths.size() == 1 && io::npz_keys(other.paths.front());
  for (std::size_t index = 0; index < variables.size(); ++index) {
    ArrayVariable& variable = variables[index];
    // An autoencoder's target needs no file of its own.
    const auto input = std::ranges::find_if(
        source.inputs, [&](const Array& array) { return is_same_array(array, *variable.stated); });
    if (variable.target && input != source.inputs.end() && index >= other.paths.size()) {
      variable.arrays = variables[input - source.inputs.begin()].arrays;
      continue;
    }
    if (!one_archive && index >= other.paths.size()) {
      throw core::InputError(core::tr("there is no file for \"%1\"; give an npz file with an array "
                                      "for each variable, or a file for each in order")
                                 .with(variable.name));
    }
    const std::vector keys{variable.name, variable.stated->test_key, variable.stated->key};
    // An array that is named after a key of the training samples gives way to the test samples.
    const bool test_first = variable.stated->name.empty() && !variable.stated->test_key.empty();
    variable.arrays.push_back(open_array(other.paths[one_archive ? 0 : index],
                                         std::span(keys).subspan(test_first ? 1 : 0),
                                         one_archive && index > 0, ""));
  }
  if (other.paths.size() > source.inputs.size() + source.targets.size()) {
    throw core::InputError(
        core::tr("there are %1 files, but only %2 variables; give one for each")
            .with(other.paths.size(), source.inputs.size() + source.targets.size()));
  }
  Samples samples{.encoding = other.encoding};
  add_array_files(samples, variables);
  return samples;
}

}  // namespace ansatz::data
