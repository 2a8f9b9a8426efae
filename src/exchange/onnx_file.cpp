#include "exchange/onnx_file.h"

#include <fmt/format.h>
#include <onnx/onnx_pb.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <set>

#include "io/file.h"
#include "model/graph.h"

namespace ansatz::exchange {
namespace {

// The most weights of a network in float64, with room to spare.
constexpr std::size_t max_onnx_bytes = std::size_t{512} << 20;
constexpr int max_onnx_operators = 50000;
constexpr int max_onnx_axes = 8;

class OnnxReader {
 public:
  explicit OnnxReader(const std::filesystem::path& path) : source_(path.string()) {
    require(model_.ParseFromString(io::read_file(path, max_onnx_bytes)) && model_.has_graph());
  }

  OnnxFile read() {
    for (const onnx::OperatorSetIdProto& set : model_.opset_import()) {
      if (is_standard(set.domain())) {
        file_.opset = static_cast<int>(set.version());
      }
    }
    const onnx::GraphProto& graph = model_.graph();
    if (graph.node_size() > max_onnx_operators) {
      fail(core::tr("it has %1 operators, and the limit is %2; import a smaller model")
               .with(graph.node_size(), max_onnx_operators));
    }
    for (const onnx::TensorProto& tensor : graph.initializer()) {
      define(tensor.name());
      file_.constants[tensor.name()] = constant(tensor, tensor.name());
    }
    for (const onnx::SparseTensorProto& tensor : graph.sparse_initializer()) {
      fail(core::tr("the tensor \"%1\" is sparse; save the model with dense tensors")
               .with(tensor.values().name()));
    }
    // Older files list their initialisers among the inputs.
    for (const onnx::ValueInfoProto& input : graph.input()) {
      if (!file_.constants.contains(input.name())) {
        read_input(input);
      }
    }
    for (const onnx::NodeProto& node : graph.node()) {
      read_operator(node);
    }
    for (const onnx::ValueInfoProto& output : graph.output()) {
      require(defined_.contains(output.name()));
      file_.outputs.push_back(output.name());
    }
    require(!file_.inputs.empty() && !file_.outputs.empty() && model_.opset_import_size() > 0);
    return std::move(file_);
  }

 private:
  static bool is_standard(const std::string& domain) {
    return domain.empty() || domain == "ai.onnx";
  }

  [[noreturn]] void fail(const core::Text& message) const {
    throw core::InputError({.label = core::Text::plain(source_)}, message);
  }

  void require(bool sound) const {
    if (!sound) {
      fail(core::tr("the file is damaged, cut short or not an ONNX model"));
    }
  }

  void define(const std::string& name) { require(!name.empty() && defined_.insert(name).second); }

  template <class Number, class Field>
  [[nodiscard]] std::vector<double> numbers(const onnx::TensorProto& tensor,
                                            const Field& field) const {
    const std::string& raw = tensor.raw_data();
    if (raw.empty()) {
      return {field.begin(), field.end()};
    }
    require(raw.size() % sizeof(Number) == 0);
    std::vector<double> values(raw.size() / sizeof(Number));
    for (std::size_t index = 0; index < values.size(); ++index) {
      Number number;
      std::memcpy(&number, raw.data() + index * sizeof(Number), sizeof(Number));
      values[index] = static_cast<double>(number);
    }
    return values;
  }

  OnnxConstant constant(const onnx::TensorProto& tensor, const std::string& name) {
    if (tensor.data_location() == onnx::TensorProto::EXTERNAL) {
      fail(core::tr("the tensor \"%1\" is external data, in another file; save the model as one "
                    "file, as torch.onnx.export does with external_data=False")
               .with(name));
    }
    OnnxConstant result;
    double count = 1;
    require(tensor.dims_size() <= max_onnx_axes);
    for (const std::int64_t extent : tensor.dims()) {
      require(extent >= 0 && extent <= std::numeric_limits<int>::max());
      result.shape.push_back(static_cast<int>(extent));
      count *= static_cast<double>(extent);
    }
    numbers_ += count;
    if (numbers_ > model::max_weights) {
      fail(core::tr("it has more than %1 weights, which is the limit; import a smaller model")
               .with(std::to_string(model::max_weights)));
    }
    std::vector<double> values;
    switch (tensor.data_type()) {
      case onnx::TensorProto::FLOAT:
        result.type = OnnxConstant::Type::float32;
        values = numbers<float>(tensor, tensor.float_data());
        break;
      case onnx::TensorProto::DOUBLE:
        result.type = OnnxConstant::Type::float64;
        values = numbers<double>(tensor, tensor.double_data());
        break;
      case onnx::TensorProto::INT64:
        values = numbers<std::int64_t>(tensor, tensor.int64_data());
        break;
      case onnx::TensorProto::INT32:
        values = numbers<std::int32_t>(tensor, tensor.int32_data());
        break;
      case onnx::TensorProto::BOOL:
        values = numbers<std::uint8_t>(tensor, tensor.int32_data());
        break;
      default:
        fail(core::tr("the tensor \"%1\" has the type %2; save the model in float32 or float64")
                 .with(name, onnx::TensorProto::DataType_Name(tensor.data_type())));
    }
    require(static_cast<double>(values.size()) == count);
    if (std::ranges::any_of(values, [](double value) { return std::isnan(value); })) {
      fail(core::tr("the tensor \"%1\" holds a NaN; export a model whose training has not diverged")
               .with(name));
    }
    result.values = std::make_shared<const std::vector<double>>(std::move(values));
    return result;
  }

  void read_input(const onnx::ValueInfoProto& input) {
    define(input.name());
    const auto& axes = input.type().tensor_type().shape().dim();
    const auto open = [](const onnx::TensorShapeProto::Dimension& axis) {
      return axis.dim_value() < 1 || axis.dim_value() > std::numeric_limits<int>::max();
    };
    if (axes.empty() || axes.size() > max_onnx_axes ||
        std::any_of(axes.begin() + 1, axes.end(), open)) {
      fail(core::tr("the input \"%1\" has no fixed shape after the batch; export the model with "
                    "the batch as its first axis, and no other dynamic one")
               .with(input.name()));
    }
    file_.batch = std::max(file_.batch, static_cast<double>(axes[0].dim_value()));
    OnnxFile::Input& added = file_.inputs.emplace_back(OnnxFile::Input{input.name()});
    for (int axis = 1; axis < axes.size(); ++axis) {
      added.shape.push_back(static_cast<int>(axes[axis].dim_value()));
    }
  }

  static OnnxOperator::Attribute attribute(const onnx::AttributeProto& given) {
    OnnxOperator::Attribute result{{given.ints().begin(), given.ints().end()}, given.s()};
    result.numbers.insert(result.numbers.end(), given.floats().begin(), given.floats().end());
    if (given.has_f() || given.type() == onnx::AttributeProto::FLOAT) {
      // The number that was meant: 0.1, and not 0.10000000149.
      const std::string shortest = fmt::format("{}", given.f());
      std::from_chars(shortest.data(), shortest.data() + shortest.size(),
                      result.numbers.emplace_back());
    } else if (given.has_i() || given.type() == onnx::AttributeProto::INT) {
      result.numbers.push_back(static_cast<double>(given.i()));
    }
    return result;
  }

  // False for a constant of a kind that no node could use.
  bool read_constant(const onnx::NodeProto& node) {
    require(node.attribute_size() == 1);
    const onnx::AttributeProto& given = node.attribute(0);
    const bool whole = given.name().starts_with("value_int");
    if (given.name() == "value") {
      file_.constants[node.output(0)] = constant(given.t(), node.output(0));
    } else if (whole || given.name().starts_with("value_float")) {
      const auto values = std::make_shared<const std::vector<double>>(attribute(given).numbers);
      const bool list = given.name().ends_with('s');
      require(list || values->size() == 1);
      file_.constants[node.output(0)] = {
          list ? Extents{static_cast<int>(values->size())} : Extents(), values,
          whole ? OnnxConstant::Type::whole : OnnxConstant::Type::float32};
    }
    return file_.constants.contains(node.output(0));
  }

  void read_operator(const onnx::NodeProto& node) {
    for (const std::string& input : node.input()) {
      require(input.empty() || defined_.contains(input));
    }
    for (const std::string& output : node.output()) {
      if (!output.empty()) {
        define(output);
      }
    }
    require(node.output_size() > 0);
    OnnxOperator added{
        is_standard(node.domain()) ? node.op_type() : node.domain() + "." + node.op_type(),
        node.name().empty() ? node.output(0) : node.name(),
        {node.input().begin(), node.input().end()},
        {node.output().begin(), node.output().end()}};
    if (added.type == "Constant" && read_constant(node)) {
      return;
    }
    while (!added.inputs.empty() && added.inputs.back().empty()) {
      added.inputs.pop_back();
    }
    for (const onnx::AttributeProto& given : node.attribute()) {
      added.attributes[given.name()] = attribute(given);
    }
    file_.operators.push_back(std::move(added));
  }

  std::string source_;
  onnx::ModelProto model_;
  OnnxFile file_;
  std::set<std::string> defined_;
  double numbers_ = 0;  // in all constants so far
};

}  // namespace

int count_of(const Extents& extents) {
  double count = 1;
  for (const int extent : extents) {
    count *= extent;
  }
  if (count > model::max_weights) {
    throw Unsupported{core::tr("it has more than %1 numbers in one value, which is the limit")
                          .with(std::to_string(model::max_weights))};
  }
  return static_cast<int>(count);
}

void require_valid(bool valid) {
  if (!valid) {
    throw Unsupported{core::tr("its inputs and attributes do not fit one another")};
  }
}

int whole_within(double number, int min, int max) {
  require_valid(number >= min && number <= max && number == std::floor(number));
  return static_cast<int>(number);
}

int axis_within(double axis, std::size_t rank) {
  const auto count = static_cast<int>(rank);
  return whole_within(axis < 0 ? axis + count : axis, 0, count - 1);
}

bool OnnxOperator::has_input(std::size_t position) const {
  return position < inputs.size() && !inputs[position].empty();
}

double OnnxOperator::number(const std::string& key, double absent) const {
  const std::vector<double> given = numbers(key);
  return given.empty() ? absent : given.front();
}

std::string OnnxOperator::text(const std::string& key, const std::string& absent) const {
  return attributes.contains(key) ? attributes.at(key).text : absent;
}

std::vector<double> OnnxOperator::numbers(const std::string& key) const {
  return attributes.contains(key) ? attributes.at(key).numbers : std::vector<double>();
}

std::vector<double> OnnxOperator::numbers(const std::string& key, std::size_t position,
                                          const OnnxConstants& constants) const {
  if (!has_input(position)) {
    return numbers(key);
  }
  // These are axes, sizes and bounds.
  const std::vector<double>& values = *constant(position, constants).values;
  require_valid(values.size() <= model::max_nodes);
  return values;
}

const OnnxConstant& OnnxOperator::constant(std::size_t position,
                                           const OnnxConstants& constants) const {
  require_valid(has_input(position));
  const auto found = constants.find(inputs[position]);
  if (found == constants.end()) {
    throw Unsupported{
        core::tr("its input number %1 is computed, and must be a constant").with(position + 1)};
  }
  return found->second;
}

OnnxFile read_onnx(const std::filesystem::path& path) {
  return OnnxReader(path).read();
}

}  // namespace ansatz::exchange
